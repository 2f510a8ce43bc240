#pragma once

#include "base/vd-emblem-picture.h"

#include <cairo.h>

/*
 * A new reference to the picture's pixels; NULL if it is damaged. The same picture gives the same
 * surface, so it is decoded once, and a PDF holds it once however many cards show it.
 */
cairo_surface_t *vd_emblem_surface(const VdEmblemPicture *picture, gboolean grey);
