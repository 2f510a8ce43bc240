#include "base/vd-error.h"
#include "store/vd-scenario.h"
#include "support/random-game.h"
#include "support/saved.h"

#include <locale.h>

static VdHistory *small_game(void)
{
  VdHistory *history = play_new("small");
  play(history, "set title='Schlacht um Königgrätz' ground-scale=33,5");
  play(history, "add Red Guard --as card --waves 2,1 --notes 'Two\nlines & <more>'");
  play(history, "add Blue Line --as card");
  play(history, "dummies Red --as card --die 9");
  play(history, "tick Red:Guard --count 7");
  play(history, "courier --to Blue --distance 3100,5yd --text Füsiliere");
  return history;
}

static void assert_reads_as(const char *data, gsize size, const VdHistory *expected)
{
  g_autoptr(GBytes) bytes = g_bytes_new(data, size);
  g_autoptr(GError) error = NULL;
  g_autoptr(VdHistory) read = vd_scenario_read(bytes, NULL, &error);
  g_assert_no_error(error);
  saved_assert_same(read, expected);
}

static void test_generated_games(void)
{
  for (guint32 seed = 1; seed <= 12; seed++) {
    g_autoptr(VdHistory) history = random_game(seed, 3 * (int)seed, 25 * (int)(seed - 1));
    g_autofree char *text = saved_text(history);
    assert_reads_as(text, strlen(text), history);
    g_autoptr(VdHistory) read = saved_parse(text, NULL);
    g_autofree char *again = saved_text(read);
    g_assert_cmpstr(again, ==, text);
  }
}

/* Long enough for the recent part to be merged into the bulk several times. */
static void test_writing_on_equals_writing_anew(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(7);
  g_autoptr(VdHistory) history = random_setup(rand, 40);
  g_autoptr(VdScenarioText) text = NULL;
  while (history->journal->len < 800) {
    random_step(rand, history);
    g_autoptr(VdScenarioText) earlier = g_steal_pointer(&text);
    text = vd_scenario_write(history, earlier, NULL);
    g_assert_nonnull(text);
  }
  g_autoptr(GBytes) grown = joined_text(text);
  g_autofree char *whole = saved_text(history);
  g_assert_cmpmem(g_bytes_get_data(grown, NULL), g_bytes_get_size(grown), whole, strlen(whole));

  g_autoptr(VdHistory) other = small_game();
  g_autoptr(VdScenarioText) unrelated = vd_scenario_write(other, text, NULL);
  g_autoptr(GBytes) bytes = joined_text(unrelated);
  assert_reads_as(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), other);
}

static void test_setup_is_folded_until_play(void)
{
  g_autoptr(VdHistory) history = play_new("fold");
  play(history, "add Red Guard --as card");
  play(history, "edit Red:Guard --commander Ney");
  play(history, "dummies Red --as card --die 9");
  g_autofree char *before = saved_text(history);
  assert_lacks(before, "<history");
  assert_lacks(before, "<put-piece");
  assert_contains(before, "commander=\"Ney\"");
  assert_contains(before, "die=\"9\" typed=\"yes\"");

  play(history, "next");
  g_autofree char *begun = saved_text(history);
  play(history, "edit Red:Guard --commander Soult");
  play_undo(history);
  g_autofree char *later = saved_text(history);
  g_assert_true(strncmp(begun, later, strstr(begun, "</history>") - begun) == 0);
  assert_contains(later, "<undo/>");
}

static void test_encodings(void)
{
  static const char *const ENCODINGS[] = {"ISO-8859-1", "windows-1252", "UTF-16", "UTF-16BE",
                                          "macintosh",  "IBM850",       "GB18030"};
  g_autoptr(VdHistory) history = small_game();
  g_autofree char *text = saved_text(history);
  for (gsize i = 0; i < G_N_ELEMENTS(ENCODINGS); i++) {
    g_autofree char *declared = saved_edit(text, "UTF-8", ENCODINGS[i]);
    gsize size = 0;
    g_autofree char *converted = g_convert(declared, -1, ENCODINGS[i], "UTF-8", NULL, &size, NULL);
    g_assert_nonnull(converted);
    assert_reads_as(converted, size, history);
  }
  g_autofree char *marked = g_strconcat("\xef\xbb\xbf", text, NULL);
  assert_reads_as(marked, strlen(marked), history);
}

