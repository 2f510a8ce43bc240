#include "game/map/vd-going.h"
#include "game/map/vd-project-map.h"
#include "game/map/vd-target.h"
#include "support/line.h"
#include "support/mapped.h"
#include "support/withdrawing.h"

#include <locale.h>

/* Scouting and terrain on the map: S2 to S4, S10 to S12, and T1 to T3. */

/* The scout's front is at y = 10. The rifles' four stands are at x = 30.5 to 33.5. */
static VdHistory *new_game(void)
{
  VdHistory *history = mapped_new("scouting");
  play(history, "ground 'Mill Wood' --kind woods --outline '20,18 40,18 40,30 20,30'");
  mapped_add(history, "Red Recon --as hidden --stands 1", "30,9.5");
  mapped_add(history, "Blue Rifles --as hidden --stands 4 --dug-in", "32,20");
  play(history, "next");
  return history;
}

static const VdScouting *waiting(const VdHistory *history)
{
  return history->game->scoutings->pdata[0];
}

static void test_target_size(void)
{
  g_autoptr(VdHistory) history = new_game();
  static const int CASES[][3] = {{22, 4000, 2000}, {14, 6000, 4000}, {18, 5000, 3000}};
  for (gsize i = 0; i < G_N_ELEMENTS(CASES); i++) {
    g_autoptr(VdTarget) target = vd_target_new_at(history->game, play_piece(history, "Red:Recon"),
                                                  (VdPoint){30, CASES[i][0]});
    g_assert_cmpint(target->width, ==, CASES[i][1]);
    g_assert_cmpint(target->depth, ==, CASES[i][2]);
  }
}

static void test_range(void)
{
  g_autoptr(VdHistory) history = new_game();
  play_refused(history, "scout Red:Recon --area 30,23", "13 in is too far");
  play_refused(history, "scout Red:Recon --area 30,22.2", "Measure it with the tape");
  play_refused(history, "scout Red:Recon --area 30,22.2 --distance 12.1", "too far");
  play_refused(history, "scout Red:Recon --area 30,60 --distance 1", "off the table");
  play(history, "scout Red:Recon --area 30,22.2 --distance 12");
  g_assert_cmpstr(waiting(history)->area, ==, "Mill Wood");
  play_undo(history);
  play(history, "position Red:Recon --at 30,1");
  play(history, "scout Red:Recon --area 'Mill Wood'");
  assert_working(history, "Mill Wood is 16.5 in away");
}

static void test_path(void)
{
  g_autoptr(VdHistory) history = new_game();
  mapped_add(history, "Blue Gun --as hidden --stands 1", "32.4,14");
  play(history, "scout Red:Recon --area 30,17");
  assert_working(history, "Gun may block");
  g_autofree char *said = play_said(history, "Red");
  assert_lacks(said, "Gun");
  play_undo(history);
  play(history, "reveal Blue:Gun");
  play_refused(history, "scout Red:Recon --area 30,17", "within 2 in of Gun");
  play(history, "position Blue:Gun --at 32.6,14");
  play(history, "scout Red:Recon --area 30,17");
}

static const VdMapPiece *find_enemy(const VdMapView *map)
{
  VD_EACH (const VdMapPiece, piece, map->pieces)
    if (piece->side == 1)
      return piece;
  return NULL;
}

static void test_stands_inside(void)
{
  g_autoptr(VdHistory) history = new_game();
  line_enter(history, "scout recon 30,20 die 8");
  g_autoptr(VdMapView) before = vd_game_project_map(history->game, (VdWho){1});
  g_assert_null(find_enemy(before));
  play(history, "end-round");
  assert_says(history, NULL, "2 stands of infantry");

  /* Nothing on Red's map shows that there are more. */
  g_autoptr(VdMapView) after = vd_game_project_map(history->game, (VdWho){1});
  const VdMapPiece *found = find_enemy(after);
  g_assert_cmpint(found->stands, ==, 2);
  g_assert_cmpint(found->width, ==, 2000);
  g_assert_cmpint(found->pose->x, ==, 31000);

  play(history, "scout Red:Recon --area 30,20 --distance 10");
  g_assert_cmpuint(waiting(history)->findings->len, ==, 0);
}

static void test_read_at_round_end(void)
{
  g_autoptr(VdHistory) history = new_game();
  play(history, "scout Red:Recon --area 30,20 --die 8");
  const guint move = ruling(history, "position Blue:Rifles --at 36,27");
  play(history, "end-round");
  assert_state(history, "Blue:Rifles", "hidden");
  withdraw_refused(history, move, "would have found other troops");
}

