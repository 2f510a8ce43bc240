#pragma once

#include "gui/sketch/vd-sketch-canvas.h"
#include "render/sketch/vd-sketch-plan.h"

/* A screen needs larger type than paper does. */
#define VD_CANVAS_PIXELS_PER_POINT 1.7
enum { VD_CANVAS_LARGEST_TEXT = 9, VD_CANVAS_KNOB_PIXELS = 26 };

typedef enum {
  VD_DRAG_NONE,
  VD_DRAG_MOVE,
  VD_DRAG_TURN,
  VD_DRAG_ARROW_END,
  VD_DRAG_BAND,
  VD_DRAG_DRAW,
} VdDragKind;

/* Points are on the ground, in yards, unless a comment says otherwise. */
struct _VdSketchCanvas {
  GtkWidget parent_instance;
  VdSketchBoard *board;
  VdSketchDraft *draft; /* The board's. */
  VdSketchTool tool;
  gboolean snap;

  VdSketchFrame frame;
  gboolean fitted; /* The frame follows the sketch and the window. */
  VdPoint pointer; /* In pixels. */

  VdDragKind drag;
  gboolean dragged;      /* It has gone far enough to be more than a click. */
  VdSketchDraft *before; /* As the drag found it, or NULL. */
  VdPoint press;         /* In pixels. */
  VdPoint from;
  VdPoint to;
  int item;            /* What was last clicked, or reached by the keys. */
  gboolean on_heading; /* The press was on the name or bracket of that item's group. */
  guint arrow_end;

  GArray *stroke; /* VdPoint: the mark that is being drawn. */
  VdPoint pen;    /* Where the keys draw. */
  gboolean pen_shown;
  gboolean nudging; /* A key is held, and its nudges are not yet committed. */
};

VdPoint vd_sketch_canvas_to_ground(const VdSketchCanvas *self, VdPoint pixels);
double vd_sketch_canvas_yards(const VdSketchCanvas *self, double pixels);
/* On the paper, in points; of a text, around its words. */
VdExtent vd_sketch_canvas_item_box(const VdSketchCanvas *self, int item);
/* The knob that turns the selection, on the ground. FALSE if there is none. */
gboolean vd_sketch_canvas_find_knob(const VdSketchCanvas *self, VdPoint *knob);
/* The arrow whose ends can be dragged, or NULL. */
VdMark *vd_sketch_canvas_lone_arrow(const VdSketchCanvas *self);
void vd_sketch_canvas_pan(VdSketchCanvas *self, double dx, double dy); /* In points. */
/* Scrolls, so that this ground shows. */
void vd_sketch_canvas_reveal(VdSketchCanvas *self, VdExtent ground);
/* Turns the stroke into a mark of the tool's kind, if it is long enough for one. */
void vd_sketch_canvas_finish_stroke(VdSketchCanvas *self);

void vd_sketch_canvas_add_pointer(VdSketchCanvas *self);
void vd_sketch_canvas_add_keys(VdSketchCanvas *self);
/* Everything on the paper, in points. */
void vd_sketch_canvas_paint(const VdSketchCanvas *self, cairo_t *cr);
