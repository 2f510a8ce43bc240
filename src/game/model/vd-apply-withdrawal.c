#include "game/model/vd-apply.h"

#include "base/vd-error.h"
#include "base/vd-field.h"
#include "base/vd-limits.h"

#include <glib/gi18n.h>

gboolean vd_field_can_be_put_back(const VdField *field)
{
  /* Those with events of their own, and those that only ever go forward. */
  static const char *const OTHERS[] = {
      "state", "ticks", "hits",  "couriers", "scoutings",  "playing", "seal",  "turn",
      "round", "areas", "rolls", "masked",   "dispatches", "orders",  "plots", NULL};
  return (field->flags & VD_FIELD_TRANSIENT) && field->type != VD_FIELD_CHILD &&
         !g_strv_contains(OTHERS, field->name) && !g_str_has_prefix(field->name, "last-");
}

static gboolean change_field(gpointer value, const VdEvent *event, GError **error)
{
  const gboolean of_list = event->type == VD_EVENT_TAKE_OUT;
  const VdField *field = vd_value_shape(value)->fields;
  while (field->name != NULL && !g_str_equal(field->name, event->name))
    field++;
  if (field->name == NULL || !vd_field_can_be_put_back(field) ||
      (field->type == VD_FIELD_LIST) != of_list)
    return vd_refuse(error, _("“%s” cannot be put back."), event->name);

  if (of_list) {
    GPtrArray *list = VD_FIELD_AT(GPtrArray *, value, field);
    if ((guint)event->number >= list->len)
      return vd_refuse(error, _("“%s” cannot be put back."), event->name);
    g_ptr_array_remove_index(list, (guint)event->number);
    return TRUE;
  }
  /* A number that is never stored states no range. */
  VdField ranged = *field;
  if (field->max == 0) {
    ranged.min = MIN(field->fallback, 0);
    ranged.max = VD_MAX_ID;
  }
  return vd_field_set(&ranged, value, event->text, VD_INCHES, error);
}

gboolean vd_apply_withdrawal(VdGame *game, const VdEvent *event, GError **error)
{
  if (event->type != VD_EVENT_PUT_BACK && event->type != VD_EVENT_TAKE_OUT)
    return TRUE;
  gpointer value =
      event->piece != 0 ? (gpointer)vd_apply_own_piece(game, event->piece, error) : game;
  return value != NULL && change_field(value, event, error);
}
