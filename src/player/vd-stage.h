#pragma once

#include "view/vd-view.h"

#include <gtk/gtk.h>

/* One view of the game, in type that is read from across a room. It is given nothing else. */
#define VD_TYPE_STAGE (vd_stage_get_type())
G_DECLARE_FINAL_TYPE(VdStage, vd_stage, VD, STAGE, GtkBox)

/* Takes a reference. A view equal to the last changes nothing, so not even a flicker tells. */
void vd_stage_set_view(VdStage *self, const VdView *view);
