#include "photo/vd-posts.h"

#include <glib/gi18n.h>
#include <math.h>

static const double WIDEST_GAP_MM = 615;

static void add(GArray *posts, double x, double y, int edges)
{
  const VdPost post = {(int)posts->len, {x, y}, edges};
  g_array_append_val(posts, post);
}

GArray *vd_posts_list(VdPoint size, VdMeasure tape)
{
  double gap = WIDEST_GAP_MM / vd_tape_mm(tape);
  while (2 * (ceil(size.x / gap) + ceil(size.y / gap)) > VD_MAX_POSTS)
    gap *= 1.05;
  const int across = (int)ceil(size.x / gap);
  const int up = (int)ceil(size.y / gap);
  const double in = VD_POST_PAPER_MM / 2.0 / vd_tape_mm(tape);

  GArray *posts = g_array_new(FALSE, FALSE, sizeof(VdPost));
  add(posts, in, in, VD_EDGE_SOUTH | VD_EDGE_WEST);
  add(posts, size.x - in, in, VD_EDGE_SOUTH | VD_EDGE_EAST);
  add(posts, size.x - in, size.y - in, VD_EDGE_NORTH | VD_EDGE_EAST);
  add(posts, in, size.y - in, VD_EDGE_NORTH | VD_EDGE_WEST);
  /* Whole units are easy to find on a tape. */
  for (int i = 1; i < across; i++) {
    add(posts, round(size.x * i / across), in, VD_EDGE_SOUTH);
    add(posts, round(size.x * i / across), size.y - in, VD_EDGE_NORTH);
  }
  for (int i = 1; i < up; i++) {
    add(posts, in, round(size.y * i / up), VD_EDGE_WEST);
    add(posts, size.x - in, round(size.y * i / up), VD_EDGE_EAST);
  }
  return posts;
}

char *vd_post_describe(const VdPost *post, VdMeasure tape)
{
  g_autofree char *x = vd_distance_format(vd_distance_of(post->at.x, tape));
  g_autofree char *y = vd_distance_format(vd_distance_of(post->at.y, tape));
  switch (post->edges) {
  case VD_EDGE_SOUTH:
    return g_strdup_printf(_("South edge, %s from the west"), x);
  case VD_EDGE_NORTH:
    return g_strdup_printf(_("North edge, %s from the west"), x);
  case VD_EDGE_WEST:
    return g_strdup_printf(_("West edge, %s from the south"), y);
  case VD_EDGE_EAST:
    return g_strdup_printf(_("East edge, %s from the south"), y);
  case VD_EDGE_SOUTH | VD_EDGE_WEST:
    return g_strdup(_("South-west corner"));
  case VD_EDGE_SOUTH | VD_EDGE_EAST:
    return g_strdup(_("South-east corner"));
  case VD_EDGE_NORTH | VD_EDGE_EAST:
    return g_strdup(_("North-east corner"));
  default:
    return g_strdup(_("North-west corner"));
  }
}
