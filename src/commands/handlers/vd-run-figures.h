#pragma once

#include "commands/vd-act.h"

/* Puts a piece's figures on the table, with all that follows; a dummy card is removed instead. */
void vd_step_place_figures(VdAct *act, const VdPiece *piece);

/*
 * C6: the moment of placing a sighted card, and the first at which it matters who is real. A dummy
 * is removed, whoever saw it. A real card is placed, unless only dummies have come near enough to
 * call for its figures; `who` is then told that it stays a card.
 */
void vd_step_place_sighted(VdAct *act, const VdPiece *card, VdWho who);
