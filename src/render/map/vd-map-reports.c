/* Commanders, the couriers who ride to them, and the reports that they have had. */

#include "render/map/vd-map-labels.h"
#include "render/map/vd-map-token.h"

#include "base/vd-each.h"

#include <glib/gi18n.h>

static VdBox flag_box(VdPoint foot)
{
  return (VdBox){foot.x - 2, foot.y - 15, 14, 17};
}

void vd_map_paint_flag(const VdMapCanvas *canvas, int side, VdPoint foot)
{
  cairo_t *cr = canvas->cr;
  const VdColour fill = vd_map_side_fill(canvas, side);
  const double top = foot.y - 14.5;
  cairo_move_to(cr, foot.x, top);
  cairo_rel_line_to(cr, 11.5, 0);
  cairo_rel_line_to(cr, -2.5, 4);
  cairo_rel_line_to(cr, 2.5, 4);
  cairo_rel_line_to(cr, -11.5, 0);
  vd_colour_use(cr, fill);
  cairo_fill_preserve(cr);
  vd_stroke(cr, canvas->ink, 0.5);
  vd_trace_line(cr, foot.x, foot.y, 0, -15);
  vd_stroke(cr, canvas->ink, 1);
  vd_map_trace_disc(cr, foot, 1.6);
  cairo_fill(cr);
  vd_colour_use(cr, vd_colour_contrast(fill));
  vd_emblem_paint(cr, vd_map_side_emblem(canvas, side), (VdBox){foot.x + 1.8, top + 1.2, 5.6, 5.6});
}

void vd_map_paint_commanders(const VdMapCanvas *canvas)
{
  VD_EACH (const VdMapCommander, commander, canvas->view->commanders)
    vd_map_paint_flag(canvas, commander->side, vd_map_place(canvas, commander->pose));
}

void vd_map_reserve_commanders(VdMapCanvas *canvas)
{
  VD_EACH (const VdMapCommander, commander, canvas->view->commanders) {
    const VdBox box = flag_box(vd_map_place(canvas, commander->pose));
    g_array_append_val(canvas->taken, box);
  }
}

void vd_map_name_commanders(VdMapCanvas *canvas)
{
  VD_EACH (const VdMapCommander, commander, canvas->view->commanders) {
    VdMapLabel label = {
        commander->name, VD_FACE_SANS_BOLD, 6.5, vd_map_side_ink(canvas, commander->side), TRUE, 8};
    const VdBox flag = flag_box(vd_map_place(canvas, commander->pose));
    if (commander->name == NULL || canvas->frame.bare ||
        vd_map_label_put_beside(canvas, &label, flag))
      continue;
    label.face = VD_FACE_NARROW;
    label.ems = 4;
    vd_map_label_put_beside(canvas, &label, flag);
  }
}

void vd_map_paint_ride(const VdMapCanvas *canvas, int side, VdPoint from, VdPoint to)
{
  cairo_t *cr = canvas->cr;
  const VdColour ink = vd_map_side_ink(canvas, side);
  vd_trace_line(cr, from.x, from.y, to.x - from.x, to.y - from.y);
  cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
  vd_map_stroke_dashed(cr, ink, 1.7, 0, 3.4);
  cairo_set_line_cap(cr, CAIRO_LINE_CAP_BUTT);
  vd_map_trace_head(cr, from, to, 7);
  cairo_fill(cr);
}

void vd_map_paint_rides(const VdMapCanvas *canvas)
{
  VD_EACH (const VdMapRide, ride, canvas->view->rides)
    vd_map_paint_ride(canvas, ride->side, vd_map_place(canvas, ride->from),
                      vd_map_place(canvas, ride->to));
}

static VdBox pin_box(VdPoint foot)
{
  return (VdBox){foot.x - 4.5, foot.y - 12.5, 9, 13};
}

void vd_map_paint_pin(const VdMapCanvas *canvas, int side, gboolean is_false, VdPoint foot)
{
  cairo_t *cr = canvas->cr;
  const VdColour ink = vd_map_side_ink(canvas, side);
  const VdPoint head = {foot.x, foot.y - 8};
  cairo_move_to(cr, foot.x, foot.y);
  cairo_arc(cr, head.x, head.y, 4, G_PI * 5 / 6, G_PI / 6);
  cairo_close_path(cr);
  vd_colour_use(cr, is_false ? canvas->paper : ink);
  cairo_fill_preserve(cr);
  vd_stroke(cr, is_false ? ink : canvas->paper, 0.7);
  if (is_false) {
    vd_trace_line(cr, head.x - 1.9, head.y - 1.9, 3.8, 3.8);
    vd_trace_line(cr, head.x - 1.9, head.y + 1.9, 3.8, -3.8);
    vd_stroke(cr, ink, 1);
  } else {
    vd_map_trace_disc(cr, head, 1.5);
    cairo_fill(cr);
  }
}

