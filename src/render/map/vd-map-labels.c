#include "render/map/vd-map-labels.h"

#include <math.h>

static const double PADDING = 1.5;
/* A bare map is drawn with a finer pen, at which smaller names could not be read. */
static const double LEAST_WHEN_BARE = 8;
enum { MOST_BOXES = 24 };

static void clear_label(gpointer data)
{
  g_free(((VdMapLabel *)data)->text);
}

GArray *vd_map_labels_new(void)
{
  GArray *labels = g_array_new(FALSE, FALSE, sizeof(VdMapLabel));
  g_array_set_clear_func(labels, clear_label);
  return labels;
}

VdPoint vd_map_label_size(const VdMapLabel *label)
{
  const VdLettering *lettering = vd_lettering_get(label->text, label->face, label->ems);
  return (VdPoint){lettering->width * label->size + 2 * PADDING,
                   lettering->n_lines * label->size * VD_LINE_HEIGHT};
}

static gboolean is_free(const VdMapCanvas *canvas, VdBox box)
{
  const VdBox table = canvas->table;
  if (box.x < table.x || box.y < table.y || box.x + box.width > table.x + table.width ||
      box.y + box.height > table.y + table.height)
    return FALSE;
  for (guint i = 0; i < canvas->taken->len; i++)
    if (vd_box_overlaps(box, g_array_index(canvas->taken, VdBox, i)))
      return FALSE;
  return TRUE;
}

/* A turned label takes a row of squares, since one upright box round it would be mostly empty. */
static guint list_boxes(const VdMapLabel *label, VdPoint size, VdBox boxes[MOST_BOXES])
{
  if (label->angle == 0) {
    boxes[0] = vd_box_around(label->at, size.x, size.y);
    return 1;
  }
  const guint count = (guint)CLAMP(ceil(size.x / size.y), 1, MOST_BOXES);
  for (guint i = 0; i < count; i++) {
    const double along = ((i + 0.5) / count - 0.5) * size.x;
    boxes[i] = vd_box_around(
        (VdPoint){label->at.x + along * cos(label->angle), label->at.y + along * sin(label->angle)},
        size.y, size.y);
  }
  return count;
}

static gboolean fits(const VdMapCanvas *canvas, const VdMapLabel *label, VdPoint size)
{
  VdBox boxes[MOST_BOXES];
  for (guint i = 0, count = list_boxes(label, size, boxes); i < count; i++)
    if (!is_free(canvas, boxes[i]))
      return FALSE;
  return TRUE;
}

gboolean vd_map_label_fits(const VdMapCanvas *canvas, const VdMapLabel *label)
{
  return fits(canvas, label, vd_map_label_size(label));
}

static gboolean put(VdMapCanvas *canvas, const VdMapLabel *label, VdPoint size)
{
  if (!fits(canvas, label, size))
    return FALSE;
  VdBox boxes[MOST_BOXES];
  g_array_append_vals(canvas->taken, boxes, list_boxes(label, size, boxes));
  VdMapLabel kept = *label;
  kept.text = g_strdup(label->text);
  g_array_append_val(canvas->labels, kept);
  return TRUE;
}

gboolean vd_map_label_put(VdMapCanvas *canvas, const VdMapLabel *label)
{
  return put(canvas, label, vd_map_label_size(label));
}

gboolean vd_map_label_put_beside(VdMapCanvas *canvas, VdMapLabel *label, VdBox thing)
{
  static const VdPoint WAYS[] = {{0, 1},    {0, -1},    {1, 0},   {-1, 0},   {0.6, 1},  {-0.6, 1},
                                 {0.6, -1}, {-0.6, -1}, {1, 0.6}, {-1, 0.6}, {1, -0.6}, {-1, -0.6}};
  const double gap = 0.5;
  if (canvas->frame.bare)
    label->size = MAX(label->size, LEAST_WHEN_BARE);
  const VdPoint size = vd_map_label_size(label);
  for (gsize i = 0; i < G_N_ELEMENTS(WAYS); i++) {
    label->at.x = thing.x + thing.width / 2 + WAYS[i].x * ((thing.width + size.x) / 2 + gap);
    label->at.y = thing.y + thing.height / 2 + WAYS[i].y * ((thing.height + size.y) / 2 + gap);
    if (put(canvas, label, size))
      return TRUE;
  }
  return FALSE;
}

void vd_map_label_trace(cairo_t *cr, const VdMapLabel *label)
{
  const VdPoint size = vd_map_label_size(label);
  cairo_save(cr);
  cairo_translate(cr, label->at.x, label->at.y);
  cairo_rotate(cr, label->angle);
  vd_map_trace_rounded(cr, vd_box_around((VdPoint){0, 0}, size.x, size.y), PADDING);
  cairo_restore(cr);
}

void vd_map_label_paint(const VdMapCanvas *canvas, const VdMapLabel *label)
{
  cairo_t *cr = canvas->cr;
  const VdLabelStyle style = {label->face, label->size, VD_ALIGN_CENTRE, VD_ALIGN_CENTRE};
  const gboolean opaque = canvas->frame.look == VD_MAP_BLACK_AND_WHITE;
  cairo_save(cr);
  vd_map_use_faintly(cr, canvas->paper, opaque ? 1 : 0.8);
  if (label->on_plate) {
    vd_map_label_trace(cr, label);
    cairo_fill(cr);
  }
  cairo_translate(cr, label->at.x, label->at.y);
  cairo_rotate(cr, label->angle);
  if (!label->on_plate) {
    vd_label_trace_wrapped_at(cr, label->text, style, label->ems, 0, 0);
    cairo_set_line_width(cr, label->size * 0.28);
    cairo_stroke(cr);
  }
  vd_colour_use(cr, label->colour);
  vd_label_draw_wrapped_at(cr, label->text, style, label->ems, 0, 0);
  cairo_restore(cr);
}

void vd_map_labels_paint(VdMapCanvas *canvas)
{
  for (guint i = 0; i < canvas->labels->len; i++)
    vd_map_label_paint(canvas, &g_array_index(canvas->labels, VdMapLabel, i));
  g_array_set_size(canvas->labels, 0);
}
