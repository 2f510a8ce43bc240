#include "gui/secrets/vd-debrief-window.h"

#include "base/vd-text.h"
#include "gui/common/vd-files.h"
#include "gui/common/vd-widgets.h"
#include "gui/secrets/vd-disclosure-row.h"
#include "gui/secrets/vd-replay-pane.h"
#include "papers/vd-papers.h"
#include "render/pages/vd-article-file.h"

#include <glib/gi18n.h>

/* The chapters are the replay, if the game had a map, then the listed topics, and then the turns.
 */
struct _VdDebriefWindow {
  AdwWindow parent_instance;

  AdwToastOverlay *toasts;
  AdwWindowTitle *heading;
  GtkDropDown *side;
  GtkScrolledWindow *sidebar;
  GtkSingleSelection *chapter;
  GtkStringList *chapters;
  GtkStack *pages;
  GtkLabel *chapter_name;
  GtkScrolledWindow *scroller;
  GtkStringList *subjects;
  AdwStatusPage *absence;
  VdReplayPane *replay;

  VdOpenGame *open_game;
  VdDebrief *debrief;
  guint first_topic;
  GPtrArray *pieces; /* VdDisclosure: those of the turn shown */
  GPtrArray *shown;  /* Borrowed VdDisclosure, one for each of the subjects */
};

VD_DEFINE_TEMPLATE_TYPE(VdDebriefWindow, vd_debrief_window, ADW_TYPE_WINDOW)

static void on_setup_row(VdDebriefWindow *self, GtkListItem *item)
{
  gtk_list_item_set_activatable(item, FALSE);
  gtk_list_item_set_child(item, g_object_new(VD_TYPE_DISCLOSURE_ROW, NULL));
}

static void on_bind_row(VdDebriefWindow *self, GtkListItem *item)
{
  const guint position = gtk_list_item_get_position(item);
  const VdDisclosure *entry = self->shown->pdata[position];
  const VdDisclosure *above = position > 0 ? self->shown->pdata[position - 1] : NULL;
  const gboolean first_piece =
      entry->topic == VD_TOPIC_PIECE && (above == NULL || above->topic != VD_TOPIC_PIECE);
  vd_disclosure_row_set(VD_DISCLOSURE_ROW(gtk_list_item_get_child(item)), entry,
                        first_piece ? _("The pieces as the turn ended") : NULL,
                        gtk_single_selection_get_selected(self->chapter) <
                            self->first_topic + VD_N_LISTED_TOPICS);
}

static void add_shown(VdDebriefWindow *self, const GPtrArray *entries)
{
  const guint side = gtk_drop_down_get_selected(self->side);
  VD_EACH (VdDisclosure, entry, entries)
    if (side == 0 || (entry->sides & 1U << (side - 1)) != 0)
      g_ptr_array_add(self->shown, entry);
}

static void list_chapter(VdDebriefWindow *self, guint chapter)
{
  g_ptr_array_set_size(self->shown, 0);
  g_clear_pointer(&self->pieces, g_ptr_array_unref);
  if (chapter < VD_N_LISTED_TOPICS) {
    g_autoptr(GPtrArray) entries = vd_debrief_list_topic(self->debrief, chapter);
    add_shown(self, entries);
    adw_status_page_set_title(self->absence, entries->len == 0
                                                 ? vd_topic_absence(chapter)
                                                 : _("None of these concerns that side."));
    return;
  }
  const guint index = chapter - VD_N_LISTED_TOPICS;
  const VdGame *game = self->debrief->turns->pdata[index];
  g_autoptr(GPtrArray) entries = vd_debrief_list_turn(self->debrief, game->turn);
  self->pieces = vd_debrief_list_pieces(self->debrief, index);
  add_shown(self, entries);
  add_shown(self, self->pieces);
  adw_status_page_set_title(self->absence, vd_topic_absence(VD_TOPIC_RULING));
}

static guint count_chapters(const VdDebriefWindow *self)
{
  return self->first_topic + VD_N_LISTED_TOPICS + self->debrief->turns->len;
}

static void show_replay(VdDebriefWindow *self)
{
  const guint chosen = gtk_drop_down_get_selected(self->side);
  const VdSide *side = chosen > 0 ? self->debrief->sides->pdata[chosen - 1] : NULL;
  vd_replay_pane_show(self->replay, self->debrief, side != NULL ? side->id : 0);
  gtk_stack_set_visible_child_name(self->pages, "replay");
}

static void show_list(VdDebriefWindow *self, guint chapter)
{
  gtk_string_list_splice(self->subjects, 0, self->shown->len, NULL);
  list_chapter(self, chapter - self->first_topic);

  g_autofree const char **subjects = g_new0(const char *, self->shown->len + 1);
  for (guint i = 0; i < self->shown->len; i++)
    subjects[i] = ((const VdDisclosure *)self->shown->pdata[i])->subject;
  gtk_string_list_splice(self->subjects, 0, 0, subjects);
  gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(self->scroller), 0);
  gtk_label_set_text(self->chapter_name, gtk_string_list_get_string(self->chapters, chapter));
  gtk_stack_set_visible_child_name(self->pages, self->shown->len > 0 ? "list" : "empty");
}