static void test_false_report_is_pinned_alike(void)
{
  VdMapView *maps[2];
  for (int i = 0; i < 2; i++) {
    g_autoptr(VdHistory) history = new_game();
    const guint scout = ruling(history, i == 0 ? "scout Red:Recon --area 30,20 --die 5"
                                               : "scout Red:Recon --area 30,20 --die 10");
    play(history, "report 1 --story '3 infantry'");
    play(history, "end-round");
    maps[i] = vd_game_project_map(history->game, (VdWho){1});
    g_autoptr(VdMapView) truth = vd_game_map_for(history->game, VD_UMPIRE);
    g_assert_cmpint(((const VdMapPin *)truth->pins->pdata[0])->is_false, ==, i);
    g_autoptr(VdMapView) enemys = vd_game_project_map(history->game, (VdWho){2});
    g_assert_cmpuint(enemys->pins->len, ==, 0);
    withdraw(history, scout);
    g_assert_cmpuint(history->game->pins->len, ==, 0);
  }
  g_assert_cmpuint(maps[0]->pins->len, ==, 1);
  g_assert_true(vd_value_equal(maps[0], maps[1]));
  vd_map_view_unref(maps[0]);
  vd_map_view_unref(maps[1]);
}

static void test_areas_follow(void)
{
  g_autoptr(VdHistory) history = new_game();
  g_assert_cmpstr(play_piece(history, "Blue:Rifles")->unit->area, ==, "Mill Wood");
  play(history, "ground 'Mill Wood' --rename 'Bois du Moulin'");
  g_assert_cmpstr(play_piece(history, "Blue:Rifles")->unit->area, ==, "Bois du Moulin");
  play(history, "position Blue:Rifles --at 32.2,20");
  g_assert_true(play_piece(history, "Blue:Rifles")->unit->dug_in);
  play(history, "position Blue:Rifles --at 50,20");
  g_assert_false(play_piece(history, "Blue:Rifles")->unit->dug_in);
  g_assert_null(play_piece(history, "Blue:Rifles")->unit->area);
  play(history, "relocate Blue:Rifles 'Bois du Moulin'");
  assert_at(history, "Blue:Rifles", 30, 24);
}

static void test_going(void)
{
  g_autoptr(VdHistory) history = new_game();
  play(history, "ground --kind road --outline '25,0 25,48'");
  play(history, "ground --kind gully --outline '44,0 48,0 48,48 44,48'");
  play(history, "ground --kind steep --level 2 --outline '55,0 59,0 59,20 55,20'");
  play(history, "ground --kind hill --level 3 --outline '60,5 70,5 70,15 60,15'");
  const VdGame *game = history->game;
  g_assert_false(vd_game_going(game, (VdPoint){5, 5}, (VdPoint){30, 10}).any);
  const VdGoing woods = vd_game_going(game, (VdPoint){30, 10}, (VdPoint){30, 20});
  g_assert_true(woods.terrain[VD_TERRAIN_WOODS] && !woods.track);
  g_assert_cmpstr(woods.obstacle, ==, "Mill Wood");
  g_assert_true(vd_game_going(game, (VdPoint){25, 10}, (VdPoint){25, 25}).track);
  g_assert_false(vd_game_going(game, (VdPoint){21, 20}, (VdPoint){30, 20}).track);
  g_assert_false(vd_game_going(game, (VdPoint){46, 5}, (VdPoint){46, 15}).any);
  g_assert_true(vd_game_going(game, (VdPoint){46, 5}, (VdPoint){50, 5}).terrain[VD_TERRAIN_GULLY]);
  g_assert_cmpint(vd_game_going(game, (VdPoint){52, 10}, (VdPoint){65, 10}).levels, ==, 3);
  g_assert_cmpint(vd_game_going(game, (VdPoint){52, 10}, (VdPoint){57, 10}).levels, ==, 2);
  g_assert_true(
      vd_game_going(game, (VdPoint){71, 10}, (VdPoint){65, 10}).terrain[VD_TERRAIN_STEEP]);
  g_assert_false(vd_game_going(game, (VdPoint){65, 10}, (VdPoint){71, 10}).any);
}

static void test_moves(void)
{
  g_autoptr(VdHistory) history = new_game();
  mapped_add(history, "Red Cars --as hidden --arm vehicles --mobility wheeled", "22,15");
  /* Wheeled in woods is +6, so a 6 makes 12. */
  play(history, "move Red:Cars --to 22,20 --die 6");
  assert_said(history, "Red", "Cars cannot move.");
  assert_at(history, "Red:Cars", 22, 15);
  line_enter(history, "move cars to 22,20 die 1");
  assert_says(history, "Red", "half a move");
  assert_at(history, "Red:Cars", 22, 20);

  line_enter(history, "move recon to 30,16");
  g_assert_null(vd_record_find(vd_history_next_undo(history), VD_EVENT_ROLL));
  play(history, "move Red:Recon --to 30,26 --die 7");
  assert_at(history, "Red:Recon", 30, 19);
  play_refused(history, "move Red:Recon", "Name the terrain");
}

/* T4 is -2 for a regular scout, and T2 +1 for foot in a hedgerow. */
static void test_routes(void)
{
  static const struct {
    const char *scouted;
    const char *roll;
  } CASES[] = {{"Paddock", "Modified roll 4"},
               {"24,10", "Modified roll 4"},
               {"24,19.5", "Modified roll 6"},
               {"24,3", "Modified roll 4"},
               {"30,3", "Modified roll 6"}};
  for (gsize i = 0; i < G_N_ELEMENTS(CASES); i++) {
    g_autoptr(VdHistory) history = new_game();
    play(history, "ground --kind hedgerow --outline '24,0 24,16'");
    play(history, "ground Paddock --kind area --outline '20,6 27,6 27,14 20,14'");
    play(history, "scout Red:Recon --area %s --route", CASES[i].scouted);
    play(history, "next");
    play(history, "move Red:Recon --to 22,9.5 --die 5");
    assert_working(history, CASES[i].roll);
  }
}

