#include "game/verify/vd-verify.h"

#include "base/vd-error.h"
#include "game/history/vd-ruling.h"
#include "game/verify/vd-verify-checks.h"

#include <glib/gi18n.h>

static void remark_free(gpointer data)
{
  VdRemark *remark = data;
  g_free(remark->text);
  g_free(remark);
}

static void add_record(VdVerdict *verdict, VdRemarkKind kind, const VdRecord *record, VdScale scale)
{
  g_autofree char *title = vd_record_title(record, scale);
  vd_verdict_add(verdict, kind, record->turn, "%s", title);
}

/* A new game, at the first seal in effect that gives this code (NULL: any); NULL if none does. */
static VdGame *replay_to_seal(const VdHistory *history, const char *code, const VdRecord **sealing)
{
  g_autoptr(VdGame) game = vd_game_branch(history->base);
  VD_EACH (const VdRecord, record, history->done) {
    VD_EACH (const VdEvent, event, record->events) {
      if (!vd_game_apply(game, event, NULL))
        return NULL;
      if (event->type != VD_EVENT_SEAL)
        continue;
      if (code == NULL || vd_seal_match(game, code) != VD_SEAL_NONE) {
        *sealing = record;
        return g_steal_pointer(&game);
      }
    }
  }
  return NULL;
}

static gboolean check_sealed(const VdHistory *history, GError **error)
{
  return history->game->seal != NULL || vd_refuse(error, _("This game has no seal."));
}

char *vd_verify_sealed_text(const VdHistory *history, GError **error)
{
  const VdRecord *sealing = NULL;
  if (!check_sealed(history, error))
    return NULL;
  g_autoptr(VdGame) sealed = replay_to_seal(history, NULL, &sealing);
  return vd_seal_text(sealed, vd_seal_match(sealed, sealed->seal));
}

static void check_seal(const VdHistory *history, const char *code, VdVerdict *verdict)
{
  const VdRecord *sealing = NULL;
  g_autoptr(VdGame) sealed = replay_to_seal(history, code, &sealing);
  if (sealed == NULL) {
    vd_verdict_add(verdict, VD_REMARK_FAULT, 0, "%s",
                   g_str_equal(code, history->game->seal)
                       ? _("The seed, a rule or the roster is not the one that was sealed.")
                       : _("The seed, the rules and the roster do not give this code. Either it is "
                           "mistyped or belongs to another game, or the file has been changed."));
    return;
  }

  for (guint index = 0; history->journal->pdata[index] != sealing; index++) {
    const VdRecord *record = history->journal->pdata[index];
    if (record->type == VD_RECORD_ACTION && vd_record_find(record, VD_EVENT_SEAL) == NULL)
      add_record(verdict, VD_REMARK_LATE_SEAL, record, vd_game_scale(sealed));
  }
  verdict->version = vd_seal_match(sealed, code);
  if (verdict->version == VD_SEAL_WHOLE)
    vd_verify_list_rules(sealed, verdict);
  g_autoptr(GHashTable) ordinary = vd_verify_detachments(history, verdict);
  vd_verify_changes(history, sealed, sealing, ordinary, verdict);
  vd_verify_swaps(history, sealed, sealing, ordinary, verdict);
  vd_verify_chain(history, sealing, verdict);
}

static void list_overrides(VdVerdict *verdict, const GPtrArray *records, VdScale scale)
{
  VD_EACH (const VdRecord, record, records) {
    VD_EACH (const VdEvent, event, record->events) {
      if (event->type == VD_EVENT_OVERRIDE) {
        g_autofree char *text = vd_phrase_to_text(event->child.phrase, scale);
        vd_verdict_add(verdict, VD_REMARK_OVERRIDE, record->turn, "%s", text);
      }
    }
  }
}

static void list_undone(VdVerdict *verdict, const VdHistory *history, VdScale scale)
{
  /* What is in effect is a subsequence of the journal. */
  guint kept = 0;
  VD_EACH (const VdRecord, record, history->journal) {
    if (kept < history->done->len && history->done->pdata[kept] == record)
      kept++;
    else if (record->type == VD_RECORD_ACTION)
      add_record(verdict, VD_REMARK_UNDONE, record, scale);
  }
}

static int compare_turns(gconstpointer a, gconstpointer b)
{
  return (*(const VdRemark *const *)a)->turn - (*(const VdRemark *const *)b)->turn;
}

VdVerdict *vd_verify(const VdHistory *history, const char *code, GError **error)
{
  g_autofree char *wanted = vd_seal_parse(code, error);
  if (wanted == NULL || !check_sealed(history, error))
    return NULL;

  VdVerdict *verdict = g_new0(VdVerdict, 1);
  for (int kind = 0; kind < VD_N_REMARK_KINDS; kind++)
    verdict->remarks[kind] = g_ptr_array_new_with_free_func(remark_free);
  verdict->vouched_turn = -1;
  const VdScale scale = vd_game_scale(history->game);
  check_seal(history, wanted, verdict);
  vd_verify_dice(history, verdict);
  vd_verify_results(history, verdict);
  vd_verify_own_results(history, verdict);
  vd_verify_list_one_offs(history->prelude, scale, verdict);
  vd_verify_list_one_offs(history->journal, scale, verdict);
  list_overrides(verdict, history->prelude, scale);
  list_overrides(verdict, history->journal, scale);
  g_ptr_array_sort(verdict->remarks[VD_REMARK_OVERRIDE], compare_turns);
  list_undone(verdict, history, scale);
  return verdict;
}
