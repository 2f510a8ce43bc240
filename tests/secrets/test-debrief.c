#include "game/debrief/vd-debrief.h"
#include "papers/vd-papers.h"
#include "support/saved.h"

static VdHistory *play_game(void)
{
  VdHistory *history = play_new("debrief");
  play(history, "add Red Pickett --as card");
  play(history, "add Red Ghost --as card --dummy --arm cavalry");
  play(history, "add Red Shade --as card --dummy");
  play(history, "add Red Reserve --as card --dummy --arrives 9");
  play(history, "number Red:Ghost 7");
  play(history, "add Red Grenadiers --as hidden --stands 4 --area Mill");
  play(history, "add Blue Recon --as hidden --stands 1");
  play(history, "next");
  play(history, "sight Red:7 --distance 1800yd");
  play(history, "tick Red:7 --count 5");
  play(history, "scout Blue:Recon --area Mill --die 10");
  play(history, "report 1 --story none");
  play(history, "courier --to Blue --distance 3100yd --text Hold");
  play(history, "courier --to Red --distance 9000yd --text Lost");
  play(history, "courier --to Red --distance 90000yd --text Late");
  play(history, "next");
  play(history, "courier-change 2 --lose");
  play(history, "move Blue:Recon --terrain woods");
  play(history, "note Mistake --to all");
  play_undo(history);
  play(history, "next");
  play(history, "reveal Red:7");
  play(history, "next");
  return history;
}

static const VdDisclosure *find(const VdDebrief *debrief, VdTopic topic, guint count, guint index)
{
  g_autoptr(GPtrArray) list = vd_debrief_list_topic(debrief, topic);
  g_assert_cmpuint(list->len, ==, count);
  return list->pdata[index];
}

static void test_false_report(void)
{
  g_autoptr(VdHistory) history = play_game();
  g_autoptr(VdDebrief) debrief = vd_debrief_new(history);
  const VdDisclosure *report = find(debrief, VD_TOPIC_FALSE_REPORT, 1, 0);
  g_assert_cmpint(report->turn, ==, 1);
  g_assert_true(report->misled);
  g_assert_cmpuint(report->sides, ==, 1U << 1);
  assert_contains(report->truth, "4 stands");
  assert_contains(report->belief, "Mill is empty");
}

static void test_late_dummy_is_timed_alike(void)
{
  g_autoptr(VdHistory) history = play_new("late");
  play(history, "add Red Found --as card --dummy --arrives 2");
  play(history, "add Red Kept --as card --dummy --arrives 3");
  for (int turn = 1; turn <= 4; turn++)
    play(history, "next");
  play(history, "reveal Red:Found");
  g_autoptr(VdDebrief) debrief = vd_debrief_new(history);
  assert_contains(find(debrief, VD_TOPIC_DUMMY, 2, 0)->belief, "2 turns (30 min)");
  assert_contains(find(debrief, VD_TOPIC_DUMMY, 2, 1)->belief, "2 turns (30 min)");
}

static void test_dummies(void)
{
  g_autoptr(VdHistory) history = play_game();
  g_autoptr(VdDebrief) debrief = vd_debrief_new(history);
  const VdDisclosure *shade = find(debrief, VD_TOPIC_DUMMY, 2, 0);
  assert_contains(shade->truth, "never found out");
  assert_contains(shade->belief, "4 turns (60 min)");

  const VdDisclosure *ghost = find(debrief, VD_TOPIC_DUMMY, 2, 1);
  g_assert_cmpstr(ghost->subject, ==, "Red 7");
  assert_contains(ghost->truth, "found out on turn 3");
  /* G3: turn 1 begins at 08:00, and turn 3 at 08:30. */
  assert_contains(ghost->belief, "2 turns (30 min)");
  assert_contains(ghost->belief, "Blue had 1 report of it, on turn 1");
  assert_contains(ghost->belief, "5 hits");
}

static void test_couriers_and_dice(void)
{
  g_autoptr(VdHistory) history = play_game();
  g_autoptr(VdDebrief) debrief = vd_debrief_new(history);
  assert_contains(find(debrief, VD_TOPIC_COURIER, 3, 0)->belief, "on turn 3, when it was 2 turns");
  assert_contains(find(debrief, VD_TOPIC_COURIER, 3, 1)->truth, "ended on turn 2");
  assert_contains(find(debrief, VD_TOPIC_COURIER, 3, 2)->truth, "still riding");
  assert_contains(find(debrief, VD_TOPIC_DIE, 2, 0)->truth, "10, typed");
  assert_contains(find(debrief, VD_TOPIC_DIE, 2, 1)->truth, "from the seed");
  assert_contains(find(debrief, VD_TOPIC_OVERRIDE, 2, 1)->truth, "is lost");
  g_assert_cmpstr(find(debrief, VD_TOPIC_OVERRIDE, 2, 1)->belief, ==, "Nobody was told.");

  g_autoptr(GPtrArray) entries = vd_debrief_list_turn(debrief, 1);
  guint rides = 0;
  for (guint i = 0; i < entries->len; i++)
    rides += g_str_has_prefix(((const VdDisclosure *)entries->pdata[i])->subject, "Courier");
  g_assert_cmpuint(rides, ==, 3);
}

