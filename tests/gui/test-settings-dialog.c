#include "gui/settings/vd-option-row.h"
#include "gui/settings/vd-settings-dialog.h"
#include "gui/settings/vd-table-editor.h"

#include "../support/gui.h"
#include "../support/play.h"

typedef struct {
  VdOpenGame *open_game;
  GtkWindow *parent;
  GtkWindow *dialog;
} Fixture;

static void set_up(Fixture *f, gconstpointer data)
{
  f->open_game = gui_open_game_new("settings");
  f->parent = gui_show(gtk_label_new(""));
  vd_settings_dialog_present(f->parent, f->open_game);
  f->dialog = gui_find_dialog(f->parent);
  g_object_add_weak_pointer(G_OBJECT(f->dialog), (gpointer *)&f->dialog);
  gui_settle(GTK_WIDGET(f->dialog));
}

static void tear_down(Fixture *f, gconstpointer data)
{
  if (f->dialog != NULL)
    gtk_window_destroy(f->dialog);
  gui_wait_until(f->dialog == NULL);
  gui_close(f->parent);
  gui_assert_finalized(f->open_game);
}

static const VdOptions *options(Fixture *f)
{
  return vd_open_game_get_game(f->open_game)->options;
}

static const VdTable *table(Fixture *f, VdTableId id)
{
  return vd_open_game_get_game(f->open_game)->tables->pdata[id];
}

static GtkWidget *find_setting(Fixture *f, const char *name)
{
  g_autoptr(GPtrArray) widgets = gui_list(f->dialog);
  for (guint i = 0; i < widgets->len; i++)
    if (VD_IS_SETTING(widgets->pdata[i]) &&
        g_str_equal(gtk_widget_get_name(widgets->pdata[i]), name))
      return widgets->pdata[i];
  g_error("The dialog has no setting %s", name);
}

/* Brings it on the screen as a user would, by searching. */
static GtkWidget *show(Fixture *f, const char *name)
{
  gui_type(f->dialog, "search", name);
  GtkWidget *setting = find_setting(f, name);
  gui_settle(setting);
  return setting;
}

static void enter(gpointer entry, const char *text)
{
  gtk_editable_set_text(entry, text);
  g_signal_emit_by_name(entry, "activate");
}

static void enter_option(GtkWidget *row, const char *text)
{
  enter(gui_find_type(row, GTK_TYPE_ENTRY), text);
}

/* Rows count from 1. In a table of rolls, columns 0 and 1 are the roll; cells start at 2. */
static gpointer cell(GtkWidget *editor, int row, int column)
{
  return gtk_grid_get_child_at(gui_find_type(editor, GTK_TYPE_GRID), column, row);
}

static gboolean reads(gpointer root, const char *words)
{
  g_autofree char *text = gui_read(root);
  return strstr(text, words) != NULL;
}

static void test_every_option(Fixture *f, gconstpointer data)
{
  for (const VdOptionSpec *spec = vd_option_specs; spec->name != NULL; spec++) {
    const VdField *field = vd_option_field(spec);
    GtkWidget *row = show(f, spec->name);
    g_assert_cmpint(reads(row, "House value"), ==, spec->house);

    const char *wanted = field->type == VD_FIELD_CLOCK      ? "05:30"
                         : field->type >= VD_FIELD_DISTANCE ? "7in"
                                                            : "7";
    if (field->type == VD_FIELD_FLAG) {
      wanted = g_str_equal(spec->standard, "yes") ? "no" : "yes";
      gtk_switch_set_active(gui_find_type(row, GTK_TYPE_SWITCH), g_str_equal(wanted, "yes"));
    } else if (field->type == VD_FIELD_TERM) {
      wanted = field->terms[1].code;
      gtk_drop_down_set_selected(gui_find_type(row, GTK_TYPE_DROP_DOWN), 1);
    } else {
      enter_option(row, wanted);
    }
    g_autofree char *value = vd_field_get(field, options(f));
    g_assert_cmpstr(value, ==, wanted);
    g_assert_false(reads(row, "House value"));

    /* Whoever has switched the umpire off cannot become the umpire again by undoing. */
    g_assert_cmpint(vd_open_game_can_undo(f->open_game), ==, options(f)->umpire);
    vd_record_unref(vd_document_undo(vd_open_game_get_document(f->open_game), NULL));
    g_autofree char *undone = vd_field_get(field, options(f));
    g_assert_cmpstr(undone, ==, spec->standard);
    g_assert_cmpint(reads(row, "House value"), ==, spec->house);
  }
}

