#include "gui/shell/vd-application.h"
#include "gui/shell/vd-window.h"
#include "support/gui.h"
#include "support/play.h"

/* Plays in the whole window. Everything that only Red may know has this word in it. */
#define SECRET "Zebra"

static const char *const PAGES[] = {"roster", "table", "print", "log"};
static GtkApplication *application;

static void prepare(VdOpenGame *open_game)
{
  gui_play(open_game, "side Red --briefing " SECRET);
  gui_play(open_game, "player Red Lee --briefing " SECRET);
  gui_play(open_game, "add Red '" SECRET " Division' --as card --waves 2,1 --commander " SECRET
                      " --superior '" SECRET " Corps'");
  gui_play(open_game, "add Red '" SECRET " Troop' --as marker");
  gui_play(open_game, "add Red '" SECRET " Company' --as hidden --area Wood");
  gui_play(open_game, "dummies Red --as marker");
  gui_play(open_game, "add Blue Hancock --as card");
  gui_play(open_game, "add Blue Troop --as marker");
  gui_play(open_game, "add Blue Recon --as hidden");
  gui_play(open_game, "set umpire=no areas=Farm,Mill,Wood");
}

static void play_as_red(VdOpenGame *open_game)
{
  gui_play(open_game, "next");
  gui_play(open_game, "note " SECRET);
  gui_play(open_game,
           "move 'Red:" SECRET " Company' --terrain woods --obstacle '" SECRET " Copse'");
  gui_play(open_game, "scout 'Red:" SECRET " Company' --area Farm");
  gui_play(open_game, "courier --to Blue --distance 9000yd --text " SECRET);
}

static void append_choices(GString *text, GListModel *model)
{
  for (guint i = 0; model != NULL && i < g_list_model_get_n_items(model); i++) {
    g_autoptr(GObject) item = g_list_model_get_item(model, i);
    if (GTK_IS_STRING_OBJECT(item))
      g_string_append_printf(text, "%s\n", gtk_string_object_get_string(GTK_STRING_OBJECT(item)));
  }
}

/* Also what a hover or a click would bring up. */
static void read_window(GtkWindow *window, GString *text)
{
  gui_settle(GTK_WIDGET(window));
  g_autofree char *shown = gui_read(window);
  g_string_append_printf(text, "%s\n%s\n", gtk_window_get_title(window), shown);
  g_autoptr(GPtrArray) widgets = gui_list(window);
  for (guint i = 0; i < widgets->len; i++) {
    GtkWidget *widget = widgets->pdata[i];
    if (!gtk_widget_get_mapped(widget))
      continue;
    if (gtk_widget_get_tooltip_text(widget) != NULL)
      g_string_append_printf(text, "%s\n", gtk_widget_get_tooltip_text(widget));
    if (GTK_IS_DROP_DOWN(widget))
      append_choices(text, gtk_drop_down_get_model(GTK_DROP_DOWN(widget)));
    if (ADW_IS_COMBO_ROW(widget))
      append_choices(text, adw_combo_row_get_model(ADW_COMBO_ROW(widget)));
  }
}

/* A new array of references. */
static GPtrArray *list_mapped(gpointer root, GType type)
{
  g_autoptr(GPtrArray) widgets = gui_list(root);
  GPtrArray *found = g_ptr_array_new_with_free_func(g_object_unref);
  for (guint i = 0; i < widgets->len; i++)
    if (G_TYPE_CHECK_INSTANCE_TYPE(widgets->pdata[i], type) &&
        gtk_widget_get_mapped(widgets->pdata[i]))
      g_ptr_array_add(found, g_object_ref(widgets->pdata[i]));
  return found;
}

static void scribble(GtkWindow *window)
{
  g_autoptr(GPtrArray) fields = list_mapped(window, GTK_TYPE_TEXT);
  for (guint i = 0; i < fields->len; i++)
    if (gtk_widget_get_ancestor(fields->pdata[i], GTK_TYPE_SPIN_BUTTON) == NULL &&
        gtk_editable_get_text(fields->pdata[i])[0] == '\0')
      gtk_editable_set_text(fields->pdata[i], SECRET);
}

static void visit_rows(GtkWindow *window, GString *text)
{
  g_autoptr(GPtrArray) lists = list_mapped(window, GTK_TYPE_LIST_VIEW);
  for (guint i = 0; i < lists->len; i++) {
    GtkSelectionModel *rows = gtk_list_view_get_model(lists->pdata[i]);
    for (guint row = 0; row < g_list_model_get_n_items(G_LIST_MODEL(rows)); row++)
      if (gtk_selection_model_select_item(rows, row, TRUE))
        read_window(window, text);
  }
}

