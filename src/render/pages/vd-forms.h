#pragma once

#include "render/vd-side-style.h"
#include "view/vd-print-choices.h"

/* The sheets that are the same in every game. */

/* Six message slips. The style has a view. */
void vd_slips_paint(cairo_t *cr, const VdSideStyle *side_style, VdBox page);

/* The front has rulers and a cross; held to the light, the cross marks the offset on the back. */
void vd_test_page_paint(cairo_t *cr, const VdPrintChoices *choices, VdBox page, gboolean back);
