#include "render/sketch/vd-sketch-plan.h"

#include "base/vd-text.h"
#include "render/sketch/vd-sketch-enlarge.h"
#include "render/sketch/vd-sketch-labels.h"

#include <glib/gi18n.h>
#include <math.h>

enum { NOTE_YARDS = 34, NOTE_EMS = 9, KEY_EMS = 14, THUMBNAIL_AREA = 300 * 150 };
/* The most of the box that a key may take, and the gap between its columns in ems. */
static const double KEY_SHARE = 0.62;
static const double KEY_GAP = 0.9;

VdSketchLabel vd_sketch_note_label(const VdSketchFrame *frame, const VdMark *mark)
{
  VdCaption *caption = vd_caption_get(vd_text_or_empty(mark->text), VD_FACE_SERIF_ITALIC);
  const VdExtent field = vd_sketch_frame_writable(frame);
  const double room = MAX(field.right - field.left, 1);
  double size = floor(NOTE_YARDS * frame->scale);
  size = MIN(MAX(size, frame->largest_text * 0.65), frame->largest_text);
  const int lines = vd_caption_lines_for(caption, MIN(NOTE_EMS, room / size));
  size = MIN(size, room / MAX(vd_caption_width(caption, lines), 1));

  const double width = vd_caption_width(caption, lines) * size;
  const double height = lines * VD_LINE_HEIGHT * size;
  const VdExtent point = vd_sketch_frame_map(frame, vd_mark_extent(mark));
  double left = point.left - width / 2;
  double top = point.top - height / 2;
  if (vd_extent_holds(frame->field, point)) {
    left = MAX(MIN(left, field.right - width), field.left);
    top = MAX(MIN(top, field.bottom - height), field.top);
  }
  return (VdSketchLabel){
      caption, {left, top, left + width, top + height}, size, lines, VD_ALIGN_CENTRE, FALSE};
}

static VdSketchPlan *plan_new(void)
{
  vd_caption_tidy();
  VdSketchPlan *plan = g_new0(VdSketchPlan, 1);
  plan->labels = g_array_new(FALSE, TRUE, sizeof(VdSketchLabel));
  plan->notes = g_array_new(FALSE, TRUE, sizeof(VdSketchLabel));
  plan->key = g_array_new(FALSE, TRUE, sizeof(VdSketchLabel));
  return plan;
}

void vd_sketch_plan_free(VdSketchPlan *plan)
{
  g_clear_pointer(&plan->headings, g_array_unref);
  g_array_unref(plan->labels);
  g_array_unref(plan->notes);
  g_array_unref(plan->key);
  g_free(plan);
}

static gboolean plan_in(VdSketchPlan *plan, const VdUnit *unit, VdSketchFrame frame,
                        VdCaption *const *captions, VdLabelsWanted wanted)
{
  plan->frame = frame;
  g_clear_pointer(&plan->headings, g_array_unref);
  plan->headings = vd_sketch_list_headings(unit, &frame);
  g_array_set_size(plan->notes, 0);
  VD_EACH (const VdMark, mark, unit->marks) {
    if (mark->kind == VD_MARK_TEXT && mark->text != NULL) {
      const VdSketchLabel note = vd_sketch_note_label(&frame, mark);
      g_array_append_val(plan->notes, note);
    }
  }
  const gboolean all = vd_sketch_place_labels(plan, unit, captions, wanted);
  if (all)
    vd_sketch_enlarge_labels(plan, unit);
  return all;
}

typedef enum { AS_NAME, AS_NARROW_NAME, AS_NUMBER, AS_KEY_ENTRY } Wording;

static VdCaption **list_captions(const VdUnit *unit, Wording wording)
{
  VdCaption **captions = g_new0(VdCaption *, unit->components->len + 1);
  for (guint i = 0; i < unit->components->len; i++) {
    const VdComponent *component = unit->components->pdata[i];
    const char *name = vd_text_or_empty(component->name);
    g_autofree char *text = wording < AS_NUMBER    ? NULL
                            : wording == AS_NUMBER ? g_strdup_printf("%u", i + 1)
                                                   : g_strdup_printf("%u.\u00a0%s", i + 1, name);
    captions[i] = vd_caption_get(text != NULL ? text : name,
                                 wording == AS_NARROW_NAME ? VD_FACE_NARROW : VD_FACE_SANS);
  }
  return captions;
}

