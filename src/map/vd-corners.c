#include "map/vd-corners.h"

#include "base/vd-distance.h"
#include "base/vd-error.h"

#define GEOS_USE_ONLY_R_API
#include <geos_c.h>
#include <glib/gi18n.h>
#include <locale.h>
#include <math.h>

/* Of all that an outline which crosses itself encloses, mending must keep this much. */
static const double KEPT_BY_MENDING = 0.9;

static void finish_geos(gpointer handle)
{
  GEOS_finish_r(handle);
}

static GEOSContextHandle_t geos(void)
{
  static GPrivate handle = G_PRIVATE_INIT(finish_geos);
  if (g_private_get(&handle) == NULL)
    g_private_set(&handle, GEOS_init_r());
  return g_private_get(&handle);
}

static void geometry_free(GEOSGeometry *geometry)
{
  GEOSGeom_destroy_r(geos(), geometry);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GEOSGeometry, geometry_free)

static GArray *points_new(void)
{
  return g_array_new(FALSE, FALSE, sizeof(VdPoint));
}

static gboolean parse_coordinate(const char *text, double *out)
{
  const gboolean negative = text[0] == '-';
  int milli = 0;
  if (!vd_decimal_parse(text + negative, &milli, NULL))
    return FALSE;
  *out = milli / (negative ? -1000.0 : 1000.0);
  return TRUE;
}

gboolean vd_point_parse(const char *text, VdPoint *out, GError **error)
{
  g_auto(GStrv) parts = g_strsplit(text, strchr(text, ';') != NULL ? ";" : ",", 3);
  if (g_strv_length(parts) != 2 || !parse_coordinate(g_strstrip(parts[0]), &out->x) ||
      !parse_coordinate(g_strstrip(parts[1]), &out->y))
    return vd_refuse(error, _("“%s” is not a place such as 30,22 or 30.5,22."), text);
  return (MIN(out->x, out->y) >= -VD_MAX_TABLE && MAX(out->x, out->y) <= 2 * VD_MAX_TABLE) ||
         vd_refuse(error, _("“%s” is far off any table."), text);
}

char *vd_point_to_code(VdPoint point)
{
  g_autofree char *x = vd_decimal_to_code((int)lround(MAX(point.x, 0) * 10) * 100);
  g_autofree char *y = vd_decimal_to_code((int)lround(MAX(point.y, 0) * 10) * 100);
  return g_strconcat(x, ", ", y, NULL);
}

char *vd_point_format(VdPoint point)
{
  g_autofree char *code = vd_point_to_code(point);
  return vd_place_format(code);
}

char *vd_place_format(const char *name)
{
  char *shown = g_strdup(name);
  if (name == NULL || localeconv()->decimal_point[0] != ',' || strchr(name, ',') == NULL)
    return shown;
  char *place = strrchr(shown, '(') != NULL ? strrchr(shown, '(') : shown;
  if (g_regex_match_simple("^\\(?[0-9]+(\\.[0-9]+)?, [0-9]+(\\.[0-9]+)?\\)?$", place, 0, 0))
    g_strdelimit(g_strdelimit(place, ",", ';'), ".", ',');
  return shown;
}

GArray *vd_points_parse(const char *text, GError **error)
{
  g_autoptr(GRegex) padded = g_regex_new("\\s*([,;])\\s*", 0, 0, NULL);
  g_autofree char *tight = g_regex_replace(padded, text, -1, 0, "\\1", 0, error);
  if (tight == NULL)
    return NULL;
  g_auto(GStrv) words = g_regex_split_simple("[\\s\\p{Z}()]+", tight, 0, 0);
  g_autoptr(GArray) points = points_new();
  for (char **word = words; *word != NULL; word++) {
    VdPoint point;
    if (**word == '\0')
      continue;
    if (!vd_point_parse(*word, &point, error)) {
      g_prefix_error(error, _("Corner %u: "), points->len + 1);
      return NULL;
    }
    g_array_append_val(points, point);
  }
  return g_steal_pointer(&points);
}

static GEOSCoordSequence *sequence_new(const VdPoint *points, guint count, gboolean closed)
{
  GEOSCoordSequence *sequence = GEOSCoordSeq_create_r(geos(), count + closed, 2);
  for (guint i = 0; i < count + closed; i++)
    GEOSCoordSeq_setXY_r(geos(), sequence, i, points[i % count].x, points[i % count].y);
  return sequence;
}

static GEOSGeometry *line_new(const GArray *points)
{
  const VdPoint *first = &g_array_index(points, VdPoint, 0);
  return GEOSGeom_createLineString_r(geos(), sequence_new(first, points->len, FALSE));
}

