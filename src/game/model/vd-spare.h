#pragma once

#include "game/model/vd-game.h"

/*
 * G6. A piece that is made once its side's numbers are fixed takes a spare number. The block begins
 * at the same number for every side, so it tells nothing of the reinforcements. Only a side of more
 * than 900 pieces is dealt numbers in it.
 */
enum { VD_FIRST_SPARE = 901 };

/* A new array of int: the side's next `count` spare numbers, in the order that they are taken. */
GArray *vd_game_list_spare_numbers(const VdGame *game, int side, guint count);
