#include "support/phone.h"

#include "phones/vd-page-files.h"

/* What the server refuses. The figures are those of src/phones/README.md. */

static GPtrArray *new_talks(void)
{
  return g_ptr_array_new_with_free_func((GDestroyNotify)talk_free);
}

/* HOST and KEY stand for the server's address, and Lee's key. */
static Talk *begin_raw(const Served *served, const char *from, const char *text)
{
  g_autofree char *host = g_strdup_printf("127.0.0.1:%d", vd_phones_get_port(served->phones));
  g_autoptr(GString) request = g_string_new(text);
  g_string_replace(request, "HOST", host, 0);
  g_string_replace(request, "KEY", served_key(served, "Lee"), 0);
  g_string_replace(request, "\n", "\r\n", 0);
  Talk *talk = talk_open(served, from);
  talk_write(talk, request->str);
  return talk;
}

#define REST "Vedette-Key: KEY\nConnection: close\n\n"

static void test_nothing_without_a_key(void)
{
  g_autoptr(Served) served = served_table(TRUE);
  saved_play(served->document, "set title=Gettysburg");
  static const char *const KEYS[] = {NULL, "", "00000000000000000000000000000000"};
  static const char *const PATHS[] = {"/state", "/picture/0", "/act", "/photo"};
  for (gsize i = 0; i < G_N_ELEMENTS(KEYS) * G_N_ELEMENTS(PATHS); i++) {
    const gsize path = i % G_N_ELEMENTS(PATHS);
    g_autoptr(Talk) talk =
        talk_begin(served, KEYS[i / G_N_ELEMENTS(PATHS)], PATHS[path], path < 2 ? NULL : "{}");
    g_assert_cmpint(talk_finish(talk), ==, 401);
    g_assert_cmpuint(talk->size, ==, 0);
  }
  g_autoptr(Talk) page = talk_begin(served, NULL, "/", NULL);
  g_assert_cmpint(talk_finish(page), ==, 200);
  assert_lacks(page->body, "Gettysburg");
  assert_contains(page->received->str, "Content-Security-Policy: default-src 'none'; script-src "
                                       "'self'; style-src 'self';");
  assert_contains(page->received->str, "Cache-Control: no-store");
  g_assert_cmpint(phone_status(served, NULL, "/words", NULL), ==, 200);
  g_assert_cmpint(phone_status(served, NULL, "/../table.vedette", NULL), ==, 404);
}

static void test_headers(void)
{
  static const struct {
    const char *request;
    int status;
  } CASES[] = {
      {"GET /state HTTP/1.1\nHost: HOST\nOrigin: http://HOST\n" REST, 200},
      {"GET /state HTTP/1.1\nHost: example.invalid\n" REST, 403},
      {"GET / HTTP/1.1\nHost: example.invalid\n" REST, 403},
      {"GET /state HTTP/1.0\n" REST, 403},
      {"GET /state HTTP/1.1\nHost: HOST\nOrigin: http://example.invalid\n" REST, 403},
      {"POST /act HTTP/1.1\nHost: HOST\nOrigin: null\n" REST, 403},
      {"OPTIONS /act HTTP/1.1\nHost: HOST\n" REST, 400},
      {"POST /act HTTP/1.1\nHost: HOST\nTransfer-Encoding: chunked\n" REST, 400},
      {"POST /act HTTP/1.1\nHost: HOST\nContent-Length: 32769\n" REST, 413},
      {"GET /state HTTP/1.1\nHost: HOST\nContent-Length: 99999999999\n" REST, 413},
      {"POST /photo HTTP/1.1\nHost: HOST\nContent-Length: 1000000\n" REST, 404},
  };
  g_autoptr(Served) served = served_table(TRUE);
  for (gsize i = 0; i < G_N_ELEMENTS(CASES); i++) {
    g_autoptr(Talk) talk = begin_raw(served, "127.0.0.1", CASES[i].request);
    g_test_message("%s", CASES[i].request);
    g_assert_cmpint(talk_finish(talk), ==, CASES[i].status);
  }
  g_autofree char *long_key = g_strnfill(20000, 'a');
  const int status = phone_status(served, long_key, "/state", NULL);
  g_assert_true(status == 431 || status == -1);
}

static void test_malformed_acts(void)
{
  g_autoptr(Served) served = served_table(TRUE);
  g_autofree char *deep = g_strnfill(30000, '[');
  g_autofree char *hidden = g_strconcat("['\"',", deep, NULL);
  const char *const BODIES[] = {"",
                                " ",
                                "[]",
                                "7",
                                "{",
                                "{\"act\": 7}",
                                "{\"act\": \"\\ud800\"}",
                                "{\"act\": null}",
                                "{\"act\": \"\xff\"}",
                                "{\"act\": \"set\"}",
                                "{\"act\": \"orders\", \"text\": \"No id\"}",
                                "{\"act\": \"orders\", \"id\": \"a;b\", \"text\": \"Bad id\"}",
                                deep,
                                hidden};
  for (gsize i = 0; i < G_N_ELEMENTS(BODIES); i++)
    g_assert_cmpint(phone_status(served, served_key(served, "Lee"), "/act", BODIES[i]), ==, 400);
  assert_done(served, "Lee", "{`act`: `read`, `ids`: {}}");
  assert_done(served, "Lee", "{`act`: `read`, `ids`: [null, []]}");
  assert_answers(served, "Umpire", "500 characters", "{`act`: `preview`, `line`: `%501d`}", 1);
}

