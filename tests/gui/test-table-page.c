#include "commands/quick/vd-quick.h"
#include "gui/table/vd-agenda-row.h"
#include "gui/table/vd-form-field.h"
#include "gui/table/vd-piece-row.h"
#include "gui/table/vd-table-page.h"
#include "support/gui.h"
#include "support/play.h"
#include "support/table.h"
#include "table-fixture.h"

enum { RED = 1, BLUE = 2, DECOY = 1, PICKETT = 6 };

static void set_up(Table *table, gconstpointer data)
{
  table->open_game = gui_open_game_new("table");
  for (const char *const *line = table_setup; *line != NULL; line++)
    gui_play(table->open_game, "%s", *line);
  table->page = vd_table_page_new(table->open_game);
  table->window = gui_show(table->page);
  gui_click(table->page, "next_turn");
}

static const VdPiece *get_piece(Table *table, int id)
{
  return vd_game_piece(vd_open_game_get_game(table->open_game), id);
}

static GtkWidget *find_around(gpointer root, const char *text, GType type)
{
  GtkWidget *label = gui_find_label(root, text);
  g_assert_nonnull(label);
  return gtk_widget_get_ancestor(label, type);
}

static void press(Table *table, const char *id, const char *text)
{
  g_signal_emit_by_name(find_around(gui_find(table->page, id), text, GTK_TYPE_BUTTON), "clicked");
  gui_settle(table->page);
}

static GtkWidget *find_field(Table *table, const char *label)
{
  return find_around(gui_find(table->page, "grid"), label, VD_TYPE_FORM_FIELD);
}

static void check_box(Table *table, const char *label)
{
  GtkWidget *box = find_around(gui_find(table->page, "grid"), label, GTK_TYPE_CHECK_BUTTON);
  gtk_check_button_set_active(GTK_CHECK_BUTTON(box), TRUE);
}

static gboolean press_key(Table *table, guint key)
{
  g_autoptr(GListModel) controllers =
      gtk_widget_observe_controllers(gui_find(table->page, "quick_entry"));
  gboolean handled = FALSE;
  for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
    g_autoptr(GObject) controller = g_list_model_get_item(controllers, i);
    if (GTK_IS_EVENT_CONTROLLER_KEY(controller))
      g_signal_emit_by_name(controller, "key-pressed", key, 0, 0, &handled);
  }
  gui_spin();
  return handled;
}

static const char *get_line(Table *table)
{
  return gtk_editable_get_text(gui_find(table->page, "quick_entry"));
}

static void test_contact(Table *table, gconstpointer data)
{
  gui_type(table->page, "quick_entry", "r7 b4 11b b9 30");
  assert_shows(table, "reading", "with Blue 4 (Raiders), at 11 in, view blocked");
  g_assert_cmpint(get_piece(table, DECOY)->state, ==, VD_STATE_UNKNOWN);

  enter(table, "r7 b4 11b b9 30");
  g_assert_cmpstr(get_line(table), ==, "");
  assert_shows(table, "sayings", "SAY to everyone");
  assert_shows(table, "sayings", "Remove Red 7. Remove Blue 9. Blue 4 is real.");
  assert_hides(table, "sayings", "Raiders");
  assert_shows(table, "secret", "UMPIRE ONLY");
  assert_shows(table, "secret", "within close range");
  assert_shows(table, "piece_list", "4\nRaiders\nKnown real");

  gui_click(table->page, "undo_ruling");
  g_assert_cmpint(get_piece(table, DECOY)->state, ==, VD_STATE_UNKNOWN);
  assert_shows(table, "notice", "the players had been told");
  assert_shows(table, "sayings", "VOID");
  enter(table, "redo");
  assert_hides(table, NULL, "VOID");
  enter(table, "note a thought");
  enter(table, "undo");
  assert_shows(table, "secret", "No player had been told");
}

static void test_refusal(Table *table, gconstpointer data)
{
  const guint records = vd_open_game_get_history(table->open_game)->done->len;
  gui_type(table->page, "quick_entry", "r7 with r17 5");
  assert_shows(table, "remark", "on the same side");
  enter(table, "scout recon farm die 11");
  assert_shows(table, "remark", "11");
  g_assert_cmpstr(get_line(table), ==, "scout recon farm die 11");
  g_assert_cmpuint(vd_open_game_get_history(table->open_game)->done->len, ==, records);
}

