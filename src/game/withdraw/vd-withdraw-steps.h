#pragma once

#include "game/withdraw/vd-withdraw.h"
#include "game/withdraw/vd-withdrawn.h"

/* The steps of vd_withdraw(). */

/* The game as it was played, and as it would have been without the withdrawn rulings. */
typedef struct {
  VdGame *played;
  VdGame *wanted;
} VdTwoGames;

/* A new game: this one, played without the withdrawn rulings. */
VdGame *vd_withdraw_replay(const VdHistory *history, const VdWithdrawn *withdrawn, GError **error);

/* Why this event of a later record cannot do without them, or NULL. Neither game has it yet. */
const char *vd_withdraw_find_need(const VdTwoGames *games, const VdRecord *record,
                                  const VdEvent *event);
const char *vd_withdraw_find_need_of_ground(const VdTwoGames *games, const VdGround *ground);
/* The same, of a whole record that both games now have: why the map cannot hold it. */
const char *vd_withdraw_find_misfit(const VdTwoGames *games, const VdRecord *record);

static inline gboolean vd_record_regroups(const VdRecord *record)
{
  return g_str_equal(record->command, "detach") || g_str_equal(record->command, "merge");
}

/* A withdrawal being made. Each event is applied at once to its game. */
typedef struct {
  VdRecord *record;
  VdGame *game;
  GError *failure; /* From the first event that did not fit. */
} VdWithdrawal;

void vd_withdrawal_emit(VdWithdrawal *withdrawal, const VdEvent *event);

/* Adds the facts that turn its game into the wanted one, or else sets its failure. */
void vd_withdrawal_add_facts(VdWithdrawal *withdrawal, const VdGame *wanted);

/* Adds what the players must do and forget. Its facts must be in. */
void vd_withdrawal_add_words(VdWithdrawal *withdrawal, const VdHistory *history, guint index);
