#include "support/saved.h"

#include "base/vd-each.h"
#include "base/vd-text.h"

/*
 * G9, as an enemy who keeps notes would test it. Every scout looks into every area with every die.
 * Of the reports in the form of a vague one, the share of false ones among those with some feature
 * must be within 15 points of the share among all of that scout's.
 */

/* In points. Chance moves the share of a rare feature more, but it may still not be all lies. */
static int allowed_gap(int reports, int usual)
{
  if (reports >= 20)
    return reports >= 100 ? 15 : 30;
  return reports >= 5 ? 99 - usual : 100;
}

typedef struct {
  int all;
  int untrue;
} Tally;

static VdGame *run(const VdGame *game, const char *line, VdRecord **record)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(VdRequest) request = play_request(game, line, &error);
  VdGame *after = NULL;
  g_clear_pointer(record, vd_record_unref);
  *record = vd_command_run(game, request, &after, &error);
  g_assert_no_error(error);
  return after;
}

static void count(GHashTable *notes, const char *scout, const char *feature, int value,
                  gboolean untrue)
{
  g_autofree char *key = g_strdup_printf("%s/%s %d", scout, feature, value);
  if (!g_hash_table_contains(notes, key))
    g_hash_table_insert(notes, g_strdup(key), g_new0(Tally, 1));
  Tally *tally = g_hash_table_lookup(notes, key);
  tally->all++;
  tally->untrue += untrue;
}

static void note_report(GHashTable *notes, const char *scout, const VdRecord *round,
                        gboolean untrue, gboolean only_troops)
{
  const GPtrArray *phrases = NULL;
  for (guint i = 0; i < round->events->len; i++) {
    const VdEvent *event = round->events->pdata[i];
    if (event->type == VD_EVENT_STATE)
      return;
    if (event->type == VD_EVENT_SAY && event->side != 0)
      phrases = event->child.phrases;
  }
  g_assert_nonnull(phrases);
  const VdPhrase *report = phrases->pdata[0];
  if (report->code == VD_PHRASE_REPORT_NOTHING ||
      (only_troops && report->code != VD_PHRASE_REPORT_TROOPS))
    return;
  int types = 0;
  int stands = 0;
  for (guint i = 0; report->troops != NULL && i < report->troops->len; i++) {
    const VdTroops *troops = report->troops->pdata[i];
    types |= 1 << troops->arm;
    stands += troops->count;
    count(notes, scout, vd_arms[troops->arm].code, troops->count, untrue);
  }
  count(notes, scout, "all", 0, untrue);
  count(notes, scout, "types", types, untrue);
  count(notes, scout, "stands", stands, untrue);
  count(notes, scout, "sentences", (int)phrases->len, untrue);
}

/* `kind` names the scout in the notes. */
static void sweep(GHashTable *notes, const VdGame *start, const char *scout, const char *kind,
                  const char *const *areas, int pass)
{
  g_autoptr(VdGame) game = vd_game_branch(start);
  g_autoptr(VdRecord) record = NULL;
  for (const char *const *area = areas; *area != NULL; area++) {
    g_free(game->seed);
    game->seed = g_strdup_printf("%d %s", pass, *area);
    for (int die = 1; die <= 10; die++) {
      g_autofree char *line =
          g_strdup_printf("scout '%s' --area '%s' --distance 1 --die %d", scout, *area, die);
      g_autoptr(VdGame) declared = run(game, line, &record);
      const VdScouting *scouting = declared->scoutings->pdata[0];
      g_autoptr(VdGame) ended = run(declared, "end-round", &record);
      /* Most targets are empty, and S11 lets no lie call those so. */
      note_report(notes, kind, record, scouting->result == VD_RESULT_FALSE,
                  scouting->target != NULL);
    }
  }
}

static void assert_no_tell(GHashTable *notes)
{
  GHashTableIter iter;
  gpointer key = NULL;
  gpointer value = NULL;
  for (g_hash_table_iter_init(&iter, notes); g_hash_table_iter_next(&iter, &key, &value);) {
    const Tally *tally = value;
    g_autofree char *scout = g_strndup(key, strcspn(key, "/"));
    g_autofree char *name = g_strconcat(scout, "/all 0", NULL);
    const Tally *whole = g_hash_table_lookup(notes, name);
    const int share = 100 * tally->untrue / tally->all;
    const int usual = 100 * whole->untrue / whole->all;
    g_test_message("%s: %d%% of %d, against %d%%", (char *)key, share, tally->all, usual);
    if (ABS(share - usual) > allowed_gap(tally->all, usual))
      g_test_fail_printf("%s is a tell", (char *)key);
  }
}

