#pragma once

#include "view/vd-sketch.h"

/*
 * A sketch that is being edited, and what is selected on it. Its items are numbered: first the
 * components, then the marks. Every edit keeps each component in the wave of its band.
 */
typedef struct {
  VdUnit *unit;     /* Its own copy. */
  GArray *selected; /* gboolean, for each item */
} VdSketchDraft;

enum { VD_SKETCH_GRID = 25, VD_SKETCH_TURN = 15, VD_NO_ITEM = -1 };

/* Both return a new draft. */
VdSketchDraft *vd_sketch_draft_new(const VdUnit *unit);
VdSketchDraft *vd_sketch_draft_copy(const VdSketchDraft *draft);
void vd_sketch_draft_free(VdSketchDraft *draft);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(VdSketchDraft, vd_sketch_draft_free)

/* Takes a copy of the unit. The selection stays if it has as many components and marks. */
void vd_sketch_draft_load(VdSketchDraft *draft, const VdUnit *unit);

int vd_sketch_draft_count(const VdSketchDraft *draft);
/* Each is NULL if the item is of the other kind, or is VD_NO_ITEM. */
VdComponent *vd_sketch_draft_component(const VdSketchDraft *draft, int item);
VdMark *vd_sketch_draft_mark(const VdSketchDraft *draft, int item);
VdExtent vd_sketch_draft_extent(const VdSketchDraft *draft, int item);

gboolean vd_sketch_draft_is_selected(const VdSketchDraft *draft, int item);
void vd_sketch_draft_select(VdSketchDraft *draft, int item, gboolean selected);
void vd_sketch_draft_select_all(VdSketchDraft *draft, gboolean selected);
/* VD_NO_ITEM selects nothing. */
void vd_sketch_draft_select_only(VdSketchDraft *draft, int item);
/* Adds the rest of each group that has a component selected. */
void vd_sketch_draft_select_groups(VdSketchDraft *draft);
/* Adds the components whose centres, and the marks that wholly, lie in the box. */
void vd_sketch_draft_select_within(VdSketchDraft *draft, VdExtent box);
int vd_sketch_draft_count_selected(const VdSketchDraft *draft);
/* VD_NO_ITEM if none is selected. */
int vd_sketch_draft_first_selected(const VdSketchDraft *draft);
VdExtent vd_sketch_draft_selected_extent(const VdSketchDraft *draft);

/* These act on the selection. Turning wheels it about its middle, clockwise. */
void vd_sketch_draft_move(VdSketchDraft *draft, int dx, int dy);
void vd_sketch_draft_turn(VdSketchDraft *draft, int degrees);
void vd_sketch_draft_delete(VdSketchDraft *draft);

/*
 * A card that only counts its sub-units and batteries gets a component for each, since those
 * counts stop counting once there is a component.
 */
void vd_sketch_draft_draw_counted(VdSketchDraft *draft);
/* Each of these selects what it adds, and returns FALSE if the card is full. */
gboolean vd_sketch_draft_add_component(VdSketchDraft *draft, VdArm arm);
/* A line loses the points that stray less than the tolerance. A text starts empty. */
gboolean vd_sketch_draft_add_mark(VdSketchDraft *draft, VdMarkKind kind, const VdPoint *points,
                                  guint count, double tolerance);
void vd_mark_set_point(VdMark *mark, guint index, VdPoint point);
