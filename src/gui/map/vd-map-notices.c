#include "gui/map/vd-map-notices.h"

#include "base/vd-each.h"
#include "commands/vd-command.h"
#include "game/history/vd-ruling.h"
#include "game/map/vd-batches.h"
#include "gui/common/vd-widgets.h"
#include "gui/map/vd-lay-out.h"

#include <glib/gi18n.h>

/* The rows are kept and filled again, so that the focus stays where it is. */
typedef struct {
  GtkBox *box;
  GtkWidget *spare;
} Rows;

typedef struct {
  const char *label;
  const char *action;
} Button;

static void add_row(Rows *rows, const char *text, const char *warning, Button first, Button second,
                    int side)
{
  if (rows->spare == NULL) {
    g_autoptr(GtkBuilder) builder = VD_BUILD("map/notice.ui");
    rows->spare = GTK_WIDGET(gtk_builder_get_object(builder, "notice"));
    gtk_box_append(rows->box, rows->spare);
  }
  GtkWidget *child = gtk_widget_get_last_child(rows->spare);
  vd_label_show_text(GTK_LABEL(child), warning);
  gtk_widget_set_tooltip_text(child, warning);
  child = gtk_widget_get_first_child(gtk_widget_get_first_child(rows->spare));
  gtk_label_set_text(GTK_LABEL(child), text);
  const Button buttons[] = {first, second};
  for (gsize i = 0; i < G_N_ELEMENTS(buttons); i++) {
    child = gtk_widget_get_next_sibling(child);
    gtk_widget_set_visible(child, buttons[i].label != NULL);
    if (buttons[i].label == NULL)
      continue;
    gtk_button_set_label(GTK_BUTTON(child), buttons[i].label);
    g_autoptr(GVariant) target = side != 0 ? g_variant_ref_sink(g_variant_new_int32(side)) : NULL;
    if (g_strcmp0(gtk_actionable_get_action_name(GTK_ACTIONABLE(child)), buttons[i].action) != 0)
      gtk_actionable_set_action_name(GTK_ACTIONABLE(child), NULL);
    gtk_actionable_set_action_target_value(GTK_ACTIONABLE(child), target);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(child), buttons[i].action);
  }
  rows->spare = gtk_widget_get_next_sibling(rows->spare);
}

static void add_proposal(Rows *rows, const VdMapBoard *board)
{
  g_autofree char *going = vd_map_board_describe_going(board, vd_map_board_chosen(board),
                                                       vd_pose_point(board->proposal));
  g_autofree char *text = g_strdup_printf(_("This move crosses: %s"), going != NULL ? going : "");
  add_row(rows, text, NULL, (Button){_("Roll (Enter)"), "map.roll-move"},
          (Button){_("No Roll"), "map.free-move"}, 0);
}

static guint count_pieces(const GArray *tokens)
{
  guint pieces = 0;
  for (guint i = 0; i < tokens->len; i++)
    pieces += g_array_index(tokens, int, i) > 0;
  return pieces;
}

static void add_joining(Rows *rows, const VdMapBoard *board, const VdMapSide *side)
{
  g_autoptr(GArray) all = vd_lay_out_list(board, side->id);
  g_autoptr(GArray) in_rows = vd_lay_out_list_for_rows(board, side->id);
  const guint pieces = all->len - in_rows->len;
  if (pieces == 0)
    return;
  g_autofree char *text =
      g_strdup_printf(ngettext("%s: %u piece needs a place among the rest",
                               "%s: %u pieces need places among the rest", pieces),
                      side->name, pieces);
  const char *warning =
      vd_map_board_game(board)->playing && vd_batches_have_gaps(vd_map_board_game(board), side->id)
          ? _("Do this before you rule by the map. Until then the rest are left "
              "off the players’ map.")
          : NULL;
  add_row(rows, text, warning, (Button){NULL}, (Button){_("One by One"), "map.place"}, side->id);
}

