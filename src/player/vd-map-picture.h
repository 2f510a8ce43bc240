#pragma once

#include "view/vd-map-panel.h"

#include <gtk/gtk.h>

/* One map or several, read-only, light or dark as the window is. It fills the room it is given. */
#define VD_TYPE_MAP_PICTURE (vd_map_picture_get_type())
G_DECLARE_FINAL_TYPE(VdMapPicture, vd_map_picture, VD, MAP_PICTURE, GtkWidget)

/* Keeps a reference to the list of VdMapPanel, which may be empty. */
void vd_map_picture_set(VdMapPicture *self, GPtrArray *panels);
/* Whether the photograph of the table lies beneath, where there is one. */
void vd_map_picture_set_on_photo(VdMapPicture *self, gboolean on_photo);
