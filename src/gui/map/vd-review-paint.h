#pragma once

#include "render/map/vd-map-frame.h"
#include "tags/vd-review.h"

/*
 * Over a map whose pieces stand where they were seen: an arrow from where each was, a ring round
 * one that was not found, and a mark on each place that is in question.
 */
void vd_review_paint(const VdReview *review, cairo_t *cr, const VdMapFrame *frame);

/* A new string: what the map and the list both call one of a piece's places, such as `7a`. */
char *vd_review_name_place(const VdReview *review, const VdReviewItem *item, guint place);
