#include "../support/gui.h"
#include "../support/play.h"

#include "gui/common/vd-files.h"
#include "gui/import/vd-import-flow.h"
#include "import/tables/vd-column-map.h"

static const char TABLE[] =
    "Our game\nSide,Division,Brigade,Unit,Guns\n"
    "Red,Horse & Musket,Elm,a,0\nRed,Horse & Musket,Fir,b,0\nRed,Oak,Yew,c,0\nBlue,Ash,Box,d,0\n";

typedef struct {
  VdOpenGame *open_game;
  GtkWindow *window;
  GtkWindow *dialog;
} Scene;

static void scene_clear(Scene *scene)
{
  if (scene->dialog != NULL)
    gui_close(scene->dialog);
  g_clear_weak_pointer(&scene->dialog);
  gui_close(scene->window);
  gui_assert_finalized(scene->open_game);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Scene, scene_clear)

static void set_up(Scene *scene)
{
  scene->open_game = gui_open_game_new("import");
  scene->window = gui_show(gtk_label_new(""));
}

static gboolean shows(const Scene *scene, const char *words)
{
  g_autofree char *text = gui_read(scene->dialog);
  return strstr(text, words) != NULL;
}

static void open_file(Scene *scene, const char *contents, const char *awaited)
{
  g_autofree char *path = gui_path("orders.csv");
  g_autoptr(GFile) file = g_file_new_for_path(path);
  if (contents != NULL)
    g_assert_true(g_file_set_contents(path, contents, -1, NULL));
  vd_import_file(scene->window, scene->open_game, file);
  g_set_weak_pointer(&scene->dialog, gui_find_dialog(scene->window));
  gui_wait_until(shows(scene, awaited));
}

static guint import(Scene *scene)
{
  gui_click(scene->dialog, "import");
  gui_wait_until(scene->dialog == NULL);
  return vd_open_game_get_game(scene->open_game)->pieces->len;
}

static void test_choices(void)
{
  g_auto(Scene) scene = {NULL};
  set_up(&scene);
  open_file(&scene, TABLE, "Red: 2 cards  ·  Blue: 1 card  ·  1 line skipped");
  gui_wait_until(shows(&scene, "Horse & Musket"));
  adw_combo_row_set_selected(gui_find(scene.dialog, "level"), 2);
  adw_combo_row_set_selected(gui_find(scene.dialog, "kind"), VD_KIND_MARKER);
  g_assert_true(shows(&scene, "Red: 3 markers"));
  gtk_stack_set_visible_child_name(gui_find(scene.dialog, "tabs"), "pieces");
  gui_wait_until(shows(&scene, "Yew"));
  gtk_stack_set_visible_child_name(gui_find(scene.dialog, "tabs"), "skipped");
  gui_wait_until(shows(&scene, "above the column names"));

  g_assert_cmpuint(import(&scene), ==, 4);
  vd_open_game_undo(scene.open_game);
  g_assert_cmpuint(vd_open_game_get_game(scene.open_game)->pieces->len, ==, 0);
}

static void test_ticking_and_moving(void)
{
  g_auto(Scene) scene = {NULL};
  set_up(&scene);
  open_file(&scene, TABLE, "Oak");
  gui_click(scene.dialog, "tick_none");
  g_assert_false(gtk_widget_get_sensitive(gui_find(scene.dialog, "import")));
  gtk_check_button_set_active(
      gui_find(gtk_widget_get_parent(gui_find_label(scene.dialog, "Oak")), "tick"), TRUE);
  g_assert_true(shows(&scene, "Red: 1 card  ·  1 line"));
  gui_click(scene.dialog, "tick_all");

  gtk_selection_model_select_item(gtk_list_view_get_model(gui_find(scene.dialog, "forces")), 2,
                                  TRUE);
  gtk_menu_button_popup(gui_find(scene.dialog, "move"));
  gui_wait_until(shows(&scene, "Put “Oak” under:"));
  gtk_editable_set_text(gui_find(scene.dialog, "search"), "blue");
  g_signal_emit_by_name(gui_find(scene.dialog, "search"), "activate");
  g_assert_cmpuint(import(&scene), ==, 3);
  g_assert_nonnull(play_piece(vd_open_game_get_history(scene.open_game), "Blue:Oak"));
}

