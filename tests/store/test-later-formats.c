#include "game/verify/vd-verify.h"
#include "store/vd-file-shape.h"
#include "support/mapped.h"
#include "support/saved.h"
#include "support/withdrawing.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

/*
 * format-N.vedette stands for every game saved in format N, and format-N.log is its log. Only while
 * the newest is unreleased may its files be made again, by running this test with VD_REFREEZE=1.
 * That plays its .commands file, where a new event needs a line that makes it.
 */

static char *frozen_path(int format, const char *extension)
{
  g_autofree char *name = g_strdup_printf("format-%d.%s", format, extension);
  return g_test_build_filename(G_TEST_DIST, "store", name, NULL);
}

static char *read_frozen(int format, const char *extension)
{
  g_autofree char *path = frozen_path(format, extension);
  return saved_read(path);
}

/* From a copy, so that nothing is written beside the frozen file. */
static char *log_of(const char *text)
{
  g_autofree char *path = saved_path("copy.vedette");
  saved_write(path, text);
  char *log = NULL;
  g_assert_cmpint(saved_cli(path, "log", NULL, &log), ==, 0);
  return log;
}

static GBytes *small_picture(const char *type)
{
  g_autoptr(GdkPixbuf) pixels = gdk_pixbuf_new(GDK_COLORSPACE_RGB, FALSE, 8, 12, 8);
  gdk_pixbuf_fill(pixels, 0x669933ff);
  char *data = NULL;
  gsize size = 0;
  g_assert_true(gdk_pixbuf_save_to_buffer(pixels, &data, &size, type, NULL, NULL));
  return g_bytes_new_take(data, size);
}

static void play_with_picture(VdHistory *history, char *line)
{
  char *mark = strrchr(line, '+');
  const gboolean is_emblem = g_str_equal(mark, "+emblem");
  *mark = '\0';
  g_autoptr(GBytes) bytes = small_picture(is_emblem ? "png" : "jpeg");
  g_autoptr(VdEmblemPicture) emblem = is_emblem ? vd_emblem_picture_from_bytes(bytes) : NULL;
  g_autoptr(VdMapImage) image = is_emblem ? NULL : vd_map_image_from_bytes(bytes, NULL);
  g_autoptr(VdRequest) request = play_request(history->game, line, NULL);
  vd_request_attach(request, is_emblem ? (gconstpointer)emblem : image);
  g_autoptr(VdRecord) record = vd_command_run(history->game, request, NULL, NULL);
  g_assert_true(record != NULL && vd_history_push(history, record, NULL));
}

static void refreeze(void)
{
  g_autofree char *script = read_frozen(VD_FORMAT, "commands");
  g_auto(GStrv) lines = g_strsplit(script, "\n", -1);
  g_autoptr(VdHistory) history = play_new("frozen");
  for (char **line = lines; *line != NULL; line++) {
    g_autofree char *command = g_strcompress(*line);
    if (g_str_equal(command, "undo"))
      play_undo(history);
    else if (g_str_equal(command, "redo"))
      play_redo(history);
    else if (g_str_equal(command, "withdraw"))
      withdraw(history, history->done->len - 1);
    else if (command[0] == '\0' || command[0] == '#')
      continue;
    else if (g_str_has_suffix(command, "+image") || g_str_has_suffix(command, "+emblem"))
      play_with_picture(history, command);
    else
      play(history, "%s", command);
  }

  g_autofree char *text = saved_text(history);
  g_autofree char *log = log_of(text);
  g_autofree char *path = frozen_path(VD_FORMAT, "vedette");
  g_autofree char *log_path = frozen_path(VD_FORMAT, "log");
  saved_write(path, text);
  saved_write(log_path, log);
}

