#include "game/verify/vd-verify-checks.h"

#include "game/history/vd-chain.h"
#include "game/history/vd-ruling.h"

#include <glib/gi18n.h>

static gboolean link_holds(const VdHistory *history, guint index)
{
  const VdRecord *record = history->journal->pdata[index];
  g_autofree char *due =
      vd_chain_link(history->base, history->prelude, history->journal, index, record);
  return g_str_equal(due, record->link);
}

static void add_break(VdVerdict *verdict, const VdHistory *history, const VdRecord *record,
                      int turn)
{
  g_autofree char *title = vd_record_title(record, vd_game_scale(history->game));
  vd_verdict_add(verdict, VD_REMARK_FAULT, turn,
                 _("The file was edited at “%s”, or something before it was changed or cut out."),
                 title);
}

void vd_verify_chain(const VdHistory *history, const VdRecord *sealing, VdVerdict *verdict)
{
  /* Under an old seal, the chain begins wherever a later Vedette took the game over. */
  gboolean begun = FALSE;
  gboolean in_gap = FALSE;
  int turn = 0;
  for (guint i = 0; i < history->journal->len; i++) {
    const VdRecord *record = history->journal->pdata[i];
    if (record->type == VD_RECORD_ACTION)
      turn = record->turn;
    begun |= record->link != NULL || (record == sealing && verdict->version == VD_SEAL_WHOLE);
    if (begun && !in_gap && (record->link == NULL || !link_holds(history, i)))
      add_break(verdict, history, record, turn);
    in_gap = begun && record->link == NULL;

    g_autofree char *code = vd_record_turn_code(record);
    if (code != NULL)
      vd_verdict_add(verdict, VD_REMARK_TURN_CODE, turn, "%s", code);
  }
}

gboolean vd_verify_running_codes(const VdHistory *history, const char *codes, VdVerdict *verdict,
                                 GError **error)
{
  g_auto(GStrv) noted = vd_running_codes_parse(codes, error);
  if (noted == NULL)
    return FALSE;
  g_autoptr(GHashTable) missing = g_hash_table_new(g_str_hash, g_str_equal);
  for (char **code = noted; *code != NULL; code++)
    g_hash_table_add(missing, *code);

  int turn = 0;
  VD_EACH (const VdRecord, record, history->journal) {
    g_autofree char *code = vd_record_running_code(record);
    if (record->type == VD_RECORD_ACTION)
      turn = record->turn;
    if (code != NULL && g_hash_table_remove(missing, code)) {
      verdict->vouched_turn = turn;
      verdict->unvouched = 0;
    } else if (record->type != VD_RECORD_TOLD) {
      verdict->unvouched++;
    }
  }

  for (char **code = noted; *code != NULL; code++)
    if (g_hash_table_remove(missing, *code))
      vd_verdict_add(verdict, VD_REMARK_FAULT, history->game->turn,
                     _("The game in this file never gave the code %s. Either that is mistyped, or "
                       "the file has been cut short or rewritten."),
                     *code);
  return TRUE;
}
