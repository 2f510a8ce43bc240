#include "game/verify/vd-verify.h"
#include "game/withdraw/vd-withdrawn.h"
#include "store/vd-salvage.h"
#include "support/mapped.h"
#include "support/random-game.h"
#include "support/saved.h"
#include "support/withdrawing.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

/* The map in the file, under the seal, and from the command line. */

static void test_drawing(void)
{
  static const char *const REFUSED[][2] = {
      {"map --size 72", "such as 72x48"},
      {"map --size 72x4800", "from 1 to 2000"},
      {"ground Other --kind hill", "its kind and its outline"},
      {"ground Other --kind woods --level 2 --outline '0,0 5,0 5,5'", "Only a hill"},
      {"ground Other --kind hill --outline '0,0 10,10 10,0 0,10'", "crosses itself"},
      {"ground Other --remove", "Nothing on the map is named “Other”"},
      {"ground --id 2 --rename ridge", "named “Ridge” already"},
      {"position Red:A --at 73,5", "off the table"},
      {"position Red:A", "Give the position"},
  };
  g_autoptr(VdHistory) history = mapped_new("drawing");
  mapped_add(history, "Red A --as marker", "70,40");
  play(history, "ground Ridge --kind hill --outline '0,0 20,0 20,20'");
  play(history, "ground --kind road --outline '0,5 30,5 60,9'");
  for (gsize i = 0; i < G_N_ELEMENTS(REFUSED); i++)
    play_refused(history, REFUSED[i][0], REFUSED[i][1]);

  play(history, "ground ridge --level 2");
  const VdGround *ridge = history->game->map->grounds->pdata[0];
  g_assert_true(ridge->level == 2 && vd_ground_count(ridge) == 3);
  g_assert_cmpstr(ridge->name, ==, "Ridge");
  play(history, "map --size 6ftx4ft");
  play(history, "map --size 60x48");
  assert_at(history, "Red:A", 60, 40);
  play(history, "set tape=cm");
  g_assert_cmpint(history->game->map->width, ==, 152400);
  assert_at(history, "Red:A", 152.4, 101.6);
  play(history, "next");
  play_refused(history, "set tape=inches", "measured with this tape");
}

static void test_zones_go_with_their_side(void)
{
  g_autoptr(VdHistory) history = mapped_new("zones");
  play(history, "ground East --kind zone --side Blue --outline '60,0 70,0 70,20'");
  play(history, "ground West --kind zone --side Red --outline '0,0 20,0 20,20'");
  play(history, "remove-side Blue");
  const GPtrArray *grounds = history->game->map->grounds;
  g_assert_cmpuint(grounds->len, ==, 1);
  g_assert_cmpstr(((const VdGround *)grounds->pdata[0])->name, ==, "West");
}

static void test_no_tolerance_is_saved(void)
{
  g_autoptr(VdHistory) history = mapped_new("zero");
  play(history, "set map-tolerance=0in");
  g_autofree char *text = saved_text(history);
  g_autoptr(VdHistory) read = saved_parse(text, NULL);
  g_assert_cmpint(read->game->options->map_tolerance.milli, ==, 0);
}

static void step_on_map(GRand *rand, VdHistory *history)
{
  static const char *const LINES[] = {"position P --at X",
                                      "position P --at X",
                                      "position P --at X",
                                      "position P --old",
                                      "plot P --at X",
                                      "accept",
                                      "sweep",
                                      "sweep",
                                      "sweep P --with P@9",
                                      "position --commander Red --at X",
                                      "move P --to X",
                                      "scout P --area X --distance 1",
                                      "detach P --part 1",
                                      "ground --kind woods --outline 'X X X'",
                                      "ground --id 2 --remove"};
  const GPtrArray *pieces = history->game->pieces;
  g_autoptr(GString) line = g_string_new(NULL);
  for (const char *p = LINES[g_rand_int_range(rand, 0, G_N_ELEMENTS(LINES))]; *p != '\0'; p++) {
    const VdPiece *piece = pieces->pdata[g_rand_int_range(rand, 0, (int)pieces->len)];
    const int x = g_rand_int_range(rand, 0, 72);
    if (*p == 'P')
      g_string_append_printf(line, "'#%d'", piece->id);
    else if (*p == 'X')
      g_string_append_printf(line, "%d,%d", x, g_rand_int_range(rand, 0, 48));
    else
      g_string_append_c(line, *p);
  }
  play_try(history, line->str, NULL);
}

