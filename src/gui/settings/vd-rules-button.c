#include "gui/settings/vd-rules-button.h"

#include "document/vd-club-rules.h"
#include "gui/common/vd-files.h"
#include "player/vd-class.h"

#include <glib/gi18n.h>

struct _VdRulesButton {
  AdwBin parent;

  VdOpenGame *open_game;
};

G_DEFINE_FINAL_TYPE(VdRulesButton, vd_rules_button, ADW_TYPE_BIN)

static guint reported_signal;

static void report(VdRulesButton *self, const GError *error, const char *success, gboolean changed)
{
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "rules.forget-default", vd_default_rules_exist());
  g_signal_emit(self, reported_signal, 0, error != NULL ? error->message : success, changed);
}

static void load(VdRulesButton *self, const char *path)
{
  g_autoptr(VdGame) before = vd_game_branch(vd_open_game_get_game(self->open_game));
  g_autoptr(GError) error = NULL;
  g_autoptr(VdRequest) request = vd_club_rules_request(path, &error);
  const gboolean changed = request != NULL && vd_open_game_run(self->open_game, request, &error) &&
                           !vd_value_equal(before, vd_open_game_get_game(self->open_game));
  report(self, error,
         changed ? _("The rules have been loaded") : _("The game has these rules already"),
         changed);
}

static void load_chosen(GFile *file, gpointer self)
{
  load(self, g_file_peek_path(file));
}

static void save_chosen(GFile *file, gpointer data)
{
  VdRulesButton *self = data;
  g_autoptr(GError) error = NULL;
  vd_club_rules_save(vd_open_game_get_game(self->open_game), g_file_peek_path(file), &error);
  report(self, error, _("The rules have been saved"), FALSE);
}

static void on_choose(GtkWidget *widget, const char *action, GVariant *parameter)
{
  const gboolean saving = g_str_equal(action, "rules.save");
  g_autofree char *name = g_strconcat(_("Club rules"), "." VD_RULES_SUFFIX, NULL);
  const VdFileChoice choice = {saving ? _("Save Rules") : _("Load Rules"), saving ? name : NULL,
                               _("Rules files"), (const char *const[]){VD_RULES_SUFFIX, NULL}};
  (saving ? vd_files_save : vd_files_open)(GTK_WINDOW(gtk_widget_get_root(widget)), &choice,
                                           saving ? save_chosen : load_chosen, widget, NULL);
}

static void on_example(GtkWidget *widget, const char *action, GVariant *name)
{
  g_autofree char *path = vd_club_rules_example(g_variant_get_string(name, NULL));
  load(VD_RULES_BUTTON(widget), path != NULL ? path : g_variant_get_string(name, NULL));
}

static void on_default(GtkWidget *widget, const char *action, GVariant *parameter)
{
  VdRulesButton *self = VD_RULES_BUTTON(widget);
  const gboolean make = g_str_equal(action, "rules.make-default");
  g_autoptr(GError) error = NULL;
  vd_default_rules_set(make ? vd_open_game_get_game(self->open_game) : NULL, &error);
  report(self, error,
         make ? _("New games will begin with these rules")
              : _("New games will begin with the standard rules"),
         FALSE);
}

static void vd_rules_button_class_init(VdRulesButtonClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  reported_signal = VD_ADD_SIGNAL(klass, "reported", G_TYPE_STRING, G_TYPE_BOOLEAN);
  VD_SET_TEMPLATE(klass, "settings/rules-button.ui");
  gtk_widget_class_install_action(widget_class, "rules.load", NULL, on_choose);
  gtk_widget_class_install_action(widget_class, "rules.save", NULL, on_choose);
  gtk_widget_class_install_action(widget_class, "rules.example", "s", on_example);
  gtk_widget_class_install_action(widget_class, "rules.make-default", NULL, on_default);
  gtk_widget_class_install_action(widget_class, "rules.forget-default", NULL, on_default);
}

static void vd_rules_button_init(VdRulesButton *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}

void vd_rules_button_set_game(VdRulesButton *self, VdOpenGame *open_game)
{
  GtkWidget *widget = GTK_WIDGET(self);
  const gboolean may_load = vd_open_game_may_use(open_game, "load-rules", NULL);
  self->open_game = vd_open_game_hold(open_game, self);
  gtk_widget_action_set_enabled(widget, "rules.load", may_load);
  gtk_widget_action_set_enabled(widget, "rules.example", may_load);
  gtk_widget_action_set_enabled(widget, "rules.forget-default", vd_default_rules_exist());
}
