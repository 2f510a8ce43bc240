#include "gui/shell/vd-new-dialog.h"

#include "base/vd-error.h"
#include "document/vd-club-rules.h"
#include "gui/common/vd-widgets.h"

#include <glib/gi18n.h>

struct _VdNewDialog {
  AdwWindow parent_instance;

  GtkEditable *game_title;
  GtkEditable *first_side;
  GtkEditable *second_side;
  GtkCheckButton *cards;
  GtkCheckButton *markers;
  GtkCheckButton *scouting;
  GtkCheckButton *default_rules;
  GtkLabel *error;
};

G_DEFINE_FINAL_TYPE(VdNewDialog, vd_new_dialog, ADW_TYPE_WINDOW)

static guint created_signal;

static gboolean run(VdGame **game, const VdRequest *request, GError **error)
{
  VdGame *after = NULL;
  g_autoptr(VdRecord) record = vd_command_run(*game, request, &after, error);
  if (record == NULL)
    return FALSE;
  vd_game_unref(*game);
  *game = after;
  return TRUE;
}

static gboolean add_side(VdGame **game, GtkEditable *entry, GError **error)
{
  g_autofree char *name = g_strstrip(g_strdup(gtk_editable_get_text(entry)));
  const guint count = (*game)->sides->len;
  g_autoptr(VdRequest) request = vd_request_new("side");
  vd_request_add(request, "side", name);
  const gboolean added =
      (name[0] != '\0' || vd_refuse(error, _("Each side needs a name."))) &&
      run(game, request, error) &&
      ((*game)->sides->len > count || vd_refuse(error, _("The two sides need different names.")));
  if (!added)
    gtk_widget_grab_focus(GTK_WIDGET(entry));
  return added;
}

static gboolean set_options(VdNewDialog *self, VdGame **game, GError **error)
{
  GtkCheckButton *const systems[] = {self->cards, self->markers, self->scouting};
  g_autoptr(VdRequest) request = vd_request_new("set");
  for (VdKind kind = 0; kind < VD_N_KINDS; kind++)
    if (gtk_check_button_get_active(systems[kind]))
      vd_request_add_option(request, vd_groups[kind].code, "yes");
  if (vd_request_get(request, "option") == NULL)
    return vd_refuse(error, _("Choose at least one way of hiding troops."));

  vd_request_add_option(request, "title", gtk_editable_get_text(self->game_title));
  return run(game, request, error);
}

static void create(VdNewDialog *self)
{
  g_autoptr(VdGame) game = vd_game_new_standard(NULL);
  g_autoptr(GError) error = NULL;
  if ((gtk_check_button_get_active(self->default_rules) &&
       !vd_default_rules_apply(&game, &error)) ||
      !add_side(&game, self->first_side, &error) || !add_side(&game, self->second_side, &error) ||
      !set_options(self, &game, &error)) {
    vd_label_show_text(self->error, error->message);
    return;
  }
  g_autoptr(VdDocument) draft = vd_document_new_draft(vd_history_new(game, NULL));
  g_autoptr(VdNewDialog) held = g_object_ref(self);
  gtk_widget_set_visible(GTK_WIDGET(held), FALSE);
  g_signal_emit(held, created_signal, 0, draft);
  gtk_window_destroy(GTK_WINDOW(held));
}

static void vd_new_dialog_class_init(VdNewDialogClass *klass)
{
  created_signal = VD_ADD_SIGNAL(klass, "created", VD_TYPE_DOCUMENT);
  VD_SET_TEMPLATE(klass, "shell/new-dialog.ui");
  VD_BIND_CHILDREN(klass, VdNewDialog, game_title, first_side, second_side, cards, markers,
                   scouting, default_rules, error);
  VD_BIND_CALLBACKS(klass, create);
}

static void vd_new_dialog_init(VdNewDialog *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  gtk_widget_set_visible(GTK_WIDGET(self->default_rules), vd_default_rules_exist());
  gtk_widget_grab_focus(GTK_WIDGET(self->game_title));
}

GtkWindow *vd_new_dialog_new(GtkWindow *parent)
{
  return g_object_new(VD_TYPE_NEW_DIALOG, "transient-for", parent, NULL);
}
