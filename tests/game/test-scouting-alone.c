#include "support/play.h"

#include "access/vd-permissions.h"
#include "commands/quick/vd-quick.h"

/* Scouting without an umpire. */

enum { RED = 1, BLUE };

static VdHistory *prepare(const char *rifles_area)
{
  VdHistory *game = play_new("alone");
  play(game, "add Red Foot --as hidden --area Camp");
  play(game, "add Red Tanks --as hidden --area Camp");
  play(game, "add Blue Rifles --as hidden --stands 4 --area '%s'", rifles_area);
  play(game, "set umpire=no 'areas=Camp, Mill Wood, Farm'");
  return game;
}

static gboolean try_as(VdHistory *game, int side, const char *line, GError **error)
{
  const VdActor actor = vd_actor_of((VdWho){side});
  g_autoptr(VdRequest) request = play_request(game->game, line, error);
  if (request == NULL || !vd_access_admit(game->game, actor, request, error))
    return FALSE;
  g_autoptr(VdRecord) record = vd_command_run(game->game, request, NULL, error);
  return record != NULL && vd_history_push(game, record, error);
}

static void play_as(VdHistory *game, int side, const char *line)
{
  g_autoptr(GError) error = NULL;
  try_as(game, side, line, &error);
  g_assert_no_error(error);
}

static void refused_to(VdHistory *game, int side, const char *line, const char *words)
{
  g_autoptr(GError) error = NULL;
  g_assert_false(try_as(game, side, line, &error));
  assert_contains(error->message, words);
}

static void test_round_needs_every_side(void)
{
  g_autoptr(VdHistory) game = prepare("Mill Wood");
  play_as(game, RED, "scout Red:Foot --area Farm");
  play_as(game, RED, "end-round");
  assert_said(game, NULL, "The round is over for Red, and goes on for Blue.");
  play_as(game, RED, "end-round");
  play_as(game, RED, "next");
  refused_to(game, RED, "end-round --side Blue", "own side");
  refused_to(game, RED, "scout Red:Foot --area 'Mill Wood'", "already");
  g_assert_cmpint(game->game->round, ==, 1);
  g_assert_cmpint(game->game->turn, ==, 0);

  play_as(game, BLUE, "next");
  assert_says(game, "Red", "Word from Foot");
  g_assert_cmpint(game->game->turn, ==, 1);
  play_as(game, BLUE, "end-round");
  g_assert_cmpint(game->game->round, ==, 2);
}

static void test_late_scout_can_be_blocked(void)
{
  g_autoptr(VdHistory) game = prepare("Mill Wood");
  play_as(game, BLUE, "end-round");
  play_as(game, RED, "scout Red:Foot --area 'Mill Wood'");
  play_as(game, RED, "end-round");
  g_assert_cmpuint(game->game->scoutings->len, ==, 1);

  refused_to(game, RED, "block Red:Tanks", "no such enemy scout");
  refused_to(game, RED, "block Blue:Rifles", "own side");
  play_as(game, BLUE, "block Blue:Rifles");
  assert_says(game, NULL, "The scouting of Mill Wood is blocked by Rifles.");
  assert_state(game, "Blue:Rifles", "figures");
  play_as(game, BLUE, "end-round");
  assert_said(game, NULL, "The round ends.");
  assert_said(game, "Red", "");
}

static void test_block_stops_one_report(void)
{
  g_autoptr(VdHistory) game = prepare("Mill Wood");
  play_as(game, RED, "scout Red:Foot --area 'Mill Wood'");
  play_as(game, RED, "scout Red:Tanks --area Farm");
  refused_to(game, BLUE, "block Blue:Rifles", "Say which");
  play_as(game, BLUE, "block Blue:Rifles --scouting 2");
  g_assert_cmpuint(game->game->scoutings->len, ==, 1);
  g_assert_nonnull(vd_game_scouting(game->game, 1));
}

static void test_defender_hears_the_same(void)
{
  for (int held = FALSE; held <= TRUE; held++) {
    g_autoptr(VdHistory) game = prepare(held ? "Farm" : "Mill Wood");
    play_as(game, RED, "scout Red:Foot --area Farm");
    assert_said(game, "Blue",
                "A scout of Red looks into Farm. You may block it with a hidden element within "
                "2 in of the scout.");
  }
}

static void test_areas_are_agreed(void)
{
  g_autoptr(VdHistory) game = prepare("Mill Wood");
  refused_to(game, BLUE, "edit Blue:Rifles --area 'Mil Wood'", "not one of the agreed");
  play(game, "set areas=");
  refused_to(game, RED, "next", "Agree on the names");
  play(game, "set 'areas=Camp; Farm, North'");
  refused_to(game, RED, "next", "An element of Blue");
  play_as(game, BLUE, "edit Blue:Rifles --area 'farm, north'");

  refused_to(game, RED, "scout Red:Foot --area Frm", "Camp; Farm, North");
  refused_to(game, BLUE, "relocate Blue:Rifles Nowhere", "not one of the agreed");
  refused_to(game, BLUE, "move Blue:Rifles --terrain woods --to Nowhere", "not one of the agreed");
  play_as(game, BLUE, "move Blue:Rifles --terrain hedge --obstacle 'Any hedge' --to camp");
}

static void test_misspelt_area_offers_no_new_one(void)
{
  g_autoptr(VdHistory) game = prepare("Mill Wood");
  g_auto(VdAsker) red = vd_access_asker(game->game, vd_actor_of((VdWho){RED}));
  g_autoptr(GError) error = NULL;
  g_autoptr(VdQuick) quick = vd_quick_parse(&red, "scout foot mill wod", &error);
  g_assert_null(quick);
  g_assert_cmpstr(error->message, ==, "Did you mean “Mill Wood”?");
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/scouting-alone/round-needs-every-side", test_round_needs_every_side);
  g_test_add_func("/scouting-alone/late-scout-can-be-blocked", test_late_scout_can_be_blocked);
  g_test_add_func("/scouting-alone/block-stops-one-report", test_block_stops_one_report);
  g_test_add_func("/scouting-alone/defender-hears-the-same", test_defender_hears_the_same);
  g_test_add_func("/scouting-alone/areas-are-agreed", test_areas_are_agreed);
  g_test_add_func("/scouting-alone/misspelt-area-offers-no-new-one",
                  test_misspelt_area_offers_no_new_one);
  return g_test_run();
}
