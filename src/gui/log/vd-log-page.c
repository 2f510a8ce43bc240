#include "gui/log/vd-log-page.h"

#include "game/history/vd-ruling.h"
#include "gui/common/vd-widgets.h"
#include "gui/log/vd-log-row.h"
#include "gui/table/vd-id-list.h"
#include "gui/table/vd-verb-form.h"

#include <glib/gi18n.h>

struct _VdLogPage {
  AdwBin parent_instance;

  GtkDropDown *side_filter;
  GtkDropDown *piece_filter;
  GtkDropDown *turn_filter;
  GtkLabel *count;
  GtkWidget *correct_piece;
  VdVerbForm *correction;
  GtkLabel *refusal;
  GtkListView *log_view;
  AdwStatusPage *no_entries;

  VdOpenGame *open_game;
  VdIdList *shown;
  GPtrArray *entries; /* Oldest first: VdRecord, or VdReport unless it sees all. */
  GArray *standings;  /* VdLogStanding, for each of those records. */
  GArray *side_ids;   /* For each line of the filter; the first, 0, is for all. */
  GArray *piece_ids;  /* Likewise. */
  VdActor actor;
  gboolean sees_all;
  gboolean stale;
  gboolean refreshing;
};

G_DEFINE_FINAL_TYPE(VdLogPage, vd_log_page, ADW_TYPE_BIN)

static void fill_row(GtkWidget *owner, GtkWidget *row, int index)
{
  VdLogPage *self = VD_LOG_PAGE(owner);
  if (self->open_game == NULL || (guint)index >= self->entries->len)
    return;
  gconstpointer entry = self->entries->pdata[index];
  if (!self->sees_all)
    vd_log_row_show_report(VD_LOG_ROW(row), entry);
  else
    vd_log_row_show_record(VD_LOG_ROW(row), vd_open_game_get_game(self->open_game), entry,
                           g_array_index(self->standings, VdLogStanding, index));
}

static void list_entries(VdLogPage *self)
{
  const VdHistory *history = vd_open_game_get_history(self->open_game);
  g_array_set_size(self->standings, 0);
  g_ptr_array_set_size(self->entries, 0);
  if (self->sees_all) {
    vd_log_list_records(history, self->entries, self->standings);
    return;
  }
  g_autoptr(VdView) view =
      vd_access_project(vd_open_game_get_access(self->open_game), self->actor.who);
  for (guint i = 0; i < view->reports->len; i++)
    g_ptr_array_add(self->entries, vd_value_ref(view->reports->pdata[i]));
}

static int get_id(GtkDropDown *filter, const GArray *ids)
{
  const guint selected = gtk_drop_down_get_selected(filter);
  return selected < ids->len ? g_array_index(ids, int, selected) : 0;
}

/* Keeps the same id chosen if it is still there. */
static void offer(GtkDropDown *filter, GStrvBuilder *labels, const GArray *ids, int kept)
{
  g_auto(GStrv) strings = g_strv_builder_end(labels);
  vd_drop_down_set_labels(filter, (const char *const *)strings);
  guint selected = 0;
  for (guint i = 0; i < ids->len; i++)
    if (g_array_index(ids, int, i) == kept)
      selected = i;
  gtk_drop_down_set_selected(filter, selected);
}

static void offer_sides(VdLogPage *self, const VdGame *game)
{
  const int kept = get_id(self->side_filter, self->side_ids);
  g_autoptr(GStrvBuilder) labels = g_strv_builder_new();
  g_strv_builder_add(labels, _("All Sides"));
  g_array_set_size(self->side_ids, 1);
  for (guint i = 0; self->sees_all && i < game->sides->len; i++) {
    const VdSide *side = game->sides->pdata[i];
    g_strv_builder_add(labels, side->name);
    g_array_append_val(self->side_ids, side->id);
  }
  offer(self->side_filter, labels, self->side_ids, kept);
}

static void offer_pieces(VdLogPage *self, const VdGame *game)
{
  const int kept = get_id(self->piece_filter, self->piece_ids);
  g_autoptr(GStrvBuilder) labels = g_strv_builder_new();
  g_autoptr(GPtrArray) pieces =
      vd_game_list_pieces(game, get_id(self->side_filter, self->side_ids));
  g_strv_builder_add(labels, _("All Pieces"));
  g_array_set_size(self->piece_ids, 1);
  for (guint i = 0; self->sees_all && i < pieces->len; i++) {
    const VdPiece *piece = pieces->pdata[i];
    g_autofree char *name = vd_game_secret_name(game, piece);
    g_strv_builder_add(labels, name);
    g_array_append_val(self->piece_ids, piece->id);
  }
  offer(self->piece_filter, labels, self->piece_ids, kept);
}

