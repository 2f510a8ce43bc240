#pragma once

#include "document/vd-drafts.h"

/*
 * While a scenario's file cannot be saved, a rescue copy of the game is kept among the drafts. Its
 * name has checksums of the file's path and of what the file last held. A window that opens that
 * very file carries on from the copy; the command line never does. Otherwise it stays a draft. It
 * goes when saving works again, or on Close Without Saving. Contents are lists that end with NULL.
 */

/* A new string: a path that no draft has, for a copy that carries on from those contents. */
char *vd_rescue_new_path(const char *scenario, GBytes *const *contents);
gboolean vd_rescue_write(const char *path, GBytes *const *parts);

/*
 * The latest copy that belongs to a scenario, or NULL; the caller frees it. Unless `contents` is
 * NULL, only one that carries on from them counts.
 */
VdDraft *vd_rescue_find(const char *scenario, GBytes *const *contents);
