#include "gui/map/vd-review-paint.h"

#include "base/vd-each.h"
#include "render/vd-side-style.h"

#include <math.h>

/* Each is edged in white, since a photograph can be of any colour. */
static const VdColour MOVED = {0.1, 0.1, 0.12};
static const VdColour TOO_FAR = {0.85, 0.08, 0.12};
static const VdColour IN_QUESTION = {0.78, 0.36, 0};

enum { HEAD = 9, SHORT_OF_THE_CENTRE = 11, RING = 22, MARK = 13, LETTERS = 26 };

char *vd_review_name_place(const VdReview *review, const VdReviewItem *item, guint place)
{
  const int number = vd_game_piece(review->game, item->piece)->number;
  return item->seen->len > 1 ? g_strdup_printf("%d%c", number, 'a' + (int)(place % LETTERS))
                             : g_strdup_printf("%d?", number);
}

static void stroke_edged(cairo_t *cr, VdColour colour, gboolean dashed)
{
  const double dash = 5;
  cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_dash(cr, &dash, dashed, 0);
  vd_colour_use(cr, VD_WHITE);
  cairo_set_line_width(cr, 5);
  cairo_stroke_preserve(cr);
  vd_stroke(cr, colour, 2.5);
}

static VdPoint locate(const VdMapFrame *frame, const VdPose *pose)
{
  return vd_map_to_device(frame, vd_pose_point(pose));
}

/* It stops short of the piece's number, unless the move is too small for that. */
static void paint_arrow(cairo_t *cr, VdPoint from, VdPoint to, VdColour colour, gboolean dashed)
{
  const double length = vd_point_distance(from, to);
  if (length < 2)
    return;
  const double tip = MAX(length - SHORT_OF_THE_CENTRE, length / 2);
  cairo_save(cr);
  cairo_translate(cr, from.x, from.y);
  cairo_rotate(cr, atan2(to.y - from.y, to.x - from.x));
  vd_trace_line(cr, 0, 0, tip, 0);
  cairo_move_to(cr, tip - HEAD, -HEAD / 2.0);
  cairo_line_to(cr, tip, 0);
  cairo_line_to(cr, tip - HEAD, HEAD / 2.0);
  stroke_edged(cr, colour, dashed);
  cairo_restore(cr);
}

static void trace_ring(cairo_t *cr, VdPoint centre, double radius)
{
  cairo_new_path(cr);
  cairo_arc(cr, centre.x, centre.y, radius, 0, 2 * G_PI);
}

static void paint_places(const VdReview *review, const VdReviewItem *item, cairo_t *cr,
                         const VdMapFrame *frame)
{
  for (guint i = 0; i < item->seen->len; i++) {
    const VdPoint at = locate(frame, item->seen->pdata[i]);
    if (item->from != NULL)
      paint_arrow(cr, locate(frame, item->from), at, IN_QUESTION, TRUE);
    trace_ring(cr, at, MARK);
    vd_colour_use(cr, IN_QUESTION);
    cairo_fill_preserve(cr);
    vd_stroke(cr, VD_WHITE, 1.5);
    g_autofree char *name = vd_review_name_place(review, item, i);
    vd_label_draw_at(cr, name,
                     (VdLabelStyle){VD_FACE_SANS_BOLD, 12, VD_ALIGN_CENTRE, VD_ALIGN_CENTRE}, at.x,
                     at.y);
  }
}

void vd_review_paint(const VdReview *review, cairo_t *cr, const VdMapFrame *frame)
{
  VD_EACH (const VdReviewItem, item, review->items) {
    cairo_save(cr);
    if (item->kind == VD_REVIEW_MOVED && item->from != NULL) {
      paint_arrow(cr, locate(frame, item->from), locate(frame, item->seen->pdata[0]),
                  item->too_far ? TOO_FAR : MOVED, FALSE);
    } else if (item->kind == VD_REVIEW_MISSING && item->from != NULL) {
      trace_ring(cr, locate(frame, item->from), RING);
      stroke_edged(cr, IN_QUESTION, TRUE);
    } else if (!vd_review_item_is_settled(item)) {
      paint_places(review, item, cr, frame);
    }
    cairo_restore(cr);
  }
}
