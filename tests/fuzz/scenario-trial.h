#pragma once

#include "../support/joined.h"
#include "game/history/vd-ruling.h"
#include "game/knowledge/vd-project.h"
#include "store/vd-salvage.h"
#include "store/vd-scenario.h"

/* What must hold for any bytes at all. The fuzzer and the tests share it. */

static void trial_use(const VdHistory *history)
{
  for (guint i = 0; i < history->journal->len; i++) {
    const VdRecord *record = history->journal->pdata[i];
    if (record->type == VD_RECORD_ACTION)
      vd_ruling_free(vd_ruling_new(record, vd_game_scale(history->game)));
  }
  for (guint i = 0; i < history->game->sides->len; i++) {
    const VdSide *side = history->game->sides->pdata[i];
    g_autoptr(VdView) view = vd_game_project(history->game, history->done, (VdWho){side->id});
    g_assert_nonnull(view);
  }
}

static void trial_save(const VdHistory *history)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(VdScenarioText) text = vd_scenario_write(history, NULL, &error);
  g_assert_no_error(error);
  g_autoptr(GBytes) bytes = joined_text(text);
  g_autoptr(VdHistory) again = vd_scenario_read(bytes, NULL, &error);
  g_assert_no_error(error);
  g_assert_true(vd_value_equal(again->game, history->game));
}

/* Whether there was a game to be had. */
static gboolean trial_run(gconstpointer data, gsize size)
{
  g_autoptr(GBytes) bytes = g_bytes_new(data, size);
  g_autoptr(GError) error = NULL;
  /* This tries the reader first. */
  g_autoptr(VdSalvage) salvage = vd_salvage_new(bytes, &error);
  if (salvage == NULL) {
    g_assert_true(g_utf8_validate(error->message, -1, NULL));
    return FALSE;
  }
  for (guint i = 0; i < salvage->losses->len; i++)
    g_assert_true(g_utf8_validate(salvage->losses->pdata[i], -1, NULL));
  trial_use(salvage->history);
  trial_save(salvage->history);
  return TRUE;
}
