#pragma once

#include "gui/common/vd-open-game.h"

/*
 * Opens the editor of a real card's sketch, as a modal window. Every gesture runs one request
 * through the open game. It closes by itself if the piece goes, or another side takes the laptop.
 */
void vd_sketch_editor_present(GtkWindow *parent, VdOpenGame *open_game, int piece);
