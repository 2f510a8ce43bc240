#include "roster.h"

static void test_one_undo_a_field(Fixture *f, gconstpointer data)
{
  const guint before = vd_open_game_get_history(f->open_game)->done->len;
  choose(f, "Cole");
  gui_enter(f->page, "name", "Horse & <b>Musket %s");
  gui_enter(f->page, "men", "4200");
  gui_enter(f->page, "men", "4200");
  g_assert_cmpuint(vd_open_game_get_history(f->open_game)->done->len, ==, before + 2);
  assert_shows(list_of(f), "Horse & <b>Musket %s", TRUE);

  vd_open_game_undo(f->open_game);
  gui_spin();
  g_assert_cmpstr(typed(f, "men"), ==, "");
  g_assert_cmpstr(piece(f, "#2")->unit->name, ==, "Horse & <b>Musket %s");
  assert_contains(f->toast, "Undone: Edit Horse & <b>Musket %s");
}

static void test_emptied_fields_are_cleared(Fixture *f, gconstpointer data)
{
  gui_play(f->open_game, "edit Blue:Foy --arrives 3");
  choose(f, "Foy");
  gui_enter(f->page, "commander", "");
  gui_enter(f->page, "arrives", " ");
  g_assert_null(piece(f, "Blue:Foy")->unit->commander);
  g_assert_cmpint(piece(f, "Blue:Foy")->unit->arrives, ==, 0);
}

static void test_typing_is_saved_to_its_own_piece(Fixture *f, gconstpointer data)
{
  choose(f, "Cole");
  gui_type(f->page, "commander", "Lowry");
  gui_play(f->open_game, "edit Red:Cole --men 900");
  g_assert_cmpstr(typed(f, "commander"), ==, "Lowry");
  gtk_text_buffer_set_text(gtk_text_view_get_buffer(gui_find(f->page, "notes")), "Hold\nthe farm",
                           -1);
  choose(f, "Picton");
  g_assert_cmpstr(piece(f, "Red:Cole")->unit->commander, ==, "Lowry");
  g_assert_cmpstr(piece(f, "Red:Cole")->unit->notes, ==, "Hold\nthe farm");
  g_assert_null(piece(f, "Red:Picton")->unit->commander);
  g_assert_cmpstr(typed(f, "commander"), ==, "");
}

static void test_refused_text_is_kept(Fixture *f, gconstpointer data)
{
  choose(f, "Cole");
  gui_enter(f->page, "men", "lots");
  assert_shows(gui_find(f->page, "men_row"), "\n“lots” is not", TRUE);
  choose(f, "Picton");
  assert_contains(f->toast, "“Men” was not saved");
  assert_shows(gui_find(f->page, "men_row"), "lots", FALSE);
  choose(f, "Cole");
  g_assert_cmpstr(typed(f, "men"), ==, "lots");
  g_assert_cmpint(piece(f, "Red:Cole")->unit->men, ==, 0);
  gui_enter(f->page, "men", "300");
  assert_shows(gui_find(f->page, "men_row"), "lots", FALSE);
  g_assert_cmpint(piece(f, "Red:Cole")->unit->men, ==, 300);
}

static void test_refused_choice_goes_back(Fixture *f, gconstpointer data)
{
  gui_play(f->open_game, "next");
  choose(f, "Cole");
  pick(f, "kind", VD_KIND_MARKER);
  assert_shows(gui_find(f->page, "kind_row"), "Once play has begun", TRUE);
  g_assert_cmpuint(gtk_drop_down_get_selected(gui_find(f->page, "kind")), ==, VD_KIND_CARD);
}

static void test_fields_suit_the_kind(Fixture *f, gconstpointer data)
{
  choose(f, "Blue");
  add(f, "hidden");
  g_assert_true(is_shown(f, "stands") && is_shown(f, "dug_in"));
  g_assert_false(is_shown(f, "number_row") || is_shown(f, "sketch") || is_shown(f, "scout"));
  gtk_switch_set_active(gui_find(f->page, "dug_in"), TRUE);
  g_assert_true(piece(f, "#4")->unit->dug_in);
  g_assert_cmpint(piece(f, "#4")->side, ==, BLUE);

  add(f, "marker");
  g_assert_true(is_shown(f, "scout") && is_shown(f, "number_row"));
  g_assert_false(is_shown(f, "stands") || is_shown(f, "men"));

  add(f, "dummy-card");
  g_assert_true(is_shown(f, "cover_hint") && is_shown(f, "men"));
  g_assert_false(is_shown(f, "name") || is_shown(f, "sketch"));
  pick(f, "arm", VD_ARM_CAVALRY);
  g_assert_cmpint(piece(f, "#6")->unit->arm, ==, VD_ARM_CAVALRY);

  add(f, "dummy-marker");
  add(f, "same");
  g_assert_cmpint(tally(f, BLUE).dummies[VD_KIND_MARKER], ==, 2);
}

