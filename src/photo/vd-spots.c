#include "photo/vd-spots.h"

#include <glib/gi18n.h>
#include <math.h>

/* All in millimetres. No place may be further off than this, and not be doubted. */
static const double WORST = 25.4;
/* How far a hill's edge may be from where the map has it. */
static const double HILL_EDGE = 12;
/* How far off the table a tag's centre may be, and count as on its edge. */
static const double OVERHANG = 12;
/* Further apart than this, not even a doubtful sighting is of the same piece as another. */
static const double WIDEST_DOUBT = 200;

const char *vd_doubt_describe(VdDoubt doubt)
{
  static const char *const WORDS[] = {
      [VD_DOUBT_FAR] = N_("Too few posts show near it."),
      [VD_DOUBT_EDGE] = N_("It is at the edge of a hill."),
      [VD_DOUBT_HEIGHT] = N_("It looks higher or lower than the map’s ground there."),
      [VD_DOUBT_SKEW] = N_("It looks tilted, or partly covered."),
  };
  return doubt != VD_DOUBT_NONE ? _(WORDS[doubt]) : NULL;
}

static int level_at(const VdTableTop *top, VdPoint place)
{
  return vd_relief_level(top->relief, (VdPoint){place.x / top->unit, place.y / top->unit});
}

double vd_table_top_height(const VdTableTop *top, VdPoint place)
{
  return level_at(top, place) * top->level;
}

/* The level on which the ray lands, if the hills were shifted so. -1 if it meets a hill's side. */
static int land(const VdTableTop *top, const VdCamera *camera, VdPixel pixel, VdPoint shift,
                int *level)
{
  const double camera_height = 1000 * camera->values[VD_CAMERA_HEIGHT];
  for (*level = VD_MAX_LEVEL;; --*level) {
    const VdPoint place = vd_camera_locate(camera, pixel, *level * top->level);
    const int ground = level_at(top, (VdPoint){place.x + shift.x, place.y + shift.y});
    if (*level == 0 || (ground >= *level && *level * top->level < camera_height))
      return ground == *level ? ground : -1;
  }
}

typedef struct {
  const VdTag *tag;
  VdFlatTag flat;
  double height;
  double step; /* How far it would move, for each millimetre of height. */
  gboolean at_edge;
  double rise; /* How far above that height its size says that it is. */
  double rise_doubt;
} Landing;

static Landing find_landing(const VdTableTop *top, const VdCamera *camera, const VdTag *tag)
{
  int level = 0;
  const gboolean on_side = land(top, camera, tag->centre, (VdPoint){0}, &level) < 0;
  int levels = on_side;
  for (int bearing = 0; bearing < 360; bearing += 45) {
    int other = 0;
    const VdPoint shift = vd_point_along((VdPoint){0}, bearing, HILL_EDGE);
    /* A tag cannot lie on a hill's side, so that is no other reading of it. */
    if (land(top, camera, tag->centre, shift, &other) >= 0)
      levels = MAX(levels, ABS(other - level));
  }
  /* On a slope, half way up is least wrong. */
  Landing landing = {tag, .height = (level + (on_side ? 0.5 : 0)) * top->level};
  landing.flat = vd_camera_flatten(camera, tag, landing.height);
  landing.step = vd_point_distance(landing.flat.centre,
                                   vd_camera_locate(camera, tag->centre, landing.height + 1));
  landing.at_edge = levels * top->level * landing.step > WORST * 0.7;
  return landing;
}

