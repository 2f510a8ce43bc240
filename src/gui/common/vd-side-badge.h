#pragma once

#include "game/model/vd-side.h"

#include <gtk/gtk.h>

/* A side's emblem on its colour. It is a decoration: put the side's name beside it. */
/* Its size comes from CSS: 18 pixels, or more with the style class `large`. */
#define VD_TYPE_SIDE_BADGE (vd_side_badge_get_type())
G_DECLARE_FINAL_TYPE(VdSideBadge, vd_side_badge, VD, SIDE_BADGE, GtkWidget)

void vd_side_badge_set(VdSideBadge *self, const VdSide *side);