static void test_opens(gconstpointer format)
{
  g_autofree char *path = frozen_path(GPOINTER_TO_INT(format), "vedette");
  g_autoptr(VdHistory) history = saved_load(path);
  const VdGame *game = history->game;
  g_assert_cmpstr(game->options->title, ==, "Übung & <Probe>");
  g_assert_true(game->options->night);
  g_assert_cmpstr(((const VdPlayer *)vd_game_side(game, 1)->players->pdata[0])->briefing, ==,
                  "Hold the\nridge");
  g_assert_cmpuint(history->prelude->len, ==, 1);
  g_assert_cmpint(play_piece(history, "Red:Guard")->state, ==, VD_STATE_FIGURES);
  g_assert_cmpint(play_piece(history, "Blue:Troop")->state, ==, VD_STATE_FIGURES);
  g_assert_cmpint(play_piece(history, "Blue:Line")->ticks, ==, 3);
  g_assert_cmpstr(play_piece(history, "Red:Recon")->unit->area, ==, "Farm");

  g_autofree char *text = saved_text(history);
  g_autoptr(VdHistory) again = saved_parse(text, NULL);
  saved_assert_same(again, history);
}

static void test_format_3_opens(void)
{
  g_autofree char *path = frozen_path(3, "vedette");
  g_autoptr(VdHistory) history = saved_load(path);
  const VdGame *game = history->game;
  g_assert_nonnull(vd_game_side(game, 1)->picture);
  g_assert_nonnull(game->map_image);
  g_assert_cmpuint(game->map->grounds->len, ==, 2);
  assert_at(history, "Red:Pickets", 20, 25);
  assert_state(history, "Blue:Vedettes", "figures");
}

/* Or a change to the sealed text, or to a rule, would accuse an honest umpire years later. */
static void test_seal_holds(gconstpointer format)
{
  g_autofree char *path = frozen_path(GPOINTER_TO_INT(format), "vedette");
  g_autoptr(VdHistory) history = saved_load(path);
  g_autoptr(VdVerdict) verdict = vd_verify(history, history->game->seal, NULL);
  g_assert_true(vd_verdict_holds(verdict));
}

static void test_same_log(gconstpointer format)
{
  g_autofree char *text = read_frozen(GPOINTER_TO_INT(format), "vedette");
  g_autofree char *frozen = read_frozen(GPOINTER_TO_INT(format), "log");
  g_autofree char *log = log_of(text);
  g_autofree char *root = g_strdup_printf("<vedette format=\"%d\">", GPOINTER_TO_INT(format));
  assert_contains(text, root);
  g_assert_cmpstr(log, ==, frozen);
}

/* But for dropping a side, which is refused in play and so is never in a history. */
static void test_has_every_event(void)
{
  g_autofree char *text = read_frozen(VD_FORMAT, "vedette");
  g_autoptr(GString) missing = g_string_new(NULL);
  for (int type = 1; type < VD_N_EVENT_TYPES; type++) {
    g_autofree char *pattern = g_strdup_printf("^      <%s[ />]", vd_event_shape(type)->element);
    if (type != VD_EVENT_DROP_SIDE && !g_regex_match_simple(pattern, text, G_REGEX_MULTILINE, 0))
      g_string_append_printf(missing, " <%s>", vd_event_shape(type)->element);
  }
  if (missing->len > 0)
    g_test_fail_printf("The commands make no%s, or were not played again", missing->str);
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  if (g_getenv("VD_REFREEZE") != NULL)
    g_test_add_func("/newest-format/refreeze", refreeze);
  g_test_add_func("/newest-format/has-every-event", test_has_every_event);
  for (int format = 2; format <= VD_FORMAT; format++) {
    g_autofree char *opens = g_strdup_printf("/format-%d/opens", format);
    g_autofree char *same_log = g_strdup_printf("/format-%d/same-log", format);
    g_autofree char *seal_holds = g_strdup_printf("/format-%d/seal-holds", format);
    g_test_add_data_func(opens, GINT_TO_POINTER(format), test_opens);
    g_test_add_data_func(same_log, GINT_TO_POINTER(format), test_same_log);
    g_test_add_data_func(seal_holds, GINT_TO_POINTER(format), test_seal_holds);
  }
  g_test_add_func("/format-3/map-and-pictures", test_format_3_opens);
  return g_test_run();
}