static void visit_forms(GtkWindow *window, GString *text, gboolean scribbling)
{
  g_autoptr(GPtrArray) buttons = list_mapped(window, GTK_TYPE_TOGGLE_BUTTON);
  for (guint i = 0; i < buttons->len; i++) {
    if (gtk_widget_get_ancestor(buttons->pdata[i], g_type_from_name("VdVerbBar")) == NULL)
      continue;
    g_signal_emit_by_name(buttons->pdata[i], "clicked");
    read_window(window, text);
    if (scribbling)
      scribble(window);
  }
}

/* A new string: all that can be read on the page, with each row selected and each form open. */
static char *visit(GtkWindow *window, const char *page, gboolean scribbling)
{
  GString *text = g_string_new(NULL);
  g_action_group_activate_action(G_ACTION_GROUP(window), "page", g_variant_new_string(page));
  read_window(window, text);
  visit_rows(window, text);
  if (g_str_equal(page, "table"))
    visit_forms(window, text, scribbling);
  if (scribbling)
    scribble(window);
  return g_string_free(text, FALSE);
}

static VdWindow *open_as_red(void)
{
  g_autoptr(VdOpenGame) setup = gui_open_game_new("no umpire");
  prepare(setup);
  VdWindow *shell = vd_window_new(application);
  vd_window_show_document(shell, vd_open_game_get_document(setup));
  gui_settle(GTK_WIDGET(shell));
  gui_click(shell, "proceed");
  return shell;
}

static void test_nothing_is_left_for_the_next_side(gconstpointer in_play)
{
  VdWindow *shell = open_as_red();
  GtkWindow *window = GTK_WINDOW(shell);
  if (in_play != NULL)
    play_as_red(vd_window_get_open_game(shell));

  g_autoptr(GString) red = g_string_new(NULL);
  for (gsize i = 0; i < G_N_ELEMENTS(PAGES); i++) {
    g_autofree char *text = visit(window, PAGES[i], TRUE);
    g_string_append(red, text);
  }
  assert_contains(red->str, SECRET " Division");
  assert_lacks(red->str, "Hancock");
  assert_lacks(red->str, "Recon");

  g_action_group_activate_action(G_ACTION_GROUP(window), "hand-over", NULL);
  gui_settle(GTK_WIDGET(window));
  gui_click(window, "proceed");
  g_assert_cmpint(vd_open_game_actor(vd_window_get_open_game(shell)).who.side, ==, 2);
  for (gsize i = 0; i < G_N_ELEMENTS(PAGES); i++) {
    g_autofree char *text = visit(window, PAGES[i], FALSE);
    play_assert_contains(PAGES[i], text, SECRET, FALSE);
  }
  gui_close(window);
}

static void test_only_what_a_side_can_do_is_offered(void)
{
  static const char *const BUTTONS[] = {"Import…", "Add by Hand", "Deal Again"};
  static const char *const ACTIONS[] = {"import", "paste-roster", "deal-again"};
  static const char *const COPYING[] = {"save-as", "play-again", "backups", "export-roster",
                                        "export-log"};
  VdWindow *shell = open_as_red();
  GtkWindow *window = GTK_WINDOW(shell);
  VdOpenGame *open_game = vd_window_get_open_game(shell);
  gui_play(open_game, "dummies Red --as card");
  gui_play(open_game, "deal");
  g_autofree char *before = visit(window, "roster", FALSE);
  assert_contains(before, "with the same hidden die");
  assert_lacks(before, "Say to");
  assert_lacks(before, "re-roll");
  assert_lacks(before, "master roster");
  for (gsize i = 0; i < G_N_ELEMENTS(COPYING); i++)
    g_assert_false(g_action_group_get_action_enabled(G_ACTION_GROUP(window), COPYING[i]));

  play_as_red(open_game);
  g_autofree char *after = visit(window, "roster", FALSE);
  assert_contains(after, "the roster cannot change");
  assert_lacks(after, "adds the next piece");
  for (gsize i = 0; i < G_N_ELEMENTS(BUTTONS); i++) {
    assert_contains(before, BUTTONS[i]);
    assert_lacks(after, BUTTONS[i]);
    g_assert_false(g_action_group_get_action_enabled(G_ACTION_GROUP(window), ACTIONS[i]));
  }
  gui_close(window);
}

