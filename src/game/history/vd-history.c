#include "game/history/vd-history.h"

#include "base/vd-error.h"
#include "base/vd-limits.h"
#include "game/history/vd-chain.h"

#include <glib/gi18n.h>

static void replace_list(GPtrArray **slot, GPtrArray *list)
{
  g_ptr_array_unref(*slot);
  *slot = list;
}

static void replace_game(VdGame **slot, VdGame *game)
{
  vd_game_unref(*slot);
  *slot = game;
}

VdHistory *vd_history_new(const VdGame *setup, const GPtrArray *prelude)
{
  VdHistory *history = g_new0(VdHistory, 1);
  history->base = vd_game_branch(setup);
  history->prelude = vd_value_list_share(prelude);
  history->journal = vd_value_list_new();
  history->done = vd_value_list_new();
  history->undone = vd_value_list_new();
  history->told = vd_told_new(NULL);

  /* The dice count their occurrences from the rolls made so far. */
  g_ptr_array_set_size(history->base->rolls, 0);
  for (guint i = 0; i < history->prelude->len; i++) {
    const VdEvent *roll = vd_record_find(history->prelude->pdata[i], VD_EVENT_ROLL);
    if (roll != NULL)
      g_ptr_array_add(history->base->rolls, vd_value_ref(roll));
  }
  history->game = vd_game_ref(history->base);
  return history;
}

VdHistory *vd_history_branch(const VdHistory *history)
{
  VdHistory *branch = g_new0(VdHistory, 1);
  branch->base = vd_game_ref(history->base);
  branch->prelude = vd_value_list_share(history->prelude);
  branch->frozen = history->frozen;
  branch->journal = vd_value_list_share(history->journal);
  branch->done = vd_value_list_share(history->done);
  branch->undone = vd_value_list_share(history->undone);
  branch->told = vd_told_new(history->told);
  branch->game = vd_game_ref(history->game);
  return branch;
}

void vd_history_free(VdHistory *history)
{
  vd_game_unref(history->base);
  g_ptr_array_unref(history->prelude);
  g_ptr_array_unref(history->journal);
  g_ptr_array_unref(history->done);
  g_ptr_array_unref(history->undone);
  vd_told_free(history->told);
  vd_game_unref(history->game);
  g_free(history);
}

static gboolean apply_record(VdGame *game, const VdRecord *record, GError **error)
{
  for (guint i = 0; i < record->events->len; i++)
    if (!vd_game_apply(game, record->events->pdata[i], error))
      return FALSE;
  return TRUE;
}

/* A new game: the base with the first `count` records. On failure *bad is the record at fault. */
static VdGame *replay(const VdGame *base, const GPtrArray *records, guint count,
                      const VdRecord **bad, GError **error)
{
  g_autoptr(VdGame) game = vd_game_branch(base);
  for (guint i = 0; i < count; i++) {
    *bad = records->pdata[i];
    if (!apply_record(game, *bad, error))
      return NULL;
  }
  return g_steal_pointer(&game);
}

/* A writing is never replayed and an action is never kept, so neither may hold the other's facts.
 */
static gboolean check_writing(const VdRecord *record, GError **error)
{
  VD_EACH (const VdEvent, event, record->events)
    if ((event->type == VD_EVENT_WRITE || event->type == VD_EVENT_HAND_IN ||
         event->type == VD_EVENT_WRITE_PLOT) != (record->type == VD_RECORD_WRITTEN))
      return vd_refuse(error, _("A player’s writing and a ruling cannot share a record."));
  return TRUE;
}

static gboolean check_step(const GPtrArray *done, const GPtrArray *undone, const VdRecord *record,
                           GError **error)
{
  if (record->type == VD_RECORD_UNDO && done->len == 0)
    return vd_refuse(error, _("There is nothing to undo."));
  if (record->type == VD_RECORD_REDO && undone->len == 0)
    return vd_refuse(error, _("There is nothing to redo."));
  return check_writing(record, error);
}

static void take_step(GPtrArray *done, GPtrArray *undone, const VdRecord *record)
{
  if (record->type == VD_RECORD_UNDO) {
    g_ptr_array_add(undone, g_ptr_array_steal_index(done, done->len - 1));
  } else if (record->type == VD_RECORD_REDO) {
    g_ptr_array_add(done, g_ptr_array_steal_index(undone, undone->len - 1));
  } else if (record->type == VD_RECORD_ACTION) {
    g_ptr_array_add(done, vd_value_ref(record));
    g_ptr_array_set_size(undone, 0);
  }
}

static void freeze(VdHistory *history)
{
  replace_list(&history->prelude, vd_history_list_prelude(history));
  replace_game(&history->base, vd_game_ref(history->game));
  g_ptr_array_set_size(history->done, 0);
  history->frozen = TRUE;
}

