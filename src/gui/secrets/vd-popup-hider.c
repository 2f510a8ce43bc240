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
  VdPopupHider *popup_hider = data;
  GdkEvent *event = g_value_peek_pointer(&values[1]);
  const GdkEventType type = gdk_event_get_event_type(event);
  if (type == GDK_KEY_RELEASE)
    popup_hider->key_held = FALSE;
  if (type != GDK_KEY_PRESS || gdk_key_event_get_keyval(event) != CURTAIN_KEY ||
      popup_hider->window == NULL)
    return TRUE;

  /* The release is lost if a dialog hides under the key, so a pause counts as one too. */
  const guint32 time = gdk_event_get_time(event);
  const gboolean deliberate =
      time - popup_hider->key_time > (popup_hider->key_held ? REPEAT_MS : HASTE_MS);
  popup_hider->key_held = TRUE;
  popup_hider->key_time = time;
  popup_hider->pressed(deliberate ? gtk_native_get_for_surface(gdk_event_get_surface(event)) : NULL,
                       popup_hider->data);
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
                       VdPopupHider *popup_hider)
{
  /* The hook has acted on it already. */
  if (key == CURTAIN_KEY)
    return GDK_EVENT_STOP;
  /* Quitting shows nothing, and must not need a secret on the screen first. */
  if (!popup_hider->down || (key == GDK_KEY_q && (state & GDK_CONTROL_MASK) != 0))
    return GDK_EVENT_PROPAGATE;
  if ((state & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK | GDK_META_MASK)) != 0 ||
      (key >= GDK_KEY_F1 && key <= GDK_KEY_F35))
    return GDK_EVENT_STOP;
  return !works_a_screen(key) && !GTK_IS_TEXT(gtk_window_get_focus(popup_hider->window));
}

/* The newest controller runs first, so it is added afresh, after any of the window's shortcuts. */
static void catch_keys(VdPopupHider *popup_hider)
{
  if (popup_hider->keys != NULL)
    gtk_widget_remove_controller(GTK_WIDGET(popup_hider->window), popup_hider->keys);
  popup_hider->keys = gtk_event_controller_key_new();
  gtk_event_controller_set_name(popup_hider->keys, "curtain");
  gtk_event_controller_set_propagation_phase(popup_hider->keys, GTK_PHASE_CAPTURE);
  g_signal_connect(popup_hider->keys, "key-pressed", G_CALLBACK(on_key), popup_hider);
  gtk_widget_add_controller(GTK_WIDGET(popup_hider->window), popup_hider->keys);
}

