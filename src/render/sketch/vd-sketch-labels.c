#include "render/sketch/vd-sketch-labels.h"

#include <math.h>

/* The search is quadratic, and this many labels could not be read anyway. */
enum { MAX_LABELLED = 400 };
enum { MOST_EXCEPTIONS = 4 };
static const double SIZE_STEP = 0.5;
static const double GAP = 0.6; /* In ems. */

typedef enum { BELOW, RIGHT, LEFT, ABOVE, HANGING } Spot;

/* The spots that a label may take, in order. One spot for all looks tidiest, so it comes first. */
typedef struct {
  int n_spots;
  Spot spots[5];
  gboolean mixed;
  gboolean in_band; /* No name reaches into the wave behind, or under a neighbour. */
} SpotOrder;
static const SpotOrder TIDY[] = {{1, {BELOW}}, {1, {RIGHT}}, {2, {LEFT, RIGHT}}};
/* A name above its symbol reads as that of the one in front, so only the last resort has any. */
static const SpotOrder MIXED = {3, {BELOW, RIGHT, LEFT}, TRUE};
static const SpotOrder MOSTLY_LEVEL = {2, {BELOW, HANGING}, TRUE, TRUE};
static const SpotOrder BANDED = {1, {HANGING}, .in_band = TRUE};
static const SpotOrder UPRIGHT = {1, {HANGING}};
static const SpotOrder ANY = {5, {BELOW, RIGHT, LEFT, ABOVE, HANGING}, TRUE};

typedef struct {
  const VdSketchFrame *frame;
  const GPtrArray *components;
  VdExtent field;
  guint count;
  int waves;
  VdCaption *const *captions;
  VdSketchLabel *labels;
  GArray *
      taken; /* VdExtent: the symbols, the notes and headings, and then the labels placed so far. */
  guint fixed;      /* How many of those are not labels. */
  guint exceptions; /* How many labels are not in the first spot of their order. */
  double *room;     /* The width that each label can have without crowding a neighbour's. */
} Search;

static VdExtent symbol_at(const Search *search, guint index)
{
  return g_array_index(search->taken, VdExtent, index);
}

static double measure_room(const Search *search, guint index)
{
  const VdExtent own = symbol_at(search, index);
  const double middle = (own.left + own.right) / 2;
  double half = (search->field.right - search->field.left) / 2;
  for (guint i = 0; i < search->count; i++) {
    const VdExtent other = symbol_at(search, i);
    if (i != index && other.top < own.bottom && own.top < other.bottom)
      half = MIN(half, fabs((other.left + other.right) / 2 - middle) / 2);
  }
  return 2 * half;
}

static gboolean is_free(const Search *search, const VdSketchLabel *label, gboolean below)
{
  VdExtent box = label->box;
  const double size = label->size;
  const double gap = label->upright ? GAP / 2 : GAP;
  if (!vd_extent_holds(search->field, box))
    return FALSE;
  /* Names side by side need more than a space between them, or they read as one. */
  const VdExtent spaced = {box.left - size * gap, box.top, box.right + size * gap, box.bottom};
  /* And a name lies nearer to its own symbol than to the one behind. */
  box.bottom += below ? size * 0.4 : 0;
  const VdExtent *taken = &g_array_index(search->taken, VdExtent, 0);
  for (guint i = 0; i < search->taken->len; i++)
    if (vd_extent_overlaps(taken[i], i < search->fixed ? box : spaced) &&
        (i >= search->count ||
         vd_sketch_frame_covers(search->frame, search->components->pdata[i], box)))
      return FALSE;
  return TRUE;
}

static VdSketchLabel propose(const Search *search, guint index, Spot spot, double size, int lines)
{
  VdCaption *caption = search->captions[index];
  const VdExtent symbol = symbol_at(search, index);
  const double length = vd_caption_width(caption, lines) * size;
  const double thickness = lines * VD_LINE_HEIGHT * size;
  const double width = spot == HANGING ? thickness : length;
  const double height = spot == HANGING ? length : thickness;
  const double middle = (symbol.left + symbol.right) / 2;

  /* At the edge of the paper, a name may slide inwards while it stays under its symbol. */
  double left = MAX(MIN(middle - width / 2, search->field.right - width), search->field.left);
  left = CLAMP(left, middle - width, middle);
  double top = symbol.bottom + size * (spot == HANGING ? 0.4 : 0.2);
  VdAlign across = spot == HANGING ? VD_ALIGN_END : VD_ALIGN_CENTRE;
  if (spot == ABOVE)
    top = symbol.top - size * 0.2 - height;
  if (spot == LEFT || spot == RIGHT) {
    left = spot == RIGHT ? symbol.right + size * 0.4 : symbol.left - size * 0.4 - width;
    top = MAX((symbol.top + symbol.bottom - height) / 2, search->field.top);
    across = spot == LEFT ? VD_ALIGN_END : VD_ALIGN_START;
  }
  return (VdSketchLabel){
      caption, {left, top, left + width, top + height}, size, lines, across, spot == HANGING};
}

/* The last band runs to the foot of the paper. */
static double foot_of_band(const Search *search, guint index)
{
  const VdComponent *component = search->components->pdata[index];
  const VdPoint foot = {0, component->wave * VD_SKETCH_BAND};
  return component->wave < search->waves ? vd_sketch_frame_point(search->frame, foot).y
                                         : search->field.bottom;
}

