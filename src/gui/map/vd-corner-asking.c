#include "gui/map/vd-corner-dialog.h"

#include "gui/common/vd-widgets.h"
#include "view/vd-map-image.h"

#include <glib/gi18n.h>

/* The asker is held by a weak reference, so that its last one is never dropped in the thread. */
typedef struct {
  GWeakRef asker;
  GCallback chosen;
} Question;

static void decode(GTask *task, gpointer source, gpointer bytes, GCancellable *cancellable)
{
  GError *error = NULL;
  GdkPixbuf *image = vd_image_read(bytes, VD_MAP_IMAGE_SIDE, &error);
  if (image != NULL)
    g_task_return_pointer(task, image, g_object_unref);
  else
    g_task_return_error(task, error);
}

static void on_decoded(GObject *source, GAsyncResult *result, gpointer data)
{
  g_autofree Question *question = data;
  g_autoptr(GtkWidget) asker = g_weak_ref_get(&question->asker);
  g_autoptr(GError) error = NULL;
  g_autoptr(GdkPixbuf) image = g_task_propagate_pointer(G_TASK(result), &error);
  g_weak_ref_clear(&question->asker);
  GtkWindow *window = asker != NULL ? GTK_WINDOW(gtk_widget_get_root(asker)) : NULL;
  if (window == NULL)
    return;
  if (image == NULL) {
    vd_alert(window, _("The Picture Cannot Be Read"), error->message);
    return;
  }
  GtkWindow *dialog = vd_corner_dialog_new(window, image);
  VD_CONNECT(dialog, "chosen", question->chosen, asker);
  gtk_window_present(dialog);
}

void vd_corner_dialog_ask(GtkWidget *asker, GBytes *file, GCallback chosen)
{
  Question *question = g_new(Question, 1);
  g_weak_ref_init(&question->asker, asker);
  question->chosen = chosen;
  g_autoptr(GTask) task = g_task_new(NULL, NULL, on_decoded, question);
  g_task_set_task_data(task, g_bytes_ref(file), (GDestroyNotify)g_bytes_unref);
  g_task_run_in_thread(task, decode);
}