static int compare_sides(gconstpointer a, gconstpointer b)
{
  return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* Tags come in a few sizes. This is the middle one of those like it: on the flat, if any are. */
static double usual_side(const GArray *landings, const Landing *one)
{
  g_autoptr(GArray) sides = g_array_new(FALSE, FALSE, sizeof(double));
  for (int anywhere = FALSE; sides->len == 0; anywhere = TRUE)
    VD_EACH_IN (const Landing, other, landings)
      if (other == one ? anywhere || one->height == 0
                       : (anywhere || other->height == 0) &&
                             fabs(log(other->flat.side / one->flat.side)) < 0.15)
        g_array_append_val(sides, other->flat.side);
  g_array_sort(sides, compare_sides);
  return g_array_index(sides, double, (sides->len - 1) / 2);
}

/*
 * Sets each one's rise. Returns the share by which the hills are higher than the option says, if
 * the tags on them show that together, and otherwise 0.
 */
static double measure_rises(const VdCamera *camera, GArray *landings)
{
  double weights = 0;
  double sum = 0;
  VD_EACH_IN (Landing, one, landings) {
    const double drop = 1000 * camera->values[VD_CAMERA_HEIGHT] - one->height;
    one->rise = (1 - usual_side(landings, one) / one->flat.side) * drop;
    one->rise_doubt = 0.5 * vd_tag_shape_doubt(one->tag) * drop;
    weights += pow(one->height / one->rise_doubt, 2);
    sum += one->height * one->rise / pow(one->rise_doubt, 2);
  }
  return fabs(sum) > 2 * sqrt(weights) ? sum / weights : 0;
}

static VdDoubt judge(const Landing *one, double spread, double hills_error)
{
  if (one->at_edge)
    return VD_DOUBT_EDGE;
  if (2.5 * spread > WORST)
    return VD_DOUBT_FAR;
  if (hypot(one->flat.skew[0], one->flat.skew[1]) > 0.03 + 4 * vd_tag_shape_doubt(one->tag))
    return VD_DOUBT_SKEW;
  const double own = fabs(one->rise) > 2.6 * one->rise_doubt ? fabs(one->rise) : 0;
  const double rise = MAX(own, 1.3 * fabs(hills_error) * one->height);
  return rise * one->step > WORST * 0.7 ? VD_DOUBT_HEIGHT : VD_DOUBT_NONE;
}

GArray *vd_spots_locate(const VdTableTop *top, const VdCamera *camera, const GArray *tags)
{
  const VdPoint size = vd_map_size(vd_relief_map(top->relief));
  g_autoptr(GArray) landings = g_array_new(FALSE, FALSE, sizeof(Landing));
  for (guint i = 0; i < tags->len; i++) {
    const Landing landing = find_landing(top, camera, &g_array_index(tags, VdTag, i));
    const VdPoint at = landing.flat.centre;
    if (at.x > -OVERHANG && at.x < size.x * top->unit + OVERHANG && at.y > -OVERHANG &&
        at.y < size.y * top->unit + OVERHANG)
      g_array_append_val(landings, landing);
  }

  const double hills_error = measure_rises(camera, landings);
  GArray *spots = g_array_new(FALSE, FALSE, sizeof(VdSpot));
  VD_EACH_IN (const Landing, landing, landings) {
    const VdPoint at = landing->flat.centre;
    const double spread = vd_camera_doubt(camera, landing->tag->centre, landing->height);
    const VdSpot spot = {landing->tag->id,
                         {CLAMP(at.x / top->unit, 0, size.x), CLAMP(at.y / top->unit, 0, size.y)},
                         fmod(landing->flat.facing + 360, 360),
                         judge(landing, spread, hills_error),
                         spread};
    g_array_append_val(spots, spot);
  }
  return spots;
}

static gboolean is_same_piece(const VdSpot *a, const VdSpot *b, double unit)
{
  const gboolean doubted = a->doubt != VD_DOUBT_NONE || b->doubt != VD_DOUBT_NONE;
  return a->id == b->id &&
         vd_point_distance(a->at, b->at) * unit < (doubted ? WIDEST_DOUBT : WORST);
}

static gboolean is_surer(const VdSpot *a, const VdSpot *b)
{
  if ((a->doubt == VD_DOUBT_NONE) != (b->doubt == VD_DOUBT_NONE))
    return a->doubt == VD_DOUBT_NONE;
  return a->spread < b->spread;
}

void vd_spots_merge(GArray *spots, const GArray *more, double unit)
{
  const guint before = spots->len;
  g_autofree gboolean *matched = g_new0(gboolean, before + 1);
  VD_EACH_IN (const VdSpot, spot, more) {
    guint old = 0;
    while (old < before &&
           (matched[old] || !is_same_piece(&g_array_index(spots, VdSpot, old), spot, unit)))
      old++;
    matched[old] = TRUE;
    if (old == before)
      g_array_append_val(spots, *spot);
    else if (is_surer(spot, &g_array_index(spots, VdSpot, old)))
      g_array_index(spots, VdSpot, old) = *spot;
  }
}