static GHashTable *new_notes(void)
{
  return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
}

static void test_normandy(void)
{
  static const char *const AREAS[] = {
      "Le Mesnil-Véneron", "Crossroads", "Long Wood",    "Goucherie",  "Sunken Lane",
      "North Orchard",     "Canal Road", "Water Meadow", "Stone Farm", NULL};
  static const char *const SCOUTS[] = {"American:Foot patrol", "American:Replacements",
                                       "American:Armored cars"};
  g_autofree char *path = g_test_build_filename(G_TEST_DIST, "..", "data", "examples",
                                                "scouting-normandy.vedette", NULL);
  g_autofree char *text = saved_read(path);
  g_autoptr(VdHistory) game = saved_parse(text, NULL);
  /* The enemy's vehicles arrive on turn 5. */
  for (int stage = 0; stage < 2; stage++) {
    g_autoptr(GHashTable) notes = new_notes();
    while (game->game->turn < 1 + 4 * stage)
      play(game, "next");
    for (int pass = 0; pass < 15; pass++)
      for (gsize i = 0; i < G_N_ELEMENTS(SCOUTS); i++)
        sweep(notes, game->game, SCOUTS[i], SCOUTS[i], AREAS, pass);
    assert_no_tell(notes);
  }
}

static void test_generated(void)
{
  static const char *const AREAS[] = {"A", "B", "C", "D", "E", "F", NULL};
  static const char *const ARMS[] = {"infantry", "infantry", "artillery", "vehicles"};
  static const char *const POSITIONS[] = {"", "", "--dug-in", "--camouflaged"};
  g_autoptr(GRand) dice = g_rand_new_with_seed(11);
  g_autoptr(GHashTable) notes = new_notes();
  for (int pass = 0; pass < 60; pass++) {
    g_autoptr(VdHistory) game = play_new("generated");
    play(game, "add Red Foot --as hidden");
    play(game, "add Red Tanks --as hidden --arm vehicles --mobility tracked");
    for (int i = g_rand_int_range(dice, 3, 9); i > 0; i--) {
      const char *arm = ARMS[g_rand_int_range(dice, 0, 4)];
      const char *area = AREAS[g_rand_int_range(dice, 0, 6)];
      const char *position = POSITIONS[g_rand_int_range(dice, 0, 4)];
      play(game, "add Blue 'Unit %d' --as hidden --arm %s --area %s %s --stands %d", i, arm, area,
           position, g_rand_int_range(dice, 1, 6));
    }
    play(game, "next");
    sweep(notes, game->game, "Red:Foot", "foot", AREAS, pass);
    sweep(notes, game->game, "Red:Tanks", "tanks", AREAS, pass);
  }
  assert_no_tell(notes);
}

/* A target takes in a part of one element, where its area holds three. */
static void test_targets(void)
{
  g_autoptr(VdHistory) game = play_new("targets");
  play(game, "map --size 72x48");
  play(game, "ground Wood --kind woods --outline '5,15 45,15 45,30 5,30'");
  play(game, "add Red Foot --as hidden");
  static const char *const HELD[] = {"Rifles --stands 8", "Guns --arm artillery --stands 2",
                                     "Pickets --stands 3"};
  for (int i = 0; i < (int)G_N_ELEMENTS(HELD); i++) {
    play(game, "add Blue %s --as hidden", HELD[i]);
    play(game, "position '#%d' --at %d,22", game->game->last_piece, 15 + 10 * i);
  }
  play(game, "next");
  g_autoptr(GPtrArray) targets = g_ptr_array_new_null_terminated(0, g_free, TRUE);
  for (int x = 10; x < 40; x++)
    for (int y = 19; y < 25; y++)
      g_ptr_array_add(targets, g_strdup_printf("%d.3,%d.3", x, y));
  g_autoptr(GHashTable) notes = new_notes();
  for (int pass = 0; pass < 2; pass++)
    sweep(notes, game->game, "Red:Foot", "foot", (const char *const *)targets->pdata, pass);
  assert_no_tell(notes);
}

