#include "mangle.h"
#include "support/phone.h"

/* Damaged requests, to a server of the test's own. Some damage leaves a request that is good. */

/* The server is started again this often, or its limits on rate would answer most requests. */
enum { BETWEEN_STARTS = 50 };

static const struct {
  const char *who;
  const char *body; /* ` stands for ", and ID for a new id. */
} ACTS[] = {
    {"Lee", "{`act`:`read`,`ids`:[`1`,`2`]}"},
    {"Lee", "{`act`:`dispatch`,`id`:`ID`,`turn`:1,`to`:`2.2`,`distance`:`20`,`text`:`Hold`}"},
    {"Hood", "{`act`:`orders`,`id`:`ID`,`turn`:1,`text`:`Go left`}"},
    {"Red", "{`act`:`plot`,`id`:`ID`,`piece`:`0 1 Pickett`,`at`:`30,22`,`facing`:`90`}"},
    {"Blue", "{`act`:`undo`,`id`:`ID`,`agree`:true}"},
    {"Red", "{`act`:`line`,`id`:`ID`,`line`:`r7 to 11,20`}"},
    {"Umpire", "{`act`:`preview`,`line`:`r1 700yd`}"},
    {"Umpire", "{`act`:`line`,`id`:`ID`,`turn`:1,`line`:`tick r1 3`}"},
    {"Umpire", "{`act`:`told`,`to`:`1.1`}"},
};

static const char *const VALUES[] = {
    "null",   "true",      "-1",        "1e999",      "99999999999999999999",
    "0.5",    "[]",        "{}",        "[[1],{}]",   "``",
    "` `",    "`\\u0000`", "`\\ud800`", "`\\uffff`",  "`a\\u001bb`",
    "`%s%n`", "`<b>&`",    "`nan,inf`", "`1e99,-1`",  "`-99999999999`",
    "`\\n`",  "`\\u202e`", "`0.0`",     "`\xc3\x28`", "`\\udc00\\ud800`"};

/* A wrong value gets further than wrong bytes do. */
static void change_value(GRand *rand, GString *body)
{
  const char *colon = strchr(body->str + g_rand_int_range(rand, 0, (int)body->len), ':');
  if (colon == NULL)
    return;
  const char *value = colon + 1;
  const char *last = strchr(value + 1, value[0] == '[' ? ']' : '`');
  const gssize length = strchr("[`", value[0]) ? last + 1 - value : (gssize)strcspn(value, ",}");
  const gssize at = value - body->str;
  g_string_erase(body, at, length);
  g_string_insert(body, at, VALUES[g_rand_int_range(rand, 0, G_N_ELEMENTS(VALUES))]);
}

static Served *serve_map(gboolean umpire)
{
  Served *served = served_table(umpire);
  saved_play(served->document, "map --size 72x48");
  saved_play(served->document, "note 'Hold on.' --to Lee");
  return served;
}

static GString *make_head(const Served *served, const char *who, const char *asked, gsize size)
{
  GString *head = g_string_new(NULL);
  const int port = vd_phones_get_port(served->phones);
  g_string_printf(head,
                  "%s HTTP/1.1\r\nHost: 127.0.0.1:%d\r\nOrigin: http://127.0.0.1:%d\r\n"
                  "Vedette-Key: %s\r\nContent-Length: %zu\r\nConnection: close\r\n\r\n",
                  asked, port, port, served_key(served, who), size);
  return head;
}

/* It says that no more will come, so that the server waits for nothing that was cut off. */
static Talk *exchange(const Served *served, const GString *request, gboolean may_be_cut)
{
  Talk *talk = talk_open(served, "127.0.0.1");
  g_socket_send(talk->socket, request->str, request->len, NULL, NULL);
  if (may_be_cut)
    g_socket_shutdown(talk->socket, FALSE, TRUE, NULL);
  talk_finish(talk);
  return talk;
}

static guint count_records(const Served *served)
{
  return vd_document_get_history(served->document)->journal->len;
}

/* Every seat is still served, and the file opens as the game that is in memory. */
static void assert_sound(const Served *served)
{
  assert_shows(served, "Lee", "$.who", "Lee");
  assert_shows(served, "Blue", "$.who", "Blue");
  g_autoptr(VdHistory) saved = saved_load(vd_document_get_path(served->document));
  saved_assert_same(saved, vd_document_get_history(served->document));
}