static void test_pieces_turn_by_turn(void)
{
  static const char *const BELIEFS[] = {"Covered", "Uncovered, Cavalry, 5 ticks",
                                        "Uncovered, Cavalry, 5 ticks", "Removed", "Removed"};
  g_autoptr(VdHistory) history = play_game();
  g_autoptr(VdDebrief) debrief = vd_debrief_new(history);
  g_assert_cmpuint(debrief->turns->len, ==, G_N_ELEMENTS(BELIEFS));
  for (guint turn = 0; turn < debrief->turns->len; turn++) {
    g_autoptr(GPtrArray) pieces = vd_debrief_list_pieces(debrief, turn);
    guint i = 0;
    while (!g_str_equal(((const VdDisclosure *)pieces->pdata[i])->subject, "Red 7"))
      g_assert_cmpuint(++i, <, pieces->len);
    const VdDisclosure *ghost = pieces->pdata[i];
    assert_contains(ghost->truth, "Dummy");
    assert_contains(ghost->belief, BELIEFS[turn]);
    g_assert_cmpint(ghost->misled, ==, turn < 3);
  }
}

static void assert_changed(const VdDebrief *debrief, guint turn, const char *truth)
{
  g_autoptr(GPtrArray) changed = vd_debrief_list_changed(debrief, turn);
  g_assert_cmpuint(changed->len, ==, truth != NULL);
  if (truth != NULL)
    assert_contains(((const VdDisclosure *)changed->pdata[0])->truth, truth);
}

static void test_changed_pieces(void)
{
  g_autoptr(VdHistory) history = play_new("debrief");
  play(history, "add Red Pickett --as card");
  play(history, "add Red Hood --as card --arrives 3");
  play(history, "next");
  play(history, "tick Red:Pickett");
  play(history, "next");
  play(history, "next");
  play(history, "next");
  play(history, "edit Red:Hood --commander Law");
  g_autoptr(VdDebrief) debrief = vd_debrief_new(history);
  g_autoptr(GPtrArray) first = vd_debrief_list_changed(debrief, 0);
  g_assert_cmpuint(first->len, ==, 2);
  assert_changed(debrief, 1, "Pickett");
  assert_changed(debrief, 2, NULL);
  assert_changed(debrief, 3, "Hood");
  assert_changed(debrief, 4, "Law");
}

static void test_article(void)
{
  g_autoptr(VdHistory) history = play_game();
  g_autoptr(VdArticle) article = vd_debrief_article(history);
  g_autofree char *text = vd_article_to_text(article);
  assert_contains(text, "Turn 4, 08:45");
  assert_contains(text, "Grenadiers");
  assert_lacks(text, "Mistake");
}

static void test_before_play(void)
{
  g_autoptr(VdHistory) history = play_new("debrief");
  play(history, "add Red Pickett --as card");
  play(history, "dummies Red --as card --die 9");
  g_autoptr(VdDebrief) debrief = vd_debrief_new(history);
  g_assert_cmpuint(debrief->turns->len, ==, 1);
  assert_contains(find(debrief, VD_TOPIC_DIE, 1, 0)->truth, "9, typed");
}

/* In format 1, a dummy observer's owner was told only that it had nothing to report. */
static void test_nothing_to_report_is_no_report(void)
{
  static const char GAME[] =
      "<vedette format='1'><setup seed='s'>"
      "<side id='1' name='Red' colour='#c01c28'/><side id='2' name='Blue' colour='#1c71d8'/>"
      "<piece id='1' side='1' number='1'><unit kind='card' real='no'/></piece>"
      "<piece id='2' side='2' number='1'><unit kind='card' real='no'/></piece></setup>"
      "<history><record command='sight' turn='0'><phrase code='did-note'/><begin/>"
      "<sighting piece='1' by='2' observer='2' band='line' deploy='open'/>"
      "<say to='Blue' side='2'><phrase code='dummy-sees-nothing' name='Blue 1'/></say>"
      "</record></history></vedette>";
  g_autoptr(GError) error = NULL;
  g_autoptr(VdHistory) history = saved_parse(GAME, &error);
  g_assert_no_error(error);
  g_autoptr(VdDebrief) debrief = vd_debrief_new(history);
  assert_lacks(find(debrief, VD_TOPIC_DUMMY, 2, 0)->belief, "report");
  g_assert_false(find(debrief, VD_TOPIC_RULING, 1, 0)->misled);
}

static void test_only_news_is_a_report(void)
{
  g_autoptr(VdHistory) history = play_new("news");
  play(history, "add Red Ghost --as card --dummy");
  play(history, "next");
  play(history, "sight Red:1 --distance 9000yd");
  play(history, "next");
  play(history, "sight Red:1 --distance 1800yd");
  play(history, "sight Red:1 --distance 1700yd");
  g_autoptr(VdDebrief) debrief = vd_debrief_new(history);
  assert_contains(find(debrief, VD_TOPIC_DUMMY, 1, 0)->belief,
                  "Blue had 1 report of it, on turn 2");
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/debrief/false-report", test_false_report);
  g_test_add_func("/debrief/dummies", test_dummies);
  g_test_add_func("/debrief/late-dummies", test_late_dummy_is_timed_alike);
  g_test_add_func("/debrief/couriers-and-dice", test_couriers_and_dice);
  g_test_add_func("/debrief/pieces", test_pieces_turn_by_turn);
  g_test_add_func("/debrief/changed-pieces", test_changed_pieces);
  g_test_add_func("/debrief/article", test_article);
  g_test_add_func("/debrief/before-play", test_before_play);
  g_test_add_func("/debrief/nothing-to-report", test_nothing_to_report_is_no_report);
  g_test_add_func("/debrief/only-news", test_only_news_is_a_report);
  return g_test_run();
}