static void test_mapping(void)
{
  g_auto(Scene) scene = {NULL};
  set_up(&scene);
  open_file(&scene, "Kto,Ile\nHusaria,0\nPiechota,0\n", "Say which column");
  gui_wait_until(shows(&scene, "Husaria"));
  adw_combo_row_set_selected(gui_find(scene.dialog, "column"), 10);
  gui_wait_until(shows(&scene, "Red: 2 cards"));
  gtk_spin_button_set_value(gui_find(scene.dialog, "header_line"), 0);
  gui_wait_until(shows(&scene, "Red: 3 cards"));
  adw_combo_row_set_selected(gui_find(scene.dialog, "side"), 3);
  gtk_editable_set_text(gui_find(scene.dialog, "new_side"), "Poles");
  g_assert_cmpuint(import(&scene), ==, 3);
  g_assert_nonnull(play_piece(vd_open_game_get_history(scene.open_game), "Poles:Husaria"));
}

static void test_mapping_keeps_ticks_and_moves(void)
{
  g_auto(Scene) scene = {NULL};
  set_up(&scene);
  open_file(
      &scene,
      "Szef,Side,Division,Unit\nFir,Red,Elm,a\nFir,Red,Oak,b\nYew,Red,Box,c\nYew,Blue,Ash,d\n",
      "Box");
  gtk_check_button_set_active(
      gui_find(gtk_widget_get_parent(gui_find_label(scene.dialog, "Box")), "tick"), FALSE);
  gtk_selection_model_select_item(gtk_list_view_get_model(gui_find(scene.dialog, "forces")), 2,
                                  TRUE);
  gtk_menu_button_popup(gui_find(scene.dialog, "move"));
  gtk_editable_set_text(gui_find(scene.dialog, "search"), "blue");
  g_signal_emit_by_name(gui_find(scene.dialog, "search"), "activate");
  g_assert_true(shows(&scene, "Red: 1 card  ·  Blue: 2 cards"));

  gtk_stack_set_visible_child_name(gui_find(scene.dialog, "tabs"), "columns");
  gui_wait_until(shows(&scene, "Szef"));
  adw_combo_row_set_selected(gui_find(scene.dialog, "column"), VD_ROLE_DIVISION_COMMANDER);
  gui_wait_until(gtk_widget_get_sensitive(gui_find(scene.dialog, "import")));
  g_assert_cmpuint(import(&scene), ==, 3);
  g_assert_cmpstr(
      play_piece(vd_open_game_get_history(scene.open_game), "Blue:Oak")->unit->commander, ==,
      "Fir");
}

static void test_mapping_brings_the_sides(void)
{
  g_auto(Scene) scene = {NULL};
  set_up(&scene);
  open_file(&scene, "Strona,Unit\nPoles,a\nSwedes,b\n", "Red: 2 cards");
  gtk_stack_set_visible_child_name(gui_find(scene.dialog, "tabs"), "columns");
  gui_wait_until(shows(&scene, "Strona"));
  adw_combo_row_set_selected(gui_find(scene.dialog, "column"), VD_ROLE_SIDE);
  gui_wait_until(shows(&scene, "Poles: 1 card  ·  Swedes: 1 card"));
}

static void test_adding_waits_for_the_thread(void)
{
  g_auto(Scene) scene = {NULL};
  set_up(&scene);
  open_file(&scene, TABLE, "Oak");
  g_signal_emit_by_name(gui_find(scene.dialog, "import"), "clicked");
  g_assert_cmpuint(vd_open_game_get_game(scene.open_game)->pieces->len, ==, 0);
  gtk_window_close(scene.dialog);
  gui_wait_until(scene.dialog == NULL);
  g_assert_cmpuint(vd_open_game_get_game(scene.open_game)->pieces->len, ==, 0);

  open_file(&scene, TABLE, "Oak");
  g_signal_emit_by_name(gui_find(scene.dialog, "import"), "clicked");
  gui_play(scene.open_game, "add Red Guards --as card");
  gui_wait_until(shows(&scene, "has just changed the game"));
  g_assert_cmpuint(import(&scene), ==, 4);
}

