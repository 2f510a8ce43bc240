#include "gui/shell/vd-application.h"

#include "gui/common/vd-style.h"
#include "gui/common/vd-widgets.h"
#include "gui/help/vd-help.h"
#include "gui/shell/vd-window.h"

#include <glib/gi18n.h>

struct _VdApplication {
  AdwApplication parent_instance;
};

G_DEFINE_FINAL_TYPE(VdApplication, vd_application, ADW_TYPE_APPLICATION)

/* Undo and redo are not here, since a text field may want their keys: see the window. */
static const struct {
  const char *action;
  const char *keys[3];
} ACCELERATORS[] = {
    {"app.new-window", {"<Control><Shift>n"}},
    {"app.quit", {"<Control>q"}},
    {"win.new", {"<Control>n"}},
    {"win.open", {"<Control>o"}},
    {"win.save", {"<Control>s"}},
    {"win.save-as", {"<Control><Shift>s"}},
    {"win.close-game", {"<Control>w"}},
    {"win.import", {"<Control>i"}},
    {"win.paste-roster", {"<Control><Shift>v"}},
    {"win.settings", {"<Control>comma"}},
    {"win.shortcuts", {"<Control>question"}},
    {"win.help", {"F1"}},
    {"win.quick-entry", {"F2"}},
    {"win.players-window", {"F7"}},
    {"win.show-player", {"F8"}},
    {"win.curtain", {"F9"}},
    {"win.page::roster", {"<Alt>1"}},
    {"win.page::table", {"<Alt>2"}},
    {"win.page::print", {"<Alt>3"}},
    {"win.page::log", {"<Alt>4"}},
    {"win.page::map", {"<Alt>5"}},
};

static void new_window(GSimpleAction *action, GVariant *parameter, gpointer application)
{
  gtk_window_present(GTK_WINDOW(vd_window_new(application)));
}

static void show_help(GSimpleAction *action, GVariant *parameter, gpointer application)
{
  vd_help_show(gtk_application_get_active_window(application),
               g_variant_get_string(parameter, NULL));
}

static void show_about(GSimpleAction *action, GVariant *parameter, gpointer application)
{
  g_autoptr(GtkBuilder) builder = VD_BUILD("shell/about.ui");
  GtkWindow *about = GTK_WINDOW(gtk_builder_get_object(builder, "about"));
  g_object_set(about, "version", VD_VERSION, "transient-for",
               gtk_application_get_active_window(application), NULL);
  gtk_window_present(about);
}

/* Window by window, so that one whose game is not saved can ask first. */
static void quit(GSimpleAction *action, GVariant *parameter, gpointer application)
{
  g_autolist(GtkWindow) windows = NULL;
  for (const GList *link = gtk_application_get_windows(application); link; link = link->next)
    windows = g_list_prepend(windows, g_object_ref(link->data));
  for (const GList *link = windows; link != NULL; link = link->next)
    gtk_window_close(link->data);
}

static const GActionEntry ACTIONS[] = {
    {"new-window", new_window},
    {"help", show_help, "s"},
    {"about", show_about},
    {"quit", quit},
};

static void vd_application_startup(GApplication *application)
{
  G_APPLICATION_CLASS(vd_application_parent_class)->startup(application);
  vd_style_load();
  g_action_map_add_action_entries(G_ACTION_MAP(application), ACTIONS, G_N_ELEMENTS(ACTIONS),
                                  application);
  for (gsize i = 0; i < G_N_ELEMENTS(ACCELERATORS); i++)
    gtk_application_set_accels_for_action(GTK_APPLICATION(application), ACCELERATORS[i].action,
                                          ACCELERATORS[i].keys);
}

/* The umpire's window that was last in use, or else a new one. */
static VdWindow *get_window(GtkApplication *application)
{
  for (const GList *link = gtk_application_get_windows(application); link; link = link->next)
    if (VD_IS_WINDOW(link->data))
      return link->data;
  return vd_window_new(application);
}

static void vd_application_activate(GApplication *application)
{
  gtk_window_present(GTK_WINDOW(get_window(GTK_APPLICATION(application))));
}

static void vd_application_open(GApplication *application, GFile **files, int count,
                                const char *hint)
{
  for (int i = 0; i < count; i++) {
    VdWindow *window = get_window(GTK_APPLICATION(application));
    /* A file from outside never lands in a game that is open. */
    if (vd_window_get_open_game(window) != NULL && !vd_window_is_scenario(files[i]))
      window = vd_window_new(GTK_APPLICATION(application));
    vd_window_take_file(window, files[i]);
  }
}

static void vd_application_window_added(GtkApplication *application, GtkWindow *window)
{
  GTK_APPLICATION_CLASS(vd_application_parent_class)->window_added(application, window);
  if (VD_IS_WINDOW(window))
    vd_window_add_actions(VD_WINDOW(window));
}

static int vd_application_handle_local_options(GApplication *application, GVariantDict *options)
{
  if (!g_variant_dict_contains(options, "version"))
    return -1;
  g_print("Vedette %s\n", VD_VERSION);
  return EXIT_SUCCESS;
}

static void vd_application_class_init(VdApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS(klass);
  GTK_APPLICATION_CLASS(klass)->window_added = vd_application_window_added;
  application_class->startup = vd_application_startup;
  application_class->activate = vd_application_activate;
  application_class->open = vd_application_open;
  application_class->handle_local_options = vd_application_handle_local_options;
}

static void vd_application_init(VdApplication *self)
{
  GApplication *application = G_APPLICATION(self);
  g_application_add_main_option(application, "version", 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_NONE,
                                _("Show the version"), NULL);
  g_application_set_option_context_parameter_string(application, _("[FILE…]"));
  g_application_set_option_context_summary(
      application, _("Opens each game, and imports any other file as an order of battle."));
}

VdApplication *vd_application_new(GApplicationFlags flags)
{
  return g_object_new(VD_TYPE_APPLICATION, "application-id", VD_APP_ID, "flags",
                      flags | G_APPLICATION_HANDLES_OPEN, NULL);
}
