#include "render/sketch/vd-sketch-paint.h"

#include "base/vd-limits.h"
#include "render/vd-side-style.h"
#include "render/vd-symbol.h"

#include <glib/gi18n.h>
#include <math.h>

enum { PENCIL_WAVES = 3 };

typedef struct {
  cairo_t *cr;
  const VdSketchFrame *frame;
  VdColour ink;
  double line; /* The width of a symbol's lines. */
} Painter;

/* The side's colour, thinned with white. Nothing is translucent: printers do that slowly. */
static void use_tint(const Painter *painter, double strength)
{
  vd_colour_use(painter->cr, vd_colour_mix(painter->ink, VD_WHITE, 1 - strength));
}

static void use_grey(cairo_t *cr, double level)
{
  cairo_set_source_rgb(cr, level, level, level);
}

static void paint_label(cairo_t *cr, const VdSketchLabel *label)
{
  const VdExtent box = label->box;
  if (!label->upright) {
    vd_caption_paint(label->caption, cr, box.left + (box.right - box.left) * label->across / 2,
                     box.top, label->size, label->lines, label->across);
    return;
  }
  cairo_save(cr);
  cairo_translate(cr, box.left, box.top);
  cairo_rotate(cr, -G_PI_2);
  vd_caption_paint(label->caption, cr, 0, 0, label->size, label->lines, label->across);
  cairo_restore(cr);
}

static void paint_labels(cairo_t *cr, const GArray *labels)
{
  VD_EACH_IN (const VdSketchLabel, label, labels)
    if (label->caption != NULL)
      paint_label(cr, label);
}

static void paint_number(cairo_t *cr, int number, double x, double y, double size)
{
  char text[16];
  g_snprintf(text, sizeof text, "%d", number);
  vd_caption_paint(vd_caption_get(text, VD_FACE_SANS_BOLD), cr, x, y, size, 1, VD_ALIGN_CENTRE);
}

/* In the margin: in words where the band is deep enough, or else by its number. */
static void name_band(cairo_t *cr, int wave, VdPoint top, double depth, double size)
{
  g_autofree char *words = g_strdup_printf(_("Wave %d"), wave);
  VdCaption *caption = vd_caption_get(words, VD_FACE_SANS_BOLD);
  const VdExtent box = vd_extent_at((VdPoint){top.x - size / 2, top.y + size * 0.45});
  if ((vd_caption_width(caption, 1) + 0.8) * size <= depth)
    paint_label(cr, &(VdSketchLabel){caption, box, size, 1, VD_ALIGN_END, TRUE});
  else if (size * VD_LINE_HEIGHT <= depth)
    paint_number(cr, wave, top.x, top.y + MIN(size * 0.3, (depth - size) / 2), size);
}

/* Shades every other band. The last band runs to the foot of the paper. */
static void shade_bands(const Painter *painter, int waves)
{
  const VdSketchFrame *frame = painter->frame;
  const double depth = VD_SKETCH_BAND * frame->scale * frame->stretch;
  use_tint(painter, 0.045);
  for (int wave = 1; wave <= waves; wave += 2) {
    const double top = frame->y + (wave - 1) * depth;
    cairo_rectangle(painter->cr, frame->field.left, top, frame->field.right - frame->field.left,
                    wave == waves ? MAX(frame->field.bottom - top, 0) : depth);
    cairo_fill(painter->cr);
  }
}

static void paint_bands(const Painter *painter, int waves)
{
  cairo_t *cr = painter->cr;
  const VdSketchFrame *frame = painter->frame;
  const VdExtent field = frame->field;
  const double depth = VD_SKETCH_BAND * frame->scale * frame->stretch;
  const double margin = vd_sketch_frame_margin(frame);
  const double size = frame->largest_text * 0.75;

  shade_bands(painter, waves);

  for (int wave = 1; wave < waves; wave++)
    vd_trace_line(cr, field.left, frame->y + wave * depth, field.right - field.left, 0);
  vd_stroke(cr, VD_GREY(0.7), frame->largest_text * 0.04);

  use_grey(cr, 0.35);
  for (int wave = 1; wave <= waves; wave++)
    name_band(cr, wave, (VdPoint){field.left + margin * 0.42, frame->y + (wave - 1) * depth}, depth,
              size);
}

/* A heavy line, with its name between two arrowheads. */
static void paint_front_edge(const Painter *painter)
{
  cairo_t *cr = painter->cr;
  const VdSketchFrame *frame = painter->frame;
  const double size = frame->largest_text * 0.75;
  const double thickness = frame->largest_text * 0.14;
  const double top = frame->y - thickness - size * VD_LINE_HEIGHT;
  VdCaption *caption = vd_caption_get(_("Front edge"), VD_FACE_CAPITALS);
  const double left = frame->field.left + size * 0.3;

  vd_fill_box(cr,
              (VdBox){frame->field.left, frame->y - thickness,
                      frame->field.right - frame->field.left, thickness},
              VD_BLACK);
  const double ends[] = {left, frame->field.right - size * 1.2};
  for (gsize i = 0; i < G_N_ELEMENTS(ends); i++)
    vd_trace_pointer(cr, (VdBox){ends[i], top + size * 0.15, size * 0.9, size * 0.75});
  cairo_fill(cr);
  vd_caption_paint(caption, cr, left + size * 1.3, top, size, 1, VD_ALIGN_START);
}

