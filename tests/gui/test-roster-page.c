#include "../support/gui.h"
#include "../support/play.h"

#include "gui/common/vd-widgets.h"
#include "gui/roster/vd-roster-lines.h"
#include "gui/roster/vd-roster-page.h"

enum { RED = 1, BLUE = 2 };

typedef struct {
  VdOpenGame *open_game;
  GtkWidget *page;
  GtkWindow *window;
  char *toast;
} Fixture;

static void on_toast(Fixture *f, AdwToast *toast)
{
  g_free(f->toast);
  f->toast = g_strdup(vd_toast_get_text(toast));
}

static void set_up(Fixture *f, gconstpointer data)
{
  f->open_game = gui_open_game_new("roster");
  gui_play(f->open_game, "add Red Picton --as card --superior Reserve --waves 2,1");
  gui_play(f->open_game, "add Red Cole --as card --superior Reserve");
  gui_play(f->open_game, "add Blue Foy --as card --commander Maximilien");
  g_signal_connect_swapped(f->open_game, "toast", G_CALLBACK(on_toast), f);
  f->page = vd_roster_page_new(f->open_game);
  f->window = gui_show(f->page);
}

static void tear_down(Fixture *f, gconstpointer data)
{
  gui_close(f->window);
  gui_assert_finalized(f->open_game);
  g_free(f->toast);
}

static const VdPiece *piece(const Fixture *f, const char *name)
{
  return play_piece(vd_open_game_get_history(f->open_game), name);
}

static const VdSide *side(const Fixture *f, int id)
{
  return vd_game_side(vd_open_game_get_game(f->open_game), id);
}

static VdTally tally(const Fixture *f, int id)
{
  return vd_roster_tally(vd_open_game_get_game(f->open_game), id);
}

static void assert_shows(gpointer widget, const char *words, gboolean wanted)
{
  gui_settle(widget);
  g_autofree char *text = gui_read(widget);
  play_assert_contains(G_STRLOC, text, words, wanted);
}

static GtkWidget *list_of(const Fixture *f)
{
  return gui_find_type(f->page, GTK_TYPE_LIST_VIEW);
}

static void choose(const Fixture *f, const char *title)
{
  gui_settle(f->page);
  GtkWidget *label = gui_find_label(list_of(f), title);
  g_assert_nonnull(label);
  g_assert_true(gtk_widget_activate_action(label, "listitem.select", "(bb)", FALSE, FALSE));
  gui_settle(f->page);
}

static void pick(const Fixture *f, const char *id, guint position)
{
  gtk_drop_down_set_selected(gui_find(f->page, id), position);
  gui_spin();
}

static gboolean is_shown(const Fixture *f, const char *id)
{
  return gtk_widget_get_mapped(gui_find(f->page, id));
}

static const char *typed(const Fixture *f, const char *id)
{
  return gtk_editable_get_text(gui_find(f->page, id));
}

static void add(const Fixture *f, const char *kind)
{
  g_assert_true(gtk_widget_activate_action(f->page, "roster.add", "s", kind));
  gui_settle(f->page);
}

static void test_lists_by_side_and_command(Fixture *f, gconstpointer data)
{
  gui_play(f->open_game, "add Red Uxbridge --as card");
  gui_play(f->open_game, "dummies Red --as card --die 10");
  const VdRosterLine expected[] = {
      {VD_LINE_GUIDE},      {VD_LINE_SIDE, RED}, {VD_LINE_PIECE, 4},   {VD_LINE_COMMAND, 1},
      {VD_LINE_PIECE, 1},   {VD_LINE_PIECE, 2},  {VD_LINE_COMMAND, 5}, {VD_LINE_PIECE, 5},
      {VD_LINE_SIDE, BLUE}, {VD_LINE_PIECE, 3},
  };
  g_autoptr(GArray) places =
      vd_roster_list_lines(vd_open_game_get_game(f->open_game), VD_UMPIRE, NULL);
  g_assert_cmpuint(places->len, ==, G_N_ELEMENTS(expected));
  for (guint i = 0; i < places->len; i++)
    g_assert_true(vd_roster_line_equal(g_array_index(places, VdRosterLine, i), expected[i]));
  assert_shows(list_of(f), "Uxbridge", TRUE);
  assert_shows(list_of(f), "Dummies", TRUE);
}

