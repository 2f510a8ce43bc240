#include "gui/table/vd-agenda-pane.h"

#include "game/knowledge/vd-project.h"
#include "gui/common/vd-widgets.h"
#include "gui/table/vd-agenda-row.h"
#include "gui/table/vd-id-list.h"

struct _VdAgendaPane {
  AdwBin parent_instance;

  GtkListView *agenda_view;
  GtkWidget *no_agenda;
  GtkWidget *known_only;
  GtkLabel *conditions;

  VdOpenGame *open_game; /* Borrowed. */
  VdIdList *positions;
  GPtrArray *agenda;
  VdOptions *options; /* Those that the conditions were written from. */
  int turn;
  int dispatches; /* How many were waiting. */
};

G_DEFINE_FINAL_TYPE(VdAgendaPane, vd_agenda_pane, ADW_TYPE_BIN)

static void fill_row(GtkWidget *owner, GtkWidget *row, int position)
{
  VdAgendaPane *self = VD_AGENDA_PANE(owner);
  if ((guint)position >= self->agenda->len)
    return;
  const VdAgendaItem *item = self->agenda->pdata[position];
  const VdAgendaItem *before = position > 0 ? self->agenda->pdata[position - 1] : NULL;
  vd_agenda_row_show(VD_AGENDA_ROW(row), self->open_game, item,
                     before == NULL || before->section != item->section);
}

static void on_activate(VdAgendaPane *self, guint position)
{
  GtkWidget *row = vd_id_list_get_row(self->positions, position);
  if (row != NULL)
    vd_agenda_row_open_menu(VD_AGENDA_ROW(row));
}

VD_FINALIZE(VdAgendaPane, vd_agenda_pane)
{
  g_clear_pointer(&self->agenda, g_ptr_array_unref);
  vd_options_unref(self->options);
}

static void vd_agenda_pane_class_init(VdAgendaPaneClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = vd_agenda_pane_finalize;
  VD_SET_TEMPLATE(klass, "table/agenda-pane.ui");
  VD_BIND_CHILDREN(klass, VdAgendaPane, agenda_view, no_agenda, known_only, conditions);
  VD_BIND_CALLBACKS(klass, on_activate);
}

static void vd_agenda_pane_init(VdAgendaPane *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  self->positions =
      vd_id_list_attach(self->agenda_view, VD_TYPE_AGENDA_ROW, fill_row, GTK_WIDGET(self));
}

static void show_conditions(VdAgendaPane *self, const VdGame *game)
{
  if (self->options == game->options)
    return;
  vd_options_unref(self->options);
  self->options = vd_options_ref(game->options);
  g_autoptr(VdView) view = vd_game_project(game, NULL, (VdWho){0});
  vd_label_show_text(self->conditions, view->conditions);
}

void vd_agenda_pane_refresh(VdAgendaPane *self, VdOpenGame *open_game)
{
  const VdGame *game = vd_open_game_get_game(open_game);
  const gboolean sees_all = vd_open_game_may(open_game, VD_RIGHT_SEE_ALL);
  self->open_game = open_game;
  g_clear_pointer(&self->agenda, g_ptr_array_unref);
  self->agenda =
      vd_agenda_list(vd_open_game_get_history(open_game), vd_open_game_get_asker(open_game)->actor);

  g_autoptr(GArray) positions = g_array_new(FALSE, FALSE, sizeof(int));
  gboolean pending = FALSE;
  int dispatches = 0;
  for (int i = 0; i < (int)self->agenda->len; i++) {
    const VdAgendaItem *item = self->agenda->pdata[i];
    pending |= item->kind != VD_AGENDA_MEASURE;
    dispatches += item->kind == VD_AGENDA_DISPATCH;
    g_array_append_val(positions, i);
  }
  vd_id_list_set(self->positions, positions);
  /* What is due now stands at the top, and must not be out of sight as a turn begins; nor must the
   * first dispatch to come in. */
  if (game->turn != self->turn || (dispatches > 0 && self->dispatches == 0))
    vd_id_list_scroll_to(self->positions, 0);
  self->turn = game->turn;
  self->dispatches = dispatches;
  gtk_widget_set_visible(self->no_agenda, positions->len == 0 && sees_all);
  gtk_widget_set_visible(self->known_only, !pending && !sees_all);
  show_conditions(self, game);
}
