#include "support/phone.h"

#include "access/vd-phone-line.h"
#include "base/vd-each.h"
#include "support/table.h"
#include "support/twins.h"

/* Twin games differ only in Red's secrets. Blue's phones must not be able to tell them apart. */

enum { PAIRS = 8, STEPS = 20 };

static const char *const BLUE_SEATS[] = {"Blue", "Meade"};
enum { N_SEATS = G_N_ELEMENTS(BLUE_SEATS) };

/* All that one phone is sent. A wake-up for a secret would show as one more answer. */
typedef struct {
  const char *who;
  char *cursor;
  Talk *waiting;
  GString *heard;
} Listener;

static void hear(const Served *served, Listener *listener)
{
  g_autofree char *state = phone_get(served, listener->who, "/state");
  g_autofree char *cursor = json_find(state, "$.cursor");
  if (g_strcmp0(cursor, listener->cursor) == 0)
    return;
  /* If it had been woken earlier, it would hold an earlier state. */
  if (listener->waiting != NULL) {
    g_assert_cmpint(talk_finish(listener->waiting), ==, 200);
    g_assert_cmpstr(listener->waiting->body, ==, state);
    talk_free(listener->waiting);
  }
  g_string_append_printf(listener->heard, "%s\n", state);
  g_autofree char *path = g_strconcat("/state?since=", cursor, NULL);
  listener->waiting = talk_begin(served, served_key(served, listener->who), path, NULL);
  g_free(listener->cursor);
  listener->cursor = g_steal_pointer(&cursor);
}

static void hear_pictures(const Served *served, Listener *listener, const char *place)
{
  g_autofree char *state = phone_get(served, listener->who, "/state");
  g_autofree char *found = json_find(state, place);
  g_auto(GStrv) urls = g_strsplit(found, "|", -1);
  for (char **url = urls; *url != NULL; url++) {
    g_autofree char *path = g_strconcat("/", *url, NULL);
    g_autoptr(Talk) talk = talk_begin(served, served_key(served, listener->who), path, NULL);
    g_assert_cmpint(talk_finish(talk), ==, 200);
    g_autofree char *sum =
        g_compute_checksum_for_data(G_CHECKSUM_SHA256, (const guchar *)talk->body, talk->size);
    g_string_append_printf(listener->heard, "%s %s\n", place, sum);
  }
}

/* The remote is told the words to say, and who is writing. All else must be the same. */
static void hear_remote(const Served *served, GString *heard)
{
  g_autofree char *state = phone_get(served, "Umpire", "/state");
  static const char *const APART[] = {"cursor", "say", "to_tell", "writing", "rides"};
  g_autoptr(JsonNode) root = json_from_string(state, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS(APART); i++)
    json_object_remove_member(json_node_get_object(root), APART[i]);
  g_autofree char *rest = json_to_string(root, FALSE);
  g_string_append_printf(heard, "%s\n", rest);
}

/* Plays the twin's journal again, an entry at a time, and returns all that was heard. */
static char *replay(const VdHistory *twin, const char *name)
{
  g_autoptr(Served) served = served_new(name, vd_history_new(twin->base, twin->prelude));
  served_start(served);
  Listener listeners[N_SEATS];
  for (int i = 0; i < N_SEATS; i++)
    listeners[i] = (Listener){BLUE_SEATS[i], .heard = g_string_new(NULL)};
  VD_EACH (const VdRecord, entry, twin->journal) {
    g_assert_true(vd_document_push(served->document, entry, NULL));
    for (int i = 0; i < N_SEATS; i++)
      hear(served, &listeners[i]);
  }
  hear_pictures(served, &listeners[0], "$.reports[*].pictures[*].url");
  hear_pictures(served, &listeners[1], "$.map.pictures[0].light");
  GString *heard = g_string_new(NULL);
  hear_remote(served, heard);
  for (int i = 0; i < N_SEATS; i++) {
    g_string_append(heard, listeners[i].heard->str);
    g_string_free(listeners[i].heard, TRUE);
    g_free(listeners[i].cursor);
    talk_free(listeners[i].waiting);
  }
  return g_string_free(heard, FALSE);
}

static void assert_same_lines(const char *first, const char *second)
{
  g_auto(GStrv) ours = g_strsplit(first, "\n", -1);
  g_auto(GStrv) theirs = g_strsplit(second, "\n", -1);
  for (guint i = 0; ours[i] != NULL || theirs[i] != NULL; i++)
    g_assert_cmpstr(ours[i], ==, theirs[i]);
}