static void test_search(Fixture *f, gconstpointer data)
{
  gui_play(f->open_game, "number Red:Cole 17");
  gui_enter(f->page, "search", "  MAXI blue");
  assert_shows(list_of(f), "Picton", FALSE);
  g_assert_cmpstr(typed(f, "name"), ==, "Foy");
  gui_enter(f->page, "search", "red 17");
  g_assert_cmpstr(typed(f, "name"), ==, "Cole");
  gui_type(f->page, "search", "red 7");
  gui_wait_until(is_shown(f, "no_match"));
  gui_type(f->page, "search", "");
  assert_shows(list_of(f), "Picton", TRUE);
}

static void test_search_by_number(Fixture *f, gconstpointer data)
{
  gui_play(f->open_game, "side Red --rename Union");
  gui_play(f->open_game, "edit Union:Picton --name '10th Maine'");
  gui_play(f->open_game, "number Union:Cole 10");
  gui_enter(f->page, "search", "union 10");
  g_assert_cmpstr(typed(f, "name"), ==, "Cole");
  gui_enter(f->page, "search", "10th");
  g_assert_cmpstr(typed(f, "name"), ==, "10th Maine");
}

static void test_search_by_owner_kind_and_component(Fixture *f, gconstpointer data)
{
  gui_play(f->open_game, "player Blue Ney");
  gui_play(f->open_game, "add Blue Reille --as card --player Ney");
  gui_play(f->open_game, "add Blue Kellermann --as marker");
  gui_enter(f->page, "search", "ney");
  g_assert_cmpstr(typed(f, "name"), ==, "Reille");
  gui_enter(f->page, "search", "marker");
  g_assert_cmpstr(typed(f, "name"), ==, "Kellermann");
  const VdComponent *component = piece(f, "#1")->unit->components->pdata[2];
  gui_enter(f->page, "search", component->name);
  g_assert_cmpstr(typed(f, "name"), ==, "Picton");
}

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
  g_value_set_object(g_value_init(&value, GDK_TYPE_TEXTURE), texture);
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

static void test_actor_sees_one_side(Fixture *f, gconstpointer data)
{
  gui_play(f->open_game, "dummies Blue --as card --die 9");
  choose(f, "Cole");
  gui_enter(f->page, "men", "Red's secret");
  gui_play(f->open_game, "set umpire=no");
  vd_open_game_hand_to(f->open_game, vd_actor_of((VdWho){BLUE}));

  const char *const places[] = {"Getting Ready", "Foy", "Blue"};
  for (gsize i = 0; i < G_N_ELEMENTS(places); i++) {
    choose(f, places[i]);
    g_autoptr(GPtrArray) widgets = gui_list(f->page);
    for (guint w = 0; w < widgets->len; w++) {
      gpointer widget = widgets->pdata[w];
      const char *text = GTK_IS_LABEL(widget)  ? gtk_label_get_text(widget)
                         : GTK_IS_TEXT(widget) ? gtk_editable_get_text(widget)
                                               : "";
      g_assert_false(g_regex_match_simple("\\b(Red|Picton|Cole|Reserve|Modified)\\b", text, 0, 0));
    }
  }
  g_assert_false(is_shown(f, "die") || is_shown(f, "reroll") || is_shown(f, "override"));
  g_assert_false(vd_open_game_can_undo(f->open_game));
  add(f, "card");
  g_assert_cmpint(tally(f, BLUE).all_real, ==, 2);
  g_assert_true(vd_open_game_can_undo(f->open_game));
  gui_play(f->open_game, "dummies Blue --as card");
  g_assert_false(vd_open_game_can_undo(f->open_game));
}

static void test_allocate_leads_to_the_die(Fixture *f, gconstpointer data)
{
  gui_click(f->page, "allocate");
  gui_settle(f->page);
  GtkWidget *die = gui_find(gui_find(f->page, "dummy_cards"), "die");
  g_assert_true(gtk_widget_is_ancestor(gtk_window_get_focus(f->window), die));
}

static void test_cards_keep_their_arm(Fixture *f, gconstpointer data)
{
  gui_play(f->open_game, "add Red Picket --as hidden --arm cavalry");
  assert_shows(list_of(f), "Hidden element", TRUE);
  assert_shows(list_of(f), "Infantry", TRUE);
}

