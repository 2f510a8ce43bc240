#include "../support/play.h"
#include "base/vd-each.h"
#include "game/map/vd-due.h"
#include "game/map/vd-footprints.h"
#include "map/vd-corners.h"
#include "render/sketch/vd-sketch-plan.h"
#include "store/vd-scenario.h"

static const struct {
  const char *file;
  const char *turn[3]; /* A first ruling, in the example's own names. */
} EXAMPLES[VD_N_KINDS] = {
    [VD_KIND_CARD] = {"cards-quatre-bras.vedette",
                      {"tick \"French:Foy’s 9th Division\" --count 13",
                       "reveal \"French:Foy’s 9th Division\""}},
    [VD_KIND_MARKER] = {"markers-plum-creek.vedette",
                        {"contact \"Texan:Caldwell’s company\" --with \"Comanche:Horse herd@11\""}},
    [VD_KIND_HIDDEN] = {"scouting-normandy.vedette",
                        {"scout \"American:Foot patrol\" --area Goucherie", "end-round"}},
};

static VdHistory *open_example(VdKind kind)
{
  g_autofree char *path =
      g_test_build_filename(G_TEST_DIST, "..", "data", "examples", EXAMPLES[kind].file, NULL);
  g_autoptr(GError) error = NULL;
  g_autoptr(GMappedFile) file = g_mapped_file_new(path, FALSE, &error);
  g_assert_no_error(error);
  g_autoptr(GBytes) bytes = g_mapped_file_get_bytes(file);
  VdHistory *history = vd_scenario_read(bytes, NULL, &error);
  g_assert_no_error(error);
  return history;
}

static void assert_side_is_ready(const VdGame *game, const VdSide *side, VdKind kind)
{
  g_assert_nonnull(side->briefing);
  g_assert_false(side->printed);
  g_assert_cmpuint(side->players->len, >=, 2);
  for (guint i = 0; i < side->players->len; i++)
    g_assert_nonnull(((const VdPlayer *)side->players->pdata[i])->briefing);

  g_autoptr(GPtrArray) pieces = vd_game_list_pieces(game, side->id);
  guint real = 0;
  guint later = 0;
  guint later_dummies = 0;
  for (guint i = 0; i < pieces->len; i++) {
    const VdPiece *piece = pieces->pdata[i];
    g_assert_cmpint(piece->unit->kind, ==, kind);
    g_assert_true(piece->player != 0 || !piece->unit->real);
    g_assert_true(piece->unit->area != NULL || kind != VD_KIND_HIDDEN);
    real += piece->unit->real;
    later += piece->unit->arrives > 0 && piece->unit->real;
    later_dummies += piece->unit->arrives > 0 && !piece->unit->real;
  }
  g_assert_cmpuint(later, >, 0);
  /* Or whatever arrives would be known to be real. */
  g_assert_true(later_dummies > 0 || kind == VD_KIND_HIDDEN);
  g_assert_cmpuint(real, >=, 6);
  if (kind == VD_KIND_MARKER)
    g_assert_cmpuint(pieces->len, ==, (guint64)real * 3);
  if (kind == VD_KIND_CARD)
    g_assert_cmpuint(pieces->len, >, real);
}

static void test_it_is_ready_to_play(gconstpointer data)
{
  const VdKind kind = (VdKind)GPOINTER_TO_INT(data);
  g_autoptr(VdHistory) history = open_example(kind);
  const VdGame *game = history->game;
  g_assert_nonnull(game->options->title);
  g_assert_false(game->playing);
  for (int system = 0; system < VD_N_KINDS; system++)
    g_assert_cmpint(game->options->systems[system], ==, system == (int)kind);
  g_assert_cmpuint(game->sides->len, ==, 2);
  for (guint i = 0; i < game->sides->len; i++)
    assert_side_is_ready(game, game->sides->pdata[i], kind);

  play(history, "next");
  for (const char *const *line = EXAMPLES[kind].turn; *line != NULL; line++)
    play(history, "%s", *line);
  for (int turn = 2; turn <= 20; turn++)
    play(history, "next");
  for (guint i = 0; i < history->game->pieces->len; i++) {
    const VdPiece *piece = history->game->pieces->pdata[i];
    g_assert_true(vd_game_is_present(history->game, piece));
  }
}

