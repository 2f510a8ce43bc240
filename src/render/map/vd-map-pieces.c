/* What the pieces cover of the table, which way they face, and their names. */

#include "render/map/vd-map-labels.h"
#include "render/map/vd-map-token.h"

#include "base/vd-each.h"

#include <glib/gi18n.h>
#include <math.h>

static const double POINTER = 4.5;

/* A piece that has only been plotted is shown where its player wants it. */
static const VdPose *pose_of(const VdMapPiece *piece)
{
  return piece->pose != NULL ? piece->pose : piece->plot;
}

static VdBox token_box(const VdMapCanvas *canvas, const VdMapPiece *piece)
{
  return vd_map_token_box(piece, canvas->frame.look, vd_map_place(canvas, pose_of(piece)));
}

static gboolean token_in_sight(const VdMapCanvas *canvas, const VdMapPiece *piece)
{
  return pose_of(piece) != NULL && vd_box_overlaps(token_box(canvas, piece), canvas->visible);
}

/* How far the edge of the token is from its centre, along a facing. */
static double token_reach(const VdMapCanvas *canvas, const VdMapPiece *piece, double facing)
{
  const VdBox box = token_box(canvas, piece);
  if (vd_map_token_is_disc(piece))
    return box.width / 2 + (piece->state == VD_STATE_UNKNOWN ? -0.5 : 2);
  const double angle = facing * G_PI / 180;
  return MIN(box.width / MAX(fabs(sin(angle)), 0.01), box.height / MAX(fabs(cos(angle)), 0.01)) / 2;
}

static void paint_pointer(const VdMapCanvas *canvas, const VdMapPiece *piece, const VdPose *pose,
                          double depth)
{
  cairo_t *cr = canvas->cr;
  const VdPoint at = vd_map_place(canvas, pose);
  const double reach =
      MAX(depth / 2 * canvas->frame.scale, token_reach(canvas, piece, pose->facing));
  const double size = vd_map_token_is_disc(piece) ? POINTER * 0.75 : POINTER;
  cairo_save(cr);
  cairo_translate(cr, at.x, at.y);
  cairo_rotate(cr, pose->facing * G_PI / 180);
  vd_trace_pointer(cr, (VdBox){-size * 0.8, -reach - size, size * 1.6, size});
  vd_colour_use(cr, vd_map_side_ink(canvas, piece->side));
  cairo_fill(cr);
  cairo_restore(cr);
}

/* A covered card is blank paper, an open one is tinted, and figures are darker still. */
static void fill_footprint(const VdMapCanvas *canvas, const VdMapPiece *piece)
{
  const gboolean colourless = canvas->frame.look == VD_MAP_BLACK_AND_WHITE;
  const VdColour side = colourless ? VD_GREY(0.45) : vd_map_side_fill(canvas, piece->side);
  if (piece->state == VD_STATE_FIGURES)
    vd_map_use_faintly(canvas->cr, side, 0.5);
  else if (piece->state == VD_STATE_OPEN || piece->state == VD_STATE_HIDDEN)
    vd_map_use_faintly(canvas->cr, side, 0.2);
  else
    vd_map_use_faintly(canvas->cr, canvas->frame.look == VD_MAP_DARK ? VD_GREY(0.3) : VD_WHITE,
                       0.45);
  cairo_fill_preserve(canvas->cr);
}

static void paint_footprint(const VdMapCanvas *canvas, const VdMapPiece *piece)
{
  cairo_t *cr = canvas->cr;
  const VdColour ink = vd_map_side_ink(canvas, piece->side);
  const VdFootprint footprint = vd_map_piece_footprint(piece, piece->pose);
  if (piece->room_width > 0 && piece->state != VD_STATE_FIGURES) {
    const VdFootprint room = vd_map_piece_room(piece, piece->pose);
    vd_map_trace_footprint(cr, &room, &canvas->frame);
    vd_map_stroke_dashed(cr, ink, 0.6, 0.8, 1.6);
  }
  vd_map_trace_footprint(cr, &footprint, &canvas->frame);
  fill_footprint(canvas, piece);
  const gboolean unreal = piece->dummy || piece->state == VD_STATE_HIDDEN;
  vd_map_stroke_dashed(cr, ink, 0.8, piece->dummy ? 3 : 1.5, unreal ? 1.5 : 0);
  if (footprint.round)
    return;
  VdPoint corners[4];
  vd_footprint_corners(&footprint, corners);
  const VdPoint left = vd_map_to_device(&canvas->frame, corners[0]);
  const VdPoint right = vd_map_to_device(&canvas->frame, corners[1]);
  vd_trace_line(cr, left.x, left.y, right.x - left.x, right.y - left.y);
  vd_stroke(cr, ink, piece->kind == VD_KIND_CARD ? 1.8 : 1);
}

static void paint_plot(const VdMapCanvas *canvas, const VdMapPiece *piece)
{
  cairo_t *cr = canvas->cr;
  const VdColour ink = vd_map_side_ink(canvas, piece->side);
  const VdFootprint footprint = vd_map_piece_footprint(piece, piece->plot);
  const VdPoint to = vd_map_place(canvas, piece->plot);
  vd_map_trace_footprint(cr, &footprint, &canvas->frame);
  vd_map_stroke_dashed(cr, ink, 1, 1, 1.5);
  paint_pointer(canvas, piece, piece->plot, footprint.depth);
  if (piece->pose == NULL)
    return;
  const VdPoint from = vd_map_place(canvas, piece->pose);
  vd_trace_line(cr, from.x, from.y, to.x - from.x, to.y - from.y);
  vd_map_stroke_dashed(cr, ink, 1.2, 4, 2);
  vd_map_trace_head(cr, from, to, 6);
  cairo_fill(cr);
}

