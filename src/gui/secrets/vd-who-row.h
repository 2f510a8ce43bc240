#pragma once

#include "game/model/vd-lookup.h"

#include <adwaita.h>

/* Offers everyone, each side and each player in the row. Returns a new array of VdWho to match. */
GArray *vd_who_row_fill(AdwComboRow *row, const VdGame *game, VdWho selected);
