#pragma once

#include "game/model/vd-actor.h"

/*
 * What a player has written: a dispatch, or the orders for a turn. Writing is no ruling, so it is
 * kept in a record of its own type, which undo and redo pass over (vd-history.h). The ruling that
 * gives a dispatch its ride turns it into a courier; if that is undone, it waits again.
 */
typedef struct {
  int id;      /* Counts everyone's dispatches. 0 for orders, and in a masked game. */
  char *token; /* Chosen by the phone, so that it is taken only once; may be NULL. */
  int turn;
  char *from; /* Names, as they were at the time. */
  char *to;   /* NULL for orders. */
  VdWho writer;
  VdWho reader;
  VdDistance distance; /* Without an umpire, the writer may give the ride as either of these. */
  int seconds;
  char *text;
} VdDispatch;
VD_DECLARE_VALUE(VdDispatch, vd_dispatch)
