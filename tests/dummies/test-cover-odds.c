#include "../support/armies.h"
#include "store/vd-scenario.h"
#include "view/vd-sketch.h"

#include <gio/gio.h>

/*
 * C6 and G9, as an enemy who keeps notes would try them. Whatever he sorts the pieces by, the share
 * of real ones in each heap must be near the share among all.
 */

enum { ARMIES = 400, POINTS = 15, FEWEST = 60 };

/* What the enemy has learnt of a piece. */
typedef struct {
  gboolean real;
  int arrives;
  int player;
  VdArm arm;
  char *report; /* As it was worded, less the piece's name; NULL for a marker. */
  int strength; /* The first figure in it. */
  int frontage; /* The room that its owner leaves; 0 if there is none to see. */
  GQuark nationality;
  VdQuality quality;
  gboolean guns;
} Note;

typedef struct {
  int pieces;
  int real;
  double expected; /* How many would be real, by the share in each one's own army. */
} Heap;

static void note_clear(gpointer note)
{
  g_free(((Note *)note)->report);
}

static char *ask_for_report(const VdGame *game, const VdPiece *piece)
{
  g_autofree char *line = g_strdup_printf("sight #%d --distance 900yd", piece->id);
  g_autoptr(VdRequest) request = play_request(game, line, NULL);
  g_autoptr(VdRecord) record = vd_command_run(game, request, NULL, NULL);
  GString *report = g_string_new(NULL);
  for (guint i = 0; i < record->events->len; i++) {
    const VdEvent *event = record->events->pdata[i];
    g_autofree char *said = event->type == VD_EVENT_SAY
                                ? vd_phrases_to_text(event->child.phrases, vd_game_scale(game))
                                : NULL;
    g_string_append(report, said != NULL ? said : "");
  }
  g_autofree char *name = vd_game_public_name(game, piece);
  g_string_replace(report, name, "It", 0);
  return g_string_free(report, FALSE);
}

static GArray *take_notes(const VdGame *prepared, int side)
{
  g_autoptr(VdGame) game = vd_game_dealt(prepared, NULL);
  game->playing = TRUE;
  game->turn = 500;
  GArray *notes = g_array_new(FALSE, FALSE, sizeof(Note));
  g_array_set_clear_func(notes, note_clear);
  g_autoptr(GPtrArray) pieces = vd_game_list_pieces(game, side);
  for (guint i = 0; i < pieces->len; i++) {
    const VdPiece *piece = pieces->pdata[i];
    const VdUnit *unit = piece->unit;
    Note note = {unit->real, unit->arrives, piece->player, unit->arm, .frontage = unit->frontage};
    if (unit->kind == VD_KIND_CARD) {
      note.nationality = g_quark_from_string(unit->nationality);
      note.quality = unit->quality;
      note.guns = vd_unit_count_batteries(unit) > 0;
      note.report = ask_for_report(game, piece);
      note.strength = (int)strtol(note.report + strcspn(note.report, "0123456789"), NULL, 10);
    }
    if (unit->real)
      vd_sketch_measure(unit, &note.frontage, &(int){0});
    g_array_append_val(notes, note);
  }
  return notes;
}

static void add_to_heap(GHashTable *heaps, const char *name, gboolean belongs, const Note *note,
                        double share)
{
  if (!g_hash_table_contains(heaps, name))
    g_hash_table_insert(heaps, (gpointer)name, g_new0(Heap, 1));
  Heap *heap = g_hash_table_lookup(heaps, name);
  heap->pieces += belongs;
  heap->real += belongs && note->real;
  heap->expected += belongs * share;
}

/* How many of the other pieces are so. */
#define OTHERS(condition)                                                                          \
  ({                                                                                               \
    int count = 0;                                                                                 \
    for (const Note *other = all; other < all + notes->len; other++)                               \
      count += other != note && (condition);                                                       \
    count;                                                                                         \
  })
#define HEAP(name, belongs) add_to_heap(heaps, name, belongs, note, share)

