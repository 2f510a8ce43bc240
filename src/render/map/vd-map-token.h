#pragma once

#include "render/map/vd-map-canvas.h"

/*
 * The upright token at the centre of a piece, which keeps its size at any scale: a disc for a
 * marker, and otherwise a plate. It shows the side, the number, the arm and the state.
 */

gboolean vd_map_token_is_disc(const VdMapPiece *piece);
/* In points, round that place. */
VdBox vd_map_token_box(const VdMapPiece *piece, VdMapLook look, VdPoint at);
void vd_map_token_paint(const VdMapCanvas *canvas, const VdMapPiece *piece, VdPoint at);
