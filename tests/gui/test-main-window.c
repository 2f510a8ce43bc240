#include "../support/application.h"
#include "../support/gui.h"
#include "../support/play.h"

#include "gui/common/vd-preferences.h"
#include "gui/log/vd-log-page.h"
#include "gui/print/vd-print-page.h"
#include "gui/roster/vd-roster-page.h"
#include "gui/shell/vd-welcome.h"
#include "gui/shell/vd-window.h"
#include "gui/table/vd-table-page.h"

#include <glib/gstdio.h>

static GtkApplication *application;

typedef struct {
  VdWindow *window;
} Fixture;

static void set_up(Fixture *f, gconstpointer data)
{
  g_settings_reset(vd_preferences_get(), "recent-files");
  f->window = vd_window_new(application);
  gtk_window_present(GTK_WINDOW(f->window));
  gui_settle(GTK_WIDGET(f->window));
}

static void tear_down(Fixture *f, gconstpointer data)
{
  while (gtk_application_get_windows(application) != NULL)
    gui_close(gtk_application_get_windows(application)->data);
}

static VdOpenGame *open_game_of(const Fixture *f)
{
  return vd_window_get_open_game(f->window);
}

static guint count_windows(void)
{
  return g_list_length(gtk_application_get_windows(application));
}

static VdWindow *other_window(const Fixture *f)
{
  const GList *windows = gtk_application_get_windows(application);
  g_assert_cmpuint(count_windows(), ==, 2);
  return windows->data != f->window ? windows->data : windows->next->data;
}

static void act(const Fixture *f, const char *detailed)
{
  g_autofree char *name = NULL;
  g_autoptr(GVariant) target = NULL;
  g_assert_true(g_action_parse_detailed_name(detailed, &name, &target, NULL));
  g_assert_true(gtk_widget_activate_action_variant(GTK_WIDGET(f->window), name, target));
  gui_settle(GTK_WIDGET(f->window));
}

static void wait_for_words(gpointer widget, const char *words)
{
  for (const gint64 since = g_get_monotonic_time();; gui_wait_step(G_STRLOC, words, since)) {
    g_autofree char *text = gui_read(widget);
    if (strstr(text, words) != NULL)
      return;
  }
}

static GtkWindow *wait_for_dialog(const Fixture *f)
{
  gui_wait_until(gui_find_dialog(f->window) != NULL);
  GtkWindow *dialog = gui_find_dialog(f->window);
  gui_settle(GTK_WIDGET(dialog));
  return dialog;
}

static void press(gpointer root, const char *label)
{
  gui_wait_until(gui_find_label(root, label) != NULL);
  GtkWidget *widget = gui_find_label(root, label);
  while (!GTK_IS_BUTTON(widget) && !GTK_IS_LIST_BOX_ROW(widget))
    widget = gtk_widget_get_parent(widget);
  g_signal_emit_by_name(widget, GTK_IS_BUTTON(widget) ? "clicked" : "activate");
  gui_spin();
}

static void pick_file(const Fixture *f, const char *path)
{
  g_autoptr(GFile) file = g_file_new_for_path(path);
  gui_pick(GTK_WINDOW(f->window), file);
  gui_spin();
}

/* A new path. */
static char *make_game(gboolean playing)
{
  g_autoptr(VdOpenGame) open_game = gui_open_game_new("window");
  gui_play(open_game, "add Red Picton --as card --waves 2,1");
  gui_play(open_game, "add Blue Foy --as card");
  if (playing)
    gui_play(open_game, "next");
  return g_strdup(vd_document_get_path(vd_open_game_get_document(open_game)));
}

static void open_game(const Fixture *f, gboolean playing)
{
  g_autofree char *path = make_game(playing);
  vd_window_open(f->window, path);
  /* A game in play opens behind the curtain. */
  if (playing)
    act(f, "win.curtain");
  gui_settle(GTK_WIDGET(f->window));
}

static void create_game(const Fixture *f, const char *title)
{
  gui_click(f->window, "new_game");
  GtkWindow *dialog = wait_for_dialog(f);
  gui_type(dialog, "game_title", title);
  gui_click(dialog, "create");
  gui_settle(GTK_WIDGET(f->window));
}