static GEOSGeometry *polygon_new(const VdPoint *points, guint count)
{
  GEOSGeometry *ring = GEOSGeom_createLinearRing_r(geos(), sequence_new(points, count, TRUE));
  return GEOSGeom_createPolygon_r(geos(), ring, NULL, 0);
}

/* Its outline, or the middle of a line. */
static GEOSGeometry *ground_geometry_new(const VdGround *ground)
{
  g_autoptr(GArray) points = vd_ground_points(ground);
  return ground->width > 0 ? line_new(points)
                           : polygon_new(&g_array_index(points, VdPoint, 0), points->len);
}

static GArray *points_of(const GEOSGeometry *line)
{
  const GEOSCoordSequence *sequence = GEOSGeom_getCoordSeq_r(geos(), line);
  unsigned count = 0;
  GEOSCoordSeq_getSize_r(geos(), sequence, &count);
  GArray *points = g_array_set_size(points_new(), count);
  if (count > 0)
    GEOSCoordSeq_copyToBuffer_r(geos(), sequence, &g_array_index(points, VdPoint, 0).x, 0, 0);
  return points;
}

static VdPoint point_of(const GEOSGeometry *point, VdPoint otherwise)
{
  if (point != NULL && !GEOSisEmpty_r(geos(), point)) {
    GEOSGeomGetX_r(geos(), point, &otherwise.x);
    GEOSGeomGetY_r(geos(), point, &otherwise.y);
  }
  return otherwise;
}

static double area_of(const GEOSGeometry *geometry)
{
  double area = 0;
  GEOSArea_r(geos(), geometry, &area);
  return area;
}

/* As they will be stored, with none repeated. */
static GArray *rounded(const GArray *points, gboolean closed)
{
  GArray *kept = points_new();
  for (guint i = 0; i < points->len; i++) {
    const VdPoint given = g_array_index(points, VdPoint, i);
    const VdPoint point = {vd_map_milli(given.x) / 1000.0, vd_map_milli(given.y) / 1000.0};
    if (i == 0 || vd_point_distance(point, g_array_index(kept, VdPoint, kept->len - 1)) > 0)
      g_array_append_val(kept, point);
  }
  if (closed && kept->len > 1 &&
      vd_point_distance(g_array_index(kept, VdPoint, 0),
                        g_array_index(kept, VdPoint, kept->len - 1)) == 0)
    g_array_set_size(kept, kept->len - 1);
  return kept;
}

static gboolean store(VdGround *ground, const GArray *points, GError **error)
{
  g_autoptr(GArray) kept = rounded(points, ground->width == 0);
  VdGround changed = *ground;
  g_autoptr(GArray) corners = changed.corners = g_array_new(FALSE, FALSE, sizeof(int));
  for (guint i = 0; i < kept->len; i++) {
    const VdPoint point = g_array_index(kept, VdPoint, i);
    g_array_append_vals(corners, (const int[]){vd_map_milli(point.x), vd_map_milli(point.y)}, 2);
  }
  if (!vd_ground_shape.check(&changed, error))
    return FALSE;
  g_clear_pointer(&ground->corners, g_array_unref);
  ground->corners = g_steal_pointer(&corners);
  return TRUE;
}

/* The outer edge of the largest part, or NULL if the others are not small beside it. */
static GArray *mend(const GEOSGeometry *polygon)
{
  GEOSMakeValidParams *params = GEOSMakeValidParams_create_r(geos());
  GEOSMakeValidParams_setMethod_r(geos(), params, GEOS_MAKE_VALID_STRUCTURE);
  GEOSMakeValidParams_setKeepCollapsed_r(geos(), params, FALSE);
  g_autoptr(GEOSGeometry) valid = GEOSMakeValidWithParams_r(geos(), polygon, params);
  GEOSMakeValidParams_destroy_r(geos(), params);
  const double enough = valid != NULL ? area_of(valid) * KEPT_BY_MENDING : 0;
  for (int i = 0; enough > 0 && i < GEOSGetNumGeometries_r(geos(), valid); i++) {
    const GEOSGeometry *part = GEOSGetGeometryN_r(geos(), valid, i);
    if (area_of(part) < enough)
      continue;
    g_autoptr(GArray) edge = points_of(GEOSGetExteriorRing_r(geos(), part));
    g_autoptr(GEOSGeometry) filled = polygon_new(&g_array_index(edge, VdPoint, 0), edge->len);
    return area_of(part) >= area_of(filled) * KEPT_BY_MENDING ? g_steal_pointer(&edge) : NULL;
  }
  return NULL;
}

