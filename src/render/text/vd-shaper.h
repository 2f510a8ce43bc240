#pragma once

#include "render/text/vd-lettering.h"

/* Pango's shapings, remembered by each thread, since they cost more than drawing does. */

/* Wraps as vd_lettering_get() does. Good until this thread next tidies. */
const VdLettering *vd_shaper_get(const char *text, VdFace face, double wrap);
/* Forgets them all, if they have become too many. */
void vd_shaper_tidy(void);