static void trace_arrowhead(cairo_t *cr, double x, double y, double heading, double length)
{
  const double half_angle = 0.42;
  cairo_move_to(cr, x, y);
  cairo_line_to(cr, x - length * cos(heading - half_angle), y - length * sin(heading - half_angle));
  cairo_line_to(cr, x - length * cos(heading + half_angle), y - length * sin(heading + half_angle));
  cairo_close_path(cr);
}

static void paint_stroke(const Painter *painter, const VdMark *mark)
{
  cairo_t *cr = painter->cr;
  const VdSketchFrame *frame = painter->frame;
  const double width = frame->largest_text * (mark->kind == VD_MARK_ARROW ? 0.19 : 0.12);
  cairo_set_line_width(cr, width);
  if (mark->kind == VD_MARK_LINE) {
    for (guint i = 0; i < mark->points->len / 2; i++) {
      const VdPoint point = vd_sketch_frame_point(frame, vd_mark_get_point(mark, i));
      cairo_line_to(cr, point.x, point.y);
    }
    cairo_stroke(cr);
    return;
  }

  const VdPoint tail = vd_sketch_frame_point(frame, vd_mark_get_point(mark, 0));
  const VdPoint tip = vd_sketch_frame_point(frame, vd_mark_get_point(mark, 1));
  const double heading = atan2(tip.y - tail.y, tip.x - tail.x);
  const double head = MIN(width * 4.5, hypot(tip.x - tail.x, tip.y - tail.y));
  cairo_move_to(cr, tail.x, tail.y);
  cairo_line_to(cr, tip.x - head * 0.8 * cos(heading), tip.y - head * 0.8 * sin(heading));
  cairo_stroke(cr);
  trace_arrowhead(cr, tip.x, tip.y, heading, head);
  cairo_fill(cr);
}