/* Mending a scribble that crosses itself everywhere would take minutes. */
static gboolean crosses_itself_often(const VdGround *ground)
{
  enum { OFTEN = 100 };
  const guint count = vd_ground_count(ground);
  g_autoptr(GArray) points = vd_ground_points(ground);
  const VdPoint *p = &g_array_index(points, VdPoint, 0);
  guint crossings = 0;
  for (guint i = 0; i + 1 < count && crossings <= OFTEN; i++)
    for (guint j = i + 2; j + 1 < count; j++)
      crossings +=
          vd_point_side(p[i], p[i + 1], p[j]) * vd_point_side(p[i], p[i + 1], p[j + 1]) < 0 &&
          vd_point_side(p[j], p[j + 1], p[i]) * vd_point_side(p[j], p[j + 1], p[i + 1]) < 0;
  return crossings > OFTEN;
}

static gboolean refuse_crossing(const GEOSGeometry *polygon, VdPoint place, GError **error)
{
  g_autoptr(GEOSGeometry) hull = GEOSConvexHull_r(geos(), polygon);
  if (area_of(hull) == 0)
    return vd_refuse(error, _("The corners are in one line, so they enclose nothing."));
  g_autofree char *at = vd_point_format(place);
  return vd_refuse(error, _("The outline crosses itself at %s. Draw each part by itself."), at);
}

gboolean vd_ground_set_corners(VdGround *ground, const GArray *points, GError **error)
{
  g_autoptr(VdGround) drawn = vd_ground_copy(ground);
  if (!store(drawn, points, error))
    return FALSE;
  g_autoptr(GEOSGeometry) geometry = ground_geometry_new(drawn);
  g_autoptr(GEOSGeometry) fault = NULL;
  if (drawn->width > 0 && crosses_itself_often(drawn))
    return vd_refuse(error, _("The line crosses itself too often. Draw each part by itself."));
  if (GEOSisValidDetail_r(geos(), geometry, 0, NULL, &fault) == 1)
    return store(ground, points, error);
  g_autoptr(GArray) mended = crosses_itself_often(drawn) ? NULL : mend(geometry);
  if (mended == NULL)
    return refuse_crossing(geometry, point_of(fault, vd_ground_corner(drawn, 0)), error);
  return store(ground, mended, error);
}

GArray *vd_points_simplify(const GArray *points, double tolerance)
{
  if (points->len < 3)
    return g_array_append_vals(points_new(), points->data, points->len);
  g_autoptr(GEOSGeometry) line = line_new(points);
  g_autoptr(GEOSGeometry) simple = GEOSSimplify_r(geos(), line, tolerance);
  return points_of(simple != NULL ? simple : line);
}

GPtrArray *vd_ground_rings(const VdGround *ground)
{
  enum { SEGMENTS_OF_A_QUARTER_CIRCLE = 3 };
  GPtrArray *rings = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
  if (ground->width == 0) {
    const VdPoint first = vd_ground_corner(ground, 0);
    g_ptr_array_add(rings, g_array_append_vals(vd_ground_points(ground), &first, 1));
    return rings;
  }
  g_autoptr(GEOSGeometry) line = ground_geometry_new(ground);
  g_autoptr(GEOSGeometry) band =
      GEOSBuffer_r(geos(), line, ground->width / 2000.0, SEGMENTS_OF_A_QUARTER_CIRCLE);
  g_autoptr(GEOSGeometry) edges = band != NULL ? GEOSBoundary_r(geos(), band) : NULL;
  for (int i = 0; edges != NULL && i < GEOSGetNumGeometries_r(geos(), edges); i++)
    g_ptr_array_add(rings, points_of(GEOSGetGeometryN_r(geos(), edges, i)));
  return rings;
}

VdPoint vd_ground_middle(const VdGround *ground)
{
  g_autoptr(GEOSGeometry) geometry = ground_geometry_new(ground);
  g_autoptr(GEOSGeometry) middle = ground->width > 0
                                       ? GEOSInterpolateNormalized_r(geos(), geometry, 0.5)
                                       : GEOSPointOnSurface_r(geos(), geometry);
  return point_of(middle, vd_ground_corner(ground, 0));
}

double vd_ground_distance(const VdGround *ground, const VdFootprint *footprint)
{
  VdPoint corners[4];
  vd_footprint_corners(footprint, corners);
  const gboolean boxed = !footprint->round && footprint->width > 0 && footprint->depth > 0;
  g_autoptr(GEOSGeometry) geometry = ground_geometry_new(ground);
  g_autoptr(GEOSGeometry) other =
      boxed ? polygon_new(corners, 4)
            : GEOSGeom_createPointFromXY_r(geos(), footprint->centre.x, footprint->centre.y);
  double distance = 0;
  GEOSDistance_r(geos(), geometry, other, &distance);
  return fmax(distance - ground->width / 2000.0 - (footprint->round ? footprint->width / 2 : 0), 0);
}
