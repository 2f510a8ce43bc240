#pragma once

#include "base/vd-emblem-picture.h"

/*
 * Makes an emblem of a JPEG, PNG or HEIC. It has to read on white paper, on a side's colour and on
 * black, so it gets a rim. A flag, which fills its rectangle, gets a thin grey one. A logo on a
 * clear ground loses its margins and gets a wider one that follows its outline: white, or dark if
 * the logo's own edge is pale. Only pixels are kept: no place, time or camera.
 */

/* A new value. Its errors name the file. */
VdEmblemPicture *vd_emblem_read_file(const char *path, GError **error);
