#pragma once

#include "game/model/vd-game.h"

/* A record in words. What is said is always kept apart from the secret working. */

typedef struct {
  int side; /* 0 for everyone. */
  int player;
  char *to; /* The side's or player's name; NULL for everyone. */
  char *text;
  gboolean aloud; /* G10: others may overhear it. What is for everyone is. */
} VdSaying;

typedef struct {
  char *title; /* For the umpire alone, like the working. */
  int turn;
  GPtrArray *sayings; /* VdSaying: one for each audience, and way of saying */
  /* These two end with NULL, for g_strjoinv(). */
  GPtrArray *working;  /* char *: dice, modifiers, table rows, overrides and the warnings */
  GPtrArray *warnings; /* char *: what the umpire should not miss, wherever the command was given */
} VdRuling;

VdRuling *vd_ruling_new(const VdRecord *record, VdScale scale);
void vd_ruling_free(VdRuling *ruling);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(VdRuling, vd_ruling_free)

/* New strings: `To Red: …`, or with NULL `To everyone: …`; and such a line for each saying. */
char *vd_words_address(const char *to, const char *words);
char *vd_ruling_join_sayings(const VdRuling *ruling);

/* A new string, such as `3, 4`; NULL for a roll that was typed, or of one die. */
char *vd_roll_list_dice(const VdEvent *roll);

/* A new string, as undo and the log name it. It may hold secrets. */
char *vd_record_title(const VdRecord *record, VdScale scale);
/* A new string of all its warnings, or NULL if it has none. */
char *vd_record_join_warnings(const VdRecord *record, VdScale scale);
/* Whether any player was told something, so that undoing it deserves a warning. */
gboolean vd_record_was_told(const VdRecord *record);
gboolean vd_record_concerns_piece(const VdRecord *record, int piece);
gboolean vd_record_concerns_side(const VdRecord *record, const VdGame *game, int side);