static void test_line_ends(void)
{
  static const char *const ENDS[] = {"\r\n", "\r"};
  g_autoptr(VdHistory) history = small_game();
  g_autofree char *text = saved_text(history);
  g_autofree char *place = g_strdup_printf("Line %d,", saved_line_of(text, "night=\"no\""));
  for (gsize i = 0; i < G_N_ELEMENTS(ENDS); i++) {
    g_autoptr(GString) other = g_string_new(text);
    g_string_replace(other, "\n", ENDS[i], 0);
    assert_reads_as(other->str, other->len, history);

    g_autofree char *wrong = saved_edit(other->str, "night=\"no\"", "night=\"dusk\"");
    g_autoptr(GError) error = NULL;
    g_assert_null(saved_parse(wrong, &error));
    assert_contains(error->message, place);
  }
}

static void test_written_by_hand(void)
{
  static const char TEXT[] =
      "<?xml-model href='vedette.rng'?><vedette format='1'><!-- Ask Jo: <piece id='9'/> -->"
      "<setup seed='s'><piece side='4' id='8'><unit kind='Marker' name=' Scouts '/></piece>"
      "<side colour='#112233' name='Rouge &amp; Noir' id='4' skill='AA'></side>"
      "<options close-range='30,5 cm'/></setup></vedette>";
  g_autoptr(GBytes) bytes = g_bytes_new_static(TEXT, strlen(TEXT));
  g_autoptr(VdScenarioText) text = NULL;
  g_autoptr(GError) error = NULL;
  g_autoptr(VdHistory) history = vd_scenario_read(bytes, &text, &error);
  g_assert_no_error(error);
  g_assert_cmpint(play_piece(history, "Rouge & Noir:Scouts")->id, ==, 8);
  g_assert_cmpint(vd_game_side(history->game, 4)->skill, ==, VD_SKILL_SUPERIOR);
  g_assert_cmpint(history->game->options->close_range.milli, ==, 30500);
  g_assert_cmpint(history->game->options->turn_minutes, ==, 15);

  g_autoptr(VdScenarioText) written = vd_scenario_write(history, text, NULL);
  g_autoptr(GBytes) joined = joined_text(written);
  g_autofree char *saved = g_strndup(g_bytes_get_data(joined, NULL), g_bytes_get_size(joined));
  assert_contains(saved, "<!-- Ask Jo: <piece id='9'/> -->");
  assert_contains(saved, "<?xml-model href='vedette.rng'?>");
  saved_assert_valid(saved);
}

static void test_mistakes_name_their_place(void)
{
  static const struct {
    const char *old;
    const char *wrong;
    const char *element;
    const char *expected;
  } MISTAKES[] = {
      {"kind=\"card\"", "kind=\"tank\"", "<unit>, attribute “kind”", "card, marker, hidden"},
      {"turn-minutes=\"15\"", "turn-minutes=\"0\"", "<options>", "from 1 to 1440"},
      {"close-range=\"12in\"", "close-range=\"-1in\"", "“close-range”", "negative"},
      {"close-range=\"12in\"", "close-range=\"12\"", "“close-range”", "in, cm, yd or m"},
      {"ground-scale=\"33.5\"", "ground-scale=\"nan\"", "“ground-scale”", "not a number"},
      {"night=\"no\"", "nihgt=\"no\"", "“nihgt”", "Expected: title, cards"},
      {"<component ", "<regiment/><component ", "<regiment>", "<component>, <mark>"},
      {"<component ", "Old Guard<component ", "<unit>", "“Old Guard”"},
      {"<component ", "<![CDATA[x]]><component ", "<unit>", "“x”"},
      {"<side id=\"1\"", "<side", "<side>", "“id” is missing"},
      {"<side id=\"2\"", "<side xml:lang=\"fr\" id=\"2\"", "<side>", "namespaces"},
      {"<piece id=\"2\" side=\"2\"", "<piece id=\"2\" side=\"5\"", "<piece>", "no side"},
      {"<table ", "<options/><table ", "<options>", "only one"},
      {"name=\"Guard\"", "name=\"Horse & Musket\"", "<unit>", "“&amp;”"},
      {"name=\"Guard\"", "name=\"R&R\"", "<unit>", "“&amp;”"},
      {"name=\"Guard\"", "name=\"Old&nbsp;Guard\"", "<unit>", "“&amp;”"},
      {"name=\"Guard\"", "name=\"Guard <3\"", "<unit>", "“&lt;”"},
      {"name=\"Guard\"", "name=“Guard”", "<unit>", "straight quotation marks"},
      {"name=\"Guard\"", "name=\"6\" guns\"", "<unit>", "“&quot;”"},
      {"<history>", "<history><!-- a -- b -->", "<history>", "not well-formed"},
      {"<?xml", " <?xml", "", "Nothing can come before"},
      {"name=\"Guard\"", "name=\"Gu&#x85;ard\"", "“name”", "control character"},
      {"name=\"Guard\"", "name=\"Gu\xe4rd\"", "", "UTF-8"},
      {"total=\"7\"", "total=\"many\"", "<ticks>", "whole number"},
      {"<history>", "<history><redo/>", "<redo>", "nothing to redo"},
      {"<vedette format=\"3\">", "<html format=\"3\">", "<html>", "not a Vedette scenario"},
      {"<vedette format=\"3\">", "<vedette>", "<vedette>", "“format” is missing"},
      {"<vedette ", "<!DOCTYPE v [<!ENTITY a 'b'>]><vedette ", "", "DOCTYPE"},
      {"UTF-8", "klingon", "", "klingon"},
  };
  g_autoptr(VdHistory) history = small_game();
  g_autofree char *text = saved_text(history);
  for (gsize i = 0; i < G_N_ELEMENTS(MISTAKES); i++) {
    g_autofree char *wrong = saved_edit(text, MISTAKES[i].old, MISTAKES[i].wrong);
    g_autofree char *line = g_strdup_printf("Line %d", saved_line_of(text, MISTAKES[i].old));
    g_autoptr(GError) error = NULL;
    g_assert_null(saved_parse(wrong, &error));
    g_assert_error(error, VD_ERROR, VD_ERROR_DAMAGED);
    g_test_message("%s", error->message);
    assert_contains(error->message, line);
    assert_contains(error->message, MISTAKES[i].element);
    assert_contains(error->message, MISTAKES[i].expected);
  }
}

