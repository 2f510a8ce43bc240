#pragma once

#include "photo/vd-photos.h"

/*
 * Reads photographs of one table, one after another and off the main thread. Signals:
 *   "progress" ()
 *   "read" ()                                    one more has been taken in
 *   "refused" (GError *error, GBytes *file)      all else is as it was
 * The photographs may be looked at only during the last two, and while it is not busy.
 */
#define VD_TYPE_PHOTO_QUEUE (vd_photo_queue_get_type())
G_DECLARE_FINAL_TYPE(VdPhotoQueue, vd_photo_queue, VD, PHOTO_QUEUE, GObject)

/* Takes a reference. Dropping the queue cancels what it is reading. */
VdPhotoQueue *vd_photo_queue_new(VdPhotos *photos);

/* The corners are NULL, or as for vd_photos_add(). Refused if too many wait already. */
gboolean vd_photo_queue_add(VdPhotoQueue *self, GBytes *file, const VdPixel *corners,
                            GError **error);

/* How many are still to be read, with the one in hand. */
guint vd_photo_queue_count(VdPhotoQueue *self);
double vd_photo_queue_get_progress(VdPhotoQueue *self);
