#include "support/phone.h"

#include "base/vd-each.h"

#include <glib/gstdio.h>

/* Seats, keys, addresses, and `vedette-cli serve`. */

#define LEE vd_actor_of((VdWho){1, 1})

/* These stand in for posix/vd-interfaces.c: a laptop whose Wi-Fi can be taken away. */
static gboolean has_wifi = TRUE;

void vd_address_free(VdAddress *address)
{
  g_free(address);
}

GPtrArray *vd_interfaces_list(void)
{
  static const char *const NAMES[][2] = {
      {"127.0.0.1", "lo"}, {"127.0.0.2", "docker0"}, {"127.0.0.3", "eth0"}, {"127.0.0.4", "wlan0"}};
  GPtrArray *addresses = g_ptr_array_new_with_free_func(g_free);
  for (int i = 0; i < 3 + has_wifi; i++) {
    const VdAddress address = {(char *)NAMES[i][0], (char *)NAMES[i][1], i == 3, i == 0};
    g_ptr_array_add(addresses, g_memdup2(&address, sizeof address));
  }
  return addresses;
}

static void count(int *times)
{
  (*times)++;
}

static char *list_names(const Served *served)
{
  g_autoptr(GPtrArray) seats = vd_phones_list_seats(served->phones);
  GString *names = g_string_new(NULL);
  VD_EACH (const VdSeatInfo, seat, seats)
    g_string_append_printf(names, "%s%s ", seat->name, seat->joined ? "*" : "");
  return g_string_free(names, FALSE);
}

static void test_off_until_started(void)
{
  g_autoptr(Served) served = served_new("off.vedette", play_new("off"));
  g_autofree char *folder = g_build_filename(g_get_user_data_dir(), "vedette", "phones", NULL);
  g_assert_false(vd_phones_is_on(served->phones));
  g_assert_false(vd_phones_were_on(served->phones));
  g_assert_false(g_file_test(folder, G_FILE_TEST_EXISTS));
  served_start(served);
  g_assert_true(vd_phones_were_on(served->phones));

  g_autoptr(Talk) idle = talk_open(served, "127.0.0.1");
  vd_phones_stop(served->phones);
  g_assert_cmpint(talk_finish(idle), ==, -1);
  g_assert_false(vd_phones_were_on(served->phones));
}

static void test_seats(void)
{
  g_autoptr(Served) served = served_table(TRUE);
  assert_shows(served, "Lee", "$.role", "player");
  assert_shows(served, "Blue", "$.role", "side");
  assert_shows(served, "Umpire", "$.role", "remote");
  g_assert_true(vd_phones_is_connected(served->phones, LEE));
  g_assert_false(vd_phones_is_connected(served->phones, vd_actor_of((VdWho){1})));

  saved_play(served->document, "player Blue Buford");
  g_autofree char *names = list_names(served);
  g_assert_cmpstr(names, ==, "Red Lee* Hood Blue* Meade Buford Umpire* ");
  const char *key = served_key(served, "Buford");
  const char *remote = served_key(served, "Umpire");
  vd_record_unref(vd_document_undo(served->document, NULL));
  saved_play(served->document, "set umpire=no");
  g_assert_cmpint(phone_status(served, key, "/state", NULL), ==, 401);
  g_assert_cmpint(phone_status(served, remote, "/state", NULL), ==, 401);
  saved_play(served->document, "player Blue Sickles");
  g_assert_cmpstr(served_key(served, "Sickles"), !=, key);
}

static void test_keys_are_kept_apart(void)
{
  g_autoptr(Served) served = served_table(TRUE);
  const char *key = served_key(served, "Lee");
  g_assert_true(g_regex_match_simple("^[0-9a-f]{32}$", key, 0, 0));
  assert_done(served, "Lee", "{`act`: `orders`, `id`: `a`, `text`: `Go`}");
  g_autofree char *scenario = saved_read(vd_document_get_path(served->document));
  assert_lacks(scenario, key);

  g_autofree char *folder = g_build_filename(g_get_user_data_dir(), "vedette", "phones", NULL);
  g_autoptr(GDir) files = g_dir_open(folder, 0, NULL);
  g_autofree char *path = g_build_filename(folder, g_dir_read_name(files), NULL);
  GStatBuf facts;
  g_assert_cmpint(g_stat(path, &facts), ==, 0);
  g_assert_cmpint(facts.st_mode & 077, ==, 0);

  g_autoptr(Served) copy =
      served_new("copy.vedette", vd_history_branch(vd_document_get_history(served->document)));
  served_start(copy);
  g_assert_cmpint(phone_status(copy, key, "/state", NULL), ==, 401);
}

