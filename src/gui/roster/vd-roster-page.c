#include "gui/roster/vd-roster-page-private.h"

#include "gui/common/vd-widgets.h"

G_DEFINE_FINAL_TYPE(VdRosterPage, vd_roster_page, ADW_TYPE_BIN)

static gboolean refresh_in_idle(gpointer data)
{
  VdRosterPage *self = data;
  self->refresh_idle = 0;
  vd_roster_page_refresh(self);
  return G_SOURCE_REMOVE;
}

/* Nothing that one side saw or typed may be there for the next. */
static void forget_actor(VdRosterPage *self)
{
  self->actor = vd_open_game_actor(self->open_game);
  self->place = (VdRosterLine){VD_LINE_GUIDE};
  self->side = self->actor.who.side;
  for (int kind = 0; kind < VD_N_LINE_KINDS; kind++)
    if (self->editor_of[kind] != NULL)
      gtk_stack_remove(self->editors, g_steal_pointer(&self->editor_of[kind]));
  gtk_editable_set_text(self->search, "");
  vd_roster_page_refresh(self);
}

static void on_open_game_changed(VdRosterPage *self)
{
  if (!vd_actor_equal(self->actor, vd_open_game_actor(self->open_game)))
    forget_actor(self);
  /* Not at once: a field saves itself in the middle of the click that takes its focus. */
  else if (gtk_widget_get_mapped(GTK_WIDGET(self)) && self->refresh_idle == 0)
    self->refresh_idle = g_idle_add_full(G_PRIORITY_HIGH_IDLE, refresh_in_idle, self, NULL);
}

static void on_search_changed(VdRosterPage *self)
{
  vd_roster_list_show(self->list, self->open_game, gtk_editable_get_text(self->search),
                      self->place);
  vd_roster_list_reveal(self->list, FALSE);
}

static void on_search_activate(VdRosterPage *self)
{
  /* Enter can come before the entry has reported the last letters. */
  on_search_changed(self);
  const VdRosterLine first = vd_roster_list_first_piece(self->list);
  if (first.kind != VD_LINE_PIECE)
    return;
  vd_roster_page_select(self, first);
  vd_roster_list_reveal(self->list, TRUE);
}

static gboolean on_search_down(GtkWidget *search, GVariant *arguments, gpointer data)
{
  if (gtk_editable_get_text(GTK_EDITABLE(search))[0] == '\0')
    return FALSE;
  on_search_activate(data);
  return TRUE;
}

static void on_search_stopped(VdRosterPage *self)
{
  gtk_editable_set_text(self->search, "");
  vd_roster_list_reveal(self->list, TRUE);
}

static void vd_roster_page_map(GtkWidget *widget)
{
  vd_roster_page_refresh(VD_ROSTER_PAGE(widget));
  GTK_WIDGET_CLASS(vd_roster_page_parent_class)->map(widget);
}

static void vd_roster_page_dispose(GObject *object)
{
  VdRosterPage *self = VD_ROSTER_PAGE(object);
  if (self->open_game != NULL)
    g_signal_handlers_disconnect_by_data(self->open_game, self);
  g_clear_handle_id(&self->refresh_idle, g_source_remove);
  G_OBJECT_CLASS(vd_roster_page_parent_class)->dispose(object);
  g_clear_object(&self->open_game);
}

static void vd_roster_page_class_init(VdRosterPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->dispose = vd_roster_page_dispose;
  widget_class->map = vd_roster_page_map;
  vd_roster_page_install_actions(widget_class);

  g_type_ensure(VD_TYPE_ROSTER_LIST);
  VD_SET_TEMPLATE(klass, "roster/roster-page.ui");
  VD_BIND_CHILDREN(klass, VdRosterPage, search, add, list, editors);
  VD_BIND_CALLBACKS(klass, vd_roster_page_follow_list, on_search_changed, on_search_activate,
                    on_search_stopped, vd_roster_page_focus_editor);
}

static void vd_roster_page_init(VdRosterPage *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  GtkEventController *keys = gtk_shortcut_controller_new();
  gtk_shortcut_controller_add_shortcut(
      GTK_SHORTCUT_CONTROLLER(keys),
      gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_Down, 0),
                       gtk_callback_action_new(on_search_down, self, NULL)));
  gtk_widget_add_controller(GTK_WIDGET(self->search), keys);
  /* In libadwaita 1.2 the arrow of a split button has no name. */
  GtkWidget *arrow = gtk_widget_get_last_child(self->add);
  vd_widget_set_name(arrow, adw_split_button_get_dropdown_tooltip(ADW_SPLIT_BUTTON(self->add)));
}

GtkWidget *vd_roster_page_new(VdOpenGame *open_game)
{
  VdRosterPage *self = g_object_new(VD_TYPE_ROSTER_PAGE, NULL);
  self->open_game = g_object_ref(open_game);
  self->actor = vd_open_game_actor(open_game);
  g_signal_connect_swapped(open_game, "changed", G_CALLBACK(on_open_game_changed), self);
  return GTK_WIDGET(self);
}
