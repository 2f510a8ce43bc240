#include "phones/vd-seat-map.h"

#include "access/vd-seat-view.h"
#include "base/vd-each.h"
#include "base/vd-text.h"
#include "map/vd-corners.h"
#include "phones/vd-map-pictures.h"
#include "view/vd-view-article.h"

#include <glib/gi18n.h>

static void add_length(JsonBuilder *json, const char *name, double length)
{
  json_builder_add_double_value(json_builder_set_member_name(json, name), length);
}

static void add_pose(JsonBuilder *json, const char *name, const VdPose *pose)
{
  if (pose == NULL) {
    vd_json_text(json, name, NULL);
    return;
  }
  vd_json_begin_object(json, name);
  add_length(json, "x", vd_pose_point(pose).x);
  add_length(json, "y", vd_pose_point(pose).y);
  vd_json_int(json, "facing", pose->facing);
  json_builder_end_object(json);
}

/*
 * A new string. The game's own ids would show by their gaps what the enemy has, and an index alone
 * would come to mean another piece when the roster changes.
 */
static char *name_own(const VdView *view, guint index)
{
  const VdOwnPiece *piece = view->own->pdata[index];
  return g_strdup_printf("%u %d %s", index, piece->number, vd_own_piece_name(piece));
}

int vd_seat_find_plottable(const VdSeat *seat, const char *id)
{
  g_autoptr(VdView) view = vd_access_project_present(seat->access);
  g_autoptr(GArray) sizes = vd_access_measure_own(seat->access);
  for (guint i = 0; i < view->own->len; i++) {
    g_autofree char *name = name_own(view, i);
    if (g_str_equal(name, id))
      return g_array_index(sizes, VdOwnSize, i).id;
  }
  return 0;
}

static const VdMapPiece *find_own(const VdMapView *map, guint index)
{
  static const VdMapPiece NOWHERE = {0};
  VD_EACH (const VdMapPiece, piece, map->pieces)
    if (piece->own == (int)index)
      return piece;
  return &NOWHERE;
}

static void add_plottable(JsonBuilder *json, const VdSeat *seat, const VdView *view)
{
  g_autoptr(GArray) sizes = vd_access_measure_own(seat->access);
  vd_json_begin_array(json, "pieces");
  for (guint i = 0; i < view->own->len; i++) {
    const VdOwnPiece *piece = view->own->pdata[i];
    if (piece->state == VD_STATE_REMOVED)
      continue;
    const VdMapPiece *shown = find_own(view->map, i);
    const VdFootprint *size = &g_array_index(sizes, VdOwnSize, i).footprint;
    g_autofree char *id = name_own(view, i);
    g_autoptr(GString) label = g_string_new(NULL);
    if (piece->number > 0)
      g_string_printf(label, "%d", piece->number);
    vd_text_append(label, " · ", vd_own_piece_name(piece));
    if (shown->plot != NULL || shown->pose == NULL)
      vd_text_append(label, " · ", shown->plot != NULL ? _("plotted") : _("not on the map"));

    json_builder_begin_object(json);
    vd_json_text(json, "id", id);
    vd_json_text(json, "label", label->str);
    add_length(json, "width", size->width);
    add_length(json, "depth", size->depth);
    vd_json_flag(json, "round", size->round);
    add_pose(json, "at", shown->pose);
    add_pose(json, "plot", shown->plot);
    json_builder_end_object(json);
  }
  json_builder_end_array(json);
}

G_GNUC_PRINTF(2, 3) static void add_line(JsonBuilder *json, const char *format, ...)
{
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *line = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  json_builder_add_string_value(json, line);
}

static void describe_piece(JsonBuilder *json, const VdMapView *map, const VdMapPiece *piece)
{
  g_autoptr(GString) name = g_string_new(((const VdMapSide *)map->sides->pdata[piece->side])->name);
  if (piece->number > 0)
    g_string_append_printf(name, " %d", piece->number);
  const char *kind = vd_term_label(vd_kinds, piece->kind);
  g_string_append_printf(name, " (%s)",
                         piece->dummy          ? _("Dummy")
                         : piece->name != NULL ? piece->name
                                               : kind);
  if (piece->pose != NULL) {
    g_autofree char *at = vd_point_format(vd_pose_point(piece->pose));
    add_line(json, _("%s: at %s, facing %d°."), name->str, at, piece->pose->facing);
  }
  if (piece->plot != NULL) {
    g_autofree char *to = vd_point_format(vd_pose_point(piece->plot));
    add_line(json, _("%s: plotted at %s, facing %d°."), name->str, to, piece->plot->facing);
  }
}

static void describe_ground(JsonBuilder *json, const VdGround *ground)
{
  VdPoint low = vd_ground_corner(ground, 0);
  VdPoint high = low;
  for (guint i = 1; i < vd_ground_count(ground); i++) {
    const VdPoint corner = vd_ground_corner(ground, i);
    low = (VdPoint){MIN(low.x, corner.x), MIN(low.y, corner.y)};
    high = (VdPoint){MAX(high.x, corner.x), MAX(high.y, corner.y)};
  }
  g_autofree char *from = vd_point_format(low);
  g_autofree char *to = vd_point_format(high);
  add_line(json, _("%s (%s): between %s and %s."), ground->name,
           vd_term_label(vd_ground_kinds, ground->kind), from, to);
}

static void add_lines(JsonBuilder *json, const VdMapView *map)
{
  const VdPoint size = vd_map_size(map->map);
  g_autofree char *width = vd_distance_format(vd_distance_of(size.x, map->tape));
  g_autofree char *depth = vd_distance_format(vd_distance_of(size.y, map->tape));
  vd_json_begin_array(json, "lines");
  add_line(json,
           _("The table is %s by %s. A place is given east, then north, of its south-west corner."),
           width, depth);
  VD_EACH (const VdMapPiece, piece, map->pieces)
    describe_piece(json, map, piece);
  VD_EACH (const VdMapCommander, commander, map->commanders) {
    g_autofree char *at = vd_point_format(vd_pose_point(commander->pose));
    add_line(json, _("%s (commander): at %s."), commander->name, at);
  }
  VD_EACH (const VdMapPin, pin, map->pins) {
    g_autofree char *at = vd_point_format(vd_pose_point(pin->pose));
    if (pin->latest)
      add_line(json, _("Reported at %s, at %s: %s"), pin->time, at, pin->text);
  }
  VD_EACH (const VdGround, ground, map->map->grounds)
    if (ground->name != NULL)
      describe_ground(json, ground);
  json_builder_end_array(json);
}

void vd_state_add_map(JsonBuilder *json, VdSeat *seat, const VdView *view)
{
  const VdMapView *map = view->map;
  vd_map_pictures_show(seat->map, map);
  if (map == NULL) {
    vd_json_text(json, "map", NULL);
    return;
  }
  vd_json_begin_object(json, "map");
  add_length(json, "width", vd_map_size(map->map).x);
  add_length(json, "height", vd_map_size(map->map).y);
  g_autofree char *unit =
      g_strdup_printf(map->tape == VD_INCHES ? _("%s in") : _("%s cm"), "{length}");
  vd_json_text(json, "unit", unit);
  vd_map_pictures_add(seat->map, json);
  add_plottable(json, seat, view);
  add_lines(json, map);
  json_builder_end_object(json);
}