VdSketchPlan *vd_sketch_plan_new_in_frame(const VdUnit *unit, const VdSketchFrame *frame)
{
  VdSketchPlan *plan = plan_new();
  g_autofree VdCaption **names = list_captions(unit, AS_NAME);
  if (plan_in(plan, unit, *frame, names, VD_LABELS_NEAT))
    return plan;
  g_autofree VdCaption **narrow_names = list_captions(unit, AS_NARROW_NAME);
  plan_in(plan, unit, *frame, narrow_names, VD_LABELS_SOME);
  return plan;
}

/* Flows the entries down the columns of the area, and returns how many went in. */
static guint flow_key(GArray *key, VdCaption *const *entries, guint count, VdExtent area,
                      double size, double widest_ems)
{
  g_array_set_size(key, 0);
  double left = area.left;
  double right = left;
  double top = area.top;
  for (guint i = 0; i < count; i++) {
    const int lines = vd_caption_lines_for(entries[i], widest_ems);
    const double height = lines * VD_LINE_HEIGHT * size;
    if (top + height > area.bottom) {
      left = right + KEY_GAP * size;
      top = area.top;
    }
    const VdExtent box = {left, top, left + vd_caption_width(entries[i], lines) * size,
                          top + height};
    if (!vd_extent_holds(area, box))
      return i;
    const VdSketchLabel label = {entries[i], box, size, lines, VD_ALIGN_START, FALSE};
    g_array_append_val(key, label);
    right = MAX(right, box.right);
    top = box.bottom;
  }
  return count;
}

/* The key takes this share of the paper: under a wide sketch, and beside a deep one. */
static VdExtent cut_key_area(VdExtent *paper, gboolean beside, double share)
{
  enum { GAP = 3 };
  VdExtent area = vd_extent_grow(*paper, -GAP);
  if (beside) {
    paper->right -= (paper->right - paper->left) * share;
    area.left = paper->right + GAP;
  } else {
    paper->bottom -= (paper->bottom - paper->top) * share;
    area.top = paper->bottom + GAP;
  }
  return area;
}

/* With too many for any key, its last line says how many are left out. */
static void flow_partial_key(GArray *key, VdCaption *const *entries, guint count, VdExtent area)
{
  const double size = VD_SKETCH_SMALLEST_TEXT;
  const double bottom = area.bottom;
  const double ems = (area.right - area.left) / size;
  area.bottom -= VD_LINE_HEIGHT * size;
  const guint missing = count - flow_key(key, entries, count, area, size, ems);
  if (missing == 0)
    return;
  g_autofree char *text = g_strdup_printf(ngettext("and %u more", "and %u more", missing), missing);
  VdCaption *caption = vd_caption_get(text, VD_FACE_SERIF_ITALIC);
  const VdExtent box = {area.left, area.bottom, area.left + vd_caption_width(caption, 1) * size,
                        bottom};
  const VdSketchLabel label = {caption, box, size, 1, VD_ALIGN_START, FALSE};
  if (box.right <= area.right && box.top >= area.top)
    g_array_append_val(key, label);
}

