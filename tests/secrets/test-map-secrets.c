#include "access/vd-permissions.h"
#include "base/vd-each.h"
#include "game/history/vd-ruling.h"
#include "game/knowledge/vd-known-game.h"
#include "game/map/vd-footprints.h"
#include "game/map/vd-project-map.h"
#include "support/mapped.h"

/* What the map shows, asks and allows: G9, and who may move what. */

static const VdWho RED = {1};
static const VdWho BLUE = {2};

/* The same table, where `secrets` decides who is real. */
static VdHistory *new_table(guint32 seed, guint32 secrets, const char *kind)
{
  g_autoptr(GRand) open = g_rand_new_with_seed(seed);
  g_autoptr(GRand) secret = g_rand_new_with_seed(secrets);
  VdHistory *history = mapped_new("table");
  play(history, "ground --kind hill --outline '25,10 40,8 45,25 30,30'");
  play(history, "ground --kind woods --outline '10,25 22,22 25,40 8,42'");
  for (int i = 0; i < 12; i++) {
    g_autofree char *piece = g_strdup_printf("%s P%d --as %s --men 900%s", i % 2 ? "Blue" : "Red",
                                             i, kind, g_rand_boolean(secret) ? " --dummy" : "");
    const int x = g_rand_int_range(open, 0, 72);
    g_autofree char *at = g_strdup_printf("%d,%d", x, g_rand_int_range(open, 0, 48));
    mapped_add(history, piece, at);
    play(history, "number '#%d' %d", i + 1, i / 2 + 1);
  }
  play(history, "next");
  return history;
}

static void test_asking_is_no_tell(gconstpointer kind)
{
  int marginal = 0;
  for (guint32 seed = 1; seed <= 15; seed++) {
    g_autoptr(VdHistory) first = new_table(seed, seed, kind);
    g_autoptr(VdHistory) second = new_table(seed, ~seed, kind);
    g_autofree char *due = mapped_due(first);
    assert_due(second, due);
    marginal += strchr(due, '?') != NULL;
    if (!g_str_equal(kind, "card"))
      continue;
    /* Until figures are placed, a dummy card waits as a real one does. */
    play(first, "sweep");
    play(second, "sweep");
    g_autofree char *said = play_said(first, NULL);
    assert_said(second, NULL, said);
    g_autofree char *left = mapped_due(first);
    assert_due(second, left);
  }
  g_assert_cmpint(marginal, >=, 3);
}

static void test_face_down(void)
{
  VdMapView *maps[2];
  for (int i = 0; i < 2; i++) {
    g_autoptr(VdHistory) history = mapped_new("forty");
    play(history, "set numbering=set-of-40");
    mapped_add(history, "Red Real --as marker", i == 0 ? "10,10" : "20,20");
    mapped_add(history, "Red Dummy --as marker --dummy", i == 0 ? "20,20" : "10,10");
    play(history, "next");
    maps[i] = vd_game_map_for(history->game, vd_actor_of(BLUE));
    /* The umpire lays them out from his printed map, in its order, while the enemy watches. */
    g_autoptr(VdMapView) truth = vd_game_map_for(history->game, VD_UMPIRE);
    g_assert_cmpint(((const VdMapPiece *)truth->pieces->pdata[0])->pose->x, ==, 10000);
  }
  g_assert_cmpuint(maps[0]->pieces->len, ==, 2);
  g_assert_true(vd_value_equal(maps[0], maps[1]));
  vd_map_view_unref(maps[0]);
  vd_map_view_unref(maps[1]);
}

/* The umpire goes to measure in the order of the list, and the set's low numbers are real. */
static void test_face_down_lines(void)
{
  char *lists[2];
  for (int i = 0; i < 2; i++) {
    g_autoptr(VdHistory) history = mapped_new("forty");
    play(history, "set numbering=set-of-40 night=yes");
    mapped_add(history, i == 0 ? "Red A --as marker" : "Red A --as marker --dummy", "10,20");
    mapped_add(history, i == 1 ? "Red B --as marker" : "Red B --as marker --dummy", "36,20");
    mapped_add(history, "Blue C --as marker", "23,20");
    play(history, "next");
    lists[i] = mapped_due(history);
  }
  assert_contains(lists[0], "B-C?");
  g_assert_cmpstr(lists[0], ==, lists[1]);
  g_free(lists[0]);
  g_free(lists[1]);
}

/* Two face-down markers make the same moves. A, in the west, is real in one game and B in the
 * other. */
