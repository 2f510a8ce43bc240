#pragma once

#include "gui/table/vd-ruling-view.h"

/*
 * The strip under the ruling, which sees that nothing goes untold. It steps back to rulings that a
 * later one has replaced, and points to words that are out of sight below.
 */
#define VD_TYPE_RULING_BAR (vd_ruling_bar_get_type())
G_DECLARE_FINAL_TYPE(VdRulingBar, vd_ruling_bar, VD, RULING_BAR, GtkBox)

/* All are borrowed. The view lies in the scrolled window. */
void vd_ruling_bar_attach(VdRulingBar *self, VdOpenGame *open_game, VdRulingView *view,
                          GtkScrolledWindow *scroller);
/* Call it when the view has been given the latest ruling, or else something that is no ruling. */
void vd_ruling_bar_reset(VdRulingBar *self, gboolean shows_latest);
