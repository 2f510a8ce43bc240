#pragma once

#include <gtk/gtk.h>

/*
 * Holds one child, whose width does not depend on the height that it is given. In a horizontal
 * box, GTK would otherwise wrap each label inside a dozen times to find its width for that height.
 */
#define VD_TYPE_WIDTH_BIN (vd_width_bin_get_type())
G_DECLARE_FINAL_TYPE(VdWidthBin, vd_width_bin, VD, WIDTH_BIN, GtkWidget)

/* Keeps it at the child's least width, whatever the child comes to say. */
void vd_width_bin_keep_narrow(VdWidthBin *self);