static char *warn_of_plots(gboolean a_is_real, int y)
{
  g_autoptr(VdHistory) history = mapped_new("forty");
  play(history, "set numbering=set-of-40");
  mapped_add(history, a_is_real ? "Red A --as marker" : "Red A --as marker --dummy", "10,2");
  mapped_add(history, a_is_real ? "Red B --as marker --dummy" : "Red B --as marker", "36,2");
  mapped_add(history, "Blue C --as marker", "60,46");
  play(history, "next");
  play(history, "plot Red:B --at 36,%d", y);
  play(history, "plot Red:A --at 10,%d", y);
  g_autoptr(VdRuling) ruling = vd_ruling_new(play(history, "accept"), vd_game_scale(history->game));
  g_autofree char *warnings = g_strjoinv("\n", (char **)ruling->warnings->pdata);
  g_autofree char *pattern = g_strdup_printf("Red %d\\b", play_piece(history, "Red:B")->number);
  g_autoptr(GRegex) b = g_regex_new(pattern, 0, 0, NULL);
  g_autoptr(GRegex) any = g_regex_new("Red \\d+", 0, 0, NULL);
  g_autofree char *named = g_regex_replace_literal(b, warnings, -1, 0, "East", 0, NULL);
  return g_regex_replace_literal(any, named, -1, 0, "West", 0, NULL);
}

/* The umpire has the marker that is warned of put back, and measures in the warnings' order. */
static void test_face_down_warnings(void)
{
  for (int y = 10; y <= 20; y += 10) {
    g_autofree char *first = warn_of_plots(TRUE, y);
    g_autofree char *second = warn_of_plots(FALSE, y);
    assert_contains(first, "out of turn: East");
    g_assert_cmpstr(first, ==, second);
  }
}

/* Blue names a place, and Red happens to have a zone of that name. */
static void test_a_zone_is_no_landmark(void)
{
  VdMapView *maps[2];
  for (int i = 0; i < 2; i++) {
    g_autoptr(VdHistory) history = mapped_new("landmark");
    if (i == 1)
      play(history, "ground Farm --kind zone --side Red --outline '40,30 50,30 50,40'");
    mapped_add(history, "Blue Recon --as hidden", "44,26");
    play(history, "next");
    play(history, "scout Blue:Recon --area Farm --die 5");
    play(history, "next");
    play(history, "relocate Blue:Recon Farm");
    maps[i] = vd_game_project_map(history->game, BLUE);
  }
  g_assert_true(vd_value_equal(maps[0], maps[1]));
  vd_map_view_unref(maps[0]);
  vd_map_view_unref(maps[1]);
}

/* The same four stands are found. In one game they are the front rank of twelve. */
static void test_partly_found(void)
{
  g_autoptr(VdHistory) whole = mapped_new("found");
  g_autoptr(VdHistory) part = mapped_new("found");
  VdHistory *const games[] = {whole, part};
  for (int i = 0; i < 2; i++) {
    play(games[i], "ground --kind woods --outline '5,5 40,5 40,30 5,30'");
    mapped_add(games[i], "Red Recon --as hidden", "20,28");
    mapped_add(games[i],
               i ? "Blue Rifles --as hidden --stands 12" : "Blue Rifles --as hidden --stands 4",
               i ? "20,19" : "20,20");
    play(games[i], "next");
    play(games[i], "scout Red:Recon --area 20,20.7 --die 8");
    play(games[i], "end-round");
  }
  g_assert_cmpint(vd_piece_count_hidden(play_piece(part, "Blue:Rifles")), ==, 8);
  for (int step = 0; step < 2; step++) {
    for (int i = 0; i < 2; i++)
      play(games[i], "position Blue:Rifles --at %d,%d --facing 90", 20 + 7 * step, 20 - i);
    g_autoptr(VdMapView) first = vd_game_project_map(whole->game, RED);
    g_autoptr(VdMapView) second = vd_game_project_map(part->game, RED);
    g_assert_cmpuint(first->pieces->len, ==, 2);
    g_assert_true(vd_value_equal(first, second));
  }
}

static guint count_shown(const VdHistory *history, VdWho who)
{
  g_autoptr(VdMapView) map = vd_game_project_map(history->game, who);
  return map->pieces->len + map->commanders->len;
}

static void test_who_sees_what(void)
{
  g_autoptr(VdHistory) history = mapped_new("seen");
  mapped_add(history, "Red Card --as card --waves 3", "10,10");
  mapped_add(history, "Red Late --as card --arrives 2", "10,2");
  mapped_add(history, "Red Hidden --as hidden", "20,10");
  play(history, "position --commander Red --at 5,5");
  play(history, "deal");
  g_assert_cmpuint(count_shown(history, RED), ==, 4);
  g_assert_cmpuint(count_shown(history, BLUE), ==, 0);
  play(history, "next");
  g_autoptr(VdMapView) map = vd_game_project_map(history->game, BLUE);
  g_assert_cmpuint(count_shown(history, BLUE), ==, 1);
  const VdMapPiece *card = map->pieces->pdata[0];
  g_assert_true(card->id == 0 && card->name == NULL && !card->arm_known && card->room_width == 0);
  play(history, "next");
  g_assert_cmpuint(count_shown(history, VD_EVERYONE), ==, 2);
}

