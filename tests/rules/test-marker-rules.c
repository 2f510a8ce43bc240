#include "support/play.h"

#include "game/knowledge/vd-project.h"

/* Each side has the real markers R and S and the dummies D and E. */
static VdHistory *skirmish(const char *options)
{
  VdHistory *game = play_new("markers");
  play(game, "set %s", options);
  for (int side = 1; side <= 2; side++) {
    play(game, "add #%d R --as marker", side);
    play(game, "add #%d S --as marker --scout", side);
    play(game, "add #%d D --as marker --dummy", side);
    play(game, "add #%d E --as marker --dummy", side);
  }
  return game;
}

typedef struct {
  const char *options;
  const char *red;
  const char *blue;
  const char *rest;
  const char *red_state;
  const char *blue_state;
} Contact;

static void check_contacts(const Contact *cases, gsize count)
{
  for (const Contact *c = cases; c < cases + count; c++) {
    g_autoptr(VdHistory) game = skirmish(c->options);
    g_test_message("%s: %s with %s@%s", c->options, c->red, c->blue, c->rest);
    play(game, "contact %s --with %s@%s", c->red, c->blue, c->rest);
    assert_state(game, c->red, c->red_state);
    assert_state(game, c->blue, c->blue_state);
  }
}

#define DUMMIES(options, rest, state)                                                              \
  {                                                                                                \
    options, "Red:D", "Blue:D", rest, state, state                                                 \
  }

static void test_m1_dummies(void)
{
  g_autoptr(VdHistory) game = play_new("m1");
  for (int i = 0; i < 6; i++)
    play(game, "add Red U%d --as marker", i);
  play(game, "dummies Red --as marker");
  g_assert_cmpuint(game->game->pieces->len, ==, 18);
  play(game, "set marker-dummies=equal");
  play(game, "dummies Red --as marker");
  g_assert_cmpuint(game->game->pieces->len, ==, 12);
}

static void test_m2_set_of_40(void)
{
  g_autoptr(VdHistory) game = play_new("m2");
  play(game, "set numbering=set-of-40");
  for (int i = 0; i < 13; i++)
    play(game, "add Red U%d --as marker", i);
  play_refused(game, "add Red Fourteenth --as marker", "13");
  play(game, "dummies Red --as marker");
  play(game, "add Blue B --as marker");
  play_refused(game, "number Blue:B 14", "1 to 13");
  play(game, "contact Red:U0 --with Blue:B@40,blocked");
  assert_said(game, NULL, "Nothing is detected.\nNext marker move: Blue.");
  for (guint i = 0; i < game->game->pieces->len; i++) {
    const VdPiece *piece = game->game->pieces->pdata[i];
    g_assert_cmpint(piece->number, >=, piece->unit->real ? 1 : 14);
    g_assert_cmpint(piece->number, <=, piece->unit->real ? 13 : 40);
  }

  play(game, "contact Red:U0 --with Blue:B@40");
  g_autoptr(VdView) view = vd_game_project(game->game, NULL, (VdWho){2});
  const VdSeenSide *red = view->sides->pdata[0];
  g_assert_cmpint(red->face_down, ==, 38);
  g_assert_cmpuint(red->pieces->len, ==, 1);
}

static void test_m3_moves(void)
{
  g_autoptr(VdHistory) game = skirmish("night=no");
  play(game, "side Green");
  play(game, "add Green R --as marker");
  play_refused(game, "marker-move Blue:R", "is for Red");
  play_refused(game, "marker-move Red:R --distance 12.01", "at most 12 in");
  play(game, "marker-move Red:R --distance 12");
  g_assert_cmpstr(vd_game_mover(game->game)->name, ==, "Blue");
  play(game, "marker-move Blue:D --distance 11.99");
  assert_says(game, NULL, "Next marker move: Green.");
  play(game, "marker-move");
  play(game, "marker-move Red:R");

  play(game, "reveal Blue:R");
  g_assert_null(vd_game_mover(game->game));
  play(game, "marker-move Red:R");
  play_refused(game, "marker-move Red:R", "already");
  play(game, "next");
  play(game, "marker-move Red:R");
}

