#include "support/phone.h"

#include "access/vd-news.h"

/* What a phone is shown, and what counts as read. */

#define RED ((VdWho){1})
#define LEE ((VdWho){1, 1})
#define LAST "$.reports[-1:]"

static char *find_last_id(const Served *served, const char *who)
{
  g_autofree char *state = phone_get(served, who, "/state");
  return json_find(state, LAST ".id");
}

static void read_last(const Served *served, const char *who)
{
  g_autofree char *id = find_last_id(served, who);
  assert_done(served, who, "{`act`: `read`, `ids`: [`%s`]}", id);
}

static void undo(const Served *served)
{
  vd_record_unref(vd_access_undo(served->access, NULL));
}

static void test_long_poll(void)
{
  g_autoptr(Served) served = served_table(TRUE);
  g_autofree char *state = phone_get(served, "Lee", "/state");
  g_autofree char *cursor = json_find(state, "$.cursor");
  g_autofree char *path = g_strconcat("/state?since=", cursor, NULL);
  g_autoptr(Talk) waiting = talk_begin(served, served_key(served, "Lee"), path, NULL);

  saved_play(served->document, "note 'For Blue' --to Blue");
  saved_play(served->document, "note 'For Hood' --to Hood");
  assert_shows(served, "Lee", "$.cursor", cursor);
  saved_play(served->document, "note '<b>\"Hold\"</b>' --to Lee");
  g_assert_cmpint(talk_finish(waiting), ==, 200);
  g_autofree char *text = json_find(waiting->body, LAST ".text");
  g_assert_cmpstr(text, ==, "<b>\"Hold\"</b>");
}

static void test_read_marks(void)
{
  g_autoptr(Served) served = served_table(TRUE);
  saved_play(served->document, "note One --to Lee");
  g_autofree char *first = find_last_id(served, "Lee");
  saved_play(served->document, "note One --to Lee");
  assert_shows(served, "Lee", "$.reports[-2:].unread", "true|true");
  g_assert_cmpuint(vd_access_count_untold(served->access, LEE), ==, 2);

  assert_done(served, "Meade", "{`act`: `read`, `ids`: [`%s`, 7, ``]}", first);
  read_last(served, "Lee");
  g_assert_cmpuint(vd_access_count_untold(served->access, LEE), >, 0);
  served_restart(served);
  assert_shows(served, "Lee", "$.reports[-2:].unread", "true|false");
  assert_done(served, "Lee", "{`act`: `read`, `ids`: [`%s`]}", first);
  g_assert_cmpuint(vd_access_count_untold(served->access, LEE), ==, 0);
}

static void test_words_for_a_side(void)
{
  g_autoptr(Served) served = served_table(TRUE);
  saved_play(served->document, "note 'For all of Red' --to Red");
  read_last(served, "Lee");
  g_assert_cmpuint(vd_access_count_untold(served->access, RED), ==, 1);
  assert_shows(served, "Umpire", "$.to_tell[*].words[*].text", "For all of Red");
  read_last(served, "Hood");
  g_assert_cmpuint(vd_access_count_untold(served->access, RED), ==, 0);

  saved_play(served->document, "note Again --to Red");
  saved_play(served->document, "note 'For Lee' --to Lee");
  read_last(served, "Lee");
  assert_shows(served, "Lee", "$.reports[-3:].unread", "false|true|false");
  assert_done(served, "Umpire", "{`act`: `told`, `to`: `1.0`}");
  assert_shows(served, "Umpire", "$.to_tell", "[]");
}

static void test_undo(void)
{
  g_autoptr(Served) served = served_table(TRUE);
  saved_play(served->document, "note 'A slip' --to Lee");
  assert_shows(served, "Lee", LAST ".text", "A slip");
  undo(served);
  assert_shows(served, "Lee", "$.reports[*].private", "false");

  saved_play(served->document, "note Dust --to Lee");
  read_last(served, "Lee");
  undo(served);
  served_restart(served);
  assert_shows(served, "Lee", LAST ".text", "Withdrawn: Dust");
  assert_shows(served, "Lee", LAST ".unread", "true");
  read_last(served, "Lee");
  assert_shows(served, "Lee", LAST ".unread", "false");

  vd_record_unref(vd_access_redo(served->access, NULL));
  assert_shows(served, "Lee", LAST ".text", "Dust");
  assert_shows(served, "Lee", LAST ".unread", "true");
}

