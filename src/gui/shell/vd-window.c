#include "gui/shell/vd-window-private.h"

#include "document/vd-club-rules.h"
#include "gui/common/vd-preferences.h"
#include "gui/common/vd-widgets.h"
#include "gui/phones/vd-phones-button.h"
#include "gui/roster/vd-form.h"
#include "gui/shell/vd-recent.h"
#include "gui/shell/vd-welcome.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE(VdWindow, vd_window, ADW_TYPE_APPLICATION_WINDOW)

static void on_open_game_changed(VdWindow *self)
{
  g_autofree char *name =
      self->open_game != NULL ? vd_name_game(vd_open_game_get_document(self->open_game)) : NULL;
  g_autofree char *title = name != NULL ? g_strconcat(name, " – Vedette", NULL) : NULL;
  gtk_window_set_title(GTK_WINDOW(self), title != NULL ? title : "Vedette");
  g_signal_emit_by_name(self, "game-changed");
}

static void on_toast(VdWindow *self, AdwToast *toast)
{
  adw_toast_overlay_add_toast(self->toasts, g_object_ref(toast));
}

VdWindow *vd_window_find(GtkApplication *application, const char *path)
{
  for (const GList *link = gtk_application_get_windows(application); link; link = link->next) {
    VdOpenGame *open_game = VD_IS_WINDOW(link->data) ? VD_WINDOW(link->data)->open_game : NULL;
    if (open_game != NULL &&
        vd_is_same_file(path, vd_document_get_path(vd_open_game_get_document(open_game))))
      return link->data;
  }
  return NULL;
}

static gboolean is_open(GtkWidget *welcome, const char *path)
{
  return vd_window_find(gtk_window_get_application(GTK_WINDOW(gtk_widget_get_root(welcome))),
                        path) != NULL;
}

static void show_welcome(VdWindow *self)
{
  adw_toast_overlay_set_child(self->toasts, vd_welcome_new(is_open));
}

static void drop_open_game(VdWindow *self)
{
  g_clear_handle_id(&self->blank_idle, g_source_remove);
  if (self->blank != NULL)
    g_signal_handlers_disconnect_by_data(self->blank, self);
  g_clear_object(&self->blank);
  if (self->open_game == NULL)
    return;
  vd_open_game_dismiss_toast(self->open_game);
  g_signal_handlers_disconnect_by_data(self->open_game, self);
  self->workspace = NULL;
  g_clear_object(&self->open_game);
}

void vd_window_set_document(VdWindow *self, VdDocument *document)
{
  gtk_window_set_focus(GTK_WINDOW(self), NULL);
  drop_open_game(self);
  if (document == NULL) {
    show_welcome(self);
    vd_privacy_screen_set_open_game(self->privacy_screen, NULL);
  } else {
    self->open_game = vd_open_game_new(document);
    g_signal_connect_swapped(self->open_game, "changed", G_CALLBACK(on_open_game_changed), self);
    g_signal_connect_swapped(self->open_game, "toast", G_CALLBACK(on_toast), self);
    vd_privacy_screen_set_open_game(self->privacy_screen, self->open_game);
    self->workspace = vd_workspace_new(self->open_game);
    adw_toast_overlay_set_child(self->toasts, GTK_WIDGET(self->workspace));
    vd_phones_resume(self->open_game);
    if (!vd_document_is_draft(document))
      vd_recent_add(vd_document_get_path(document));
  }
  on_open_game_changed(self);
}

static gboolean show_blank(gpointer data)
{
  VdWindow *self = data;
  g_autoptr(VdDocument) draft = g_object_ref(vd_open_game_get_document(self->blank));
  self->blank_idle = 0;
  vd_window_set_document(self, draft);
  vd_open_game_offer_undo(self->open_game);
  return G_SOURCE_REMOVE;
}

/* Not at once: a new game closes every dialog, and one of them is making this change. */
static void on_blank_changed(VdWindow *self)
{
  if (self->blank_idle == 0)
    self->blank_idle = g_idle_add_full(G_PRIORITY_HIGH_IDLE, show_blank, self, NULL);
}

VdOpenGame *vd_window_need_open_game(VdWindow *self)
{
  if (self->open_game == NULL && self->blank == NULL) {
    g_autoptr(VdGame) game = vd_game_new_standard(NULL);
    g_autoptr(GError) error = NULL;
    if (!vd_default_rules_apply(&game, &error))
      vd_alert(GTK_WINDOW(self), _("Using the Standard Rules"), error->message);
    g_autoptr(VdDocument) draft = vd_document_new_draft(vd_history_new(game, NULL));
    self->blank = vd_open_game_new(draft);
    g_signal_connect_swapped(self->blank, "changed", G_CALLBACK(on_blank_changed), self);
  }
  return self->open_game != NULL ? self->open_game : self->blank;
}

