/* Where the names of the ground go. */

#include "render/map/vd-map-labels.h"
#include "render/map/vd-map-land.h"

#include "base/vd-each.h"
#include "map/vd-corners.h"

#include <glib/gi18n.h>
#include <math.h>

/* More than this could not be read at one time. Closer in, others take their turn. */
enum { MOST_NAMES = 120 };

static VdMapLabel style_label(const VdMapCanvas *canvas, const VdGround *ground, char *text)
{
  VdMapLabel label = {text, VD_FACE_SERIF_ITALIC, 8.5,
                      vd_colour_mix(vd_land_ink(canvas, ground), canvas->ink, 0.55),
                      .ems = ground->width > 0 ? 0 : 8};
  if (ground->kind == VD_GROUND_TOWN) {
    label.face = VD_FACE_SERIF_BOLD;
    label.colour = canvas->ink;
  } else if (ground->kind == VD_GROUND_AREA || ground->kind == VD_GROUND_ZONE) {
    label.face = VD_FACE_CAPITALS;
    label.size = 6.5;
    label.ems = 16;
    label.colour = vd_colour_mix(vd_land_ink(canvas, ground), canvas->ink, 0.45);
  } else if (ground->width > 0) {
    label.size = 7.5;
  }
  return label;
}

static gboolean holds(const VdGround *ground, VdPoint point)
{
  return vd_ground_distance(ground, &(VdFootprint){point, .round = TRUE}) <= 0;
}

/* At the middle, or else at the nearest place round it that is still on that ground. */
static gboolean put_inside(VdMapCanvas *canvas, const VdGround *ground, VdMapLabel *label,
                           VdBox box)
{
  enum { RINGS = 4, WAYS = 8 };
  const VdPoint middle = vd_map_to_device(&canvas->frame, vd_ground_middle(ground));
  for (int i = 0; i <= RINGS * WAYS; i++) {
    const int ring = (i + WAYS - 1) / WAYS;
    const double angle = 2 * G_PI * i / WAYS;
    label->at = (VdPoint){middle.x + sin(angle) * box.width * ring / (2 * RINGS + 1),
                          middle.y + cos(angle) * box.height * ring / (2 * RINGS + 1)};
    if (vd_map_label_fits(canvas, label) &&
        (i == 0 || holds(ground, vd_map_to_table(&canvas->frame, label->at))))
      return vd_map_label_put(canvas, label);
  }
  return FALSE;
}

static void name_outline(VdMapCanvas *canvas, const VdGround *ground, VdMapLabel *label)
{
  const VdBox box = vd_land_box(canvas, ground);
  const VdPoint size = vd_map_label_size(label);
  /* A name would hide all of a small place, and the houses of any village. */
  const gboolean small =
      size.x * size.y * (ground->kind == VD_GROUND_TOWN ? 10 : 3) > box.width * box.height;
  if (small && vd_map_label_put_beside(canvas, label, box)) {
    g_array_append_val(canvas->taken, box);
    return;
  }
  if (!put_inside(canvas, ground, label, box) && !small)
    vd_map_label_put_beside(canvas, label, box);
}

static guint count_edges(const VdGround *ground)
{
  return vd_ground_count(ground) - (ground->width > 0);
}

static VdPoint end_of_edge(const VdGround *ground, guint edge)
{
  return vd_ground_corner(ground, (edge + 1) % vd_ground_count(ground));
}

static double line_length(const VdGround *ground)
{
  double length = 0;
  for (guint i = 0; i < count_edges(ground); i++)
    length += vd_point_distance(vd_ground_corner(ground, i), end_of_edge(ground, i));
  return length;
}

/* The place on the device that is so many tape units along a line, or round an outline. */
static VdPoint point_along(const VdMapCanvas *canvas, const VdGround *ground, double distance)
{
  VdPoint at = vd_ground_corner(ground, 0);
  for (guint i = 0; i < count_edges(ground) && distance > 0; i++) {
    const VdPoint next = end_of_edge(ground, i);
    const double length = vd_point_distance(at, next);
    const double share = distance < length ? distance / length : 1;
    at = (VdPoint){at.x + (next.x - at.x) * share, at.y + (next.y - at.y) * share};
    distance -= length;
  }
  return vd_map_to_device(&canvas->frame, at);
}

