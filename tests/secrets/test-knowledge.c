#include "game/knowledge/vd-project.h"
#include "support/play.h"
#include "view/vd-view-article.h"

static VdHistory *new_game(void)
{
  VdHistory *history = play_new("knowledge");
  play(history, "player Blue Meade --briefing 'Hold the ridge'");
  play(history, "player Blue Hancock");
  play(history, "side Red --briefing 'Take the ridge'");
  play(history, "add Red Pickett --as card --waves 4,3,2");
  play(history, "add Blue 'Horse & <b>Musket</b> %%s' --as card");
  play(history, "next");
  return history;
}

static VdView *view_of(const VdHistory *history, const char *name)
{
  VdWho who = {0};
  g_assert_true(name == NULL || vd_lookup_who(history->game, name, &who, NULL));
  return vd_game_project(history->game, history->done, who);
}

static char *text_of(const VdHistory *history, const char *name)
{
  g_autoptr(VdView) view = view_of(history, name);
  g_autoptr(VdArticle) article = vd_view_article(view);
  return vd_article_to_text(article);
}

static void assert_knows(const VdHistory *history, const char *name, const char *words,
                         gboolean known)
{
  g_autofree char *text = text_of(history, name);
  play_assert_contains(name != NULL ? name : "all", text, words, known);
}

static void test_own_forces_only(void)
{
  g_autoptr(VdHistory) history = new_game();
  assert_knows(history, "Red", "Pickett", TRUE);
  assert_knows(history, "Red", "Take the ridge", TRUE);
  assert_knows(history, "Blue", "Horse & <b>Musket</b> %s", TRUE);
  assert_knows(history, "Blue", "Red 1", TRUE);
  assert_knows(history, "Blue", "Pickett", FALSE);
  assert_knows(history, "Blue", "Take the ridge", FALSE);
  assert_knows(history, "Meade", "Hold the ridge", TRUE);
  assert_knows(history, "Hancock", "Hold the ridge", FALSE);
  assert_knows(history, NULL, "Pickett", FALSE);
  assert_knows(history, NULL, "Musket", FALSE);
}

static void test_riding_courier_does_not_show(void)
{
  g_autoptr(VdHistory) history = new_game();
  g_autoptr(VdHistory) without = vd_history_branch(history);
  play(history, "courier --from Hancock --to Meade --distance 3100yd --text 'They come'");
  for (int turn = 1; turn <= 2; turn++) {
    g_autoptr(VdView) waiting = view_of(history, "Blue");
    g_autoptr(VdView) plain = view_of(without, "Blue");
    g_assert_true(vd_value_equal(waiting, plain));
    play(history, "next");
    play(without, "next");
  }
  assert_knows(history, "Meade", "They come", TRUE);
  assert_knows(history, "Hancock", "They come", FALSE);
  assert_knows(history, "Red", "They come", FALSE);
}

static void test_casualties_wait_for_figures(void)
{
  g_autoptr(VdHistory) history = new_game();
  play(history, "tick Red:Pickett --count 13");
  g_autoptr(VdView) before = view_of(history, "Red");
  g_assert_null(((const VdOwnPiece *)before->own->pdata[0])->hits);
  assert_knows(history, "Red", "13 ticks", TRUE);
  assert_knows(history, "Red", "hits on", FALSE);

  play(history, "reveal Red:Pickett");
  assert_knows(history, "Red", "4 hits on", TRUE);
  assert_knows(history, "Blue", "Pickett", TRUE);
}

static void test_reports_keep_their_words(void)
{
  g_autoptr(VdHistory) history = new_game();
  play(history, "sight Red:1 --distance 1900yd");
  play(history, "edit Red:1 --arm cavalry");
  assert_knows(history, "Blue", "Red 1 is infantry.", TRUE);
}

/* G10: with two sides, only the card's owner can overhear. */
static void test_who_overhears(void)
{
  g_autoptr(VdHistory) two = new_game();
  play(two, "sight Red:1 --distance 1900yd");
  assert_knows(two, "Red", "Red 1 is infantry.", TRUE);

  g_autoptr(VdHistory) three = new_game();
  play(three, "side Green");
  play(three, "sight Red:1 --distance 1900yd --by Blue");
  assert_knows(three, "Blue", "Red 1 is infantry.", TRUE);
  assert_knows(three, "Red", "Red 1 is infantry.", FALSE);
  assert_knows(three, "Green", "Red 1 is infantry.", FALSE);
}

static void test_one_ruling_is_one_announcement(void)
{
  g_autoptr(VdHistory) history = play_new("knowledge");
  play(history, "add Red Pickett --as card --waves 2,1");
  play(history, "add Red Hood --as card");
  play(history, "tick Red:Pickett --count 4");
  play(history, "reveal Red:Pickett Red:Hood");
  g_autoptr(VdView) view = vd_game_project(history->game, history->done, (VdWho){0});
  g_assert_cmpuint(view->reports->len, ==, 2);
  const char *text = ((const VdReport *)view->reports->pdata[1])->text;
  /* C14: 4 hits on the leading wave, and 40% of that, rounded, on the second. */
  assert_contains(text, "Pickett. 6 temporary hits; check morale.\nPlace Red ");
  g_assert_true(g_str_has_suffix(text, "Hood."));
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/knowledge/own-forces-only", test_own_forces_only);
  g_test_add_func("/knowledge/riding-courier", test_riding_courier_does_not_show);
  g_test_add_func("/knowledge/casualties", test_casualties_wait_for_figures);
  g_test_add_func("/knowledge/words", test_reports_keep_their_words);
  g_test_add_func("/knowledge/overhearing", test_who_overhears);
  g_test_add_func("/knowledge/one-announcement", test_one_ruling_is_one_announcement);
  return g_test_run();
}
