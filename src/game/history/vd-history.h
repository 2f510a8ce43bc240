#pragma once

#include "game/history/vd-told.h"
#include "game/model/vd-game.h"

/*
 * A scenario: where it started and all that was done since. Until play begins, records serve the
 * window's undo and are folded into the setup when saved. The record that begins play freezes the
 * setup, and from then on everything is a record, undo included. Read the members; do not write.
 *
 * What a player writes is in the journal and the game, but never in `done`. So a dispatch that
 * comes in does not stand between the umpire and his Undo or Redo, and no undo loses it.
 */
typedef struct {
  VdGame *base;       /* Where `done` starts from. */
  GPtrArray *prelude; /* VdRecord: the rolls, with their working, that are folded into base */
  gboolean frozen;
  GPtrArray *journal; /* VdRecord: all since freezing; it only ever grows */
  GPtrArray *done;    /* VdRecord: those in effect, oldest first */
  GPtrArray *undone;  /* VdRecord: the next to redo is last */
  VdTold *told;       /* Blank until it is frozen. */
  VdGame *game;       /* Now. A change may replace this pointer. */
} VdHistory;

/* Takes a reference to the setup and to each record of the prelude, which may be NULL. */
VdHistory *vd_history_new(const VdGame *setup, const GPtrArray *prelude);
/* A cheap copy that shares the records: to try a change on, or to hand to another thread. */
VdHistory *vd_history_branch(const VdHistory *history);
void vd_history_free(VdHistory *history);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(VdHistory, vd_history_free)

/*
 * Does a record of any type, takes a reference to it and, in a sealed game, gives it its link. On
 * failure nothing changes.
 */
gboolean vd_history_push(VdHistory *history, const VdRecord *record, GError **error);
/* Whether new records get a link. */
gboolean vd_history_is_chained(const VdHistory *history);

/*
 * Freezes a new history and gives it a file's journal, far faster than pushing each record. On
 * failure *bad is the index of the first record that does not fit, and the history is unchanged.
 */
gboolean vd_history_load(VdHistory *history, const GPtrArray *journal, guint *bad, GError **error);

/* What to save as <setup>: the frozen base, or else the game as it stands. */
const VdGame *vd_history_setup(const VdHistory *history);
/* A new list: the prelude to save with it. */
GPtrArray *vd_history_list_prelude(const VdHistory *history);

/* NULL if there is nothing to undo, or to redo. */
const VdRecord *vd_history_next_undo(const VdHistory *history);
const VdRecord *vd_history_next_redo(const VdHistory *history);

/* A new game with a new seed: the roster and the settings as they were before play, and no deal. */
VdHistory *vd_history_play_again(const VdHistory *history);
/* The same, with the numbers that play began with, so that the printed pieces serve again. */
VdHistory *vd_history_play_again_as_printed(const VdHistory *history, GError **error);
