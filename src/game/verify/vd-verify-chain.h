#pragma once

#include "game/verify/vd-verify.h"

/* Faults each record whose link is wrong or missing, and lists the code of each turn. */
void vd_verify_chain(const VdHistory *history, const VdRecord *sealing, VdVerdict *verdict);
