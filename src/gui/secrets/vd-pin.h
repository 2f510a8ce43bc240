#pragma once

#include <glib.h>

/*
 * A PIN that locks every window of this user's Vedette until it is typed, and is then forgotten.
 * Its salted hash is in $XDG_DATA_HOME/vedette/pin, and not in a game. So it outlasts a restart,
 * and also covers backups, drafts and copies. It does nothing against other programs.
 */

gboolean vd_pin_is_set(void);
/* Refuses one of fewer than four characters. */
gboolean vd_pin_set(const char *pin, GError **error);
/* Refuses any but the right one. */
gboolean vd_pin_clear(const char *pin, GError **error);
