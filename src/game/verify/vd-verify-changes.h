#pragma once

#include "game/verify/vd-verify.h"

/* Lists what was edited after `sealing`. */
void vd_verify_changes(const VdHistory *history, const VdGame *sealed, const VdRecord *sealing,
                       GHashTable *ordinary, VdVerdict *verdict);

/* Lists how the sealed rules differ from the standard, since the players saw only a code. */
void vd_verify_list_rules(const VdGame *sealed, VdVerdict *verdict);