static void test_new(Fixture *f, gconstpointer data)
{
  gui_click(f->window, "new_game");
  GtkWindow *dialog = wait_for_dialog(f);
  gui_type(dialog, "game_title", "Horse & <b>Musket");
  gui_type(dialog, "second_side", " red");
  gui_click(dialog, "create");
  wait_for_words(dialog, "different names");
  gui_type(dialog, "second_side", "Comanche");
  gtk_check_button_set_active(gui_find(dialog, "cards"), FALSE);
  gui_click(dialog, "create");
  wait_for_words(dialog, "at least one");
  g_assert_null(open_game_of(f));

  gtk_check_button_set_active(gui_find(dialog, "markers"), TRUE);
  gui_click(dialog, "create");
  const VdGame *game = vd_open_game_get_game(open_game_of(f));
  g_assert_true(game->options->systems[VD_KIND_MARKER] && !game->options->systems[VD_KIND_CARD]);
  g_assert_cmpstr(vd_game_side(game, 2)->name, ==, "Comanche");
  g_assert_cmpstr(gtk_window_get_title(GTK_WINDOW(f->window)), ==, "Horse & <b>Musket – Vedette");
  wait_for_words(f->window, "List the real pieces");
}

static void test_draft_is_offered_again(Fixture *f, gconstpointer data)
{
  create_game(f, "Ligny & Wavre");
  gui_play(open_game_of(f), "add Red Ziethen --as card");
  g_autofree char *path =
      g_strdup(vd_document_get_path(vd_open_game_get_document(open_game_of(f))));
  act(f, "win.close-game");
  g_assert_nonnull(gui_find_type(f->window, VD_TYPE_WELCOME));
  press(f->window, "Ligny & Wavre");
  g_assert_nonnull(play_piece(vd_open_game_get_history(open_game_of(f)), "Red:Ziethen"));

  act(f, "win.close-game");
  wait_for_words(f->window, "Ligny & Wavre");
  gui_click(gui_find(f->window, "drafts"), "drop");
  press(wait_for_dialog(f), "Cancel");
  g_assert_true(g_file_test(path, G_FILE_TEST_EXISTS));
  gui_click(gui_find(f->window, "drafts"), "drop");
  press(wait_for_dialog(f), "Discard");
  g_assert_false(g_file_test(path, G_FILE_TEST_EXISTS));
  gui_wait_until(gui_find_label(f->window, "Ligny & Wavre") == NULL);
}

static void test_save_as_and_recent(Fixture *f, gconstpointer data)
{
  create_game(f, "Ligny");
  g_autofree char *typed = gui_path("Saturday");
  g_autofree char *path = gui_path("Saturday.vedette");
  act(f, "win.save");
  pick_file(f, typed);
  g_assert_cmpstr(vd_document_get_path(vd_open_game_get_document(open_game_of(f))), ==, path);
  g_autoptr(GPtrArray) drafts = vd_drafts_list("");
  g_assert_cmpuint(drafts->len, ==, 0);

  act(f, "win.close-game");
  press(f->window, "Saturday");
  g_assert_cmpstr(vd_open_game_get_game(open_game_of(f))->options->title, ==, "Ligny");
  act(f, "win.close-game");
  wait_for_words(f->window, "Saturday");
  gui_click(gui_find(f->window, "recent"), "drop");
  gui_wait_until(gui_find_label(f->window, "Saturday") == NULL);
  g_assert_true(g_file_test(path, G_FILE_TEST_EXISTS));
}

static void test_added_suffix_replaces_nothing(Fixture *f, gconstpointer data)
{
  g_autofree char *typed = gui_path("Saturday");
  g_autofree char *path = gui_path("Saturday.vedette");
  g_assert_true(g_file_set_contents(path, "precious", -1, NULL));
  create_game(f, "Ligny");
  act(f, "win.save-as");
  pick_file(f, typed);
  wait_for_words(f->window, "Draft");
  g_autofree char *contents = NULL;
  g_assert_true(g_file_get_contents(path, &contents, NULL, NULL));
  g_assert_cmpstr(contents, ==, "precious");
  wait_for_words(wait_for_dialog(f), "Nothing Was Saved");
}

