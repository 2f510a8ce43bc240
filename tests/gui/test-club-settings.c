#include "document/vd-club-rules.h"
#include "gui/settings/vd-rules-button.h"
#include "gui/settings/vd-settings-dialog.h"
#include "gui/shell/vd-new-dialog.h"

#include "../support/gui.h"
#include "../support/play.h"

typedef struct {
  VdOpenGame *open_game;
  GtkWindow *parent;
  GtkWindow *dialog;
} Fixture;

static void set_up(Fixture *f, gconstpointer data)
{
  f->open_game = gui_open_game_new("club");
  f->parent = gui_show(gtk_label_new(""));
  vd_settings_dialog_present(f->parent, f->open_game);
  f->dialog = gui_find_dialog(f->parent);
  gui_settle(GTK_WIDGET(f->dialog));
}

static void tear_down(Fixture *f, gconstpointer data)
{
  gui_close(f->dialog);
  gui_close(f->parent);
  gui_assert_finalized(f->open_game);
}

static const VdTable *table(Fixture *f, VdTableId id)
{
  return vd_open_game_get_game(f->open_game)->tables->pdata[id];
}

static GtkGrid *show_table(Fixture *f, const char *search)
{
  gui_type(f->dialog, "search", search);
  gui_settle(GTK_WIDGET(f->dialog));
  return gui_find_type(gui_find(f->dialog, "cells"), GTK_TYPE_GRID);
}

static void enter(GtkGrid *grid, int row, int column, const char *text)
{
  GtkWidget *entry = gtk_grid_get_child_at(grid, column, row);
  gtk_editable_set_text(GTK_EDITABLE(entry), text);
  g_signal_emit_by_name(entry, "activate");
}

static void test_terrain(Fixture *f, gconstpointer data)
{
  GtkGrid *grid = show_table(f, "terrain modifiers orchard");
  gui_click(f->dialog, "add");
  enter(grid, 13, 0, "Wood");
  g_autofree char *refused = gui_read(f->dialog);
  assert_contains(refused, "exactly one row “woods”");
  enter(grid, 13, 0, " Marsh <&> ");
  enter(grid, 13, 3, "4");
  g_assert_cmpint(vd_table_find_key(table(f, VD_TABLE_TERRAIN), "marsh <&>", NULL), ==, 12);
  g_assert_cmpint(vd_table_int(table(f, VD_TABLE_TERRAIN), 12, 1), ==, 4);

  gui_play(f->open_game, "add Red Tanks --as hidden --mobility tracked");
  gui_play(f->open_game, "move Red:Tanks --terrain 'marsh <&>' --die 1");
  g_signal_emit_by_name(gtk_grid_get_child_at(grid, 6, 13), "clicked");
  g_assert_cmpint(vd_table_count_keys(table(f, VD_TABLE_TERRAIN)), ==, 12);
}

static void test_rule_set(Fixture *f, gconstpointer data)
{
  GtkGrid *grid = show_table(f, "least halt");
  gui_click(f->dialog, "add");
  enter(grid, 6, 0, "Thursday");
  gui_type(f->dialog, "search", "rule-set");
  gui_settle(GTK_WIDGET(f->dialog));
  GtkDropDown *choice = gui_find_type(f->dialog, GTK_TYPE_DROP_DOWN);
  gtk_drop_down_set_selected(choice, (guint)vd_terms_count(vd_rule_sets));
  g_assert_cmpstr(table(f, VD_TABLE_OVERCROWDING)->chosen, ==, "Thursday");

  /* It stays chosen under a new name, and not once it is gone. */
  grid = show_table(f, "least halt");
  enter(grid, 6, 0, "Friday");
  g_assert_cmpstr(table(f, VD_TABLE_OVERCROWDING)->chosen, ==, "Friday");
  g_assert_cmpstr(gtk_string_object_get_string(gtk_drop_down_get_selected_item(choice)), ==,
                  "Friday");
  g_signal_emit_by_name(gtk_grid_get_child_at(grid, 5, 6), "clicked");
  g_assert_null(table(f, VD_TABLE_OVERCROWDING)->chosen);
  g_assert_cmpuint(gtk_drop_down_get_selected(choice), ==, VD_RULE_SET_OTHER);
}

static void take_game(GtkWindow *dialog, VdDocument *document, VdGame **game)
{
  *game = vd_game_branch(vd_document_get_game(document));
}

static void test_rules_file(Fixture *f, gconstpointer data)
{
  GtkWidget *button = gui_find_type(f->dialog, VD_TYPE_RULES_BUTTON);
  g_autofree char *path = gui_path("club.vedette-rules");
  g_autoptr(GFile) file = g_file_new_for_path(path);
  gtk_widget_activate_action(button, "rules.example", "s", "blinds");
  gui_play(f->open_game, "set close-range=9in");
  gtk_widget_activate_action(button, "rules.save", NULL);
  gui_pick(f->dialog, file);
  gui_play(f->open_game, "reset");
  gui_play(f->open_game, "define Blinds --remove");
  gtk_widget_activate_action(button, "rules.load", NULL);
  gui_pick(f->dialog, file);
  g_assert_cmpint(vd_open_game_get_game(f->open_game)->options->close_range.milli, ==, 9000);

  gtk_widget_activate_action(button, "rules.make-default", NULL);
  g_autoptr(VdGame) game = NULL;
  GtkWindow *dialog = vd_new_dialog_new(f->parent);
  g_signal_connect(dialog, "created", G_CALLBACK(take_game), &game);
  gtk_window_present(dialog);
  gui_settle(GTK_WIDGET(dialog));
  g_assert_true(gtk_widget_get_mapped(gui_find(dialog, "default_rules")));
  gtk_widget_activate(gtk_window_get_default_widget(dialog));
  gui_wait_until(game != NULL);
  g_assert_cmpint(game->options->close_range.milli, ==, 9000);
  g_assert_nonnull(vd_own_tables_hooked(game->own_tables, VD_HOOK_SPOTTING));
  gtk_widget_activate_action(button, "rules.forget-default", NULL);
  g_assert_false(vd_default_rules_exist());
}

int main(int argc, char **argv)
{
  gui_init(&argc, &argv);
#define ADD(name, test) g_test_add("/club-settings/" name, Fixture, NULL, set_up, test, tear_down)
  ADD("terrain", test_terrain);
  ADD("rule-set", test_rule_set);
  ADD("rules-file", test_rules_file);
  return g_test_run();
}
