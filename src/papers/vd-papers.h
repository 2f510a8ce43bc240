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

/* Gives the pieces on those papers their tags. `game` is as above. */
gboolean vd_papers_give_tags(GPtrArray *papers, const VdGame *game, GError **error);

/* A new article for the umpire alone: all that it takes to go on by pencil. Side 0 is all. */
VdArticle *vd_papers_roster(const VdGame *game, int side);

/*
 * A new array with the ids of those pieces, among the selection's, that a list such as
 * `3, 7-9, Pickett` or `Red 3, Blue 7` names. Every entry must name at least one.
 */
GArray *vd_papers_find_pieces(const VdGame *game, const VdSelection *selection, const char *list,
                              GError **error);

/* A new article, fit for any player: the options and tables of the systems in play. */
VdArticle *vd_reference_article(const VdGame *game);

/* A new article with the whole debrief. */
VdArticle *vd_debrief_article(const VdHistory *history);

/* Each side that has cards gets so many spare ones (C15), with their covers and counters. */
enum { VD_KIT_SPARES = 4 };

/*
 * As vd_papers_gather(), for all that a game needs, in the order in which it is handed out: the
 * master roster, the sheets for everyone, and then each side's briefings and pieces. A kit for one
 * side or player has nothing that they may not see.
 */
GPtrArray *vd_kit_gather(const VdHistory *history, const VdGame *game, const VdSelection *selection,
                         GError **error);