static void test_example_gets_a_new_seed(Fixture *f, gconstpointer data)
{
  g_autofree char *seed = NULL;
  for (int i = 0; i < 2; i++) {
    GtkListBox *examples = gui_find(f->window, "examples");
    gui_wait_until(gtk_list_box_get_row_at_index(examples, 2) != NULL);
    gtk_widget_activate(GTK_WIDGET(gtk_list_box_get_row_at_index(examples, 0)));
    const VdGame *game = vd_open_game_get_game(open_game_of(f));
    g_assert_true(vd_document_is_draft(vd_open_game_get_document(open_game_of(f))));
    g_assert_cmpuint(game->pieces->len, >, 0);
    g_assert_cmpstr(game->seed, !=, seed);
    g_free(seed);
    seed = g_strdup(game->seed);
    act(f, "win.close-game");
  }
}

static void test_one_window_for_each_game(Fixture *f, gconstpointer data)
{
  g_autofree char *first = make_game(FALSE);
  g_autofree char *second = make_game(FALSE);
  gui_click(f->window, "open");
  pick_file(f, first);
  g_assert_nonnull(open_game_of(f));

  g_autofree char *link_path = gui_path("link.vedette");
  g_autoptr(GFile) link = g_file_new_for_path(link_path);
  g_assert_true(g_file_make_symbolic_link(link, first, NULL, NULL));
  g_application_open(G_APPLICATION(application), &link, 1, "");
  g_assert_cmpuint(count_windows(), ==, 1);

  vd_window_open(f->window, second);
  g_assert_true(vd_window_find(application, second) == other_window(f));
  act(f, "win.save-as");
  pick_file(f, second);
  wait_for_words(wait_for_dialog(f), "open in another window");
}

static void drop_file(const Fixture *f, const char *path)
{
  g_autoptr(GFile) file = g_file_new_for_path(path);
  g_auto(GValue) value = G_VALUE_INIT;
  g_value_init(&value, GDK_TYPE_FILE_LIST);
  g_value_take_boxed(&value, gdk_file_list_new_from_array(&file, 1));
  g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(GTK_WIDGET(f->window));
  gboolean taken = FALSE;
  for (guint i = 0; !taken && i < g_list_model_get_n_items(controllers); i++) {
    g_autoptr(GObject) controller = g_list_model_get_item(controllers, i);
    if (GTK_IS_DROP_TARGET(controller))
      g_signal_emit_by_name(controller, "drop", &value, 0.0, 0.0, &taken);
  }
  g_assert_true(taken);
  gui_spin();
}

static void test_drop(Fixture *f, gconstpointer data)
{
  g_autofree char *game = make_game(FALSE);
  g_autofree char *army = gui_path("army.csv");
  g_assert_true(g_file_set_contents(
      army, "Army,Corps,Division\nGreen,First,Kutuzov\nGreen,First,Bagration\n", -1, NULL));
  drop_file(f, game);
  g_assert_nonnull(open_game_of(f));
  drop_file(f, army);
  wait_for_words(wait_for_dialog(f), "army.csv");
}

static void test_import_from_welcome(Fixture *f, gconstpointer data)
{
  g_autofree char *army = gui_path("army.csv");
  g_assert_true(g_file_set_contents(army, "Army,Division\nGreen,Elm\n", -1, NULL));
  act(f, "win.import");
  g_assert_null(open_game_of(f));
  pick_file(f, army);
  press(wait_for_dialog(f), "Cancel");
  g_assert_null(open_game_of(f));
  g_assert_nonnull(gui_find_type(f->window, VD_TYPE_WELCOME));

  drop_file(f, army);
  wait_for_words(wait_for_dialog(f), "Green: 1 card");
  gui_click(gui_find_dialog(f->window), "import");
  gui_wait_until(open_game_of(f) != NULL);
  g_assert_cmpuint(vd_open_game_get_game(open_game_of(f))->pieces->len, ==, 1);
  g_assert_true(vd_open_game_can_undo(open_game_of(f)));
}

static void test_no_page_behind_the_curtain(Fixture *f, gconstpointer data)
{
  g_autofree char *path = make_game(TRUE);
  vd_window_open(f->window, path);
  gui_settle(GTK_WIDGET(f->window));
  g_autoptr(GPtrArray) widgets = gui_list(f->window);
  for (guint i = 0; i < widgets->len; i++)
    g_assert_false(VD_IS_TABLE_PAGE(widgets->pdata[i]));
  act(f, "win.curtain");
  g_assert_nonnull(gui_find_type(f->window, VD_TYPE_TABLE_PAGE));
}

