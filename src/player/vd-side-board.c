#include "player/vd-side-board.h"

#include "base/vd-text.h"
#include "player/vd-widget-basics.h"
#include "render/vd-emblem.h"
#include "view/vd-view-article.h"

#include <glib/gi18n.h>

struct _VdSideBoard {
  GtkBox parent_instance;

  GtkDrawingArea *badge;
  GtkLabel *name;
  GtkLabel *players;
  GtkFlowBox *tiles;
  GtkLabel *lists;
  VdSeenSide *side;
};

G_DEFINE_FINAL_TYPE(VdSideBoard, vd_side_board, GTK_TYPE_BOX)

typedef struct {
  int number;
  VdState state;
  char *details; /* Never NULL. */
} Entry;

static void entry_clear(gpointer entry)
{
  g_free(((Entry *)entry)->details);
}

static char *describe_own(const VdOwnPiece *piece, int turn)
{
  GString *details = g_string_new(vd_own_piece_name(piece));
  if (piece->unit->arrives > turn) {
    g_string_append(details, ", ");
    g_string_append_printf(details, _("arrives on turn %d"), piece->unit->arrives);
  }
  if (piece->ticks > 0) {
    g_string_append(details, ", ");
    g_string_append_printf(details, ngettext("%d tick", "%d ticks", piece->ticks), piece->ticks);
  }
  return g_string_free(details, FALSE);
}

/* Figures on the table show their own arm and hits, and a tile has little room. */
static char *describe_seen(const VdSeenPiece *piece, const VdSeenSide *side)
{
  if (piece->number == 0)
    return vd_seen_piece_title(piece, side);
  VdSeenPiece brief = *piece;
  if (piece->state == VD_STATE_FIGURES) {
    brief.arm_known = FALSE;
    brief.ticks = 0;
  }
  return vd_seen_piece_describe(&brief);
}

/* A new key that tells a side's pieces apart. */
static char *identify(int number, const char *name)
{
  return g_strdup_printf("%d %s", number, number == 0 ? vd_text_or_empty(name) : "");
}

/* By number, and those without one last. */
static int compare_entries(gconstpointer a, gconstpointer b)
{
  const int first = ((const Entry *)a)->number;
  const int second = ((const Entry *)b)->number;
  return first != 0 && second != 0 ? first - second : (first == 0) - (second == 0);
}

/* One player's view has only their own pieces in full, and their comrades' as anyone sees them. */
static GArray *list_entries(const VdView *view, const VdSeenSide *side)
{
  GArray *entries = g_array_new(FALSE, FALSE, sizeof(Entry));
  g_array_set_clear_func(entries, entry_clear);
  g_autoptr(GHashTable) owned = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  for (guint i = 0; side == vd_view_own_side(view) && i < view->own->len; i++) {
    const VdOwnPiece *piece = view->own->pdata[i];
    const Entry entry = {piece->number, piece->state, describe_own(piece, view->turn)};
    g_array_append_val(entries, entry);
    g_hash_table_add(owned, identify(piece->number, piece->unit->name));
  }
  VD_EACH (const VdSeenPiece, piece, side->pieces) {
    g_autofree char *key = identify(piece->number, piece->name);
    if (!g_hash_table_contains(owned, key)) {
      const Entry entry = {piece->number, piece->state, describe_seen(piece, side)};
      g_array_append_val(entries, entry);
    }
  }
  g_array_sort(entries, compare_entries);
  return entries;
}

static void add_tile(VdSideBoard *self, const Entry *entry)
{
  g_autoptr(GtkBuilder) builder = VD_BUILD("player/tile.ui");
  GtkWidget *tile = GTK_WIDGET(gtk_builder_get_object(builder, "tile"));
  GtkLabel *number = GTK_LABEL(gtk_builder_get_object(builder, "number"));
  GtkLabel *details = GTK_LABEL(gtk_builder_get_object(builder, "details"));
  g_autofree char *digits = g_strdup_printf("%d", entry->number);
  gtk_label_set_text(number, digits);
  gtk_widget_set_visible(GTK_WIDGET(number), entry->number > 0);
  vd_builder_set_text(builder, "state", vd_term_label(vd_states, entry->state));
  vd_label_show_text(details, entry->details);
  gtk_widget_add_css_class(tile, vd_states[entry->state].code);
  gtk_flow_box_append(self->tiles, tile);
}

