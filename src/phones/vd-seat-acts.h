#pragma once

#include "phones/vd-seats.h"

typedef struct {
  gboolean acted;   /* The game has changed. */
  VdRecord *record; /* Owned: the ruling, unless it was an undo or a redo. */
} VdActResult;

/* Does an act, as README.md describes it. */
VdReply vd_seat_act(VdSeat *seat, GBytes *body, VdActResult *result);
