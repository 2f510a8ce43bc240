/* Reloads, lost Wi-Fi, lost answers, and a `vedette-cli serve` that is killed and started again. */

#include "browser/laptop.h"
#include "support/saved.h"

#include <signal.h>
#include <sys/prctl.h>

static Browser *phone;

/* The laptop gets each act, but its answer never arrives. */
static void lose_answers(void)
{
  json_node_unref(page_evaluate(phone,
                                "window.realFetch = fetch, window.fetch = async (path, how) => {"
                                "  const answer = await realFetch(path, how);"
                                "  if (path === '/act') throw new TypeError();"
                                "  return answer;"
                                "}, null"));
}

static void end_with_parent(gpointer unused G_GNUC_UNUSED)
{
  prctl(PR_SET_PDEATHSIG, SIGKILL);
}

/* `url` gets a new string: that of the seat. */
static GSubprocess *serve(const char *path, const char *who, char **url)
{
  g_autoptr(GSubprocessLauncher) launcher =
      g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_STDOUT_PIPE);
  g_subprocess_launcher_setenv(launcher, "XDG_DATA_HOME", g_get_user_data_dir(), TRUE);
  g_subprocess_launcher_set_child_setup(launcher, end_with_parent, NULL, NULL);
  GSubprocess *server =
      g_subprocess_launcher_spawn(launcher, NULL, g_getenv("VD_CLI"), "serve", path, "--listen",
                                  "127.0.0.1", "--port", "0", "--json", NULL);
  g_assert_nonnull(server);
  g_autoptr(GDataInputStream) output =
      g_data_input_stream_new(g_subprocess_get_stdout_pipe(server));
  g_filter_input_stream_set_close_base_stream(G_FILTER_INPUT_STREAM(output), FALSE);
  g_autofree char *line = g_data_input_stream_read_line(output, NULL, NULL, NULL);
  g_assert_nonnull(line);
  g_autoptr(JsonNode) printed = json_from_string(line, NULL);
  JsonArray *seats = json_object_get_array_member(json_node_get_object(printed), "seats");
  for (guint i = 0; i < json_array_get_length(seats); i++) {
    JsonObject *seat = json_array_get_object_element(seats, i);
    if (g_str_equal(json_object_get_string_member(seat, "who"), who))
      *url = g_strdup(json_object_get_string_member(seat, "url"));
  }
  g_assert_nonnull(*url);
  return server;
}

static void kill_server(GSubprocess *server)
{
  g_subprocess_force_exit(server);
  g_assert_true(g_subprocess_wait(server, NULL, NULL));
}

static void test_restart(void)
{
  g_autofree char *path = copy_example(QUATRE_BRAS);
  g_assert_cmpint(saved_cli(path, "next", NULL, NULL), ==, 0);
  g_autofree char *url = NULL;
  g_autoptr(GSubprocess) first = serve(path, "Ney", &url);
  page_open(phone, url);

  lose_answers();
  page_write_dispatch(phone, "Reille", "Clear the wood.");
  page_tap(phone, "#dispatch .main", "");
  page_wait_for(phone, "#sent", "Clear the wood.");
  page_wait_for(phone, "#dispatch .outcome", "No answer");
  kill_server(first);
  page_wait_for(phone, "#touch", "Out of touch");
  page_inspect(phone, "out-of-touch");

  g_assert_cmpint(saved_cli(path, "next", NULL, NULL), ==, 0);
  g_autofree char *same_url = NULL;
  g_autoptr(GSubprocess) second = serve(path, "Ney", &same_url);
  page_wait_for(phone, "#clock", "Turn 2");
  page_wait_for_count(phone, "#touch:not(:empty)", 0);

  page_reload(phone);
  page_wait_for(phone, "#dispatch .outcome", "Sent.");
  kill_server(second);
  g_autoptr(VdHistory) history = saved_load(path);
  g_assert_cmpuint(history->game->dispatches->len, ==, 1);
}

static void test_draft_is_kept(void)
{
  g_autoptr(Laptop) laptop = laptop_new(QUATRE_BRAS);
  laptop_enter(laptop, "next");
  laptop_seat(laptop, phone, "Ney");
  page_write_dispatch(phone, "Reille", "Take the");
  laptop_enter(laptop, "next");
  page_wait_for(phone, "#clock", "Turn 2");
  page_wait_until(phone, "document.activeElement.id === 'dispatch-text'");
  page_reload(phone);
  page_wait_for(phone, "#dispatch-text", "Take the");

  /* Another seat on the same phone has drafts of its own. */
  laptop_seat(laptop, phone, "Wellington");
  page_wait_until(phone, "document.querySelector('#dispatch-text').value === ''");

  laptop_seat(laptop, phone, "Ney");
  page_tap(phone, "#tab-write", "");
  page_type(phone, "#dispatch-text", " crossroads.");
  page_tap(phone, "#dispatch .main", "");
  page_wait_for(phone, "#sent", "Take the crossroads.");
  page_wait_for(phone, "#sent", "To Reille");
}

static void test_lost_wifi(void)
{
  g_autoptr(Laptop) laptop = laptop_new(QUATRE_BRAS);
  laptop_enter(laptop, "next");
  laptop_seat(laptop, phone, "Ney");
  page_set_offline(phone, TRUE);
  page_wait_for(phone, "#touch", "Out of touch");
  page_write_dispatch(phone, "Reille", "Hold on.");
  page_tap(phone, "#dispatch .main", "");
  page_type(phone, "#orders-text", "Foy advances.");
  page_tap(phone, "#orders .main", "");
  page_wait_for(phone, "#orders .outcome", "No answer");
  laptop_enter(laptop, "next");

  page_set_offline(phone, FALSE);
  page_wait_for(phone, "#sent", "Hold on.");
  g_assert_cmpuint(laptop_game(laptop)->dispatches->len, ==, 1);
  /* Orders that were written for the last turn are handed back, and do not count for this one. */
  page_wait_for_count(phone, "#orders .main", 1);
  page_wait_for(phone, "#orders-text", "Foy advances.");
  g_assert_cmpint(page_count(phone, "#orders .given"), ==, 0);
}

static void test_ruling_is_made_once(void)
{
  g_autoptr(Laptop) laptop = laptop_new(QUATRE_BRAS);
  laptop_enter(laptop, "next");
  laptop_seat(laptop, phone, NULL);
  lose_answers();
  page_type(phone, "#line", "tick f1 3");
  page_tap(phone, "#quick .main", "");
  page_wait_for(phone, "#notice", "No answer");
  page_inspect(phone, "no-answer");
  json_node_unref(page_evaluate(phone, "window.fetch = realFetch, null"));
  page_tap(phone, "#notice button", "Try Again");
  page_wait_until(phone, "document.querySelector('#line').value === ''");
  const VdHistory *history = vd_document_get_history(laptop->document);
  g_assert_cmpint(play_piece(history, "French:1")->ticks, ==, 3);
}

int main(int argc, char **argv)
{
  g_autoptr(Browser) browser = phone = browser_new();
  g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func("/page/restart", test_restart);
  g_test_add_func("/page/draft-is-kept", test_draft_is_kept);
  if (browser_is_chromium())
    g_test_add_func("/page/lost-wifi", test_lost_wifi);
  g_test_add_func("/page/ruling-is-made-once", test_ruling_is_made_once);
  return g_test_run();
}