/* Corners that only just show from under a token look like dirt. */
static gboolean is_under_token(const VdMapCanvas *canvas, const VdMapPiece *piece)
{
  const double longest = MAX(piece->width, piece->depth) / 1000.0 * canvas->frame.scale;
  return !piece->round && piece->room_width == 0 && longest < 1.2 * token_box(canvas, piece).width;
}

void vd_map_paint_footprints(const VdMapCanvas *canvas)
{
  VD_EACH (const VdMapPiece, piece, canvas->view->pieces) {
    if (piece->plot != NULL)
      paint_plot(canvas, piece);
    if (piece->pose == NULL)
      continue;
    const gboolean covers = piece->arrives == 0 && !is_under_token(canvas, piece);
    if (covers)
      paint_footprint(canvas, piece);
    paint_pointer(canvas, piece, piece->pose, covers ? piece->depth / 1000.0 : 0);
  }
}

void vd_map_paint_tokens(const VdMapCanvas *canvas)
{
  VD_EACH (const VdMapPiece, piece, canvas->view->pieces)
    if (token_in_sight(canvas, piece))
      vd_map_token_paint(canvas, piece, vd_map_place(canvas, pose_of(piece)));
}

static VdBox room_for_token(const VdMapCanvas *canvas, const VdMapPiece *piece)
{
  const double more = vd_map_token_is_disc(piece) && piece->state != VD_STATE_UNKNOWN ? 3 : 1;
  VdBox box = vd_box_inset(token_box(canvas, piece), -more, -more);
  /* And for the pointer in front of it. */
  const VdPoint front = vd_point_along((VdPoint){0, 0}, pose_of(piece)->facing, POINTER - 1);
  box.x += MIN(front.x, 0);
  box.y -= MAX(front.y, 0);
  box.width += fabs(front.x);
  box.height += fabs(front.y);
  return box;
}

void vd_map_reserve_pieces(VdMapCanvas *canvas)
{
  VD_EACH (const VdMapPiece, piece, canvas->view->pieces) {
    if (!token_in_sight(canvas, piece))
      continue;
    const VdBox box = room_for_token(canvas, piece);
    g_array_append_val(canvas->taken, box);
  }
}

/* Tries fewer words, in a narrower column, before it gives up. */
static void name_piece(VdMapCanvas *canvas, const VdMapPiece *piece)
{
  const char *name = canvas->frame.bare && piece->number > 0 ? NULL : piece->name;
  g_autofree char *when = piece->arrives > 0 ? g_strdup_printf(_("Turn %d"), piece->arrives) : NULL;
  g_autofree char *text =
      g_strjoin("\n", when != NULL ? when : name, when != NULL ? name : NULL, NULL);
  if (text[0] == '\0')
    return;
  VdMapLabel label = {text, VD_FACE_NARROW, 7, vd_map_side_ink(canvas, piece->side), TRUE, 8};
  const VdBox box = room_for_token(canvas, piece);
  if (vd_map_label_put_beside(canvas, &label, box))
    return;
  label.text = when != NULL ? when : text;
  label.ems = 5;
  label.size = 6.3;
  vd_map_label_put_beside(canvas, &label, box);
}

void vd_map_name_pieces(VdMapCanvas *canvas)
{
  VD_EACH (const VdMapPiece, piece, canvas->view->pieces)
    if (token_in_sight(canvas, piece))
      name_piece(canvas, piece);
}

static void paint_trail(const VdMapCanvas *canvas, const VdMapPiece *was, const VdMapPiece *now)
{
  cairo_t *cr = canvas->cr;
  const VdColour ink = vd_map_side_ink(canvas, was->side);
  const VdPoint from = vd_map_place(canvas, was->pose);
  if (now == NULL) {
    vd_trace_line(cr, from.x - 3.5, from.y - 3.5, 7, 7);
    vd_trace_line(cr, from.x - 3.5, from.y + 3.5, 7, -7);
    vd_stroke(cr, ink, 1.4);
    return;
  }
  const VdPoint to = vd_map_place(canvas, now->pose);
  if (vd_point_distance(from, to) < 4)
    return;
  vd_trace_line(cr, from.x, from.y, to.x - from.x, to.y - from.y);
  vd_map_stroke_dashed(cr, ink, 0.9, 3, now->dummy ? 2 : 0);
  vd_map_trace_disc(cr, from, 1.6);
  cairo_fill(cr);
}

/* A piece that has gone leaves a cross. */
void vd_map_paint_trails(const VdMapCanvas *canvas, const VdMapView *before)
{
  g_autoptr(GHashTable) pieces = g_hash_table_new(NULL, NULL);
  VD_EACH (VdMapPiece, piece, canvas->view->pieces)
    if (piece->pose != NULL)
      g_hash_table_insert(pieces, GINT_TO_POINTER(piece->id), piece);
  VD_EACH (const VdMapPiece, was, before->pieces)
    if (was->id != 0 && was->pose != NULL)
      paint_trail(canvas, was, g_hash_table_lookup(pieces, GINT_TO_POINTER(was->id)));
}