/* Returns whether it was refused. */
static gboolean try_act(const Served *served, const char *who, const GString *body)
{
  g_autoptr(GString) request = make_head(served, who, "POST /act", body->len);
  g_string_append_len(request, body->str, (gssize)body->len);
  const guint before = count_records(served);
  g_autoptr(Talk) talk = exchange(served, request, FALSE);
  g_assert_true(talk->status == 200 || talk->status == 400);
  g_assert_true(g_utf8_validate(talk->body, (gssize)talk->size, NULL));
  g_autofree char *ok = json_find(talk->body, "$.ok");
  if (talk->status == 200 && g_str_equal(ok, "true"))
    return FALSE;
  g_autofree char *error = json_find(talk->body, "$.error");
  g_assert_cmpuint(strlen(error), >, 10);
  g_assert_cmpuint(count_records(served), ==, before);
  return TRUE;
}

static void test_bodies(gconstpointer umpire)
{
  enum { TRIES = 600 };
  g_autoptr(Served) served = serve_map(umpire != NULL);
  g_autoptr(GRand) rand = g_rand_new_with_seed(1815);
  int refused = 0;
  for (int i = 0; i < TRIES; i++) {
    if (i % BETWEEN_STARTS == 0)
      served_start(served);
    const gsize act = (gsize)i % G_N_ELEMENTS(ACTS);
    const gboolean for_side = umpire == NULL && g_str_equal(ACTS[act].who, "Umpire");
    g_autofree char *id = g_strdup_printf("n%d", i);
    g_autoptr(GString) body = g_string_new(ACTS[act].body);
    g_string_replace(body, "ID", id, 1);
    const gboolean by_value = g_rand_boolean(rand);
    if (by_value)
      change_value(rand, body);
    g_strdelimit(body->str, "`", '"');
    for (int damage = by_value ? 0 : 1 + i % 2; damage > 0; damage--)
      mangle(rand, body);
    refused += try_act(served, for_side ? "Red" : ACTS[act].who, body);
  }
  g_assert_cmpint(refused, >, TRIES / 2);
  g_assert_cmpint(refused, <, TRIES);
  assert_sound(served);
}

static gboolean holds(const GString *bytes, const char *text)
{
  for (gsize i = 0; i + strlen(text) <= bytes->len; i++)
    if (memcmp(bytes->str + i, text, strlen(text)) == 0)
      return TRUE;
  return FALSE;
}

static void test_heads(void)
{
  enum { TRIES = 800 };
  static const char *const ASKED[] = {"GET /state?since=0", "GET /picture/0", "POST /photo",
                                      "POST /act"};
  static const char BODY[] = "{\"act\":\"orders\",\"id\":\"a\",\"turn\":0,\"text\":\"Too late\"}";
  g_autoptr(Served) served = serve_map(TRUE);
  g_autoptr(GRand) rand = g_rand_new_with_seed(1815);
  const guint before = count_records(served);
  int refused = 0;
  for (int i = 0; i < TRIES; i++) {
    if (i % BETWEEN_STARTS == 0)
      served_start(served);
    const char *asked = ASKED[(gsize)i % G_N_ELEMENTS(ASKED)];
    const char *body = asked[0] == 'P' ? BODY : "";
    g_autoptr(GString) request = make_head(served, "Lee", asked, strlen(body));
    for (int damage = 1 + i % 3; damage > 0; damage--)
      mangle(rand, request);
    g_autoptr(Talk) talk = exchange(served, g_string_append(request, body), TRUE);
    refused += talk->status >= 400;
    /*
     * The library hangs up on what is no HTTP at all, and 505 is for an unknown version. Newer
     * ones answer a space in the path with 301, as RFC 9112 allows.
     */
    g_assert_true(talk->status == -1 || talk->status == 200 || talk->status == 301 ||
                  talk->status / 100 == 4 || talk->status == 505);
    if (!holds(request, served_key(served, "Lee")))
      assert_lacks(talk->body, "Hold on.");
    g_assert_cmpuint(count_records(served), ==, before);
  }
  g_assert_cmpint(refused, >, TRIES / 3);
  assert_sound(served);
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_data_func("/requests/bodies", GINT_TO_POINTER(TRUE), test_bodies);
  g_test_add_data_func("/requests/bodies-with-no-umpire", NULL, test_bodies);
  g_test_add_func("/requests/heads", test_heads);
  return g_test_run();
}
