#include "game/withdraw/vd-withdrawn.h"

VdWithdrawn *vd_withdrawn_new(const GPtrArray *done, guint from)
{
  VdWithdrawn *withdrawn = g_new(VdWithdrawn, 1);
  *withdrawn = (VdWithdrawn){g_hash_table_new(NULL, NULL), g_hash_table_new(NULL, NULL)};
  for (guint i = from; i < done->len; i++)
    if (vd_record_is_withdrawal(done->pdata[i]))
      vd_withdrawn_add(withdrawn, done->pdata[i], i);
  return withdrawn;
}

void vd_withdrawn_free(VdWithdrawn *withdrawn)
{
  g_hash_table_unref(withdrawn->records);
  g_hash_table_unref(withdrawn->scoutings);
  g_free(withdrawn);
}

void vd_withdrawn_add(VdWithdrawn *withdrawn, const VdRecord *record, guint index)
{
  const VdEvent *event = record->events->pdata[0];
  g_hash_table_add(withdrawn->records, GUINT_TO_POINTER(index - (guint)event->number));
  for (guint i = 0; event->child.numbers != NULL && i < event->child.numbers->len; i++)
    g_hash_table_add(withdrawn->scoutings,
                     GINT_TO_POINTER(g_array_index(event->child.numbers, int, i)));
}

gboolean vd_withdrawn_has(const VdWithdrawn *withdrawn, guint index)
{
  return g_hash_table_contains(withdrawn->records, GUINT_TO_POINTER(index));
}

gboolean vd_withdrawn_has_scouting(const VdWithdrawn *withdrawn, int id)
{
  return g_hash_table_contains(withdrawn->scoutings, GINT_TO_POINTER(id));
}

gboolean vd_withdrawn_has_words(const VdWithdrawn *withdrawn, guint index, const VdEvent *said)
{
  return vd_withdrawn_has(withdrawn, index) || vd_withdrawn_has_scouting(withdrawn, said->id);
}

gboolean vd_record_is_withdrawable(const VdRecord *record)
{
  return !vd_record_is_withdrawal(record) && vd_record_find(record, VD_EVENT_TURN) == NULL &&
         vd_record_find(record, VD_EVENT_SEAL) == NULL;
}