static void test_every_table(Fixture *f, gconstpointer data)
{
  const guint records = vd_open_game_get_history(f->open_game)->done->len;
  for (VdTableId id = 0; id < VD_N_TABLES; id++) {
    g_autofree char *name = g_strconcat("table-", vd_table_names[id].code, NULL);
    GtkWidget *editor = show(f, name);
    g_assert_cmpint(reads(editor, "House table\n"), ==, id == VD_TABLE_SCOUTING);
    g_assert_nonnull(cell(editor, (int)table(f, id)->rows->len, 2));
    g_assert_true(vd_setting_commit(VD_SETTING(editor), NULL));
  }
  /* What the cells show reads back as the very same tables. */
  g_assert_cmpuint(vd_open_game_get_history(f->open_game)->done->len, ==, records);
}

static void test_bad_option(Fixture *f, gconstpointer data)
{
  GtkWidget *row = show(f, "close-range");
  enter_option(row, "<b>%s & far");
  g_assert_true(reads(row, "Not saved."));
  g_assert_cmpint(options(f)->close_range.milli, ==, 12000);

  gui_play(f->open_game, "set night=yes");
  g_assert_cmpstr(gtk_editable_get_text(gui_find_type(row, GTK_TYPE_ENTRY)), ==, "<b>%s & far");

  enter_option(row, "9");
  g_assert_false(reads(row, "Not saved."));
  g_assert_true(reads(row, "9in"));
  gui_click(row, "reset");
  g_assert_cmpint(options(f)->close_range.milli, ==, 12000);
}

static void test_tape(Fixture *f, gconstpointer data)
{
  GtkWidget *row = show(f, "figures-within");
  g_assert_true(reads(row, "10 in on the tape"));
  gui_play(f->open_game, "set ground-scale=25 tape=cm");
  g_assert_true(reads(row, "50.8 cm on the tape"));
  gtk_widget_activate_action(row, "option.choose", "s", "9in");
  g_assert_cmpint(options(f)->figures_within.milli, ==, 9000);

  GtkWidget *editor = show(f, "table-visibility");
  g_assert_true(reads(editor, "609.6 cm on the tape"));
}

static void test_preset(Fixture *f, gconstpointer data)
{
  gtk_drop_down_set_selected(gui_find_type(show(f, "rule-set"), GTK_TYPE_DROP_DOWN),
                             VD_RULE_SET_JOHNNY_REB);
  g_assert_cmpint(options(f)->card_level, ==, VD_LEVEL_BRIGADE);
  g_assert_true(reads(show(f, "card-level"), "Brigade"));

  GtkWidget *penalties = show(f, "table-overcrowding");
  const char *const words[] = {"panic check", "two morale grades", "tactically surprised",
                               "sideways only", "worst"};
  for (int i = 0; i <= VD_PENALTY_OTHER; i++)
    assert_contains(gtk_entry_get_placeholder_text(cell(penalties, i + 1, 3)), words[i]);
}

static void test_gap_and_overlap(Fixture *f, gconstpointer data)
{
  GtkWidget *editor = show(f, "table-scouting");
  enter(cell(editor, 1, 1), "2");
  g_assert_true(reads(editor, "no row takes a roll of 3"));
  enter(cell(editor, 1, 1), "4");
  g_assert_true(reads(editor, "more than one row takes a roll of 4"));
  g_assert_cmpint(vd_table_int(table(f, VD_TABLE_SCOUTING), 4, 0), ==, VD_RESULT_VAGUE);

  gui_play(f->open_game, "set night=yes");
  g_assert_cmpstr(gtk_editable_get_text(cell(editor, 1, 1)), ==, "4");

  enter(cell(editor, 2, 0), "5");
  g_assert_false(reads(editor, "Not saved."));
  g_assert_false(reads(editor, "House table\n"));
  g_assert_cmpint(vd_table_int(table(f, VD_TABLE_SCOUTING), 4, 0), ==, VD_RESULT_FAILED);

  vd_open_game_undo(f->open_game);
  g_assert_cmpstr(gtk_editable_get_text(cell(editor, 1, 1)), ==, "3");
}

