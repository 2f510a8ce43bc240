#include "access/vd-view-json.h"

#include "access/vd-map-json.h"
#include "base/vd-field.h"

static void add_numbers(JsonBuilder *json, const char *name, const GArray *numbers)
{
  vd_json_begin_array(json, name);
  for (guint i = 0; numbers != NULL && i < numbers->len; i++)
    json_builder_add_int_value(json, g_array_index(numbers, int, i));
  json_builder_end_array(json);
}

/* Spelled as in a file, but with the underscores that keys have. */
static void add_scalars(JsonBuilder *json, gconstpointer value)
{
  for (const VdField *field = vd_value_shape(value)->fields; field->name != NULL; field++) {
    if (!vd_field_is_scalar(field))
      continue;
    g_autofree char *key = g_strdelimit(g_strdup(field->name), "-", '_');
    g_autofree char *text = vd_field_get(field, value);
    if (field->type == VD_FIELD_INT)
      vd_json_int(json, key, VD_FIELD_AT(const int, value, field));
    else if (field->type == VD_FIELD_FLAG)
      vd_json_flag(json, key, VD_FIELD_AT(const gboolean, value, field));
    else
      vd_json_text(json, key, text[0] != '\0' ? text : NULL);
  }
}

static void add_own_piece(JsonBuilder *json, gconstpointer value)
{
  const VdOwnPiece *piece = value;
  vd_json_int_or_null(json, "number", piece->number);
  vd_json_text(json, "state", vd_states[piece->state].code);
  vd_json_int(json, "ticks", piece->ticks);
  vd_json_text(json, "player", piece->player);
  add_numbers(json, "hits", piece->hits);
  add_scalars(json, piece->unit);
  vd_json_list(json, "components", piece->unit->components, add_scalars);
}

static void add_seen_piece(JsonBuilder *json, gconstpointer value)
{
  const VdSeenPiece *piece = value;
  vd_json_int_or_null(json, "number", piece->number);
  vd_json_text(json, "kind", vd_kinds[piece->kind].code);
  vd_json_text(json, "state", vd_states[piece->state].code);
  vd_json_int(json, "ticks", piece->ticks);
  vd_json_text(json, "arm", piece->arm_known ? vd_arms[piece->arm].code : NULL);
  vd_json_text(json, "name", piece->name);
  vd_json_flag(json, "counter", piece->counter);
  vd_json_flag(json, "overcrowded", piece->overcrowded);
}

static void add_seen_side(JsonBuilder *json, gconstpointer value)
{
  const VdSeenSide *side = value;
  add_scalars(json, side);
  vd_json_list(json, "pieces", side->pieces, add_seen_piece);
}

void vd_json_view(JsonBuilder *json, const VdView *view)
{
  const VdSeenSide *own = vd_view_own_side(view);
  vd_json_text(json, "title", view->title);
  vd_json_text(json, "side", own != NULL ? own->name : NULL);
  vd_json_text(json, "player", view->player);
  vd_json_int(json, "turn", view->turn);
  vd_json_text(json, "time", view->time);
  vd_json_text(json, "conditions", view->conditions);
  vd_json_text(json, "seal", view->seal);
  vd_json_text(json, "turn_code", view->turn_code);
  vd_json_text(json, "mover", view->mover);
  vd_json_text(json, "briefing", view->briefing);
  vd_json_list(json, "own", view->own, add_own_piece);
  vd_json_list(json, "sides", view->sides, add_seen_side);
  vd_json_list(json, "reports", view->reports, add_scalars);
  if (view->map != NULL) {
    vd_json_begin_object(json, "map");
    vd_json_map(json, view->map);
    json_builder_end_object(json);
  }
}