static void test_every_card_has_a_clear_sketch(void)
{
  g_autoptr(VdHistory) history = open_example(VD_KIND_CARD);
  for (guint i = 0; i < history->game->pieces->len; i++) {
    const VdUnit *unit = ((const VdPiece *)history->game->pieces->pdata[i])->unit;
    if (!unit->real)
      continue;
    g_assert_cmpuint(unit->components->len, >, 0);
    g_assert_cmpuint(unit->marks->len, >, 0);
    for (guint c = 0; c < unit->components->len; c++) {
      const VdComponent *component = unit->components->pdata[c];
      g_assert_cmpint(component->wave, ==, vd_sketch_wave_at(component->y));
    }
    g_autoptr(VdSketchPlan) plan = vd_sketch_plan_new(unit, (cairo_rectangle_t){0, 0, 400, 170});
    g_assert_cmpuint(plan->key->len, ==, 0);
  }
}

static void test_no_story_is_a_copy(void)
{
  g_autoptr(VdHistory) history = open_example(VD_KIND_CARD);
  const GPtrArray *pieces = history->game->pieces;
  for (guint i = 0; i < pieces->len; i++) {
    const VdPiece *dummy = pieces->pdata[i];
    if (dummy->unit->real)
      continue;
    g_assert_cmpint(dummy->unit->invented, ==, VD_STORY_WHOLE);
    g_assert_cmpint(dummy->unit->frontage, >, 0);
    for (guint j = 0; j < pieces->len; j++) {
      const VdPiece *other = pieces->pdata[j];
      if (other != dummy && other->side == dummy->side)
        g_assert_cmpint(vd_unit_count_men(other->unit), !=, dummy->unit->men);
    }
  }
}

/* C6: the only card of its arm or nation would be real. */
static void test_no_card_is_alone(void)
{
  g_autoptr(VdHistory) history = open_example(VD_KIND_CARD);
  const GPtrArray *pieces = history->game->pieces;
  VD_EACH (const VdPiece, card, pieces) {
    int of_its_arm = 0;
    int of_its_nation = 0;
    VD_EACH (const VdPiece, other, pieces) {
      const gboolean comrade = other != card && other->side == card->side;
      of_its_arm += comrade && other->unit->arm == card->unit->arm;
      of_its_nation += comrade && g_strcmp0(other->unit->nationality, card->unit->nationality) == 0;
    }
    g_assert_cmpint(of_its_arm, >, 0);
    g_assert_cmpint(of_its_nation, >, 0);
  }
}

static void test_briefing_counts_late_dummies(gconstpointer data)
{
  static const char *const NUMBERS[] = {"None", "One", "Two",   "Three", "Four",
                                        "Five", "Six", "Seven", "Eight"};
  g_autoptr(VdHistory) history = open_example((VdKind)GPOINTER_TO_INT(data));
  for (guint i = 0; i < history->game->sides->len; i++) {
    const VdSide *side = history->game->sides->pdata[i];
    g_autoptr(GPtrArray) pieces = vd_game_list_pieces(history->game, side->id);
    guint late = 0;
    for (guint p = 0; p < pieces->len; p++) {
      const VdUnit *unit = ((const VdPiece *)pieces->pdata[p])->unit;
      late += !unit->real && unit->arrives > 0;
    }
    g_assert_cmpuint(late, <, G_N_ELEMENTS(NUMBERS));
    g_autofree char *words = g_strdup_printf("%s of your dummies", NUMBERS[late]);
    assert_contains(side->briefing, words);
  }
}

/* An element's area, or else its side's zone. */
static const VdGround *home_of(const VdGame *game, const VdPiece *piece)
{
  VD_EACH (const VdGround, ground, game->map->grounds)
    if (ground->kind == VD_GROUND_ZONE && ground->side == piece->side)
      return ground;
  return vd_map_ground_named(game->map, piece->unit->area);
}