static void test_keys(Table *table, gconstpointer data)
{
  g_assert_false(press_key(table, GDK_KEY_Tab));
  gui_type(table->page, "quick_entry", "tick r1 3");
  g_assert_true(press_key(table, GDK_KEY_Tab));
  g_assert_cmpstr(get_line(table), ==, "tick r1 3");
  gui_type(table->page, "quick_entry", "move tanks de");
  press_key(table, GDK_KEY_Tab);
  g_assert_cmpstr(get_line(table), ==, "move tanks dense woods ");
  assert_shows(table, "line_odds", "6 in 10");
  press_key(table, GDK_KEY_Tab);
  g_assert_cmpstr(get_line(table), ==, "move tanks desert rough ");
  press_key(table, GDK_KEY_Escape);
  g_assert_cmpstr(get_line(table), ==, "");
  enter(table, "tick r1");
  press_key(table, GDK_KEY_Up);
  g_assert_cmpstr(get_line(table), ==, "tick r1");
}

static void test_ticks(Table *table, gconstpointer data)
{
  GtkWidget *row = find_around(table->page, "Pickett", VD_TYPE_PIECE_ROW);
  gtk_widget_activate_action(row, "pieces.choose", "i", PICKETT);
  gui_click(table->page, "tick");
  gui_click(table->page, "tick");
  gui_click(table->page, "untick");
  g_assert_cmpint(get_piece(table, PICKETT)->ticks, ==, 1);
  g_assert_cmpint(vd_piece_row_get_look(VD_PIECE_ROW(row))->ticks, ==, 1);

  enter(table, "r1 +12");
  enter(table, "place pickett");
  gui_click(table->page, "adjust_hits");
  gui_settle(table->page);
  gtk_spin_button_set_value(gui_find(table->page, "unit_hits"), 9);
  const int last = g_array_index(get_piece(table, PICKETT)->hits, int, 8);
  gui_click(table->page, "submit");
  g_assert_cmpint(g_array_index(get_piece(table, PICKETT)->hits, int, 0), ==, 9);
  g_assert_cmpint(g_array_index(get_piece(table, PICKETT)->hits, int, 8), ==, last);
}

static void test_look_up(Table *table, gconstpointer data)
{
  enter(table, "pickett");
  assert_shows(table, "secret", "Commander: George & <b>");
  assert_shows(table, "verb_bar", "Sight");
  assert_hides(table, "verb_bar", "Contact");
  press(table, "verb_bar", "Sight");
  assert_hides(table, "form", "On cover’s edge");
  assert_hides(table, "form", "Courier’s ride");
  enter(table, "guns");
  press(table, "verb_bar", "Sight");
  assert_shows(table, "form", "On cover’s edge");

  enter(table, "r7");
  assert_shows(table, "verb_bar", "Contact");
  assert_hides(table, "verb_bar", "Place Figures");
}

static void test_contact_form(Table *table, gconstpointer data)
{
  press(table, "verb_bar", "Contact");
  vd_form_field_pick(VD_FORM_FIELD(find_field(table, "Piece")), &(VdArgument){.piece = 1});
  vd_form_field_pick(VD_FORM_FIELD(find_field(table, "Enemy marker")), &(VdArgument){.piece = 3});
  gui_click(table->page, "another");
  check_box(table, "View blocked");
  gui_click(table->page, "submit");
  assert_shows(table, "form_remark", "Measure Red 7 to Blue 4");
  gui_type(find_field(table, "Distance"), "entry", "11");
  gui_click(table->page, "submit");
  assert_shows(table, "sayings", "Remove Red 7. Blue 4 is real.");
  g_assert_false(gtk_widget_get_visible(gui_find(table->page, "form")));
}

static void test_contact_form_drops_no_distance(Table *table, gconstpointer data)
{
  press(table, "verb_bar", "Contact");
  vd_form_field_pick(VD_FORM_FIELD(find_field(table, "Piece")), &(VdArgument){.piece = 1});
  vd_form_field_pick(VD_FORM_FIELD(find_field(table, "Enemy marker")), &(VdArgument){.piece = 3});
  gui_type(find_field(table, "Distance"), "entry", "11");
  gui_click(table->page, "another");
  GtkWidget *marker =
      gtk_widget_get_ancestor(gtk_window_get_focus(table->window), VD_TYPE_FORM_FIELD);
  gui_type(gtk_widget_get_next_sibling(marker), "entry", "30");
  gui_click(table->page, "submit");
  assert_shows(table, "form_remark", "Still needed: Enemy marker");
  g_assert_cmpint(get_piece(table, DECOY)->state, ==, VD_STATE_UNKNOWN);

  vd_form_field_pick(VD_FORM_FIELD(marker), &(VdArgument){.piece = 4});
  gui_click(table->page, "submit");
  assert_shows(table, "sayings", "Remove Red 7. Remove Blue 9. Blue 4 is real.");
}