/* Players' own commanders are optional, so they alone are not worth a row. */
static void add_unplaced(Rows *rows, const VdMapBoard *board, const VdMapSide *side, int index)
{
  g_autoptr(GArray) tokens = vd_lay_out_list_for_rows(board, side->id);
  const guint pieces = count_pieces(tokens);
  gboolean commanded = FALSE;
  VD_EACH (const VdMapCommander, commander, board->view->commanders)
    commanded |= commander->side == index;
  if (pieces == 0 && (commanded || tokens->len == 0))
    return;
  g_autofree char *text =
      pieces == 0 ? g_strdup_printf(_("%s: no commander is on the map"), side->name)
                  : g_strdup_printf(ngettext("%s: %u piece is not on the map",
                                             "%s: %u pieces are not on the map", pieces),
                                    side->name, pieces);
  add_row(rows, text, NULL, (Button){_("Lay Out"), "map.lay-out"},
          (Button){_("One by One"), "map.place"}, side->id);
}

VdRequest *vd_map_notices_request_accept(const VdMapBoard *board, int side)
{
  const VdMapView *view = board->view;
  VdRequest *request = vd_request_new("accept");
  gboolean any = FALSE;
  VD_EACH (const VdMapPiece, piece, view->pieces)
    if (piece->plot != NULL && ((const VdMapSide *)view->sides->pdata[piece->side])->id == side &&
        vd_map_board_is_selected(board, piece->id)) {
      vd_request_open_part(request);
      vd_request_add_id(request, "piece", piece->id);
      any = TRUE;
    }
  if (!any)
    vd_request_add_id(request, "side", side);
  return request;
}

/* A new string, or NULL. */
static char *foresee_warnings(const VdMapBoard *board, int side)
{
  const VdGame *game = vd_map_board_game(board);
  g_autoptr(VdRequest) request = vd_map_notices_request_accept(board, side);
  g_autoptr(VdRecord) trial = vd_command_run(game, request, NULL, NULL);
  g_autofree char *warnings =
      trial != NULL ? vd_record_join_warnings(trial, vd_game_scale(game)) : NULL;
  return warnings != NULL ? g_strdup_printf(_("If accepted: %s"), warnings) : NULL;
}

static void add_plots(Rows *rows, const VdMapBoard *board, const VdMapSide *side, int index)
{
  guint plots = 0;
  guint selected = 0;
  VD_EACH (const VdMapPiece, piece, board->view->pieces)
    if (piece->side == index && piece->plot != NULL) {
      plots++;
      selected += vd_map_board_is_selected(board, piece->id);
    }
  if (plots == 0)
    return;
  g_autofree char *text =
      selected > 0 && selected < plots
          ? g_strdup_printf(
                ngettext("%s: %u selected plot, of %u", "%s: %u selected plots, of %u", selected),
                side->name, selected, plots)
          : g_strdup_printf(ngettext("%s: %u move is plotted", "%s: %u moves are plotted", plots),
                            side->name, plots);
  g_autofree char *warning = foresee_warnings(board, side->id);
  add_row(rows, text, warning, (Button){_("Accept"), "map.accept"},
          (Button){_("Refuse"), "map.refuse"}, side->id);
}

void vd_map_notices_show(GtkBox *box, const VdMapBoard *board)
{
  Rows rows = {box, gtk_widget_get_first_child(GTK_WIDGET(box))};
  if (board->proposal != NULL)
    add_proposal(&rows, board);
  for (guint i = 0; board->view != NULL && i < board->view->sides->len; i++) {
    if (vd_open_game_may_use(board->open_game, "accept", NULL))
      add_plots(&rows, board, board->view->sides->pdata[i], (int)i);
    add_unplaced(&rows, board, board->view->sides->pdata[i], (int)i);
    add_joining(&rows, board, board->view->sides->pdata[i]);
  }
  for (GtkWidget *next = NULL; rows.spare != NULL; rows.spare = next) {
    next = gtk_widget_get_next_sibling(rows.spare);
    gtk_box_remove(box, rows.spare);
  }
}
