#pragma once

#include "commands/vd-act.h"

/* Steps that keep the map true to the game. Those that follow a ruling do nothing without one. */

/* Kept by the act: `30.5, 22`. */
const char *vd_act_spell_point(VdAct *act, VdPoint point);

/*
 * Puts a piece there, or with NULL takes it off the map. An element is then listed in the area that
 * it has come to, and in play it leaves its prepared position. Any plot for it is dropped.
 * It warns of an element that has scouted, or that crosses terrain.
 */
void vd_step_position(VdAct *act, const VdPiece *piece, const VdPose *pose);
/* M3, for the markers that have been moved since that state of the game. It only warns. */
void vd_step_count_moves_since(VdAct *act, const VdGame *before);
/* Puts a piece there, facing the way that it has come. */
void vd_step_march(VdAct *act, const VdPiece *piece, VdPoint to);
void vd_step_drop_plot(VdAct *act, const VdPiece *piece);
/* Undo frees a piece's id, and leaves its plots. They must not pass to a piece added since then. */
void vd_step_drop_strange_plots(VdAct *act, const VdGame *before);
/* Refuses more pieces on the map than it can measure. */
gboolean vd_step_check_positions(const VdAct *act, GError **error);

/* The ground has changed. `gone` is a name that the map has just lost, or NULL. */
void vd_step_list_in_areas(VdAct *act, const char *gone);
/* An element has been moved into an area by its name. */
void vd_step_enter_area(VdAct *act, const VdPiece *piece, const char *area);
/* A card has just become figures, which keep its front edge. `card` is as it was before. */
void vd_step_keep_front(VdAct *act, const VdPiece *card);
/* C15: a new card goes down beside the one that it has left. */
void vd_step_put_beside(VdAct *act, const VdPiece *piece, const VdPiece *neighbour);

/* The umpire has ruled on that line himself. A distance of NULL is the map's. */
void vd_step_settle_line(VdAct *act, VdLine line, const VdDistance *distance);
/* The tape is about to change to that measure, and the table stays as large as it is. */
gboolean vd_step_convert_map(VdAct *act, VdMeasure tape, GError **error);
