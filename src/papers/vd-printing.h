#pragma once

#include "commands/vd-command.h"
#include "papers/vd-papers.h"

/*
 * Printing in two steps, so that a print that fails changes nothing. Papers show the numbers that
 * a deal would give, and since a deal is repeatable, it can be kept once they have been made.
 */

/*
 * A map measures between the edges of cards and markers, so it must know their sizes. This gives
 * the choices the map's sizes, but bases large enough for tags; printing others changes the map's.
 */
void vd_printing_suggest_sizes(const VdGame *game, VdPrintChoices *choices);

/* vd_papers_gather(), from vd_game_dealt(), and with tags if the game has them. */
GPtrArray *vd_printing_gather(const VdHistory *history, const VdSelection *selection,
                              GError **error);

/* A new list of VdRequest, to run once those papers have been made. It may be empty. */
GPtrArray *vd_printing_list_requests(const VdGame *game, const VdPrintChoices *choices,
                                     const GPtrArray *papers);
