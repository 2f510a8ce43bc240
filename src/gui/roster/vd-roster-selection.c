#include "gui/roster/vd-roster-page-private.h"

#include "base/vd-limits.h"
#include "gui/roster/vd-command-editor.h"
#include "gui/roster/vd-form.h"
#include "gui/roster/vd-piece-editor.h"
#include "gui/roster/vd-roster-guide.h"
#include "gui/roster/vd-side-editor.h"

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

static void update_actions(VdRosterPage *self)
{
  GtkWidget *widget = GTK_WIDGET(self);
  const guint sides = vd_open_game_get_game(self->open_game)->sides->len;
  const VdRosterLineKind kind = self->place.kind;
  const gboolean open = vd_open_game_can_change_roster(self->open_game);
  gtk_widget_action_set_enabled(widget, "roster.add", open && sides > 0);
  gtk_widget_action_set_enabled(widget, "roster.duplicate", open && kind == VD_LINE_PIECE);
  gtk_widget_action_set_enabled(widget, "roster.add-side",
                                vd_open_game_may(self->open_game, VD_RIGHT_ANY_SIDE) &&
                                    sides < VD_MAX_SIDES);
  gtk_widget_action_set_enabled(
      widget, "roster.delete",
      (open && kind > VD_LINE_SIDE) ||
          (kind == VD_LINE_SIDE && vd_open_game_may_use(self->open_game, "remove-side", NULL)));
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
  update_actions(self);
}

void vd_roster_page_refresh(VdRosterPage *self)
{
  g_clear_handle_id(&self->refresh_idle, g_source_remove);
  show_editor(self);
  vd_roster_list_show(self->list, self->open_game, gtk_editable_get_text(self->search),
                      self->place);
}

static void save_typing(VdRosterPage *self)
{
  GtkWidget *editor = gtk_stack_get_visible_child(self->editors);
  if (editor != NULL)
    vd_form_save_all(editor, self->open_game);
}

void vd_roster_page_follow_list(VdRosterPage *self, const VdRosterLine *place)
{
  save_typing(self);
  self->place = *place;
  show_editor(self);
}

void vd_roster_page_select(VdRosterPage *self, VdRosterLine place)
{
  save_typing(self);
  self->place = place;
  vd_roster_page_refresh(self);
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
