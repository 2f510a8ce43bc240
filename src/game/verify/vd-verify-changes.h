#pragma once

#include "game/verify/vd-verify.h"

/* Lists what was edited after `sealing`, and faults any change between real and dummy. */
void vd_verify_changes(const VdHistory *history, const VdGame *sealed, const VdRecord *sealing,
                       VdVerdict *verdict);