/* Lays the label beside the line, above or below. FALSE if the line bends sharply there. */
static gboolean lay_along(const VdMapCanvas *canvas, const VdGround *ground, VdMapLabel *label,
                          double distance, gboolean above)
{
  const VdPoint size = vd_map_label_size(label);
  const double half = size.x / 2 / canvas->frame.scale;
  const double clear = ((ground->width > 0 ? vd_land_width(canvas, ground) : 2) + size.y) / 2 + 1;
  const VdPoint a = point_along(canvas, ground, distance - half);
  const VdPoint b = point_along(canvas, ground, distance + half);
  const VdPoint bend = point_along(canvas, ground, distance);
  const VdPoint middle = {(a.x + b.x) / 2, (a.y + b.y) / 2};
  label->angle = a.x <= b.x ? atan2(b.y - a.y, b.x - a.x) : atan2(a.y - b.y, a.x - b.x);
  const double way = above ? 1 : -1;
  const VdPoint out = {way * sin(label->angle), -way * cos(label->angle)};
  const double bulge = MAX((bend.x - middle.x) * out.x + (bend.y - middle.y) * out.y, 0);
  label->at = (VdPoint){middle.x + out.x * (clear + bulge), middle.y + out.y * (clear + bulge)};
  return vd_point_distance(a, b) > 0.97 * size.x;
}

static void name_line(VdMapCanvas *canvas, const VdGround *ground, VdMapLabel *label)
{
  static const double SHARES[] = {0.5, 0.35, 0.65, 0.22, 0.78, 0.12, 0.88};
  const double length = line_length(ground);
  for (gsize i = 0; i < 2 * G_N_ELEMENTS(SHARES); i++) {
    lay_along(canvas, ground, label, length * SHARES[i / 2], i % 2 == 0);
    if (vd_map_label_put(canvas, label))
      return;
  }
}

/* Along its edge and outside it, where no piece will stand, as near the table's middle as may be.
 */
static void name_zone(VdMapCanvas *canvas, const VdGround *zone, VdMapLabel *label)
{
  enum { TRIES = 32 };
  const VdBox table = canvas->table;
  const VdPoint middle = {table.x + table.width / 2, table.y + table.height / 2};
  const double length = line_length(zone);
  VdMapLabel best = {NULL};
  VdMapLabel tried = *label;
  tried.ems = 0;
  for (int i = 0; i < 2 * TRIES; i++) {
    const int place = i / 2;
    if (lay_along(canvas, zone, &tried, length * place / TRIES, i % 2 == 0) &&
        (best.text == NULL ||
         vd_point_distance(tried.at, middle) < vd_point_distance(best.at, middle)) &&
        vd_map_label_fits(canvas, &tried) &&
        !holds(zone, vd_map_to_table(&canvas->frame, tried.at)))
      best = tried;
  }
  if (best.text != NULL)
    vd_map_label_put(canvas, &best);
  else
    name_outline(canvas, zone, label);
}

/* As on a survey map, the number stands on the contour. */
static void number_hill(VdMapCanvas *canvas, const VdGround *hill)
{
  enum { TRIES = 12 };
  g_autofree char *text = g_strdup_printf("%d", hill->level);
  VdMapLabel label = style_label(canvas, hill, text);
  label.face = VD_FACE_SERIF_BOLD;
  label.on_plate = TRUE;
  label.size = 7.5;
  const double length = line_length(hill);
  for (guint i = 0; i < TRIES; i++) {
    label.at = point_along(canvas, hill, length * (i + 0.5) / TRIES);
    if (vd_map_label_put(canvas, &label))
      return;
  }
}

/* A new string, or NULL. */
static char *name_of(const VdMapCanvas *canvas, const VdGround *ground)
{
  const int side = vd_map_side_index(canvas, ground->side);
  if (ground->name != NULL || ground->kind != VD_GROUND_ZONE || side < 0 || canvas->frame.deployed)
    return g_strdup(ground->name);
  return g_strdup_printf(_("Deployment: %s"),
                         ((const VdMapSide *)canvas->view->sides->pdata[side])->name);
}

enum { PLACES, OTHER_OUTLINES, LINES, ZONES, LEVELS, N_ROUNDS };

static int round_of(const VdGround *ground)
{
  if (ground->kind == VD_GROUND_ZONE)
    return ZONES;
  if (ground->width > 0)
    return LINES;
  return ground->kind == VD_GROUND_TOWN || ground->kind == VD_GROUND_AREA ? PLACES : OTHER_OUTLINES;
}

void vd_map_name_ground(VdMapCanvas *canvas)
{
  int left = canvas->frame.bare ? 0 : MOST_NAMES;
  for (int round = 0; round < N_ROUNDS; round++) {
    VD_EACH (const VdGround, ground, canvas->view->map->grounds) {
      if (left == 0)
        return;
      g_autofree char *text = round == round_of(ground) ? name_of(canvas, ground) : NULL;
      const gboolean level = round == LEVELS && ground->kind == VD_GROUND_HILL;
      if ((text == NULL && !level) ||
          !vd_box_overlaps(vd_land_box(canvas, ground), canvas->visible))
        continue;
      left--;
      VdMapLabel label = style_label(canvas, ground, text);
      if (level)
        number_hill(canvas, ground);
      else if (ground->width > 0)
        name_line(canvas, ground, &label);
      else if (ground->kind == VD_GROUND_ZONE)
        name_zone(canvas, ground, &label);
      else
        name_outline(canvas, ground, &label);
    }
  }
}
