#pragma once

#include "commands/vd-request.h"
#include "game/map/vd-due.h"

/* One line of what is due, with what the umpire has made of it. */
typedef struct {
  VdDue due; /* Its blocker is in the game that the list was made from. */
  VdPose poses[2];
  gboolean given; /* The umpire has checked or changed it. */
  gboolean skipped;
} VdDueLine;

/* A new array of VdDueLine, the marginal ones first. */
GArray *vd_due_lines_new(const VdGame *game);
/* What was given in the earlier array, which may be NULL, stands if neither piece has moved. */
void vd_due_lines_recall(GArray *lines, const GArray *earlier);

/* Between the same pieces, in the same places. */
gboolean vd_due_line_is_same(const VdDueLine *a, const VdDueLine *b);

static inline gboolean vd_due_line_is_doubtful(const VdDueLine *line)
{
  return line->due.marginal && !line->given;
}

/* A new `sweep` request, with the lines that were given. */
VdRequest *vd_due_lines_to_request(const GArray *lines);
