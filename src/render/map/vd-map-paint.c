#include "render/map/vd-map-labels.h"

#include "base/vd-each.h"

static void paint_ground(VdMapCanvas *canvas)
{
  vd_map_name_ground(canvas);
  vd_map_paint_underlay(canvas);
  vd_map_paint_land(canvas);
  vd_map_paint_border(canvas);
}

static void reserve(VdMapCanvas *canvas)
{
  vd_map_reserve_pieces(canvas);
  vd_map_reserve_commanders(canvas);
  vd_map_reserve_pins(canvas);
}

static void paint_pieces(VdMapCanvas *canvas)
{
  vd_map_name_commanders(canvas);
  vd_map_name_pieces(canvas);
  vd_map_name_reports(canvas);
  vd_map_paint_rides(canvas);
  vd_map_labels_paint(canvas);
  vd_map_paint_pins(canvas);
  vd_map_paint_commanders(canvas);
  vd_map_paint_tokens(canvas);
}

GArray *vd_map_paint_ground(cairo_t *cr, const VdMapView *view, const VdMapFrame *frame)
{
  g_auto(VdMapCanvas) canvas = vd_map_canvas_open(cr, view, frame);
  reserve(&canvas);
  const guint reserved = canvas.taken->len;
  paint_ground(&canvas);
  vd_map_labels_paint(&canvas);
  return g_array_ref(g_array_remove_range(canvas.taken, 0, reserved));
}

GArray *vd_map_paint_pieces(cairo_t *cr, const VdMapView *view, const VdMapFrame *frame,
                            const GArray *names)
{
  g_auto(VdMapCanvas) canvas = vd_map_canvas_open(cr, view, frame);
  if (names != NULL)
    g_array_append_vals(canvas.taken, names->data, names->len);
  reserve(&canvas);
  vd_map_paint_footprints(&canvas);
  paint_pieces(&canvas);
  return g_array_ref(canvas.taken);
}

void vd_map_paint(cairo_t *cr, const VdMapView *view, const VdMapView *before,
                  const VdMapFrame *frame)
{
  g_auto(VdMapCanvas) canvas = vd_map_canvas_open(cr, view, frame);
  canvas.frame.deployed = view->turn > 0;
  reserve(&canvas);
  paint_ground(&canvas);
  vd_map_paint_footprints(&canvas);
  if (before != NULL)
    vd_map_paint_trails(&canvas, before);
  paint_pieces(&canvas);
}

static VdMapLabel make_note(const VdMapCanvas *canvas, char *text, VdPoint at)
{
  return (VdMapLabel){text, VD_FACE_SANS_BOLD, 8, canvas->ink, TRUE, .at = at};
}

void vd_map_paint_note(cairo_t *cr, const VdMapFrame *frame, VdPoint at, const char *text)
{
  g_auto(VdMapCanvas) canvas = vd_map_canvas_open(cr, NULL, frame);
  g_autofree char *words = g_strdup(text);
  const VdMapLabel label =
      make_note(&canvas, words, (VdPoint){at.x / frame->pen, at.y / frame->pen});
  vd_map_label_paint(&canvas, &label);
}

/* The room of the token that stands there, or else a little round the point. */
static VdBox find_thing(const GArray *taken, VdPoint at)
{
  VdBox thing = vd_box_around(at, 8, 8);
  double nearest = 4;
  VD_EACH_IN (const VdBox, box, taken) {
    const double distance =
        vd_point_distance(at, (VdPoint){box->x + box->width / 2, box->y + box->height / 2});
    if (distance < nearest) {
      nearest = distance;
      thing = *box;
    }
  }
  return thing;
}

gboolean vd_map_paint_note_near(cairo_t *cr, const VdMapFrame *frame, GArray *taken, VdPoint point,
                                const char *text)
{
  g_auto(VdMapCanvas) canvas = vd_map_canvas_open(cr, NULL, frame);
  g_array_unref(canvas.taken);
  canvas.taken = g_array_ref(taken);
  /* A note may hang over the table's edge, but must be in sight. */
  canvas.table = vd_box_inset(canvas.visible, VD_MAP_REACH, VD_MAP_REACH);
  const VdPoint at = vd_map_to_device(&canvas.frame, point);
  g_autofree char *words = g_strdup(text);
  VdMapLabel label = make_note(&canvas, words, at);
  const gboolean placed = vd_map_label_put_beside(&canvas, &label, find_thing(taken, at));
  vd_map_labels_paint(&canvas);
  return placed;
}
