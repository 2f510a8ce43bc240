#include "base/vd-each.h"
#include "gui/roster/vd-dummy-panel.h"
#include "gui/secrets/vd-verify-dialog.h"
#include "gui/settings/vd-modifier-row.h"
#include "gui/settings/vd-own-editor.h"
#include "gui/settings/vd-result-row.h"
#include "gui/settings/vd-settings-dialog.h"
#include "gui/table/vd-form-field.h"
#include "gui/table/vd-table-page.h"
#include "table-fixture.h"

/* Red 1 and Blue 1 are real markers, and Red 2 and Blue 2 are dummies. */
static void set_up(Table *table, gconstpointer data)
{
  static const char *const SETUP[] = {
      "add Red Rangers --as marker",  "add Red Decoy --as marker --dummy",
      "add Blue Raiders --as marker", "add Blue Smoke --as marker --dummy",
      "number Red:Rangers 1",         "number Blue:Raiders 1",
  };
  table->open_game = gui_open_game_new("blinds");
  for (gsize i = 0; i < G_N_ELEMENTS(SETUP); i++)
    gui_play(table->open_game, "%s", SETUP[i]);
  table->page = vd_table_page_new(table->open_game);
  table->window = gui_show(table->page);
}

static const VdGame *game_of(const Table *table)
{
  return vd_open_game_get_game(table->open_game);
}

static GtkWindow *dialog_of(gpointer parent)
{
  gui_wait_until(gui_find_dialog(parent) != NULL);
  gui_settle(GTK_WIDGET(gui_find_dialog(parent)));
  return gui_find_dialog(parent);
}

static GtkWindow *open_settings(const Table *table)
{
  vd_settings_dialog_present(table->window, table->open_game);
  GtkWindow *settings = dialog_of(table->window);
  gui_type(settings, "search", "own tables");
  gui_settle(gui_find(settings, "new_table"));
  return settings;
}

static gboolean reads(gpointer root, const char *words)
{
  g_autofree char *text = gui_read(root);
  return strstr(text, words) != NULL;
}

static gpointer around(gpointer root, const char *text, GType type)
{
  gui_settle(root);
  g_assert_nonnull(gui_find_label(root, text));
  return gtk_widget_get_ancestor(gui_find_label(root, text), type);
}

static void choose(gpointer root, const char *id, const char *label)
{
  GtkStringList *labels = GTK_STRING_LIST(gtk_drop_down_get_model(gui_find(root, id)));
  guint position = 0;
  while (!g_str_equal(gtk_string_list_get_string(labels, position), label))
    position++;
  gtk_drop_down_set_selected(gui_find(root, id), position);
  gui_spin();
}

static void type_cell(GtkWindow *editor, int column, int row, const char *text)
{
  gtk_editable_set_text(GTK_EDITABLE(gtk_grid_get_child_at(gui_find(editor, "cells"), column, row)),
                        text);
}

static gpointer result_row(GtkWindow *editor, const char *name)
{
  return around(gui_find(editor, "results"), name, VD_TYPE_RESULT_ROW);
}

static void paste(GtkWindow *editor, const char *text, const char *until)
{
  gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(editor)), text);
  gui_click(editor, "paste");
  gui_wait_until(reads(editor, until));
}

static void make_spotting_table(Table *table)
{
  GtkWindow *settings = open_settings(table);
  gui_click(settings, "new_table");
  GtkWindow *editor = dialog_of(settings);
  gui_type(editor, "table_name", "Spotting");
  choose(editor, "hook", "To spot a marker or a card");
  paste(editor, "2d6\t12\"\t24\"\n2-5\tNothing\tNothing\n6-8\tSeen\tNothing\n9+\tSpotted\tSeen\n",
        "Nothing would ever be spotted");
  choose(result_row(editor, "Seen"), "effect", "Show it real");
  choose(result_row(editor, "Spotted"), "effect", "Place it");
  gui_type(result_row(editor, "Nothing"), "words", "<b>Only</b> crows & %s");
  gui_click(editor, "add_modifier");
  gui_settle(gui_find(editor, "modifier_name"));
  gui_type(editor, "modifier_name", "Firing");
  gui_type(editor, "value", "+2");
  g_assert_true(reads(editor, "44%"));
  g_assert_true(reads(editor, "type “spotting”"));
  gui_click(editor, "save");
  gui_wait_until(gui_find_dialog(settings) == NULL);
  gui_wait_until(reads(settings, "2d6 · To spot"));
  gui_close(settings);
}

