#include "../support/orders.h"
#include "../support/play.h"

#include "base/vd-error.h"
#include "base/vd-limits.h"
#include "document/vd-export.h"
#include "game/model/vd-lookup.h"

static const char ARMIES[] =
    "Red Army\n"
    " I Corps - Ash\n"
    "  1st Division - Birch\n"
    "   Elm Brigade\n    a - 4 bases veteran\n    b - 3 bases veteran, 300 men\n"
    "   Fir Brigade\n    c - cavalry\n"
    "   Battery A\n"
    "  Horse Brigade\n   d\n   Battery B\n"
    "  Reserve Artillery Battalion\n   Battery C\n   Battery D\n"
    " II Corps\n  1st Division\n   e\n"
    "Green Army\n"
    " 1st Division\n  f\n 2nd Division\n  g\n 3rd Division\n  h\n";

static const VdImportChoices DIVISIONS = {VD_KIND_CARD, VD_RANK_DIVISION};

static VdHistory *import(const char *text, VdImportChoices choices)
{
  VdHistory *history = play_new("import");
  g_autoptr(VdReading) reading = orders_read(text, NULL);
  g_assert_no_error(reading->error);
  g_autoptr(GError) error = NULL;
  orders_import(history, reading->oob, choices, &error);
  g_assert_no_error(error);
  return history;
}

static char *spell_waves(const VdUnit *unit)
{
  GString *waves = g_string_new(NULL);
  for (guint i = 0; i < unit->components->len; i++)
    g_string_append_printf(waves, "%d", ((const VdComponent *)unit->components->pdata[i])->wave);
  return g_string_free(waves, FALSE);
}

static void test_cards(void)
{
  g_autoptr(VdHistory) history = import(ARMIES, DIVISIONS);
  g_assert_cmpuint(history->game->pieces->len, ==, 7);
  const VdUnit *division = play_piece(history, "Red Army:I Corps/1st Division")->unit;
  g_autofree char *waves = spell_waves(division);
  g_assert_cmpstr(division->commander, ==, "Birch");
  g_assert_cmpint(division->arm, ==, VD_ARM_INFANTRY);
  g_assert_cmpint(vd_unit_count_subunits(division), ==, 3);
  g_assert_cmpint(vd_unit_count_batteries(division), ==, 1);
  g_assert_cmpint(vd_unit_count_men(division), ==, 300);
  g_assert_cmpstr(waves, ==, "1121");

  /* Independent, so each has a card; attached guns leave the symbol as it is. */
  g_assert_cmpint(play_piece(history, "Red Army:Horse Brigade")->unit->arm, ==, VD_ARM_CAVALRY);
  g_assert_cmpint(play_piece(history, "Red Army:Reserve Artillery Battalion")->unit->arm, ==,
                  VD_ARM_ARTILLERY);
  g_assert_null(play_piece(history, "Green Army:2nd Division")->unit->superior);

  g_assert_cmpint(vd_lookup_side(history->game, "Red Army", NULL)->corps, ==, 2);
  g_assert_cmpint(vd_lookup_side(history->game, "Green Army", NULL)->corps, ==, 3);
}

static void test_one_undo(void)
{
  g_autoptr(VdHistory) history = import(ARMIES, DIVISIONS);
  play_undo(history);
  g_assert_cmpuint(history->game->pieces->len, ==, 0);
  g_assert_cmpuint(history->game->sides->len, ==, 2);
}

static void test_hidden_elements(void)
{
  g_autoptr(VdHistory) history = import(ARMIES, (VdImportChoices){VD_KIND_HIDDEN, VD_RANK_BRIGADE});
  const VdUnit *brigade = play_piece(history, "Red Army:Elm Brigade")->unit;
  g_assert_cmpint(brigade->kind, ==, VD_KIND_HIDDEN);
  g_assert_cmpint(brigade->stands, ==, 7);
  g_assert_cmpint(brigade->quality, ==, VD_QUALITY_VETERAN);
  g_assert_cmpuint(brigade->components->len, ==, 0);

  g_autoptr(VdHistory) listed =
      import("Side,Name,Kind,Arm,Area,Arrives\nblue,Recon,hidden,tanks,Mill Wood,3\n", DIVISIONS);
  const VdUnit *recon = play_piece(listed, "Blue:Recon")->unit;
  g_assert_cmpuint(listed->game->sides->len, ==, 2);
  g_assert_cmpint(recon->kind, ==, VD_KIND_HIDDEN);
  g_assert_cmpint(recon->mobility, ==, VD_MOBILITY_TRACKED);
  g_assert_cmpstr(recon->area, ==, "Mill Wood");
  g_assert_cmpint(recon->arrives, ==, 3);
}

static void test_waves(void)
{
  g_autoptr(GString) text = g_string_new("Side,Division,Unit\n");
  for (int i = 0; i < 306; i++)
    g_string_append_printf(text, "Red,%s,%d\n", i < 6 ? "Small" : "Huge", i);
  g_autoptr(VdHistory) history = import(text->str, DIVISIONS);
  const VdUnit *small = play_piece(history, "Red:Small")->unit;
  g_autofree char *waves = spell_waves(small);
  g_assert_cmpstr(waves, ==, "111222");
  g_assert_cmpstr(((const VdComponent *)small->components->pdata[2])->name, ==, "2, Small");
  const GPtrArray *many = play_piece(history, "Red:Huge")->unit->components;
  g_assert_cmpint(((const VdComponent *)many->pdata[299])->wave, ==, VD_MAX_WAVES);
}