static void test_rows_show_what_the_enemy_knows(Fixture *f, gconstpointer data)
{
  gui_play(f->open_game, "next");
  assert_shows(list_of(f), "Covered", TRUE);
  assert_shows(list_of(f), "Uncovered", FALSE);
  gui_play(f->open_game, "sight Red:Picton --distance 1500yd");
  assert_shows(list_of(f), "Uncovered", TRUE);
}

static void test_long_list_comes_whole(Fixture *f, gconstpointer data)
{
  for (int i = 0; i < 40; i++)
    gui_play(f->open_game, "add Blue Unit%d --as card", i);
  gui_close(f->window);
  f->page = vd_roster_page_new(f->open_game);
  f->window = gui_show(f->page);
  GListModel *lines = G_LIST_MODEL(gtk_list_view_get_model(GTK_LIST_VIEW(list_of(f))));
  /* The guide, two sides, one command and 43 pieces. */
  gui_wait_until(g_list_model_get_n_items(lines) == 47);
  gui_settle(f->page);
  gtk_widget_activate_action(list_of(f), "list.scroll-to-item", "u", 46);
  assert_shows(list_of(f), "Unit39", TRUE);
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

static void test_guide_adds_to_the_empty_side(Fixture *f, gconstpointer data)
{
  gui_play(f->open_game, "remove Blue:Foy");
  choose(f, "Cole");
  choose(f, "Getting Ready");
  add(f, "same");
  g_assert_cmpint(tally(f, BLUE).all_real, ==, 1);
}

static void test_guide_misses_an_area(Fixture *f, gconstpointer data)
{
  gui_play(f->open_game, "add Blue Nest --as hidden");
  assert_shows(f->page, "Blue: 1 hidden element has no area", TRUE);
  gui_play(f->open_game, "edit Blue:Nest --area Mill");
  assert_shows(f->page, "no area", FALSE);
}

static void test_guide_with_nothing_to_number(Fixture *f, gconstpointer data)
{
  gui_play(f->open_game, "remove Red:Picton");
  gui_play(f->open_game, "remove Red:Cole");
  gui_play(f->open_game, "remove Blue:Foy");
  gui_play(f->open_game, "add Red Recon --as hidden");
  gui_play(f->open_game, "add Blue Nest --as hidden");
  GtkImage *mark = gui_find(f->page, "print_mark");
  g_assert_cmpstr(gtk_image_get_icon_name(mark), ==, "radio-symbolic");
  gui_play(f->open_game, "next");
  g_assert_cmpstr(gtk_image_get_icon_name(mark), ==, "object-select-symbolic");
}

int main(int argc, char **argv)
{
  static const struct {
    const char *path;
    void (*test)(Fixture *f, gconstpointer data);
  } TESTS[] = {
      {"/roster/list", test_lists_by_side_and_command},
      {"/roster/list/long", test_long_list_comes_whole},
      {"/roster/list/mixed", test_cards_keep_their_arm},
      {"/roster/list/in-play", test_rows_show_what_the_enemy_knows},
      {"/roster/guide/allocate", test_allocate_leads_to_the_die},
      {"/roster/guide/empty-side", test_guide_adds_to_the_empty_side},
      {"/roster/guide/nothing-to-number", test_guide_with_nothing_to_number},
      {"/roster/guide/area", test_guide_misses_an_area},
      {"/roster/counts", test_counts_outlast_a_component},
      {"/roster/set-of-40", test_set_of_40_is_offered},
      {"/roster/search", test_search},
      {"/roster/search-by-number", test_search_by_number},
      {"/roster/search-by-owner-kind-and-component", test_search_by_owner_kind_and_component},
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
      {"/roster/command", test_command},
      {"/roster/side/players", test_sides_and_players},
      {"/roster/side/picture", test_emblem_picture},
      {"/roster/side/dummy-cards", test_dummy_cards},
      {"/roster/side/dummy-markers", test_dummy_markers_and_deal},
      {"/roster/actor", test_actor_sees_one_side},
  };
  gui_init(&argc, &argv);
  for (gsize i = 0; i < G_N_ELEMENTS(TESTS); i++)
    g_test_add(TESTS[i].path, Fixture, NULL, set_up, TESTS[i].test, tear_down);
  return g_test_run();
}
