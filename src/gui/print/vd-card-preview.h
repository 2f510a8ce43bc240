#pragma once

#include "gui/common/vd-open-game.h"

/* Both faces of a card or a marker, as they will print with the choices last made. */
#define VD_TYPE_CARD_PREVIEW (vd_card_preview_get_type())
G_DECLARE_FINAL_TYPE(VdCardPreview, vd_card_preview, VD, CARD_PREVIEW, AdwBin)

/* Takes a reference to the open game. */
GtkWidget *vd_card_preview_new(VdOpenGame *open_game);
/* Shows that piece, and follows its changes. An id of 0, or a hidden element, shows nothing. */
void vd_card_preview_set_piece(VdCardPreview *self, int id);
