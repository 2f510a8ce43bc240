#include "access/vd-map-json.h"

#include "base/vd-each.h"

void vd_json_length(JsonBuilder *json, const char *name, int milli)
{
  json_builder_add_double_value(json_builder_set_member_name(json, name), milli / 1000.0);
}

static void begin_item(JsonBuilder *json, const VdMapView *map, int side)
{
  json_builder_begin_object(json);
  vd_json_text(json, "side", ((const VdMapSide *)map->sides->pdata[side])->name);
}

static void add_pose(JsonBuilder *json, const VdPose *pose)
{
  vd_json_length(json, "x", pose->x);
  vd_json_length(json, "y", pose->y);
  vd_json_int(json, "facing", pose->facing);
}

static void add_ground(JsonBuilder *json, const VdMapView *map, const VdGround *ground)
{
  const char *owner = NULL;
  VD_EACH (const VdMapSide, side, map->sides)
    owner = side->id == ground->side ? side->name : owner;
  json_builder_begin_object(json);
  vd_json_int(json, "id", ground->id);
  vd_json_text(json, "name", ground->name);
  vd_json_text(json, "kind", vd_ground_kinds[ground->kind].code);
  vd_json_int(json, "level", ground->level);
  vd_json_text(json, "side", owner);
  vd_json_length(json, "width", ground->width);
  vd_json_begin_array(json, "outline");
  for (guint i = 0; i < vd_ground_count(ground); i++) {
    const VdPoint corner = vd_ground_corner(ground, i);
    json_builder_begin_array(json);
    json_builder_add_double_value(json, corner.x);
    json_builder_add_double_value(json, corner.y);
    json_builder_end_array(json);
  }
  json_builder_end_array(json);
  json_builder_end_object(json);
}

static void add_piece(JsonBuilder *json, const VdMapView *map, const VdMapPiece *piece)
{
  begin_item(json, map, piece->side);
  vd_json_int_or_null(json, "number", piece->number);
  vd_json_text(json, "name", piece->name);
  vd_json_text(json, "kind", vd_kinds[piece->kind].code);
  vd_json_text(json, "state", vd_states[piece->state].code);
  if (piece->pose != NULL)
    add_pose(json, piece->pose);
  vd_json_length(json, "width", piece->width);
  vd_json_length(json, "depth", piece->depth);
  vd_json_flag(json, "old", piece->old);
  if (piece->plot != NULL) {
    vd_json_begin_object(json, "plot");
    add_pose(json, piece->plot);
    json_builder_end_object(json);
  }
  json_builder_end_object(json);
}

static void add_pin(JsonBuilder *json, const VdMapView *map, const VdMapPin *pin)
{
  begin_item(json, map, pin->side);
  vd_json_int(json, "turn", pin->turn);
  vd_json_text(json, "subject", pin->subject);
  vd_json_text(json, "text", pin->text);
  add_pose(json, pin->pose);
  vd_json_length(json, "width", pin->width);
  vd_json_length(json, "depth", pin->depth);
  json_builder_end_object(json);
}

void vd_json_map(JsonBuilder *json, const VdMapView *map)
{
  vd_json_length(json, "width", map->map->width);
  vd_json_length(json, "depth", map->map->depth);
  vd_json_flag(json, "image", map->image != NULL);
  vd_json_begin_array(json, "grounds");
  VD_EACH (const VdGround, ground, map->map->grounds)
    add_ground(json, map, ground);
  json_builder_end_array(json);

  vd_json_begin_array(json, "pieces");
  VD_EACH (const VdMapPiece, piece, map->pieces)
    add_piece(json, map, piece);
  json_builder_end_array(json);

  vd_json_begin_array(json, "commanders");
  VD_EACH (const VdMapCommander, commander, map->commanders) {
    begin_item(json, map, commander->side);
    vd_json_text(json, "name", commander->name);
    add_pose(json, commander->pose);
    json_builder_end_object(json);
  }
  json_builder_end_array(json);

  vd_json_begin_array(json, "pins");
  VD_EACH (const VdMapPin, pin, map->pins)
    add_pin(json, map, pin);
  json_builder_end_array(json);
}