/* Lays out the key, and takes its room from the paper. Returns whether it names everything. */
static gboolean plan_key(GArray *key, const VdUnit *unit, VdExtent *paper, gboolean beside,
                         double largest)
{
  enum { SHARES = 12 };
  g_autofree VdCaption **entries = list_captions(unit, AS_KEY_ENTRY);
  const guint count = unit->components->len;
  const int steps = (int)floor(MAX(floor(largest * 0.8) - VD_SKETCH_SMALLEST_TEXT, 0) * 2);
  for (int step = steps; step >= 0; step--) {
    const double size = VD_SKETCH_SMALLEST_TEXT + step / 2.0;
    /* Larger type is not worth the last of the sketch's room. */
    for (int share = 1; share <= (step > 0 ? SHARES * 3 / 4 : SHARES); share++) {
      VdExtent rest = *paper;
      const VdExtent area = cut_key_area(&rest, beside, KEY_SHARE * share / SHARES);
      const double ems = MAX((area.right - area.left) / size, KEY_EMS);
      if (flow_key(key, entries, count, area, size, ems) < count)
        continue;
      /* Shorter columns, while they fit, leave no lone entry in the last. */
      VdExtent even = area;
      do
        even.bottom -= VD_LINE_HEIGHT * size;
      while (flow_key(key, entries, count, even, size, ems) == count);
      even.bottom += VD_LINE_HEIGHT * size + 0.01;
      flow_key(key, entries, count, even, size, ems);
      *paper = rest;
      return TRUE;
    }
  }
  flow_partial_key(key, entries, count, cut_key_area(paper, beside, KEY_SHARE));
  return FALSE;
}

/* A note has a width as well as a place. Pushed in from the edge, it would lie over a symbol. */
static VdExtent widen_for_notes(const VdUnit *unit, VdExtent ground, const VdSketchFrame *frame)
{
  /* In a narrow box, the notes must not squeeze out the units. */
  const double most = MAX(ground.right - ground.left, VD_SKETCH_BAND) / 4;
  VD_EACH (const VdMark, mark, unit->marks) {
    if (mark->kind != VD_MARK_TEXT || mark->text == NULL)
      continue;
    const VdExtent box = vd_sketch_note_label(frame, mark).box;
    const double half = MIN((box.right - box.left) / 2 / frame->scale, most);
    ground.left = MIN(ground.left, vd_mark_extent(mark).left - half);
    ground.right = MAX(ground.right, vd_mark_extent(mark).right + half);
  }
  return ground;
}

VdSketchPlan *vd_sketch_plan_new(const VdUnit *unit, cairo_rectangle_t box)
{
  VdSketchPlan *plan = plan_new();
  const int waves = unit->components->len > 0 ? vd_sketch_count_waves(unit) : 3;
  const VdExtent drawn = vd_sketch_extent(unit);
  const VdSketchFrame tight = vd_sketch_frame_for(drawn, waves, box);
  const VdExtent ground = vd_sketch_ground_with_bands(widen_for_notes(unit, drawn, &tight), waves);
  const VdExtent paper = tight.field;
  const double largest = tight.largest_text;

  g_autofree VdCaption **names = list_captions(unit, AS_NAME);
  const VdSketchFrame frame =
      vd_sketch_frame_widen(vd_sketch_frame_fit(ground, paper, largest), ground);
  /* Always stretched, or a dummy's short names would sit closer together, and show through. */
  const VdSketchFrame stretched = vd_sketch_frame_stretch(frame, ground);
  if (plan_in(plan, unit, stretched, names, VD_LABELS_NEAT))
    return plan;
  g_autofree VdCaption **narrow_names = list_captions(unit, AS_NARROW_NAME);
  if (plan_in(plan, unit, stretched, narrow_names, VD_LABELS_NEAT) ||
      plan_in(plan, unit, stretched, names, VD_LABELS_ALL) ||
      plan_in(plan, unit, stretched, narrow_names, VD_LABELS_ALL))
    return plan;

  const gboolean beside =
      (ground.right - ground.left) * box.height < (ground.bottom - ground.top) * box.width * 0.6;
  VdExtent rest = paper;
  const gboolean whole = plan_key(plan->key, unit, &rest, beside, largest);
  /* In a thumbnail, the symbols say more than half a key would. */
  if (!whole && box.width * box.height < THUMBNAIL_AREA) {
    g_array_set_size(plan->key, 0);
    g_array_set_size(plan->labels, 0);
    g_array_set_size(plan->labels, unit->components->len);
    return plan;
  }
  g_autofree VdCaption **numbers = list_captions(unit, AS_NUMBER);
  plan_in(plan, unit,
          vd_sketch_frame_stretch(vd_sketch_frame_fit(ground, rest, MIN(largest, 9)), ground),
          numbers, VD_LABELS_SOME);
  return plan;
}
