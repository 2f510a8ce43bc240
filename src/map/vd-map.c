#include "map/vd-map.h"

#include "base/vd-error.h"
#include "base/vd-limits.h"
#include "base/vd-text.h"

#include <glib/gi18n.h>
#include <math.h>

enum { LOWEST = -VD_MAX_TABLE * 1000, HIGHEST = 2 * VD_MAX_TABLE * 1000 };

const VdTerm vd_ground_kinds[] = {
    {"hill", N_("Hill")},
    {"town", N_("Town"), "village"},
    {"light-woods", N_("Light woods")},
    {"woods", N_("Woods"), "wood"},
    {"dense-woods", N_("Dense woods")},
    {"gully", N_("Gully")},
    {"steep", N_("Steep hill")},
    {"rough", N_("Rough")},
    {"desert-rough", N_("Desert rough")},
    {"hedgerow", N_("Hedgerow"), "bocage"},
    {"wall", N_("Wall")},
    {"hedge", N_("Hedge")},
    {"embankment", N_("Embankment")},
    {"orchard", N_("Orchard")},
    {"road", N_("Road")},
    {"stream", N_("Stream"), "river"},
    {"water", N_("Open water"), "lake"},
    {"marsh", N_("Marsh")},
    {"field", N_("Crops"), "crops"},
    {"area", N_("Named area")},
    {"zone", N_("Deployment zone"), "deployment"},
    {NULL},
};
G_STATIC_ASSERT(G_N_ELEMENTS(vd_ground_kinds) == VD_N_GROUND_KINDS + 1);

int vd_ground_kind_terrain(VdGroundKind kind)
{
  const gboolean listed = kind >= VD_GROUND_LIGHT_WOODS && kind <= VD_GROUND_ORCHARD;
  return listed ? (int)kind - VD_GROUND_LIGHT_WOODS : -1;
}

gboolean vd_ground_kind_conceals(VdGroundKind kind)
{
  return kind == VD_GROUND_TOWN || kind == VD_GROUND_LIGHT_WOODS || kind == VD_GROUND_WOODS ||
         kind == VD_GROUND_DENSE_WOODS;
}

double vd_ground_kind_width(VdGroundKind kind)
{
  static const double WIDTHS[VD_N_GROUND_KINDS] = {
      [VD_GROUND_ROAD] = 1,       [VD_GROUND_STREAM] = 0.75, [VD_GROUND_HEDGEROW] = 0.75,
      [VD_GROUND_EMBANKMENT] = 1, [VD_GROUND_WALL] = 0.25,   [VD_GROUND_HEDGE] = 0.4,
  };
  return WIDTHS[kind];
}

static gboolean check_ground(gconstpointer value, GError **error)
{
  const VdGround *ground = value;
  const guint count = vd_ground_count(ground);
  if (ground->corners != NULL && ground->corners->len % 2 != 0)
    return vd_refuse(error, _("The last corner has an x but no y."));
  if (count > VD_MAX_CORNERS)
    return vd_fail(error, VD_ERROR_LIMIT, _("An outline can have no more than %d corners."),
                   VD_MAX_CORNERS);
  return count >= (ground->width > 0 ? 2 : 3) ||
         vd_refuse(error, _("An outline needs three corners, and a line two."));
}

static const VdField GROUND_FIELDS[] = {
    VD_FIELD("id", INT, VdGround, id, VD_FIELD_REQUIRED, 1, VD_MAX_ID),
    VD_FIELD("name", TEXT, VdGround, name, 0),
    VD_FIELD("kind", TERM, VdGround, kind, VD_FIELD_REQUIRED, .terms = vd_ground_kinds),
    VD_FIELD("level", INT, VdGround, level, 0, 1, VD_MAX_LEVEL, 1),
    VD_FIELD("side", INT, VdGround, side, .max = VD_MAX_ID),
    VD_FIELD("width", DECIMAL, VdGround, width, .max = 100 * 1000),
    VD_FIELD("corners", NUMBERS, VdGround, corners, VD_FIELD_REQUIRED, LOWEST, HIGHEST),
    {NULL},
};
const VdShape vd_ground_shape = {"ground", sizeof(VdGround), GROUND_FIELDS, .check = check_ground};

guint vd_ground_count(const VdGround *ground)
{
  return ground->corners != NULL ? ground->corners->len / 2 : 0;
}

VdPoint vd_ground_corner(const VdGround *ground, guint index)
{
  const int *pair = &g_array_index(ground->corners, int, (gsize)index * 2);
  return (VdPoint){pair[0] / 1000.0, pair[1] / 1000.0};
}

GArray *vd_ground_points(const VdGround *ground)
{
  GArray *points = g_array_sized_new(FALSE, FALSE, sizeof(VdPoint), vd_ground_count(ground));
  for (guint i = 0; i < vd_ground_count(ground); i++) {
    const VdPoint corner = vd_ground_corner(ground, i);
    g_array_append_val(points, corner);
  }
  return points;
}

const char *vd_ground_label(const VdGround *ground)
{
  return ground->name != NULL ? ground->name : vd_term_label(vd_ground_kinds, ground->kind);
}

static const VdField MAP_FIELDS[] = {
    VD_FIELD("width", DECIMAL, VdMap, width, VD_FIELD_REQUIRED, 1000, VD_MAX_TABLE * 1000),
    VD_FIELD("depth", DECIMAL, VdMap, depth, VD_FIELD_REQUIRED, 1000, VD_MAX_TABLE * 1000),
    VD_FIELD("grounds", LIST, VdMap, grounds, .max = VD_MAX_GROUNDS, .shape = &vd_ground_shape),
    {NULL},
};
const VdShape vd_map_shape = {"map", sizeof(VdMap), MAP_FIELDS};

VdPoint vd_map_size(const VdMap *map)
{
  return (VdPoint){map->width / 1000.0, map->depth / 1000.0};
}

const VdGround *vd_map_ground(const VdMap *map, int id)
{
  VD_EACH (const VdGround, ground, map->grounds)
    if (ground->id == id)
      return ground;
  return NULL;
}

const VdGround *vd_map_ground_named(const VdMap *map, const char *name)
{
  VD_EACH (const VdGround, ground, map->grounds)
    if (ground->name != NULL && name != NULL && vd_text_same(ground->name, name))
      return ground;
  return NULL;
}

static const VdField POSE_FIELDS[] = {
    VD_FIELD("x", DECIMAL, VdPose, x, VD_FIELD_REQUIRED, 0, VD_MAX_TABLE * 1000),
    VD_FIELD("y", DECIMAL, VdPose, y, VD_FIELD_REQUIRED, 0, VD_MAX_TABLE * 1000),
    VD_FIELD("facing", INT, VdPose, facing, .max = 359),
    {NULL},
};
const VdShape vd_pose_shape = {"pose", sizeof(VdPose), POSE_FIELDS};

VdPose *vd_pose_at(VdPoint point, double facing)
{
  VdPose *pose = vd_pose_new();
  pose->x = vd_map_milli(CLAMP(point.x, 0, VD_MAX_TABLE));
  pose->y = vd_map_milli(CLAMP(point.y, 0, VD_MAX_TABLE));
  pose->facing = ((int)lround(fmod(facing, 360)) + 360) % 360;
  return pose;
}

VdPoint vd_pose_point(const VdPose *pose)
{
  return (VdPoint){pose->x / 1000.0, pose->y / 1000.0};
}

int vd_map_milli(double length)
{
  return (int)lround(fmin(fmax(length * 1000, LOWEST), HIGHEST));
}
