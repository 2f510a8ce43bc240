#include "render/sketch/vd-sketch-headings.h"

#include <math.h>

/* In ems: a name's line, and the gap under it. */
static const double HEIGHT = 1.3;

static int compare_places(gconstpointer a, gconstpointer b, gpointer data)
{
  const GPtrArray *components = data;
  const VdComponent *one = components->pdata[*(const guint *)a];
  const VdComponent *other = components->pdata[*(const guint *)b];
  return one->wave != other->wave ? one->wave - other->wave : one->x - other->x;
}

/* For now, each box is the one around its symbols. */
static GArray *find_runs(const VdUnit *unit, const VdSketchFrame *frame)
{
  g_autoptr(GArray) order = g_array_new(FALSE, FALSE, sizeof(guint));
  for (guint i = 0; i < unit->components->len; i++)
    g_array_append_val(order, i);
  g_array_sort_with_data(order, compare_places, unit->components);

  GArray *headings = g_array_new(FALSE, FALSE, sizeof(VdSketchHeading));
  const VdComponent *last = NULL;
  for (guint i = 0; i < order->len; i++) {
    const guint index = g_array_index(order, guint, i);
    const VdComponent *component = unit->components->pdata[index];
    const VdSketchHeading run = {index, vd_sketch_frame_symbol(frame, component)};
    if (last != NULL && last->wave == component->wave && vd_sketch_share_group(last, component)) {
      VdExtent *box = &g_array_index(headings, VdSketchHeading, headings->len - 1).box;
      *box = vd_extent_join(*box, run.box);
    } else if (component->group != NULL) {
      g_array_append_val(headings, run);
    }
    last = component;
  }
  return headings;
}

/* Up to the front of the band, or to the nearest symbol. */
static double measure_room_above(const VdUnit *unit, const VdSketchFrame *frame,
                                 const VdSketchHeading *run)
{
  const int wave = ((const VdComponent *)unit->components->pdata[run->component])->wave;
  double top = vd_sketch_frame_point(frame, (VdPoint){0, (wave - 1) * VD_SKETCH_BAND}).y;
  /* The smallest type may reach into the wave ahead. */
  top = MAX(MIN(top, run->box.top - VD_SKETCH_SMALLEST_TEXT * HEIGHT - 0.01), frame->field.top);
  for (guint i = 0; i < unit->components->len; i++) {
    const VdExtent symbol = vd_sketch_frame_symbol(frame, unit->components->pdata[i]);
    if (symbol.top < run->box.top && symbol.left < run->box.right && symbol.right > run->box.left)
      top = MAX(top, symbol.bottom);
  }
  return run->box.top - top;
}

GArray *vd_sketch_list_headings(const VdUnit *unit, const VdSketchFrame *frame)
{
  GArray *headings = find_runs(unit, frame);
  double size = floor(frame->largest_text * 0.9);
  VD_EACH_IN (VdSketchHeading, heading, headings) {
    const double high = floor(2 * measure_room_above(unit, frame, heading) / HEIGHT) / 2;
    if (high >= VD_SKETCH_SMALLEST_TEXT) {
      const VdComponent *component = unit->components->pdata[heading->component];
      heading->label.caption = vd_caption_get(component->group, VD_FACE_SERIF_BOLD);
      size = MIN(size, high);
    }
  }
  VD_EACH_IN (VdSketchHeading, heading, headings) {
    VdCaption *caption = heading->label.caption;
    const double ems = caption != NULL ? vd_caption_width(caption, 1) : 0;
    /* A long name over a narrow group shrinks alone. */
    const double own =
        MIN(size, floor(2 * (heading->box.right - heading->box.left) / (ems + 0.1)) / 2);
    const gboolean named = caption != NULL && own >= VD_SKETCH_SMALLEST_TEXT;
    heading->box.bottom = heading->box.top;
    heading->box.top -= (named ? size : VD_SKETCH_SMALLEST_TEXT) * HEIGHT;
    const VdPoint at = vd_extent_middle(heading->box);
    const double half = own * VD_LINE_HEIGHT / 2;
    heading->label =
        (VdSketchLabel){named ? caption : NULL,
                        {at.x - ems * own / 2, at.y - half, at.x + ems * own / 2, at.y + half},
                        own,
                        1,
                        VD_ALIGN_CENTRE};
  }
  return headings;
}
