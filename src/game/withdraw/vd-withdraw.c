#include "game/withdraw/vd-withdraw-steps.h"

#include "base/vd-error.h"
#include "game/history/vd-ruling.h"

#include <glib/gi18n.h>

enum { LONGEST_TITLE = 300 };

static gboolean check_ruling(const VdHistory *history, guint index, const VdWithdrawn *withdrawn,
                             GError **error)
{
  if (!history->game->playing)
    return vd_refuse(error, _("Play has not begun, so there is no ruling to withdraw."));
  if (index >= history->done->len)
    return vd_refuse(error, _("There is no ruling with the number %u."), index + 1);
  const VdRecord *record = history->done->pdata[index];
  if (vd_withdrawn_has(withdrawn, index))
    return vd_refuse(error, _("That ruling has been withdrawn already."));
  if (vd_record_is_withdrawal(record))
    return vd_refuse(error, _("That is itself a withdrawal. Undo it, or make the ruling again."));
  if (!vd_record_is_withdrawable(record))
    return vd_refuse(error, _("All later play depends on a new turn and on the seal, so they can "
                              "only be undone."));
  return TRUE;
}

/* A scouting is begun by the record that first drafts it. Later ones only change or tell it. */
static GArray *list_scoutings(const GPtrArray *done, guint index)
{
  GArray *ids = g_array_new(FALSE, FALSE, sizeof(int));
  int last = 0;
  for (guint r = 0; r <= index; r++) {
    const GPtrArray *events = ((const VdRecord *)done->pdata[r])->events;
    VD_EACH (const VdEvent, event, events) {
      if (event->type != VD_EVENT_DRAFT || event->child.scouting->id <= last)
        continue;
      last = event->child.scouting->id;
      if (r == index)
        g_array_append_val(ids, last);
    }
  }
  return ids;
}

/* As an override, it is listed by Verify and by the debrief. */
static void name_ruling(VdWithdrawal *withdrawal, const VdRecord *ruling)
{
  g_autofree char *title = vd_record_title(ruling, vd_game_scale(withdrawal->game));
  if (g_utf8_strlen(title, -1) > LONGEST_TITLE)
    *g_utf8_offset_to_pointer(title, LONGEST_TITLE) = '\0';
  g_strchomp(title);
  withdrawal->record->title =
      vd_value_branch(&vd_phrase_shape, VD_WORDS(DID_WITHDRAW, .text = title));
  g_autoptr(VdPhrase) note =
      vd_value_branch(&vd_phrase_shape, VD_WORDS(WITHDRAWN, .text = title, .n = ruling->turn));
  vd_withdrawal_emit(withdrawal, &(VdEvent){VD_EVENT_OVERRIDE, .child.phrase = note});
}

VdRecord *vd_withdraw(const VdHistory *history, guint index, GError **error)
{
  g_autoptr(VdWithdrawn) withdrawn = vd_withdrawn_new(history->done, 0);
  if (!check_ruling(history, index, withdrawn, error))
    return NULL;

  g_autoptr(VdRecord) record = vd_record_new(VD_RECORD_ACTION);
  g_autoptr(VdGame) game = vd_game_branch(history->game);
  g_autoptr(GArray) scoutings = list_scoutings(history->done, index);
  VdWithdrawal withdrawal = {record, game};
  record->command = g_strdup("withdraw");
  record->turn = game->turn;
  vd_withdrawal_emit(&withdrawal,
                     &(VdEvent){VD_EVENT_WITHDRAW, .number = (int)(history->done->len - index),
                                .child.numbers = scoutings});
  vd_withdrawn_add(withdrawn, record, history->done->len);

  g_autoptr(VdGame) wanted = vd_withdraw_replay(history, withdrawn, error);
  if (wanted == NULL)
    return NULL;
  name_ruling(&withdrawal, history->done->pdata[index]);
  vd_withdrawal_add_facts(&withdrawal, wanted);
  vd_withdrawal_add_words(&withdrawal, history, index);
  if (withdrawal.failure != NULL) {
    g_propagate_error(error, withdrawal.failure);
    return NULL;
  }
  return g_steal_pointer(&record);
}
