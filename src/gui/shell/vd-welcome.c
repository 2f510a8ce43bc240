#include "gui/shell/vd-welcome.h"

#include "base/vd-places.h"
#include "base/vd-text.h"
#include "gui/common/vd-preferences.h"
#include "gui/common/vd-widgets.h"
#include "gui/shell/vd-main-menu.h"
#include "gui/shell/vd-recent.h"

#include <glib/gi18n.h>

struct _VdWelcome {
  GtkBox parent_instance;

  GtkMenuButton *menu_button;
  GtkWidget *new_game;
  GtkListBox *drafts;
  GtkListBox *recent;
  GtkListBox *examples;

  VdIsOpen is_open;
  guint fill_idle;
};

G_DEFINE_FINAL_TYPE(VdWelcome, vd_welcome, GTK_TYPE_BOX)

/* How the rows of one list open, and how they are taken off it. */
typedef struct {
  const char *open;
  const char *drop;
  const char *drop_icon;
  const char *drop_name;
} Shelf;

static const Shelf DRAFTS = {"win.open-file", "welcome.discard", "user-trash-symbolic",
                             N_("Discard Draft")};
static const Shelf RECENT = {"win.open-file", "welcome.forget", "window-close-symbolic",
                             N_("Remove From This List")};
static const Shelf EXAMPLES = {"win.open-example"};

static void aim(GObject *actionable, const char *action, const char *path)
{
  gtk_actionable_set_action_target_value(GTK_ACTIONABLE(actionable),
                                         g_variant_new_bytestring(path));
  gtk_actionable_set_action_name(GTK_ACTIONABLE(actionable), action);
}

static void add_row(GtkListBox *list, const Shelf *shelf, const char *path, const char *title,
                    const char *subtitle)
{
  g_autoptr(GtkBuilder) builder = VD_BUILD("shell/game-row.ui");
  GObject *row = gtk_builder_get_object(builder, "row");
  vd_row_set_text(ADW_ACTION_ROW(row), title, subtitle);
  aim(row, shelf->open, path);
  if (shelf->drop != NULL) {
    GObject *drop = gtk_builder_get_object(builder, "drop");
    aim(drop, shelf->drop, path);
    g_object_set(drop, "icon-name", shelf->drop_icon, "tooltip-text", _(shelf->drop_name),
                 "visible", TRUE, NULL);
    vd_widget_set_name(GTK_WIDGET(drop), _(shelf->drop_name));
  }
  gtk_list_box_append(list, GTK_WIDGET(row));
  gtk_widget_set_visible(gtk_widget_get_parent(GTK_WIDGET(list)), TRUE);
}

static void clear_list(GtkListBox *list)
{
  for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(list, 0));)
    gtk_list_box_remove(list, GTK_WIDGET(row));
  gtk_widget_set_visible(gtk_widget_get_parent(GTK_WIDGET(list)), FALSE);
}

/* It counts no pieces, since any player may be looking. */
static char *describe_draft(const VdDraft *draft)
{
  /* Translators: a date and a time, as in strftime. */
  g_autofree char *time = g_date_time_format(draft->time, _("%-d %B %Y, %H:%M"));
  g_autofree char *stage = draft->playing ? g_strdup_printf(_("In play, turn %d"), draft->turn)
                                          : g_strdup(_("Being prepared"));
  return g_strjoin(" · ", stage, time, NULL);
}

static void fill_drafts(VdWelcome *self)
{
  g_autoptr(GPtrArray) drafts = vd_drafts_list("");
  clear_list(self->drafts);
  VD_EACH (const VdDraft, draft, drafts) {
    g_autofree char *subtitle = describe_draft(draft);
    if (!self->is_open(GTK_WIDGET(self), draft->path))
      add_row(self->drafts, &DRAFTS, draft->path,
              draft->title != NULL ? draft->title : _("Untitled Game"), subtitle);
  }
}

static char *describe_folder(const char *path)
{
  g_autofree char *folder = g_path_get_dirname(path);
  g_autofree char *shown = g_filename_display_name(folder);
  if (!g_file_test(path, G_FILE_TEST_EXISTS))
    return g_strdup_printf(_("No longer in %s"), shown);
  return g_steal_pointer(&shown);
}

static void fill_recent(VdWelcome *self)
{
  g_auto(GStrv) paths = vd_recent_list();
  clear_list(self->recent);
  for (char **path = paths; *path != NULL; path++) {
    g_autofree char *name = vd_name_file(*path);
    g_autofree char *folder = describe_folder(*path);
    add_row(self->recent, &RECENT, *path, name, folder);
  }
}

