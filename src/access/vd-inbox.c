#include "access/vd-inbox.h"

#include "base/vd-text.h"
#include "game/knowledge/vd-project.h"

enum { NAME_DIGITS = 12 };

typedef struct {
  VdLetter letter;
  char *name;  /* Its id, less the version. */
  guint index; /* Of its record, while it is in effect. */
} Entry;

struct VdInbox {
  VdAccess *access;
  GHashTable *seen;   /* From an entry's name to the id with which it was last seen. */
  GPtrArray *journal; /* What has been followed. */
  VdOptions *options; /* The words depend on the scale and the clock. */
  guint in_effect;    /* How many records are, after that much of the journal. */
  GPtrArray *entries;
  GHashTable *by_name;
};

static void entry_free(gpointer data)
{
  Entry *entry = data;
  g_free(entry->letter.id);
  vd_report_unref(entry->letter.report);
  g_free(entry->name);
  g_free(entry);
}

VdInbox *vd_inbox_new(VdAccess *access, const char *const *seen)
{
  VdInbox *inbox = g_new0(VdInbox, 1);
  inbox->access = g_object_ref(access);
  inbox->seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
  inbox->journal = vd_value_list_new();
  inbox->entries = g_ptr_array_new_with_free_func(entry_free);
  inbox->by_name = g_hash_table_new(g_str_hash, g_str_equal);
  for (; seen != NULL && *seen != NULL; seen++)
    g_hash_table_replace(inbox->seen, g_strndup(*seen, NAME_DIGITS), g_strdup(*seen));
  return inbox;
}

void vd_inbox_free(VdInbox *inbox)
{
  g_object_unref(inbox->access);
  g_hash_table_unref(inbox->seen);
  g_ptr_array_unref(inbox->journal);
  vd_options_unref(inbox->options);
  g_ptr_array_unref(inbox->entries);
  g_hash_table_unref(inbox->by_name);
  g_free(inbox);
}

/* The same words can be said twice in a turn. The second name is then made from the first. */
static char *name_report(const VdInbox *inbox, const VdReport *report)
{
  char *name =
      g_strdup_printf("%d\n%s\n%s", report->turn, vd_text_or_empty(report->to), report->text);
  do {
    g_autofree char *source = name;
    name = g_compute_checksum_for_string(G_CHECKSUM_SHA256, source, -1);
    name[NAME_DIGITS] = '\0';
  } while (g_hash_table_contains(inbox->by_name, name));
  return name;
}

/* `steps` counts how often the record has been undone and redone. */
static void add_record(VdInbox *inbox, const VdRecord *record, guint index, guint steps,
                       const VdWithdrawn *withdrawn)
{
  const gboolean undone = steps % 2 == 1;
  /* When the sides undo a ruling, the notices after it are undone too, and then given again. */
  if (undone && g_strcmp0(record->command, "notice") == 0)
    return;
  g_autoptr(GPtrArray) reports = vd_value_list_new();
  vd_reports_add(reports, vd_access_get_history(inbox->access)->game, record,
                 vd_access_get_actor(inbox->access).who, undone ? NULL : withdrawn, index);
  for (guint i = 0; i < reports->len; i++) {
    VdReport *report = vd_report_ref(reports->pdata[i]);
    Entry *entry = g_new(Entry, 1);
    *entry = (Entry){{.report = report}, name_report(inbox, report), index};
    entry->letter.id = g_strdup_printf("%s-%u%s", entry->name, steps, report->withdrawn ? "w" : "");
    if (undone || report->withdrawn)
      vd_report_withdraw(report);
    g_ptr_array_add(inbox->entries, entry);
    g_hash_table_insert(inbox->by_name, entry->name, entry);
  }
}

typedef struct {
  const VdRecord *record;
  guint index;
  guint steps;
} Fate;

/* A new array of Fate, one for each ruling of the journal. */
static GArray *list_fates(const GPtrArray *journal)
{
  GArray *fates = g_array_sized_new(FALSE, FALSE, sizeof(Fate), journal->len);
  /* Those in effect, followed by those that can be redone. */
  g_autofree guint *stack = g_new0(guint, journal->len + 1);
  guint in_effect = 0;
  VD_EACH (const VdRecord, entry, journal) {
    if (entry->type == VD_RECORD_UNDO) {
      g_array_index(fates, Fate, stack[--in_effect]).steps++;
    } else if (entry->type == VD_RECORD_REDO) {
      g_array_index(fates, Fate, stack[in_effect++]).steps++;
    } else if (entry->type == VD_RECORD_ACTION) {
      const Fate fate = {entry, in_effect, 0};
      stack[in_effect++] = fates->len;
      g_array_append_val(fates, fate);
    }
  }
  return fates;
}

static void start_afresh(VdInbox *inbox, const VdHistory *history)
{
  g_hash_table_remove_all(inbox->by_name);
  g_ptr_array_set_size(inbox->entries, 0);
  g_ptr_array_unref(inbox->journal);
  inbox->journal = vd_value_list_share(history->journal);
  vd_options_unref(inbox->options);
  inbox->options = vd_options_ref(history->game->options);
  inbox->in_effect = history->frozen ? history->done->len : 0;

  g_autoptr(VdWithdrawn) withdrawn = vd_withdrawn_new(history->done, 0);
  g_autoptr(GArray) fates = list_fates(history->journal);
  VD_EACH_IN (const Fate, fate, fates)
    add_record(inbox, fate->record, fate->index, fate->steps, withdrawn);
}

