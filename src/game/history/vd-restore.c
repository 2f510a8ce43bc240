#include "game/history/vd-restore.h"

#include "game/history/vd-chain.h"

/* Outlines leave out the links, which differ when an action has been done a second time. */
static gboolean same_outline(gconstpointer a, gconstpointer b)
{
  g_autoptr(GString) first = g_string_new(NULL);
  g_autoptr(GString) second = g_string_new(NULL);
  vd_chain_outline(first, a);
  vd_chain_outline(second, b);
  return g_string_equal(first, second);
}

static guint count_common(const GPtrArray *a, const GPtrArray *b)
{
  guint count = 0;
  while (count < MIN(a->len, b->len) && same_outline(a->pdata[count], b->pdata[count]))
    count++;
  return count;
}

gboolean vd_restore_keeps_records(const VdHistory *history, const VdHistory *backup)
{
  return vd_history_is_chained(history) && same_outline(history->base, vd_history_setup(backup));
}

/* A journal that grows without its game, since each undo that is pushed replays the whole game. */
typedef struct {
  const VdHistory *trunk;
  GPtrArray *journal;
  GPtrArray *done; /* Borrowed, like `undone`. */
  GPtrArray *undone;
} Path;

static void add_record(Path *path, VdRecord *record)
{
  g_free(record->link);
  record->link = vd_chain_link(path->trunk->base, path->trunk->prelude, path->journal,
                               path->journal->len, record);
  g_ptr_array_add(path->journal, record);
}

static void go_to(Path *path, const GPtrArray *wanted)
{
  const guint common = count_common(path->done, wanted);
  while (path->done->len > common) {
    g_ptr_array_add(path->undone, g_ptr_array_steal_index(path->done, path->done->len - 1));
    add_record(path, vd_record_new(VD_RECORD_UNDO));
  }
  for (guint i = common; i < wanted->len; i++) {
    VdRecord *action = wanted->pdata[i];
    GPtrArray *undone = path->undone;
    if (undone->len > 0 && same_outline(undone->pdata[undone->len - 1], action)) {
      g_ptr_array_set_size(undone, (int)undone->len - 1);
      add_record(path, vd_record_new(VD_RECORD_REDO));
    } else {
      g_ptr_array_set_size(undone, 0);
      add_record(path, vd_value_branch(vd_value_shape(action), action));
    }
    g_ptr_array_add(path->done, action);
  }
}

static GPtrArray *borrow(const GPtrArray *records)
{
  GPtrArray *list = g_ptr_array_new();
  g_ptr_array_extend(list, (GPtrArray *)records, NULL, NULL);
  return list;
}

VdHistory *vd_restore_by_undoing(const VdHistory *history, const VdHistory *backup, GError **error)
{
  /* The backup is the longer if an older copy has taken the file's place. */
  const VdHistory *trunk = backup->journal->len > history->journal->len ? backup : history;
  g_autoptr(GPtrArray) journal = vd_value_list_share(trunk->journal);
  g_autoptr(GPtrArray) done = borrow(trunk->done);
  g_autoptr(GPtrArray) undone = borrow(trunk->undone);

  Path path = {trunk, journal, done, undone};
  if (count_common(journal, history->journal) < history->journal->len)
    go_to(&path, history->done);
  go_to(&path, backup->done);

  g_autoptr(VdHistory) restored = vd_history_new(trunk->base, trunk->prelude);
  guint bad = 0;
  return vd_history_load(restored, journal, &bad, error) ? g_steal_pointer(&restored) : NULL;
}