static gboolean is_in_sight(GtkWidget *widget)
{
  GtkWidget *scroller = gtk_widget_get_ancestor(widget, GTK_TYPE_SCROLLED_WINDOW);
  graphene_rect_t bounds;
  return gtk_widget_compute_bounds(widget, scroller, &bounds) && bounds.size.height > 0 &&
         bounds.origin.y >= 0 &&
         bounds.origin.y + bounds.size.height <= (float)gtk_widget_get_height(scroller);
}

static void test_refusal_comes_into_sight(Fixture *f, gconstpointer data)
{
  GtkWidget *editor = show(f, "table-scouting");
  GtkWidget *first = GTK_WIDGET(cell(editor, 1, 1));
  /* Nearly every setting matches this, so the table is pushed far down the page. */
  gui_type(f->dialog, "search", "e");
  gui_wait_until(!is_in_sight(gui_find(editor, "add")));
  gtk_widget_grab_focus(first);
  gui_settle(editor);
  g_assert_false(is_in_sight(gui_find(editor, "add")));
  enter(cell(editor, 1, 1), "2");
  gui_wait_until(is_in_sight(gui_find(editor, "refusal")));
  g_assert_true(is_in_sight(first));
}

static void test_add_and_remove_rows(Fixture *f, gconstpointer data)
{
  GtkWidget *editor = show(f, "table-movement");
  gui_click(editor, "add");
  enter(cell(editor, 6, 0), "15");
  enter(cell(editor, 6, 3), "0,5 in");
  g_assert_true(reads(editor, "overlap"));
  enter(cell(editor, 5, 1), "14");
  g_assert_cmpint(vd_table_distance(table(f, VD_TABLE_MOVEMENT), 20, 1).milli, ==, 500);
  g_assert_cmpint(vd_table_int(table(f, VD_TABLE_MOVEMENT), 20, 0), ==, VD_PACE_NONE);

  g_signal_emit_by_name(cell(editor, 1, 5), "clicked");
  g_assert_true(reads(editor, "gap"));
  enter(cell(editor, 1, 0), "");
  g_assert_cmpint(vd_table_int(table(f, VD_TABLE_MOVEMENT), 1, 0), ==, VD_PACE_THREE_QUARTERS);

  gui_click(editor, "reset");
  g_autoptr(VdTable) standard = vd_table_new_standard(VD_TABLE_MOVEMENT);
  g_assert_true(vd_value_equal(table(f, VD_TABLE_MOVEMENT), standard));
}

static void test_bad_cells(Fixture *f, gconstpointer data)
{
  GtkWidget *editor = show(f, "table-terrain");
  const char *const bad[] = {"", "1 2", "many", "21"};
  for (guint i = 0; i < G_N_ELEMENTS(bad); i++) {
    enter(cell(editor, 2, 2), bad[i]);
    g_assert_true(reads(editor, "Row “Woods”, column “Everyone”"));
    g_assert_cmpint(vd_table_int(table(f, VD_TABLE_TERRAIN), VD_TERRAIN_WOODS, 0), ==, 0);
  }
  gtk_widget_activate_action(editor, "table.discard", NULL);
  g_assert_false(reads(editor, "Not saved."));
  g_assert_cmpstr(gtk_editable_get_text(cell(editor, 2, 2)), ==, "0");

  editor = show(f, "table-visibility");
  enter(cell(editor, 1, 2), "5000");
  g_assert_true(reads(editor, "needs in, cm, yd or m"));
}