static void test_restart(void)
{
  g_autoptr(Served) served = served_table(TRUE);
  const char *key = served_key(served, "Lee");
  const int port = vd_phones_get_port(served->phones);
  g_autofree char *before = phone_get(served, "Lee", "/state");
  g_autofree char *renamed = saved_path("renamed.vedette");
  g_assert_true(vd_document_save_as(served->document, renamed, NULL));
  served_restart(served);
  g_assert_cmpstr(served_key(served, "Lee"), ==, key);
  g_assert_cmpint(vd_phones_get_port(served->phones), ==, port);
  g_assert_false(vd_phones_have_moved(served->phones));
  g_autofree char *after = phone_get(served, "Lee", "/state");
  g_assert_cmpstr(before, ==, after);

  g_autoptr(Served) other = served_new("other.vedette", play_new("other"));
  g_autoptr(GError) error = NULL;
  g_assert_false(vd_phones_start(other->phones, "127.0.0.1", port, &error));
  assert_contains(error->message, "is using port");
}

/* Serves the file, and gives Lee's key. */
static const char *serve_file(const char *path, gboolean were_on)
{
  g_autoptr(VdDocument) document = vd_document_open(path, VD_SAVING_STRICT, NULL);
  g_autoptr(VdAccess) access = vd_access_new(document, VD_UMPIRE);
  g_autoptr(VdPhones) phones = vd_phones_new(access);
  Served served = {document, access, phones};
  g_assert_cmpint(vd_phones_were_on(phones), ==, were_on);
  served_start(&served);
  return served_key(&served, "Lee");
}

static void test_moved_while_closed(void)
{
  Served *served = served_table(TRUE);
  const char *key = served_key(served, "Lee");
  g_autofree char *path = g_strdup(vd_document_get_path(served->document));
  g_autofree char *earlier = saved_read(path);
  saved_play(served->document, "next");
  g_autofree char *latest = saved_read(path);
  served_free(served);

  g_autofree char *copy = saved_path("copy.vedette");
  saved_write(copy, latest);
  g_assert_cmpstr(serve_file(copy, FALSE), !=, key);

  g_autofree char *moved = saved_path("moved-\xff.vedette");
  g_assert_cmpint(g_rename(path, moved), ==, 0);
  /* These have only a beginning in common with it, and may be for other players. */
  g_autofree char *sibling = saved_path("sibling.vedette");
  saved_write(sibling, earlier);
  g_assert_cmpint(saved_cli(sibling, "note Another", NULL, NULL), ==, 0);
  g_assert_cmpstr(serve_file(sibling, FALSE), !=, key);
  g_autofree char *backup = saved_path("backup.vedette");
  saved_write(backup, earlier);
  g_assert_cmpstr(serve_file(backup, FALSE), !=, key);
  g_autoptr(VdHistory) history = saved_load(moved);
  g_autoptr(Served) again = served_new("again.vedette", vd_history_play_again(history));
  served_start(again);
  g_assert_cmpstr(served_key(again, "Lee"), !=, key);

  g_assert_cmpint(saved_cli(moved, "note Later", NULL, NULL), ==, 0);
  g_assert_cmpstr(serve_file(moved, TRUE), ==, key);
  /* The keys have gone with it, so no second file gets them. */
  saved_write(path, latest);
  g_assert_cmpstr(serve_file(path, FALSE), !=, key);
  g_autofree char *last = saved_path("last.vedette");
  g_assert_cmpint(g_rename(moved, last), ==, 0);
  g_assert_cmpstr(serve_file(last, TRUE), ==, key);
}

static void test_moved_before_play(void)
{
  Served *served = served_new("prepared.vedette", play_new("prepared"));
  saved_play(served->document, "player Red Lee");
  served_start(served);
  saved_play(served->document, "player Blue Meade");
  const char *key = served_key(served, "Lee");
  g_autofree char *path = g_strdup(vd_document_get_path(served->document));
  served_free(served);
  g_autofree char *moved = saved_path("moved.vedette");
  g_assert_cmpint(g_rename(path, moved), ==, 0);
  g_assert_cmpstr(serve_file(moved, TRUE), ==, key);
}

