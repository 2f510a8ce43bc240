#include "gui.h"

#include "gui/common/vd-files.h"
#include "gui/common/vd-style.h"
#include "gui/table/vd-piece-row.h"
#include "play.h"

enum { PATIENCE = 30 * G_USEC_PER_SEC };

void gui_init(int *argc, char ***argv)
{
  /* Icons, schemas and file types must be found before the tests hide the system's folders. */
  g_setenv("GSETTINGS_BACKEND", "memory", TRUE);
  g_setenv("GTK_A11Y", "test", FALSE);
  gtk_disable_setlocale();
  g_settings_schema_source_get_default();
  g_content_type_get_mime_dirs();
  adw_init();
  g_object_set(gtk_settings_get_default(), "gtk-enable-animations", FALSE, NULL);
  vd_style_load();
  g_test_init(argc, argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
}

char *gui_path(const char *name)
{
  g_assert_cmpint(g_mkdir_with_parents(g_get_home_dir(), 0700), ==, 0);
  return g_build_filename(g_get_home_dir(), name, NULL);
}

VdOpenGame *gui_open_game_new(const char *seed)
{
  static int count;
  g_autofree char *name = g_strdup_printf("game-%d.vedette", ++count);
  g_autofree char *path = gui_path(name);
  g_autoptr(VdHistory) sides = play_new(seed);
  g_autoptr(GError) error = NULL;
  g_autoptr(VdDocument) document =
      vd_document_create(path, vd_history_new(sides->game, NULL), VD_SAVING_PATIENT, &error);
  g_assert_no_error(error);
  return vd_open_game_new(document);
}

void gui_play(VdOpenGame *open_game, const char *format, ...)
{
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *line = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  g_autoptr(GError) error = NULL;
  g_autoptr(VdRequest) request =
      play_request(vd_open_game_get_history(open_game)->game, line, &error);
  if (request == NULL || !vd_open_game_run(open_game, request, &error))
    g_error("“%s” was refused: %s", line, error->message);
  gui_spin();
}

void gui_spin(void)
{
  while (g_main_context_iteration(NULL, FALSE))
    continue;
}

void gui_wait_step(const char *place, const char *condition, gint64 since)
{
  if (g_get_monotonic_time() - since > PATIENCE)
    g_error("%s: waited in vain for %s", place, condition);
  if (!g_main_context_iteration(NULL, FALSE))
    g_usleep(2000);
}

static gboolean count_frame(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  int *frames_left = data;
  return --*frames_left > 0;
}

void gui_settle(GtkWidget *widget)
{
  gui_wait_until(gtk_widget_get_mapped(widget));
  /* A tick comes before its frame's layout, so it takes two. */
  int frames_left = 2;
  gtk_widget_add_tick_callback(widget, count_frame, &frames_left, NULL);
  gui_wait_until(frames_left == 0);
  gui_spin();
}

void gui_pick(GtkWindow *parent, GFile *file)
{
  /* Later GTK crashes if its chooser goes before the path bar has loaded. No person is so quick. */
  const gint64 until = g_get_monotonic_time() + G_TIME_SPAN_SECOND;
  gui_wait_until(g_get_monotonic_time() > until);
  vd_files_pick(parent, file);
}

GtkWindow *gui_show(GtkWidget *content)
{
  GtkWindow *window = GTK_WINDOW(adw_window_new());
  gtk_window_set_default_size(window, 1366, 768);
  adw_window_set_content(ADW_WINDOW(window), content);
  gtk_window_present(window);
  gui_settle(content);
  return window;
}

void gui_assert_finalized(gpointer object)
{
  g_object_add_weak_pointer(object, &object);
  g_object_unref(object);
  gui_wait_until(object == NULL);
}

void gui_close(GtkWindow *window)
{
  g_object_ref(window);
  gtk_window_destroy(window);
  gui_assert_finalized(window);
}

static void list_widgets(GtkWidget *widget, GPtrArray *widgets)
{
  g_ptr_array_add(widgets, widget);
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL;
       child = gtk_widget_get_next_sibling(child))
    list_widgets(child, widgets);
}

GPtrArray *gui_list(gpointer root)
{
  GPtrArray *widgets = g_ptr_array_new();
  list_widgets(GTK_WIDGET(root), widgets);
  return widgets;
}

