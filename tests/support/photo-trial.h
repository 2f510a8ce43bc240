#pragma once

#include "support/scene.h"
#include "tags/vd-review.h"

/* Seeded trials of reading a 6 by 4 ft table, with hills of two levels of 2 in each. */

/* A dealt game with tags on, and so many cards and markers in all. None has a position. */
VdHistory *trial_game(int cards, int markers);

/* Lays the posts by hand and the pieces anywhere, clear of each other and of the hills' edges. */
void trial_lay_out(Scene *scene, GRand *dice);
/* A figure stands over the corner or the side of each piece's tag. */
void trial_cover_tags(Scene *scene, GRand *dice);
/* From any side, with a lens, a hand and a light that are anywhere from good to poor. */
Shot trial_shot(const Scene *scene, GRand *dice, double height);

/* A new review of one photograph; NULL if it is refused. */
VdReview *trial_read(const VdGame *game, const Scene *scene, const Shot *shot, gboolean by_corners,
                     GError **error);

typedef struct {
  int behind_hills; /* Their tags are out of sight, wholly or in part. They are not among the next.
                     */
  int laid[VD_N_KINDS];
  int placed[VD_N_KINDS]; /* Within 0.5 in and 5 degrees, and not doubted. */
  int doubted;
  int wrong;    /* More than 1 in off, and not doubted. */
  double worst; /* In millimetres, of those not doubted. */
} Tally;

/* Adds the pieces on the table to the tally. The review may be NULL. */
void trial_count(Tally *tally, const VdGame *game, const Scene *scene, const Shot *shot,
                 const VdReview *review);