static void test_scout_form_gives_the_target(Table *table, gconstpointer data)
{
  press(table, "verb_bar", "Scout");
  assert_shows(table, "form", "4 in wide by 2 in deep; in the open, 6 in by 4 in");
  assert_shows(table, "form", "within 12 in");
  gui_click(table->page, "cancel");
  press(table, "verb_bar", "Sight");
  assert_hides(table, "form", "wide by");
}

/* C12: a friend that is still a card, and no enemy. */
static void test_overlap_form_offers_friends(Table *table, gconstpointer data)
{
  gui_play(table->open_game, "reveal Red:Pickett");
  gui_play(table->open_game, "reveal Blue:Gibbon");
  enter(table, "pickett");
  press(table, "verb_bar", "Overlap");
  assert_shows(table, "form_remark", "with Red 2 (Hood)");
}

/* Wheeled in dense woods is +7, and a 5 makes 12: no move. */
static void test_move_form(Table *table, gconstpointer data)
{
  enter(table, "tanks");
  press(table, "verb_bar", "Terrain Roll");
  check_box(table, "Dense woods");
  assert_shows(table, "form_odds", "6 in 10");
  gui_enter(find_field(table, "Your own die"), "entry", "5");
  assert_shows(table, "sayings", "Tanks cannot move.");
  assert_shows(table, "secret", "Die: 5, typed.");
}

static void test_scout_form_picks_stands(Table *table, gconstpointer data)
{
  gui_play(table->open_game, "add Blue Pioneers --as hidden --stands 5 --area Abbey");
  enter(table, "tanks");
  press(table, "verb_bar", "Scout");
  gui_type(find_field(table, "Area"), "area", "Farm");
  GtkMenuButton *list = gui_find(find_field(table, "What is there"), "button");
  gtk_menu_button_popup(list);
  gui_spin();
  gtk_spin_button_set_value(gui_find(gtk_menu_button_get_popover(list), "stands"), 2);
  gtk_menu_button_popdown(list);
  assert_shows(table, "form_remark", "2 stands of Pioneers there");
  gui_enter(find_field(table, "Your own die"), "entry", "9");
  assert_shows(table, "secret", "Against 2 stands of infantry");
}

static void test_every_form(Table *table, gconstpointer data)
{
  for (const VdVerb *verb = vd_verbs(); verb->word != NULL; verb++) {
    if (verb->slots->name == NULL)
      continue;
    gtk_widget_activate_action(table->page, "table.ask", "(si)", verb->word, 0);
    for (const VdParam *slot = verb->slots; slot->name != NULL; slot++)
      if (vd_slot_applies(vd_open_game_get_asker(table->open_game), verb, slot, NULL))
        assert_shows(table, "grid", slot->label);
    gui_click(table->page, "cancel");
  }
}

static void act_on_item(Table *table, const char *title, const char *action, const char *verb)
{
  gui_settle(table->page);
  GtkWidget *row = find_around(gui_find(table->page, "agenda_view"), title, VD_TYPE_AGENDA_ROW);
  g_assert_true(gtk_widget_activate_action(row, action, "s", verb));
  gui_settle(table->page);
}

static void test_agenda(Table *table, gconstpointer data)
{
  enter(table, "courier lee 3100yd hold the ridge");
  assert_shows(table, "agenda_pane", "Turn 3, 08:30");
  act_on_item(table, "Courier 1, to Lee", "item.do", "delay");
  assert_shows(table, "agenda_pane", "Turn 4, 08:45");
  act_on_item(table, "Courier 1, to Lee", "item.do", "deliver");
  assert_shows(table, "sayings", "SAY in private, to Lee");
  assert_shows(table, "sayings", "hold the ridge");

  enter(table, "scout recon mill wood die 10");
  act_on_item(table, "Recon Troop, scouting Mill Wood", "item.ask", "report");
  gui_enter(find_field(table, "Your own words instead"), "entry", "Only cows");
  gui_click(table->page, "end_round");
  assert_shows(table, "sayings", "Only cows");
  assert_hides(table, "agenda_pane", "scouting Mill");
}

static void test_systems(Table *table, gconstpointer data)
{
  gui_play(table->open_game, "remove #10 #11 #12 #13 #14");
  gui_play(table->open_game, "set scouting=no");
  assert_hides(table, "verb_bar", "Scout");
  assert_hides(table, NULL, "End Round");
  gui_click(table->page, "orders_done");
  g_assert_false(gtk_widget_get_sensitive(gui_find(table->page, "orders_done")));
}