static void test_agenda_denies_no_courier(void)
{
  VdWindow *shell = open_as_red();
  VdOpenGame *open_game = vd_window_get_open_game(shell);
  gui_play(open_game, "courier --to Blue --distance 9000yd");
  gui_play(open_game, "reveal 'Red:" SECRET " Troop'");
  g_autofree char *text = visit(GTK_WINDOW(shell), "table", FALSE);
  assert_lacks(text, "Nothing is pending");
  assert_contains(text, "each is announced when he arrives");
  gui_close(GTK_WINDOW(shell));
}

/* With scouting, a turn ends when both sides have ended it. Blue is not shown the laptop here. */
static void end_turn(VdOpenGame *open_game)
{
  gui_play(open_game, "next");
  g_autoptr(VdRequest) request = vd_request_new("next");
  vd_request_add_id(request, "side", 2);
  g_autoptr(VdRecord) record = vd_document_run(vd_open_game_get_document(open_game), request, NULL);
  g_assert_nonnull(vd_record_find(record, VD_EVENT_TURN));
}

static void test_news_from_before_the_first_sitting(void)
{
  VdWindow *shell = open_as_red();
  VdOpenGame *open_game = vd_window_get_open_game(shell);
  g_free(visit(GTK_WINDOW(shell), "table", FALSE));
  end_turn(open_game);
  gui_play(open_game, "courier --to Blue --distance 100yd --text Parley");
  end_turn(open_game);
  end_turn(open_game);
  g_action_group_activate_action(G_ACTION_GROUP(shell), "hand-over", NULL);
  gui_settle(GTK_WIDGET(shell));
  gui_click(shell, "proceed");
  g_autofree char *text = visit(GTK_WINDOW(shell), "table", FALSE);
  assert_contains(text, "Parley");
  gui_close(GTK_WINDOW(shell));
}

static gboolean try_reset(VdOpenGame *open_game, const char *name)
{
  g_autoptr(VdRequest) request = vd_request_new("reset");
  vd_request_add(request, "name", name);
  return vd_open_game_run(open_game, request, NULL);
}

static void test_settings(void)
{
  VdWindow *shell = open_as_red();
  VdOpenGame *open_game = vd_window_get_open_game(shell);
  g_assert_false(try_reset(open_game, "night"));
  vd_open_game_hand_to(open_game, VD_ALL_SIDES);
  g_autofree char *table = visit(GTK_WINDOW(shell), "table", FALSE);
  g_assert_null(strstr(table, "Begin with a piece, or with"));
  gui_play(open_game, "set night=yes");
  g_assert_true(try_reset(open_game, "night"));
  g_assert_false(vd_open_game_get_game(open_game)->options->night);
  gui_play(open_game, "reset");
  g_assert_false(try_reset(open_game, "umpire"));
  g_assert_false(vd_open_game_get_game(open_game)->options->umpire);

  vd_open_game_hand_to(open_game, vd_actor_of((VdWho){1}));
  gui_play(open_game, "next");
  g_assert_false(try_reset(open_game, "night"));
  g_action_group_activate_action(G_ACTION_GROUP(shell), "settings", NULL);
  GtkWindow *dialog = gui_find_dialog(shell);
  gui_settle(GTK_WIDGET(dialog));
  g_assert_false(gtk_widget_is_sensitive(gui_find_label(dialog, "Reset Rules")));
  g_autofree char *text = gui_read(dialog);
  assert_contains(text, "all sides agree");
  g_assert_false(gtk_widget_is_sensitive(gui_find_type(dialog, GTK_TYPE_SWITCH)));
  gtk_window_destroy(dialog);
  gui_close(GTK_WINDOW(shell));
}

int main(int argc, char **argv)
{
  gui_init(&argc, &argv);
  g_autoptr(VdApplication) owned = vd_application_new(G_APPLICATION_NON_UNIQUE);
  application = GTK_APPLICATION(owned);
  g_assert_true(g_application_register(G_APPLICATION(application), NULL, NULL));
  g_test_add_data_func("/no-umpire/preparing", NULL, test_nothing_is_left_for_the_next_side);
  g_test_add_data_func("/no-umpire/playing", "in play", test_nothing_is_left_for_the_next_side);
  g_test_add_func("/no-umpire/offers", test_only_what_a_side_can_do_is_offered);
  g_test_add_func("/no-umpire/agenda", test_agenda_denies_no_courier);
  g_test_add_func("/no-umpire/first-news", test_news_from_before_the_first_sitting);
  g_test_add_func("/no-umpire/settings", test_settings);
  return g_test_run();
}