/* A later report replaces an earlier one. A sighting adds nothing while its card is still there. */
gboolean vd_map_shows_pin(const VdMapView *view, const VdMapPin *pin)
{
  if (!pin->latest || pin->scouted)
    return pin->latest;
  if (view->viewer < 0)
    return FALSE;
  VD_EACH (const VdMapPiece, piece, view->pieces) {
    if (piece->pose == NULL || piece->side == pin->side)
      continue;
    const VdFootprint footprint = vd_map_piece_footprint(piece, piece->pose);
    if (vd_footprint_contains(&footprint, vd_pose_point(pin->pose)))
      return FALSE;
  }
  return TRUE;
}

/* A scout aims at where the enemy is, so the pin would often be lost under a token. */
static VdPoint find_foot(const VdMapCanvas *canvas, const VdMapPin *pin)
{
  VdPoint foot = vd_map_place(canvas, pin->pose);
  const VdBox box = pin_box(foot);
  VD_EACH (const VdMapPiece, piece, canvas->view->pieces) {
    if (piece->pose == NULL)
      continue;
    const VdBox token =
        vd_map_token_box(piece, canvas->frame.look, vd_map_place(canvas, piece->pose));
    if (vd_box_overlaps(box, token))
      foot.y = MIN(foot.y, token.y + 1);
  }
  return foot;
}

void vd_map_paint_pins(const VdMapCanvas *canvas)
{
  VD_EACH_IN (const VdPlacedPin, placed, canvas->pins) {
    const VdMapPin *pin = placed->pin;
    if (pin->width > 0) {
      const VdFootprint target = {vd_pose_point(pin->pose), pin->pose->facing, pin->width / 1000.0,
                                  pin->depth / 1000.0};
      vd_map_trace_footprint(canvas->cr, &target, &canvas->frame);
      vd_map_stroke_dashed(canvas->cr, vd_map_side_ink(canvas, pin->side), 0.8, 1.5, 1.5);
    }
    vd_map_paint_pin(canvas, pin->side, pin->is_false, placed->foot);
  }
}

/* A scout's words are given if there is room, and otherwise only when he reported. */
static void name_pin(VdMapCanvas *canvas, const VdMapPin *pin, VdBox box)
{
  g_autofree char *when =
      !pin->scouted && pin->subject != NULL
          ? g_strdup_printf(_("%s, turn %d"), pin->subject, pin->turn)
          : g_strdup_printf(pin->is_false ? _("Turn %d, false") : _("Turn %d"), pin->turn);
  g_autofree char *whole = pin->scouted && canvas->view->viewer >= 0 && pin->text != NULL
                               ? g_strdup_printf(_("%s: %s"), when, pin->text)
                               : NULL;
  VdMapLabel label = {whole, VD_FACE_NARROW, 6.5, vd_map_side_ink(canvas, pin->side), TRUE, 14};
  if (whole != NULL && vd_map_label_put_beside(canvas, &label, box))
    return;
  label.text = when;
  vd_map_label_put_beside(canvas, &label, box);
}

static void name_ride(VdMapCanvas *canvas, const VdMapRide *ride)
{
  const VdPoint from = vd_map_place(canvas, ride->from);
  const VdPoint to = vd_map_place(canvas, ride->to);
  g_autofree char *text = g_strdup_printf(_("Courier %d, due on turn %d"), ride->number, ride->due);
  VdMapLabel label = {text, VD_FACE_NARROW, 6.5, vd_map_side_ink(canvas, ride->side), TRUE, 6};
  vd_map_label_put_beside(canvas, &label,
                          vd_box_around((VdPoint){(from.x + to.x) / 2, (from.y + to.y) / 2}, 3, 3));
}

void vd_map_reserve_pins(VdMapCanvas *canvas)
{
  VD_EACH (const VdMapPin, pin, canvas->view->pins) {
    if (!vd_map_shows_pin(canvas->view, pin))
      continue;
    const VdPlacedPin placed = {pin, find_foot(canvas, pin)};
    const VdBox box = pin_box(placed.foot);
    g_array_append_val(canvas->pins, placed);
    if (vd_box_overlaps(box, canvas->visible))
      g_array_append_val(canvas->taken, box);
  }
}

void vd_map_name_reports(VdMapCanvas *canvas)
{
  for (guint i = canvas->pins->len; i-- > 0;) {
    const VdPlacedPin *placed = &g_array_index(canvas->pins, VdPlacedPin, i);
    const VdBox box = pin_box(placed->foot);
    if (vd_box_overlaps(box, canvas->visible))
      name_pin(canvas, placed->pin, box);
  }
  VD_EACH (const VdMapRide, ride, canvas->view->rides)
    name_ride(canvas, ride);
}