static void test_question(void)
{
  g_auto(Scene) scene = {NULL};
  set_up(&scene);
  open_file(&scene, "Brigade,Unit\nElm,a\nElm,b\n,c\n,d\n", "What does an empty cell mean?");
  g_assert_false(gtk_widget_get_sensitive(gui_find(scene.dialog, "import")));
  gtk_widget_activate(gui_find(scene.dialog, "answer"));
  gui_wait_until(shows(&scene, "Red: 1 card"));
}

static const VdSide *side_at(const Scene *scene, guint index)
{
  const GPtrArray *sides = vd_open_game_get_game(scene->open_game)->sides;
  g_assert_cmpuint(sides->len, ==, 2);
  return sides->pdata[index];
}

static void test_unknown_sides(void)
{
  g_auto(Scene) scene = {NULL};
  set_up(&scene);
  open_file(&scene, "Picts\n  Ash\n  Elm\nAngles\n  Fir\n", "Are they sides");
  gtk_widget_activate(gui_find(scene.dialog, "answer"));
  gui_wait_until(shows(&scene, "Picts: 2 cards"));
  g_assert_cmpuint(import(&scene), ==, 3);
  g_assert_cmpstr(side_at(&scene, 1)->name, ==, "Angles");
}

static void test_blank_sides_give_way(void)
{
  g_auto(Scene) scene = {NULL};
  set_up(&scene);
  g_autofree char *blue = g_strdup(side_at(&scene, 1)->colour);
  open_file(&scene, "Side,Unit\nUnion,a\nConfederate,b\n", "Confederate: 1 card");
  g_assert_false(gtk_widget_get_visible(gui_find(scene.dialog, "new_side")));
  g_assert_cmpuint(import(&scene), ==, 2);
  g_assert_cmpstr(side_at(&scene, 0)->name, ==, "Union");
  g_assert_cmpstr(side_at(&scene, 0)->colour, ==, blue);
  g_assert_cmpstr(side_at(&scene, 1)->name, ==, "Confederate");
  vd_open_game_undo(scene.open_game);
  g_assert_cmpstr(side_at(&scene, 1)->name, ==, "Blue");
  g_assert_cmpstr(side_at(&scene, 1)->colour, ==, blue);

  open_file(&scene, "Side,Unit\nGreen,a\nRed,b\n", "Red: 1 card");
  g_assert_cmpuint(import(&scene), ==, 2);
  g_assert_cmpstr(side_at(&scene, 0)->name, ==, "Red");
  g_assert_cmpstr(side_at(&scene, 1)->name, ==, "Green");

  open_file(&scene, "Side,Unit\nSioux,a\n", "Sioux: 1 card");
  g_assert_cmpuint(import(&scene), ==, 3);
  g_assert_cmpuint(vd_open_game_get_game(scene.open_game)->sides->len, ==, 3);
}

static void test_hidden_elements_are_small(void)
{
  g_auto(Scene) scene = {NULL};
  set_up(&scene);
  open_file(&scene, "Brigade,Unit\nElm,a\nElm,b\n", "Red: 1 card");
  adw_combo_row_set_selected(gui_find(scene.dialog, "kind"), VD_KIND_HIDDEN);
  g_assert_true(shows(&scene, "Red: 2 hidden elements"));
}

static void test_missing_file(void)
{
  g_auto(Scene) scene = {NULL};
  set_up(&scene);
  open_file(&scene, NULL, "No such file");
}