static void test_reset(Fixture *f, gconstpointer data)
{
  gui_play(f->open_game, "set title=Ligny night=yes");
  enter(cell(show(f, "table-skill"), 1, 2), "9");
  gtk_widget_activate_action(GTK_WIDGET(f->dialog), "settings.reset", NULL);
  g_assert_false(options(f)->night);
  g_assert_cmpstr(options(f)->title, ==, "Ligny");
  g_assert_cmpint(vd_table_int(table(f, VD_TABLE_SKILL), VD_SKILL_SUPERIOR, 0), ==, 6);

  gui_wait_until(gui_find_label(f->dialog, "Undo") != NULL);
  g_signal_emit_by_name(gtk_widget_get_ancestor(gui_find_label(f->dialog, "Undo"), GTK_TYPE_BUTTON),
                        "clicked");
  g_assert_true(options(f)->night);
  g_assert_cmpint(vd_table_int(table(f, VD_TABLE_SKILL), VD_SKILL_SUPERIOR, 0), ==, 9);
}

static void test_search(Fixture *f, gconstpointer data)
{
  g_assert_true(reads(f->dialog, "Ground scale"));
  gui_type(f->dialog, "search", "NIGHT rang");
  g_assert_true(reads(f->dialog, "Range at night"));
  g_assert_false(reads(f->dialog, "Ground scale"));
  gui_type(f->dialog, "search", "zeppelin");
  g_assert_true(reads(f->dialog, "No Such Setting"));

  GtkListBox *sidebar = gui_find(f->dialog, "sidebar");
  gtk_list_box_select_row(sidebar, gtk_list_box_get_row_at_index(sidebar, 1));
  g_assert_true(reads(f->dialog, "Close range"));
  g_assert_false(reads(f->dialog, "Telescopes"));
}

static void test_closing_saves(Fixture *f, gconstpointer data)
{
  gtk_editable_set_text(gui_find_type(show(f, "title"), GTK_TYPE_ENTRY), "Horse & Musket");
  gtk_window_close(f->dialog);
  gui_wait_until(f->dialog == NULL);
  g_assert_cmpstr(options(f)->title, ==, "Horse & Musket");
}

static void answer(Fixture *f, const char *label)
{
  GtkWindow *question = gui_find_dialog(f->dialog);
  gui_settle(GTK_WIDGET(question));
  g_assert_true(reads(question, "no row takes a roll of 3"));
  g_signal_emit_by_name(gtk_widget_get_ancestor(gui_find_label(question, label), GTK_TYPE_BUTTON),
                        "clicked");
}

static void test_closing_asks(Fixture *f, gconstpointer data)
{
  GtkWidget *editor = show(f, "table-scouting");
  enter(cell(editor, 1, 1), "2");
  show(f, "title");

  gtk_window_close(f->dialog);
  answer(f, "Keep Editing");
  gui_settle(editor);
  g_assert_cmpstr(gtk_editable_get_text(cell(editor, 1, 1)), ==, "2");

  gtk_window_close(f->dialog);
  answer(f, "Discard");
  gui_wait_until(f->dialog == NULL);
  g_assert_cmpint(vd_table_int(table(f, VD_TABLE_SCOUTING), 3, 0), ==, VD_RESULT_FAILED);
}

int main(int argc, char **argv)
{
  gui_init(&argc, &argv);
#define ADD(name, test) g_test_add("/settings/" name, Fixture, NULL, set_up, test, tear_down)
  ADD("every-option", test_every_option);
  ADD("every-table", test_every_table);
  ADD("bad-option", test_bad_option);
  ADD("tape", test_tape);
  ADD("preset", test_preset);
  ADD("gap-and-overlap", test_gap_and_overlap);
  ADD("refusal-in-sight", test_refusal_comes_into_sight);
  ADD("add-and-remove-rows", test_add_and_remove_rows);
  ADD("bad-cells", test_bad_cells);
  ADD("reset", test_reset);
  ADD("search", test_search);
  ADD("closing-saves", test_closing_saves);
  ADD("closing-asks", test_closing_asks);
  return g_test_run();
}
