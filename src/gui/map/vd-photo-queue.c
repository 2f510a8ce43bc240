#include "gui/map/vd-photo-queue.h"

#include "base/vd-error.h"
#include "player/vd-class.h"

#include <glib/gi18n.h>

enum { MOST_WAITING = 8, PROGRESS_MS = 100 };

typedef struct {
  GBytes *file;
  gboolean has_corners;
  VdPixel corners[4];
} Waiting;

struct _VdPhotoQueue {
  GObject parent_instance;

  VdPhotos *photos;
  GPtrArray *waiting;
  GBytes *reading; /* NULL between photographs. */
  GCancellable *cancellable;
  guint ticker;
};

G_DEFINE_FINAL_TYPE(VdPhotoQueue, vd_photo_queue, G_TYPE_OBJECT)

enum { PROGRESS, READ, REFUSED, N_SIGNALS };
static guint signals[N_SIGNALS];

static void waiting_free(gpointer data)
{
  g_bytes_unref(((Waiting *)data)->file);
  g_free(data);
}

static gboolean tick(gpointer self)
{
  g_signal_emit(self, signals[PROGRESS], 0);
  return G_SOURCE_CONTINUE;
}

static void read_next(VdPhotoQueue *self);

static void on_read(GObject *source, GAsyncResult *result, gpointer data)
{
  g_autofree GWeakRef *weak = data;
  g_autoptr(VdPhotoQueue) self = g_weak_ref_get(weak);
  g_weak_ref_clear(weak);
  g_autoptr(GError) error = NULL;
  const gboolean taken = vd_photos_add_finish(result, &error);
  if (self == NULL)
    return;
  g_autoptr(GBytes) file = g_steal_pointer(&self->reading);
  g_clear_handle_id(&self->ticker, g_source_remove);
  if (taken)
    g_signal_emit(self, signals[READ], 0);
  else
    g_signal_emit(self, signals[REFUSED], 0, error, file);
  read_next(self);
}

static void read_next(VdPhotoQueue *self)
{
  if (self->reading == NULL && self->waiting->len > 0) {
    const Waiting *next = self->waiting->pdata[0];
    GWeakRef *weak = g_new(GWeakRef, 1);
    g_weak_ref_init(weak, self);
    self->reading = g_bytes_ref(next->file);
    self->ticker = g_timeout_add(PROGRESS_MS, tick, self);
    vd_photos_add_async(self->photos, next->file, next->has_corners ? next->corners : NULL,
                        self->cancellable, on_read, weak);
    g_ptr_array_remove_index(self->waiting, 0);
  }
  tick(self);
}

gboolean vd_photo_queue_add(VdPhotoQueue *self, GBytes *file, const VdPixel *corners,
                            GError **error)
{
  if (vd_photo_queue_count(self) >= MOST_WAITING)
    return vd_fail(error, VD_ERROR_LIMIT,
                   _("At most %d photographs can wait to be read. Add the rest in a moment."),
                   MOST_WAITING);
  Waiting *waiting = g_new0(Waiting, 1);
  waiting->file = g_bytes_ref(file);
  waiting->has_corners = corners != NULL;
  if (corners != NULL)
    memcpy(waiting->corners, corners, sizeof waiting->corners);
  g_ptr_array_add(self->waiting, waiting);
  read_next(self);
  return TRUE;
}

guint vd_photo_queue_count(VdPhotoQueue *self)
{
  return self->waiting->len + (self->reading != NULL);
}

double vd_photo_queue_get_progress(VdPhotoQueue *self)
{
  return self->reading != NULL ? vd_photos_get_progress(self->photos) : 0;
}

VD_FINALIZE(VdPhotoQueue, vd_photo_queue)
{
  g_cancellable_cancel(self->cancellable);
  g_object_unref(self->cancellable);
  g_clear_handle_id(&self->ticker, g_source_remove);
  g_clear_pointer(&self->reading, g_bytes_unref);
  g_clear_pointer(&self->photos, vd_photos_unref);
  g_ptr_array_unref(self->waiting);
}

static void vd_photo_queue_class_init(VdPhotoQueueClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = vd_photo_queue_finalize;
  signals[PROGRESS] = VD_ADD_SIGNAL(klass, "progress");
  signals[READ] = VD_ADD_SIGNAL(klass, "read");
  signals[REFUSED] = VD_ADD_SIGNAL(klass, "refused", G_TYPE_ERROR, G_TYPE_BYTES);
}

static void vd_photo_queue_init(VdPhotoQueue *self)
{
  self->waiting = g_ptr_array_new_with_free_func(waiting_free);
  self->cancellable = g_cancellable_new();
}

VdPhotoQueue *vd_photo_queue_new(VdPhotos *photos)
{
  VdPhotoQueue *self = g_object_new(VD_TYPE_PHOTO_QUEUE, NULL);
  self->photos = vd_photos_ref(photos);
  return self;
}
