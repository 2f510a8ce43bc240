#pragma once

#include "gui/map/vd-board-canvas.h"

/* In pixels: how near the pointer must come. */
enum { VD_MAP_GRAB = 8 };

/* What one tool does with the pointer and the keys. All but the last two may be NULL. */
typedef struct {
  const char *cursor;
  void (*press)(VdBoardCanvas *self);
  void (*drag)(VdBoardCanvas *self);
  void (*release)(VdBoardCanvas *self);
  /* An arrow key, as a step on the table. Without this, it moves the pointer. */
  void (*step)(VdBoardCanvas *self, VdPoint step);
  gboolean (*key)(VdBoardCanvas *self, guint key);
  /* Saves what keys have nudged. A key that is held repeats, and all of that is one undo. */
  void (*commit)(VdBoardCanvas *self);
  void (*paint)(VdBoardCanvas *self, cairo_t *cr);
  char *(*describe)(VdBoardCanvas *self);
} VdMapToolClass;

extern const VdMapToolClass vd_pieces_tool, vd_place_tool, vd_scout_tool, vd_reshape_tool,
    vd_outline_tool;

typedef enum { VD_GRIP_NONE, VD_GRIP_BAND, VD_GRIP_MOVE, VD_GRIP_TURN, VD_GRIP_CORNER } VdGrip;

/* Points are on the table, unless a comment says otherwise. */
struct _VdBoardCanvas {
  GtkWidget parent_instance;
  VdMapBoard *board;

  VdMapFrame frame;
  gboolean fitted; /* The frame follows the window. */
  VdPoint pan;     /* The frame's origin as a pan began. */

  cairo_surface_t *backdrop;
  gboolean shows_picture;
  GdkTexture *ground; /* As last painted; NULL once that is out of date. */
  GArray *names;      /* The room that its names take. */
  VdMapView *ground_view;

  VdPoint pointer;
  gboolean pointing;    /* The pointer is over the map, or the keys have moved it. */
  gboolean by_keys;     /* They moved it last, so it must be drawn. */
  GdkModifierType held; /* At the last press or key. */
  gboolean pressed;
  gboolean dragged; /* It has gone far enough to be more than a click. */
  VdPoint from;

  /* What is half done. */
  VdGrip grip;
  gboolean nudging;
  int token;       /* What was last pressed, or reached by the keys. */
  VdPoint shift;   /* Of the selection, */
  double turn;     /* and about its middle, in degrees. */
  GArray *outline; /* VdPoint: ground that is being drawn or reshaped. */
  int corner;      /* The selected corner of the selected ground, or -1. */
};

double vd_board_canvas_length(const VdBoardCanvas *self, double pixels);
gboolean vd_board_canvas_is_near(const VdBoardCanvas *self, VdPoint a, VdPoint b);
/* The nearest point of the table. */
VdPoint vd_board_canvas_clamp(const VdBoardCanvas *self, VdPoint point);
void vd_board_canvas_zoom_about(VdBoardCanvas *self, double factor, VdPoint point);
void vd_board_canvas_pan_to(VdBoardCanvas *self, VdPoint origin);
/* Scrolls, so that the point shows. */
void vd_board_canvas_reveal(VdBoardCanvas *self, VdPoint point);
/* Paints again, and gives a new hint. */
void vd_board_canvas_update(VdBoardCanvas *self);

const VdMapToolClass *vd_board_canvas_tool(const VdBoardCanvas *self);
void vd_board_canvas_add_input(VdBoardCanvas *self);
/* Forgets what is half done. */
void vd_board_canvas_cancel(VdBoardCanvas *self);

/* A new reference to the view, with the selection where the drag or the keys have taken it. */
VdMapView *vd_board_canvas_moved_view(const VdBoardCanvas *self);
/* Where the knob that turns the selection is, in that view. FALSE if there is none. */
gboolean vd_board_canvas_find_knob(const VdBoardCanvas *self, const VdMapView *view, VdPoint *knob);
/* About as it is drawn: a small piece is larger than life, and a flag flies above its place. */
VdFootprint vd_board_canvas_outline_of(const VdBoardCanvas *self, const VdMapView *view, int token);
/* Shows the cross, and moves it by that step. */
void vd_board_canvas_move_pointer(VdBoardCanvas *self, VdPoint step);
void vd_board_canvas_paint_pieces(VdBoardCanvas *self, cairo_t *cr);

/* The keys that both drawing tools have. */
gboolean vd_board_canvas_key_for_ground(VdBoardCanvas *self, guint key);
/* A new string: the advice, and where the pointer is. */
char *vd_board_canvas_describe_pointer(const VdBoardCanvas *self, const char *advice);

/* What the tools paint with. */
typedef enum { VD_INK_SELECTED, VD_INK_CLEAR, VD_INK_BLOCKED, VD_INK_RING, VD_INK_PAPER } VdMapInk;
void vd_board_canvas_use_ink(const VdBoardCanvas *self, cairo_t *cr, VdMapInk ink, double alpha);
void vd_board_canvas_stroke(const VdBoardCanvas *self, cairo_t *cr, VdMapInk ink, double width,
                            gboolean dashed);
void vd_board_canvas_trace_line(const VdBoardCanvas *self, cairo_t *cr, VdPoint from, VdPoint to);
void vd_board_canvas_trace_points(const VdBoardCanvas *self, cairo_t *cr, const GArray *points,
                                  gboolean closed);
/* All that is this far from the footprint's edge. */
void vd_board_canvas_trace_ring(const VdBoardCanvas *self, cairo_t *cr,
                                const VdFootprint *footprint, double distance);
void vd_board_canvas_paint_handle(const VdBoardCanvas *self, cairo_t *cr, VdPoint at, double radius,
                                  gboolean filled);
