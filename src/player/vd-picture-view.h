#pragma once

#include "view/vd-view.h"

#include <gtk/gtk.h>

/* A new widget: figures as they are to be placed, with their hits and the room that they need. */
GtkWidget *vd_picture_view_new(const VdPicture *picture, int height);