/* Not even a hidden widget may hold the words. */
static void assert_nowhere(Table *table, const char *words)
{
  g_autoptr(GPtrArray) widgets = gui_list(table->page);
  for (guint i = 0; i < widgets->len; i++) {
    assert_lacks(gui_text_of(widgets->pdata[i]), words);
    assert_lacks(gtk_widget_get_tooltip_text(widgets->pdata[i]), words);
  }
}

static void test_no_umpire(Table *table, gconstpointer data)
{
  gui_play(table->open_game, "set umpire=no 'areas=Start, Mill Wood, Hill 112'");
  vd_open_game_hand_to(table->open_game, vd_actor_of((VdWho){RED}));
  enter(table, "scout recon mill wood");
  enter(table, "tell meade Surrender");
  assert_hides(table, NULL, "Surrender");
  enter(table, "pickett");
  static const char *const BLUE_SECRETS[] = {"Raiders", "Gibbon", "Panzer", "Die:", "in 10"};
  for (gsize i = 0; i < G_N_ELEMENTS(BLUE_SECRETS); i++)
    assert_nowhere(table, BLUE_SECRETS[i]);
  assert_hides(table, NULL, "UMPIRE");

  gui_type(table->page, "quick_entry", "move tanks woods");
  vd_open_game_hand_to(table->open_game, vd_actor_of((VdWho){BLUE}));
  static const char *const RED_SECRETS[] = {"Pickett", "Rangers", "Recon", "Tanks", "George"};
  for (gsize i = 0; i < G_N_ELEMENTS(RED_SECRETS); i++)
    assert_nowhere(table, RED_SECRETS[i]);
  press_key(table, GDK_KEY_Up);
  g_assert_cmpstr(get_line(table), ==, "");
  assert_shows(table, "notice", "2 new private reports");
  assert_shows(table, "sayings", "A scout of Red looks into Mill Wood");
  assert_shows(table, "sayings", "Surrender");
  assert_shows(table, "piece_list", "7\n\nUnknown\n");

  vd_open_game_hand_to(table->open_game, vd_actor_of((VdWho){RED}));
  vd_open_game_hand_to(table->open_game, vd_actor_of((VdWho){BLUE}));
  assert_hides(table, NULL, "Surrender");
}

/* News is spent only once the side has had the page before it. */
static void test_unread_news(Table *table, gconstpointer data)
{
  vd_open_game_hand_to(table->open_game, vd_actor_of((VdWho){RED}));
  enter(table, "tell meade Surrender");
  gtk_widget_set_visible(table->page, FALSE);
  vd_open_game_hand_to(table->open_game, vd_actor_of((VdWho){BLUE}));
  vd_open_game_hand_to(table->open_game, vd_actor_of((VdWho){RED}));
  vd_open_game_hand_to(table->open_game, vd_actor_of((VdWho){BLUE}));
  gui_play(table->open_game, "note Tired");
  gtk_widget_set_visible(table->page, TRUE);
  assert_shows(table, "sayings", "Surrender");
}

static void test_earlier(Table *table, gconstpointer data)
{
  enter(table, "tell meade It rains");
  enter(table, "note nobody hears this");
  enter(table, "tick r1 3");
  enter(table, "r1");
  g_assert_false(gtk_widget_get_sensitive(gui_find(table->page, "later_ruling")));
  gui_click(table->page, "earlier_ruling");
  assert_shows(table, "sayings", "Red 1 has 3 ticks");
  assert_shows(table, "secret", "Undo");

  gui_click(table->page, "earlier_ruling");
  assert_shows(table, "sayings", "It rains");
  assert_shows(table, "notice", "an earlier ruling");
  assert_hides(table, "secret", "Undo");
  g_assert_cmpint(get_piece(table, PICKETT)->ticks, ==, 3);
  gui_click(table->page, "later_ruling");
  assert_hides(table, NULL, "an earlier ruling");

  gui_click(table->page, "earlier_ruling");
  enter(table, "tick r1");
  assert_shows(table, "sayings", "Red 1 has 4 ticks");
  g_assert_false(gtk_widget_get_sensitive(gui_find(table->page, "later_ruling")));

  vd_open_game_hand_to(table->open_game, vd_actor_of((VdWho){RED}));
  gtk_widget_activate_action(gui_find(table->page, "ruling_bar"), "ruling.earlier", NULL);
  assert_hides(table, NULL, "It rains");
  assert_hides(table, "ruling_bar", "Earlier");
}

