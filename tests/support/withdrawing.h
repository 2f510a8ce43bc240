#pragma once

#include "game/withdraw/vd-withdraw.h"
#include "support/play.h"

/* Plays the line, and returns its index among the records in effect. */
static inline guint ruling(VdHistory *history, const char *line)
{
  play(history, "%s", line);
  return history->done->len - 1;
}

static inline gboolean withdraw_try(VdHistory *history, guint index, GError **error)
{
  g_autoptr(VdRecord) record = vd_withdraw(history, index, error);
  return record != NULL && vd_history_push(history, record, error);
}

/* Fails the test if it is refused. */
static inline void withdraw(VdHistory *history, guint index)
{
  g_autoptr(GError) error = NULL;
  withdraw_try(history, index, &error);
  g_assert_no_error(error);
}

/* Fails the test unless it is refused with a message that has these words. */
static inline void withdraw_refused(VdHistory *history, guint index, const char *words)
{
  g_autoptr(GError) error = NULL;
  g_assert_false(withdraw_try(history, index, &error));
  assert_contains(error->message, words);
}
