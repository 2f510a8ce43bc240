#include "robot.h"

#include <json-glib/json-glib.h>
#include <poppler.h>

static const char ORDER_OF_BATTLE[] = "Army,Corps,Division,Brigade,Regiment,Type,Men\n"
                                      "Red,I Corps,Ash,First Brigade,1st Foot,Infantry,600\n"
                                      "Red,I Corps,Ash,First Brigade,2nd Foot,Infantry,550\n"
                                      "Red,II Corps,Birch,Second Brigade,1st Hussars,Cavalry,400\n"
                                      "Blue,I Corps,Cedar,Third Brigade,7th Line,Infantry,700\n"
                                      "Blue,II Corps,Elm,Fourth Brigade,8th Line,Infantry,650\n";
enum { REAL_CARDS = 4, DUMMY_CARDS = 2 };

static void start_new_game(const char *title)
{
  robot_start(NULL);
  robot_press("New Game…");
  robot_window_opens();
  robot_see_focus("Title");
  robot_type(title);
  robot_key("Return");
  robot_window_closes();
  robot_see("Getting Ready");
}

static void import_roster(void)
{
  g_autofree char *path = robot_path("armies.csv");
  g_assert_true(g_file_set_contents(path, ORDER_OF_BATTLE, -1, NULL));
  robot_key("ctrl+i");
  robot_choose_file(path);
  robot_window_opens();
  robot_see("Birch*");
  robot_press("Import");
  robot_window_closes();
  robot_see("Birch");
}

/* An average commander of two corps who rolls a 10 gets two dummy cards. */
static void allocate_dummies(void)
{
  g_assert_true(robot_select("Sides, commands and pieces", 1));
  robot_fill("Your own die", "10");
  robot_press("Roll for Dummies");
  robot_see("You have 2 dummy cards.");
}

static PopplerDocument *wait_for_pdf(const char *path)
{
  robot_wait_for_file(path);
  g_autoptr(GFile) file = g_file_new_for_path(path);
  g_autoptr(GError) error = NULL;
  PopplerDocument *pdf = poppler_document_new_from_gfile(file, NULL, NULL, &error);
  g_assert_no_error(error);
  return pdf;
}

static void print_cards(void)
{
  g_autofree char *path = robot_path("cards.pdf");
  robot_key("alt+3");
  robot_see("What to print");
  g_assert_true(robot_select("What to print", 1));
  robot_press("Save as PDF…");
  robot_choose_file(path);
  robot_window_returns();

  PopplerDocument *pdf = wait_for_pdf(path);
  g_assert_cmpint(poppler_document_get_n_pages(pdf), ==, 2L * (REAL_CARDS + DUMMY_CARDS));
  int backs_of_birch = 0;
  for (int i = 0; i < poppler_document_get_n_pages(pdf); i++) {
    PopplerPage *page = poppler_document_get_page(pdf, i);
    g_autofree char *text = poppler_page_get_text(page);
    const gboolean named = strstr(text, "Birch") != NULL;
    g_assert_false(named && i % 2 == 0);
    backs_of_birch += named;
    g_object_unref(page);
  }
  g_assert_cmpint(backs_of_birch, ==, 1);
  g_object_unref(pdf);
}

static void enter_line(const char *line)
{
  robot_key("F2");
  robot_see_focus("Quick entry");
  robot_type(line);
  robot_key("Return");
}

static void play_three_turns(void)
{
  robot_key("alt+2");
  robot_see("Deployment");
  robot_key("F5");
  robot_see("Turn 1");
  enter_line("tick birch 3");
  enter_line("courier blue 3100yd Horse & musket");
  robot_key("F5");
  robot_see("Turn 2");
  /* Sent on turn 1, he rides for 15 minutes and 30 seconds. */
  robot_key("F5");
  robot_see("Turn 3, 08:30*");
  robot_see("*Horse & musket*");
}

static void check_file(const char *path)
{
  g_autofree char *json = robot_cli("roster", path, "--json", NULL);
  g_autoptr(JsonNode) answer = json_from_string(json, NULL);
  JsonArray *pieces = json_object_get_array_member(json_node_get_object(answer), "pieces");
  g_assert_cmpuint(json_array_get_length(pieces), ==, REAL_CARDS + DUMMY_CARDS);
  int real = 0;
  for (guint i = 0; i < json_array_get_length(pieces); i++) {
    JsonObject *piece = json_array_get_object_element(pieces, i);
    const gboolean birch = g_strcmp0(json_object_get_string_member(piece, "name"), "Birch") == 0;
    g_assert_cmpint(json_object_get_int_member(piece, "ticks"), ==, birch ? 3 : 0);
    real += json_object_get_boolean_member(piece, "real");
  }
  g_assert_cmpint(real, ==, REAL_CARDS);
}

/* The welcome page lists it, and it opens behind the curtain. */
static void reopen(const char *title)
{
  robot_start(NULL);
  robot_open_row(title);
  robot_press("Lift the Curtain");
  robot_see_focus("Quick entry");
}

static void test_from_start_to_finish(void)
{
  g_autofree char *path = robot_path("battle.vedette");
  start_new_game("Oak Ridge");
  import_roster();
  allocate_dummies();
  robot_key("ctrl+shift+s");
  robot_choose_file(path);
  robot_window_returns();
  robot_wait_for_file(path);
  print_cards();
  play_three_turns();
  robot_quit();
  check_file(path);

  reopen("battle");
  robot_see("Turn 3");
  robot_key("ctrl+z");
  robot_see("Turn 2");
  robot_quit();
}

static void test_killed_draft(void)
{
  start_new_game("Pine Ford");
  import_roster();
  robot_key("alt+2");
  robot_see("Deployment");
  robot_key("F5");
  robot_see("Turn 1");
  robot_kill();

  reopen("Pine Ford");
  robot_see("Turn 1");
  robot_see("Red ? (Birch)\nCovered*");
  robot_quit();
}

static void export_view(int round)
{
  g_autofree char *name = g_strdup_printf("view-%d.pdf", round);
  g_autofree char *view = robot_path(name);
  robot_activate("win.export-view");
  robot_window_opens();
  robot_press("Export…");
  robot_choose_file(view);
  robot_wait_for_file(view);
  robot_window_closes();
}

/* The chooser and its dialog close at once, and the keyboard may be lost in the race. */
static void test_curtain_after_export(void)
{
  enum { ROUNDS = 6 };
  g_autofree char *game = robot_path("ford.vedette");
  g_free(robot_cli("new", game, NULL));
  g_free(robot_cli("side", game, "Red", NULL));
  robot_start(game);
  robot_see("Getting Ready");
  for (int round = 0; round < ROUNDS; round++)
    export_view(round);
  robot_key("F9");
  robot_see("Lift the Curtain");
  robot_quit();
}

int main(int argc, char **argv)
{
  robot_init(&argc, &argv);
  g_test_add_func("/e2e/from-start-to-finish", test_from_start_to_finish);
  g_test_add_func("/e2e/killed-draft", test_killed_draft);
  g_test_add_func("/e2e/curtain-after-export", test_curtain_after_export);
  return g_test_run();
}
