#include "roster.h"

static void test_command(Fixture *f, gconstpointer data)
{
  choose(f, "Reserve");
  gui_enter(f->page, "arrives", "4");
  gui_enter(f->page, "superior", "II Corps");
  g_assert_cmpint(piece(f, "Red:II Corps/Picton")->unit->arrives, ==, 4);
  g_assert_cmpint(piece(f, "Red:II Corps/Cole")->unit->arrives, ==, 4);
  gui_click(f->page, "delete");
  g_assert_cmpint(tally(f, RED).all_real, ==, 0);
  g_assert_cmpint(tally(f, BLUE).all_real, ==, 1);
}

static void test_emblem_picture(Fixture *f, gconstpointer data)
{
  g_autoptr(GBytes) pixel = g_bytes_new_static("\x10\x20\x30", 3);
  g_autoptr(GdkTexture) texture = gdk_memory_texture_new(1, 1, GDK_MEMORY_R8G8B8, pixel, 3);
  g_autofree char *path = gui_path("flag.png");
  g_autoptr(GFile) file = g_file_new_for_path(path);
  gui_click(f->page, "add_side");
  g_assert_true(g_file_set_contents(path, "No picture at all.", -1, NULL));
  gui_click(f->page, "choose_picture");
  gui_pick(f->window, file);
  assert_contains(f->toast, "flag.png: This is not");

  g_assert_true(gdk_texture_save_to_png(texture, path));
  gui_click(f->page, "choose_picture");
  gui_pick(f->window, file);
  g_assert_nonnull(side(f, 3)->picture);
  gui_settle(f->page);
  gui_click(f->page, "remove_picture");
  g_assert_null(side(f, 3)->picture);

  g_auto(GValue) value = G_VALUE_INIT;
  g_value_take_boxed(g_value_init(&value, GDK_TYPE_FILE_LIST),
                     gdk_file_list_new_from_array((GFile *[]){file}, 1));
  GtkWidget *fields = gtk_widget_get_parent(gui_find(f->page, "picture_row"));
  g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(fields);
  g_autoptr(GObject) target = g_list_model_get_item(controllers, 0);
  gboolean taken = FALSE;
  g_signal_emit_by_name(target, "drop", &value, 0.0, 0.0, &taken);
  g_assert_nonnull(side(f, 3)->picture);
}

static void test_sides_and_players(Fixture *f, gconstpointer data)
{
  gui_click(f->page, "add_side");
  gui_enter(f->page, "name", "blue");
  g_assert_cmpstr(side(f, 3)->name, ==, "Side 3");
  g_assert_true(gtk_widget_has_css_class(gui_find(f->page, "name"), "error"));
  gui_enter(f->page, "name", "Prussian");
  pick(f, "emblem", VD_EMBLEM_CROSS);
  gtk_color_chooser_set_rgba(gui_find(f->page, "colour"), &(GdkRGBA){0, 0.2F, 1, 1});
  g_signal_emit_by_name(gui_find(f->page, "colour"), "color-set");
  g_assert_cmpstr(side(f, 3)->name, ==, "Prussian");
  g_assert_cmpint(side(f, 3)->emblem, ==, VD_EMBLEM_CROSS);
  g_assert_cmpstr(side(f, 3)->colour, ==, "#0033ff");

  gui_enter(f->page, "new_player", "Gebhard");
  gui_enter(f->page, "player_name", "Blücher");
  g_assert_cmpstr(((const VdPlayer *)side(f, 3)->players->pdata[0])->name, ==, "Blücher");
  gui_click(f->page, "remove_player");
  g_assert_cmpuint(side(f, 3)->players->len, ==, 0);
  gui_click(f->page, "delete");
  g_assert_null(side(f, 3));
}

