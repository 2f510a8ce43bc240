#pragma once

#include "gui/common/vd-open-game.h"
#include "render/pages/vd-job.h"

/* The options of one kind of sheet, which it remembers. Signal: "changed" (), by the user's hand.
 */
#define VD_TYPE_PRINT_FORM (vd_print_form_get_type())
G_DECLARE_FINAL_TYPE(VdPrintForm, vd_print_form, VD, PRINT_FORM, AdwBin)

/* Offers only what applies to that sheet, this game and whoever holds the laptop. */
void vd_print_form_show(VdPrintForm *self, VdOpenGame *open_game, VdSheet what);

/* A new job, as the form stands; NULL, with the reason, if there is nothing to print. */
VdJob *vd_print_form_make_job(VdPrintForm *self, VdOpenGame *open_game, GError **error);
