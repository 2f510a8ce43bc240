#pragma once

#include "commands/vd-act.h"

/* L7: couriers on the map, and the pins of what they report. All of it passes over a game with no
 * map. */

/*
 * Gives the courier his path, if both ends are on the map, and *distance its length. A piece is
 * where it stands, and a side or a player where its commander does; a command is with its player.
 */
gboolean vd_ride_find_path(const VdGame *game, const VdArgument *from, const VdArgument *to,
                           VdCourier *courier, VdDistance *distance);
/* The same, from a sighted card to the listener's commander, or else his side's. */
gboolean vd_ride_find_report_path(const VdGame *game, const VdPiece *card, VdCourier *courier,
                                  VdDistance *distance);

/* Pins news of a card where the courier left it or, with none, where it stands now. */
void vd_step_pin_sighting(VdAct *act, VdWho who, const VdPiece *card, const VdCourier *courier,
                          const GPtrArray *news);
