#include "support/photo-trial.h"

#include "base/vd-each.h"
#include "support/play.h"

#include <math.h>

VdHistory *trial_game(int cards, int markers)
{
  VdHistory *history = play_new("photographs");
  play(history, "map --size 72x48");
  play(history, "set tags=yes level-height=2in");
  play(history, "ground Ridge --kind hill --level 1 --outline '6,26 30,24 34,40 8,43'");
  play(history, "ground Crest --kind hill --level 2 --outline '13,30 25,29 26,38 14,39'");
  play(history, "ground Knoll --kind hill --level 1 --outline '50,8 64,7 65,20 52,21'");
  for (int i = 0; i < cards + markers; i++)
    play(history, "add %s Unit%d --as %s", i % 2 == 0 ? "Red" : "Blue", i,
         i < cards ? "card" : "marker");
  play(history, "deal");
  return history;
}

static double radius_of(const Thing *thing)
{
  return (thing->round ? thing->width : hypot(thing->width, thing->depth)) / 2;
}

static gboolean has_room(const Scene *scene, const Thing *thing)
{
  const VdFootprint outline = {thing->at, thing->facing, thing->width, thing->depth};
  VdPoint corners[4];
  vd_footprint_corners(&outline, corners);
  const int level = scene_level(scene, thing->at);
  for (int i = 0; i < 4; i++)
    if (scene_level(scene, corners[i]) != level)
      return FALSE;
  for (guint i = 0; i < scene->things->len; i++) {
    const Thing *other = scene_thing(scene, i);
    if (vd_point_distance(other->at, thing->at) < radius_of(other) + radius_of(thing))
      return FALSE;
  }
  return level >= 0;
}

static int compare_numbers(gconstpointer a, gconstpointer b)
{
  return GPOINTER_TO_INT(a) - GPOINTER_TO_INT(b);
}

void trial_lay_out(Scene *scene, GRand *dice)
{
  g_autoptr(GList) pieces = g_list_sort(g_hash_table_get_keys(scene->faces), compare_numbers);
  for (const GList *piece = pieces; piece != NULL; piece = piece->next) {
    Thing thing = *(const Thing *)g_hash_table_lookup(scene->faces, piece->data);
    do {
      thing.at =
          (VdPoint){g_rand_double(dice) * scene->size.x, g_rand_double(dice) * scene->size.y};
      thing.facing = g_rand_double(dice) * 360;
    } while (!has_room(scene, &thing));
    scene_put(scene, thing.piece, (VdPoint){thing.at.x / scene->unit, thing.at.y / scene->unit},
              thing.facing);
  }
  for (guint i = 0; scene_thing(scene, i)->piece == 0; i++) {
    Thing *post = scene_thing(scene, i);
    post->at = vd_point_along(post->at, g_rand_double(dice) * 360, g_rand_double(dice) * 4);
    post->facing = g_rand_double_range(dice, -3, 3);
  }
}

void trial_cover_tags(Scene *scene, GRand *dice)
{
  for (guint i = scene->things->len; i-- > 0;) {
    const Thing thing = *scene_thing(scene, i);
    if (thing.piece != 0)
      scene_add_figure(
          scene,
          vd_point_along(thing.at, g_rand_double(dice) * 360, g_rand_double_range(dice, 8, 36)),
          g_rand_double_range(dice, 6, 18));
  }
}

Shot trial_shot(const Scene *scene, GRand *dice, double height)
{
  const int side = g_rand_int_range(dice, 0, 4);
  Shot shot = shot_of_table(scene, 90 * side + g_rand_double_range(dice, -12, 12), height);
  shot.roll = g_rand_double_range(dice, -2, 2);
  shot.focal = g_rand_double_range(dice, 1.08, 1.2);
  shot.barrel = g_rand_double_range(dice, 0, 0.08);
  shot.blur = g_rand_double_range(dice, 0.5, 1.2);
  shot.noise = g_rand_double_range(dice, 1, 6);
  shot.shade = g_rand_double_range(dice, 0.1, 0.6);
  shot.quality = g_rand_int_range(dice, 70, 96);
  shot.seed = g_rand_int(dice);
  return shot;
}

VdReview *trial_read(const VdGame *game, const Scene *scene, const Shot *shot, gboolean by_corners,
                     GError **error)
{
  const VdPoint places[] = {{0, scene->size.y}, scene->size, {scene->size.x, 0}, {0, 0}};
  VdPixel corners[4];
  g_autoptr(GRand) dice = g_rand_new_with_seed(shot->seed);
  /* A click misses by up to two pixels of a window that is 1,000 wide. */
  for (int i = 0; i < 4; i++) {
    corners[i] = shot_project(shot, places[i], 0);
    corners[i].x += g_rand_double_range(dice, -0.002, 0.002);
    corners[i].y += g_rand_double_range(dice, -0.002, 0.002);
  }
  g_autoptr(GBytes) photograph = scene_photograph(scene, shot);
  g_autoptr(VdPhotos) photos = vd_photos_new_for_game(game, error);
  return photos != NULL &&
                 vd_photos_add(photos, photograph, by_corners ? corners : NULL, NULL, error)
             ? vd_review_new(game, photos, error)
             : NULL;
}

static void count_item(Tally *tally, VdKind kind, const Scene *scene, const Thing *thing,
                       const VdReviewItem *item)
{
  if (!vd_review_item_is_settled(item)) {
    tally->doubted += item->kind != VD_REVIEW_MISSING;
    return;
  }
  const VdPose *pose = item->seen->pdata[0];
  const VdPoint at = vd_pose_point(pose);
  const double off = hypot(at.x * scene->unit - thing->at.x, at.y * scene->unit - thing->at.y);
  tally->placed[kind] += off <= 12.7 && fabs(remainder(pose->facing - thing->facing, 360)) <= 5;
  tally->wrong += off > 25.4;
  tally->worst = MAX(tally->worst, off);
}

static gboolean is_behind_a_hill(const Scene *scene, const Shot *shot, const Thing *thing)
{
  const int ground = scene_level(scene, thing->at);
  for (int corner = 45; corner < 360; corner += 90) {
    const VdPoint at = vd_point_along(thing->at, thing->facing + corner, 0.45 * thing->depth);
    for (int level = ground + 1; level <= scene->highest; level++) {
      const double share = (level - ground) * scene->level / (shot->height - ground * scene->level);
      const VdPoint passed = {at.x + (shot->from.x - at.x) * share,
                              at.y + (shot->from.y - at.y) * share};
      if (scene_level(scene, passed) >= level)
        return TRUE;
    }
  }
  return FALSE;
}

void trial_count(Tally *tally, const VdGame *game, const Scene *scene, const Shot *shot,
                 const VdReview *review)
{
  for (guint i = 0; i < scene->things->len; i++) {
    const Thing *thing = scene_thing(scene, i);
    if (thing->piece == 0)
      continue;
    const VdKind kind = vd_game_piece(game, thing->piece)->unit->kind;
    const gboolean hidden = is_behind_a_hill(scene, shot, thing);
    const int placed = tally->placed[kind];
    tally->behind_hills += hidden;
    tally->laid[kind] += !hidden;
    if (review == NULL)
      continue;
    VD_EACH (const VdReviewItem, item, review->items)
      if (item->piece == thing->piece)
        count_item(tally, kind, scene, thing, item);
    if (hidden)
      tally->placed[kind] = placed;
  }
}
