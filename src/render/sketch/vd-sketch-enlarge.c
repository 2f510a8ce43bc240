#include "render/sketch/vd-sketch-enlarge.h"

#include "base/vd-limits.h"

#include <math.h>

static const double GAP = 0.6; /* Between names, in ems. */
/* Names on two levels are harder to follow, so they must be this much larger. */
static const double STAGGER_GAIN = 1.25;

typedef enum { TROOPS = 1, GUNS = 2 } Arms;
typedef enum { ONE_LEVEL, ODD_LOWER, EVEN_LOWER } Levels;

typedef struct {
  const VdComponent *component;
  VdExtent symbol;
  double pitch; /* To the nearest symbol beside it. */
  guint rank;   /* How many stand to its left, in its wave. */
  gboolean chosen;
  gboolean placed; /* Whether the label counts as an obstacle. */
  VdSketchLabel label;
} Name;

typedef struct {
  const VdSketchPlan *plan;
  Name *names;
  guint count;
  int waves;
} Trial;

static VdExtent leader_box(const Name *name)
{
  const double x = vd_extent_middle(name->symbol).x;
  return (VdExtent){x - 1, name->symbol.bottom, x + 1, name->symbol.bottom + name->label.leader};
}

static gboolean is_clear(const Trial *trial, const Name *own)
{
  const VdSketchPlan *plan = trial->plan;
  const VdExtent box = own->label.box;
  const double gap = GAP * own->label.size;
  const VdExtent spaced = {box.left - gap, box.top, box.right + gap, box.bottom};
  for (const Name *other = trial->names; other < trial->names + trial->count; other++) {
    /* A name that will hang lower needs a way down for its line. */
    if (vd_extent_overlaps(box, other->symbol) ||
        (other != own && other->chosen && !other->placed && own->label.leader == 0 &&
         other->component->wave == own->component->wave &&
         fabs(vd_extent_middle(other->symbol).x - vd_extent_middle(box).x) <
             (box.right - box.left) / 2 + 1) ||
        (other != own && own->label.leader > 0 &&
         vd_extent_overlaps(leader_box(own), other->symbol)))
      return FALSE;
    if (other->placed &&
        (vd_extent_overlaps(spaced, other->label.box) ||
         (other->label.leader > 0 && vd_extent_overlaps(box, leader_box(other))) ||
         (own->label.leader > 0 && vd_extent_overlaps(leader_box(own), other->label.box))))
      return FALSE;
  }
  VD_EACH_IN (const VdSketchLabel, label, plan->notes)
    if (vd_extent_overlaps(box, label->box))
      return FALSE;
  VD_EACH_IN (const VdSketchHeading, heading, plan->headings)
    if (vd_extent_overlaps(box, heading->box))
      return FALSE;
  return TRUE;
}

/* Under its symbol and within its band, no higher than `top`, in so much width. */
static gboolean place(const Trial *trial, Name *name, double size, double width, double top)
{
  const VdSketchFrame *frame = &trial->plan->frame;
  VdExtent field = vd_sketch_frame_writable(frame);
  const int wave = name->component->wave;
  if (wave < trial->waves)
    field.bottom = vd_sketch_frame_point(frame, (VdPoint){0, wave * VD_SKETCH_BAND}).y;
  const double middle = vd_extent_middle(name->symbol).x;
  const double near = name->symbol.bottom + size * 0.2;
  const double ems =
      MIN(width, 2 * MIN(middle - field.left, field.right - middle) + size * 4) / size - GAP;
  VdCaption *caption = name->label.caption;
  top = MAX(top, near);
  for (int lines = vd_caption_lines_for(caption, ems); lines <= caption->max_lines; lines++) {
    const double length = vd_caption_width(caption, lines) * size;
    const double left = MAX(MIN(middle - length / 2, field.right - length), field.left);
    const VdExtent box = {left, top, left + length, top + lines * VD_LINE_HEIGHT * size};
    name->label = (VdSketchLabel){caption,
                                  box,
                                  size,
                                  lines,
                                  VD_ALIGN_CENTRE,
                                  .leader = top > near ? top - name->symbol.bottom : 0};
    if (length <= ems * size && vd_extent_holds(field, box) && is_clear(trial, name))
      return name->placed = TRUE;
  }
  return FALSE;
}

