#include "phones/vd-seat-undo.h"

#include "access/vd-agreement.h"
#include "access/vd-seat-view.h"
#include "base/vd-each.h"
#include "base/vd-error.h"

#include <glib/gi18n.h>

static void drop_motion(VdUndoMotion *motion)
{
  g_clear_pointer(&motion->target, vd_record_unref);
  g_clear_pointer(&motion->announced, vd_record_unref);
  g_array_set_size(motion->agreed, 0);
}

/* The ruling that the sides are asked about, or else the one that this seat could ask about. */
static const VdRecord *find_target(VdSeat *seat)
{
  VdUndoMotion *motion = &seat->all->undo;
  if (vd_access_has_umpire(seat->access) ||
      motion->announced != vd_access_find_undoable_since(seat->access, NULL))
    drop_motion(motion);
  if (motion->target != NULL || vd_access_has_umpire(seat->access))
    return motion->target;
  return vd_access_find_undoable_since(seat->access, seat->last_ruling);
}

static gboolean has_agreed(const VdUndoMotion *motion, int side)
{
  for (guint i = 0; i < motion->agreed->len; i++)
    if (g_array_index(motion->agreed, int, i) == side)
      return TRUE;
  return FALSE;
}

/* A new array of the borrowed names of the sides that have yet to agree. */
static GPtrArray *list_waiting(const VdSeats *seats)
{
  GPtrArray *names = g_ptr_array_new();
  VD_EACH (const VdSeat, seat, seats->list)
    if (seat->actor.kind == VD_ACTOR_SIDE && !has_agreed(&seats->undo, seat->actor.who.side))
      g_ptr_array_add(names, seat->name);
  return names;
}

void vd_state_add_undo(JsonBuilder *json, VdSeat *seat, const VdView *view)
{
  const VdRecord *target = find_target(seat);
  if (target == NULL) {
    vd_json_text(json, "undo", NULL);
    return;
  }
  const VdUndoMotion *motion = &seat->all->undo;
  const VdSeat *asker =
      motion->target != NULL
          ? vd_seats_find(seat->all, vd_actor_of((VdWho){g_array_index(motion->agreed, int, 0)}))
          : NULL;
  g_autofree char *quote = vd_access_quote(seat->access, target);
  g_autoptr(GPtrArray) waiting = asker != NULL ? list_waiting(seat->all) : g_ptr_array_new();
  vd_json_begin_object(json, "undo");
  vd_json_text(json, "quote", quote[0] != '\0' ? quote : _("A ruling that announced nothing."));
  vd_json_text(json, "asked_by", asker != NULL ? asker->name : NULL);
  vd_json_flag(json, "agreed", has_agreed(motion, seat->actor.who.side));
  vd_json_begin_array(json, "waiting");
  VD_EACH (const char, name, waiting)
    json_builder_add_string_value(json, name);
  json_builder_end_object(json_builder_end_array(json));
}

gboolean vd_seat_vote_undo(VdSeat *seat, gboolean agree, gboolean *undone, GError **error)
{
  VdUndoMotion *motion = &seat->all->undo;
  const VdRecord *target = find_target(seat);
  vd_exchange_outdate(seat->all->exchange, 0);
  if (!agree) {
    drop_motion(motion);
    return TRUE;
  }
  if (target == NULL)
    return vd_refuse(error, _("There is nothing to undo."));
  if (motion->target == NULL) {
    const VdRecord *announced = vd_access_find_undoable_since(seat->access, NULL);
    motion->target = vd_value_ref(target);
    motion->announced = announced != NULL ? vd_value_ref(announced) : NULL;
  }
  g_array_append_val(motion->agreed, seat->actor.who.side);
  g_autoptr(GPtrArray) waiting = list_waiting(seat->all);
  if (waiting->len > 0)
    return TRUE;
  g_autoptr(VdAccess) together = vd_access_new(vd_access_get_document(seat->access), VD_ALL_SIDES);
  *undone = vd_access_undo_together(together, target, error);
  vd_access_disown_records(seat->all->laptop);
  drop_motion(motion);
  return *undone;
}