static void test_bad_files(Fixture *f, gconstpointer data)
{
  g_autofree char *path = make_game(FALSE);
  g_autofree char *contents = NULL;
  g_assert_true(g_file_get_contents(path, &contents, NULL, NULL));
  g_autoptr(GString) newer = g_string_new(contents);
  g_assert_cmpuint(g_string_replace(newer, "format=\"3\"", "format=\"99\"", 1), ==, 1);
  contents[strlen(contents) / 2] = '\0';

  const char *const texts[] = {newer->str, contents};
  const char *const causes[] = {"from a newer Vedette", "Line "};
  for (gsize i = 0; i < G_N_ELEMENTS(texts); i++) {
    g_assert_true(g_file_set_contents(path, texts[i], -1, NULL));
    vd_window_open(f->window, path);
    GtkWindow *dialog = wait_for_dialog(f);
    wait_for_words(dialog, causes[i]);
    gtk_window_destroy(dialog);
    g_assert_null(open_game_of(f));
  }
}

static gboolean is_made(const Fixture *f, GType type)
{
  g_autoptr(GPtrArray) widgets = gui_list(f->window);
  for (guint i = 0; i < widgets->len; i++)
    if (G_OBJECT_TYPE(widgets->pdata[i]) == type)
      return TRUE;
  return FALSE;
}

static void test_pages(Fixture *f, gconstpointer data)
{
  open_game(f, TRUE);
  g_assert_nonnull(gui_find_type(f->window, VD_TYPE_TABLE_PAGE));
  const char *const actions[] = {"win.page::roster", "win.page::print", "win.page::log"};
  const GType types[] = {VD_TYPE_ROSTER_PAGE, VD_TYPE_PRINT_PAGE, VD_TYPE_LOG_PAGE};
  for (gsize i = 0; i < G_N_ELEMENTS(types); i++) {
    g_assert_false(is_made(f, types[i]));
    act(f, actions[i]);
    g_assert_nonnull(gui_find_type(f->window, types[i]));
  }
  act(f, "win.quick-entry");
  GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(f->window));
  g_assert_true(GTK_IS_TEXT(focus));
  g_assert_nonnull(gtk_widget_get_ancestor(focus, VD_TYPE_TABLE_PAGE));
}

static void test_undo_is_named(Fixture *f, gconstpointer data)
{
  open_game(f, TRUE);
  gui_play(open_game_of(f), "reveal Red:Picton");
  assert_contains(gtk_widget_get_tooltip_text(gui_find(f->window, "undo")), "Undo: Reveal Red 1");
  gui_click(f->window, "undo");
  wait_for_words(f->window, "Players may have heard this");
  assert_contains(gtk_widget_get_tooltip_text(gui_find(f->window, "redo")), "Redo: Reveal Red 1");
  press(f->window, "Redo");
  g_assert_cmpint(play_piece(vd_open_game_get_history(open_game_of(f)), "Red:1")->state, ==,
                  VD_STATE_FIGURES);
  wait_for_words(f->window, "Redone: Reveal Red 1");

  act(f, "win.curtain");
  act(f, "win.undo");
  g_assert_null(vd_history_next_redo(vd_open_game_get_history(open_game_of(f))));
}

static void test_warning_offers_a_fresh_deal(Fixture *f, gconstpointer data)
{
  open_game(f, FALSE);
  gui_play(open_game_of(f), "printed");
  gui_play(open_game_of(f), "add Red Cole --as card");
  gui_play(open_game_of(f), "edit Red:Cole --men 900");
  GtkWidget *bar = gui_find(f->window, "warnings");
  wait_for_words(bar, "may give it away");
  gui_click(bar, "fresh_deal");
  g_assert_cmpint(vd_game_side(vd_open_game_get_game(open_game_of(f)), 1)->deals, ==, 1);
  g_assert_cmpint(vd_game_side(vd_open_game_get_game(open_game_of(f)), 2)->deals, ==, 0);
  wait_for_words(bar, "Print them again");
  act(f, "win.undo");
  g_assert_false(gtk_widget_get_visible(bar));
}

