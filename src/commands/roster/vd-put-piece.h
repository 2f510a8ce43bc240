#pragma once

#include "commands/vd-act.h"

/* Adds or changes a piece, and returns its id; 0 if it is refused. */
int vd_put_piece(VdAct *act, const VdPiece *given, GError **error);
