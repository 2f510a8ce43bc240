#pragma once

#include "commands/vd-command.h"
#include "photo/vd-photos.h"

/* What photographs would change in a game, for the umpire to look over and accept. */

/* A new, empty set of photographs of the game's table. Refused if it has no map, or if there is no
 * AprilTag. */
VdPhotos *vd_photos_new_for_game(const VdGame *game, GError **error);

/* In the order in which they want the umpire's eye. */
typedef enum {
  VD_REVIEW_TWICE,    /* Its tag was seen in several places. */
  VD_REVIEW_DOUBTFUL, /* It was seen, but may be more than an inch from there. */
  VD_REVIEW_MISSING,
  VD_REVIEW_MOVED, /* Or it had no position before. */
  VD_REVIEW_STILL, /* Within what a photograph can tell. It keeps its position exactly. */
} VdReviewKind;

typedef struct {
  int piece;
  VdReviewKind kind;
  VdPose *from;    /* Where the map has it; or NULL. */
  GPtrArray *seen; /* VdPose: none if it is missing, several if it was seen twice. */
  VdDoubt doubt;
  double slack;     /* In millimetres: less than this is no move. */
  double distance;  /* From there to where it was first seen, in tape units; else 0. */
  gboolean too_far; /* It has moved further than its allowance, by more than the map's tolerance. */
} VdReviewItem;

typedef struct {
  VdGame *game; /* With its numbers dealt. */
  GPtrArray
      *items;    /* VdReviewItem: each card and marker in play, by kind, and then as on the table */
  int strangers; /* Tags on the table that belong to no piece in play. */
  gboolean blurred;
  GdkPixbuf *picture; /* The table from above; or NULL. */
} VdReview;

/* The game is the truth, as it is now. */
VdReview *vd_review_new(const VdGame *game, const VdPhotos *photos, GError **error);
void vd_review_free(VdReview *review);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(VdReview, vd_review_free)

/*
 * The umpire's word on where a piece is: one of the places seen, or where it was dragged. It is
 * then moved or still. The items keep their order.
 */
void vd_review_settle(VdReview *review, int piece, const VdPose *pose);
/* Settles every doubtful piece where it was seen. */
void vd_review_settle_doubts(VdReview *review);

static inline gboolean vd_review_item_is_settled(const VdReviewItem *item)
{
  return item->kind >= VD_REVIEW_MOVED;
}
int vd_review_count(const VdReview *review, VdReviewKind kind);
/* A new string of whole sentences, without the piece's name: `Moved 9.5 in.` */
char *vd_review_item_describe(const VdReview *review, const VdReviewItem *item);
/* A new string, or NULL: what else the umpire should know of the photographs. */
char *vd_review_remark(const VdReview *review);

/*
 * A new request, which is one ruling and one undo. What is not settled keeps its place, marked as
 * old. With `keep_picture`, a small copy of the picture goes into the game, for the players' map
 * and the debrief. NULL if there is nothing to change.
 */
VdRequest *vd_review_request(const VdReview *review, gboolean keep_picture);
