#pragma once

#include "render/vd-side-style.h"

/* The posts for the view's map, with a plan of where they go. */

enum { VD_POSTS_ON_A_PAGE = 4 };

/* Where that post is, on its page. */
VdBox vd_post_sheet_box(VdBox page, int post);
int vd_post_sheet_count(const VdView *view);
void vd_post_sheet_paint(cairo_t *cr, const VdView *view, VdBox page, int sheet);