/* A new deal shuffles the places of cards and markers, and so drops their plots. */
static void test_new_deal(void)
{
  g_autoptr(VdHistory) history = mapped_new("again");
  mapped_add(history, "Red Real --as card", "10,10");
  mapped_add(history, "Red Dummy --as marker --dummy", "20,10");
  mapped_add(history, "Red Rifles --as hidden", "30,10");
  play(history, "plot Red:Real --at 12,12");
  g_autoptr(VdHistory) unplayed = vd_history_play_again(history);
  g_assert_cmpuint(count_shown(unplayed, RED), ==, 3);
  play(history, "next");
  g_autoptr(VdHistory) same = vd_history_play_again_as_printed(history, NULL);
  g_assert_cmpuint(count_shown(same, RED), ==, 3);
  g_autoptr(VdHistory) again = vd_history_play_again(history);
  g_assert_nonnull(play_piece(same, "Red:Real")->plot);
  g_assert_null(play_piece(again, "Red:Real")->plot);
  assert_at(again, "Red:Rifles", 30, 10);
  assert_at(history, "Red:Real", 10, 10);
}

static char *refusal_of(const VdHistory *history, VdWho who, const char *line)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(VdRequest) request = play_request(history->game, line, &error);
  g_assert_no_error(error);
  return g_strdup(vd_access_admit(history->game, vd_actor_of(who), request, &error)
                      ? "allowed"
                      : error->message);
}

static void test_permissions(void)
{
  static const char *const CASES[][3] = {
      /* With an umpire, and without. */
      {"plot Red:A --at 5,5", "allowed", "allowed"},
      {"plot Blue:B --at 5,5", "own side", "own side"},
      {"position Red:A --at 5,5", "an umpire", "allowed"},
      {"position Blue:B --at 5,5", "an umpire", "own side"},
      {"position --commander Blue --at 5,5", "an umpire", "own side"},
      {"accept", "an umpire", "an umpire"},
      {"sweep", "an umpire", "allowed"},
      {"sweep Red:A --with Blue:B,skip", "an umpire", "an umpire"},
      {"map --remove", "an umpire", "once play has begun"},
  };
  g_autoptr(VdHistory) history = mapped_new("rights");
  mapped_add(history, "Red A --as marker", "10,10");
  mapped_add(history, "Blue B --as marker", "60,40");
  play(history, "next");
  for (int column = 1; column <= 2; column++) {
    for (gsize i = 0; i < G_N_ELEMENTS(CASES); i++) {
      g_autofree char *refusal = refusal_of(history, RED, CASES[i][0]);
      assert_contains(refusal, CASES[i][column]);
    }
    play(history, "set umpire=no");
  }
}

static const VdPlot *plot_of(const VdHistory *history, const char *name)
{
  return vd_piece_plot(history->game, play_piece(history, name));
}

static void test_plots(void)
{
  g_autoptr(VdHistory) history = mapped_new("plots");
  play(history, "add Red Rifles --as hidden");
  play(history, "plot Red:Rifles --at 10,10");
  g_assert_false(history->game->playing);
  g_assert_null(play_piece(history, "Red:Rifles")->pose);
  play(history, "accept");
  assert_at(history, "Red:Rifles", 10, 10);

  /* In play a plot does not come between the umpire and his Undo. */
  play(history, "next");
  play(history, "next");
  play(history, "plot Red:Rifles --at 12,14");
  play_undo(history);
  g_assert_cmpint(history->game->turn, ==, 1);
  play(history, "accept --refuse");
  assert_says(history, "Red", "has not accepted the plot for Rifles");
  g_assert_null(plot_of(history, "Red:Rifles"));
  play_undo(history);
  play(history, "accept Red:Rifles");
  assert_at(history, "Red:Rifles", 12, 14);
  play_refused(history, "accept Red:Rifles", "No plot is waiting");
  play(history, "plot Red:Rifles --at 1,1");
  play(history, "plot Red:Rifles --off");
  g_assert_null(plot_of(history, "Red:Rifles"));

  play(history, "set umpire=no");
  play(history, "plot Red:Rifles --at 20,20");
  assert_at(history, "Red:Rifles", 20, 20);
}