static gboolean place_chosen(const Trial *trial, double size, Levels levels)
{
  gboolean crowded[VD_MAX_WAVES + 1] = {0};
  double upper_foot[VD_MAX_WAVES + 1] = {0};
  Name *const end = trial->names + trial->count;
  for (Name *name = trial->names; name < end; name++) {
    const double ems = name->pitch / size - GAP;
    const VdCaption *caption = name->label.caption;
    name->placed = !name->chosen;
    crowded[name->component->wave] |=
        levels != ONE_LEVEL && name->chosen &&
        vd_caption_width(caption, vd_caption_lines_for(caption, ems)) > ems;
  }
  for (gboolean lower = FALSE; lower <= TRUE; lower++) {
    for (Name *name = trial->names; name < end; name++) {
      const int wave = name->component->wave;
      if (!name->chosen || lower != (crowded[wave] && name->rank % 2 == (levels == ODD_LOWER)))
        continue;
      if (!place(trial, name, size, name->pitch * (crowded[wave] ? 2 : 1),
                 lower ? upper_foot[wave] + size * 0.15 : 0))
        return FALSE;
      if (!lower)
        upper_foot[wave] = MAX(upper_foot[wave], name->label.box.bottom);
    }
  }
  return TRUE;
}

/* A wave of 0 is every wave. A level name is worth a little more than one on its side. */
static void enlarge(const Trial *trial, Arms arms, int wave, double largest)
{
  VdSketchLabel *labels = &g_array_index(trial->plan->labels, VdSketchLabel, 0);
  double now = 0;
  for (guint i = 0; i < trial->count; i++) {
    Name *name = &trial->names[i];
    name->label = labels[i];
    name->chosen = (arms & (name->component->arm == VD_ARM_ARTILLERY ? GUNS : TROOPS)) != 0 &&
                   (wave == 0 || wave == name->component->wave);
    if (name->chosen)
      now = MAX(now, labels[i].size * (labels[i].upright      ? 0.7
                                       : labels[i].leader > 0 ? 1 / STAGGER_GAIN
                                                              : 1));
  }
  /* Sizes are in half points, so that few fonts are ever scaled. */
  for (int halves = (int)(2 * largest); now > 0 && halves > 2 * now; halves--) {
    const double size = halves / 2.0;
    const double staggered = ceil(halves * STAGGER_GAIN) / 2;
    if ((size >= VD_SKETCH_SMALLEST_TEXT && place_chosen(trial, size, ONE_LEVEL)) ||
        (staggered >= VD_SKETCH_SMALLEST_TEXT && staggered <= largest &&
         (place_chosen(trial, staggered, ODD_LOWER) ||
          place_chosen(trial, staggered, EVEN_LOWER)))) {
      for (guint i = 0; i < trial->count; i++)
        labels[i] = trial->names[i].label;
      return;
    }
  }
}

static double find_smallest(const GArray *labels)
{
  double smallest = G_MAXDOUBLE;
  VD_EACH_IN (const VdSketchLabel, label, labels)
    smallest = MIN(smallest, label->caption == NULL ? 0 : label->size);
  return smallest;
}

void vd_sketch_enlarge_labels(VdSketchPlan *plan, const VdUnit *unit)
{
  const guint count = unit->components->len;
  const double largest = plan->frame.largest_text;
  const double smallest = find_smallest(plan->labels);
  if (smallest == 0 || smallest >= largest)
    return;

  g_autofree Name *names = g_new0(Name, count);
  for (guint i = 0; i < count; i++) {
    const VdComponent *own = unit->components->pdata[i];
    names[i] = (Name){own, vd_sketch_frame_symbol(&plan->frame, own),
                      plan->frame.field.right - plan->frame.field.left};
    for (guint j = 0; j < count; j++) {
      const VdComponent *other = unit->components->pdata[j];
      if (j == i || other->wave != own->wave)
        continue;
      names[i].rank += other->x < own->x;
      names[i].pitch =
          MIN(names[i].pitch, ABS(other->x - own->x) * plan->frame.scale * plan->frame.widening);
    }
  }
  const Trial trial = {plan, names, count, vd_sketch_count_waves(unit)};
  enlarge(&trial, TROOPS | GUNS, 0, largest);
  enlarge(&trial, TROOPS, 0, largest);
  enlarge(&trial, GUNS, 0, largest);
  /* Waves may differ in size only so far. */
  const double most = MIN(largest, 1.7 * find_smallest(plan->labels));
  for (int wave = 1; wave <= trial.waves; wave++)
    enlarge(&trial, TROOPS, wave, most);
}
