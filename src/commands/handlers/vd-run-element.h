#pragma once

#include "commands/handlers/vd-common-params.h"
#include "commands/vd-act.h"

/* Steps that the commands for hidden elements share. */

/* S1: whether it has scouted in this round. The piece may be NULL. */
gboolean vd_element_has_scouted(const VdGame *game, const VdPiece *piece);

/* Refuses an element that has scouted in this round, unless the request has the next switch. */
gboolean vd_step_check_activation(VdAct *act, const VdPiece *piece, GError **error);
#define VD_OVERRIDE_ACTIVATION                                                                     \
  VD_SWITCH("override", N_("Even though it has scouted in this round"),                            \
            VD_ASKED(N_("Allow after scouting"), "override", N_("though it has scouted")),         \
            .applies = vd_element_has_scouted)

/*
 * S10: places so many of its hidden stands. `area` is where, or NULL for its own. Nothing that is
 * said shows whether it has more.
 */
void vd_step_place_stands(VdAct *act, const VdPiece *piece, int stands, const char *area);

/* Who is told of a change to the piece. */
VdWho vd_piece_audience(const VdPiece *piece);
void vd_step_lose_element(VdAct *act, const VdPiece *piece);

/* T4, T5: it has scouted a route through the obstacle, or has crossed it. */
void vd_step_learn_passage(VdAct *act, const VdPiece *piece, const char *obstacle,
                           gboolean crossed);
