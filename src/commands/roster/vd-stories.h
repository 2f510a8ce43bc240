#pragma once

#include "commands/vd-act.h"

/* C6: which cover stories are invented, and when. See vd-cover.h for how. */

/* A new list of the side's real pieces, or of its dummies, of one kind. */
GPtrArray *vd_stories_list(const VdGame *game, int side, VdKind kind, gboolean real);

/* The parts that a dummy of that kind has. */
int vd_stories_parts(VdKind kind);

/*
 * After a command: gives the side's new dummies their stories. If its real pieces have changed and
 * play has not begun, the others get new ones too, but for what is printed or was set by hand.
 */
void vd_stories_follow(VdAct *act, const VdGame *before, int side);

/* G7: in play, before a reinforcement's turn changes, gives its share of the dummies the new one.
 */
void vd_stories_bring_dummies(VdAct *act, const VdPiece *piece, int arrives);