static void test_read_while_undone(void)
{
  g_autoptr(Served) served = served_table(TRUE);
  saved_play(served->document, "note Dust --to Lee");
  g_autofree char *id = find_last_id(served, "Lee");
  undo(served);
  saved_play(served->document, "note Smoke --to Lee");
  assert_done(served, "Lee", "{`act`: `read`, `ids`: [`%s`]}", id);
  assert_shows(served, "Lee", "$.reports[-2:].text", "Withdrawn: Dust|Smoke");
  assert_shows(served, "Lee", "$.reports[-2:].unread", "true|true");
  g_assert_cmpuint(vd_access_count_untold(served->access, LEE), ==, 1);
}

static void test_withdrawn_ruling(void)
{
  g_autoptr(Served) served = served_table(TRUE);
  saved_play(served->document, "note Dust --to Lee");
  read_last(served, "Lee");
  saved_play(served->document, "tick Red:1");
  vd_record_unref(vd_access_withdraw(served->access, 1, NULL));
  assert_shows(served, "Lee", "$.reports[1].text", "Withdrawn: Dust");
  assert_shows(served, "Lee", "$.reports[1].unread", "true");
}

static void test_older_reports(void)
{
  g_autoptr(Served) served = served_table(TRUE);
  saved_play(served->document, "note First --to Lee");
  for (int i = 0; i < 40; i++)
    saved_play(served->document, "next");
  assert_shows(served, "Lee", "$.reports[1].text", "First");
  g_assert_true(vd_access_mark_told(served->access, LEE, NULL));
  assert_shows(served, "Lee", "$.reports[0].turn", "2");
  assert_shows(served, "Lee", "$.older", "true");
  assert_answers(served, "Lee", "First", "{`act`: `older`}");
}

static void test_pieces(void)
{
  g_autoptr(Served) served = served_table(TRUE);
  saved_play(served->document, "sight Blue:1 --distance 900yd --by Lee");
  saved_play(served->document, "tick Red:1 --count 2");
  assert_shows(served, "Lee", "$.own[0].name", "Pickett");
  assert_shows(served, "Lee", "$.own[0].ticks", "2");
  g_autofree char *state = phone_get(served, "Lee", "/state");
  g_autofree char *told = json_find(state, "$.sides[1].pieces[0].told[*]");
  assert_contains(told, "Blue 1 is infantry.");
  assert_lacks(state, "Gibbon");
  assert_shows(served, "Meade", "$.sides[1].pieces[0].told", "[]");

  g_autofree char *url = json_find(state, "$.own[0].picture");
  g_autofree char *path = g_strconcat("/", url, NULL);
  g_autofree char *png = phone_get(served, "Lee", path);
  g_assert_true(g_str_has_prefix(png, "\x89PNG"));
  g_assert_cmpint(phone_status(served, served_key(served, "Meade"), path, NULL), ==, 404);
  g_assert_cmpint(phone_status(served, served_key(served, "Umpire"), path, NULL), ==, 404);

  saved_play(served->document, "reveal Red:1");
  assert_shows(served, "Meade", LAST ".pictures[*].title", "Red 1 (Pickett)");
  g_autofree char *later = phone_get(served, "Lee", "/state");
  assert_lacks(later, url);
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func("/phones/reports/long-poll", test_long_poll);
  g_test_add_func("/phones/reports/read-marks", test_read_marks);
  g_test_add_func("/phones/reports/words-for-a-side", test_words_for_a_side);
  g_test_add_func("/phones/reports/undo", test_undo);
  g_test_add_func("/phones/reports/read-while-undone", test_read_while_undone);
  g_test_add_func("/phones/reports/withdrawn-ruling", test_withdrawn_ruling);
  g_test_add_func("/phones/reports/older", test_older_reports);
  g_test_add_func("/phones/reports/pieces", test_pieces);
  return g_test_run();
}