static void test_add_duplicate_delete(Fixture *f, gconstpointer data)
{
  choose(f, "Picton");
  add(f, "same");
  g_assert_cmpstr(piece(f, "#4")->unit->superior, ==, "Reserve");
  g_assert_true(gtk_widget_is_ancestor(gtk_window_get_focus(f->window), gui_find(f->page, "name")));

  choose(f, "Picton");
  gui_click(f->page, "duplicate");
  g_assert_cmpstr(typed(f, "name"), ==, "Picton 2");
  gui_click(f->page, "delete");
  g_assert_cmpint(tally(f, RED).all_real, ==, 3);
  assert_contains(f->toast, "Picton 2");
  assert_shows(list_of(f), "Picton 2", FALSE);
  vd_open_game_undo(f->open_game);
  assert_shows(list_of(f), "Picton 2", TRUE);

  choose(f, "Picton 2");
  vd_open_game_undo(f->open_game);
  assert_shows(f->page, "Work down this list", TRUE);
}

static void test_next_piece_keeps_the_arm(Fixture *f, gconstpointer data)
{
  gui_play(f->open_game, "edit Red:Cole --arm cavalry");
  choose(f, "Cole");
  add(f, "same");
  g_assert_cmpint(piece(f, "Red:Unit 3")->unit->arm, ==, VD_ARM_CAVALRY);
  gui_enter(f->page, "name", "Horse Artillery Battery");
  g_assert_cmpint(piece(f, "Red:Horse Artillery Battery")->unit->arm, ==, VD_ARM_ARTILLERY);

  add(f, "same");
  gui_enter(f->page, "name", "Mercer");
  g_assert_cmpint(piece(f, "Red:Mercer")->unit->arm, ==, VD_ARM_ARTILLERY);
  gui_enter(f->page, "name", "Mercer Horse");
  g_assert_cmpint(piece(f, "Red:Mercer Horse")->unit->arm, ==, VD_ARM_ARTILLERY);
}

static void test_new_player_box_stays_in_view(Fixture *f, gconstpointer data)
{
  choose(f, "Red");
  for (char name[] = "A"; name[0] < 'G'; name[0]++)
    gui_enter(f->page, "new_player", name);
  gui_settle(f->page);
  g_assert_cmpuint(side(f, RED)->players->len, ==, 6);
  graphene_rect_t box;
  g_assert_true(gtk_widget_compute_bounds(gui_find(f->page, "new_player"), f->page, &box));
  g_assert_cmpfloat(box.origin.y, >, 0);
  g_assert_cmpfloat(box.origin.y + box.size.height, <, gtk_widget_get_height(f->page));
}

static void test_owner_side_and_number(Fixture *f, gconstpointer data)
{
  gui_play(f->open_game, "player Red Arthur");
  choose(f, "Cole");
  pick(f, "player", 1);
  g_assert_cmpint(piece(f, "#2")->player, !=, 0);
  gui_enter(gui_find(f->page, "number_row"), "number", "12");
  g_assert_cmpint(piece(f, "Red:12")->id, ==, 2);
  gui_enter(gui_find(f->page, "number_row"), "number", "");
  g_assert_false(piece(f, "#2")->fixed);
  pick(f, "kind", VD_KIND_MARKER);
  g_assert_cmpint(piece(f, "#2")->unit->kind, ==, VD_KIND_MARKER);
  pick(f, "side", 1);
  g_assert_cmpint(piece(f, "Blue:Cole")->player, ==, 0);
}

static const VdComponent *component(const Fixture *f, const char *name, guint index)
{
  return piece(f, name)->unit->components->pdata[index];
}