/* An excellent commander, +4, with three corps: dice 1 to 10 give 1, 2, 2, 2, 3, 3, 3, 4, 4, 4. */
static void test_dummy_cards(Fixture *f, gconstpointer data)
{
  gui_click(f->page, "allocate");
  pick(f, "skill", VD_SKILL_EXCELLENT);
  gui_enter(f->page, "corps", "3");
  GtkWidget *panel = gui_find(f->page, "dummy_cards");
  assert_shows(
      panel, "1 dummy\n1 in 10\n2 dummies\n3 in 10\n3 dummies\n3 in 10\n4 dummies\n3 in 10", TRUE);

  gui_enter(panel, "die", "11");
  g_assert_cmpint(side(f, RED)->allocation_die, ==, 0);
  g_assert_true(gtk_widget_get_visible(gui_find(panel, "error")));
  gui_enter(panel, "die", "0");
  g_assert_cmpint(tally(f, RED).all_dummies, ==, 4);
  assert_shows(gui_find(panel, "say_box"), "You have 4 dummy cards.", TRUE);
  assert_shows(gui_find(panel, "working_box"), "Modified roll 14", TRUE);

  gui_enter(panel, "count", "2");
  g_assert_cmpint(tally(f, RED).all_dummies, ==, 2);
  gui_enter(panel, "count", "6");
  g_assert_cmpint(tally(f, RED).all_dummies, ==, 2);
  gtk_check_button_set_active(gui_find(panel, "override"), TRUE);
  gui_click(panel, "allocate");
  g_assert_cmpint(tally(f, RED).all_dummies, ==, 6);

  gui_click(panel, "reroll");
  g_assert_false(side(f, RED)->die_was_typed);
  assert_shows(panel, "rolled again", TRUE);
  choose(f, "Blue");
  assert_shows(panel, "rolled again", FALSE);

  gui_play(f->open_game, "next");
  assert_shows(panel, "once play has begun", TRUE);
  g_assert_false(gtk_widget_get_mapped(gui_find(panel, "allocate")));
}

static void test_dummy_markers_and_deal(Fixture *f, gconstpointer data)
{
  for (int i = 1; i <= 6; i++)
    gui_play(f->open_game, "add Blue Troop%d --as marker", i);
  choose(f, "Blue");
  gui_click(gui_find(f->page, "dummy_markers"), "allocate");
  g_assert_cmpint(tally(f, BLUE).dummies[VD_KIND_MARKER], ==, 12);
  gui_click(f->page, "deal");
  g_assert_cmpint(tally(f, BLUE).undealt, ==, 0);
  g_assert_cmpint(tally(f, RED).numbered, ==, 0);
  g_assert_true(is_shown(f, "deal_again"));
}

static void test_set_of_40_is_offered(Fixture *f, gconstpointer data)
{
  gui_play(f->open_game, "add Red Rifles --as marker");
  choose(f, "Red");
  GtkWidget *panel = gui_find(f->page, "dummy_markers");
  gtk_check_button_set_active(GTK_CHECK_BUTTON(gui_find(panel, "set_of_40")), TRUE);
  g_assert_cmpint(vd_open_game_get_game(f->open_game)->options->numbering, ==,
                  VD_NUMBERING_SET_OF_40);
  gui_enter(panel, "count", "27");
  g_assert_cmpint(tally(f, RED).dummies[VD_KIND_MARKER], ==, 27);
}

int main(int argc, char **argv)
{
  static const struct {
    const char *path;
    void (*test)(Fixture *f, gconstpointer data);
  } TESTS[] = {
      {"/roster/set-of-40", test_set_of_40_is_offered},
      {"/roster/command", test_command},
      {"/roster/side/players", test_sides_and_players},
      {"/roster/side/picture", test_emblem_picture},
      {"/roster/side/dummy-cards", test_dummy_cards},
      {"/roster/side/dummy-markers", test_dummy_markers_and_deal},
  };
  gui_init(&argc, &argv);
  for (gsize i = 0; i < G_N_ELEMENTS(TESTS); i++)
    g_test_add(TESTS[i].path, Fixture, NULL, set_up, TESTS[i].test, tear_down);
  return g_test_run();
}