static VdGame *game_after(const VdHistory *history, const VdRecord *record, GError **error)
{
  if (record->type == VD_RECORD_UNDO) {
    const VdRecord *bad = NULL;
    VdGame *game = replay(history->base, history->done, history->done->len - 1, &bad, error);
    if (game != NULL) {
      replace_list(&game->dispatches, vd_value_list_share(history->game->dispatches));
      replace_list(&game->orders, vd_value_list_share(history->game->orders));
      replace_list(&game->plots, vd_value_list_share(history->game->plots));
    }
    return game;
  }
  if (record->type == VD_RECORD_TOLD)
    return vd_game_ref(history->game);
  g_autoptr(VdGame) game = vd_game_branch(history->game);
  const VdRecord *action = record->type == VD_RECORD_REDO ? vd_history_next_redo(history) : record;
  return apply_record(game, action, error) ? g_steal_pointer(&game) : NULL;
}

static const VdRecord *last_of(const GPtrArray *records)
{
  return records->len > 0 ? records->pdata[records->len - 1] : NULL;
}

/* Once begun, the chain goes on, even if the seal is undone. */
gboolean vd_history_is_chained(const VdHistory *history)
{
  const VdRecord *last = last_of(history->journal);
  return history->game->seal != NULL || (last != NULL && last->link != NULL);
}

/* Returns a new reference. A record that has a link belongs to another history, and is copied. */
static VdRecord *link_record(const VdHistory *history, const VdRecord *record)
{
  VdRecord *linked =
      record->link != NULL ? vd_value_branch(vd_value_shape(record), record) : vd_value_ref(record);
  g_free(linked->link);
  linked->link = vd_chain_link(history->base, history->prelude, history->journal,
                               history->journal->len, record);
  return linked;
}

gboolean vd_history_push(VdHistory *history, const VdRecord *record, GError **error)
{
  if (history->prelude->len + history->journal->len >= VD_MAX_RECORDS)
    return vd_fail(error, VD_ERROR_LIMIT, _("A scenario has at most %d records."), VD_MAX_RECORDS);
  if (!check_step(history->done, history->undone, record, error))
    return FALSE;
  VdGame *game = game_after(history, record, error);
  if (game == NULL)
    return FALSE;

  if (!history->frozen && game->playing)
    freeze(history);
  const gboolean chained =
      history->frozen && (game->seal != NULL || vd_history_is_chained(history));
  g_autoptr(VdRecord) kept = chained ? link_record(history, record) : vd_value_ref(record);
  take_step(history->done, history->undone, kept);
  if (history->frozen) {
    g_ptr_array_add(history->journal, vd_value_ref(kept));
    vd_told_follow(history->told, kept, history->done);
  }
  replace_game(&history->game, game);
  return TRUE;
}

gboolean vd_history_load(VdHistory *history, const GPtrArray *journal, guint *bad, GError **error)
{
  g_autoptr(GPtrArray) done = vd_value_list_new();
  g_autoptr(GPtrArray) undone = vd_value_list_new();
  g_autoptr(VdTold) told = vd_told_new(NULL);
  for (guint i = 0; i < journal->len; i++) {
    *bad = i;
    if (!check_step(done, undone, journal->pdata[i], error))
      return FALSE;
    take_step(done, undone, journal->pdata[i]);
    vd_told_follow(told, journal->pdata[i], done);
  }

  const VdRecord *culprit = NULL;
  VdGame *game = replay(history->base, done, done->len, &culprit, error);
  if (game == NULL) {
    g_ptr_array_find((GPtrArray *)journal, culprit, bad);
    return FALSE;
  }
  VD_EACH (const VdRecord, record, journal)
    if (record->type == VD_RECORD_WRITTEN)
      apply_record(game, record, NULL);
  history->frozen = TRUE;
  replace_list(&history->journal, vd_value_list_share(journal));
  replace_list(&history->done, g_steal_pointer(&done));
  replace_list(&history->undone, g_steal_pointer(&undone));
  vd_told_free(history->told);
  history->told = g_steal_pointer(&told);
  replace_game(&history->game, game);
  return TRUE;
}

const VdGame *vd_history_setup(const VdHistory *history)
{
  return history->frozen ? history->base : history->game;
}

/* Its edits are in the setup already, so only its other events are kept. */
static VdRecord *without_edits(const VdRecord *record)
{
  VdRecord *story = vd_value_branch(vd_value_shape(record), record);
  g_ptr_array_set_size(story->events, 0);
  for (guint i = 0; i < record->events->len; i++)
    if (!vd_event_is_edit(record->events->pdata[i]))
      g_ptr_array_add(story->events, vd_value_ref(record->events->pdata[i]));
  return story;
}

GPtrArray *vd_history_list_prelude(const VdHistory *history)
{
  GPtrArray *prelude = vd_value_list_share(history->prelude);
  for (guint i = 0; !history->frozen && i < history->done->len; i++)
    if (vd_record_find(history->done->pdata[i], VD_EVENT_ALLOCATION) != NULL)
      g_ptr_array_add(prelude, without_edits(history->done->pdata[i]));
  return prelude;
}

const VdRecord *vd_history_next_undo(const VdHistory *history)
{
  return last_of(history->done);
}

const VdRecord *vd_history_next_redo(const VdHistory *history)
{
  return last_of(history->undone);
}