typedef struct {
  gboolean untrue;
  int stands[VD_N_ARMS];
} Look;

/* A new array of Look: what the scout says with each die that gives a story or calls it empty. */
static GArray *list_looks(const VdGame *game, const char *scout, const char *area)
{
  GArray *looks = g_array_new(FALSE, FALSE, sizeof(Look));
  g_autoptr(VdRecord) record = NULL;
  for (int die = 1; die <= 10; die++) {
    g_autofree char *line = g_strdup_printf("scout %s --area %s --die %d", scout, area, die);
    g_autoptr(VdGame) declared = run(game, line, &record);
    const VdScouting *scouting = declared->scoutings->pdata[0];
    Look look = {scouting->result == VD_RESULT_FALSE};
    VD_EACH (const VdTroops, troops, scouting->story)
      look.stands[troops->arm] = troops->count;
    if (scouting->result != VD_RESULT_FAILED &&
        (scouting->result != VD_RESULT_PLACED || scouting->findings->len == 0))
      g_array_append_val(looks, look);
  }
  return looks;
}

/* S9: of one number of stands, the highest count is at most three times the lowest. */
static gboolean agree(const Look *a, const Look *b)
{
  for (int arm = 0; arm < VD_N_ARMS; arm++)
    if (MAX(a->stands[arm], b->stands[arm]) > 3 * MIN(a->stands[arm], b->stands[arm]))
      return FALSE;
  return TRUE;
}

/* A lie must differ from a true report. But two lies must bear each other out as true ones do. */
static void test_second_scout(void)
{
  static const char *const AREAS[] = {"A", "B", "C", "D", "E", "F"};
  static const char *const ARMS[] = {"infantry", "infantry", "artillery", "vehicles"};
  g_autoptr(GRand) dice = g_rand_new_with_seed(12);
  /* By how many of the two are false. Pairs that both say “empty” would flatter the count. */
  int pairs[3] = {0};
  int agreed[3] = {0};
  for (int pass = 0; pass < 60; pass++) {
    g_autofree char *seed = g_strdup_printf("second %d", pass);
    g_autoptr(VdHistory) game = play_new(seed);
    play(game, "add Red First --as hidden");
    play(game, "add Red Second --as hidden");
    for (int i = g_rand_int_range(dice, 3, 9); i > 0; i--) {
      const char *arm = ARMS[g_rand_int_range(dice, 0, 4)];
      const char *area = AREAS[g_rand_int_range(dice, 0, 6)];
      play(game, "add Blue 'Unit %d' --as hidden --arm %s --area %s --stands %d", i, arm, area,
           g_rand_int_range(dice, 1, 6));
    }
    play(game, "next");
    g_autoptr(VdGame) earlier = vd_game_ref(game->game);
    play(game, "next");
    for (gsize area = 0; area < G_N_ELEMENTS(AREAS); area++) {
      g_autoptr(GArray) first = list_looks(earlier, "Red:First", AREAS[area]);
      g_autoptr(GArray) second = list_looks(game->game, "Red:Second", AREAS[area]);
      VD_EACH_IN (const Look, a, first)
        VD_EACH_IN (const Look, b, second) {
          const gboolean troops = !agree(a, &(Look){0}) || !agree(b, &(Look){0});
          pairs[a->untrue + b->untrue] += troops;
          agreed[a->untrue + b->untrue] += troops && agree(a, b);
        }
    }
  }
  for (int lies = 0; lies < 3; lies++)
    g_test_message("%d false: %d of %d agree", lies, agreed[lies], pairs[lies]);
  g_assert_cmpint(ABS(100 * agreed[2] / pairs[2] - 100 * agreed[0] / pairs[0]), <=, 15);
  /* A count can be beyond the truth's range and still near a true one. */
  g_assert_cmpint(agreed[1], >, 0);
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/false-reports/normandy", test_normandy);
  g_test_add_func("/false-reports/generated", test_generated);
  g_test_add_func("/false-reports/targets", test_targets);
  g_test_add_func("/false-reports/second-scout", test_second_scout);
  return g_test_run();
}
