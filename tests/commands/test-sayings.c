#include "game/knowledge/vd-known-game.h"
#include "game/model/vd-lookup.h"
#include "support/play.h"

static void test_remark(void)
{
  static const char *const CASES[][2] = {
      {"north, at a trot", "drill. North, at a trot."},
      {"über die Brücke!", "More on Red 1. Über die Brücke!"},
      {"Halted.", "More on Red 1. Halted."},
  };
  g_autoptr(VdHistory) history = play_new("remark");
  play(history, "add Red Pickett --as card");
  for (gsize i = 0; i < G_N_ELEMENTS(CASES); i++) {
    play(history, "sight Red:Pickett --distance 1000yd --remark '%s'", CASES[i][0]);
    g_autofree char *said = play_said(history, "Blue");
    g_assert_true(g_str_has_suffix(said, CASES[i][1]));
  }
}

static VdHistory *new_reinforced(const char *numbering)
{
  VdHistory *history = play_new("arrivals");
  play(history, "set numbering=%s", numbering);
  play(history, "add Red Van --as marker");
  for (int i = 0; i < 4; i++)
    play(history, "add Red R%d --as marker --arrives 2 %s", i, i < 3 ? "--dummy" : "");
  play(history, "add Blue Late --as marker --arrives 2");
  play(history, "add Blue Snipers --as hidden --arrives 2");
  play(history, "next");
  play(history, "next");
  return history;
}

static void test_arrivals(void)
{
  g_autoptr(VdHistory) shuffled = new_reinforced("shuffled");
  assert_says(shuffled, NULL, "Red 2 to 5 arrive. Blue 1 arrives.");
  assert_said(shuffled, "Blue", "Now arriving: Snipers.");

  g_autoptr(VdHistory) face_down = new_reinforced("set-of-40");
  assert_says(face_down, NULL, "4 markers of Red arrive. A marker of Blue arrives.");
}

static void test_losses(void)
{
  g_autoptr(VdHistory) history = play_new("losses");
  play(history, "add Red Tanks --as hidden --arm vehicles --mobility tracked");
  play(history, "add Blue Guns --as hidden --arm artillery --stands 4 --area Farm");
  play(history, "next");
  play(history, "edit Blue:Guns --stands 2 --dug-in");
  assert_working(history, "of Guns is now 2 stands.");
  assert_working(history, "Guns dug in");
  play(history, "scout Red:Tanks --area Farm --die 8");
  assert_working(history, "Against 2 stands of artillery");
  assert_working(history, "Modified roll 5");
  const VdRecord *loss = play(history, "correct Blue:Guns --state removed");
  assert_said(history, "Blue", "No stands of Guns are left.");
  g_assert_null(vd_record_find(loss, VD_EVENT_OVERRIDE));
  play_refused(history, "relocate Blue:Guns Lane", "The piece Guns has been removed.");
  g_assert_nonnull(
      vd_record_find(play(history, "correct Blue:Guns --state hidden"), VD_EVENT_OVERRIDE));
}

static void test_area_without_its_accents(void)
{
  g_autoptr(VdHistory) history = play_new("accents");
  play(history, "add Red Patrol --as hidden");
  play(history, "add Blue Rifles --as hidden --area 'Le Mesnil-Véneron'");
  play(history, "scout Red:Patrol --area 'le mesnil veneron' --die 7");
  play(history, "end-round");
  assert_state(history, "Blue:Rifles", "figures");

  play(history, "scout Red:Patrol --area 'Bois-Brûlé' --route");
  play(history, "next");
  play(history, "move Red:Patrol --terrain woods --obstacle 'bois brule'");
  assert_working(history, "Route scouted");
}

static void test_whole_minutes(void)
{
  g_autoptr(VdHistory) history = play_new("minutes");
  play(history, "courier --to Red --distance 3000yd");
  assert_working(history, "takes 15 min.");
  play(history, "courier --to Red --distance 3100yd");
  assert_working(history, "takes 15 min 30 s.");
}

static void test_parts_of_names(void)
{
  g_autoptr(VdHistory) history = play_new("names");
  static const char *const NAMES[] = {"Foy’s 9th Division", "Jérôme’s 6th Division", "Guard",
                                      "Guard Cavalry", "Vanguard Cavalry"};
  for (gsize i = 0; i < G_N_ELEMENTS(NAMES); i++)
    play(history, "add Red '%s' --as card", NAMES[i]);
  play(history, "add Blue Picton --as card");
  g_assert_cmpstr(play_piece(history, "Red:Foy")->unit->name, ==, NAMES[0]);
  g_assert_cmpstr(play_piece(history, "red:jerome")->unit->name, ==, NAMES[1]);
  g_assert_cmpstr(play_piece(history, "Red:guard")->unit->name, ==, NAMES[2]);
  g_assert_cmpstr(play_piece(history, "Red:guard cav")->unit->name, ==, NAMES[3]);
  play_refused(history, "tick Red:Division", "(Red:Foy’s 9th Division)");
  play_refused(history, "tick Red:Division", "(Red:Jérôme’s 6th Division)");
  play_refused(history, "tick Red:9", "has no piece");
  play_refused(history, "tick Red:", "has no piece");
  play_refused(history, "tick Red:Pic", "has no piece");

  /* A player must not learn the enemy's names by trying parts of them. */
  play(history, "next");
  g_autoptr(VdGame) reds = vd_game_as_known_to(history->game, vd_actor_of((VdWho){1}));
  g_autoptr(VdGame) blues = vd_game_as_known_to(history->game, vd_actor_of((VdWho){2}));
  g_assert_nonnull(vd_lookup_piece(blues, "Blue:Pic", NULL));
  g_assert_null(vd_lookup_piece(reds, "Blue:Pic", NULL));
}

static void test_hits_on_numbered_units(void)
{
  g_autoptr(VdHistory) history = play_new("hits");
  play(history, "add Red Foot --as card --waves 2,1");
  play(history, "tick Red:Foot --count 6");
  play(history, "reveal Red:Foot");
  assert_working(history, "Hits on wave 1: #1 × 3, #2 × 3.");
  assert_working(history, "Hits on wave 2: #3 × 2.");
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/sayings/remark", test_remark);
  g_test_add_func("/sayings/arrivals", test_arrivals);
  g_test_add_func("/sayings/losses", test_losses);
  g_test_add_func("/sayings/whole-minutes", test_whole_minutes);
  g_test_add_func("/sayings/parts-of-names", test_parts_of_names);
  g_test_add_func("/sayings/area-without-its-accents", test_area_without_its_accents);
  g_test_add_func("/sayings/hits-on-numbered-units", test_hits_on_numbered_units);
  return g_test_run();
}