static void test_newer_format(void)
{
  g_autoptr(GError) error = NULL;
  g_assert_null(saved_parse("<vedette era='new' format='99'><map/></vedette>", &error));
  g_assert_error(error, VD_ERROR, VD_ERROR_NEWER);
  assert_contains(error->message, "format 99");
}

static void test_every_cut_is_refused(void)
{
  g_autoptr(VdHistory) history = small_game();
  g_autofree char *text = saved_text(history);
  for (gsize length = 0; length < strlen(text) - 1; length += 7) {
    g_autofree char *cut = g_strndup(text, length);
    g_autoptr(GError) error = NULL;
    g_assert_null(saved_parse(cut, &error));
    g_assert_error(error, VD_ERROR, VD_ERROR_DAMAGED);
    g_assert_true(g_utf8_validate(error->message, -1, NULL));
  }
}

static void test_unreadable_game_is_not_written(void)
{
  g_autoptr(VdHistory) history = small_game();
  g_autoptr(VdScenarioText) earlier = vd_scenario_write(history, NULL, NULL);
  g_autoptr(VdRecord) record = vd_value_copy(play(history, "note Hello"));
  g_free(record->command);
  record->command = g_strdup("bell\a");
  g_assert_true(vd_history_push(history, record, NULL));
  g_autoptr(GError) error = NULL;
  g_assert_null(vd_scenario_write(history, earlier, &error));
  assert_contains(error->message, "control character");
  g_assert_null(vd_scenario_write(history, NULL, NULL));
}

static void test_locales(void)
{
  g_autoptr(VdHistory) history = random_game(3, 20, 150);
  g_autofree char *text = saved_text(history);
  /* Compiled here, since few machines have it installed. */
  g_autofree char *folder = saved_path("de_DE");
  g_autoptr(GSubprocess) compiler = g_subprocess_new(
      G_SUBPROCESS_FLAGS_NONE, NULL, "localedef", "-i", "de_DE", "-f", "ISO-8859-1", folder, NULL);
  g_assert_true(compiler != NULL && g_subprocess_wait_check(compiler, NULL, NULL));
  g_setenv("LOCPATH", g_get_home_dir(), TRUE);
  g_assert_nonnull(setlocale(LC_ALL, "de_DE"));
  g_assert_cmpstr(localeconv()->decimal_point, ==, ",");
  g_autoptr(VdHistory) german = random_game(3, 20, 150);
  g_autofree char *german_text = saved_text(german);
  assert_reads_as(text, strlen(text), history);
  setlocale(LC_ALL, "C");
  g_assert_cmpstr(german_text, ==, text);
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func("/scenario/generated-games", test_generated_games);
  g_test_add_func("/scenario/writing-on", test_writing_on_equals_writing_anew);
  g_test_add_func("/scenario/folded-until-play", test_setup_is_folded_until_play);
  g_test_add_func("/scenario/encodings", test_encodings);
  g_test_add_func("/scenario/line-ends", test_line_ends);
  g_test_add_func("/scenario/written-by-hand", test_written_by_hand);
  g_test_add_func("/scenario/mistakes", test_mistakes_name_their_place);
  g_test_add_func("/scenario/newer-format", test_newer_format);
  g_test_add_func("/scenario/every-cut", test_every_cut_is_refused);
  g_test_add_func("/scenario/unreadable-is-not-written", test_unreadable_game_is_not_written);
  g_test_add_func("/scenario/locales", test_locales);
  return g_test_run();
}
