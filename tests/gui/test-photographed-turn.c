#include "base/vd-each.h"
#include "phone-window.h"
#include "store/vd-scenario.h"
#include "support/scene.h"

/* A turn of Quatre Bras, from the remote's upload to the words to say. */

static VdHistory *read_example(void)
{
  g_autofree char *path = g_test_build_filename(G_TEST_DIST, "..", "data", "examples",
                                                "cards-quatre-bras.vedette", NULL);
  g_autoptr(GFile) file = g_file_new_for_path(path);
  g_autoptr(GBytes) bytes = g_file_load_bytes(file, NULL, NULL, NULL);
  return vd_scenario_read(bytes, NULL, NULL);
}

/* The request that the remote's page makes. */
static void upload(const Served *served, GBytes *file)
{
  gsize left = 0;
  const char *bytes = g_bytes_get_data(file, &left);
  g_autofree char *head = g_strdup_printf(
      "POST /photo HTTP/1.1\r\nHost: 127.0.0.1:%d\r\nConnection: close\r\nVedette-Key: %s\r\n"
      "Content-Type: image/jpeg\r\nContent-Length: %zu\r\n\r\n",
      vd_phones_get_port(served->phones), served_key(served, "Umpire"), left);
  g_autoptr(Talk) talk = talk_open(served, "127.0.0.1");
  talk_write(talk, head);
  for (gssize sent; left > 0; bytes += sent, left -= (gsize)sent) {
    sent = g_socket_send(talk->socket, bytes, left, NULL, NULL);
    g_assert_cmpint(sent, >, 0);
  }
  g_assert_cmpint(talk_finish(talk), ==, 200);
}

static GBytes *photograph_advance(const VdHistory *history)
{
  g_autoptr(Scene) scene = scene_new(history, "size=full");
  const VdPiece *foy = play_piece(history, "French:Foy’s 9th Division");
  const VdPoint from = vd_pose_point(foy->pose);
  scene_take(scene, foy->id);
  scene_put(scene, foy->id, (VdPoint){from.x, from.y + 11}, 0);
  const Shot shot = shot_of_table(scene, 180, 1800);
  return scene_photograph(scene, &shot);
}

static void press_f3(Club *club)
{
  g_assert_true(gtk_widget_activate_action(gui_find(club->window, "canvas"), "map.sweep", NULL));
  gui_settle(GTK_WIDGET(club->window));
}

static void test_two_keys(void)
{
  VdHistory *history = read_example();
  play(history, "set tags=yes");
  play(history, "next");
  play(history, "sweep");
  g_autoptr(GBytes) file = photograph_advance(history);
  const int foy = play_piece(history, "French:Foy’s 9th Division")->number;
  Club club;
  club_open_new(&club, history);
  served_start(&club.served);
  assert_shows(&club.served, "Umpire", "$.photos", "true");

  g_autoptr(GBytes) junk = g_bytes_new_static("no picture", 10);
  upload(&club.served, junk);
  gui_wait_until(has_words(club.window, "This is not a JPEG"));
  assert_shows(&club.served, "Umpire", "$.photo.text",
               "The photograph was refused. This is not a JPEG, PNG or HEIC picture.");
  assert_shows(&club.served, "Ney", "$.photo", "");

  upload(&club.served, file);
  gui_wait_until(has_words(club.window, "1 moved"));
  g_assert_true(has_words(club.window, "(Foy’s 9th Division)\nMoved 11 in."));
  g_assert_false(has_words(club.window, "not found"));
  g_autofree char *state = phone_get(&club.served, "Umpire", "/state");
  g_autofree char *news = json_find(state, "$.photo.text");
  g_assert_true(g_regex_match_simple(
      "^The photograph was read: 1 moved · \\d+ unmoved. Accept it on the laptop.$", news, 0, 0));
  press_f3(&club);
  assert_shows(&club.served, "Umpire", "$.photo.text", "null");
  g_assert_false(has_words(gui_find(club.window, "ruling_view"), "SAY"));
  press_f3(&club);
  g_autofree char *name = g_strdup_printf("French %d", foy);
  g_autofree char *said = gui_read(gui_find(club.window, "sayings"));
  assert_contains(said, "SAY aloud, to");
  assert_contains(said, name);
  club_close(&club, NULL);
}

int main(int argc, char **argv)
{
  gui_init(&argc, &argv);
  g_autoptr(VdApplication) started = start_application();
  application = GTK_APPLICATION(started);
  g_test_add_func("/photographed-turn/two-keys", test_two_keys);
  return g_test_run();
}