static void offer_turns(VdLogPage *self, const VdGame *game)
{
  const guint kept = gtk_drop_down_get_selected(self->turn_filter);
  g_autoptr(GStrvBuilder) labels = g_strv_builder_new();
  g_strv_builder_add_many(labels, _("All Turns"), _("Deployment"), NULL);
  for (int turn = 1; turn <= game->turn; turn++) {
    g_autofree char *label = g_strdup_printf(_("Turn %d"), turn);
    g_strv_builder_add(labels, label);
  }
  g_auto(GStrv) strings = g_strv_builder_end(labels);
  vd_drop_down_set_labels(self->turn_filter, (const char *const *)strings);
  gtk_drop_down_set_selected(self->turn_filter, kept < g_strv_length(strings) ? kept : 0);
}

static void filter_entries(VdLogPage *self)
{
  const VdGame *game = vd_open_game_get_game(self->open_game);
  const int side = get_id(self->side_filter, self->side_ids);
  const int piece = get_id(self->piece_filter, self->piece_ids);
  const int turn = (int)gtk_drop_down_get_selected(self->turn_filter) - 1;
  g_autoptr(GArray) indices = g_array_new(FALSE, FALSE, sizeof(int));
  for (int i = (int)self->entries->len; i-- > 0;) {
    gconstpointer entry = self->entries->pdata[i];
    if (turn >= 0 &&
        turn != (!self->sees_all ? ((const VdReport *)entry)->turn : vd_log_turn_of(entry)))
      continue;
    if (piece != 0 ? vd_record_concerns_piece(entry, piece)
                   : side == 0 || vd_record_concerns_side(entry, game, side))
      g_array_append_val(indices, i);
  }
  vd_id_list_set(self->shown, indices);
  vd_id_list_scroll_to(self->shown, 0);

  g_autofree char *count =
      g_strdup_printf(ngettext("%u entry", "%u entries", indices->len), indices->len);
  gtk_label_set_text(self->count, count);
  gtk_widget_set_visible(GTK_WIDGET(self->no_entries), indices->len == 0);
  adw_status_page_set_description(self->no_entries,
                                  self->entries->len > 0
                                      ? _("Nothing fits these filters.")
                                      : _("Every ruling made on the Table page is listed here."));
}

static void on_filter(VdLogPage *self)
{
  if (self->refreshing || self->open_game == NULL)
    return;
  self->refreshing = TRUE;
  offer_pieces(self, vd_open_game_get_game(self->open_game));
  self->refreshing = FALSE;
  filter_entries(self);
}

static void refresh(VdLogPage *self)
{
  const VdGame *game = vd_open_game_get_game(self->open_game);
  self->stale = FALSE;
  self->actor = vd_open_game_actor(self->open_game);
  self->sees_all = vd_open_game_may(self->open_game, VD_RIGHT_SEE_ALL);
  list_entries(self);
  gtk_widget_set_visible(GTK_WIDGET(self->side_filter), self->sees_all);
  gtk_widget_set_visible(GTK_WIDGET(self->piece_filter), self->sees_all);
  gtk_widget_set_visible(self->correct_piece,
                         vd_open_game_may_use(self->open_game, "correct", NULL) && game->playing);

  self->refreshing = TRUE;
  offer_sides(self, game);
  offer_turns(self, game);
  self->refreshing = FALSE;
  on_filter(self);
}

static void on_changed(VdLogPage *self)
{
  if (vd_open_game_has_moved_on(self->open_game)) {
    vd_verb_form_close(self->correction);
    vd_label_show_text(self->refusal, NULL);
  }
  /* What the last holder saw must go at once, even from a page that is out of sight. */
  if (gtk_widget_get_mapped(GTK_WIDGET(self)) ||
      !vd_actor_equal(self->actor, vd_open_game_actor(self->open_game)))
    refresh(self);
  else
    self->stale = TRUE;
}

static void correct(GtkWidget *widget, const char *name, GVariant *target)
{
  VdLogPage *self = VD_LOG_PAGE(widget);
  const int piece = g_variant_get_int32(target);
  vd_verb_form_open(self->correction, self->open_game, vd_verb_find("correct"),
                    piece != 0 ? piece : get_id(self->piece_filter, self->piece_ids));
}