static GtkWidget *field(Table *table, const char *label)
{
  return around(gui_find(table->page, "grid"), label, VD_TYPE_FORM_FIELD);
}

static void test_blinds_game(Table *table, gconstpointer data)
{
  make_spotting_table(table);
  enter(table, "seal");
  gui_click(table->page, "next_turn");

  gui_type(table->page, "quick_entry", "r2 b1 20");
  assert_shows(table, NULL, "72%: Nothing");
  enter(table, "r2 b1 20 die 8,9");
  assert_shows(table, "sayings", "Spotting, Blue 1: <b>Only</b> crows & %s");
  assert_shows(table, "sayings", "Remove Red 2.");

  g_signal_emit_by_name(around(gui_find(table->page, "verb_bar"), "Spotting", GTK_TYPE_BUTTON),
                        "clicked");
  choose(field(table, "Piece"), "choice", "Blue 1 (Raiders)");
  gui_type(field(table, "Distance"), "entry", "10");
  assert_shows(table, "form_odds", "28%: Spotted");
  gtk_check_button_set_active(around(field(table, "Modifiers"), "Firing +2", GTK_TYPE_CHECK_BUTTON),
                              TRUE);
  assert_shows(table, "form_odds", "58%: Spotted");
  gui_enter(field(table, "Your own roll"), "entry", "7");
  assert_shows(table, "sayings", "Place Blue 1: Raiders.");

  for (int i = 0; i < 40 && vd_game_has_piece(game_of(table), 0, VD_MARKERS, VD_UNPLACED); i++)
    enter(table,
          vd_game_piece(game_of(table), 4)->state == VD_STATE_REMOVED ? "r1 b1 6" : "r1 b2 6");
  g_assert_cmpint(vd_game_piece(game_of(table), 1)->state, ==, VD_STATE_FIGURES);
  g_assert_cmpint(vd_game_piece(game_of(table), 4)->state, ==, VD_STATE_REMOVED);

  vd_verify_dialog_present(table->window, table->open_game);
  GtkWindow *verify = dialog_of(table->window);
  gui_enter(verify, "code", game_of(table)->seal);
  gui_wait_until(reads(verify, "The seal holds."));
  gui_close(verify);
}

static void test_typing(Table *table, gconstpointer data)
{
  gui_play(table->open_game, "define Panic --dice d6 --row '..: Run'");
  vd_own_editor_present(table->window, table->open_game, NULL);
  GtkWindow *editor = dialog_of(table->window);
  gui_type(editor, "table_name", "panic");
  gui_type(editor, "dice", "d6");
  choose(editor, "hook", "When a dispatch arrives");
  type_cell(editor, 0, 1, "1-2");
  type_cell(editor, 1, 1, "Lat");
  type_cell(editor, 0, 2, "4 or more");
  type_cell(editor, 1, 2, "Fine");
  gui_click(editor, "save");
  g_assert_true(reads(editor, "no row takes a roll of 3"));
  type_cell(editor, 0, 1, "1-3");
  g_assert_true(reads(editor, "already a table named"));
  gui_type(editor, "table_name", "Orders");
  g_assert_true(reads(editor, "type “roll orders”"));

  choose(result_row(editor, "Lat"), "effect", "Delayed");
  choose(result_row(editor, "Fine"), "then", "Panic");
  gtk_spin_button_set_value(gui_find(result_row(editor, "Lat"), "turns"), 2);
  type_cell(editor, 1, 1, "Late");
  paste(editor, "Roll\tResult\n03-Jan\tLate", "Not pasted.");
  gui_click(editor, "save");
  gui_wait_until(gui_find_dialog(table->window) == NULL);

  const VdOwnTable *orders = vd_own_tables_find(game_of(table)->own_tables, "Orders");
  g_autoptr(VdOwnResult) late = vd_own_table_look_up(orders, 3, 0);
  g_autoptr(VdOwnResult) fine = vd_own_table_look_up(orders, 4, 0);
  g_assert_cmpstr(late->name, ==, "Late");
  g_assert_cmpint(late->effect, ==, VD_EFFECT_DELAY);
  g_assert_cmpint(late->turns, ==, 2);
  g_assert_cmpstr(fine->then, ==, "Panic");
}