static void test_stalled_phone(void)
{
  g_autoptr(Served) served = served_table(TRUE);
  g_autoptr(GPtrArray) stalled = new_talks();
  for (int i = 0; i < 64; i++)
    g_ptr_array_add(stalled, begin_raw(served, "127.0.0.2",
                                       i % 2 == 0 ? "GET /sta"
                                                  : "POST /act HTTP/1.1\nHost: HOST\n"
                                                    "Content-Length: 99\n" REST "{"));
  g_autoptr(Talk) one_more = begin_raw(served, "127.0.0.2", "GET / HTTP/1.1\nHost: HOST\n" REST);
  g_assert_cmpint(talk_finish(one_more), ==, -1);
  saved_play(served->document, "next");
  assert_shows(served, "Meade", "$.turn", "2");
  assert_shows(served, "Lee", "$.turn", "2");
}

/* The main loop stands still meanwhile, as it does during a ruling. */
static void test_flood(void)
{
  g_autoptr(Served) served = served_table(TRUE);
  const char *key = served_key(served, "Lee");
  g_autoptr(GPtrArray) talks = new_talks();
  for (int i = 0; i < 33; i++)
    g_ptr_array_add(talks, talk_begin(served, key, "/act", "{\"act\": \"older\"}"));
  for (guint i = 0; !g_socket_condition_timed_wait(((Talk *)talks->pdata[i % 33])->socket, G_IO_IN,
                                                   G_TIME_SPAN_MILLISECOND, NULL, NULL);)
    i++;
  int refused = 0;
  for (guint i = 0; i < talks->len; i++)
    refused += talk_finish(talks->pdata[i]) == 429;
  g_assert_cmpint(refused, ==, 1);

  int asked = 33;
  while (phone_status(served, key, "/state", NULL) == 200)
    asked++;
  g_assert_cmpint(asked, >=, 300);
  g_assert_cmpint(phone_status(served, served_key(served, "Hood"), "/state", NULL), ==, 200);
}

static void test_rate_of_changes(void)
{
  g_autoptr(Served) served = served_table(FALSE);
  int made = 0;
  for (int status = 200; status == 200; made += status == 200) {
    g_autofree char *act =
        g_strdup_printf("{\"act\": \"line\", \"id\": \"%d\", \"line\": \"tick b1\"}", made);
    status = phone_status(served, served_key(served, "Red"), "/act", act);
  }
  g_assert_cmpint(made, >=, 60);
  g_assert_cmpint(play_piece(vd_document_get_history(served->document), "Blue:1")->ticks, ==, made);
  assert_done(served, "Blue", "{`act`: `line`, `id`: `a`, `line`: `tick r1`}");
}

static void test_abandoned_polls(void)
{
  g_autoptr(Served) served = served_table(TRUE);
  g_autofree char *state = phone_get(served, "Lee", "/state");
  g_autofree char *cursor = json_find(state, "$.cursor");
  g_autofree char *path = g_strconcat("/state?since=", cursor, NULL);
  g_autoptr(GPtrArray) talks = new_talks();
  for (int i = 0; i < 17; i++) {
    g_ptr_array_add(talks, talk_begin(served, served_key(served, "Lee"), path, NULL));
    assert_shows(served, "Lee", "$.turn", "1");
  }
  g_assert_cmpint(talk_finish(talks->pdata[0]), ==, 204);
  vd_phones_stop(served->phones);
  g_assert_cmpint(talk_finish(talks->pdata[16]), !=, 200);
}

static void test_first_load(void)
{
  g_autoptr(GHashTable) files = vd_page_files_load();
  gsize bytes = 0;
  GHashTableIter iter;
  g_hash_table_iter_init(&iter, files);
  for (gpointer file; g_hash_table_iter_next(&iter, NULL, &file);)
    bytes += g_bytes_get_size(((const VdPageFile *)file)->packed);
  g_assert_cmpuint(bytes, <, 70000);

  g_autoptr(Served) served = served_table(TRUE);
  static const char *const REQUESTS[] = {
      "GET / HTTP/1.1\nHost: HOST\nAccept-Encoding: gzip\n" REST,
      "GET /state HTTP/1.1\nHost: HOST\nAccept-Encoding: gzip\n" REST};
  for (gsize i = 0; i < G_N_ELEMENTS(REQUESTS); i++) {
    g_autoptr(Talk) talk = begin_raw(served, "127.0.0.1", REQUESTS[i]);
    g_assert_cmpint(talk_finish(talk), ==, 200);
    assert_contains(talk->received->str, "Content-Encoding: gzip");
    g_assert_true(g_str_has_prefix(talk->body, "\x1f\x8b"));
  }
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func("/phones/limits/nothing-without-a-key", test_nothing_without_a_key);
  g_test_add_func("/phones/limits/headers", test_headers);
  g_test_add_func("/phones/limits/malformed-acts", test_malformed_acts);
  g_test_add_func("/phones/limits/stalled-phone", test_stalled_phone);
  g_test_add_func("/phones/limits/flood", test_flood);
  g_test_add_func("/phones/limits/rate-of-changes", test_rate_of_changes);
  g_test_add_func("/phones/limits/abandoned-polls", test_abandoned_polls);
  g_test_add_func("/phones/limits/first-load", test_first_load);
  return g_test_run();
}
