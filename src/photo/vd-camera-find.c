#include "photo/vd-camera-find.h"

#include <glib/gi18n.h>
#include <math.h>

/* The sine of the lowest angle at which the middle of the posts may be seen: 26 degrees. */
static const double LOWEST = 0.44;
/* A tag that is seen from under 30 degrees is less than half as deep as it is wide. */
static const double FLAT = 0.5;
/* A post this many millimetres from where the others put it is out of place. */
static const double ASTRAY = 18;
/* And the fit must gain this much without it: more than it would by chance, once in 10,000. */
static const double LEAST_GAIN = 24;
/* With the post in the fit, the most that it may be left off, in millimetres. */
static const double WORST_MISFIT = 12;
/* A printer that fits the page to its paper shrinks it by less than this. */
static const double WORST_SCALE = 0.1;

static gboolean refuse_low(GError **error)
{
  g_set_error_literal(error, VD_PHOTO_ERROR, VD_PHOTO_TOO_LOW,
                      _("The camera was too low. Stand close to the table, and hold it above your "
                        "head."));
  return FALSE;
}

/* From low down the far posts are not found at all, but the near tags look flat. */
static gboolean tags_look_flat(const GArray *tags)
{
  guint flat = 0;
  VD_EACH_IN (const VdTag, tag, tags)
    flat += vd_tag_narrow_side(tag) < FLAT * vd_tag_wide_side(tag);
  return 2 * flat > tags->len;
}

static gboolean check_height(const VdCamera *camera, const GArray *marks, GError **error)
{
  VdPoint away = {-camera->values[VD_CAMERA_X], -camera->values[VD_CAMERA_Y]};
  for (guint i = 0; i < marks->len; i++) {
    away.x += g_array_index(marks, VdLandmark, i).place.x / 1000 / marks->len;
    away.y += g_array_index(marks, VdLandmark, i).place.y / 1000 / marks->len;
  }
  const double height = camera->values[VD_CAMERA_HEIGHT];
  return height >= LOWEST * hypot(height, hypot(away.x, away.y)) || refuse_low(error);
}

static double misfit(const VdCamera *camera, const VdLandmark *mark)
{
  return vd_point_distance(vd_camera_locate(camera, mark->tag.centre, mark->height), mark->place);
}

static gboolean is_square(const VdCamera *camera, const VdTag *tag)
{
  const VdFlatTag flat = vd_camera_flatten(camera, tag, 0);
  return hypot(flat.skew[0], flat.skew[1]) < 0.005 + 2 * vd_tag_shape_doubt(tag);
}

/* Posts round a table of another size can fit well too, but then they come out misshapen. */
static gboolean all_agree(const VdCamera *camera, const GArray *marks)
{
  guint misshapen = 0;
  VD_EACH_IN (const VdLandmark, mark, marks) {
    if (!(misfit(camera, mark) <= WORST_MISFIT))
      return FALSE;
    const double side = vd_camera_flatten(camera, &mark->tag, mark->height).side;
    misshapen += mark->side > 0 &&
                 (!is_square(camera, &mark->tag) || fabs(side / mark->side - 1) > WORST_SCALE);
  }
  return 2 * misshapen <= marks->len;
}

/* A fit bends to hide one wrong post, so each is left out in turn. NULL if none is to blame. */
static const VdLandmark *find_stray(const VdCamera *camera, const GArray *marks,
                                    const GArray *pieces, double cost, double *off)
{
  const VdLandmark *stray = NULL;
  const gboolean bent = !all_agree(camera, marks);
  double best = cost - LEAST_GAIN;
  for (guint i = 0; i < marks->len; i++) {
    const VdLandmark *mark = &g_array_index(marks, VdLandmark, i);
    g_autoptr(GArray) others = g_array_remove_index(g_array_copy((GArray *)marks), i);
    VdCamera without = *camera;
    const double rest = (bent ? vd_camera_fit : vd_camera_refit)(&without, others, pieces);
    if (rest < best && misfit(&without, mark) > ASTRAY && all_agree(&without, others)) {
      best = rest;
      stray = mark;
      *off = misfit(&without, mark);
    }
  }
  return stray;
}

