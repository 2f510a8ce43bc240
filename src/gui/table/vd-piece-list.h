#pragma once

#include "gui/common/vd-open-game.h"

/* The pieces that the actor knows of. It emits "chosen" () when the choice changes. */
#define VD_TYPE_PIECE_LIST (vd_piece_list_get_type())
G_DECLARE_FINAL_TYPE(VdPieceList, vd_piece_list, VD, PIECE_LIST, AdwBin)

/* The open game must outlive the list. */
void vd_piece_list_refresh(VdPieceList *self, VdOpenGame *open_game);

/* The id of the chosen piece; 0 for none. */
int vd_piece_list_get_chosen(VdPieceList *self);
/* Also scrolls to it. */
void vd_piece_list_choose(VdPieceList *self, int id);
/* Drops the choice and the filter, for the next holder of the laptop. */
void vd_piece_list_forget(VdPieceList *self);
