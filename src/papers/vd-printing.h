#pragma once

#include "commands/vd-command.h"
#include "papers/vd-papers.h"

/*
 * Printing in two steps, so that a print that fails changes nothing. Papers show the numbers that
 * a deal would give, and since a deal is repeatable, it can be kept once they have been made.
 */

/* vd_papers_gather(), from vd_game_dealt(), and with tags if the game has them. */
GPtrArray *vd_printing_gather(const VdHistory *history, const VdSelection *selection,
                              GError **error);

/* A new list of VdRequest, to run once those papers have been made. It may be empty. */
GPtrArray *vd_printing_list_requests(const VdGame *game, VdSheet what, const GPtrArray *papers);
