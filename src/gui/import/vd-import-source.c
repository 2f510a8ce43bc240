#include "gui/import/vd-import-source.h"

#include "base/vd-each.h"
#include "gui/common/vd-widgets.h"
#include "gui/import/vd-import-source-row.h"

#include <glib/gi18n.h>

struct _VdImportSource {
  GtkBox parent_instance;
  GtkListView *lines;
  GtkSelectionModel *selection;
  GtkStringList *places; /* An empty string for each line. */
  GtkLabel *why;
  GtkButton *next_doubt;

  const GArray *source;
  const GArray *failed; /* VdFailedCheck */
  VdHints *hints;
  GPtrArray *bound; /* GtkListItem */
  gboolean selecting;
};

G_DEFINE_FINAL_TYPE(VdImportSource, vd_import_source, GTK_TYPE_BOX)

static const VdSourceLine *line_at(VdImportSource *self, guint position)
{
  return self->source != NULL && position < self->source->len
             ? &g_array_index(self->source, VdSourceLine, position)
             : NULL;
}

static guint find_selected(VdImportSource *self, gboolean last)
{
  g_autoptr(GtkBitset) selected = gtk_selection_model_get_selection(self->selection);
  if (gtk_bitset_is_empty(selected))
    return GTK_INVALID_LIST_POSITION;
  return last ? gtk_bitset_get_maximum(selected) : gtk_bitset_get_minimum(selected);
}

static void show_item(VdImportSource *self, GtkListItem *item)
{
  const VdSourceLine *line = line_at(self, gtk_list_item_get_position(item));
  if (line != NULL)
    vd_import_source_row_show(VD_IMPORT_SOURCE_ROW(gtk_list_item_get_child(item)), line,
                              vd_hints_find_line(self->hints, line->number) != NULL);
}

static void on_setup(VdImportSource *self, GtkListItem *item)
{
  gtk_list_item_set_child(item, g_object_new(VD_TYPE_IMPORT_SOURCE_ROW, NULL));
}

static void on_bind(VdImportSource *self, GtkListItem *item)
{
  g_ptr_array_add(self->bound, item);
  show_item(self, item);
}

static void on_unbind(VdImportSource *self, GtkListItem *item)
{
  g_ptr_array_remove_fast(self->bound, item);
}

static void show_why(VdImportSource *self)
{
  const VdSourceLine *line = line_at(self, find_selected(self, FALSE));
  gtk_label_set_text(
      self->why, line != NULL && line->why != NULL
                     ? line->why
                     : _("← → change the level. S, A, C, D, B and R make a side, an army, a corps, "
                         "a division, a brigade or a regiment. Backspace resets the line."));
  gtk_widget_set_tooltip_text(GTK_WIDGET(self->why), gtk_label_get_text(self->why));
}

static void on_selected(VdImportSource *self)
{
  show_why(self);
  if (!self->selecting)
    g_signal_emit_by_name(self, "selected");
}

/* GTK 4.8 cannot be told to move the focus to a row, so this waits until the list is laid out. */
static gboolean focus_selected(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  VdImportSource *self = VD_IMPORT_SOURCE(widget);
  if (gtk_widget_get_height(GTK_WIDGET(self->lines)) == 0)
    return gtk_widget_get_visible(widget) ? G_SOURCE_CONTINUE : G_SOURCE_REMOVE;
  if (line_at(self, find_selected(self, FALSE)) != NULL)
    gtk_widget_activate_action(GTK_WIDGET(self->lines), "list.scroll-to-item", "u",
                               find_selected(self, FALSE));
  for (guint i = 0; i < self->bound->len; i++)
    if (gtk_list_item_get_position(self->bound->pdata[i]) == find_selected(self, FALSE))
      gtk_widget_grab_focus(gtk_widget_get_parent(gtk_list_item_get_child(self->bound->pdata[i])));
  return G_SOURCE_REMOVE;
}

static void select_position(VdImportSource *self, guint position, gboolean focus)
{
  if (line_at(self, position) == NULL)
    return;
  gtk_widget_activate_action(GTK_WIDGET(self->lines), "list.select-item", "(ubb)", position, FALSE,
                             FALSE);
  gtk_widget_activate_action(GTK_WIDGET(self->lines), "list.scroll-to-item", "u", position);
  if (focus) {
    focus_selected(GTK_WIDGET(self), NULL, NULL);
    gtk_widget_add_tick_callback(GTK_WIDGET(self), focus_selected, NULL, NULL);
  }
}

static void forget(VdHints *hints, int number)
{
  for (guint i = hints->lines->len; i-- > 0;)
    if (g_array_index(hints->lines, VdLineChoice, i).first == number)
      g_array_remove_index(hints->lines, i);
}

/* From what the umpire last said of the line, since its reading may still be under way. */
static VdLineChoice step_level(const VdHints *hints, const VdSourceLine *line, int step)
{
  const VdLineChoice *said = vd_hints_find_line(hints, line->number);
  const VdLineRole role = said != NULL ? said->role : line->role;
  VdRank rank = said != NULL && said->rank != VD_RANK_UNKNOWN ? said->rank : line->rank;
  if (role != VD_LINE_FORMATION || rank == VD_RANK_UNKNOWN)
    rank = VD_RANK_REGIMENT;
  const int next = CLAMP((int)rank + step, VD_RANK_SIDE, VD_RANK_PLATOON);
  return (VdLineChoice){line->number, line->number, VD_LINE_FORMATION, (VdRank)next};
}