/* A 10 would make 2 in on foot, and T5 makes that 3. */
static void test_crossed_before(void)
{
  for (gboolean in_area = FALSE; in_area <= TRUE; in_area++) {
    g_autoptr(VdHistory) history = new_game();
    play(history, "ground --kind hedgerow --outline '28,0 28,16'");
    play(history, "ground --kind hedgerow --outline '32,0 32,16'");
    if (in_area)
      play(history, "ground Paddock --kind area --outline '20,6 29,6 29,14 20,14'");
    play(history, "move Red:Recon --to 26.5,9.5 --die 1");
    play(history, "position Red:Recon --at 26.5,12");
    play(history, "move Red:Recon --to 30,12 --die 10");
    assert_at(history, "Red:Recon", 29.5, 12);
    play(history, "move Red:Recon --to 36,12 --die 10");
    assert_at(history, "Red:Recon", 31.5, 12);
  }
}

static void test_added_terrain_is_named(void)
{
  g_autoptr(VdHistory) history = new_game();
  play(history,
       "table terrain 'light-woods: -1 3 0' 'woods: 0 3 0' 'dense-woods: 1 3 0' "
       "'gully: 1 0 0' 'steep: 1 0 0' 'rough: 0 3 0' 'desert-rough: 0 1 0' 'hedgerow: 0 2 1' "
       "'wall: 0 0 0' 'hedge: 0 0 0' 'embankment: 0 0 0' 'orchard: 0 0 0' 'Bog: 2 0 0'");
  play(history, "ground Bog --kind area --outline '40,0 50,0 50,10 40,10'");
  const VdGoing going = vd_game_going(history->game, (VdPoint){45, 5}, (VdPoint){35, 25});
  g_autofree char *words = vd_going_describe(history->game, &going);
  g_assert_cmpstr(words, ==, "Woods, Bog");
}

static void test_a_position_warns(void)
{
  g_autoptr(VdHistory) history = new_game();
  play(history, "scout Red:Recon --area 30,14");
  play(history, "position Red:Recon --at 30,12");
  assert_working(history, "had ended the activation of Recon");
  play(history, "end-round");
  line_enter(history, "recon to 30,19");
  assert_working(history, "No roll was made");
  play_undo(history);
  play(history, "move Red:Recon --to 30,19 --die 1");
  g_autofree char *working = play_working(history);
  assert_lacks(working, "No roll");
}

static void test_only_the_target_is_empty(void)
{
  g_autoptr(VdHistory) history = new_game();
  play(history, "scout Red:Recon --area 26,19.5 --die 8");
  play(history, "end-round");
  assert_says(history, "Red", "Mill Wood (26, 19.5) is empty");
}

static void test_decimal_commas(void)
{
  g_autoptr(VdHistory) history = new_game();
  if (setlocale(LC_NUMERIC, "de_DE.UTF-8") == NULL) {
    g_test_skip("There is no German locale");
    return;
  }
  play(history, "scout Red:Recon --area 26,19.5 --die 8");
  assert_working(history, "deep, at 26; 19,5.");
  play(history, "end-round");
  assert_says(history, "Red", "Mill Wood (26; 19,5) is empty");
  play(history, "note '1.5, 2'");
  assert_working(history, "1.5, 2");
  play(history, "position Red:Recon --at 3.5,4.5");
  assert_working(history, "to 3,5; 4,5,");
  setlocale(LC_NUMERIC, "C");
  assert_working(history, "to 3.5, 4.5,");
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/map-scouting/S2-target-size", test_target_size);
  g_test_add_func("/map-scouting/S2-range", test_range);
  g_test_add_func("/map-scouting/S3-path", test_path);
  g_test_add_func("/map-scouting/S4-stands-inside", test_stands_inside);
  g_test_add_func("/map-scouting/S4-read-at-round-end", test_read_at_round_end);
  g_test_add_func("/map-scouting/S12-pinned-alike", test_false_report_is_pinned_alike);
  g_test_add_func("/map-scouting/areas-follow", test_areas_follow);
  g_test_add_func("/map-scouting/T2-going", test_going);
  g_test_add_func("/map-scouting/T1-moves", test_moves);
  g_test_add_func("/map-scouting/T4-routes", test_routes);
  g_test_add_func("/map-scouting/T5-crossed-before", test_crossed_before);
  g_test_add_func("/map-scouting/T2-added-terrain", test_added_terrain_is_named);
  g_test_add_func("/map-scouting/S1-T1-position-warns", test_a_position_warns);
  g_test_add_func("/map-scouting/S4-part-of-an-area", test_only_the_target_is_empty);
  g_test_add_func("/map-scouting/decimal-commas", test_decimal_commas);
  return g_test_run();
}
