#include "robot.h"

/* Every control that a screen reader meets, on every page and in every dialog, has a name. */

static const char CONTROL_ROLES[] = "button|check|radio|switch|combo|text|entry|search|slider|"
                                    "menu item|^link$|^(page )?tab$|list item|row|cell";

/* Without a name, GTK 4.8 gives the widget's type. */
static gboolean is_named(const Control *control)
{
  return !g_regex_match_simple("^((Gtk|Adw|Vd)[A-Z]\\w*|\\s*)$", control->name, 0, 0);
}

static gboolean is_control(const Control *control)
{
  return g_regex_match_simple(CONTROL_ROLES, control->role, 0, 0);
}

/* A reader speaks a row by what it holds. One that is out of sight holds nothing yet. */
static gboolean is_row_that_needs_no_name(const GPtrArray *controls, guint index)
{
  const Control *row = controls->pdata[index];
  if (!g_regex_match_simple("list item|row|cell", row->role, 0, 0))
    return FALSE;
  gboolean empty = TRUE;
  for (guint i = index + 1; i < controls->len; i++) {
    const Control *inside = controls->pdata[i];
    if (inside->depth <= row->depth)
      break;
    if (is_named(inside))
      return TRUE;
    empty &= g_regex_match_simple("^(widget|group|generic)$", inside->role, 0, 0);
  }
  return empty;
}

static const Control *find_holder(const GPtrArray *controls, guint index)
{
  int depth = ((const Control *)controls->pdata[index])->depth;
  for (guint i = index; i-- > 0;) {
    const Control *above = controls->pdata[i];
    if (above->depth < depth && is_named(above))
      return above;
    depth = MIN(depth, above->depth);
  }
  return NULL;
}

static void check_names(const char *where)
{
  g_autoptr(GPtrArray) controls = robot_look();
  int count = 0;
  for (guint i = 0; i < controls->len; i++) {
    const Control *control = controls->pdata[i];
    if (!is_control(control))
      continue;
    count++;
    const Control *holder = find_holder(controls, i);
    /* A colour button has no role, and wraps a button of GTK's own. */
    const gboolean is_part = holder != NULL && holder->depth == control->depth - 1 &&
                             g_str_equal(holder->role, "widget") && holder->depth > 0;
    /* A menu button with a label passes the keyboard on to the button inside it, which is next. */
    const gboolean is_wrapper = g_str_equal(control->name, "GtkMenuButton") &&
                                i + 1 < controls->len &&
                                ((const Control *)controls->pdata[i + 1])->depth > control->depth;
    /* Later GTK lists a label's links itself. They cannot be named, and are read in its text. */
    const gboolean is_in_text = g_str_equal(control->role, "link") && holder != NULL &&
                                holder->depth == control->depth - 1 &&
                                g_str_equal(holder->role, "label");
    if (is_named(control) || is_wrapper || is_part || is_in_text ||
        is_row_that_needs_no_name(controls, i))
      continue;
    g_test_message("%s: a %s (%s) in “%s” has no name", where, control->role, control->name,
                   holder != NULL ? holder->name : "");
    g_test_fail();
  }
  g_assert_cmpint(count, >, 0);
}

static void check_and_close(const char *where)
{
  check_names(where);
  robot_key("alt+F4");
  robot_window_closes();
}

static void check_dialog(const char *where)
{
  robot_window_opens();
  check_and_close(where);
}

/* A list may have hidden rows, which cannot be chosen. */
static void check_each_row(const char *list, int most)
{
  robot_see(list);
  int rows = 0;
  for (int i = 0; i < most; i++) {
    if (robot_select(list, i)) {
      check_names(list);
      rows++;
    }
  }
  g_assert_cmpint(rows, >, 1);
}

/* A new path. */
static char *copy_example(const char *name)
{
  g_autofree char *file = g_strconcat(name, ".vedette", NULL);
  g_autofree char *example = g_test_build_filename(G_TEST_DIST, "../data/examples", file, NULL);
  char *copy = robot_path(file);
  g_free(robot_cli("play-again", example, copy, NULL));
  return copy;
}

static void start_example(const char *name)
{
  g_autofree char *copy = copy_example(name);
  robot_start(copy);
  robot_see("Getting Ready");
}