static void test_more_to_say(Table *table, gconstpointer data)
{
  GtkWidget *more = gui_find(table->page, "more_to_say");
  g_autoptr(GString) line = g_string_new("tell all");
  for (int i = 0; i < 200; i++)
    g_string_append(line, " A long tale, this.");
  enter(table, line->str);
  gui_wait_until(gtk_widget_get_mapped(more));
  gui_click(table->page, "more_to_say");
  GtkAdjustment *place = gtk_scrolled_window_get_vadjustment(gui_find(table->page, "middle"));
  g_assert_cmpfloat(gtk_adjustment_get_value(place), >, 0);
  enter(table, "tell all Short.");
  gui_wait_until(!gtk_widget_get_mapped(more));
}

static void test_form_takes_part_of_an_area(Table *table, gconstpointer data)
{
  enter(table, "recon");
  press(table, "verb_bar", "Scout");
  gui_enter(find_field(table, "Area"), "area", "mill wod");
  assert_shows(table, "form", "Did you mean “Mill Wood”?");
  gui_type(find_field(table, "Area"), "area", "\"Mill\"");
  assert_shows(table, "form", "a new area");
  gui_enter(find_field(table, "Area"), "area", "mill");
  assert_shows(table, "secret", "Scouting of Mill Wood by Recon Troop");
}

static void test_namesakes(Table *table, gconstpointer data)
{
  gui_play(table->open_game, "edit Red:Pickett --superior Longstreet");
  assert_hides(table, "piece_list", "Longstreet");
  gui_play(table->open_game, "add Red Pickett --as card --superior Ewell");
  assert_shows(table, "piece_list", "Pickett · Longstreet");
  assert_shows(table, "piece_list", "Pickett · Ewell");
}

static void test_tab_reaches_the_verbs(Table *table, gconstpointer data)
{
  enter(table, "pickett");
  g_assert_true(gtk_widget_child_focus(gui_find(table->page, "verb_bar"), GTK_DIR_TAB_FORWARD));
  g_autofree char *text = gui_read(gtk_window_get_focus(table->window));
  assert_contains(text, "Sight");
}

static void test_agenda_starts_a_turn_at_the_top(Table *table, gconstpointer data)
{
  for (int i = 0; i < 30; i++)
    gui_play(table->open_game, "courier --to Lee --distance 9000yd");
  gui_settle(table->page);
  GtkAdjustment *scroll = gtk_scrollable_get_vadjustment(gui_find(table->page, "agenda_view"));
  gtk_adjustment_set_value(scroll, 300);
  gui_settle(table->page);
  g_assert_cmpfloat(gtk_adjustment_get_value(scroll), >, 0);
  gui_click(table->page, "next_turn");
  gui_wait_until(gtk_adjustment_get_value(scroll) == 0);
}

int main(int argc, char **argv)
{
  static const struct {
    const char *path;
    void (*test)(Table *table, gconstpointer data);
  } TESTS[] = {
      {"/table/contact", test_contact},
      {"/table/refusal", test_refusal},
      {"/table/keys", test_keys},
      {"/table/ticks", test_ticks},
      {"/table/look-up", test_look_up},
      {"/table/contact-form", test_contact_form},
      {"/table/contact-form-drops-no-distance", test_contact_form_drops_no_distance},
      {"/table/scout-form-gives-the-target", test_scout_form_gives_the_target},
      {"/table/overlap-form-offers-friends", test_overlap_form_offers_friends},
      {"/table/move-form", test_move_form},
      {"/table/scout-form-picks-stands", test_scout_form_picks_stands},
      {"/table/every-form", test_every_form},
      {"/table/agenda", test_agenda},
      {"/table/systems", test_systems},
      {"/table/unread-news", test_unread_news},
      {"/table/no-umpire", test_no_umpire},
      {"/table/earlier", test_earlier},
      {"/table/more-to-say", test_more_to_say},
      {"/table/form-takes-part-of-an-area", test_form_takes_part_of_an_area},
      {"/table/namesakes", test_namesakes},
      {"/table/tab-reaches-the-verbs", test_tab_reaches_the_verbs},
      {"/table/agenda-starts-a-turn-at-the-top", test_agenda_starts_a_turn_at_the_top},
  };
  gui_init(&argc, &argv);
  for (gsize i = 0; i < G_N_ELEMENTS(TESTS); i++)
    g_test_add(TESTS[i].path, Table, NULL, set_up, TESTS[i].test, tear_down);
  return g_test_run();
}
