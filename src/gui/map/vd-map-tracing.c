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

static void decode(GTask *task, gpointer page, gpointer bytes, GCancellable *cancellable)
{
  GError *error = NULL;
  GdkPixbuf *image = vd_image_read(bytes, VD_MAP_IMAGE_SIDE, &error);
  if (image != NULL)
    g_task_return_pointer(task, image, g_object_unref);
  else
    g_task_return_error(task, error);
}

/* The page is held by a weak reference, so that its last one is never dropped in the thread. */
static void on_decoded(GObject *source, GAsyncResult *result, gpointer data)
{
  g_autofree GWeakRef *weak = data;
  g_autoptr(VdMapPage) self = g_weak_ref_get(weak);
  g_autoptr(GError) error = NULL;
  g_autoptr(GdkPixbuf) image = g_task_propagate_pointer(G_TASK(result), &error);
  g_weak_ref_clear(weak);
  if (self == NULL || self->board == NULL || get_window(self) == NULL)
    return;
  if (image == NULL) {
    vd_open_game_toast(self->board->open_game, error->message);
    return;
  }
  GtkWindow *dialog = vd_corner_dialog_new(get_window(self), image);
  VD_CONNECT(dialog, "chosen", on_corners_chosen, self);
  gtk_window_present(dialog);
}

static void trace(VdMapPage *self, GBytes *bytes)
{
  GWeakRef *weak = g_new(GWeakRef, 1);
  g_weak_ref_init(weak, self);
  g_autoptr(GTask) task = g_task_new(NULL, NULL, on_decoded, weak);
  g_task_set_task_data(task, g_bytes_ref(bytes), (GDestroyNotify)g_bytes_unref);
  g_task_run_in_thread(task, decode);
}

static void trace_or_read(VdMapPage *self, GBytes *bytes)
{
  const guint signal = g_signal_lookup("photograph", VD_TYPE_MAP_PAGE);
  if (!self->drawing && g_signal_has_handler_pending(self, signal, 0, FALSE))
    g_signal_emit(self, signal, 0, bytes);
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

void vd_map_page_choose_picture(VdMapPage *self)
{
  static const char *const SUFFIXES[] = {"jpg", "jpeg", "png", "heic", NULL};
  const VdFileChoice choice = {_("Trace a Picture"), NULL, _("Pictures"), SUFFIXES};
  vd_files_open(get_window(self), &choice, on_file_chosen, g_object_ref(self), g_object_unref);
}

static gboolean take_value(VdMapPage *self, const GValue *value)
{
  if (!vd_open_game_may_use(self->board->open_game, "map", NULL))
    return FALSE;
  if (G_VALUE_HOLDS(value, GDK_TYPE_TEXTURE)) {
    g_autoptr(GBytes) bytes = gdk_texture_save_to_png_bytes(g_value_get_object(value));
    trace_or_read(self, bytes);
    return TRUE;
  }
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

void vd_map_page_paste_picture(VdMapPage *self)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard(GTK_WIDGET(self));
  const GType type =
      gdk_content_formats_contain_gtype(gdk_clipboard_get_formats(clipboard), GDK_TYPE_TEXTURE)
          ? GDK_TYPE_TEXTURE
          : GDK_TYPE_FILE_LIST;
  gdk_clipboard_read_value_async(clipboard, type, G_PRIORITY_DEFAULT, NULL, on_pasted,
                                 g_object_ref(self));
}

void vd_map_page_accept_drops(VdMapPage *self)
{
  GType types[] = {GDK_TYPE_FILE_LIST, GDK_TYPE_TEXTURE};
  GtkDropTarget *drop = gtk_drop_target_new(G_TYPE_INVALID, GDK_ACTION_COPY);
  gtk_drop_target_set_gtypes(drop, types, G_N_ELEMENTS(types));
  g_signal_connect_swapped(drop, "drop", G_CALLBACK(take_value), self);
  gtk_widget_add_controller(GTK_WIDGET(self->canvas), GTK_EVENT_CONTROLLER(drop));
}