static void test_closing_while_reading(void)
{
  g_auto(Scene) scene = {NULL};
  set_up(&scene);
  g_autoptr(GString) text = g_string_new("Unit\n");
  for (int i = 0; i < 90000; i++)
    g_string_append(text, "Guards\n");
  open_file(&scene, text->str, "");
  g_assert_false(gtk_widget_get_sensitive(gui_find(scene.dialog, "import")));
}

static void test_paste(void)
{
  g_auto(Scene) scene = {NULL};
  set_up(&scene);
  gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(scene.window)),
                         "Side\tUnit\nBlue\tGuards\n");
  vd_import_paste(scene.window, scene.open_game);
  gui_wait_until(gui_find_dialog(scene.window) != NULL);
  g_set_weak_pointer(&scene.dialog, gui_find_dialog(scene.window));
  gui_wait_until(shows(&scene, "Blue: 1 card"));
}

static void test_without_an_umpire(void)
{
  g_auto(Scene) scene = {NULL};
  set_up(&scene);
  gui_play(scene.open_game, "set umpire=no");
  vd_open_game_hand_to(scene.open_game, vd_actor_of((VdWho){2}));
  vd_export_roster(scene.window, scene.open_game);
  vd_export_log(scene.window, scene.open_game);
  g_assert_null(vd_files_get_chooser(scene.window));

  open_file(&scene, TABLE, "Blue: 1 card");
  g_assert_false(gtk_widget_get_sensitive(gui_find(scene.dialog, "side")));
  g_assert_cmpuint(import(&scene), ==, 1);
}

static void test_export(void)
{
  g_auto(Scene) scene = {NULL};
  set_up(&scene);
  gui_play(scene.open_game, "add Red Guards --as card");
  g_autofree char *path = gui_path("roster.csv");
  g_autoptr(GFile) file = g_file_new_for_path(path);
  vd_export_roster(scene.window, scene.open_game);
  gui_pick(scene.window, file);
  g_autofree char *csv = NULL;
  gui_wait_until(g_file_get_contents(path, &csv, NULL, NULL));
  assert_contains(csv, ",Guards,card,");
}

static void mark(Scene *scene, guint position, const char *role)
{
  GtkListView *lines = gui_find(scene->dialog, "lines");
  gtk_selection_model_select_item(gtk_list_view_get_model(lines), position, TRUE);
  g_assert_true(gtk_widget_activate_action(GTK_WIDGET(lines), "line.mark", "s", role));
}

static void test_roles_and_levels(void)
{
  g_auto(Scene) scene = {NULL};
  set_up(&scene);
  open_file(&scene, "French\n1st Division\nElm Brigade\n12th Line\n\nOld Grumblers\n",
            "French: 1 card  ·  1 line skipped, 1 of them in doubt");
  gui_wait_until(shows(&scene, "Prose?") && shows(&scene, "does not look like troops"));
  mark(&scene, 4, "division");
  gui_wait_until(shows(&scene, "French: 2 cards"));
  mark(&scene, 2, "up");
  gui_wait_until(shows(&scene, "French: 3 cards"));
  mark(&scene, 2, "automatic");
  gui_wait_until(shows(&scene, "French: 2 cards"));
  g_assert_cmpuint(import(&scene), ==, 2);
}

static void test_failed_check(void)
{
  g_auto(Scene) scene = {NULL};
  set_up(&scene);
  open_file(&scene, "French\nI Corps\n1st Division\nII Corps\nIII Corps\n", "more corps (3)");
  g_assert_false(gtk_widget_get_sensitive(gui_find(scene.dialog, "import")));
  gui_click(scene.dialog, "accept");
  gui_wait_until(gtk_widget_get_sensitive(gui_find(scene.dialog, "import")));
  g_assert_cmpuint(import(&scene), ==, 3);
}

static void test_next_goes_to_failed_check(void)
{
  g_auto(Scene) scene = {NULL};
  set_up(&scene);
  open_file(&scene, "1st Division\n12th Line\nDivision morale: 12\n", "reads like a rule");
  GtkListView *lines = gui_find(scene.dialog, "lines");
  gtk_selection_model_select_item(gtk_list_view_get_model(lines), 0, TRUE);
  g_assert_true(gtk_widget_activate_action(GTK_WIDGET(lines), "line.next-doubt", NULL));
  g_assert_true(gtk_selection_model_is_selected(gtk_list_view_get_model(lines), 2));
}