static void add_example(VdWelcome *self, const char *path)
{
  g_autoptr(VdDocument) example = vd_document_open(path, VD_SAVING_STRICT, NULL);
  if (example == NULL)
    return;
  const VdGame *game = vd_document_get_game(example);
  g_autoptr(GString) about = g_string_new(NULL);
  VD_EACH (const VdSide, side, game->sides)
    vd_text_append(about, ", ", side->name);
  for (VdKind kind = 0; kind < VD_N_KINDS; kind++)
    if (game->options->systems[kind])
      vd_text_append(about, " · ", vd_term_label(vd_groups, (int)kind));
  g_autofree char *title = vd_name_game(example);
  add_row(self->examples, &EXAMPLES, path, title, about->str);
}

static void fill_examples(VdWelcome *self)
{
  g_autofree char *folder = vd_data_path("examples");
  g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
  GList *paths = NULL;
  for (const char *name; dir != NULL && (name = g_dir_read_name(dir));)
    if (g_str_has_suffix(name, ".vedette"))
      paths = g_list_insert_sorted(paths, g_build_filename(folder, name, NULL),
                                   (GCompareFunc)g_strcmp0);
  for (const GList *link = paths; link != NULL; link = link->next)
    add_example(self, link->data);
  g_list_free_full(paths, g_free);
}

static gboolean fill(gpointer data)
{
  VdWelcome *self = data;
  self->fill_idle = 0;
  fill_drafts(self);
  fill_recent(self);
  if (gtk_list_box_get_row_at_index(self->examples, 0) == NULL)
    fill_examples(self);
  return G_SOURCE_REMOVE;
}

static void fill_soon(VdWelcome *self)
{
  if (self->fill_idle == 0 && gtk_widget_get_mapped(GTK_WIDGET(self)))
    self->fill_idle = g_idle_add(fill, self);
}

/* Reading the files waits until the first frame is on its way. */
static gboolean on_first_frame(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  fill_soon(VD_WELCOME(widget));
  return G_SOURCE_REMOVE;
}

static void forget(GtkWidget *widget, const char *action, GVariant *parameter)
{
  vd_recent_remove(g_variant_get_bytestring(parameter));
}

static void on_discard_confirmed(GObject *dialog, const char *response, VdWelcome *self)
{
  GtkWindow *window = GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self)));
  const char *path = g_object_get_data(dialog, "path");
  g_autoptr(GError) error = NULL;
  if (self->is_open(GTK_WIDGET(self), path))
    vd_alert(window, _("The Draft Was Not Discarded"), _("It is open in another window."));
  else if (!vd_drafts_discard(path, &error))
    vd_alert(window, _("The Draft Was Not Discarded"), error->message);
  fill_soon(self);
}

static void discard(GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autoptr(GtkBuilder) builder = VD_BUILD("shell/discard-dialog.ui");
  GObject *dialog = gtk_builder_get_object(builder, "dialog");
  g_object_set_data_full(dialog, "path", g_variant_dup_bytestring(parameter, NULL), g_free);
  g_signal_connect_object(dialog, "response::discard", G_CALLBACK(on_discard_confirmed), widget, 0);
  gtk_window_set_transient_for(GTK_WINDOW(dialog), GTK_WINDOW(gtk_widget_get_root(widget)));
  gtk_window_present(GTK_WINDOW(dialog));
}

static void vd_welcome_map(GtkWidget *widget)
{
  GTK_WIDGET_CLASS(vd_welcome_parent_class)->map(widget);
  gtk_widget_grab_focus(VD_WELCOME(widget)->new_game);
  gtk_widget_add_tick_callback(widget, on_first_frame, NULL, NULL);
}

static void vd_welcome_unmap(GtkWidget *widget)
{
  g_clear_handle_id(&VD_WELCOME(widget)->fill_idle, g_source_remove);
  GTK_WIDGET_CLASS(vd_welcome_parent_class)->unmap(widget);
}

static void vd_welcome_class_init(VdWelcomeClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  widget_class->map = vd_welcome_map;
  widget_class->unmap = vd_welcome_unmap;
  gtk_widget_class_install_action(widget_class, DRAFTS.drop, "ay", discard);
  gtk_widget_class_install_action(widget_class, RECENT.drop, "ay", forget);

  VD_SET_TEMPLATE(klass, "shell/welcome.ui");
  VD_BIND_CHILDREN(klass, VdWelcome, menu_button, new_game, drafts, recent, examples);
}

static void vd_welcome_init(VdWelcome *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  vd_main_menu_attach(self->menu_button, "welcome");
  VD_CONNECT(vd_preferences_get(), "changed::recent-files", fill_soon, self);
}

GtkWidget *vd_welcome_new(VdIsOpen is_open)
{
  VdWelcome *self = g_object_new(VD_TYPE_WELCOME, NULL);
  self->is_open = is_open;
  return GTK_WIDGET(self);
}
