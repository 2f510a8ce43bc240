#pragma once

#include "gui/common/vd-open-game.h"
#include "view/vd-sketch-draft.h"

/*
 * One card on the drawing board, as the parts of the editor share it. A gesture changes the draft
 * as often as it likes, and ends in one commit, which is one request and so one undo. Signals:
 *   "changed" ()                   the draft, its selection or the card has changed
 *   "refused" (const char *why)    an edit could not be made, and the draft is as it was
 *   "lost" ()                      the card is gone, or no longer the actor's to see
 */
#define VD_TYPE_SKETCH_BOARD (vd_sketch_board_get_type())
G_DECLARE_FINAL_TYPE(VdSketchBoard, vd_sketch_board, VD, SKETCH_BOARD, GObject)

/* NULL unless the piece is a real card that the actor may see. */
VdSketchBoard *vd_sketch_board_new(VdOpenGame *open_game, int piece);

/* Borrowed, and the same for the board's whole life; but its unit may be replaced by any change. */
VdSketchDraft *vd_sketch_board_get_draft(VdSketchBoard *self);
const char *vd_sketch_board_get_colour(VdSketchBoard *self);
VdScale vd_sketch_board_get_scale(VdSketchBoard *self);

/* Shows a change of the draft that is not yet a whole gesture. */
void vd_sketch_board_touch(VdSketchBoard *self);
/* Does nothing if the draft is as the card is. */
void vd_sketch_board_commit(VdSketchBoard *self);
/* Drops what is not committed, and returns whether there was any. */
gboolean vd_sketch_board_revert(VdSketchBoard *self);
void vd_sketch_board_refuse_full(VdSketchBoard *self);

/* These step only through this board's own commits: nothing out of sight is ever undone. */
gboolean vd_sketch_board_can_undo(VdSketchBoard *self);
gboolean vd_sketch_board_can_redo(VdSketchBoard *self);
void vd_sketch_board_undo(VdSketchBoard *self);
void vd_sketch_board_redo(VdSketchBoard *self);
