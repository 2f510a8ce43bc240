#include "phone-window.h"

static gpointer part(Club *club, const char *id)
{
  gui_settle(GTK_WIDGET(club->window));
  return gui_find(club->window, id);
}

static void write_to_hood(Club *club, const char *id, const char *text)
{
  g_autofree char *state = phone_get(&club->served, "Lee", "/state");
  g_autofree char *ids = json_find(state, "$.addressees[*].id");
  g_autofree char *names = json_find(state, "$.addressees[*].name");
  g_auto(GStrv) each_id = g_strsplit(ids, "|", -1);
  g_auto(GStrv) each_name = g_strsplit(names, "|", -1);
  guint i = 0;
  while (!g_str_equal(each_name[i], "Hood"))
    i++;
  assert_done(&club->served, "Lee", "{`act`:`dispatch`,`id`:`%s`,`to`:`%s`,`text`:`%s`}", id,
              each_id[i], text);
}

static void read_everything(Club *club, const char *who)
{
  g_autofree char *state = phone_get(&club->served, who, "/state");
  g_autofree char *found = json_find(state, "$.reports[*].id");
  g_autoptr(GString) ids = g_string_new(found);
  g_string_replace(ids, "|", "`,`", 0);
  assert_done(&club->served, who, "{`act`:`read`,`ids`:[`%s`]}", ids->str);
}

static void test_dispatch(Club *club, gconstpointer data)
{
  served_start(&club->served);
  write_to_hood(club, "a", "<b>Advance</b> & hold");
  g_assert_true(has_words(part(club, "agenda_pane"), "“<b>Advance</b> & hold”"));
  gui_enter(club->window, "ride", "far");
  g_assert_true(gtk_widget_get_mapped(part(club, "ride_problem")));

  gui_type(club->window, "ride", "31");
  assert_done(&club->served, "Meade", "{`act`:`orders`,`id`:`b`,`text`:`Stand fast`}");
  g_assert_true(has_words(part(club, "agenda_pane"), "Still writing\nLee, Hood"));
  g_assert_cmpstr(gtk_editable_get_text(part(club, "ride")), ==, "31");
  gui_enter(club->window, "ride", "3100yd");
  g_assert_true(has_words(part(club, "agenda_pane"), "Courier 1, to Hood\nTurn 3"));
  g_assert_true(
      gtk_widget_is_ancestor(gtk_window_get_focus(club->window), part(club, "quick_bar")));

  write_to_hood(club, "c", "Retire");
  g_assert_true(gtk_widget_activate_action(part(club, "ride"), "item.ride", "s", "lost"));
  g_assert_true(has_words(part(club, "ruling_view"), "Courier 2 is lost"));
  write_to_hood(club, "d", "Wait");
  g_assert_true(gtk_widget_activate_action(part(club, "ride"), "item.ride", "s", "2turns"));
  g_assert_true(has_words(part(club, "agenda_pane"), "Courier 3, to Hood\nTurn 3"));
}

static void test_umpire_is_left_alone(Club *club, gconstpointer data)
{
  served_start(&club->served);
  gui_enter(club->window, "quick_entry", "tell all It rains");
  gui_type(club->window, "quick_entry", "tick r1");
  gtk_widget_activate_action(part(club, "form"), "table.ask", "(si)", "courier", 0);
  write_to_hood(club, "a", "Advance");
  read_everything(club, "Meade");
  g_assert_true(gtk_widget_get_mapped(part(club, "form")));
  g_assert_true(has_words(part(club, "ruling_view"), "It rains"));
  g_assert_cmpstr(gtk_editable_get_text(part(club, "quick_entry")), ==, "tick r1");

  club_do(club, "win.undo");
  write_to_hood(club, "b", "Retire");
  g_assert_true(has_words(part(club, "ruling_view"), "VOID"));
  g_assert_true(has_words(part(club, "agenda_pane"), "“Advance”"));
  club_do(club, "win.redo");
  g_assert_true(has_words(part(club, "ruling_view"), "SAY to everyone"));
  g_assert_true(has_words(part(club, "agenda_pane"), "“Retire”"));
}

static void test_no_whisper(Club *club, gconstpointer data)
{
  served_start(&club->served);
  gui_enter(club->window, "quick_entry", "tell hood No phone");
  club_connect(club, "Meade", MEADE);
  gui_enter(club->window, "quick_entry", "tell meade Hush");
  g_assert_true(has_words(part(club, "ruling_view"), "ON THE PHONE of Meade"));
  g_assert_false(has_words(part(club, "tell_list"), "Meade"));
  g_assert_true(has_words(part(club, "tell_list"), "Hood"));
  read_everything(club, "Meade");
  gui_wait_until(has_words(part(club, "ruling_view"), "TOLD to Meade"));

  club_connect(club, "Meade", MEADE);
  gui_enter(club->window, "quick_entry", "tell meade Unread");
  gui_click(club->window, "all_told");
  VdAccess *access = vd_open_game_get_access(club->open_game);
  g_assert_cmpuint(vd_access_count_untold(access, MEADE.who), ==, 1);
  g_assert_true(vd_phones_withdraw_key(club->served.phones, MEADE, NULL));
  gui_wait_until(has_words(part(club, "tell_list"), "Meade"));
  g_assert_true(has_words(part(club, "ruling_view"), "SAY in private, to Meade"));
}

static void test_unread_returns(Club *club, gconstpointer data)
{
  served_start(&club->served);
  vd_deliveries_set_patience(vd_open_game_get_deliveries(club->open_game), 1);
  club_connect(club, "Lee", LEE);
  gui_enter(club->window, "quick_entry", "tell lee Hush");
  club_connect(club, "Lee", LEE);
  gui_wait_until(has_words(part(club, "tell_list"), "Lee"));
  g_assert_true(vd_phones_is_connected(club->served.phones, LEE));
  read_everything(club, "Lee");
  gui_wait_until(!gtk_widget_get_visible(part(club, "tell_list")));
}

int main(int argc, char **argv)
{
  gui_init(&argc, &argv);
  g_autoptr(VdApplication) started = start_application();
  application = GTK_APPLICATION(started);
  club_add_test("/phones-at-table/dispatch", "umpire=yes", test_dispatch);
  club_add_test("/phones-at-table/umpire-is-left-alone", "umpire=yes", test_umpire_is_left_alone);
  club_add_test("/phones-at-table/no-whisper", "umpire=yes", test_no_whisper);
  club_add_test("/phones-at-table/unread-returns", "umpire=yes", test_unread_returns);
  return g_test_run();
}