void vd_window_finish_typing(VdWindow *self)
{
  GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(self));
  GtkWidget *row = focus != NULL ? gtk_widget_get_ancestor(focus, VD_TYPE_FORM_ROW) : NULL;
  if (row != NULL && self->open_game != NULL)
    vd_form_save_all(row, self->open_game);
}

/* Whether the focus is in text that has not reached the game, and so has an undo of its own. */
static gboolean is_typing(VdWindow *self)
{
  GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(self));
  if (!GTK_IS_TEXT(focus) && !GTK_IS_TEXT_VIEW(focus))
    return FALSE;
  GtkWidget *row = gtk_widget_get_ancestor(focus, VD_TYPE_FORM_ROW);
  if (row != NULL)
    return !vd_form_row_is_saved(VD_FORM_ROW(row));
  if (GTK_IS_TEXT_VIEW(focus))
    return gtk_text_view_get_editable(GTK_TEXT_VIEW(focus));
  return gtk_text_get_text_length(GTK_TEXT(focus)) > 0 &&
         gtk_widget_get_ancestor(focus, GTK_TYPE_SEARCH_ENTRY) == NULL &&
         gtk_widget_get_ancestor(focus, GTK_TYPE_SPIN_BUTTON) == NULL;
}

static gboolean on_step_key(GtkWidget *widget, GVariant *arguments, gpointer action)
{
  VdWindow *self = VD_WINDOW(widget);
  /* Nothing is undone while the curtain is down. */
  if (self->workspace == NULL || !gtk_widget_get_mapped(GTK_WIDGET(self->workspace)) ||
      is_typing(self))
    return FALSE;
  g_action_group_activate_action(G_ACTION_GROUP(self), action, NULL);
  return TRUE;
}

static void add_step_key(GtkEventController *keys, const char *trigger, const char *action)
{
  gtk_shortcut_controller_add_shortcut(
      GTK_SHORTCUT_CONTROLLER(keys),
      gtk_shortcut_new(gtk_shortcut_trigger_parse_string(trigger),
                       gtk_callback_action_new(on_step_key, (gpointer)action, NULL)));
}

static void add_controllers(VdWindow *self)
{
  GtkEventController *keys = gtk_shortcut_controller_new();
  gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
  add_step_key(keys, "<Control>z", "undo");
  add_step_key(keys, "<Control><Shift>z|<Control>y", "redo");
  gtk_widget_add_controller(GTK_WIDGET(self), keys);
}

static gboolean remember_size(GtkWindow *window)
{
  GSettings *preferences = vd_preferences_get();
  int width = 0;
  int height = 0;
  gtk_window_get_default_size(window, &width, &height);
  g_settings_set_int(preferences, "window-width", width);
  g_settings_set_int(preferences, "window-height", height);
  g_settings_set_boolean(preferences, "window-maximized", gtk_window_is_maximized(window));
  return GDK_EVENT_PROPAGATE;
}

static void restore_size(GtkWindow *window)
{
  GSettings *preferences = vd_preferences_get();
  gtk_window_set_default_size(window, MAX(-1, g_settings_get_int(preferences, "window-width")),
                              MAX(-1, g_settings_get_int(preferences, "window-height")));
  if (g_settings_get_boolean(preferences, "window-maximized"))
    gtk_window_maximize(window);
}

static void vd_window_show(GtkWidget *widget)
{
  VdWindow *self = VD_WINDOW(widget);
  if (adw_toast_overlay_get_child(self->toasts) == NULL)
    show_welcome(self);
  GTK_WIDGET_CLASS(vd_window_parent_class)->show(widget);
}

VD_DISPOSE(VdWindow, vd_window)
{
  drop_open_game(self);
}

static void vd_window_class_init(VdWindowClass *klass)
{
  G_OBJECT_CLASS(klass)->dispose = vd_window_dispose;
  GTK_WIDGET_CLASS(klass)->show = vd_window_show;
  VD_ADD_SIGNAL(klass, "game-changed");
  VD_SET_TEMPLATE(klass, "shell/window.ui");
  VD_BIND_CHILDREN(klass, VdWindow, toasts);
}

static void vd_window_init(VdWindow *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  add_controllers(self);
  restore_size(GTK_WINDOW(self));
  g_signal_connect(self, "close-request", G_CALLBACK(remember_size), NULL);
}

VdWindow *vd_window_new(GtkApplication *application)
{
  VdWindow *self = g_object_new(VD_TYPE_WINDOW, "application", application, NULL);
  /* So that a dialog over one game does not hold up another. */
  g_autoptr(GtkWindowGroup) group = gtk_window_group_new();
  gtk_window_group_add_window(group, GTK_WINDOW(self));

  self->privacy_screen = VD_PRIVACY_SCREEN(
      vd_privacy_screen_new(GTK_APPLICATION_WINDOW(self), GTK_WIDGET(self->toasts)));
  adw_application_window_set_content(ADW_APPLICATION_WINDOW(self),
                                     GTK_WIDGET(self->privacy_screen));
  return self;
}

VdOpenGame *vd_window_get_open_game(VdWindow *self)
{
  return self->open_game;
}