/* They are paler than the names, which may lie across them. */
static void paint_strokes(const Painter *painter, const GPtrArray *marks)
{
  use_tint(painter, 0.55);
  cairo_set_line_cap(painter->cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join(painter->cr, CAIRO_LINE_JOIN_ROUND);
  VD_EACH (const VdMark, mark, marks)
    if (mark->kind != VD_MARK_TEXT)
      paint_stroke(painter, mark);
  cairo_set_line_cap(painter->cr, CAIRO_LINE_CAP_BUTT);
  cairo_set_line_join(painter->cr, CAIRO_LINE_JOIN_MITER);
}

static void paint_headings(const Painter *painter, const GArray *headings)
{
  cairo_t *cr = painter->cr;
  use_tint(painter, 1);
  VD_EACH_IN (const VdSketchHeading, heading, headings) {
    const VdExtent box = heading->box;
    const VdPoint middle = vd_extent_middle(box);
    const VdSketchLabel *label = &heading->label;
    const double gap = label->caption != NULL ? label->box.right - middle.x + label->size * 0.4 : 0;
    if (label->caption != NULL)
      paint_label(cr, label);
    for (int side = -1; side <= 1 && middle.x + gap < box.right; side += 2) {
      const double end = side < 0 ? box.left : box.right;
      cairo_move_to(cr, middle.x + side * gap, middle.y);
      cairo_line_to(cr, end, middle.y);
      cairo_line_to(cr, end, (middle.y + box.bottom) / 2);
    }
    cairo_set_line_width(cr, painter->frame->largest_text * 0.07);
    cairo_stroke(cr);
  }
}

static void paint_leaders(const Painter *painter, const VdUnit *unit, const GArray *labels)
{
  for (guint i = 0; i < labels->len; i++) {
    const VdSketchLabel *label = &g_array_index(labels, VdSketchLabel, i);
    if (label->caption == NULL || label->leader == 0)
      continue;
    const VdExtent symbol = vd_sketch_frame_symbol(painter->frame, unit->components->pdata[i]);
    vd_trace_line(painter->cr, vd_extent_middle(symbol).x, symbol.bottom, 0, label->leader);
  }
  vd_stroke(painter->cr, VD_GREY(0.25), 0.4);
}

typedef enum { PART_LINES, PART_FRONT, PART_SOLIDS } Part;

static void trace_components(const Painter *painter, const GPtrArray *components, Part part)
{
  cairo_t *cr = painter->cr;
  const VdSketchFrame *frame = painter->frame;
  cairo_matrix_t paper;
  cairo_get_matrix(cr, &paper);
  VD_EACH (const VdComponent, component, components) {
    const double width = component->frontage * frame->scale;
    const double height = component->depth * frame->scale;
    const cairo_rectangle_t box = {-width / 2, -height / 2, width, height};
    const VdPoint centre = vd_sketch_frame_point(frame, (VdPoint){component->x, component->y});
    cairo_translate(cr, centre.x, centre.y);
    if (component->angle != 0)
      cairo_rotate(cr, component->angle * G_PI / 180);
    if (part == PART_LINES) {
      vd_symbol_trace_lines(cr, component->arm, box);
    } else if (part == PART_FRONT) {
      vd_trace_line(cr, box.x, box.y + painter->line, width, 0);
    } else {
      vd_symbol_trace_solids(cr, component->arm, box);
    }
    cairo_set_matrix(cr, &paper);
  }
}

void vd_sketch_paint_plan(cairo_t *cr, const VdUnit *unit, const VdSketchPlan *plan,
                          const char *colour, int waves)
{
  const VdSketchFrame *frame = &plan->frame;
  const gboolean coloured = colour != NULL;
  /* A yellow or white side's arrows must still be seen. */
  const VdColour ink = coloured ? vd_colour_for_paper(vd_colour_parse(colour)) : VD_BLACK;
  const Painter painter = {cr, frame, ink, vd_sketch_frame_line(frame)};
  cairo_save(cr);
  cairo_new_path(cr);
  cairo_set_dash(cr, NULL, 0, 0);
  cairo_set_fill_rule(cr, CAIRO_FILL_RULE_WINDING);
  use_grey(cr, 0);
  paint_labels(cr, plan->key);

  const VdExtent field = frame->field;
  cairo_rectangle(cr, field.left, field.top, field.right - field.left, field.bottom - field.top);
  cairo_clip(cr);
  paint_bands(&painter, CLAMP(MAX(waves, vd_sketch_count_waves(unit)), 1, VD_MAX_WAVES));
  paint_front_edge(&painter);
  paint_strokes(&painter, unit->marks);
  paint_headings(&painter, plan->headings);

  /* A path that is filled and then stroked is written to a PDF only once. */
  use_tint(&painter, coloured ? 0.3 : 0);
  trace_components(&painter, unit->components, PART_LINES);
  cairo_fill_preserve(cr);
  vd_stroke(cr, VD_BLACK, painter.line);
  /* A heavier edge shows which way each faces. */
  trace_components(&painter, unit->components, PART_FRONT);
  vd_stroke(cr, VD_BLACK, painter.line * 1.6);
  trace_components(&painter, unit->components, PART_SOLIDS);
  cairo_fill(cr);

  paint_labels(cr, plan->labels);
  paint_leaders(&painter, unit, plan->labels);
  paint_labels(cr, plan->notes);
  cairo_restore(cr);
}

/* A black plate on each symbol that was hit. */
static void paint_hits(cairo_t *cr, const VdUnit *unit, const VdSketchFrame *frame,
                       const GArray *hits)
{
  const double size = CLAMP(floor(frame->scale * 45), 7, frame->largest_text * 1.4);
  cairo_save(cr);
  for (guint i = 0; i < MIN(hits->len, unit->components->len); i++) {
    const int count = g_array_index(hits, int, i);
    if (count == 0)
      continue;
    const VdComponent *component = unit->components->pdata[i];
    const VdPoint at = vd_sketch_frame_point(frame, (VdPoint){component->x, component->y});
    const double reach = floor(log10(MAX(count, 1))) * size * 0.26;
    cairo_new_sub_path(cr);
    cairo_arc(cr, at.x + reach, at.y, size * 0.62, -G_PI_2, G_PI_2);
    cairo_arc(cr, at.x - reach, at.y, size * 0.62, G_PI_2, 3 * G_PI_2);
    use_grey(cr, 0);
    cairo_fill(cr);
    use_grey(cr, 1);
    paint_number(cr, count, at.x, at.y - size * 0.52, size);
  }
  cairo_restore(cr);
}

/* What to draw in the place of a unit that has no sketch to show; NULL if it has one. */
static VdUnit *new_stand_in(const VdUnit *unit, gboolean with_hits)
{
  if (with_hits ? unit->components->len > 0 : !unit->blank_sketch)
    return NULL;
  VdUnit *stand_in = vd_unit_new();
  if (with_hits) {
    vd_sketch_add_component(stand_in, unit->name, unit->arm, 1);
    vd_sketch_arrange(stand_in);
  }
  return stand_in;
}

void vd_sketch_paint(cairo_t *cr, const VdUnit *unit, cairo_rectangle_t box, const char *colour,
                     const GArray *hits)
{
  g_autoptr(VdUnit) stand_in = new_stand_in(unit, hits != NULL);
  const VdUnit *shown = stand_in != NULL ? stand_in : unit;
  g_autoptr(VdSketchPlan) plan = vd_sketch_plan_new(shown, box);
  const gboolean empty = shown->components->len == 0;
  if (empty && shown->marks->len == 0)
    plan->frame.scale =
        MAX(box.y + box.height - plan->frame.y, 1) / (PENCIL_WAVES * VD_SKETCH_BAND);
  vd_sketch_paint_plan(cr, shown, plan, colour, empty ? PENCIL_WAVES : 1);
  if (hits != NULL)
    paint_hits(cr, shown, &plan->frame, hits);
}