static void press_chip(const Fixture *f, const char *name)
{
  gui_settle(f->page);
  GtkWidget *label = gui_find_label(gui_find(f->page, "bands"), name);
  g_assert_true(gtk_widget_activate(gtk_widget_get_parent(label)));
  gui_settle(f->page);
}

static void test_components(Fixture *f, gconstpointer data)
{
  choose(f, "Cole");
  gui_enter(f->page, "wave_counts", "4, 3, 2");
  g_assert_cmpuint(piece(f, "Red:Cole")->unit->components->len, ==, 9);
  assert_shows(f->page, "Leading wave · 4", TRUE);
  g_assert_false(is_shown(f, "wave_counts") || is_shown(f, "subunits"));

  gui_enter(f->page, "new_component", "Rogers");
  g_assert_cmpint(component(f, "Red:Cole", 9)->wave, ==, 3);
  pick(f, "component_arm", VD_ARM_ARTILLERY);
  pick(f, "component_wave", 0);
  assert_shows(f->page, "Leading wave · 5", TRUE);
  g_assert_cmpint(vd_unit_count_batteries(piece(f, "Red:Cole")->unit), ==, 1);

  press_chip(f, "5");
  gui_enter(f->page, "component_name", "27th Foot");
  g_assert_cmpstr(component(f, "Red:Cole", 4)->name, ==, "27th Foot");
  gui_click(f->page, "remove_component");
  assert_shows(f->page, "Wave 2 · 2", TRUE);
}

static void test_components_keep_a_hand_made_sketch(Fixture *f, gconstpointer data)
{
  g_autoptr(VdPiece) moved = vd_piece_copy(piece(f, "Red:Picton"));
  ((VdComponent *)moved->unit->components->pdata[0])->x = -777;
  g_autoptr(VdRequest) request = vd_request_new("put");
  vd_request_attach(request, moved);
  g_assert_true(vd_open_game_try(f->open_game, request));

  choose(f, "Picton");
  gui_enter(f->page, "new_component", "Rogers");
  pick(f, "component_wave", 0);
  g_assert_cmpint(component(f, "Red:Picton", 3)->wave, ==, 1);
  g_assert_cmpint(component(f, "Red:Picton", 0)->x, ==, -777);
}

static void test_counts_outlast_a_component(Fixture *f, gconstpointer data)
{
  gui_play(f->open_game, "add Red Foy --as card --subunits 2 --batteries 1");
  choose(f, "Foy");
  gui_enter(f->page, "new_component", "92nd Line");
  const VdUnit *unit = piece(f, "Red:Foy")->unit;
  g_assert_cmpstr(((const VdComponent *)unit->components->pdata[0])->name, ==, "92nd Line");
  g_assert_cmpint(vd_unit_count_subunits(unit), ==, 2);
  g_assert_cmpint(vd_unit_count_batteries(unit), ==, 1);
}

int main(int argc, char **argv)
{
  static const struct {
    const char *path;
    void (*test)(Fixture *f, gconstpointer data);
  } TESTS[] = {
      {"/roster/counts", test_counts_outlast_a_component},
      {"/roster/form/one-undo-a-field", test_one_undo_a_field},
      {"/roster/form/emptied", test_emptied_fields_are_cleared},
      {"/roster/form/own-piece", test_typing_is_saved_to_its_own_piece},
      {"/roster/form/refused-text", test_refused_text_is_kept},
      {"/roster/form/refused-choice", test_refused_choice_goes_back},
      {"/roster/piece/fields", test_fields_suit_the_kind},
      {"/roster/piece/add-duplicate-delete", test_add_duplicate_delete},
      {"/roster/piece/owner-side-number", test_owner_side_and_number},
      {"/roster/piece/next-piece-keeps-the-arm", test_next_piece_keeps_the_arm},
      {"/roster/piece/new-player-box-stays-in-view", test_new_player_box_stays_in_view},
      {"/roster/piece/components", test_components},
      {"/roster/piece/hand-made-sketch", test_components_keep_a_hand_made_sketch},
  };
  gui_init(&argc, &argv);
  for (gsize i = 0; i < G_N_ELEMENTS(TESTS); i++)
    g_test_add(TESTS[i].path, Fixture, NULL, set_up, TESTS[i].test, tear_down);
  return g_test_run();
}
