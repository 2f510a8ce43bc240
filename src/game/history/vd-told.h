#pragma once

#include "game/model/vd-actor.h"
#include "game/model/vd-event.h"

/*
 * What each listener, a side or a player, has been told. It follows the journal: a <told> entry
 * says that the listener has heard the records then in effect, and an undo lowers that count, so
 * words that are redone must be told again. The untold words are kept in a list as they come, so
 * finding them takes no walk through the game.
 */

typedef struct {
  guint record; /* Its index among those in effect. */
  int turn;
  const VdEvent *said; /* Borrowed from that record. */
} VdUntold;

typedef struct {
  GArray *counts;
  GArray *untold; /* VdUntold: private words, oldest first */
} VdTold;

/* A copy of `source`, or a blank one if that is NULL. */
VdTold *vd_told_new(const VdTold *source);
void vd_told_free(VdTold *told);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(VdTold, vd_told_free)

/* Takes note of an entry of the journal. `done` holds the records in effect after it. */
void vd_told_follow(VdTold *told, const VdRecord *entry, const GPtrArray *done);

/* How many of the records in effect the listener has heard. */
guint vd_told_count(const VdTold *told, VdWho listener);

static inline VdWho vd_event_listener(const VdEvent *said)
{
  return (VdWho){said->side, said->player};
}
