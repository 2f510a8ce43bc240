#include "gui/log/vd-log-entries.h"

#include "game/withdraw/vd-withdrawn.h"

static void add_actions(GPtrArray *list, const GPtrArray *records)
{
  VD_EACH (const VdRecord, record, records)
    if (record->title != NULL)
      g_ptr_array_add(list, vd_value_ref(record));
}

void vd_log_list_records(const VdHistory *history, GPtrArray *records, GArray *standings)
{
  add_actions(records, history->prelude);
  const guint first = records->len;
  add_actions(records, history->frozen ? history->journal : history->done);
  for (guint i = history->undone->len; !history->frozen && i-- > 0;)
    g_ptr_array_add(records, vd_value_ref(history->undone->pdata[i]));

  /* Those in effect come in the same order, so whatever lies between them was undone. */
  g_autoptr(VdWithdrawn) withdrawn = vd_withdrawn_new(history->done, 0);
  guint done = 0;
  for (guint i = 0; i < records->len; i++) {
    const VdRecord *record = records->pdata[i];
    VdLogStanding standing = {i >= first && record->type == VD_RECORD_ACTION, FALSE, -1};
    if (i >= first && done < history->done->len &&
        history->done->pdata[done] == records->pdata[i]) {
      standing = (VdLogStanding){FALSE, vd_withdrawn_has(withdrawn, done), -1};
      if (history->game->playing && !standing.withdrawn &&
          vd_record_is_withdrawable(records->pdata[i]))
        standing.index = (int)done;
      done++;
    }
    g_array_append_val(standings, standing);
  }
}