static void test_bytes_and_wake_ups(void)
{
  int uneven = 0;
  g_autoptr(GString) all = g_string_new(NULL);
  for (guint32 seed = 1; seed <= PAIRS; seed++) {
    g_autoptr(Twins) twins = twins_new(seed);
    for (int step = 0; step < STEPS; step++)
      twins_step(twins);
    g_autofree char *one = g_strdup_printf("one-%u.vedette", seed);
    g_autofree char *other = g_strdup_printf("other-%u.vedette", seed);
    g_autofree char *first = replay(twins->games[0], one);
    g_autofree char *second = replay(twins->games[1], other);
    assert_same_lines(first, second);
    uneven += twins->games[0]->journal->len != twins->games[1]->journal->len;
    g_string_append(all, first);
  }
  g_assert_cmpint(uneven, >, PAIRS / 2);
  assert_contains(all->str, "pictures[*].url ");
  assert_contains(all->str, "pictures[0].light ");
  assert_contains(all->str, "\"plot\":{");
  assert_contains(all->str, "\"private\":true");
  assert_contains(all->str, "\"told\":[\"");
}

/* The table, with other truths behind the same backs. */
static VdHistory *make_table(gboolean other)
{
  VdHistory *history = play_new("remote");
  for (const char *const *line = table_setup; *line != NULL; line++) {
    g_autoptr(GString) changed = g_string_new(*line);
    if (other) {
      g_string_replace(changed, "Decoy --as marker --dummy", "Lancers --as marker", 0);
      g_string_replace(changed, "Guns' --as card", "Guns' --dummy --as card", 0);
      g_string_replace(changed, "Pickett --as card --waves 4,3,2",
                       "Stuart --as card --arm cavalry --waves 1", 0);
      g_string_replace(changed, "Mill Wood", "Farm", 0);
      g_string_replace(changed, "Recon Troop", "Rifles", 0);
    }
    play(history, "%s", changed->str);
  }
  play(history, "next");
  if (!other) {
    play(history, "courier --to Lee --distance 9000yd --text Secret");
    play(history, "scout Red:Recon --area 'Mill Wood'");
  }
  return history;
}

static char *read_on_remote(VdAccess *access, const char *text)
{
  g_autoptr(VdPhoneLine) line = vd_phone_line_read(access, text);
  GString *all = g_string_new(line->reading);
  g_string_append(all, line->obstacle != NULL ? line->obstacle->message : "ready");
  VD_EACH (const VdCompletion, completion, line->completions)
    g_string_append_printf(all, "|%s|%s", completion->label, completion->line);
  return g_string_free(all, FALSE);
}

/* Every verb, with its own example and with these, typed key by key. */
static void test_remote_line(void)
{
  static const char *const ENDINGS[] = {"r7 b4 11", "r1 b2 400yd", "pickett 2", "recon mill",
                                        "lee 1",    "#6",          "b2 1,1",    "1"};
  g_autoptr(Served) one = served_new("one.vedette", make_table(FALSE));
  g_autoptr(Served) other = served_new("other.vedette", make_table(TRUE));
  int ready = 0;
  for (const VdVerb *verb = vd_verbs(); verb->word != NULL; verb++) {
    for (gsize i = 0; i <= G_N_ELEMENTS(ENDINGS); i++) {
      const char *ending = i < G_N_ELEMENTS(ENDINGS) ? ENDINGS[i] : verb->example;
      g_autofree char *whole = g_strconcat(verb->word, " ", ending, NULL);
      for (glong keys = (glong)strlen(verb->word); keys <= g_utf8_strlen(whole, -1); keys++) {
        g_autofree char *text = g_utf8_substring(whole, 0, keys);
        g_autofree char *first = read_on_remote(one->access, text);
        g_autofree char *second = read_on_remote(other->access, text);
        g_assert_cmpstr(first, ==, second);
        ready += strstr(first, "ready") != NULL;
      }
    }
  }
  g_assert_cmpint(ready, >, 50);
}

static void test_remote_refusal(void)
{
  g_autoptr(Served) served = served_new("refusal.vedette", make_table(TRUE));
  served_start(served);
  assert_answers(served, "Umpire", "Enter it on the laptop",
                 "{`act`: `line`, `id`: `a`, `line`: `reveal b9`}");
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func("/phones/twins/bytes-and-wake-ups", test_bytes_and_wake_ups);
  g_test_add_func("/phones/twins/remote-line", test_remote_line);
  g_test_add_func("/phones/twins/remote-refusal", test_remote_refusal);
  return g_test_run();
}
