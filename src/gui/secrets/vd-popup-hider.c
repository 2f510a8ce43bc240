#include "gui/secrets/vd-popup-hider.h"

#include <glib/gi18n.h>

enum { CURTAIN_KEY = GDK_KEY_F9, HASTE_MS = 400, REPEAT_MS = 1100 };

struct VdPopupHider {
  GtkWindow *window; /* Weak. */
  VdCurtainKey pressed;
  gpointer data;
  gulong hook;
  gboolean key_held;
  guint32 key_time;

  gboolean down;
  char *title;
  GPtrArray *dialogs; /* Those hidden, oldest first. GTK owns them until they are destroyed. */
  GtkEventController *keys; /* The window owns it. */
  guint sweeper;
};

static const char *neutral_title(void)
{
  return _("Vedette");
}

static guint event_signal(void)
{
  g_autoptr(GTypeClass) surface = g_type_class_ref(GDK_TYPE_SURFACE);
  return g_signal_lookup("event", GDK_TYPE_SURFACE);
}

/*
 * A menu or a modal dialog grabs the keyboard, and then no controller of the window hears a key.
 * A hook on every surface hears it first.
 */
static gboolean on_any_event(GSignalInvocationHint *hint, guint n_values, const GValue *values,
                             gpointer data)
{
  VdPopupHider *self = data;
  GdkEvent *event = g_value_peek_pointer(&values[1]);
  const GdkEventType type = gdk_event_get_event_type(event);
  if (type == GDK_KEY_RELEASE)
    self->key_held = FALSE;
  if (type != GDK_KEY_PRESS || gdk_key_event_get_keyval(event) != CURTAIN_KEY ||
      self->window == NULL)
    return TRUE;

  /* The release is lost if a dialog hides under the key, so a pause counts as one too. */
  const guint32 time = gdk_event_get_time(event);
  const gboolean deliberate = time - self->key_time > (self->key_held ? REPEAT_MS : HASTE_MS);
  self->key_held = TRUE;
  self->key_time = time;
  self->pressed(deliberate ? gtk_native_get_for_surface(gdk_event_get_surface(event)) : NULL,
                self->data);
  return TRUE;
}

static gboolean works_a_screen(guint key)
{
  static const guint KEYS[] = {
      GDK_KEY_Tab,    GDK_KEY_ISO_Left_Tab, GDK_KEY_Return, GDK_KEY_KP_Enter, GDK_KEY_space,
      GDK_KEY_Escape, GDK_KEY_Left,         GDK_KEY_Right,  GDK_KEY_Up,       GDK_KEY_Down};
  for (gsize i = 0; i < G_N_ELEMENTS(KEYS); i++)
    if (KEYS[i] == key)
      return TRUE;
  return FALSE;
}

static gboolean on_key(GtkEventControllerKey *keys, guint key, guint code, GdkModifierType state,
                       VdPopupHider *self)
{
  /* The hook has acted on it already. */
  if (key == CURTAIN_KEY)
    return GDK_EVENT_STOP;
  /* Quitting shows nothing, and must not need a secret on the screen first. */
  if (!self->down || (key == GDK_KEY_q && (state & GDK_CONTROL_MASK) != 0))
    return GDK_EVENT_PROPAGATE;
  if ((state & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK | GDK_META_MASK)) != 0 ||
      (key >= GDK_KEY_F1 && key <= GDK_KEY_F35))
    return GDK_EVENT_STOP;
  return !works_a_screen(key) && !GTK_IS_TEXT(gtk_window_get_focus(self->window));
}

/* The newest controller runs first, so it is added afresh, after any of the window's shortcuts. */
static void catch_keys(VdPopupHider *self)
{
  if (self->keys != NULL)
    gtk_widget_remove_controller(GTK_WIDGET(self->window), self->keys);
  self->keys = gtk_event_controller_key_new();
  gtk_event_controller_set_name(self->keys, "curtain");
  gtk_event_controller_set_propagation_phase(self->keys, GTK_PHASE_CAPTURE);
  g_signal_connect(self->keys, "key-pressed", G_CALLBACK(on_key), self);
  gtk_widget_add_controller(GTK_WIDGET(self->window), self->keys);
}

static void on_title_changed(VdPopupHider *self)
{
  const char *title = gtk_window_get_title(self->window);
  if (!self->down || g_strcmp0(title, neutral_title()) == 0)
    return;
  g_free(self->title);
  self->title = g_strdup(title);
  gtk_window_set_title(self->window, neutral_title());
}

/* Popovers and tooltips have surfaces of their own. */
static void list_popups(GtkWidget *widget, GPtrArray *popups)
{
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL;
       child = gtk_widget_get_next_sibling(child)) {
    if (!gtk_widget_get_mapped(child))
      continue;
    list_popups(child, popups);
    if (GTK_IS_NATIVE(child))
      g_ptr_array_add(popups, g_object_ref(child));
  }
}

