#include "photo/vd-tag.h"
#include "support/photo-trial.h"
#include "support/saved.h"
#include "view/vd-print-choices.h"

#include <json-glib/json-glib.h>

static JsonNode *run_json(const char *path, const char *line)
{
  g_autofree char *output = NULL;
  g_assert_cmpint(saved_cli(path, line, NULL, &output), ==, 0);
  return json_from_string(output, NULL);
}

static JsonArray *member(JsonNode *answer, const char *name)
{
  return json_object_get_array_member(json_node_get_object(answer), name);
}

static char *save(const VdHistory *history)
{
  char *path = saved_path("game.vedette");
  g_autofree char *text = saved_text(history);
  saved_write(path, text);
  return path;
}

static void test_tags(void)
{
  g_autoptr(VdHistory) history = trial_game(2, 1);
  g_autofree char *path = save(history);
  g_autoptr(JsonNode) answer = run_json(path, "tags --json");
  g_assert_cmpuint(json_array_get_length(member(answer, "posts")), ==, 10);
  g_assert_cmpuint(json_array_get_length(member(answer, "pieces")), ==, 3);
  JsonObject *post = json_array_get_object_element(member(answer, "posts"), 2);
  g_assert_cmpfloat_with_epsilon(json_object_get_double_member(post, "x"), 72 - 45 / 25.4, 0.001);
  g_assert_cmpint(json_object_get_int_member(post, "mm"), ==, 64);
}

/* Unit0 stays, Unit1 moves, Unit2 is hidden, Unit3 is there twice, and Unit4 goes too far. */
static char *photograph_a_turn(const VdHistory *history)
{
  g_autoptr(Scene) scene = scene_new(history, "what=counters base=70");
  const int ids[] = {0, play_piece(history, "Blue:Unit1")->id, play_piece(history, "Red:Unit2")->id,
                     play_piece(history, "Blue:Unit3")->id, play_piece(history, "Red:Unit4")->id};
  scene_take(scene, ids[1]);
  scene_put(scene, ids[1], (VdPoint){20, 34}, 270);
  scene_take(scene, ids[2]);
  scene_put(scene, ids[3], (VdPoint){40, 30}, 0);
  scene_take(scene, ids[4]);
  scene_put(scene, ids[4], (VdPoint){42, 23}, 0);
  const Shot shot = shot_of_table(scene, 180, 1400);
  g_autoptr(GBytes) picture = scene_photograph(scene, &shot);
  char *path = saved_path("turn.jpg");
  g_assert_true(g_file_set_contents(path, g_bytes_get_data(picture, NULL),
                                    (gssize)g_bytes_get_size(picture), NULL));
  return path;
}

static void assert_at(const VdHistory *history, const char *name, double x, double y, gboolean old)
{
  const VdPiece *piece = play_piece(history, name);
  g_assert_cmpfloat(vd_point_distance(vd_pose_point(piece->pose), (VdPoint){x, y}), <, 0.2);
  g_assert_cmpint(piece->old, ==, old);
}

static void test_a_turn(void)
{
  g_autoptr(VdHistory) history = trial_game(4, 1);
  for (int i = 0; i < 5; i++)
    play(history, "position %s:Unit%d --at %d,10", i % 2 == 0 ? "Red" : "Blue", i, 10 + 8 * i);
  play(history, "next");
  g_autofree char *path = save(history);
  g_autofree char *before = saved_read(path);
  g_autofree char *picture = photograph_a_turn(history);

  g_autofree char *line = g_strdup_printf("photo '%s' --dry-run --json", picture);
  g_autoptr(JsonNode) answer = run_json(path, line);
  g_assert_cmpuint(json_array_get_length(member(answer, "found")), ==, 3);
  g_assert_cmpuint(json_array_get_length(member(answer, "missing")), ==, 2);
  g_assert_cmpuint(json_array_get_length(member(answer, "unsure")), ==, 2);
  g_autofree char *after = saved_read(path);
  g_assert_cmpstr(after, ==, before);

  g_autofree char *output = NULL;
  g_autofree char *accept = g_strdup_printf("photo '%s' --keep-picture", picture);
  g_assert_cmpint(saved_cli(path, accept, NULL, &output), ==, 0);
  assert_contains(output, "(Unit4): Moved 13 in, but one move is at most 12 in.");
  assert_contains(output, "(Unit3): Seen in 2 places.");
  g_autoptr(VdHistory) moved = saved_load(path);
  g_assert_true(
      vd_value_equal(play_piece(moved, "Red:Unit0")->pose, play_piece(history, "Red:Unit0")->pose));
  assert_at(moved, "Blue:Unit1", 20, 34, FALSE);
  g_assert_cmpint(ABS(play_piece(moved, "Blue:Unit1")->pose->facing - 270), <=, 2);
  assert_at(moved, "Red:Unit2", 26, 10, TRUE);
  assert_at(moved, "Blue:Unit3", 34, 10, TRUE);
  assert_at(moved, "Red:Unit4", 42, 23, FALSE);

  g_assert_cmpint(saved_cli(path, "undo", NULL, NULL), ==, 0);
  g_autoptr(VdHistory) undone = saved_load(path);
  assert_at(undone, "Blue:Unit1", 18, 10, FALSE);
  assert_at(undone, "Red:Unit2", 26, 10, FALSE);
}

static void test_no_picture(void)
{
  g_autoptr(VdHistory) history = trial_game(1, 0);
  g_autofree char *path = save(history);
  g_autofree char *line = g_strdup_printf("photo '%s'", path);
  g_autofree char *output = NULL;
  g_assert_cmpint(saved_cli(path, line, NULL, &output), ==, 1);
  assert_contains(output, vd_tags_check_built(NULL) ? "game.vedette: This is not a JPEG"
                                                    : "without AprilTag");
}

static double printed_base(const char *path, const char *options)
{
  g_autofree char *line = g_strdup_printf("print --what kit --output '%s.pdf' %s", path, options);
  g_assert_cmpint(saved_cli(path, line, NULL, NULL), ==, 0);
  g_autoptr(VdHistory) history = saved_load(path);
  g_assert_cmpint(history->game->options->card_size, ==, VD_CARD_4X6);
  return vd_distance_in(history->game->options->marker_base, VD_CENTIMETRES,
                        vd_game_scale(history->game));
}

/* Or the map would measure from the edges of pieces that are not on the table. */
static void test_map_knows_the_sizes(void)
{
  g_autoptr(VdHistory) history = trial_game(1, 1);
  g_autofree char *path = save(history);
  g_assert_cmpfloat_with_epsilon(printed_base(path, "--size 4x6"), 4, 0.001);
  g_assert_cmpfloat_with_epsilon(printed_base(path, "--base 2in"), 5.08, 0.001);
  g_assert_cmpfloat_with_epsilon(printed_base(path, ""), 5.08, 0.001);
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func("/photo-cli/tags", test_tags);
  g_test_add_func("/photo-cli/no-picture", test_no_picture);
  if (vd_tags_check_built(NULL)) {
    g_test_add_func("/photo-cli/a-turn", test_a_turn);
    g_test_add_func("/photo-cli/map-knows-the-sizes", test_map_knows_the_sizes);
  }
  return g_test_run();
}
