#include "base/vd-each.h"
#include "gui/phones/vd-phones-dialog.h"
#include "phone-window.h"
#include "support/paper.h"

#include <glib/gstdio.h>

/* A new string: what zbar reads in the picture, a line for each code. */
static char *decode(const char *path)
{
  const char *argv[] = {"zbarimg",   "--quiet",         "--raw", "--nodbus",
                        "-Sdisable", "-Sqrcode.enable", path,    NULL};
  char *codes = NULL;
  g_assert_true(g_spawn_sync(NULL, (char **)argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &codes,
                             NULL, NULL, NULL));
  return g_strchomp(codes);
}

static char *scan(GtkWindow *dialog)
{
  g_autofree char *path = photograph_widget(GTK_WIDGET(dialog), "screen.png");
  return decode(path);
}

static char *url_of(Club *club, const char *who)
{
  return g_strdup_printf("http://127.0.0.1:%d/#%s", vd_phones_get_port(club->served.phones),
                         served_key(&club->served, who));
}

static GtkWindow *open_dialog(Club *club)
{
  club_do(club, "win.phones");
  GtkWindow *dialog = gui_find_dialog(club->window);
  gui_settle(GTK_WIDGET(dialog));
  return dialog;
}

/* The loopback is the last address. */
static GtkWindow *switch_on(Club *club)
{
  GtkWindow *dialog = open_dialog(club);
  AdwComboRow *address = gui_find(dialog, "address");
  adw_combo_row_set_selected(address,
                             g_list_model_get_n_items(adw_combo_row_get_model(address)) - 1);
  g_assert_true(has_words(dialog, "No phone can reach this address"));
  g_assert_false(vd_phones_is_on(club->served.phones));
  g_assert_false(gtk_widget_get_visible(gui_find(dialog, "remote_group")));
  gtk_switch_set_active(gui_find(dialog, "phones_on"), TRUE);
  g_assert_cmpstr(vd_phones_get_address(club->served.phones), ==, "127.0.0.1");
  gui_settle(GTK_WIDGET(dialog));
  return dialog;
}

static GtkWidget *find_row(GtkWindow *dialog, const char *name)
{
  return gtk_widget_get_ancestor(gui_find_label(dialog, name), GTK_TYPE_LIST_BOX_ROW);
}

static void expect_code(Club *club, GtkWindow *dialog, const char *who)
{
  g_autofree char *read = scan(dialog);
  g_autofree char *url = who != NULL ? url_of(club, who) : g_strdup("");
  g_assert_cmpstr(read, ==, url);
}

static void test_codes(Club *club, gconstpointer data)
{
  g_assert_false(gtk_widget_get_visible(gui_find(club->window, "phones_button")));
  GtkWindow *dialog = switch_on(club);
  g_assert_cmpfloat(gtk_widget_get_opacity(gtk_window_get_child(club->window)), ==, 0);
  expect_code(club, dialog, NULL);
  gtk_widget_activate(find_row(dialog, "Lee"));
  expect_code(club, dialog, "Lee");
  gtk_widget_activate(find_row(dialog, "Umpire"));
  expect_code(club, dialog, "Umpire");
  g_assert_true(has_words(dialog, "Not for a player"));

  gtk_widget_activate(find_row(dialog, "Meade"));
  club_connect(club, "Meade", MEADE);
  g_assert_true(has_words(find_row(dialog, "Meade"), "Connected"));
  g_assert_true(has_words(find_row(dialog, "Lee"), "Not joined"));
  const char *old = served_key(&club->served, "Meade");
  gui_click(dialog, "withdraw");
  g_assert_cmpint(phone_status(&club->served, old, "/state", NULL), ==, 401);
  gui_wait_until(has_words(dialog, served_key(&club->served, "Meade")));
  gtk_window_close(dialog);
  gui_spin();
  g_assert_cmpfloat(gtk_widget_get_opacity(gtk_window_get_child(club->window)), ==, 1);
}