static void test_choosing_the_side(void)
{
  g_autoptr(VdHistory) only =
      import(ARMIES, (VdImportChoices){VD_KIND_CARD, VD_RANK_DIVISION, "green army"});
  g_assert_cmpuint(only->game->pieces->len, ==, 3);

  g_autoptr(VdHistory) history = play_new("import");
  g_autoptr(VdReading) reading = orders_read(ARMIES, NULL);
  g_autoptr(VdReading) sideless = orders_read("Unit\nGuards\n", NULL);
  const VdImportChoices blue = {VD_KIND_CARD, VD_RANK_DIVISION, "Blue"};
  g_autoptr(GError) merged = NULL;
  g_autoptr(GError) unsaid = NULL;
  orders_import(history, reading->oob, blue, &merged);
  g_assert_error(merged, VD_ERROR, VD_ERROR_AMBIGUOUS);
  orders_import(history, sideless->oob, DIVISIONS, &unsaid);
  g_assert_error(unsaid, VD_ERROR, VD_ERROR_AMBIGUOUS);

  /* Corps by corps, the count adds up. */
  static const char *const CORPS[] = {"I Corps", "II Corps", "II Corps"};
  for (gsize i = 0; i < G_N_ELEMENTS(CORPS); i++) {
    vd_force_tick(reading->oob->root, FALSE);
    vd_force_tick(vd_force_find(reading->oob->root, CORPS[i], NULL), TRUE);
    g_assert_true(orders_import(history, reading->oob, blue, NULL));
  }
  g_assert_cmpuint(history->game->pieces->len, ==, 5);
  g_assert_cmpint(vd_lookup_side(history->game, "Blue", NULL)->corps, ==, 2);
}

static void test_moving(void)
{
  g_autoptr(VdReading) reading = orders_read(ARMIES, NULL);
  VdForce *root = reading->oob->root;
  VdForce *brigade = vd_force_find(root, "Elm Brigade", NULL);
  g_assert_null(vd_force_find(root, "1st Division", NULL));
  g_assert_false(vd_force_move(brigade->parent, brigade, NULL));
  g_assert_true(vd_force_move(vd_force_find(root, "e", NULL), brigade, NULL));

  g_autoptr(VdHistory) history = play_new("import");
  g_assert_true(orders_import(history, reading->oob, DIVISIONS, NULL));
  g_assert_cmpint(vd_unit_count_subunits(play_piece(history, "Red Army:1st Division")->unit), ==,
                  4);
  g_assert_cmpint(vd_lookup_side(history->game, "Red Army", NULL)->corps, ==, 1);
}

static void test_cover_and_players(void)
{
  g_autoptr(VdHistory) history = import("Side,Element,Dug in,Camouflaged,Player\n"
                                        "Axis,Nest,yes,no,Kim\nAxis,Gun,,x,kim\n",
                                        (VdImportChoices){VD_KIND_HIDDEN, VD_RANK_UNIT});
  const VdPiece *builder = play_piece(history, "Axis:Nest");
  const VdPiece *gun = play_piece(history, "Axis:Gun");
  g_assert_true(builder->unit->dug_in && !builder->unit->camouflaged);
  g_assert_true(!gun->unit->dug_in && gun->unit->camouflaged);
  g_assert_cmpstr(vd_game_player(history->game, builder->player)->name, ==, "Kim");
  g_assert_cmpint(gun->player, ==, builder->player);
}

static void test_groups(void)
{
  g_autoptr(VdHistory) history =
      import("French\n 1st Division\n  Elm Brigade\n   5th Regiment\n    a\n    b\n  Fir Brigade\n "
             "  c\n   Battery A\n  Battery B\n",
             DIVISIONS);
  const VdUnit *card = play_piece(history, "French:1st Division")->unit;
  static const char *const GROUPS[] = {"Elm Brigade", "Elm Brigade", "Fir Brigade", "Fir Brigade",
                                       NULL};
  g_autofree char *waves = spell_waves(card);
  g_assert_cmpstr(waves, ==, "11221");
  for (guint i = 0; i < G_N_ELEMENTS(GROUPS); i++)
    g_assert_cmpstr(((const VdComponent *)card->components->pdata[i])->group, ==, GROUPS[i]);

  g_autofree char *csv = vd_export_roster_csv(history->game);
  g_autoptr(VdHistory) again = import(csv, DIVISIONS);
  g_assert_true(vd_value_equal(play_piece(again, "French:1st Division")->unit, card));
}

static void test_strengths_of_commands(void)
{
  g_autoptr(VdHistory) history =
      import("French\n Division Ash - 900 men light cavalry\n  Horse Battery\n Division Elm\n  Oak "
             "Brigade - 1800 men\n   a\n   b\n",
             DIVISIONS);
  const VdUnit *horse = play_piece(history, "French:Division Ash")->unit;
  g_assert_cmpint(horse->arm, ==, VD_ARM_CAVALRY);
  g_assert_cmpint(vd_unit_count_men(horse), ==, 900);
  g_assert_cmpint(vd_unit_count_batteries(horse), ==, 1);
  g_assert_cmpint(play_piece(history, "French:Division Elm")->unit->men, ==, 1800);
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/import/pieces/cards", test_cards);
  g_test_add_func("/import/pieces/one-undo", test_one_undo);
  g_test_add_func("/import/pieces/hidden-elements", test_hidden_elements);
  g_test_add_func("/import/pieces/waves", test_waves);
  g_test_add_func("/import/pieces/choosing-the-side", test_choosing_the_side);
  g_test_add_func("/import/pieces/moving", test_moving);
  g_test_add_func("/import/pieces/cover-and-players", test_cover_and_players);
  g_test_add_func("/import/pieces/groups", test_groups);
  g_test_add_func("/import/pieces/strengths-of-commands", test_strengths_of_commands);
  return g_test_run();
}