static void assert_deployed(const VdGame *game)
{
  g_assert_nonnull(game->map);
  VD_EACH (const VdSide, side, game->sides)
    VD_EACH (const VdPlayer, player, side->players)
      g_assert_nonnull(vd_game_commander_pose(game, (VdWho){side->id, player->id}));
  VD_EACH (const VdPiece, piece, game->pieces) {
    g_assert_nonnull(piece->pose);
    if (!vd_game_is_present(game, piece))
      continue;
    const VdFootprint centre = {vd_pose_point(piece->pose), .round = TRUE};
    g_assert_cmpfloat(vd_ground_distance(home_of(game, piece), &centre), ==, 0);
    const VdFootprint footprint = vd_piece_footprint(game, piece, piece->pose);
    VD_EACH (const VdPiece, other, game->pieces) {
      const VdFootprint others = vd_piece_footprint(game, other, other->pose);
      if (other != piece && vd_game_is_present(game, other))
        g_assert_cmpfloat(vd_footprint_gap(&footprint, &others), >=, 0);
    }
  }
}

static int owner_at(const VdGame *game, const VdPose *pose)
{
  VD_EACH (const VdPiece, piece, game->pieces)
    if (vd_value_equal(piece->pose, pose))
      return piece->player;
  g_assert_not_reached();
}

/*
 * As in the file, and as the welcome page deals it. Nobody is found out before he has moved, so a
 * game that is played with the tape alone is never told of lines that are due on the map.
 */
static void test_it_is_deployed(gconstpointer data)
{
  enum { DEALS = 6, LAST_ARRIVAL = 19 };
  g_autoptr(VdHistory) example = open_example((VdKind)GPOINTER_TO_INT(data));
  for (int deal = 0; deal <= DEALS; deal++) {
    g_autoptr(VdHistory) history =
        deal == 0 ? open_example((VdKind)GPOINTER_TO_INT(data)) : vd_history_play_again(example);
    VD_EACH (const VdPiece, piece, history->game->pieces)
      g_assert_cmpint(piece->player, ==, owner_at(example->game, piece->pose));
    play(history, "next");
    assert_deployed(history->game);
    while (history->game->turn <= LAST_ARRIVAL) {
      g_autoptr(GArray) due = vd_due_list(history->game);
      g_assert_cmpuint(due->len, ==, 0);
      play(history, "next");
    }
  }
}

/* Whichever way the enemy looks, the real pieces are not all nearer than the dummies. */
static void test_no_line_parts_the_dummies(gconstpointer data)
{
  g_autoptr(VdHistory) history = open_example((VdKind)GPOINTER_TO_INT(data));
  const VdGame *game = history->game;
  VD_EACH (const VdSide, side, game->sides) {
    for (int bearing = 0; bearing < 360; bearing += 5) {
      const VdPoint way = vd_point_along((VdPoint){0, 0}, bearing, 1);
      double last_real = -G_MAXDOUBLE;
      double first_dummy = G_MAXDOUBLE;
      VD_EACH (const VdPiece, piece, game->pieces) {
        const double along = piece->pose->x * way.x + piece->pose->y * way.y;
        if (piece->side == side->id && piece->unit->arrives == 0 && piece->unit->real)
          last_real = MAX(last_real, along);
        else if (piece->side == side->id && piece->unit->arrives == 0)
          first_dummy = MIN(first_dummy, along);
      }
      g_assert_cmpfloat(first_dummy, <, last_real);
    }
  }
}

static void advance(VdHistory *history)
{
  g_autoptr(VdGame) game = vd_game_branch(history->game);
  const VdPoint size = vd_map_size(game->map);
  VD_EACH (const VdPiece, piece, game->pieces) {
    if (!vd_game_is_present(game, piece) || piece->state == VD_STATE_FIGURES)
      continue;
    const VdPoint from = vd_pose_point(piece->pose);
    const VdPoint to =
        vd_point_along(from, vd_point_bearing(from, (VdPoint){size.x / 2, size.y / 2}), 4);
    play(history, "position %s:%d --at %.0f,%.0f", vd_game_side(game, piece->side)->name,
         piece->number, to.x, to.y);
  }
}