static void test_welcome(void)
{
  robot_start(NULL);
  robot_see("Quatre Bras*");
  check_names("Welcome");
  robot_key("ctrl+n");
  check_dialog("New Game");
  robot_key("F1");
  robot_window_opens();
  robot_see("Getting started");
  check_and_close("Help");
  robot_quit();
}

/* A new array of new strings: the buttons in the Table page's bar of forms. */
static GPtrArray *list_forms(void)
{
  g_autoptr(GPtrArray) controls = robot_look();
  GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
  int bar_depth = G_MAXINT;
  for (guint i = 0; i < controls->len; i++) {
    const Control *control = controls->pdata[i];
    if (control->depth <= bar_depth)
      bar_depth = g_str_equal(control->name, "Forms") ? control->depth : G_MAXINT;
    else if (strstr(control->role, "button") != NULL)
      g_ptr_array_add(names, g_strdup(control->name));
  }
  g_assert_cmpuint(names->len, >, 0);
  return names;
}

static void test_pages(gconstpointer example)
{
  start_example(example);
  /* The guide, a side, and a command or a piece twice over. */
  for (int row = 0; row < 4; row++) {
    g_assert_true(robot_select("Sides, commands and pieces", row));
    check_names("Roster");
  }

  robot_key("alt+2");
  robot_see("Deployment");
  robot_key("F5");
  robot_see("Turn 1");
  check_names("Table");
  g_autoptr(GPtrArray) forms = list_forms();
  for (guint i = 0; i < forms->len; i++) {
    robot_press(forms->pdata[i]);
    robot_see("Cancel");
    check_names(forms->pdata[i]);
    robot_press("Cancel");
    robot_see_no("Cancel");
  }

  robot_key("alt+4");
  robot_see("Correct a Piece…");
  check_names("Log");

  robot_quit();
}

static void test_dialogs(void)
{
  start_example("cards-quatre-bras");
  robot_activate("win.settings");
  robot_window_opens();
  check_each_row("Groups of settings", 4);
  robot_key("Escape");
  robot_window_closes();

  g_autofree char *source = robot_path("armies.csv");
  g_assert_true(g_file_set_contents(source, "Army,Division\nFrench,Girard\n", -1, NULL));
  robot_key("ctrl+i");
  robot_choose_file(source);
  robot_window_opens();
  robot_see("Girard*");
  check_and_close("Import");

  g_assert_true(robot_select("Sides, commands and pieces", 3));
  robot_press("Edit Sketch…");
  check_dialog("Sketch");

  /* The About and Shortcuts windows are the toolkit's own. */
  const char *const actions[] = {"win.backups", "win.export-view", "win.seal"};
  for (guint i = 0; i < G_N_ELEMENTS(actions); i++) {
    robot_activate(actions[i]);
    check_dialog(actions[i]);
  }

  robot_key("alt+3");
  check_each_row("What to print", 11);
  robot_quit();
}

static void test_secrets(void)
{
  g_autofree char *game = copy_example("markers-plum-creek");
  g_free(robot_cli("seal", game, NULL));
  g_free(robot_cli("next", game, NULL));
  robot_start(game);
  robot_see("Lift the Curtain");
  check_names("Curtain");
  robot_press("Lift the Curtain");
  robot_see("Turn 1");
  robot_key("F8");
  robot_see("Back to the Umpire*");
  check_names("Show the player");
  robot_press("Back to the Umpire*");

  robot_activate("win.players-window");
  check_dialog("Players’ window");

  robot_activate("win.verify");
  check_dialog("Verify");
  robot_activate("win.debrief");
  check_dialog("Debrief");
  robot_quit();

  g_free(robot_cli("set", game, "umpire=no", NULL));
  robot_start(game);
  robot_see("*Comanche*");
  check_names("Hand-over");
  robot_kill();
}

int main(int argc, char **argv)
{
  robot_init(&argc, &argv);
  g_test_add_func("/names/welcome", test_welcome);
  g_test_add_data_func("/names/cards", "cards-quatre-bras", test_pages);
  g_test_add_data_func("/names/markers", "markers-plum-creek", test_pages);
  g_test_add_data_func("/names/scouting", "scouting-normandy", test_pages);
  g_test_add_func("/names/dialogs", test_dialogs);
  g_test_add_func("/names/secrets", test_secrets);
  return g_test_run();
}