static void assert_put_back(const VdHistory *history, const VdGame *before)
{
  const VdRecord *record = vd_history_next_undo(history);
  if (!vd_record_is_withdrawable(record) || vd_record_find(record, VD_EVENT_DROP_PIECE) != NULL)
    return;
  g_autoptr(VdHistory) trial = vd_history_branch(history);
  withdraw(trial, trial->done->len - 1);
  g_assert_true(vd_value_lists_equal(trial->game->pieces, before->pieces));
  g_assert_true(vd_value_lists_equal(trial->game->pins, before->pins));
  g_assert_true(vd_value_lists_equal(trial->game->seen, before->seen));
  g_assert_cmpuint(trial->game->map->grounds->len, ==, before->map->grounds->len);
}

static void test_random_games(void)
{
  guint pins = 0;
  for (guint32 seed = 1; seed <= 10; seed++) {
    g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
    g_autoptr(VdHistory) history = random_setup(rand, 14);
    play(history, "map --size 72x48");
    for (int step = 0; step < 200; step++) {
      g_autoptr(VdGame) before = vd_game_ref(history->game);
      const guint count = history->done->len;
      if (step == 30)
        play(history, "seal");
      else if (step < 30 || step % 3 != 0)
        step_on_map(rand, history);
      else
        random_step(rand, history);
      if (before->playing && history->done->len == count + 1 && step % 2 == 0)
        assert_put_back(history, before);
    }
    play_try(history, "seal", NULL);
    g_autofree char *text = saved_text(history);
    g_autoptr(VdHistory) read = saved_parse(text, NULL);
    g_assert_true(vd_value_equal(read->game, history->game));
    g_autoptr(VdVerdict) verdict = vd_verify(read, read->game->seal, NULL);
    /* A number that is set by hand after the seal is a fault, and the random games do that. */
    VD_EACH (const VdRemark, fault, verdict->remarks[VD_REMARK_FAULT])
      assert_contains(fault->text, "its number went to");
    pins += read->game->pins->len;
  }
  g_assert_cmpuint(pins, >, 20);
}

static VdHistory *new_sealed(void)
{
  VdHistory *history = mapped_new("sealed");
  play(history, "ground Wood --kind woods --outline '20,18 40,18 40,30 20,30'");
  mapped_add(history, "Red Recon --as hidden", "30,10");
  mapped_add(history, "Blue Rifles --as hidden --stands 4", "32,20");
  play(history, "position --commander Red --at 3,3");
  play(history, "seal");
  play(history, "next");
  play(history, "scout Red:Recon --area 30,20 --die 8");
  play(history, "end-round");
  return history;
}

static gboolean holds(const char *text, const char *seal)
{
  g_autoptr(VdHistory) history = saved_parse(text, NULL);
  g_autoptr(VdVerdict) verdict = vd_verify(history, seal, NULL);
  return vd_verdict_holds(verdict);
}

static void test_seal(void)
{
  g_autoptr(VdHistory) history = new_sealed();
  g_autofree char *text = saved_text(history);
  g_autofree char *moved = saved_edit(text, "<pose x=\"32\"", "<pose x=\"33\"");
  g_assert_true(holds(text, history->game->seal));
  g_assert_false(holds(moved, history->game->seal));
}

static void test_dropping(void)
{
  g_autoptr(VdHistory) history = new_sealed();
  g_autoptr(VdGame) before = vd_game_ref(history->game);
  const guint drop = ruling(history, "map --remove");
  g_assert_null(play_piece(history, "Red:Recon")->pose);
  play_refused(history, "sweep", "no map");
  play(history, "scout Red:Recon --area Wood --die 8");
  g_assert_cmpuint(((const VdScouting *)history->game->scoutings->pdata[0])->findings->len, ==, 1);
  withdraw(history, drop);
  g_assert_true(vd_value_equal(history->game->map, before->map));
  g_assert_true(vd_value_lists_equal(history->game->commanders, before->commanders));
  assert_at(history, "Red:Recon", 30, 10);
}