static void test_withdrawal(void)
{
  g_autoptr(Served) served = served_table(TRUE);
  const char *key = served_key(served, "Lee");
  const char *others = served_key(served, "Hood");
  g_autofree char *state = phone_get(served, "Lee", "/state");
  g_autofree char *cursor = json_find(state, "$.cursor");
  g_autofree char *path = g_strconcat("/state?since=", cursor, NULL);
  g_autoptr(Talk) waiting = talk_begin(served, key, path, NULL);
  assert_shows(served, "Lee", "$.cursor", cursor);

  g_assert_true(vd_phones_withdraw_key(served->phones, LEE, NULL));
  g_assert_cmpint(talk_finish(waiting), ==, 401);
  served_restart(served);
  g_assert_cmpint(phone_status(served, key, "/state", NULL), ==, 401);
  g_assert_cmpint(phone_status(served, others, "/state", NULL), ==, 200);
  assert_shows(served, "Lee", "$.who", "Lee");
}

static void test_addresses(void)
{
  g_autoptr(GPtrArray) addresses = vd_phones_list_addresses();
  g_autoptr(GString) order = g_string_new(NULL);
  VD_EACH (const VdAddress, address, addresses)
    g_string_append_printf(order, "%s ", address->interface);
  g_assert_cmpstr(order->str, ==, "wlan0 eth0 docker0 lo ");

  g_autoptr(Served) served = served_new("moving.vedette", play_new("moving"));
  int changes = 0;
  g_signal_connect_swapped(served->phones, "address-changed", G_CALLBACK(count), &changes);
  g_assert_true(vd_phones_start(served->phones, NULL, VD_PHONES_FREE_PORT, NULL));
  g_assert_cmpstr(vd_phones_get_address(served->phones), ==, "127.0.0.4");
  const char *key = served_key(served, "Red");

  has_wifi = FALSE;
  while (changes == 0)
    g_main_context_iteration(NULL, TRUE);
  g_assert_true(vd_phones_address_is_lost(served->phones));
  g_assert_true(vd_phones_start(served->phones, NULL, VD_PHONES_FREE_PORT, NULL));
  g_assert_cmpstr(vd_phones_get_address(served->phones), ==, "127.0.0.3");
  g_assert_true(vd_phones_have_moved(served->phones));
  g_assert_cmpint(phone_status(served, key, "/state", NULL), ==, 200);
  has_wifi = TRUE;
}

static void test_serve(void)
{
  g_autofree char *path = saved_path("served.vedette");
  g_object_unref(saved_document(path, VD_SAVING_STRICT));
  g_autoptr(GSubprocessLauncher) launcher =
      g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_STDOUT_PIPE);
  g_subprocess_launcher_setenv(launcher, "XDG_DATA_HOME", g_get_user_data_dir(), TRUE);
  g_autoptr(GSubprocess) cli =
      g_subprocess_launcher_spawn(launcher, NULL, g_getenv("VD_CLI"), "serve", path, "--listen",
                                  "127.0.0.1", "--port", "0", "--json", NULL);
  g_autoptr(GDataInputStream) output = g_data_input_stream_new(g_subprocess_get_stdout_pipe(cli));
  g_autofree char *line = g_data_input_stream_read_line(output, NULL, NULL, NULL);
  g_subprocess_send_signal(cli, SIGTERM);
  g_assert_true(g_subprocess_wait_check(cli, NULL, NULL));
  g_assert_null(g_data_input_stream_read_line(output, NULL, NULL, NULL));

  g_autofree char *names = json_find(line, "$.seats[*].who");
  g_autofree char *urls = json_find(line, "$.seats[*].url");
  g_assert_cmpstr(names, ==, "Red|Blue");
  g_assert_true(g_regex_match_simple("^(http://127.0.0.1:\\d+/#\\w{32}\\|?){2}$", urls, 0, 0));

  g_autofree char *refusal = NULL;
  g_assert_cmpint(saved_cli(path, "serve --listen laptop", NULL, &refusal), ==, 1);
  assert_contains(refusal, "“laptop” is not one address of this computer");
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func("/phones/keys/off-until-started", test_off_until_started);
  g_test_add_func("/phones/keys/seats", test_seats);
  g_test_add_func("/phones/keys/kept-apart", test_keys_are_kept_apart);
  g_test_add_func("/phones/keys/restart", test_restart);
  g_test_add_func("/phones/keys/moved-while-closed", test_moved_while_closed);
  g_test_add_func("/phones/keys/moved-before-play", test_moved_before_play);
  g_test_add_func("/phones/keys/withdrawal", test_withdrawal);
  g_test_add_func("/phones/keys/addresses", test_addresses);
  g_test_add_func("/phones/keys/serve", test_serve);
  return g_test_run();
}