static void sort_by_kind(GHashTable *heaps, const GArray *notes, const Note *note, double share)
{
  const Note *all = &g_array_index(notes, Note, 0);
  const int of_its_arm = OTHERS(other->arm == note->arm);
  const int of_its_nation = OTHERS(other->nationality == note->nationality);
  /* With fewer dummies, most cards are real anyway. */
  const gboolean enough = share <= 0.75;
  HEAP("the only one of its arm", enough && of_its_arm == 0);
  HEAP("one of two of its arm", of_its_arm == 1);
  HEAP("one of three of its arm", of_its_arm == 2);
  HEAP("of the main arm", 2 * of_its_arm >= (int)notes->len);
  HEAP("the only one of its nation", enough && of_its_nation == 0);
  HEAP("one of two of its nation", of_its_nation == 1);
  HEAP("one of three of its nation", of_its_nation == 2);
  HEAP("the only one of its quality", enough && OTHERS(other->quality == note->quality) == 0);
  HEAP("one of two of its quality", OTHERS(other->quality == note->quality) == 1);
  HEAP("the only one with guns", enough && note->guns && OTHERS(other->guns) == 0);
}

static void sort_card(GHashTable *heaps, const GArray *notes, const Note *note, double share)
{
  const Note *all = &g_array_index(notes, Note, 0);
  const int twins = OTHERS(g_str_equal(other->report, note->report));
  const int of_its_arm = OTHERS(other->arm == note->arm);
  HEAP("a unique report", twins == 0);
  HEAP("a twin", twins > 0);
  HEAP("just one twin", twins == 1);
  HEAP("the greatest strength", OTHERS(other->strength > note->strength) == 0);
  HEAP("the greatest strength, alone", OTHERS(other->strength >= note->strength) == 0);
  HEAP("the least strength", OTHERS(other->strength < note->strength) == 0);
  HEAP("the greatest of its arm",
       of_its_arm > 0 && OTHERS(other->arm == note->arm && other->strength >= note->strength) == 0);
  HEAP("a unique report, and late", twins == 0 && note->arrives > 0);
  HEAP("a twin of the same turn",
       OTHERS(g_str_equal(other->report, note->report) && other->arrives == note->arrives) > 0);
  HEAP("artillery", note->arm == VD_ARM_ARTILLERY);
  HEAP("cavalry with guns", note->arm == VD_ARM_CAVALRY && strstr(note->report, "has guns"));
  HEAP("an ally", strstr(note->report, "Saxon") != NULL);
  HEAP("a frontage", note->frontage > 0);
  HEAP("the greatest frontage",
       note->frontage > 0 && OTHERS(other->frontage > note->frontage) == 0);
  HEAP("the least frontage", note->frontage > 0 && OTHERS(other->frontage < note->frontage) == 0);
}

static void sort_into_heaps(GHashTable *heaps, const GArray *notes)
{
  const Note *all = &g_array_index(notes, Note, 0);
  for (const Note *note = all; note < all + notes->len; note++) {
    const double share = (double)(OTHERS(other->real) + note->real) / notes->len;
    const int company = note->arrives > 0 ? OTHERS(other->arrives == note->arrives) : -1;
    HEAP("all", TRUE);
    HEAP("a late arrival", company >= 0);
    HEAP("a lone arrival", company == 0);
    HEAP("one of a pair of arrivals", company == 1);
    HEAP("one of three arrivals", company == 2);
    HEAP("the last arrival", company >= 0 && OTHERS(other->arrives > note->arrives) == 0);
    HEAP("the first late arrival",
         company >= 0 && OTHERS(other->arrives > 0 && other->arrives < note->arrives) == 0);
    HEAP("the first player's", note->player == 1);
    HEAP("the only late arrival", company >= 0 && OTHERS(other->arrives > 0) == 0);
    HEAP("one of two late arrivals", company >= 0 && OTHERS(other->arrives > 0) == 1);
    if (note->report != NULL) {
      sort_card(heaps, notes, note, share);
      sort_by_kind(heaps, notes, note, share);
    }
  }
}

static void assert_heaps_are_fair(GHashTable *heaps)
{
  const Heap *all = g_hash_table_lookup(heaps, "all");
  GHashTableIter iter;
  const char *name = NULL;
  const Heap *heap = NULL;
  g_hash_table_iter_init(&iter, heaps);
  while (g_hash_table_iter_next(&iter, (gpointer *)&name, (gpointer *)&heap)) {
    const int share = 100 * heap->real / MAX(heap->pieces, 1);
    const int expected = (int)(100 * heap->expected / MAX(heap->pieces, 1));
    g_test_message("%s: %d%% of %d are real, against %d%%", name, share, heap->pieces, expected);
    if (heap->pieces >= FEWEST &&
        (ABS(share - expected) > POINTS || ABS(share - 100 * all->real / all->pieces) > POINTS))
      g_test_fail_printf("%s gives real pieces away", name);
  }
}