static void hide_popups(GtkWindow *window)
{
  g_autoptr(GPtrArray) popups = g_ptr_array_new_with_free_func(g_object_unref);
  list_popups(GTK_WIDGET(window), popups);
  for (guint i = 0; i < popups->len; i++)
    gtk_widget_set_visible(popups->pdata[i], FALSE);
}

static gboolean is_dialog_of(GtkWindow *dialog, GtkWindow *window)
{
  for (GtkWindow *above = dialog; (above = gtk_window_get_transient_for(above)) != NULL;)
    if (above == window)
      return TRUE;
  return FALSE;
}

static void hide_dialogs(VdPopupHider *self)
{
  const guint first = self->dialogs->len;
  GListModel *windows = gtk_window_get_toplevels();
  for (guint i = 0; i < g_list_model_get_n_items(windows); i++) {
    g_autoptr(GtkWindow) window = g_list_model_get_item(windows, i);
    if (gtk_widget_get_visible(GTK_WIDGET(window)) && is_dialog_of(window, self->window))
      g_ptr_array_add(self->dialogs, window);
  }
  /* Hiding one may be enough to destroy it. */
  for (guint i = self->dialogs->len; i > first; i = MIN(i - 1, self->dialogs->len)) {
    g_autoptr(GtkWindow) dialog = g_object_ref(self->dialogs->pdata[i - 1]);
    hide_popups(dialog);
    gtk_widget_set_visible(GTK_WIDGET(dialog), FALSE);
  }
}

static gboolean sweep(gpointer data)
{
  VdPopupHider *self = data;
  self->sweeper = 0;
  if (self->down && self->window != NULL)
    hide_dialogs(self);
  return G_SOURCE_REMOVE;
}

static void on_windows_changed(VdPopupHider *self)
{
  g_autoptr(GList) windows = gtk_window_list_toplevels();
  for (guint i = self->dialogs->len; i-- > 0;)
    if (g_list_find(windows, self->dialogs->pdata[i]) == NULL)
      g_ptr_array_remove_index(self->dialogs, i);
  /* A dialog that opens behind the curtain is hidden before it is first drawn. */
  if (self->down && self->sweeper == 0)
    self->sweeper = g_idle_add_full(G_PRIORITY_HIGH, sweep, self, NULL);
}

void vd_popup_hider_hide(VdPopupHider *self)
{
  if (self->down || self->window == NULL)
    return;
  self->down = TRUE;
  g_clear_pointer(&self->title, g_free);
  on_title_changed(self);
  hide_dialogs(self);
  hide_popups(self->window);
  catch_keys(self);
}

void vd_popup_hider_show(VdPopupHider *self)
{
  if (!self->down || self->window == NULL)
    return;
  self->down = FALSE;
  if (self->title != NULL)
    gtk_window_set_title(self->window, self->title);
  while (self->dialogs->len > 0)
    gtk_window_present(g_ptr_array_steal_index(self->dialogs, 0));
}

void vd_popup_hider_close_dialogs(VdPopupHider *self)
{
  while (self->dialogs->len > 0)
    gtk_window_close(g_ptr_array_steal_index(self->dialogs, self->dialogs->len - 1));
}

static void empty_clipboard(GdkClipboard *clipboard)
{
  if (gdk_clipboard_is_local(clipboard))
    gdk_clipboard_set_content(clipboard, NULL);
}

void vd_popup_hider_forget(VdPopupHider *self)
{
  vd_popup_hider_close_dialogs(self);
  empty_clipboard(gtk_widget_get_clipboard(GTK_WIDGET(self->window)));
  empty_clipboard(gtk_widget_get_primary_clipboard(GTK_WIDGET(self->window)));
}

VdPopupHider *vd_popup_hider_new(GtkWindow *window, VdCurtainKey pressed, gpointer data)
{
  VdPopupHider *self = g_new0(VdPopupHider, 1);
  g_set_weak_pointer(&self->window, window);
  self->pressed = pressed;
  self->data = data;
  self->dialogs = g_ptr_array_new();
  self->hook = g_signal_add_emission_hook(event_signal(), 0, on_any_event, self, NULL);
  g_signal_connect_swapped(window, "notify::title", G_CALLBACK(on_title_changed), self);
  g_signal_connect_swapped(gtk_window_get_toplevels(), "items-changed",
                           G_CALLBACK(on_windows_changed), self);
  return self;
}

void vd_popup_hider_free(VdPopupHider *self)
{
  g_signal_remove_emission_hook(event_signal(), self->hook);
  g_signal_handlers_disconnect_by_data(gtk_window_get_toplevels(), self);
  g_clear_handle_id(&self->sweeper, g_source_remove);
  if (self->window != NULL) {
    g_signal_handlers_disconnect_by_data(self->window, self);
    if (self->keys != NULL)
      gtk_widget_remove_controller(GTK_WIDGET(self->window), self->keys);
  }
  g_clear_weak_pointer(&self->window);
  g_ptr_array_unref(self->dialogs);
  g_free(self->title);
  g_free(self);
}
