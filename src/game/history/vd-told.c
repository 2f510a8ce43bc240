#include "game/history/vd-told.h"

typedef struct {
  VdWho listener;
  guint records;
} Count;

VdTold *vd_told_new(const VdTold *source)
{
  VdTold *told = g_new(VdTold, 1);
  told->counts = g_array_new(FALSE, FALSE, sizeof(Count));
  told->untold = g_array_new(FALSE, FALSE, sizeof(VdUntold));
  if (source != NULL) {
    g_array_append_vals(told->counts, source->counts->data, source->counts->len);
    g_array_append_vals(told->untold, source->untold->data, source->untold->len);
  }
  return told;
}

void vd_told_free(VdTold *told)
{
  g_array_unref(told->counts);
  g_array_unref(told->untold);
  g_free(told);
}

static gboolean covers(VdWho told, VdWho listener)
{
  return told.side == 0 || vd_who_equal(told, listener);
}

guint vd_told_count(const VdTold *told, VdWho listener)
{
  guint records = 0;
  VD_EACH_IN (const Count, count, told->counts)
    if (covers(count->listener, listener))
      records = MAX(records, count->records);
  return records;
}

static void tell(VdTold *told, Count count)
{
  for (guint i = told->counts->len; i-- > 0;)
    if (vd_who_equal(g_array_index(told->counts, Count, i).listener, count.listener))
      g_array_remove_index_fast(told->counts, i);
  g_array_append_val(told->counts, count);

  guint kept = 0;
  for (guint i = 0; i < told->untold->len; i++) {
    const VdUntold words = g_array_index(told->untold, VdUntold, i);
    if (words.record >= count.records || !covers(count.listener, vd_event_listener(words.said)))
      g_array_index(told->untold, VdUntold, kept++) = words;
  }
  g_array_set_size(told->untold, kept);
}

static void take_back(VdTold *told, guint left)
{
  VD_EACH_IN (Count, count, told->counts)
    count->records = MIN(count->records, left);
  GArray *untold = told->untold;
  while (untold->len > 0 && g_array_index(untold, VdUntold, untold->len - 1).record >= left)
    g_array_set_size(untold, untold->len - 1);
}

static void add_words(VdTold *told, const VdRecord *record, guint index)
{
  VdUntold words = {index, record->turn};
  for (guint i = 0; i < record->events->len; i++) {
    const VdEvent *event = words.said = record->events->pdata[i];
    if (event->type == VD_EVENT_TURN)
      words.turn = event->turn;
    if (event->type == VD_EVENT_SAY && event->side != 0 && !event->aloud)
      g_array_append_val(told->untold, words);
  }
}

void vd_told_follow(VdTold *told, const VdRecord *entry, const GPtrArray *done)
{
  if (entry->type == VD_RECORD_TOLD)
    tell(told, (Count){{entry->side, entry->player},
                       done->len - (entry->but_last && done->len > 0 ? 1 : 0)});
  else if (entry->type == VD_RECORD_UNDO)
    take_back(told, done->len);
  else if (entry->type != VD_RECORD_WRITTEN)
    add_words(told, done->pdata[done->len - 1], done->len - 1);
}