gpointer gui_find(gpointer root, const char *id)
{
  g_autoptr(GPtrArray) widgets = gui_list(root);
  GtkWidget *found = NULL;
  for (guint i = 0; i < widgets->len; i++) {
    GtkWidget *widget = widgets->pdata[i];
    if (g_strcmp0(gtk_buildable_get_buildable_id(GTK_BUILDABLE(widget)), id) != 0)
      continue;
    if (gtk_widget_get_mapped(widget))
      return widget;
    if (found == NULL)
      found = widget;
  }
  if (found == NULL)
    g_error("There is no widget “%s” in this %s", id, G_OBJECT_TYPE_NAME(root));
  return found;
}

gpointer gui_find_type(gpointer root, GType type)
{
  g_autoptr(GPtrArray) widgets = gui_list(root);
  for (guint i = 0; i < widgets->len; i++)
    if (g_type_is_a(G_OBJECT_TYPE(widgets->pdata[i]), type) &&
        gtk_widget_get_mapped(widgets->pdata[i]))
      return widgets->pdata[i];
  return NULL;
}

const char *gui_text_of(GtkWidget *widget)
{
  if (VD_IS_PIECE_ROW(widget)) {
    const VdPieceLook *look = vd_piece_row_get_look(VD_PIECE_ROW(widget));
    char *drawn = g_strdup_printf("%d\n%s\n%s\n%s\n%s", look->number, look->name,
                                  look->known != NULL ? look->known : "", look->distances,
                                  vd_piece_row_get_words(VD_PIECE_ROW(widget)));
    g_object_set_data_full(G_OBJECT(widget), "drawn", drawn, g_free);
    return drawn;
  }
  if (GTK_IS_INSCRIPTION(widget))
    return gtk_inscription_get_text(GTK_INSCRIPTION(widget));
  return GTK_IS_LABEL(widget) ? gtk_label_get_text(GTK_LABEL(widget)) : NULL;
}

GtkWidget *gui_find_label(gpointer root, const char *text)
{
  g_autoptr(GPtrArray) widgets = gui_list(root);
  for (guint i = 0; i < widgets->len; i++) {
    GtkWidget *widget = widgets->pdata[i];
    const char *shown = VD_IS_PIECE_ROW(widget) ? vd_piece_row_get_look(VD_PIECE_ROW(widget))->name
                                                : gui_text_of(widget);
    if (gtk_widget_get_mapped(widget) && g_strcmp0(shown, text) == 0)
      return widget;
  }
  return NULL;
}

GtkWindow *gui_find_dialog(gpointer parent)
{
  g_autoptr(GList) windows = gtk_window_list_toplevels();
  for (const GList *link = windows; link != NULL; link = link->next)
    if (gtk_window_get_transient_for(link->data) == parent && gtk_widget_get_visible(link->data))
      return link->data;
  return NULL;
}

char *gui_read(gpointer root)
{
  g_autoptr(GPtrArray) widgets = gui_list(root);
  GString *text = g_string_new(NULL);
  for (guint i = 0; i < widgets->len; i++) {
    GtkWidget *widget = widgets->pdata[i];
    if (!gtk_widget_get_mapped(widget))
      continue;
    if (gui_text_of(widget) != NULL)
      g_string_append_printf(text, "%s\n", gui_text_of(widget));
    else if (GTK_IS_TEXT(widget))
      g_string_append_printf(text, "%s\n", gtk_editable_get_text(GTK_EDITABLE(widget)));
  }
  return g_string_free(text, FALSE);
}

static GtkWidget *find_usable(gpointer root, const char *id)
{
  GtkWidget *widget = gui_find(root, id);
  if (!gtk_widget_is_visible(widget) || !gtk_widget_is_sensitive(widget))
    g_error("The widget “%s” is hidden or greyed out", id);
  return widget;
}

void gui_click(gpointer root, const char *id)
{
  GtkWidget *widget = find_usable(root, id);
  /* Activating a button would first wait for its animation. */
  if (GTK_IS_BUTTON(widget))
    g_signal_emit_by_name(widget, "clicked");
  else
    g_assert_true(gtk_widget_activate(widget));
  gui_spin();
}

void gui_type(gpointer root, const char *id, const char *text)
{
  GtkWidget *widget = find_usable(root, id);
  gtk_widget_grab_focus(widget);
  gtk_editable_set_text(GTK_EDITABLE(widget), text);
  gui_spin();
}

void gui_enter(gpointer root, const char *id, const char *text)
{
  gui_type(root, id, text);
  GtkEditable *editable = gui_find(root, id);
  while (gtk_editable_get_delegate(editable) != NULL)
    editable = gtk_editable_get_delegate(editable);
  g_signal_emit_by_name(editable, "activate");
  gui_spin();
}