static void test_salvage(void)
{
  g_autoptr(VdHistory) history = new_sealed();
  g_autofree char *text = saved_text(history);
  g_autoptr(GBytes) cut = g_bytes_new(text, strlen(text) - 12);
  g_autoptr(VdSalvage) salvage = vd_salvage_new(cut, NULL);
  g_assert_true(vd_value_equal(salvage->history->game, history->game));
}

static void assert_cli(const char *path, const char *line, const char *words)
{
  g_autofree char *output = NULL;
  g_assert_cmpint(saved_cli(path, line, NULL, &output), ==, 0);
  assert_contains(output, words);
}

static void test_command_line(void)
{
  g_autoptr(VdHistory) history = mapped_new("cli");
  mapped_add(history, "Red A --as marker", "10,10");
  mapped_add(history, "Blue B --as marker", "47.25,10");
  play(history, "next");
  g_autofree char *path = saved_path("map.vedette");
  g_autofree char *text = saved_text(history);
  saved_write(path, text);
  assert_cli(path, "measure Red:A Blue:B --json",
             "{\"distance\":36.25,\"blocked\":false,\"marginal\":true,\"blocker\":null");
  assert_cli(path, "sweep --json", "\"marginal\":[[\"Red:1\",\"Blue:1\"]]");
  assert_cli(path, "sweep Red:1 --with Blue:1@36 --dry-run", "Place Red 1: A");
  g_autofree char *after = saved_read(path);
  g_assert_cmpstr(after, ==, text);
  assert_cli(path, "sweep Red:1 --with Blue:1@36 --json", "\"marginal\":[]");
  assert_cli(path, "view Red --json", "\"x\":47.25");
}

static void test_picture_is_bounded(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  g_autoptr(GdkPixbuf) noise = gdk_pixbuf_new(GDK_COLORSPACE_RGB, FALSE, 8, 1200, 800);
  guchar *pixels = gdk_pixbuf_get_pixels(noise);
  for (gsize i = 0; i < gdk_pixbuf_get_byte_length(noise); i++)
    pixels[i] = (guchar)g_rand_int(rand);
  g_autofree char *picture = saved_path("plan.jpg");
  g_assert_true(gdk_pixbuf_save(noise, picture, "jpeg", NULL, "quality", "95", NULL));

  g_autoptr(VdHistory) history = mapped_new("picture");
  g_autofree char *path = saved_path("map.vedette");
  g_autofree char *text = saved_text(history);
  saved_write(path, text);
  g_autofree char *line = g_strdup_printf("map --image '%s'", picture);
  assert_cli(path, line, "picture");
  g_autoptr(VdHistory) read = saved_load(path);
  g_autoptr(GBytes) jpeg = vd_map_image_to_bytes(read->game->map_image);
  g_assert_cmpuint(g_bytes_get_size(jpeg), <=, VD_MAP_IMAGE_BYTES);
  g_assert_cmpmem(g_bytes_get_data(jpeg, NULL), 2, "\xff\xd8", 2);
  assert_cli(path, "map --no-image", "picture");
  g_autofree char *after = saved_read(path);
  g_assert_cmpstr(after, ==, text);
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func("/map-file/drawing", test_drawing);
  g_test_add_func("/map-file/no-tolerance", test_no_tolerance_is_saved);
  g_test_add_func("/map-file/random-games", test_random_games);
  g_test_add_func("/map-file/zones", test_zones_go_with_their_side);
  g_test_add_func("/map-file/seal", test_seal);
  g_test_add_func("/map-file/dropping", test_dropping);
  g_test_add_func("/map-file/salvage", test_salvage);
  g_test_add_func("/map-file/command-line", test_command_line);
  g_test_add_func("/map-file/picture", test_picture_is_bounded);
  return g_test_run();
}
