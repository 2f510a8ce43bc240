#pragma once

#include "render/map/vd-map-frame.h"

/*
 * The one painter of maps, for screens, paper and phones. It draws a view and nothing else, so two
 * equal views give the same pixels. It paints no background outside the table, skips what is
 * outside the clip, and leaves cr as it was. For the main thread only.
 */

/*
 * The ground, the border and the scale, which can be kept through a drag. The ground's names make
 * way for the pieces. Returns the room that they take, in a new array.
 */
GArray *vd_map_paint_ground(cairo_t *cr, const VdMapView *view, const VdMapFrame *frame);
/*
 * Pinned reports, rides, pieces and commanders. Their names avoid that room, which may be NULL.
 * Returns all the room that is now taken, in a new array.
 */
GArray *vd_map_paint_pieces(cairo_t *cr, const VdMapView *view, const VdMapFrame *frame,
                            const GArray *names);
/*
 * Both at once, for a map that is only looked at: nameless zones go after deployment. With an
 * earlier view, which may be NULL, a trail shows where each piece has come from; that needs the
 * pieces' ids.
 */
void vd_map_paint(cairo_t *cr, const VdMapView *view, const VdMapView *before,
                  const VdMapFrame *frame);

/* What the players see the map on: the photograph, until its turn ends. */
VdMapUnderlay vd_map_underlay_for_players(const VdMapView *view);

/* Adds its outline, or its open line, to the path. */
void vd_map_trace_ground(cairo_t *cr, const VdGround *ground, const VdMapFrame *frame);

/* A few words that read on any ground, centred on a point of the device. */
void vd_map_paint_note(cairo_t *cr, const VdMapFrame *frame, VdPoint at, const char *text);
/* The same beside a point of the table, if there is room that is not taken. It then takes that. */
gboolean vd_map_paint_note_near(cairo_t *cr, const VdMapFrame *frame, GArray *taken, VdPoint point,
                                const char *text);
/* A sample of one kind of ground that fills the box. */
void vd_map_paint_swatch(cairo_t *cr, VdGroundKind kind, VdBox box, VdMapLook look, double pen);

/*
 * A key to what these VdMapPanels show, in points: its height at that width, and the key itself,
 * which is taken from the foot of the room. Several together follow one that stood alone, so theirs
 * leaves out the ground.
 */
double vd_map_key_height(const GPtrArray *panels, double width);
void vd_map_paint_key(cairo_t *cr, const GPtrArray *panels, VdBox *room, VdMapLook look);