static void withdraw(GtkWidget *widget, const char *name, GVariant *target)
{
  VdLogPage *self = VD_LOG_PAGE(widget);
  g_autoptr(GError) error = NULL;
  if (!vd_open_game_withdraw(self->open_game, (guint)g_variant_get_int32(target), &error)) {
    vd_label_show_text(self->refusal, error->message);
    return;
  }
  /* What to tell the players is in the new entry, which a filter might hide. */
  gtk_drop_down_set_selected(self->side_filter, 0);
  gtk_drop_down_set_selected(self->piece_filter, 0);
  gtk_drop_down_set_selected(self->turn_filter, 0);
  vd_open_game_offer_undo(self->open_game);
}

static void withdraw_focused(GtkWidget *widget, const char *name, GVariant *target)
{
  GtkWidget *row = gtk_widget_get_focus_child(GTK_WIDGET(VD_LOG_PAGE(widget)->log_view));
  while (row != NULL && !VD_IS_LOG_ROW(row))
    row = gtk_widget_get_first_child(row);
  if (row != NULL)
    vd_log_row_withdraw(VD_LOG_ROW(row));
}

static void on_activate(VdLogPage *self, guint position)
{
  GtkWidget *row = vd_id_list_get_row(self->shown, position);
  if (row != NULL)
    vd_log_row_correct(VD_LOG_ROW(row));
}

static void on_form_closed(VdLogPage *self)
{
  if (gtk_widget_get_mapped(self->correct_piece))
    gtk_widget_grab_focus(self->correct_piece);
}

static void vd_log_page_map(GtkWidget *widget)
{
  if (VD_LOG_PAGE(widget)->stale)
    refresh(VD_LOG_PAGE(widget));
  GTK_WIDGET_CLASS(vd_log_page_parent_class)->map(widget);
  /* The focus would otherwise fall on Undo, in the header bar. */
  gtk_widget_child_focus(widget, GTK_DIR_TAB_FORWARD);
}

VD_DISPOSE(VdLogPage, vd_log_page)
{
  if (self->open_game != NULL)
    g_signal_handlers_disconnect_by_data(self->open_game, self);
  g_clear_object(&self->open_game);
}

VD_FINALIZE(VdLogPage, vd_log_page)
{
  g_ptr_array_unref(self->entries);
  g_array_unref(self->standings);
  g_array_unref(self->side_ids);
  g_array_unref(self->piece_ids);
}

static void vd_log_page_class_init(VdLogPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->dispose = vd_log_page_dispose;
  G_OBJECT_CLASS(klass)->finalize = vd_log_page_finalize;
  widget_class->map = vd_log_page_map;
  g_type_ensure(VD_TYPE_VERB_FORM);
  VD_SET_TEMPLATE(klass, "log/log-page.ui");
  VD_BIND_CHILDREN(klass, VdLogPage, side_filter, piece_filter, turn_filter, count, correct_piece,
                   correction, refusal, log_view, no_entries);
  VD_BIND_CALLBACKS(klass, on_filter, on_activate, on_form_closed);
  gtk_widget_class_install_action(widget_class, "log.correct", "i", correct);
  gtk_widget_class_install_action(widget_class, "log.withdraw", "i", withdraw);
  gtk_widget_class_install_action(widget_class, "log.withdraw-focused", NULL, withdraw_focused);
}

static void vd_log_page_init(VdLogPage *self)
{
  self->entries = vd_value_list_new();
  self->standings = g_array_new(FALSE, FALSE, sizeof(VdLogStanding));
  self->side_ids = g_array_new(FALSE, TRUE, sizeof(int));
  self->piece_ids = g_array_new(FALSE, TRUE, sizeof(int));
  self->stale = TRUE;
  gtk_widget_init_template(GTK_WIDGET(self));
  self->shown = vd_id_list_attach(self->log_view, VD_TYPE_LOG_ROW, fill_row, GTK_WIDGET(self));
}

GtkWidget *vd_log_page_new(VdOpenGame *open_game)
{
  VdLogPage *self = g_object_new(VD_TYPE_LOG_PAGE, NULL);
  self->open_game = g_object_ref(open_game);
  self->actor = vd_open_game_actor(open_game);
  g_signal_connect_swapped(open_game, "changed", G_CALLBACK(on_changed), self);
  return GTK_WIDGET(self);
}
