#pragma once

#include "photo/vd-straighten.h"

#include <adwaita.h>

/*
 * Asks where the four corners of the table are in a picture. They start at the picture's own, which
 * suits a scanned plan. It emits "chosen" (const VdPixel corners[4], GdkPixbuf *image) and closes.
 * They are the north-west, north-east, south-east and south-west, and pass vd_corners_check().
 */
#define VD_TYPE_CORNER_DIALOG (vd_corner_dialog_get_type())
G_DECLARE_FINAL_TYPE(VdCornerDialog, vd_corner_dialog, VD, CORNER_DIALOG, AdwWindow)

/* Takes a reference to the image. The caller presents it. */
GtkWindow *vd_corner_dialog_new(GtkWindow *parent, GdkPixbuf *image);

/* Where that place of the image is in the widget `picture`. */
VdPixel vd_corner_dialog_locate(VdCornerDialog *self, VdPixel place);

/*
 * Decodes the file off the main thread, and presents the dialog over the asker's window, or says
 * why it cannot. `chosen` gets the asker, and then the signal's arguments.
 */
void vd_corner_dialog_ask(GtkWidget *asker, GBytes *file, GCallback chosen);