static void test_play_again(Fixture *f, gconstpointer data)
{
  open_game(f, TRUE);
  act(f, "win.play-again");
  const VdGame *old = vd_open_game_get_game(open_game_of(f));
  const VdGame *again = vd_open_game_get_game(vd_window_get_open_game(other_window(f)));
  g_assert_true(old->playing && !again->playing);
  g_assert_cmpstr(again->seed, !=, old->seed);
  g_assert_cmpuint(again->pieces->len, ==, 2);
}

static void test_closing_unsaved_asks(Fixture *f, gconstpointer data)
{
  g_autofree char *folder = gui_path("stick");
  g_autofree char *gone = gui_path("pulled-out");
  g_autofree char *path = g_build_filename(folder, "game.vedette", NULL);
  g_autofree char *rescue = gui_path("rescue.vedette");
  g_autofree char *made = make_game(FALSE);
  g_assert_cmpint(g_mkdir(folder, 0700) + g_rename(made, path), ==, 0);
  vd_window_open(f->window, path);
  g_assert_cmpint(g_rename(folder, gone), ==, 0);
  g_assert_true(g_file_set_contents(folder, "", -1, NULL));
  gui_play(open_game_of(f), "add Red Cole --as card");
  wait_for_words(f->window, "Not saved");

  gtk_window_close(GTK_WINDOW(f->window));
  press(wait_for_dialog(f), "Cancel");
  g_assert_cmpuint(count_windows(), ==, 1);
  gtk_window_close(GTK_WINDOW(f->window));
  press(wait_for_dialog(f), "Save As…");
  pick_file(f, rescue);
  g_assert_cmpuint(count_windows(), ==, 0);
  g_autoptr(VdDocument) saved = vd_document_open(rescue, VD_SAVING_STRICT, NULL);
  g_assert_nonnull(play_piece(vd_document_get_history(saved), "Red:Cole"));
}

static void test_closing_keeps_typing_and_size(Fixture *f, gconstpointer data)
{
  open_game(f, FALSE);
  g_autofree char *path =
      g_strdup(vd_document_get_path(vd_open_game_get_document(open_game_of(f))));
  gui_enter(f->window, "search", "Foy");
  gui_settle(GTK_WIDGET(f->window));
  gui_type(f->window, "commander", "Maximilien");
  gtk_window_set_default_size(GTK_WINDOW(f->window), 1111, 666);
  g_action_group_activate_action(G_ACTION_GROUP(application), "quit", NULL);
  g_assert_cmpuint(count_windows(), ==, 0);

  g_autoptr(VdDocument) saved = vd_document_open(path, VD_SAVING_STRICT, NULL);
  g_assert_cmpstr(play_piece(vd_document_get_history(saved), "Blue:Foy")->unit->commander, ==,
                  "Maximilien");
  int width = 0;
  int height = 0;
  gtk_window_get_default_size(GTK_WINDOW(vd_window_new(application)), &width, &height);
  g_assert_cmpint(width, ==, 1111);
}

static void test_dialogs(Fixture *f, gconstpointer data)
{
  open_game(f, FALSE);
  const char *const actions[] = {"win.settings", "win.backups", "win.shortcuts", "app.about"};
  for (gsize i = 0; i < G_N_ELEMENTS(actions); i++) {
    act(f, actions[i]);
    gtk_window_destroy(wait_for_dialog(f));
  }
  GtkMenuButton *menu = gui_find(f->window, "menu_button");
  gtk_menu_button_popup(menu);
  wait_for_words(menu, "Play Again");
  gtk_menu_button_popdown(menu);
}

static void test_actor_is_limited(Fixture *f, gconstpointer data)
{
  open_game(f, FALSE);
  gui_play(open_game_of(f), "add Red Cole --as card");
  vd_open_game_hand_to(open_game_of(f), vd_actor_of((VdWho){2}));
  const char *const barred[] = {"undo", "play-again", "backups", "export-roster", "export-log"};
  for (gsize i = 0; i < G_N_ELEMENTS(barred); i++)
    g_assert_false(g_action_group_get_action_enabled(G_ACTION_GROUP(f->window), barred[i]));
  g_assert_cmpstr(gtk_widget_get_tooltip_text(gui_find(f->window, "undo")), ==, "Undo");
}