static void refresh(VdDebriefWindow *self)
{
  const guint chapter = gtk_single_selection_get_selected(self->chapter);
  if (chapter >= count_chapters(self))
    return;
  if (chapter < self->first_topic)
    show_replay(self);
  else
    show_list(self, chapter);
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "debrief.previous", chapter > 0);
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "debrief.next",
                                chapter + 1 < count_chapters(self));
}

static void step(GtkWidget *widget, const char *name, GVariant *parameter)
{
  VdDebriefWindow *self = VD_DEBRIEF_WINDOW(widget);
  const guint now = gtk_single_selection_get_selected(self->chapter);
  const guint chapter = g_str_equal(name, "debrief.next") ? now + 1 : now - 1;
  gtk_single_selection_set_selected(self->chapter, chapter);
  gtk_widget_activate_action(gtk_scrolled_window_get_child(self->sidebar), "list.scroll-to-item",
                             "u", chapter);
}

static void on_file_chosen(GFile *file, gpointer data)
{
  VdDebriefWindow *self = data;
  g_autoptr(VdArticle) article = vd_debrief_article(vd_open_game_get_history(self->open_game));
  g_autoptr(GError) error = NULL;
  if (!vd_article_save(article, g_file_peek_path(file), &error)) {
    vd_alert(GTK_WINDOW(self), _("The Debrief Was Not Saved"), error->message);
    return;
  }
  g_autofree char *name = g_filename_display_basename(g_file_peek_path(file));
  g_autofree char *text = g_strdup_printf(_("Saved %s."), name);
  adw_toast_overlay_add_toast(self->toasts, vd_toast_new(text));
}

static void save(GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_autofree char *file = g_strconcat(_("Debrief"), ".pdf", NULL);
  const VdFileChoice choice = {_("Save the Debrief"), file, _("PDF documents"),
                               (const char *const[]){"pdf", NULL}};
  vd_files_save(GTK_WINDOW(widget), &choice, on_file_chosen, widget, NULL);
}

/* It opens on the replay, or on the first topic that has anything to tell, or else on deployment.
 */
static void list_chapters(VdDebriefWindow *self)
{
  VD_EACH (const VdGame, game, self->debrief->turns)
    self->first_topic |= game->map != NULL;
  if (self->first_topic > 0)
    gtk_string_list_append(self->chapters, _("Replay on the map"));
  guint first = self->first_topic > 0 ? 0 : VD_N_LISTED_TOPICS;
  for (guint topic = 0; topic < VD_N_LISTED_TOPICS; topic++) {
    g_autoptr(GPtrArray) entries = vd_debrief_list_topic(self->debrief, topic);
    gtk_string_list_take(
        self->chapters,
        g_strdup_printf("%s (%u)", vd_term_label(vd_topics, (int)topic), entries->len));
    if (entries->len > 0)
      first = MIN(first, topic);
  }
  for (guint i = 0; i < self->debrief->turns->len; i++)
    gtk_string_list_take(self->chapters, vd_debrief_name_turn(self->debrief, i));
  gtk_single_selection_set_selected(self->chapter, first);
}

static void list_sides(VdDebriefWindow *self)
{
  g_autoptr(GtkStringList) labels = gtk_string_list_new((const char *[]){_("Every side"), NULL});
  VD_EACH (const VdSide, side, self->debrief->sides)
    gtk_string_list_take(labels, g_strdup_printf(_("What %s believed"), side->name));
  gtk_drop_down_set_model(self->side, G_LIST_MODEL(labels));
}

VD_FINALIZE(VdDebriefWindow, vd_debrief_window)
{
  g_clear_object(&self->open_game);
  g_clear_pointer(&self->debrief, vd_debrief_free);
  g_clear_pointer(&self->pieces, g_ptr_array_unref);
  g_clear_pointer(&self->shown, g_ptr_array_unref);
}

static void vd_debrief_window_class_init(VdDebriefWindowClass *klass)
{
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->finalize = vd_debrief_window_finalize;
  gtk_widget_class_install_action(widget, "debrief.previous", NULL, step);
  gtk_widget_class_install_action(widget, "debrief.next", NULL, step);
  gtk_widget_class_install_action(widget, "debrief.save", NULL, save);

  VD_ENSURE_TYPES(VD_TYPE_REPLAY_PANE);
  VD_SET_TEMPLATE(klass, "secrets/debrief-window.ui");
  VD_BIND_CHILDREN(klass, VdDebriefWindow, toasts, heading, side, sidebar, chapter, chapters, pages,
                   chapter_name, scroller, subjects, absence, replay);
  VD_BIND_CALLBACKS(klass, on_setup_row, on_bind_row);
}

void vd_debrief_window_present(GtkWindow *parent, VdOpenGame *open_game)
{
  VdDebriefWindow *self = g_object_new(VD_TYPE_DEBRIEF_WINDOW, "transient-for", parent, NULL);
  self->open_game = g_object_ref(open_game);
  self->debrief = vd_debrief_new(vd_open_game_get_history(open_game));
  self->shown = g_ptr_array_new();
  adw_window_title_set_subtitle(self->heading,
                                vd_text_or_empty(vd_open_game_get_game(open_game)->options->title));
  list_sides(self);
  list_chapters(self);
  refresh(self);
  VD_CONNECT(self->chapter, "notify::selected", refresh, self);
  VD_CONNECT(self->side, "notify::selected", refresh, self);
  if (self->first_topic > 0)
    gtk_widget_grab_focus(GTK_WIDGET(self->replay));
  gtk_window_present(GTK_WINDOW(self));
}
