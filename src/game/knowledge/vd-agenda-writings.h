#pragma once

#include "game/knowledge/vd-agenda.h"

/* Adds the dispatches that wait for a ride, and this turn's orders. Only an umpire reads them. */
void vd_agenda_add_writings(GPtrArray *agenda, const VdGame *game, gboolean umpire);
