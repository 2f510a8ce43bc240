#pragma once

#include "render/vd-box.h"
#include "view/vd-paper.h"

/* The slips that let the players' phones in, to be cut apart and handed out. */

guint vd_code_slips_count_pages(const VdPaper *paper);
void vd_code_slips_paint(cairo_t *cr, const VdPaper *paper, guint page, VdBox box,
                         gboolean black_and_white);
