#include "gui/phones/vd-seat-list.h"

#include "base/vd-each.h"
#include "gui/common/vd-side-badge.h"
#include "gui/common/vd-widgets.h"
#include "gui/phones/vd-phone-slips.h"

#include <glib/gi18n.h>

struct _VdSeatList {
  GtkBox parent_instance;

  GtkListBox *players;
  GtkListBox *remote;
  GtkWidget *remote_group;

  GPtrArray *seats; /* VdSeatInfo */
  GPtrArray *rows;  /* The GtkBuilder of each. They are kept, and with them the keyboard's place. */
  VdActor chosen;
};

G_DEFINE_FINAL_TYPE(VdSeatList, vd_seat_list, GTK_TYPE_BOX)

static guint chosen_signal;

static GtkWidget *find_part(const VdSeatList *self, guint index, const char *id)
{
  return GTK_WIDGET(gtk_builder_get_object(self->rows->pdata[index], id));
}

static void mark_chosen(VdSeatList *self)
{
  for (guint i = 0; i < self->seats->len; i++)
    vd_widget_set_style(
        find_part(self, i, "seat_row"), "chosen",
        vd_actor_equal(((const VdSeatInfo *)self->seats->pdata[i])->actor, self->chosen));
}

/* Not by selection, which follows the focus: the arrow keys would flash every code in turn. */
static void on_row_activated(VdSeatList *self, GtkWidget *row)
{
  for (guint i = 0; i < self->seats->len; i++) {
    const VdActor actor = ((const VdSeatInfo *)self->seats->pdata[i])->actor;
    if (find_part(self, i, "seat_row") == row)
      self->chosen = vd_actor_equal(actor, self->chosen) ? VD_NOBODY : actor;
  }
  mark_chosen(self);
  g_signal_emit(self, chosen_signal, 0);
}

static gboolean has_same_seats(const GPtrArray *a, const GPtrArray *b)
{
  for (guint i = 0; i < MIN(a->len, b->len); i++)
    if (!vd_actor_equal(((const VdSeatInfo *)a->pdata[i])->actor,
                        ((const VdSeatInfo *)b->pdata[i])->actor))
      return FALSE;
  return a->len == b->len;
}

static void build_rows(VdSeatList *self)
{
  for (guint i = 0; i < self->rows->len; i++) {
    GtkWidget *row = find_part(self, i, "seat_row");
    gtk_list_box_remove(GTK_LIST_BOX(gtk_widget_get_parent(row)), row);
  }
  g_ptr_array_set_size(self->rows, 0);
  gtk_widget_set_visible(self->remote_group, FALSE);
  VD_EACH (const VdSeatInfo, seat, self->seats) {
    const gboolean is_remote = seat->actor.kind == VD_ACTOR_UMPIRE;
    g_ptr_array_add(self->rows, VD_BUILD("phones/seat-row.ui"));
    gtk_list_box_append(is_remote ? self->remote : self->players,
                        find_part(self, self->rows->len - 1, "seat_row"));
    if (is_remote)
      gtk_widget_set_visible(self->remote_group, TRUE);
  }
  gtk_widget_set_visible(GTK_WIDGET(self->players), self->seats->len > 0);
}

static void fill_row(VdSeatList *self, const VdGame *game, guint index)
{
  const VdSeatInfo *seat = self->seats->pdata[index];
  const VdSide *side = vd_game_side(game, seat->actor.who.side);
  const gboolean whole = seat->actor.kind == VD_ACTOR_SIDE && side->players->len > 0;
  g_autofree char *name =
      whole ? g_strdup_printf(_("%s, the whole side"), seat->name) : g_strdup(seat->name);
  const char *state = seat->connected ? _("Connected")
                      : seat->joined  ? _("Out of touch")
                                      : _("Not joined");
  vd_builder_set_text(self->rows->pdata[index], "seat_name", name);
  vd_builder_set_text(self->rows->pdata[index], "seat_state", state);
  GtkWidget *label = find_part(self, index, "seat_state");
  vd_widget_set_style(label, "success", seat->connected);
  vd_widget_set_style(label, "warning", seat->joined && !seat->connected);
  vd_widget_set_style(label, "dim-label", !seat->joined && !seat->connected);
  g_autofree char *spoken = g_strdup_printf(_("Show the code of %s"), name);
  vd_widget_set_name(find_part(self, index, "seat_row"), spoken);
  GtkWidget *badge = find_part(self, index, "seat_badge");
  gtk_widget_set_visible(badge, side != NULL);
  if (side != NULL)
    vd_side_badge_set(VD_SIDE_BADGE(badge), side);
}

void vd_seat_list_refresh(VdSeatList *self, VdOpenGame *open_game)
{
  g_autoptr(GPtrArray) before = self->seats;
  self->seats = vd_phone_seats_list(open_game);
  if (!has_same_seats(before, self->seats)) {
    self->chosen = VD_NOBODY;
    build_rows(self);
  }
  for (guint i = 0; i < self->seats->len; i++)
    fill_row(self, vd_open_game_get_game(open_game), i);
}

const VdSeatInfo *vd_seat_list_get_chosen(VdSeatList *self)
{
  VD_EACH (const VdSeatInfo, seat, self->seats)
    if (vd_actor_equal(seat->actor, self->chosen))
      return seat;
  return NULL;
}

VD_FINALIZE(VdSeatList, vd_seat_list)
{
  g_ptr_array_unref(self->seats);
  g_ptr_array_unref(self->rows);
}

static void vd_seat_list_class_init(VdSeatListClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = vd_seat_list_finalize;
  chosen_signal = VD_ADD_SIGNAL(klass, "chosen");
  VD_ENSURE_TYPES(VD_TYPE_SIDE_BADGE);
  VD_SET_TEMPLATE(klass, "phones/seat-list.ui");
  VD_BIND_CHILDREN(klass, VdSeatList, players, remote, remote_group);
  VD_BIND_CALLBACKS(klass, on_row_activated);
}

static void vd_seat_list_init(VdSeatList *self)
{
  self->seats = g_ptr_array_new();
  self->rows = g_ptr_array_new_with_free_func(g_object_unref);
  gtk_widget_init_template(GTK_WIDGET(self));
}