static gboolean place_one(Search *search, guint index, const SpotOrder *order, double size)
{
  const VdCaption *caption = search->captions[index];
  const int fewest = vd_caption_lines_for(caption, search->room[index] / size - GAP);
  const int most = caption->max_lines;
  /* On its side, a name breaks to stay in its band, as far as its neighbours allow. */
  const double foot = foot_of_band(search, index);
  const double drop = (foot - symbol_at(search, index).bottom) / size - GAP;
  const double abreast = (search->room[index] / size - GAP / 2) / VD_LINE_HEIGHT;
  const int hanging = (int)CLAMP(abreast, 1, vd_caption_lines_for(caption, drop));
  for (int i = 0; i < order->n_spots; i++) {
    const Spot spot = order->spots[i];
    const int first = spot == HANGING ? hanging : spot == BELOW || spot == ABOVE ? fewest : 1;
    for (int tried = 0; tried < most; tried++) {
      const int lines = first + tried <= most ? first + tried : most - tried;
      const VdSketchLabel label = propose(search, index, spot, size, lines);
      const double width = label.box.right - label.box.left;
      const gboolean contained =
          label.box.bottom <= foot && (label.upright || width + GAP * size <= search->room[index]);
      if ((contained || !order->in_band) &&
          is_free(search, &label, spot == BELOW || spot == HANGING)) {
        search->labels[index] = label;
        search->exceptions += i > 0 && order->mixed;
        g_array_append_val(search->taken, label.box);
        return TRUE;
      }
    }
  }
  search->labels[index] = (VdSketchLabel){0};
  return FALSE;
}

static gboolean place_all(Search *search, const SpotOrder *order, double size,
                          VdLabelsWanted wanted)
{
  g_array_set_size(search->taken, search->fixed);
  search->exceptions = 0;
  /* With names on every side of a crowd, nobody can tell whose is whose. */
  const guint most_exceptions = MAX(MOST_EXCEPTIONS, search->count / 5);
  gboolean all = TRUE;
  for (guint i = 0; i < search->count && (all || wanted == VD_LABELS_SOME); i++)
    if (vd_extent_overlaps(symbol_at(search, i), search->field))
      all = place_one(search, i, order, size) && all && search->exceptions <= most_exceptions;
  return all;
}

/* Sizes fall in steps, so that few fonts are ever scaled. */
static gboolean place_shrinking(Search *search, const SpotOrder *orders, gsize n_orders,
                                double largest, double smallest)
{
  const int steps = (int)floor((largest - smallest) / SIZE_STEP);
  for (int step = 0; step <= steps; step++)
    for (gsize i = 0; i < n_orders; i++)
      if (place_all(search, &orders[i], largest - step * SIZE_STEP, VD_LABELS_ALL))
        return TRUE;
  return FALSE;
}

static gboolean run(Search *search, double largest, VdLabelsWanted wanted)
{
  const double smallest = MAX(VD_SKETCH_SMALLEST_TEXT, floor(largest * 0.45));
  const double fair = smallest + 1.5;
  if (place_shrinking(search, TIDY, G_N_ELEMENTS(TIDY), largest, fair) ||
      place_shrinking(search, &MIXED, 1, largest, fair))
    return TRUE;
  /* Small type is harder to read than type on its side, but not by much. */
  const double sideways = MAX(floor(largest * 0.85), fair);
  if (place_shrinking(search, TIDY, 1, fair - SIZE_STEP, smallest + SIZE_STEP) ||
      place_shrinking(search, &MOSTLY_LEVEL, 1, fair, smallest) ||
      place_shrinking(search, &BANDED, 1, sideways, smallest) ||
      place_shrinking(search, TIDY, G_N_ELEMENTS(TIDY), fair - SIZE_STEP, smallest))
    return TRUE;
  if (wanted == VD_LABELS_NEAT)
    return FALSE;
  if (place_shrinking(search, &UPRIGHT, 1, sideways, smallest) ||
      place_shrinking(search, &ANY, 1, largest, smallest))
    return TRUE;
  return wanted == VD_LABELS_SOME && place_all(search, &ANY, smallest, wanted);
}

gboolean vd_sketch_place_labels(VdSketchPlan *plan, const VdUnit *unit, VdCaption *const *captions,
                                VdLabelsWanted wanted)
{
  const guint count = unit->components->len;
  g_array_set_size(plan->labels, 0);
  g_array_set_size(plan->labels, count);
  if (count == 0 || count > MAX_LABELLED)
    return count == 0;

  g_autoptr(GArray) taken = g_array_sized_new(FALSE, FALSE, sizeof(VdExtent), 2 * count);
  for (guint i = 0; i < count; i++) {
    const VdExtent symbol = vd_sketch_frame_symbol(&plan->frame, unit->components->pdata[i]);
    g_array_append_val(taken, symbol);
  }
  VD_EACH_IN (const VdSketchLabel, label, plan->notes)
    g_array_append_val(taken, label->box);
  VD_EACH_IN (const VdSketchHeading, heading, plan->headings)
    g_array_append_val(taken, heading->box);

  g_autofree double *room = g_new(double, count);
  Search search = {.frame = &plan->frame,
                   .components = unit->components,
                   .field = vd_sketch_frame_writable(&plan->frame),
                   .count = count,
                   .waves = vd_sketch_count_waves(unit),
                   .captions = captions,
                   .labels = &g_array_index(plan->labels, VdSketchLabel, 0),
                   .taken = taken,
                   .fixed = taken->len,
                   .room = room};
  /* Names stay behind the front edge. */
  search.field.top = MAX(search.field.top, plan->frame.y);
  for (guint i = 0; i < count; i++) {
    room[i] = measure_room(&search, i);
    search.field.top = MAX(plan->frame.field.top, MIN(search.field.top, symbol_at(&search, i).top));
  }
  return run(&search, plan->frame.largest_text, wanted);
}
