#pragma once

#include "commands/vd-act.h"

/* A new list of the side's real pieces, or of its dummies, of one kind. */
GPtrArray *vd_stories_list(const VdGame *game, int side, VdKind kind, gboolean real);

/* C6: these give a new dummy the cover story of one of its side's real pieces, if there is one. */
void vd_stories_draw(const VdAct *act, VdPiece *dummy);
void vd_stories_copy(const VdAct *act, VdPiece *dummy, const GPtrArray *real, int index);
/* G7: before a real piece's turn of arrival changes, gives its share of the dummies the new one. */
void vd_stories_bring_dummies(VdAct *act, const VdPiece *piece, int arrives);
