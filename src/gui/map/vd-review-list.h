#pragma once

#include "tags/vd-review.h"

#include <gtk/gtk.h>

/*
 * The rows of a review: first the questions and the moves that are too long, then the other moves.
 * A row activates "review.show" (i piece), and its answers "review.settle" ((iu) piece, place).
 */
void vd_review_list_fill(GtkListBox *list, const VdReview *review);

/* A new string: `12 moved · 2 not found`. */
char *vd_review_summarize(const VdReview *review);