static GtkWidget *focused_cell(GtkWindow *editor)
{
  return gtk_widget_get_focus_child(gui_find(editor, "cells"));
}

static void test_keys(Table *table, gconstpointer data)
{
  vd_own_editor_present(table->window, table->open_game, NULL);
  GtkWindow *editor = dialog_of(table->window);
  GtkGrid *cells = gui_find(editor, "cells");
  gtk_widget_grab_focus(gtk_grid_get_child_at(cells, 1, 1));
  gtk_widget_child_focus(GTK_WIDGET(editor), GTK_DIR_TAB_FORWARD);
  g_assert_true(focused_cell(editor) == gtk_grid_get_child_at(cells, 0, 2));

  GdkClipboard *clipboard = gtk_widget_get_clipboard(GTK_WIDGET(editor));
  gdk_clipboard_set_text(clipboard, "7-9\n");
  gtk_widget_activate_action(GTK_WIDGET(editor), "editor.paste", NULL);
  gui_wait_until(g_str_equal(gtk_editable_get_text(GTK_EDITABLE(focused_cell(editor))), "7-9"));
  gdk_clipboard_set_text(clipboard, "1-5\tDry\r\n6\tRain\r\n");
  gtk_widget_activate_action(GTK_WIDGET(editor), "editor.paste", NULL);
  gui_wait_until(reads(editor, "83%"));

  gtk_widget_grab_focus(gtk_grid_get_child_at(cells, 1, 2));
  g_signal_emit_by_name(focused_cell(editor), "activate");
  g_assert_nonnull(focused_cell(editor));
  g_assert_true(focused_cell(editor) == gtk_grid_get_child_at(cells, 0, 3));
  gui_type(editor, "table_name", "Weather");
  gui_click(editor, "save");
  gui_wait_until(gui_find_dialog(table->window) == NULL);
  g_assert_cmpstr(vd_own_tables_find(game_of(table)->own_tables, "Weather")->dice, ==, "d6");
}

/* What the dialog shows reads back as the very same table. */
static void test_editing(Table *table, gconstpointer data)
{
  gui_play(table->open_game, "define Next --dice d6 --row '..: On'");
  gui_play(table->open_game,
           "define Fire --dice 2d6-1 --column 6in Far --row '..-1: A | B' '0: B | B' '1..4: C | A' "
           "'5..: C | C' --modifier Dark=-1,night --hook spotting --effect 'C: uncover' "
           "--hear 'B: both' --say 'A: Nothing' --then 'A: Next'");
  g_autoptr(VdOwnTable) before = vd_own_table_ref(game_of(table)->own_tables->pdata[1]);
  vd_own_editor_present(table->window, table->open_game, before);
  GtkWindow *editor = dialog_of(table->window);
  gui_click(editor, "add_row");
  gui_click(editor, "add_column");
  g_assert_true(reads(editor, "Column 3 has no heading"));
  gui_click(gtk_grid_get_child_at(gui_find(editor, "cells"), 3, 0), "remove_column");
  gtk_window_close(editor);
  adw_message_dialog_response(ADW_MESSAGE_DIALOG(dialog_of(editor)), "edit");
  gui_click(editor, "save");
  gui_wait_until(gui_find_dialog(table->window) == NULL);

  const VdOwnTable *after = game_of(table)->own_tables->pdata[1];
  g_assert_true(vd_value_lists_equal(before->rows, after->rows));
  g_assert_true(vd_value_lists_equal(before->columns, after->columns));
  g_assert_true(vd_value_lists_equal(before->modifiers, after->modifiers));
  VD_EACH (const VdOwnResult, result, before->results)
    g_assert_true(g_ptr_array_find_with_equal_func(after->results, result, vd_value_equal, NULL));
}

static void test_night_on_any_table(Table *table, gconstpointer data)
{
  gui_play(table->open_game,
           "define Orders --dice d6 --row '..: On' --modifier Dark=-1 --hook dispatch");
  vd_own_editor_present(table->window, table->open_game, game_of(table)->own_tables->pdata[0]);
  GtkWindow *editor = dialog_of(table->window);
  GtkDropDown *when = gui_find(editor, "when");
  g_assert_true(gtk_widget_get_visible(GTK_WIDGET(when)));
  g_assert_cmpuint(g_list_model_get_n_items(gtk_drop_down_get_model(when)), ==, 2);
  choose(editor, "when", "At night");
  choose(editor, "hook", "To spot a marker or a card");
  g_assert_cmpuint(g_list_model_get_n_items(gtk_drop_down_get_model(when)), ==, 4);
  choose(editor, "hook", "When a dispatch arrives");
  gui_click(editor, "save");
  const VdOwnTable *saved = game_of(table)->own_tables->pdata[0];
  g_assert_cmpint(((const VdModifier *)saved->modifiers->pdata[0])->when, ==, VD_WHEN_NIGHT);
}