static void test_choosing_an_army(void)
{
  g_auto(Scene) scene = {NULL};
  set_up(&scene);
  gui_play(scene.open_game, "add Red Guards --as card");
  gui_play(scene.open_game, "add Blue Rifles --as marker");
  g_autofree char *scenario = NULL;
  g_assert_true(g_file_get_contents(
      vd_document_get_path(vd_open_game_get_document(scene.open_game)), &scenario, NULL, NULL));
  open_file(&scene, scenario, "Which side’s army");
  gtk_widget_activate(gui_find(scene.dialog, "answer"));
  gui_wait_until(shows(&scene, "Red: 1 card"));
  adw_combo_row_set_selected(gui_find(scene.dialog, "army"), 2);
  gui_wait_until(shows(&scene, "Blue: 1 marker"));
}

static void test_paste_from_a_web_page(void)
{
  static const char HTML[] =
      "<table><tr><th>Side<th>Unit<tr><td rowspan=2>Blue<td>a<tr><td>b</table>";
  g_auto(Scene) scene = {NULL};
  set_up(&scene);
  g_autoptr(GBytes) html = g_bytes_new_static(HTML, strlen(HTML));
  g_autoptr(GdkContentProvider) both = gdk_content_provider_new_union(
      (GdkContentProvider *[]){
          gdk_content_provider_new_for_bytes("text/html", html),
          gdk_content_provider_new_typed(G_TYPE_STRING, "Side\tUnit\nBlue\ta\nb\n")},
      2);
  gdk_clipboard_set_content(gtk_widget_get_clipboard(GTK_WIDGET(scene.window)), both);
  vd_import_paste(scene.window, scene.open_game);
  gui_wait_until(gui_find_dialog(scene.window) != NULL);
  g_set_weak_pointer(&scene.dialog, gui_find_dialog(scene.window));
  gui_wait_until(shows(&scene, "Blue: 2 cards"));
}

int main(int argc, char **argv)
{
  gui_init(&argc, &argv);
  g_test_add_func("/import/dialog/choices", test_choices);
  g_test_add_func("/import/dialog/ticking-and-moving", test_ticking_and_moving);
  g_test_add_func("/import/dialog/mapping", test_mapping);
  g_test_add_func("/import/dialog/mapping-keeps-ticks-and-moves",
                  test_mapping_keeps_ticks_and_moves);
  g_test_add_func("/import/dialog/adding-waits-for-the-thread", test_adding_waits_for_the_thread);
  g_test_add_func("/import/dialog/mapping-brings-the-sides", test_mapping_brings_the_sides);
  g_test_add_func("/import/dialog/question", test_question);
  g_test_add_func("/import/dialog/missing-file", test_missing_file);
  g_test_add_func("/import/dialog/closing-while-reading", test_closing_while_reading);
  g_test_add_func("/import/dialog/paste", test_paste);
  g_test_add_func("/import/dialog/without-an-umpire", test_without_an_umpire);
  g_test_add_func("/import/dialog/export", test_export);
  g_test_add_func("/import/dialog/blank-sides", test_blank_sides_give_way);
  g_test_add_func("/import/dialog/hidden-elements", test_hidden_elements_are_small);
  g_test_add_func("/import/dialog/unknown-sides", test_unknown_sides);
  g_test_add_func("/import/dialog/roles-and-levels", test_roles_and_levels);
  g_test_add_func("/import/dialog/failed-check", test_failed_check);
  g_test_add_func("/import/dialog/next-goes-to-failed-check", test_next_goes_to_failed_check);
  g_test_add_func("/import/dialog/choosing-an-army", test_choosing_an_army);
  g_test_add_func("/import/dialog/paste-from-a-web-page", test_paste_from_a_web_page);
  return g_test_run();
}