/* NULL if a post shows twice. */
static GArray *list_landmarks(const VdTableTop *top, const GArray *posts, const GArray *tags,
                              GError **error)
{
  g_autoptr(GArray) marks = g_array_new(FALSE, FALSE, sizeof(VdLandmark));
  gboolean seen[VD_MAX_POSTS] = {0};
  VD_EACH_IN (const VdTag, tag, tags) {
    if (tag->id >= (int)posts->len)
      continue;
    if (seen[tag->id]) {
      g_set_error(error, VD_PHOTO_ERROR, VD_PHOTO_POST_ASTRAY,
                  _("Post %d is in the picture twice. Put the spare one away."), tag->id + 1);
      return NULL;
    }
    seen[tag->id] = TRUE;
    const VdPoint at = g_array_index(posts, VdPost, tag->id).at;
    const VdPoint place = {at.x * top->unit, at.y * top->unit};
    const VdLandmark mark = {*tag, place, vd_table_top_height(top, place), VD_POST_TAG_MM};
    g_array_append_val(marks, mark);
  }
  return g_steal_pointer(&marks);
}

static gboolean check_enough(const GArray *posts, const GArray *marks, const GArray *tags,
                             GError **error)
{
  int shared = ~0;
  for (guint i = 0; i < marks->len; i++)
    shared &= g_array_index(posts, VdPost, g_array_index(marks, VdLandmark, i).tag.id).edges;
  if (marks->len >= VD_FEWEST_POSTS && shared == 0)
    return TRUE;
  if (tags_look_flat(tags))
    return refuse_low(error);
  g_set_error(error, VD_PHOTO_ERROR, VD_PHOTO_FEW_POSTS,
              ngettext("Too few posts show: %u was found, and it takes %d that are not all along "
                       "one edge. Step back, or clear what hides them.",
                       "Too few posts show: %u were found, and it takes %d that are not all along "
                       "one edge. Step back, or clear what hides them.",
                       marks->len),
              marks->len, VD_FEWEST_POSTS);
  return FALSE;
}

gboolean vd_camera_find_by_posts(VdCamera *camera, const VdTableTop *top, VdMeasure tape,
                                 const GArray *tags, const GArray *pieces, GError **error)
{
  g_autoptr(GArray) posts = vd_posts_list(vd_map_size(vd_relief_map(top->relief)), tape);
  g_autoptr(GArray) marks = list_landmarks(top, posts, tags, error);
  if (marks == NULL || !check_enough(posts, marks, tags, error))
    return FALSE;

  double off = 0;
  const double cost = vd_camera_fit(camera, marks, pieces);
  const VdLandmark *stray = find_stray(camera, marks, pieces, cost, &off);
  if (stray != NULL) {
    g_autofree char *place = vd_post_describe(&g_array_index(posts, VdPost, stray->tag.id), tape);
    g_autofree char *by = vd_distance_format(vd_distance_of(round(off / top->unit * 2) / 2, tape));
    g_set_error(error, VD_PHOTO_ERROR, VD_PHOTO_POST_ASTRAY,
                _("Post %d is out of place, by about %s. Where it belongs: %s."), stray->tag.id + 1,
                by, place);
    return FALSE;
  }
  if (all_agree(camera, marks))
    return check_height(camera, marks, error);
  g_set_error_literal(error, VD_PHOTO_ERROR, VD_PHOTO_BAD_FIT,
                      _("The posts do not agree: several are out of place, or the table is not "
                        "the size of the map."));
  return FALSE;
}

/* A rectangle of any shape fits four corners, but only the right one leaves the tags square. */
static gboolean tags_are_square(const VdCamera *camera, const GArray *tags)
{
  guint square = 0;
  for (guint i = 0; i < tags->len; i++)
    square += is_square(camera, &g_array_index(tags, VdTag, i));
  return 2 * square >= tags->len;
}

gboolean vd_camera_find_by_corners(VdCamera *camera, const VdTableTop *top,
                                   const VdPixel corners[4], const GArray *pieces, GError **error)
{
  if (!vd_corners_check(corners, error))
    return FALSE;
  const VdPoint size = vd_map_size(vd_relief_map(top->relief));
  g_autoptr(GArray) marks = g_array_new(FALSE, FALSE, sizeof(VdLandmark));
  for (int i = 0; i < 4; i++) {
    const VdLandmark mark = {
        {.centre = corners[i]},
        {i == 1 || i == 2 ? size.x * top->unit : 0, i < 2 ? size.y * top->unit : 0}};
    g_array_append_val(marks, mark);
  }
  vd_camera_fit(camera, marks, pieces);
  if (all_agree(camera, marks) && tags_are_square(camera, pieces))
    return check_height(camera, marks, error);
  g_set_error_literal(error, VD_PHOTO_ERROR, VD_PHOTO_BAD_FIT,
                      _("Those corners do not fit a table of the map’s size. Check them, and "
                        "which edge is north."));
  return FALSE;
}
