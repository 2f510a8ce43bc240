#include "base/vd-each.h"
#include "commands/handlers/vd-common-params.h"
#include "commands/map/vd-positions.h"
#include "game/map/vd-footprints.h"
#include "game/map/vd-target.h"
#include "map/vd-corners.h"

/* Drawing the ground. A request gives it by its parameters, or attaches a whole VdGround. */

static gboolean refuse_missing(const char *name, int id, GError **error)
{
  return name != NULL ? vd_refuse(error, _("Nothing on the map is named “%s”."), name)
                      : vd_refuse(error, _("The map has no ground with the id %d."), id);
}

/* Two corners are a line. So are a road and a stream; other ground with more is an outline. */
static gboolean read_width(const VdAct *act, VdGround *ground, gboolean is_new, guint corners,
                           GError **error)
{
  const VdDistance *given = vd_act_distance(act, "width");
  const VdDistance usual = vd_distance_of(vd_ground_kind_width(ground->kind), VD_INCHES);
  const gboolean runs = ground->kind == VD_GROUND_ROAD || ground->kind == VD_GROUND_STREAM;
  if (given != NULL && vd_game_to_tape(act->game, *given) > VD_MAX_TABLE)
    return vd_refuse(error, _("That is wider than any table."));
  if (given != NULL || (is_new && runs) || (corners == 2 && ground->width == 0))
    ground->width = vd_map_milli(vd_game_to_tape(act->game, given != NULL ? *given : usual));
  return TRUE;
}

static gboolean read_ground(const VdAct *act, VdGround *ground, gboolean is_new, GError **error)
{
  const char *outline = vd_act_text(act, "outline");
  if (is_new && (outline == NULL || !vd_act_has(act, "kind")))
    return vd_fail(error, VD_ERROR_USAGE, _("New ground needs its kind and its outline."));
  ground->kind = (VdGroundKind)vd_act_int(act, "kind", (int)ground->kind);
  const gboolean rises = ground->kind == VD_GROUND_HILL || ground->kind == VD_GROUND_STEEP;
  if (vd_act_has(act, "level") && !rises)
    return vd_refuse(error, _("Only a hill has a level. Draw other ground on top of one."));
  if (vd_act_has(act, "side") && ground->kind != VD_GROUND_ZONE)
    return vd_refuse(error, _("Only a deployment zone belongs to a side."));
  ground->level = vd_act_int(act, "level", rises ? MAX(ground->level, 1) : ground->level);
  if (vd_act_has(act, "side") || ground->kind != VD_GROUND_ZONE)
    ground->side = vd_act_who(act, "side").side;
  if (is_new || vd_act_has(act, "rename"))
    vd_text_set(&ground->name, vd_act_text(act, vd_act_has(act, "rename") ? "rename" : "name"));

  g_autoptr(GArray) points =
      outline != NULL ? vd_points_parse(outline, error) : vd_ground_points(ground);
  return points != NULL && read_width(act, ground, is_new, points->len, error) &&
         vd_ground_set_corners(ground, points, error);
}

static gboolean put_ground(VdAct *act, VdGround *ground, const VdGround *old, GError **error)
{
  const VdGround *namesake = vd_game_area_named(act->game, ground->name);
  VdPoint point;
  if (namesake != NULL && namesake != old)
    return vd_refuse(error, _("Something on the map is named “%s” already."), namesake->name);
  if (ground->name != NULL && vd_point_parse(ground->name, &point, NULL))
    return vd_refuse(error, _("“%s” would be read as a position. Give it another name."),
                     ground->name);
  if (old == NULL)
    VD_EACH (const VdGround, other, act->game->map->grounds)
      ground->id = MAX(ground->id, other->id);
  ground->id = old != NULL ? old->id : ground->id + 1;
  if (vd_value_equal(ground, old))
    return TRUE;
  vd_act_title(act,
               &(VdPhrase){ground->name != NULL ? VD_PHRASE_DID_GROUND : VD_PHRASE_DID_GROUND_KIND,
                           ground->name, .term = vd_ground_kinds[ground->kind].code});
  vd_act_emit(act, VD_FACT(GROUND, .child.ground = ground));
  return TRUE;
}

static void drop_ground(VdAct *act, const VdGround *old)
{
  vd_act_title(act, &(VdPhrase){old->name != NULL ? VD_PHRASE_DID_DROP_GROUND
                                                  : VD_PHRASE_DID_DROP_GROUND_KIND,
                                old->name, .term = vd_ground_kinds[old->kind].code});
  vd_act_emit(act, VD_FACT(DROP_GROUND, .id = old->id));
}

static gboolean run_ground(VdAct *act, GError **error)
{
  if (!vd_game_need_map(act->game, error))
    return FALSE;
  const VdGround *whole = vd_request_find_attached(act->request, &vd_ground_shape);
  const int id = whole != NULL ? whole->id : vd_act_int(act, "id", 0);
  const char *name = id == 0 ? vd_act_text(act, "name") : NULL;
  const VdGround *found =
      id != 0 ? vd_map_ground(act->game->map, id) : vd_game_area_named(act->game, name);
  g_autoptr(VdGround) old = found != NULL ? vd_ground_ref(found) : NULL;
  const gboolean removes = vd_act_flag(act, "remove");
  if (old == NULL && id == 0 && name == NULL && removes)
    return vd_fail(error, VD_ERROR_USAGE, _("Say which ground is to be removed."));
  if (old == NULL && (id != 0 || removes || (name != NULL && vd_act_has(act, "rename"))))
    return refuse_missing(name, id, error);

  if (removes) {
    drop_ground(act, old);
  } else {
    const VdGround *start = whole != NULL ? whole : old;
    g_autoptr(VdGround) ground = start != NULL ? vd_ground_copy(start) : vd_ground_new();
    if ((whole == NULL && !read_ground(act, ground, old == NULL, error)) ||
        !put_ground(act, ground, old, error))
      return FALSE;
  }
  vd_step_list_in_areas(act, old != NULL ? old->name : NULL);
  return TRUE;
}

const VdCommand vd_command_ground = {
    "ground",
    run_ground,
    VD_COMMAND_ON_MAP,
    N_("Draw, change or remove a piece of ground on the map"),
    VD_PARAMS({"name", VD_PARAM_POSITIONAL, "NAME", N_("Its name, if it has one"), VD_ARG_LINE},
              {"id", 0, "N", N_("Of ground that has no name, as “map” lists it"), VD_ARG_NUMBER, 1,
               VD_MAX_ID},
              {"kind", 0, "KIND", N_("Such as hill, town, woods, road, area or zone"), VD_ARG_TERM,
               .terms = vd_ground_kinds},
              {"level", 0, "N", N_("Of a hill"), VD_ARG_NUMBER, 1, VD_MAX_LEVEL},
              {"outline", 0, "\"X,Y X,Y X,Y...\"", N_("Its corners, by the tape")},
              {"width", 0, "DISTANCE", N_("Of a line, such as a road or a wall; 0 for an outline"),
               VD_ARG_DISTANCE},
              {"side", 0, "SIDE", N_("Whose deployment zone it is"), VD_ARG_SIDE},
              {"rename", 0, "NAME", N_("Its new name"), VD_ARG_LINE},
              VD_SWITCH("remove", N_("Take it off the map"), )),
};
