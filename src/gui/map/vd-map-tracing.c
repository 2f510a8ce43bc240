#include "gui/map/vd-map-page-private.h"

#include "gui/common/vd-files.h"
#include "gui/common/vd-widgets.h"
#include "gui/map/vd-corner-dialog.h"

#include <glib/gi18n.h>
#include <math.h>

static GtkWindow *get_window(VdMapPage *self)
{
  return GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self)));
}

static gboolean store(VdMapPage *self, const VdPixel corners[4], const GdkPixbuf *image,
                      GError **error)
{
  const VdPoint size = vd_map_size(self->board->view->map);
  const double scale = VD_MAP_IMAGE_SIDE / MAX(size.x, size.y);
  g_autoptr(GdkPixbuf) straight = vd_image_straighten(image, corners, (int)ceil(size.x * scale),
                                                      (int)ceil(size.y * scale), error);
  g_autoptr(GBytes) jpeg =
      straight ? vd_image_encode(straight, VD_MAP_IMAGE_SIDE, VD_MAP_IMAGE_BYTES, error) : NULL;
  g_autoptr(VdMapImage) stored = jpeg != NULL ? vd_map_image_from_bytes(jpeg, error) : NULL;
  if (stored == NULL)
    return FALSE;
  g_autoptr(VdRequest) request = vd_request_new("map");
  vd_request_attach(request, stored);
  return vd_open_game_run(self->board->open_game, request, error);
}

static void on_corners_chosen(VdMapPage *self, const VdPixel corners[4], GdkPixbuf *image)
{
  g_autoptr(GError) error = NULL;
  if (self->board == NULL || self->board->view == NULL)
    return;
  if (!store(self, corners, image, &error)) {
    vd_open_game_toast(self->board->open_game, error->message);
    return;
  }
  gtk_toggle_button_set_active(self->draw_mode, TRUE);
  gtk_toggle_button_set_active(self->picture_toggle, TRUE);
}

static void trace(VdMapPage *self, GBytes *bytes)
{
  vd_corner_dialog_ask(GTK_WIDGET(self), bytes, G_CALLBACK(on_corners_chosen));
}

static void trace_or_read(VdMapPage *self, GBytes *bytes)
{
  if (!self->drawing && vd_map_page_may_photograph(self->board))
    vd_map_page_add_photograph(self, bytes);
  else
    trace(self, bytes);
}

static void take_file(VdMapPage *self, GFile *file, void (*take)(VdMapPage *self, GBytes *bytes))
{
  const char *path = g_file_peek_path(file);
  g_autoptr(GError) error = NULL;
  g_autoptr(GBytes) bytes = path != NULL ? vd_image_load_bytes(path, &error) : NULL;
  if (bytes != NULL)
    take(self, bytes);
  else if (path != NULL)
    vd_open_game_toast(self->board->open_game, error->message);
  else
    vd_files_refuse_remote(get_window(self));
}

static void on_file_chosen(GFile *file, gpointer page)
{
  if (VD_MAP_PAGE(page)->board != NULL)
    take_file(page, file, trace);
}

static void on_photograph_chosen(GFile *file, gpointer page)
{
  if (VD_MAP_PAGE(page)->board != NULL)
    take_file(page, file, vd_map_page_add_photograph);
}

static void choose(VdMapPage *self, const char *title, VdFileChosen chosen)
{
  static const char *const SUFFIXES[] = {"jpg", "jpeg", "png", "heic", NULL};
  const VdFileChoice choice = {title, NULL, _("Pictures"), SUFFIXES};
  vd_files_open(get_window(self), &choice, chosen, g_object_ref(self), g_object_unref);
}

void vd_map_page_choose_picture(VdMapPage *self)
{
  choose(self, _("Trace a Picture"), on_file_chosen);
}

void vd_map_page_choose_photograph(VdMapPage *self)
{
  choose(self, _("Read a Photograph of the Table"), on_photograph_chosen);
}

static gboolean take_value(VdMapPage *self, const GValue *value)
{
  if (!vd_open_game_may_use(self->board->open_game, "map", NULL))
    return FALSE;
  for (const GSList *link = g_value_get_boxed(value); link != NULL; link = link->next) {
    take_file(self, link->data, trace_or_read);
    if (self->drawing)
      break;
  }
  return TRUE;
}

static void on_pasted(GObject *clipboard, GAsyncResult *result, gpointer page)
{
  g_autoptr(VdMapPage) self = page;
  const GValue *value = gdk_clipboard_read_value_finish(GDK_CLIPBOARD(clipboard), result, NULL);
  if (self->board != NULL && (value == NULL || !take_value(self, value)))
    vd_open_game_toast(self->board->open_game, _("There is no picture on the clipboard."));
}

/* Whatever is cut short, or over the limit, is refused when it is decoded. */
static void on_image_read(GObject *memory, GAsyncResult *result, gpointer page)
{
  g_autoptr(VdMapPage) self = page;
  g_output_stream_splice_finish(G_OUTPUT_STREAM(memory), result, NULL);
  g_autoptr(GBytes) bytes = g_memory_output_stream_steal_as_bytes(G_MEMORY_OUTPUT_STREAM(memory));
  if (self->board != NULL && vd_open_game_may_use(self->board->open_game, "map", NULL))
    trace_or_read(self, bytes);
}

static void on_image_offered(GObject *clipboard, GAsyncResult *result, gpointer page)
{
  g_autoptr(VdMapPage) self = page;
  g_autoptr(GInputStream) stream =
      gdk_clipboard_read_finish(GDK_CLIPBOARD(clipboard), result, NULL, NULL);
  if (stream != NULL) {
    /* A splice, since GTK's stream on X11 never finishes g_input_stream_read_all_async(). */
    const gsize room = VD_MAX_IMAGE_BYTES + 1;
    g_autoptr(GOutputStream) memory =
        g_memory_output_stream_new(g_malloc(room), room, NULL, g_free);
    g_output_stream_splice_async(memory, stream, G_OUTPUT_STREAM_SPLICE_CLOSE_TARGET,
                                 G_PRIORITY_DEFAULT, NULL, on_image_read, g_steal_pointer(&self));
  } else if (self->board != NULL) {
    vd_open_game_toast(self->board->open_game, _("There is no picture on the clipboard."));
  }
}

/* As bytes, since GTK would decode a picture of any size, on this thread, and without its EXIF. */
void vd_map_page_paste_picture(VdMapPage *self)
{
  static const char *const TYPES[] = {"image/png", "image/jpeg", "image/heif", "image/heic"};
  GdkClipboard *clipboard = gtk_widget_get_clipboard(GTK_WIDGET(self));
  for (gsize i = 0; i < G_N_ELEMENTS(TYPES); i++) {
    if (gdk_content_formats_contain_mime_type(gdk_clipboard_get_formats(clipboard), TYPES[i])) {
      gdk_clipboard_read_async(clipboard, (const char *[]){TYPES[i], NULL}, G_PRIORITY_DEFAULT,
                               NULL, on_image_offered, g_object_ref(self));
      return;
    }
  }
  gdk_clipboard_read_value_async(clipboard, GDK_TYPE_FILE_LIST, G_PRIORITY_DEFAULT, NULL, on_pasted,
                                 g_object_ref(self));
}

void vd_map_page_accept_drops(VdMapPage *self)
{
  GtkDropTarget *drop = gtk_drop_target_new(GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);
  g_signal_connect_swapped(drop, "drop", G_CALLBACK(take_value), self);
  gtk_widget_add_controller(GTK_WIDGET(self->canvas), GTK_EVENT_CONTROLLER(drop));
}
