#pragma once

#include "render/map/vd-map-canvas.h"

/* Names on a map. Each takes the first of several places that is on the table and still free. */

typedef struct {
  char *text;
  VdFace face;
  double size;
  VdColour colour;
  gboolean on_plate; /* Otherwise it has a halo, which looks better and costs more. */
  double ems;        /* Where it wraps; 0 for nowhere. */
  VdPoint at;        /* Its centre. */
  double angle;      /* Radians, clockwise. */
} VdMapLabel;

GArray *vd_map_labels_new(void);

/* Its width and height. */
VdPoint vd_map_label_size(const VdMapLabel *label);
gboolean vd_map_label_fits(const VdMapCanvas *canvas, const VdMapLabel *label);
/* These copy the label, and say whether there was room. The first tries only where it is. */
gboolean vd_map_label_put(VdMapCanvas *canvas, const VdMapLabel *label);
gboolean vd_map_label_put_beside(VdMapCanvas *canvas, VdMapLabel *label, VdBox thing);

/* Adds its box to the path, turned as it is. */
void vd_map_label_trace(cairo_t *cr, const VdMapLabel *label);
void vd_map_label_paint(const VdMapCanvas *canvas, const VdMapLabel *label);
/* Paints all that have been placed, and empties the list. Their room stays taken. */
void vd_map_labels_paint(VdMapCanvas *canvas);