static void test_player_is_shown_the_ruling_in_view(Fixture *f, gconstpointer data)
{
  open_game(f, FALSE);
  gui_play(open_game_of(f), "next");
  gui_play(open_game_of(f), "note Rain --to Red");
  gui_play(open_game_of(f), "note Snow --to Blue");
  act(f, "win.page::table");
  gui_click(f->window, "earlier_ruling");
  for (int again = 0; again < 2; again++) {
    act(f, "win.show-player");
    wait_for_words(f->window, "For Red only\nRain");
    gui_click(f->window, "back");
  }
  act(f, "win.page::log");
  act(f, "win.show-player");
  wait_for_words(f->window, "For Blue only\nSnow");
}

/* One record before play and one in play make the same count. */
static void test_first_ruling_after_one_step(Fixture *f, gconstpointer data)
{
  g_autofree char *path = vd_data_path("examples/markers-plum-creek.vedette");
  vd_window_open_example(f->window, path);
  gui_play(open_game_of(f), "deal");
  g_assert_cmpuint(vd_open_game_get_history(open_game_of(f))->done->len, ==, 1);
  act(f, "win.page::table");
  gui_click(f->window, "next_turn");
  wait_for_words(gui_find(f->window, "sayings"), "Turn 1");
}

/* GTK warns, fatally here, of a shortened title that is narrower than its ellipsis. */
static void test_one_letter_name(Fixture *f, gconstpointer data)
{
  g_autofree char *path = gui_path("g.vedette");
  g_settings_set_strv(vd_preferences_get(), "recent-files", (const char *[]){path, NULL});
  gui_wait_until(gui_find_label(f->window, "g") != NULL);
  gui_settle(gui_find_label(f->window, "g"));
}

static void test_focus_follows_the_page(Fixture *f, gconstpointer data)
{
  open_game(f, FALSE);
  act(f, "win.page::table");
  act(f, "win.page::print");
  GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(f->window));
  g_assert_true(GTK_IS_TOGGLE_BUTTON(focus)
                    ? gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(focus))
                    : gtk_widget_get_ancestor(focus, VD_TYPE_PRINT_PAGE) != NULL);
}

static void test_seal_step(Fixture *f, gconstpointer data)
{
  open_game(f, FALSE);
  gui_click(f->window, "go_seal");
  gui_click(wait_for_dialog(f), "seal");
  wait_for_words(gui_find(f->window, "seal_step"), vd_open_game_get_game(open_game_of(f))->seal);
  g_assert_true(gtk_widget_has_css_class(gui_find(f->window, "go_print"), "suggested-action"));
}

int main(int argc, char **argv)
{
  static const struct {
    const char *path;
    void (*test)(Fixture *f, gconstpointer data);
  } TESTS[] = {
      {"/window/new", test_new},
      {"/window/draft", test_draft_is_offered_again},
      {"/window/save-as", test_save_as_and_recent},
      {"/window/earlier-ruling", test_player_is_shown_the_ruling_in_view},
      {"/window/first-ruling", test_first_ruling_after_one_step},
      {"/window/one-letter-name", test_one_letter_name},
      {"/window/tab-focus", test_focus_follows_the_page},
      {"/window/seal-step", test_seal_step},
      {"/window/added-suffix", test_added_suffix_replaces_nothing},
      {"/window/example", test_example_gets_a_new_seed},
      {"/window/several", test_one_window_for_each_game},
      {"/window/bad-files", test_bad_files},
      {"/window/pages", test_pages},
      {"/window/undo", test_undo_is_named},
      {"/window/warning", test_warning_offers_a_fresh_deal},
      {"/window/play-again", test_play_again},
      {"/window/close/unsaved", test_closing_unsaved_asks},
      {"/window/close/typing-and-size", test_closing_keeps_typing_and_size},
      {"/window/dialogs", test_dialogs},
      {"/window/actor", test_actor_is_limited},
      {"/window/drop", test_drop},
      {"/window/import-from-welcome", test_import_from_welcome},
      {"/window/no-page-behind-the-curtain", test_no_page_behind_the_curtain},
  };
  gui_init(&argc, &argv);
  application = GTK_APPLICATION(start_application());
  for (gsize i = 0; i < G_N_ELEMENTS(TESTS); i++)
    g_test_add(TESTS[i].path, Fixture, NULL, set_up, TESTS[i].test, tear_down);
  const int status = g_test_run();
  g_object_unref(application);
  return status;
}
