#include "gui/roster/vd-roster-page-private.h"

#include "gui/common/vd-widgets.h"
#include "gui/roster/vd-command-editor.h"
#include "gui/roster/vd-form.h"
#include "gui/roster/vd-piece-editor.h"
#include "gui/roster/vd-roster-guide.h"
#include "gui/roster/vd-side-editor.h"

G_DEFINE_FINAL_TYPE(VdRosterPage, vd_roster_page, ADW_TYPE_BIN)

static GtkWidget *get_editor(VdRosterPage *self)
{
  const GType types[] = {VD_TYPE_ROSTER_GUIDE, VD_TYPE_SIDE_EDITOR, VD_TYPE_COMMAND_EDITOR,
                         VD_TYPE_PIECE_EDITOR};
  GtkWidget **editor = &self->editor_of[self->place.kind];
  if (*editor == NULL) {
    *editor = g_object_new(types[self->place.kind], NULL);
    gtk_stack_add_child(self->editors, *editor);
  }
  return *editor;
}

static void show_editor(VdRosterPage *self)
{
  const VdSide *side = vd_roster_side(vd_open_game_get_game(self->open_game), self->place);
  if (side == NULL || !vd_actor_shares(self->actor, (VdWho){side->id}))
    self->place = (VdRosterLine){VD_LINE_GUIDE};
  else
    self->side = side->id;

  GtkWidget *editor = get_editor(self);
  if (self->place.kind == VD_LINE_GUIDE)
    vd_roster_guide_show(VD_ROSTER_GUIDE(editor), self->open_game);
  else if (self->place.kind == VD_LINE_SIDE)
    vd_side_editor_show(VD_SIDE_EDITOR(editor), self->open_game, self->place.id);
  else if (self->place.kind == VD_LINE_COMMAND)
    vd_command_editor_show(VD_COMMAND_EDITOR(editor), self->open_game, self->place.id);
  else
    vd_piece_editor_show(VD_PIECE_EDITOR(editor), self->open_game, self->place.id);
  gtk_stack_set_visible_child(self->editors, editor);
  vd_roster_page_update_actions(self);
}

static void refresh(VdRosterPage *self)
{
  g_clear_handle_id(&self->refresh_idle, g_source_remove);
  show_editor(self);
  vd_roster_list_show(self->list, self->open_game, gtk_editable_get_text(self->search),
                      self->place);
}

static gboolean refresh_in_idle(gpointer data)
{
  VdRosterPage *self = data;
  self->refresh_idle = 0;
  refresh(self);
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
  refresh(self);
}

static void on_open_game_changed(VdRosterPage *self)
{
  if (!vd_actor_equal(self->actor, vd_open_game_actor(self->open_game)))
    forget_actor(self);
  /* Not at once: a field saves itself in the middle of the click that takes its focus. */
  else if (gtk_widget_get_mapped(GTK_WIDGET(self)) && self->refresh_idle == 0)
    self->refresh_idle = g_idle_add_full(G_PRIORITY_HIGH_IDLE, refresh_in_idle, self, NULL);
}

static void save_typing(VdRosterPage *self)
{
  GtkWidget *editor = gtk_stack_get_visible_child(self->editors);
  if (editor != NULL)
    vd_form_save_all(editor, self->open_game);
}

static void on_chosen(VdRosterPage *self, const VdRosterLine *place)
{
  save_typing(self);
  self->place = *place;
  show_editor(self);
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
  refresh(VD_ROSTER_PAGE(widget));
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
  VD_BIND_CALLBACKS(klass, on_chosen, on_search_changed, on_search_activate, on_search_stopped,
                    vd_roster_page_focus_editor);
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

void vd_roster_page_select(VdRosterPage *self, VdRosterLine place)
{
  save_typing(self);
  self->place = place;
  refresh(self);
}

void vd_roster_page_go(VdRosterPage *self, VdRosterLine place)
{
  gtk_editable_set_text(self->search, "");
  vd_roster_page_select(self, place);
  vd_roster_list_reveal(self->list, FALSE);
}

void vd_roster_page_focus_editor(VdRosterPage *self)
{
  GtkWidget *editor = get_editor(self);
  if (!vd_form_focus_first(editor))
    gtk_widget_child_focus(editor, GTK_DIR_TAB_FORWARD);
}