static void test_slips(Club *club, gconstpointer data)
{
  GtkWindow *dialog = switch_on(club);
  g_autofree char *path = gui_path("slips.pdf");
  g_autoptr(GFile) file = g_file_new_for_path(path);
  gui_click(dialog, "save_slips");
  gui_pick(dialog, file);
  gui_wait_until(has_words(dialog, "Saved"));

  g_autoptr(Pdf) pdf = paper_open(path);
  g_autoptr(cairo_surface_t) page = paper_render(pdf, 0, 2);
  g_autofree char *picture = gui_path("slips.png");
  cairo_surface_write_to_png(page, picture);
  g_autofree char *read = decode(picture);
  g_auto(GStrv) codes = g_strsplit(read, "\n", -1);
  g_assert_cmpuint(g_strv_length(codes), ==, 3);
  for (const char *const *who = (const char *[]){"Lee", "Hood", "Meade", NULL}; *who; who++) {
    g_autofree char *url = url_of(club, *who);
    g_assert_true(g_strv_contains((const char *const *)codes, url));
  }
}

static void test_restart(Club *club, gconstpointer data)
{
  GtkWindow *dialog = switch_on(club);
  g_autofree char *before = url_of(club, "Lee");
  gtk_window_close(dialog);
  club_close(club, NULL);
  club_open(club);
  g_autofree char *after = url_of(club, "Lee");
  g_assert_cmpstr(after, ==, before);
  g_assert_true(gtk_widget_get_mapped(gui_find(club->window, "phones_button")));

  g_assert_true(vd_phones_start(club->served.phones, "127.0.0.2", VD_PHONES_FREE_PORT, NULL));
  assert_contains(gtk_widget_get_tooltip_text(gui_find(club->window, "phones_button")),
                  "scan their code again");
  dialog = open_dialog(club);
  gtk_switch_set_active(gui_find(dialog, "phones_on"), FALSE);
  gtk_window_close(dialog);
  club_close(club, NULL);
  club_open(club);
  g_assert_false(vd_phones_is_on(club->served.phones));
}

static void test_no_umpire(Club *club, gconstpointer data)
{
  GtkWidget *first = gui_find_label(gui_find(club->window, "sides"), "Red");
  g_assert_true(gtk_toggle_button_get_active(
      GTK_TOGGLE_BUTTON(gtk_widget_get_ancestor(first, GTK_TYPE_TOGGLE_BUTTON))));
  gui_click(club->window, "proceed");
  GtkWindow *dialog = switch_on(club);
  g_assert_nonnull(gui_find_label(dialog, "Hood"));
  g_assert_null(gui_find_label(dialog, "Meade"));
  g_assert_false(has_words(dialog, "Umpire"));
  gtk_window_close(dialog);

  club_do(club, "win.hand-over");
  g_assert_false(has_words(club->window, "Pass the Laptop"));
  assert_done(&club->served, "Meade", "{`act`:`line`,`id`:`a`,`line`:`tick r1 3`}");
  assert_done(&club->served, "Lee", "{`act`:`line`,`id`:`b`,`line`:`note Hush`}");
  gui_wait_until(has_words(gui_find(club->window, "stage"), "3 ticks"));
  g_assert_false(has_words(club->window, "Hush"));
  g_assert_false(has_words(club->window, "Pickett"));

  gui_click(club->window, "use_laptop");
  g_assert_true(has_words(club->window, "Pass the Laptop"));
  assert_done(&club->served, "Meade", "{`act`:`line`,`id`:`c`,`line`:`tick r1`}");
  g_assert_true(has_words(club->window, "Pass the Laptop"));
  club_do(club, "win.curtain");
  g_assert_true(gtk_widget_get_mapped(gui_find(club->window, "stage")));
  club_close(club, NULL);
  club_open(club);
  g_assert_true(gtk_widget_get_mapped(gui_find(club->window, "stage")));
}

int main(int argc, char **argv)
{
  gui_init(&argc, &argv);
  g_autoptr(VdApplication) started = start_application();
  application = GTK_APPLICATION(started);
  club_add_test("/phones-dialog/codes", "umpire=yes", test_codes);
  club_add_test("/phones-dialog/slips", "umpire=yes", test_slips);
  club_add_test("/phones-dialog/restart", "umpire=yes", test_restart);
  club_add_test("/phones-dialog/no-umpire", "umpire=no", test_no_umpire);
  return g_test_run();
}