static void on_title_changed(VdPopupHider *popup_hider)
{
  const char *title = gtk_window_get_title(popup_hider->window);
  if (!popup_hider->down || g_strcmp0(title, neutral_title()) == 0)
    return;
  g_free(popup_hider->title);
  popup_hider->title = g_strdup(title);
  gtk_window_set_title(popup_hider->window, neutral_title());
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

static void hide_dialogs(VdPopupHider *popup_hider)
{
  const guint first = popup_hider->dialogs->len;
  GListModel *windows = gtk_window_get_toplevels();
  for (guint i = 0; i < g_list_model_get_n_items(windows); i++) {
    g_autoptr(GtkWindow) window = g_list_model_get_item(windows, i);
    if (gtk_widget_get_visible(GTK_WIDGET(window)) && is_dialog_of(window, popup_hider->window))
      g_ptr_array_add(popup_hider->dialogs, window);
  }
  /* Hiding one may be enough to destroy it. */
  for (guint i = popup_hider->dialogs->len; i > first; i = MIN(i - 1, popup_hider->dialogs->len)) {
    g_autoptr(GtkWindow) dialog = g_object_ref(popup_hider->dialogs->pdata[i - 1]);
    hide_popups(dialog);
    gtk_widget_set_visible(GTK_WIDGET(dialog), FALSE);
  }
}

static gboolean sweep(gpointer data)
{
  VdPopupHider *popup_hider = data;
  popup_hider->sweeper = 0;
  if (popup_hider->down && popup_hider->window != NULL)
    hide_dialogs(popup_hider);
  return G_SOURCE_REMOVE;
}

static void on_windows_changed(VdPopupHider *popup_hider)
{
  g_autoptr(GList) windows = gtk_window_list_toplevels();
  for (guint i = popup_hider->dialogs->len; i-- > 0;)
    if (g_list_find(windows, popup_hider->dialogs->pdata[i]) == NULL)
      g_ptr_array_remove_index(popup_hider->dialogs, i);
  /* A dialog that opens behind the curtain is hidden before it is first drawn. */
  if (popup_hider->down && popup_hider->sweeper == 0)
    popup_hider->sweeper = g_idle_add_full(G_PRIORITY_HIGH, sweep, popup_hider, NULL);
}

void vd_popup_hider_hide(VdPopupHider *popup_hider)
{
  if (popup_hider->down || popup_hider->window == NULL)
    return;
  popup_hider->down = TRUE;
  g_clear_pointer(&popup_hider->title, g_free);
  on_title_changed(popup_hider);
  hide_dialogs(popup_hider);
  hide_popups(popup_hider->window);
  catch_keys(popup_hider);
}

void vd_popup_hider_show(VdPopupHider *popup_hider)
{
  if (!popup_hider->down || popup_hider->window == NULL)
    return;
  popup_hider->down = FALSE;
  if (popup_hider->title != NULL)
    gtk_window_set_title(popup_hider->window, popup_hider->title);
  while (popup_hider->dialogs->len > 0)
    gtk_window_present(g_ptr_array_steal_index(popup_hider->dialogs, 0));
}

void vd_popup_hider_close_dialogs(VdPopupHider *popup_hider)
{
  while (popup_hider->dialogs->len > 0)
    gtk_window_close(g_ptr_array_steal_index(popup_hider->dialogs, popup_hider->dialogs->len - 1));
}

static void empty_clipboard(GdkClipboard *clipboard)
{
  if (gdk_clipboard_is_local(clipboard))
    gdk_clipboard_set_content(clipboard, NULL);
}

void vd_popup_hider_forget(VdPopupHider *popup_hider)
{
  vd_popup_hider_close_dialogs(popup_hider);
  empty_clipboard(gtk_widget_get_clipboard(GTK_WIDGET(popup_hider->window)));
  empty_clipboard(gtk_widget_get_primary_clipboard(GTK_WIDGET(popup_hider->window)));
}

VdPopupHider *vd_popup_hider_new(GtkWindow *window, VdCurtainKey pressed, gpointer data)
{
  VdPopupHider *popup_hider = g_new0(VdPopupHider, 1);
  g_set_weak_pointer(&popup_hider->window, window);
  popup_hider->pressed = pressed;
  popup_hider->data = data;
  popup_hider->dialogs = g_ptr_array_new();
  popup_hider->hook =
      g_signal_add_emission_hook(event_signal(), 0, on_any_event, popup_hider, NULL);
  g_signal_connect_swapped(window, "notify::title", G_CALLBACK(on_title_changed), popup_hider);
  g_signal_connect_swapped(gtk_window_get_toplevels(), "items-changed",
                           G_CALLBACK(on_windows_changed), popup_hider);
  return popup_hider;
}

void vd_popup_hider_free(VdPopupHider *popup_hider)
{
  g_signal_remove_emission_hook(event_signal(), popup_hider->hook);
  g_signal_handlers_disconnect_by_data(gtk_window_get_toplevels(), popup_hider);
  g_clear_handle_id(&popup_hider->sweeper, g_source_remove);
  if (popup_hider->window != NULL) {
    g_signal_handlers_disconnect_by_data(popup_hider->window, popup_hider);
    if (popup_hider->keys != NULL)
      gtk_widget_remove_controller(GTK_WIDGET(popup_hider->window), popup_hider->keys);
  }
  g_clear_weak_pointer(&popup_hider->window);
  g_ptr_array_unref(popup_hider->dialogs);
  g_free(popup_hider->title);
  g_free(popup_hider);
}