static void test_generated_armies(gconstpointer data)
{
  const VdKind kind = (VdKind)GPOINTER_TO_INT(data);
  g_autoptr(GHashTable) heaps = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
  g_autoptr(GRand) random = g_rand_new_with_seed(1815);
  for (int army = 0; army < ARMIES; army++) {
    g_autofree char *seed = g_strdup_printf("army %d", army);
    g_autoptr(VdHistory) history = play_new(seed);
    armies_raise(history, random, kind);
    const int real = (int)history->game->pieces->len;
    if (kind == VD_KIND_CARD)
      play(history, "dummies Red --as card --override --count %d",
           g_rand_int_range(random, 1, MIN(real, 18) + 1));
    else
      play(history, "dummies Red --as marker");
    g_autoptr(GArray) notes = take_notes(history->game, 1);
    sort_into_heaps(heaps, notes);

    for (guint i = 0; i < history->game->pieces->len; i++) {
      const VdUnit *unit = ((const VdPiece *)history->game->pieces->pdata[i])->unit;
      g_assert_true(g_strcmp0(unit->nationality, "Cossack") != 0 || unit->arm == VD_ARM_CAVALRY);
      g_assert_true(unit->arm != VD_ARM_ARTILLERY || vd_unit_count_subunits(unit) == 0);
    }
  }
  assert_heaps_are_fair(heaps);
  /* Or arrivals would come in fixed groups, whose size tells how many are real. */
  g_assert_cmpint(((const Heap *)g_hash_table_lookup(heaps, "a lone arrival"))->pieces, >=, FEWEST);
}

static gboolean is_small_group(gpointer name, gpointer heap, gpointer unused)
{
  return g_str_has_prefix(name, "one of ");
}

/* The file, the side and the kind of its dummies. */
static void test_example(gconstpointer data)
{
  const char *const *example = data;
  g_autofree char *path =
      g_test_build_filename(G_TEST_DIST, "..", "data", "examples", example[0], NULL);
  g_autoptr(GFile) file = g_file_new_for_path(path);
  g_autoptr(GBytes) bytes = g_file_load_bytes(file, NULL, NULL, NULL);
  g_autoptr(VdHistory) history = vd_scenario_read(bytes, NULL, NULL);
  g_autoptr(GHashTable) heaps = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
  for (int allocation = 0; allocation < 200; allocation++) {
    const VdSide *side = history->game->sides->pdata[g_ascii_digit_value(example[1][0])];
    const int id = side->id;
    play(history, "dummies '%s' --as %s", side->name, example[2]);
    g_autoptr(GArray) notes = take_notes(history->game, id);
    sort_into_heaps(heaps, notes);
  }
  /* In one fixed army these follow from what it has. Only across armies can they be fair. */
  g_hash_table_foreach_remove(heaps, is_small_group, NULL);
  g_hash_table_remove(heaps, "of the main arm");
  assert_heaps_are_fair(heaps);
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_set_nonfatal_assertions();
  g_test_add_data_func("/cover-odds/cards", GINT_TO_POINTER(VD_KIND_CARD), test_generated_armies);
  g_test_add_data_func("/cover-odds/markers", GINT_TO_POINTER(VD_KIND_MARKER),
                       test_generated_armies);
  static const char *const EXAMPLES[][3] = {{"cards-quatre-bras.vedette", "0", "card"},
                                            {"cards-quatre-bras.vedette", "1", "card"},
                                            {"markers-plum-creek.vedette", "0", "marker"},
                                            {"markers-plum-creek.vedette", "1", "marker"}};
  for (gsize i = 0; i < G_N_ELEMENTS(EXAMPLES); i++) {
    g_autofree char *name = g_strdup_printf("/cover-odds/%s/%s", EXAMPLES[i][0], EXAMPLES[i][1]);
    g_test_add_data_func(name, EXAMPLES[i], test_example);
  }
  return g_test_run();
}