static void test_removing(Table *table, gconstpointer data)
{
  gui_play(table->open_game, "define Next --dice d6 --row '..: On'");
  gui_play(table->open_game, "define First --dice d6 --row '..: On' --then 'On: Next'");
  GtkWindow *settings = open_settings(table);
  gui_click(around(settings, "Next", GTK_TYPE_LIST_BOX_ROW), "remove_table");
  gui_wait_until(reads(settings, "leads to “Next”"));
  gui_click(around(settings, "First", GTK_TYPE_LIST_BOX_ROW), "remove_table");
  assert_hides(table, "verb_bar", "First");
  gtk_widget_activate_action(GTK_WIDGET(settings), "settings.undo", NULL);
  assert_shows(table, "verb_bar", "First");
  gui_close(settings);
}

static void test_many_tables(Table *table, gconstpointer data)
{
  for (int letter = 'A'; letter <= 'G'; letter++)
    gui_play(table->open_game, "define Table%c --dice d6 --row '..: On'", letter);
  GtkWidget *bar = gui_find(table->page, "verb_bar");
  assert_shows(table, "verb_bar", "TableE");
  assert_hides(table, "verb_bar", "TableF");
  gtk_toggle_button_set_active(around(bar, "More Tables", GTK_TYPE_TOGGLE_BUTTON), TRUE);
  g_signal_emit_by_name(around(bar, "TableG", GTK_TYPE_BUTTON), "clicked");
  assert_hides(table, "verb_bar", "TableG");
  gui_enter(field(table, "Your own roll"), "entry", "3");
  assert_shows(table, NULL, "TableG: On");

  gui_play(table->open_game, "define TableA --remove");
  assert_shows(table, "verb_bar", "TableG");
  gui_play(table->open_game, "define TableB --remove");
  assert_hides(table, "verb_bar", "More Tables");
}

static void test_any_dice(Table *table, gconstpointer data)
{
  g_signal_emit_by_name(around(gui_find(table->page, "verb_bar"), "Roll Dice", GTK_TYPE_BUTTON),
                        "clicked");
  gui_type(field(table, "Dice or table"), "area", "3d6");
  assert_hides(table, "grid", "Modifiers");
  choose(field(table, "Tell it to"), "choice", "Red");
  gui_type(field(table, "Your own roll"), "entry", "11");
  gui_enter(field(table, "What it is for"), "entry", "the bridge");
  assert_shows(table, "sayings", "3d6 for the bridge: 11.");
}

static void test_allocation(Table *table, gconstpointer data)
{
  gui_play(table->open_game, "add Red Guard --as card");
  GtkWidget *panel = g_object_new(VD_TYPE_DUMMY_PANEL, NULL);
  GtkWindow *window = gui_show(panel);
  vd_dummy_panel_show(VD_DUMMY_PANEL(panel), table->open_game, 1, VD_KIND_CARD);
  gui_settle(panel);
  gui_type(panel, "one_off", "+14 home ground");
  gui_wait_until(reads(panel, "10 in 10"));
  gui_click(panel, "allocate");
  const VdRecord *record = vd_history_next_undo(vd_open_game_get_history(table->open_game));
  g_assert_cmpint(vd_record_find(record, VD_EVENT_ALLOCATION)->allowed, ==, 2);
  gui_close(window);
}

int main(int argc, char **argv)
{
  gui_init(&argc, &argv);
#define ADD(path, test) g_test_add("/own-tables-dialog/" path, Table, NULL, set_up, test, tear_down)
  ADD("blinds-game", test_blinds_game);
  ADD("typing", test_typing);
  ADD("keys", test_keys);
  ADD("editing", test_editing);
  ADD("night", test_night_on_any_table);
  ADD("removing", test_removing);
  ADD("many-tables", test_many_tables);
  ADD("any-dice", test_any_dice);
  ADD("allocation", test_allocation);
  return g_test_run();
}
