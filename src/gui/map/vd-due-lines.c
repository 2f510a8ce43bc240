#include "gui/map/vd-due-lines.h"

#include "commands/vd-command.h"
#include "gui/map/vd-tokens.h"

gboolean vd_due_line_is_same(const VdDueLine *a, const VdDueLine *b)
{
  return a->due.kind == b->due.kind && a->due.pieces[0] == b->due.pieces[0] &&
         a->due.pieces[1] == b->due.pieces[1] && memcmp(a->poses, b->poses, sizeof a->poses) == 0;
}

static int compare_lines(gconstpointer a, gconstpointer b)
{
  return ((const VdDueLine *)b)->due.marginal - ((const VdDueLine *)a)->due.marginal;
}

GArray *vd_due_lines_new(const VdGame *game)
{
  g_autoptr(GArray) dues = vd_due_list(game);
  GArray *lines = g_array_sized_new(FALSE, FALSE, sizeof(VdDueLine), dues->len);
  for (guint i = 0; i < dues->len; i++) {
    VdDueLine line = {g_array_index(dues, VdDue, i)};
    for (int end = 0; end < 2; end++) {
      const VdPose *pose = vd_game_piece(game, line.due.pieces[end])->pose;
      line.poses[end] = pose != NULL ? *pose : (VdPose){0};
    }
    g_array_append_val(lines, line);
  }
  g_array_sort(lines, compare_lines);
  return lines;
}

void vd_due_lines_recall(GArray *lines, const GArray *earlier)
{
  for (guint i = 0; earlier != NULL && i < earlier->len; i++) {
    const VdDueLine *old = &g_array_index(earlier, VdDueLine, i);
    for (guint j = 0; old->given && j < lines->len; j++) {
      VdDueLine *line = &g_array_index(lines, VdDueLine, j);
      if (vd_due_line_is_same(old, line)) {
        *line = *old;
        line->due.blocker = NULL;
      }
    }
  }
}

VdRequest *vd_due_lines_to_request(const GArray *lines)
{
  VdRequest *request = vd_request_new("sweep");
  VD_EACH_IN (const VdDueLine, line, lines) {
    if (!line->given)
      continue;
    vd_request_open_part(request);
    vd_request_add_id(request, "piece", line->due.pieces[0]);
    vd_request_add_id(request, "with", line->due.pieces[1]);
    if (line->skipped) {
      vd_request_add_flag(request, "skip", TRUE);
      continue;
    }
    g_autoptr(VdArgument) distance = vd_argument_new(vd_param_find(request->params, "distance"));
    distance->distance = line->due.distance;
    vd_request_add_argument(request, distance);
    vd_request_add_flag(request, "blocked", line->due.blocked);
    vd_request_add_flag(request, "concealed", line->due.concealed[0]);
    vd_request_add_flag(request, "with-concealed", line->due.concealed[1]);
  }
  return request;
}
