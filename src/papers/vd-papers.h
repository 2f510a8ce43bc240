#pragma once

#include "game/history/vd-history.h"
#include "game/model/vd-lookup.h"
#include "view/vd-paper.h"
#include "view/vd-print-choices.h"

/* Which sheets are wanted, and for whom. */
typedef struct {
  VdSheet what;
  VdWho who;            /* A side of 0 is every side. */
  gboolean each_player; /* A briefing for each player, of a side that has any. */
  const GArray *pieces; /* Ids; NULL for all. */
} VdSelection;

/*
 * A new list of VdPaper, never empty. `game` is the history's game with its numbers dealt.
 * It refuses a selection that leaves nothing to print. vd_access_admit_sheet() says who may have
 * it.
 */
GPtrArray *vd_papers_gather(const VdHistory *history, const VdGame *game,
                            const VdSelection *selection, GError **error);

/* A new article for the umpire alone: all that it takes to go on by pencil. Side 0 is all. */
VdArticle *vd_papers_roster(const VdGame *game, int side);

/*
 * A new array with the ids of those pieces, among the selection's, that a list such as
 * `3, 7-9, Pickett` or `Red 3, Blue 7` names. Every entry must name at least one.
 */
GArray *vd_papers_find_pieces(const VdGame *game, const VdSelection *selection, const char *list,
                              GError **error);
