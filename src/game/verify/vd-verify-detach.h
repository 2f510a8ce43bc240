#pragma once

#include "game/verify/vd-verify.h"

/*
 * C15. Detaching and merging change the roster, and are ordinary play. This lists them, and returns
 * them as a new set of borrowed VdRecord. One that makes or loses a unit or a dummy is left out,
 * and so is judged as any other change.
 */
GHashTable *vd_verify_detachments(const VdHistory *history, VdVerdict *verdict);
