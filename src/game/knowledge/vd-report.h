#pragma once

#include "game/model/vd-game.h"
#include "game/model/vd-phrase.h"

/* S10: whether it has left the scouted area since, so that placing it would show its new one. */
gboolean vd_report_has_left(const VdScouting *scouting, const VdPiece *piece);

/* A new list of VdTroops: what was spotted and is still there to be placed, or else has left. */
GPtrArray *vd_report_list_spotted(const VdGame *game, const VdScouting *scouting, gboolean left);

/* A new list of VdPhrase: what the scout says. The words never depend on whether it is false. */
GPtrArray *vd_report_word(const VdGame *game, const VdScouting *scouting);
