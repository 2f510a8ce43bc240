#pragma once

#include "posix/vd-spare.h"

/* Any file that is made from a game: a PDF, a text or a spreadsheet. Errors name the file. */

/*
 * Refuses a path that is the scenario (which may be NULL), is named or reads like any other, or is
 * no ordinary file.
 */
gboolean vd_output_check(const char *path, const char *scenario, GError **error);

/* Checks the path, and writes the file whole or not at all. */
gboolean vd_output_save(const char *path, GBytes *bytes, VdReaders readers, GError **error);

/* The first half of that, for a file that may yet be called off. vd_spare_replace() is the rest. */
VdSpare *vd_output_prepare(const char *path, GBytes *bytes, VdReaders readers, GError **error);