static void test_the_sides_meet_in_ten_turns(gconstpointer data)
{
  const VdKind kind = (VdKind)GPOINTER_TO_INT(data);
  g_autoptr(VdHistory) history = open_example(kind);
  for (int turn = 1; turn <= 10; turn++) {
    play(history, "next");
    advance(history);
    play_try(history, "sweep", NULL);
  }
  VD_EACH (const VdSide, side, history->game->sides) {
    g_assert_true(vd_game_has_piece(history->game, side->id, 1 << kind, VD_PLACED));
    g_assert_true(vd_game_has_piece(history->game, side->id, 1 << kind, 1 << VD_STATE_REMOVED));
  }
}

static const VdPiece *find_nearest_hidden(const VdGame *game, const VdPiece *scout)
{
  const VdPiece *nearest = NULL;
  double least = G_MAXDOUBLE;
  VD_EACH (const VdPiece, piece, game->pieces) {
    const double distance =
        vd_point_distance(vd_pose_point(scout->pose), vd_pose_point(piece->pose));
    if (piece->side != scout->side && piece->state == VD_STATE_HIDDEN &&
        vd_game_is_present(game, piece) && distance < least) {
      nearest = piece;
      least = distance;
    }
  }
  return nearest;
}

/* Each American element makes for the nearest hidden enemy, and scouts it once it is in range. */
static void test_the_scouts_find_the_enemy_in_ten_turns(void)
{
  g_autoptr(VdHistory) history = open_example(VD_KIND_HIDDEN);
  const int american = play_piece(history, "American:Foot patrol")->side;
  for (int turn = 1; turn <= 10; turn++) {
    play(history, "next");
    g_autoptr(VdGame) game = vd_game_branch(history->game);
    VD_EACH (const VdPiece, piece, game->pieces) {
      const VdPiece *enemy = find_nearest_hidden(game, piece);
      if (piece->side != american || !vd_game_is_present(game, piece) || enemy == NULL)
        continue;
      const VdPoint from = vd_pose_point(piece->pose);
      const VdPoint target = vd_pose_point(enemy->pose);
      const VdPoint to = vd_point_along(from, vd_point_bearing(from, target), 4);
      g_autofree char *scout = g_strdup_printf("scout 'American:%s' --area %.0f,%.0f --die 8",
                                               piece->unit->name, target.x, target.y);
      if (!play_try(history, scout, NULL))
        play(history, "move 'American:%s' --to %.0f,%.0f --die 3", piece->unit->name, to.x, to.y);
    }
    play(history, "end-round");
  }
  assert_state(history, "German:Stragglers", "figures");
  assert_state(history, "German:Village platoon", "figures");
  assert_state(history, "German:Mortars", "hidden");
  g_assert_cmpuint(history->game->pins->len, >=, 10);
  g_assert_cmpuint(history->game->passages->len, >, 0);
}

static void add_test(const char *name, VdKind kind, GTestDataFunc test)
{
  g_autofree char *path = g_strconcat("/examples/", name, "/", vd_kinds[kind].code, NULL);
  g_test_add_data_func(path, GINT_TO_POINTER(kind), test);
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  for (int kind = 0; kind < VD_N_KINDS; kind++) {
    add_test("ready", kind, test_it_is_ready_to_play);
    add_test("deployed", kind, test_it_is_deployed);
    if (kind != VD_KIND_HIDDEN) {
      add_test("no-tell", kind, test_no_line_parts_the_dummies);
      add_test("ten-turns", kind, test_the_sides_meet_in_ten_turns);
    }
  }
  g_test_add_func("/examples/ten-turns/hidden", test_the_scouts_find_the_enemy_in_ten_turns);
  g_test_add_func("/examples/sketches", test_every_card_has_a_clear_sketch);
  g_test_add_func("/examples/dummies", test_no_story_is_a_copy);
  g_test_add_func("/examples/no-card-is-alone", test_no_card_is_alone);
  g_test_add_data_func("/examples/briefings/cards", GINT_TO_POINTER(VD_KIND_CARD),
                       test_briefing_counts_late_dummies);
  g_test_add_data_func("/examples/briefings/markers", GINT_TO_POINTER(VD_KIND_MARKER),
                       test_briefing_counts_late_dummies);
  return g_test_run();
}
