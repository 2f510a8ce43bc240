#pragma once

#include "gui/common/vd-open-game.h"

/*
 * The last ruling in its two parts: what to say, and what is for the umpire alone. While the open
 * game has an actor there is no second part, and nothing that was said to another side.
 */
#define VD_TYPE_RULING_VIEW (vd_ruling_view_get_type())
G_DECLARE_FINAL_TYPE(VdRulingView, vd_ruling_view, VD, RULING_VIEW, GtkBox)

/* A NULL record shows a hint instead. */
void vd_ruling_view_show(VdRulingView *self, VdOpenGame *open_game, const VdRecord *record);
void vd_ruling_view_show_undone(VdRulingView *self, VdOpenGame *open_game, const VdRecord *record);
/* All that the actor may know of a piece. */
void vd_ruling_view_show_piece(VdRulingView *self, VdOpenGame *open_game, int id);
/* What the actor has been told since it last held the laptop. */
void vd_ruling_view_show_news(VdRulingView *self, VdOpenGame *open_game);

/* Borrowed: the part that holds the words to say. */
GtkWidget *vd_ruling_view_get_sayings(VdRulingView *self);

/* All the private words that are waiting for that listener. */
void vd_ruling_view_show_untold(VdRulingView *self, VdOpenGame *open_game, VdWho listener);

/* Shows which of the private words in view the phones have taken over. */
void vd_ruling_view_follow_phones(VdRulingView *self);