static void test_m3_a_side_with_no_marker(void)
{
  g_autoptr(VdHistory) game = skirmish("night=no");
  play(game, "side Green");
  play(game, "add Green D --as marker --dummy");
  play(game, "marker-move Red:R");
  play(game, "marker-move Blue:R");
  g_assert_cmpstr(vd_game_mover(game->game)->name, ==, "Green");
  play(game, "contact Blue:R --with Green:D@6");
  g_assert_cmpstr(vd_game_mover(game->game)->name, ==, "Red");
  play(game, "marker-move Red:R");
  play(game, "marker-move Blue:R");
  assert_says(game, NULL, "Next marker move: Red.");
}

static void test_m4_ranges(void)
{
  static const Contact CASES[] = {
      DUMMIES("night=no", "11.99,blocked", "removed"), DUMMIES("night=no", "12,blocked", "removed"),
      DUMMIES("night=no", "12,01,blocked", "unknown"), DUMMIES("night=no", "500", "removed"),
      DUMMIES("day-range=36in", "35.99", "removed"),   DUMMIES("day-range=36in", "36", "removed"),
      DUMMIES("day-range=36in", "36.01", "unknown"),
  };
  check_contacts(CASES, G_N_ELEMENTS(CASES));
}

static void test_m5_night(void)
{
  static const Contact CASES[] = {
      DUMMIES("night=yes", "11.99", "removed"),
      DUMMIES("night=yes", "12,blocked", "removed"),
      DUMMIES("night=yes", "12.01", "unknown"),
      DUMMIES("night=yes night-range=18in", "17.99", "removed"),
      DUMMIES("night=yes night-range=18in", "18", "removed"),
      DUMMIES("night=yes night-range=18in", "18.01", "unknown"),
      DUMMIES("night=yes night-range=18in", "13,blocked", "unknown"),
      DUMMIES("night=yes night-range=6in", "8", "unknown"),
  };
  check_contacts(CASES, G_N_ELEMENTS(CASES));
  g_autoptr(VdHistory) game = skirmish("night=yes");
  g_autoptr(VdView) view = vd_game_project(game->game, NULL, (VdWho){0});
  assert_contains(view->conditions, "night: nothing is detected beyond 12 in");
}

static void test_m6_pairs(void)
{
  static const Contact CASES[] = {
      {"night=no", "Red:R", "Blue:D", "5", "known-real", "removed"},
      {"night=no", "Red:D", "Blue:R", "50", "removed", "known-real"},
      {"night=no", "Red:R", "Blue:R", "35.99", "figures", "figures"},
      {"night=no", "Red:R", "Blue:R", "36", "figures", "figures"},
      {"night=no", "Red:R", "Blue:R", "36.01", "dust", "dust"},
  };
  check_contacts(CASES, G_N_ELEMENTS(CASES));
}

static void test_m7_concealment(void)
{
  static const Contact CASES[] = {
      {"night=no", "Red:R", "Blue:R", "10,concealed", "figures", "known-real"},
      {"night=no", "Red:R", "Blue:R", "10 --concealed", "known-real", "figures"},
      {"night=no", "Red:R", "Blue:R", "40,concealed", "dust", "known-real"},
      {"night=no", "Red:R", "Blue:D", "10,concealed,blocked", "known-real", "removed"},
  };
  check_contacts(CASES, G_N_ELEMENTS(CASES));

  g_autoptr(VdHistory) game = skirmish("night=no");
  play(game, "contact Red:R --with Blue:R@40");
  play(game, "contact Red:R --with Blue:D@5");
  assert_state(game, "Red:R", "dust");
}

static void test_m8_example(void)
{
  g_autoptr(VdHistory) game = skirmish("night=no");
  play(game, "number Red:D 7");
  play(game, "number Blue:R 4");
  play(game, "number Blue:D 9");
  play(game, "contact Red:7 --with Blue:4@11,blocked --with Blue:9@30");
  assert_said(game, NULL, "Remove Red 7. Remove Blue 9. Blue 4 is real.\nNext marker move: Blue.");
  play_refused(game, "contact Red:7 --with Blue:4@1", "removed");
  play_refused(game, "contact Red:R --with Red:S@1", "same side");
  play_refused(game, "contact Red:R --with Blue:4@1 Blue:R@2", "twice");

  play(game, "reveal Red:R");
  play(game, "contact Red:R --with Blue:S@20 Blue:E@20");
  assert_state(game, "Blue:S", "figures");
  assert_state(game, "Blue:E", "removed");
}