static gboolean is_plain(const Entry *entry)
{
  return entry->details[0] == '\0' || entry->state == VD_STATE_REMOVED;
}

/* `1–4, 7 (2 ticks), 9`. */
static char *list_state(const GArray *entries, VdState state, gboolean plain_only)
{
  GString *list = g_string_new(NULL);
  const Entry *all = (const Entry *)(gconstpointer)entries->data;
  for (guint i = 0; i < entries->len; i++) {
    const Entry *first = &all[i];
    if (first->state != state || (plain_only && !is_plain(first)))
      continue;
    while (is_plain(first) && i + 1 < entries->len && is_plain(&all[i + 1]) &&
           all[i + 1].state == state && all[i + 1].number == all[i].number + 1)
      i++;
    g_string_append(list, list->len > 0 ? ", " : "");
    if (first->number == 0)
      g_string_append(list, first->details);
    else if (!is_plain(first))
      g_string_append_printf(list, "%d (%s)", first->number, first->details);
    else if (first == &all[i])
      g_string_append_printf(list, "%d", first->number);
    else
      g_string_append_printf(list, "%d–%d", first->number, all[i].number);
  }
  return g_string_free(list, FALSE);
}

static void show_entries(VdSideBoard *self, const GArray *entries, guint most_tiles, GString *lines)
{
  guint notable = 0;
  for (guint i = 0; i < entries->len; i++)
    notable += !is_plain(&g_array_index(entries, Entry, i));
  const gboolean all_tiled = entries->len <= most_tiles;
  const gboolean notable_tiled = notable <= most_tiles * 3 / 4;

  VD_EACH_IN (const Entry, entry, entries) {
    /* So many details would push the next side off the screen. */
    if (notable > 2 * most_tiles && entry->number > 0)
      entry->details[0] = '\0';
    if (all_tiled || (notable_tiled && !is_plain(entry)))
      add_tile(self, entry);
  }
  for (int state = 0; !all_tiled && state <= VD_STATE_REMOVED; state++) {
    g_autofree char *list = list_state(entries, state, notable_tiled);
    g_autofree char *line = g_strdup_printf(_("%s: %s"), vd_term_label(vd_states, state), list);
    if (list[0] != '\0')
      vd_text_append(lines, "\n", line);
  }
}

static void draw_badge(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const VdSideBoard *self = data;
  const double size = MIN(width, height);
  vd_emblem_paint_badge(cr, VD_EMBLEM_OF(self->side, FALSE), vd_colour_parse(self->side->colour),
                        vd_box_centre((VdBox){0, 0, width, height}, size, size));
}

VD_FINALIZE(VdSideBoard, vd_side_board)
{
  vd_seen_side_unref(self->side);
}

static void vd_side_board_class_init(VdSideBoardClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = vd_side_board_finalize;
  VD_SET_TEMPLATE(klass, "player/side-board.ui");
  VD_BIND_CHILDREN(klass, VdSideBoard, badge, name, players, tiles, lists);
}

static void vd_side_board_init(VdSideBoard *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  gtk_drawing_area_set_draw_func(self->badge, draw_badge, self, NULL);
}

GtkWidget *vd_side_board_new(const VdView *view, guint side, guint most_tiles)
{
  VdSideBoard *self = g_object_new(VD_TYPE_SIDE_BOARD, NULL);
  const VdSeenSide *seen = view->sides->pdata[side];
  self->side = vd_seen_side_ref(seen);
  gtk_label_set_text(self->name, seen->name);
  gtk_label_set_text(self->players, vd_text_or_empty(seen->players));

  g_autoptr(GArray) entries = list_entries(view, seen);
  g_autoptr(GString) lines = g_string_new(NULL);
  if (seen->face_down > 0)
    g_string_printf(
        lines, ngettext("%d marker lies face down.", "%d markers lie face down.", seen->face_down),
        seen->face_down);
  else if (entries->len == 0)
    g_string_assign(lines, _("Nothing is to be seen."));
  show_entries(self, entries, most_tiles, lines);
  vd_label_show_text(self->lists, lines->str);
  gtk_widget_set_visible(GTK_WIDGET(self->tiles),
                         gtk_flow_box_get_child_at_index(self->tiles, 0) != NULL);
  return GTK_WIDGET(self);
}