/* The answer is a role, a level, "up", "down" or "automatic". After the first two, the next line is
 * selected. */
static void on_mark(GtkWidget *widget, const char *action, GVariant *target)
{
  enum { MAX_AT_ONCE = 1000 };
  VdImportSource *self = VD_IMPORT_SOURCE(widget);
  const char *answer = g_variant_get_string(target, NULL);
  const int step = g_str_equal(answer, "up") ? -1 : g_str_equal(answer, "down");
  const gboolean resets = g_str_equal(answer, "automatic");
  g_autoptr(GtkBitset) selected = gtk_selection_model_get_selection(self->selection);
  if (self->source == NULL || gtk_bitset_is_empty(selected))
    return;
  for (guint i = 0; i < MIN(gtk_bitset_get_size(selected), MAX_AT_ONCE); i++) {
    const VdSourceLine *line = line_at(self, gtk_bitset_get_nth(selected, i));
    const VdLineChoice stepped = step_level(self->hints, line, step);
    g_autofree char *choice = g_strdup_printf("%d=%s", line->number, answer);
    forget(self->hints, line->number);
    if (step != 0)
      g_array_append_val(self->hints->lines, stepped);
    else if (!resets)
      vd_hints_add_line(self->hints, choice, NULL);
  }
  if (step == 0 && !resets)
    select_position(self, find_selected(self, TRUE) + 1, TRUE);
  g_signal_emit_by_name(self, "changed");
}

/* A line that a failed check asks about needs a look as well. */
static gboolean is_in_doubt(VdImportSource *self, guint position)
{
  const VdSourceLine *line = line_at(self, position);
  VD_EACH_IN (const VdFailedCheck, check, self->failed)
    if (check->line == line->number)
      return TRUE;
  return line->doubtful;
}

static void on_next_doubt(GtkWidget *widget, const char *action, GVariant *target)
{
  VdImportSource *self = VD_IMPORT_SOURCE(widget);
  const guint start = find_selected(self, TRUE) + 1;
  for (guint i = 0; self->source != NULL && i < self->source->len; i++) {
    const guint position = (start + i) % self->source->len;
    if (is_in_doubt(self, position)) {
      select_position(self, position, TRUE);
      return;
    }
  }
}

void vd_import_source_show(VdImportSource *self, const VdReading *reading, VdHints *hints)
{
  self->source = reading != NULL ? reading->source : NULL;
  self->failed = reading != NULL ? reading->failed : NULL;
  self->hints = hints;
  const guint count = self->source != NULL ? self->source->len : 0;
  const guint shown = g_list_model_get_n_items(G_LIST_MODEL(self->places));
  g_autofree const char **blanks = g_new0(const char *, count + 1);
  guint doubts = 0;
  for (guint i = 0; i < count; i++) {
    blanks[i] = "";
    doubts += is_in_doubt(self, i);
  }
  self->selecting = TRUE;
  if (count != shown)
    gtk_string_list_splice(self->places, 0, shown, blanks);
  self->selecting = FALSE;
  for (guint i = 0; i < self->bound->len; i++)
    show_item(self, self->bound->pdata[i]);

  g_autofree char *label = g_strdup_printf(_("Next in Doubt (%u)"), doubts);
  gtk_button_set_label(self->next_doubt, label);
  gtk_widget_set_visible(GTK_WIDGET(self->next_doubt), doubts > 0);
  gtk_widget_set_visible(GTK_WIDGET(self), count > 0);
  show_why(self);
}

int vd_import_source_get_line(VdImportSource *self)
{
  const VdSourceLine *line = line_at(self, find_selected(self, FALSE));
  return line != NULL ? line->number : 0;
}

void vd_import_source_select_line(VdImportSource *self, int number, gboolean focus)
{
  const VdSourceLine *line = self->source != NULL ? vd_source_find(self->source, number) : NULL;
  self->selecting = TRUE;
  if (line != NULL)
    select_position(self, (guint)(line - line_at(self, 0)), focus);
  self->selecting = FALSE;
}

VD_FINALIZE(VdImportSource, vd_import_source)
{
  g_ptr_array_unref(self->bound);
}

static void vd_import_source_class_init(VdImportSourceClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->finalize = vd_import_source_finalize;
  VD_ADD_SIGNAL(klass, "changed");
  VD_ADD_SIGNAL(klass, "selected");
  gtk_widget_class_install_action(widget_class, "line.mark", "s", on_mark);
  gtk_widget_class_install_action(widget_class, "line.next-doubt", NULL, on_next_doubt);
  VD_SET_TEMPLATE(klass, "import/source.ui");
  VD_BIND_CHILDREN(klass, VdImportSource, lines, selection, places, why, next_doubt);
  VD_BIND_CALLBACKS(klass, on_setup, on_bind, on_unbind, on_selected);
}

static void vd_import_source_init(VdImportSource *self)
{
  self->bound = g_ptr_array_new();
  gtk_widget_init_template(GTK_WIDGET(self));
}