static void test_m8_order_makes_no_difference(void)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(8);
  static const char *const ENDINGS[] = {"", ",blocked", ",concealed", ",blocked,concealed"};
  for (int trial = 0; trial < 200; trial++) {
    g_autoptr(VdHistory) game =
        skirmish(trial % 4 == 0 ? "night=yes night-range=18" : "scout-bonus=6");
    char with[4][48];
    for (int i = 0; i < 4; i++) {
      const int distance = g_rand_int_range(random, 0, 50);
      g_snprintf(with[i], sizeof with[i], "Blue:%c@%d%s", "RSDE"[i], distance,
                 ENDINGS[g_rand_int_range(random, 0, 4)]);
    }
    const char first = "RSDE"[g_rand_int_range(random, 0, 4)];
    play(game, "contact Red:%c --with %s %s %s %s", first, with[0], with[1], with[2], with[3]);
    g_autoptr(VdGame) one_way = vd_game_ref(game->game);
    g_autofree char *said = play_said(game, NULL);
    play_undo(game);
    const int k = g_rand_int_range(random, 0, 4);
    play(game, "contact Red:%c --with %s %s %s %s", first, with[(k + 3) % 4], with[(k + 2) % 4],
         with[(k + 1) % 4], with[k]);
    g_assert_true(vd_value_equal(one_way, game->game));
    assert_said(game, NULL, said);
  }
}

static void test_m3_a_contact_ends_the_move(void)
{
  g_autoptr(VdHistory) game = skirmish("night=no");
  play(game, "contact Red:D --with Blue:D");
  g_assert_cmpstr(vd_game_mover(game->game)->name, ==, "Blue");
  /* A second line about Red's move must not cost Blue its own. */
  play(game, "contact Red:R --with Blue:E");
  g_assert_cmpstr(vd_game_mover(game->game)->name, ==, "Blue");
}

static void test_m4_only_what_decides_is_measured(void)
{
  static const struct {
    const char *options;
    const char *pairs;
    guint to_measure;
  } CASES[] = {
      {"night=no", "Red:D --with Blue:D Blue:R", 0},
      {"night=no", "Red:R --with Blue:D Blue:E", 0},
      {"night=no", "Red:R --concealed --with Blue:R,concealed", 0},
      {"night=no", "Red:R --with Blue:D Blue:R", 1},
      {"night=no", "Red:R --with Blue:R Blue:S", 2},
      {"night=no", "Red:R --with Blue:R Blue:S Blue:S@40", 1},
      {"night=no", "Red:R --concealed --with Blue:R", 1},
      {"night=no", "Red:D --with Blue:D,blocked", 1},
      {"night=yes", "Red:D --with Blue:D", 1},
      {"day-range=36in", "Red:D --with Blue:D", 1},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(CASES); i++) {
    g_autoptr(VdHistory) game = skirmish(CASES[i].options);
    g_autofree char *line = g_strconcat("contact ", CASES[i].pairs, NULL);
    g_autoptr(GError) error = NULL;
    play_try(game, line, &error);
    g_auto(GStrv) named = g_strsplit(error != NULL ? error->message : "-", " Blue ", -1);
    g_assert_cmpuint(g_strv_length(named) - 1, ==, CASES[i].to_measure);
    g_assert_true((error == NULL) == (CASES[i].to_measure == 0));
  }
}

static void test_m4_mover_is_named_once(void)
{
  g_autoptr(VdHistory) game = skirmish("night=no");
  play(game, "number Red:R 7");
  play(game, "number Blue:R 1");
  play(game, "number Blue:S 2");
  play_refused(game, "contact Red:7 --with Blue:1 Blue:2", "Measure Red 7 to Blue 1, Blue 2, and");
}

