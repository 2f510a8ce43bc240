#include "access/vd-news.h"
#include "game/verify/vd-verify.h"
#include "support/play.h"

enum { RED = 1, BLUE };

typedef struct {
  char *path;
  VdAccess *access;
} Fixture;

static const VdHistory *history_of(const Fixture *f)
{
  return vd_document_get_history(vd_access_get_document(f->access));
}

static void reopen(Fixture *f, VdActor actor)
{
  g_clear_object(&f->access);
  g_autoptr(VdDocument) document = vd_document_open(f->path, VD_SAVING_STRICT, NULL);
  f->access = vd_access_new(document, actor);
}

static void run(const Fixture *f, const char *line)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(VdRequest) request = play_request(history_of(f)->game, line, &error);
  g_assert_no_error(error);
  vd_record_unref(vd_access_run(f->access, request, &error));
  g_assert_no_error(error);
}

static void set_up(Fixture *f, gconstpointer data)
{
  VdHistory *history = play_new("told");
  play(history, "player Red Ney");
  play(history, "add Red Guard --as marker");
  play(history, "add Blue Line --as marker");
  play(history, "seal");
  play(history, "next");
  g_mkdir_with_parents(g_get_user_data_dir(), 0700);
  f->path = g_build_filename(g_get_user_data_dir(), "told.vedette", NULL);
  g_object_unref(vd_document_create(f->path, history, VD_SAVING_STRICT, NULL));
  reopen(f, VD_UMPIRE);
}

static void tear_down(Fixture *f, gconstpointer data)
{
  g_object_unref(f->access);
  g_free(f->path);
}

/* Takes the reports. */
static void assert_reports(GPtrArray *reports, const char *expected)
{
  g_autoptr(GString) text = g_string_new(NULL);
  for (guint i = 0; i < reports->len; i++) {
    const VdReport *report = reports->pdata[i];
    if (report->to != NULL)
      g_string_append_printf(text, "[%s]", report->text);
  }
  g_ptr_array_unref(reports);
  g_assert_cmpstr(text->str, ==, expected);
}

#define assert_untold(f, who, expected)                                                            \
  assert_reports(vd_access_list_untold((f)->access, who), expected)

static void test_listeners(Fixture *f, gconstpointer data)
{
  const VdSide *red = vd_game_side(history_of(f)->game, RED);
  const VdWho ney = {RED, ((const VdPlayer *)red->players->pdata[0])->id};
  run(f, "note --to Red one");
  run(f, "next");
  run(f, "note --to Ney two");
  run(f, "note --to Blue three");
  g_autoptr(GPtrArray) reports = vd_access_list_untold(f->access, ney);
  g_assert_cmpint(((const VdReport *)reports->pdata[0])->turn, ==, 2);

  g_assert_true(vd_access_mark_told(f->access, (VdWho){RED}, NULL));
  run(f, "note --to Red four");
  reopen(f, VD_UMPIRE);
  assert_untold(f, (VdWho){RED}, "[four]");
  assert_untold(f, ney, "[two]");
  assert_untold(f, (VdWho){BLUE}, "[three]");

  reopen(f, vd_actor_of((VdWho){BLUE}));
  assert_untold(f, (VdWho){RED}, "");
  g_assert_false(vd_access_mark_told(f->access, (VdWho){RED}, NULL));
  g_autoptr(GArray) listeners = vd_access_list_listeners(f->access);
  g_assert_cmpuint(listeners->len, ==, 1);
}

static void test_undo(Fixture *f, gconstpointer data)
{
  run(f, "note --to Red one");
  run(f, "note --to Red two");
  run(f, "note --to Blue three");
  vd_record_unref(vd_access_undo(f->access, NULL));
  assert_untold(f, (VdWho){BLUE}, "");
  g_assert_true(vd_access_mark_told(f->access, (VdWho){RED}, NULL));
  g_assert_true(vd_access_can_redo(f->access));

  /* Red has heard that it is void, so it is news again. */
  vd_record_unref(vd_access_undo(f->access, NULL));
  vd_record_unref(vd_access_redo(f->access, NULL));
  assert_untold(f, (VdWho){RED}, "[two]");
  reopen(f, VD_UMPIRE);
  assert_untold(f, (VdWho){RED}, "[two]");

  g_autoptr(VdVerdict) verdict = vd_verify(history_of(f), history_of(f)->game->seal, NULL);
  g_assert_true(vd_verdict_holds(verdict));
}

static void test_news(Fixture *f, gconstpointer data)
{
  run(f, "note --to Red one");
  run(f, "note --to Ney two");
  run(f, "note --to Blue three");
  reopen(f, vd_actor_of((VdWho){RED}));
  assert_reports(vd_access_list_news(f->access), "[one][two]");
  g_assert_true(vd_access_mark_news_read(f->access, NULL));

  const guint entries = history_of(f)->journal->len;
  reopen(f, vd_actor_of((VdWho){RED}));
  assert_reports(vd_access_list_news(f->access), "");
  g_assert_true(vd_access_mark_news_read(f->access, NULL));
  g_assert_cmpuint(history_of(f)->journal->len, ==, entries);
  g_autoptr(GArray) listeners = vd_access_list_listeners(f->access);
  g_assert_cmpuint(listeners->len, ==, 0);
  reopen(f, vd_actor_of((VdWho){BLUE}));
  assert_reports(vd_access_list_news(f->access), "[three]");
}

static void test_format_1(Fixture *f, gconstpointer data)
{
  run(f, "note --to Red one");
  run(f, "note --to Red two");
  g_autofree char *contents = NULL;
  g_assert_true(g_file_get_contents(f->path, &contents, NULL, NULL));
  strstr(contents, "format=\"3\"")[strlen("format=\"")] = '1';
  g_assert_true(g_file_set_contents(f->path, contents, -1, NULL));
  reopen(f, VD_UMPIRE);
  assert_untold(f, (VdWho){RED}, "[two]");
  run(f, "note --to Red three");
  reopen(f, VD_UMPIRE);
  assert_untold(f, (VdWho){RED}, "[two][three]");
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add("/told/listeners", Fixture, NULL, set_up, test_listeners, tear_down);
  g_test_add("/told/undo", Fixture, NULL, set_up, test_undo, tear_down);
  g_test_add("/told/news", Fixture, NULL, set_up, test_news, tear_down);
  g_test_add("/told/format-1", Fixture, NULL, set_up, test_format_1, tear_down);
  return g_test_run();
}
