#pragma once

#include "commands/vd-request.h"
#include "game/model/vd-actor.h"
#include "view/vd-map-view.h"

/*
 * A token is whatever can be picked up on the map, as one int: a piece's id, or a negative number
 * for a commander. 0 is none.
 */

int vd_token_of_commander(VdWho who);
/* A new array of int: every token that is on the map, from the lowest to the topmost. */
GArray *vd_tokens_list(const VdMapView *view);

/* NULL if it is no piece, or is not in the view. */
const VdMapPiece *vd_token_piece(const VdMapView *view, int token);
/* NULL if it is not on the map. */
const VdPose *vd_token_pose(const VdMapView *view, int token);
/* It must be on the map. A commander is a point. */
VdFootprint vd_token_footprint(const VdMapView *view, int token);
/* The caller must be the only holder of the view. This takes the pose. */
void vd_token_set_pose(VdMapView *view, int token, VdPose *pose);

gboolean vd_token_exists(const VdGame *game, int token);
/* A new string, with all that the game knows of it. */
char *vd_token_name(const VdGame *game, int token);
/* Adds a part to a `position` request. A NULL pose takes it off the map. */
void vd_token_add_position(VdRequest *request, const VdGame *game, int token, const VdPose *pose);
/* A new string, `30.5,22`, for a parameter that takes a place or an area's name. */
char *vd_map_point_to_code(VdPoint point);
/* Begins a part, unless the last is still empty. */
void vd_request_open_part(VdRequest *request);