static void test_m6_results_are_grouped(void)
{
  static const int NUMBERS[] = {16, 25, 21, 20, 30, 31, 32, 33};
  g_autoptr(VdHistory) game = skirmish("night=no");
  play(game, "number Red:R 7");
  for (gsize i = 0; i < G_N_ELEMENTS(NUMBERS); i++) {
    play(game, "add Blue X%d --as marker --dummy", NUMBERS[i]);
    play(game, "number Blue:X%d %d", NUMBERS[i], NUMBERS[i]);
  }
  play(game, "contact Red:7 --with Blue:25 Blue:16 Blue:21 Blue:20");
  assert_says(game, NULL, "Remove Blue 16, 20, 21 and 25. Red 7 is real.");
  play(game, "contact Red:7 --with Blue:33 Blue:30 Blue:31 Blue:32");
  assert_said(game, NULL, "Remove Blue 30 to 33.");
}

static void test_m9_reveal(void)
{
  g_autoptr(VdHistory) game = skirmish("night=no");
  play_refused(game, "reveal Red:D", "dummy");
  play(game, "reveal Red:R");
  assert_state(game, "Red:R", "figures");
}

static void test_m10_scouts(void)
{
  static const Contact CASES[] = {
      {"night=no", "Red:S", "Blue:D", "12.01,blocked", "unknown", "unknown"},
      {"scout-bonus=6", "Red:S", "Blue:D", "17.99,blocked", "known-real", "removed"},
      {"scout-bonus=6", "Red:D", "Blue:S", "18,blocked", "removed", "known-real"},
      {"scout-bonus=6", "Red:S", "Blue:D", "18.01,blocked", "unknown", "unknown"},
      {"scout-bonus=6", "Red:R", "Blue:D", "13,blocked", "unknown", "unknown"},
  };
  check_contacts(CASES, G_N_ELEMENTS(CASES));

  g_autoptr(VdHistory) game = skirmish("scout-bonus=6");
  play(game, "outpost Red:R");
  play(game, "contact Red:R --with Blue:D@13,blocked");
  assert_state(game, "Blue:D", "removed");
}

static void test_m5_nightfall_is_announced(void)
{
  g_autoptr(VdHistory) game = skirmish("night=yes");
  g_assert_null(vd_record_find(play(game, "set night=no"), VD_EVENT_SAY));
  play(game, "next");
  g_assert_null(vd_record_find(play(game, "set night-range=10in"), VD_EVENT_SAY));
  play(game, "set night=yes");
  assert_said(game, NULL, "It is night: no marker is detected beyond 10 in.");
  play(game, "set night-range=18in");
  assert_said(game, NULL, "It is night: no marker is detected beyond 18 in.");
  play(game, "reset night");
  assert_said(game, NULL, "It is day.");
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/marker-rules/M1/dummies", test_m1_dummies);
  g_test_add_func("/marker-rules/M2/set-of-40", test_m2_set_of_40);
  g_test_add_func("/marker-rules/M3/moves", test_m3_moves);
  g_test_add_func("/marker-rules/M3/no-marker", test_m3_a_side_with_no_marker);
  g_test_add_func("/marker-rules/M4/ranges", test_m4_ranges);
  g_test_add_func("/marker-rules/M5/night", test_m5_night);
  g_test_add_func("/marker-rules/M6/pairs", test_m6_pairs);
  g_test_add_func("/marker-rules/M7/concealment", test_m7_concealment);
  g_test_add_func("/marker-rules/M8/example", test_m8_example);
  g_test_add_func("/marker-rules/M8/order-makes-no-difference", test_m8_order_makes_no_difference);
  g_test_add_func("/marker-rules/M3/a-contact-ends-the-move", test_m3_a_contact_ends_the_move);
  g_test_add_func("/marker-rules/M4/only-what-decides", test_m4_only_what_decides_is_measured);
  g_test_add_func("/marker-rules/M4/mover-is-named-once", test_m4_mover_is_named_once);
  g_test_add_func("/marker-rules/M6/grouped", test_m6_results_are_grouped);
  g_test_add_func("/marker-rules/M9/reveal", test_m9_reveal);
  g_test_add_func("/marker-rules/M10/scouts", test_m10_scouts);
  g_test_add_func("/marker-rules/M5/nightfall-is-announced", test_m5_nightfall_is_announced);
  return g_test_run();
}