/* Whether the journal has only grown, and by nothing that takes an earlier ruling back. */
static gboolean only_adds(const VdInbox *inbox, const VdHistory *history)
{
  const guint known = inbox->journal->len;
  if (inbox->options != history->game->options || known > history->journal->len ||
      (known > 0 && inbox->journal->pdata[known - 1] != history->journal->pdata[known - 1]))
    return FALSE;
  for (guint i = known; i < history->journal->len; i++) {
    const VdRecord *entry = history->journal->pdata[i];
    if (entry->type == VD_RECORD_UNDO || entry->type == VD_RECORD_REDO ||
        (entry->type == VD_RECORD_ACTION && vd_record_is_withdrawal(entry)))
      return FALSE;
  }
  return TRUE;
}

static void catch_up(VdInbox *inbox)
{
  const VdHistory *history = vd_access_get_history(inbox->access);
  if (!only_adds(inbox, history))
    start_afresh(inbox, history);
  while (inbox->journal->len < history->journal->len) {
    const VdRecord *entry = history->journal->pdata[inbox->journal->len];
    g_ptr_array_add(inbox->journal, vd_value_ref(entry));
    if (entry->type == VD_RECORD_ACTION)
      add_record(inbox, entry, inbox->in_effect++, 0, NULL);
  }
}

static gboolean is_seen(const VdInbox *inbox, const Entry *entry)
{
  return g_strcmp0(g_hash_table_lookup(inbox->seen, entry->name), entry->letter.id) == 0;
}

static gboolean is_private(const Entry *entry)
{
  return entry->letter.report->to != NULL && !entry->letter.report->aloud;
}

/* A new set: the indices of the records with words that wait for that listener. */
static GHashTable *list_untold(const VdInbox *inbox, VdWho listener)
{
  const GArray *untold = vd_access_get_history(inbox->access)->told->untold;
  GHashTable *records = g_hash_table_new(NULL, NULL);
  VD_EACH_IN (const VdUntold, words, untold)
    if (vd_who_equal(vd_event_listener(words->said), listener))
      g_hash_table_add(records, GUINT_TO_POINTER(words->record));
  return records;
}

GPtrArray *vd_inbox_list(VdInbox *inbox)
{
  catch_up(inbox);
  const VdWho reader = vd_access_get_actor(inbox->access).who;
  const guint heard = vd_told_count(vd_access_get_history(inbox->access)->told, reader);
  /* A player who has heard their own words may yet have to hear the side's. */
  g_autoptr(GHashTable) sides = list_untold(inbox, (VdWho){reader.side});
  GPtrArray *letters = g_ptr_array_new();
  VD_EACH (Entry, entry, inbox->entries) {
    const VdReport *report = entry->letter.report;
    if (report->withdrawn && !g_hash_table_contains(inbox->seen, entry->name))
      continue;
    const gboolean waits =
        is_private(entry) && g_hash_table_contains(sides, GUINT_TO_POINTER(entry->index));
    entry->letter.unread = (report->withdrawn || entry->index >= heard || waits) &&
                           !report->routine && !is_seen(inbox, entry);
    g_ptr_array_add(letters, &entry->letter);
  }
  return letters;
}

/* The id may be an earlier one: the report was on the screen while the umpire undid it. */
gboolean vd_inbox_mark_seen(VdInbox *inbox, const char *id)
{
  catch_up(inbox);
  g_autofree char *name = g_strndup(id, NAME_DIGITS);
  const Entry *entry = g_hash_table_lookup(inbox->by_name, name);
  if (entry == NULL || is_seen(inbox, entry))
    return FALSE;
  const char *seen = g_str_equal(id, entry->letter.id) ? id : name;
  g_hash_table_replace(inbox->seen, g_strdup(name), g_strdup(seen));
  return TRUE;
}

GStrv vd_inbox_list_seen(const VdInbox *inbox)
{
  g_autoptr(GStrvBuilder) ids = g_strv_builder_new();
  GHashTableIter iter;
  g_hash_table_iter_init(&iter, inbox->seen);
  for (gpointer id; g_hash_table_iter_next(&iter, NULL, &id);)
    g_strv_builder_add(ids, id);
  return g_strv_builder_end(ids);
}

gboolean vd_inbox_has_seen_untold(VdInbox *inbox, VdWho listener)
{
  catch_up(inbox);
  g_autoptr(GHashTable) untold = list_untold(inbox, listener);
  VD_EACH (const Entry, entry, inbox->entries)
    if (is_private(entry) && !entry->letter.report->withdrawn &&
        g_hash_table_contains(untold, GUINT_TO_POINTER(entry->index)) && !is_seen(inbox, entry))
      return FALSE;
  return vd_actor_shares(vd_access_get_actor(inbox->access), listener);
}