static void assert_knows(const VdGame *game, VdActor actor, const char *zones, gboolean picture)
{
  g_autoptr(VdMapView) view = vd_game_map_for(game, actor);
  g_autoptr(VdGame) known = vd_game_as_known_to(game, actor);
  g_autoptr(GString) names = g_string_new(NULL);
  VD_EACH (const VdGround, ground, view->map->grounds)
    g_string_append(names, ground->name);
  g_assert_cmpstr(names->str, ==, zones);
  g_assert_true(vd_value_equal(known->map, view->map));
  g_assert_cmpint(view->image != NULL, ==, picture);
  g_assert_cmpint(known->map_image != NULL, ==, picture);
}

static void test_zones_and_the_traced_picture(void)
{
  g_autoptr(VdHistory) history = mapped_new("zones");
  play(history, "ground R --kind zone --side Red --outline '0,0 9,0 9,9'");
  play(history, "ground B --kind zone --side Blue --outline '20,0 29,0 29,9'");
  play(history, "ground A --kind zone --outline '40,0 49,0 49,9'");
  g_autoptr(GBytes) plan = g_bytes_new_static("plan", 4);
  g_autoptr(VdGame) game = vd_game_branch(history->game);
  game->map_image = vd_map_image_from_bytes(plan, NULL);
  assert_knows(game, VD_UMPIRE, "RBA", TRUE);
  assert_knows(game, vd_actor_of(RED), "RA", FALSE);
  assert_knows(game, vd_actor_of(BLUE), "BA", FALSE);
  assert_knows(game, VD_NOBODY, "A", FALSE);

  play(history, "set umpire=no");
  g_autoptr(VdGame) shared = vd_game_branch(history->game);
  shared->map_image = vd_map_image_ref(game->map_image);
  assert_knows(shared, VD_ALL_SIDES, "RBA", TRUE);
}

static void test_the_latest_pins(void)
{
  static const char *const TARGETS[] = {"30,20", "36,19", "30.5,20"};
  g_autoptr(VdHistory) history = mapped_new("pins");
  play(history, "ground Wood --kind woods --outline '20,17 45,17 45,30 20,30'");
  mapped_add(history, "Red Recon --as hidden --stands 1", "33,12");
  for (gsize i = 0; i < G_N_ELEMENTS(TARGETS); i++) {
    play(history, "next");
    play(history, "scout Red:Recon --area %s --die 5", TARGETS[i]);
  }
  play(history, "next");
  g_autoptr(VdMapView) view = vd_game_project_map(history->game, RED);
  g_assert_cmpuint(view->pins->len, ==, 3);
  /* The third target covers the first. The second is elsewhere in the same wood. */
  for (guint i = 0; i < view->pins->len; i++)
    g_assert_cmpint(((const VdMapPin *)view->pins->pdata[i])->latest, ==, i > 0);
}

static void test_new_dummies_keep_the_places(void)
{
  g_autoptr(VdHistory) history = mapped_new("again");
  mapped_add(history, "Red A --as marker", "10,10");
  play(history, "dummies Red --as marker --count 1");
  const VdPiece *old = history->game->pieces->pdata[1];
  play(history, "position #%d --at 12,30", old->id);
  play(history, "dummies Red --as marker --count 2");
  const VdPiece *first = history->game->pieces->pdata[1];
  g_assert_false(first->unit->real);
  g_assert_cmpfloat(vd_pose_point(first->pose).y, ==, 30);
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_data_func("/map-secrets/G9-markers", "marker", test_asking_is_no_tell);
  g_test_add_data_func("/map-secrets/G9-cards", "card", test_asking_is_no_tell);
  g_test_add_func("/map-secrets/face-down", test_face_down);
  g_test_add_func("/map-secrets/face-down-lines", test_face_down_lines);
  g_test_add_func("/map-secrets/face-down-warnings", test_face_down_warnings);
  g_test_add_func("/map-secrets/landmark", test_a_zone_is_no_landmark);
  g_test_add_func("/map-secrets/partly-found", test_partly_found);
  g_test_add_func("/map-secrets/new-deal", test_new_deal);
  g_test_add_func("/map-secrets/who-sees-what", test_who_sees_what);
  g_test_add_func("/map-secrets/zones-and-picture", test_zones_and_the_traced_picture);
  g_test_add_func("/map-secrets/latest-pins", test_the_latest_pins);
  g_test_add_func("/map-secrets/permissions", test_permissions);
  g_test_add_func("/map-secrets/plots", test_plots);
  g_test_add_func("/map-secrets/new-dummies", test_new_dummies_keep_the_places);
  return g_test_run();
}
