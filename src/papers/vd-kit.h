#pragma once

#include "papers/vd-papers.h"

/* Each side that has cards gets so many spare ones (C15), with their covers and counters. */
enum { VD_KIT_SPARES = 4 };

/*
 * As vd_papers_gather(), for all that a game needs, in the order in which it is handed out: the
 * master roster, the sheets for everyone, and then each side's briefings and pieces. A kit for one
 * side or player has nothing that they may not see.
 */
GPtrArray *vd_kit_gather(const VdHistory *history, const VdGame *game, const VdSelection *selection,
                         GError **error);
