#include "tags/vd-review.h"

#include "base/vd-each.h"
#include "base/vd-text.h"
#include "game/map/vd-batches.h"
#include "game/map/vd-footprints.h"
#include "tags/vd-tag-ids.h"
#include "view/vd-map-image.h"

#include <glib/gi18n.h>
#include <math.h>

/* Less than this is no move. Otherwise every photograph would reopen each line that was settled. */
static const double STILL_MM = 5;
enum { STILL_DEGREES = 3, FEWEST_TO_JUDGE = 3 };

VdPhotos *vd_photos_new_for_game(const VdGame *game, GError **error)
{
  if (!vd_tags_check_built(error) || !vd_game_need_map(game, error))
    return NULL;
  return vd_photos_new(game->map, game->options->tape,
                       vd_game_to_tape(game, game->options->level_height));
}

static void item_free(gpointer data)
{
  VdReviewItem *item = data;
  vd_pose_unref(item->from);
  g_ptr_array_unref(item->seen);
  g_free(item);
}

static VdDistance allowance_of(const VdGame *game, const VdPiece *piece)
{
  return piece->unit->kind == VD_KIND_MARKER ? game->options->marker_move
                                             : game->options->card_move;
}

/* Clicked corners are less exact than posts. A place that is kept must still be within an inch. */
static double slack_of(const VdSpot *spot)
{
  const double error = 2.5 * spot->spread;
  return MAX(STILL_MM, MIN(error, vd_tape_mm(VD_INCHES) - error));
}

static void measure(const VdGame *game, VdReviewItem *item)
{
  const VdPiece *piece = vd_game_piece(game, item->piece);
  const VdPose *from = item->from;
  const VdPose *to = item->seen->pdata[0];
  item->kind = VD_REVIEW_MOVED;
  if (from == NULL)
    return;
  item->distance = vd_point_distance(vd_pose_point(from), vd_pose_point(to));
  const int turn = ABS(from->facing - to->facing);
  if (item->distance * vd_tape_mm(game->options->tape) < item->slack &&
      MIN(turn, 360 - turn) <= STILL_DEGREES)
    item->kind = VD_REVIEW_STILL;
  /* Deployment has no allowance, figures have their own, and an old place is of an unknown turn. */
  item->too_far = game->playing && game->turn > 0 && piece->state != VD_STATE_FIGURES &&
                  !piece->old &&
                  item->distance > vd_game_to_tape(game, allowance_of(game, piece)) +
                                       vd_game_to_tape(game, game->options->map_tolerance);
}

static VdReviewItem *find(const VdGame *game, const VdPiece *piece, int tag, const GArray *spots)
{
  VdReviewItem *item = g_new(VdReviewItem, 1);
  *item =
      (VdReviewItem){piece->id, VD_REVIEW_MISSING,
                     piece->pose != NULL ? vd_pose_ref(piece->pose) : NULL, vd_value_list_new()};
  VD_EACH_IN (const VdSpot, spot, spots) {
    if (spot->id == tag) {
      g_ptr_array_add(item->seen, vd_pose_at(spot->at, spot->facing));
      item->doubt = spot->doubt;
      item->slack = slack_of(spot);
    }
  }
  if (item->seen->len > 1) {
    item->kind = VD_REVIEW_TWICE;
  } else if (item->seen->len == 1) {
    measure(game, item);
    if (item->doubt != VD_DOUBT_NONE)
      item->kind = VD_REVIEW_DOUBTFUL;
  }
  return item;
}

static int compare_kinds(gconstpointer a, gconstpointer b)
{
  return (int)(*(VdReviewItem *const *)a)->kind - (int)(*(VdReviewItem *const *)b)->kind;
}

VdReview *vd_review_new(const VdGame *game, const VdPhotos *photos, GError **error)
{
  g_autoptr(VdGame) dealt = vd_game_dealt(game, error);
  g_autoptr(VdTagIds) ids = dealt != NULL ? vd_tag_ids_new(dealt, error) : NULL;
  if (ids == NULL)
    return NULL;

  const GArray *spots = vd_photos_get_spots(photos);
  VdReview *review = g_new(VdReview, 1);
  *review = (VdReview){vd_game_ref(dealt), g_ptr_array_new_with_free_func(item_free),
                       (int)spots->len, vd_photos_is_blurred(photos)};
  g_set_object(&review->picture, vd_photos_get_picture(photos));
  g_autoptr(GPtrArray) pieces = vd_game_list_as_on_table(dealt, 0);
  VD_EACH (const VdPiece, piece, pieces) {
    if (piece->number == 0 || !vd_game_is_present(dealt, piece))
      continue;
    VdReviewItem *item = find(dealt, piece, vd_tag_ids_get(ids, piece->side, piece->number), spots);
    review->strangers -= (int)item->seen->len;
    g_ptr_array_add(review->items, item);
  }
  g_ptr_array_sort(review->items, compare_kinds);
  return review;
}

void vd_review_free(VdReview *review)
{
  vd_game_unref(review->game);
  g_ptr_array_unref(review->items);
  g_clear_object(&review->picture);
  g_free(review);
}

static void settle(const VdReview *review, VdReviewItem *item, const VdPose *pose)
{
  VdPose *kept = vd_pose_ref(pose);
  g_ptr_array_set_size(item->seen, 0);
  g_ptr_array_add(item->seen, kept);
  item->doubt = VD_DOUBT_NONE;
  item->slack = STILL_MM;
  measure(review->game, item);
}

void vd_review_settle(VdReview *review, int piece, const VdPose *pose)
{
  VD_EACH (VdReviewItem, item, review->items)
    if (item->piece == piece)
      settle(review, item, pose);
}

void vd_review_settle_doubts(VdReview *review)
{
  VD_EACH (VdReviewItem, item, review->items)
    if (item->kind == VD_REVIEW_DOUBTFUL)
      settle(review, item, item->seen->pdata[0]);
}

int vd_review_count(const VdReview *review, VdReviewKind kind)
{
  int count = 0;
  VD_EACH (const VdReviewItem, item, review->items)
    count += item->kind == kind;
  return count;
}

static char *format_length(const VdGame *game, double length)
{
  return vd_distance_format(vd_distance_of(round(length * 10) / 10, game->options->tape));
}

static char *describe_move(const VdGame *game, const VdReviewItem *item)
{
  if (item->from == NULL)
    return g_strdup(_("New on the map."));
  if (item->distance * vd_tape_mm(game->options->tape) < item->slack)
    return g_strdup(_("Turned on the spot."));
  g_autofree char *distance = format_length(game, item->distance);
  if (!item->too_far)
    return g_strdup_printf(_("Moved %s."), distance);
  g_autofree char *allowance = format_length(
      game, vd_game_to_tape(game, allowance_of(game, vd_game_piece(game, item->piece))));
  return g_strdup_printf(_("Moved %s, but one move is at most %s."), distance, allowance);
}

char *vd_review_item_describe(const VdReview *review, const VdReviewItem *item)
{
  const guint places = item->seen->len;
  switch (item->kind) {
  case VD_REVIEW_TWICE:
    return g_strdup_printf(ngettext("Seen in %u place.", "Seen in %u places.", places), places);
  case VD_REVIEW_DOUBTFUL:
    return g_strjoin(" ", _("Its place is unsure."), vd_doubt_describe(item->doubt), NULL);
  case VD_REVIEW_MISSING:
    return g_strdup(_("Not found."));
  case VD_REVIEW_MOVED:
    return describe_move(review->game, item);
  default:
    return g_strdup(_("Has not moved."));
  }
}

/* Posts or corners fit just as well with north and south exchanged. Only the pieces can tell. */
static gboolean has_changed_ends(const VdReview *review)
{
  const VdPoint size = vd_map_size(review->game->map);
  int compared = 0;
  int opposite = 0;
  VD_EACH (const VdReviewItem, item, review->items) {
    if (item->from == NULL || item->seen->len != 1)
      continue;
    const VdPoint at = vd_pose_point(item->seen->pdata[0]);
    const VdPoint turned = {size.x - at.x, size.y - at.y};
    compared++;
    opposite += vd_point_distance(vd_pose_point(item->from), turned) < item->distance;
  }
  return compared >= FEWEST_TO_JUDGE && 3 * opposite > 2 * compared;
}

char *vd_review_remark(const VdReview *review)
{
  g_autoptr(GString) text = g_string_new(NULL);
  if (review->strangers > 0)
    g_string_printf(text,
                    ngettext("%d tag on the table belongs to no piece in play.",
                             "%d tags on the table belong to no piece in play.", review->strangers),
                    review->strangers);
  if (has_changed_ends(review))
    vd_text_append(text, " ",
                   _("The pieces seem to have changed ends. Check which edge is north."));
  if (!review->game->options->tags && vd_review_count(review, VD_REVIEW_MISSING) > 0)
    vd_text_append(text, " ",
                   _("Pieces are found by their tags, and this game is printed without them."));
  if (review->blurred && vd_review_count(review, VD_REVIEW_MISSING) > 0)
    vd_text_append(text, " ", _("The picture is blurred, and a sharper one may show more."));
  return text->len > 0 ? g_strdup(text->str) : NULL;
}

static VdMapImage *shrink(const GdkPixbuf *picture)
{
  g_autoptr(GBytes) jpeg = vd_image_encode(picture, VD_MAP_PHOTO_SIDE, VD_MAP_PHOTO_BYTES, NULL);
  return jpeg != NULL ? vd_map_image_from_bytes(jpeg, NULL) : NULL;
}

VdRequest *vd_review_request(const VdReview *review, gboolean keep_picture)
{
  g_autoptr(VdRequest) request = vd_request_new("position");
  int parts = 0;
  VD_EACH (const VdReviewItem, item, review->items) {
    const gboolean old = vd_game_piece(review->game, item->piece)->old;
    const gboolean settled = vd_review_item_is_settled(item);
    if (settled ? item->kind == VD_REVIEW_STILL && !old : item->from == NULL || old)
      continue;
    if (parts++ > 0)
      vd_request_begin_part(request);
    vd_request_add_id(request, "piece", item->piece);
    if (settled) {
      const VdPose *pose = item->kind == VD_REVIEW_STILL ? item->from : item->seen->pdata[0];
      vd_request_add_point(request, "at", vd_pose_point(pose));
      vd_request_add_int(request, "facing", pose->facing);
    } else {
      vd_request_add_flag(request, "old", TRUE);
    }
  }
  g_autoptr(VdMapImage) image =
      keep_picture && review->picture != NULL ? shrink(review->picture) : NULL;
  if (parts == 0 && image == NULL)
    return NULL;
  /* A blank one still tells the handler that the positions come from a photograph. */
  g_autoptr(VdMapImage) blank = vd_map_image_new();
  vd_request_attach(request, image != NULL ? image : blank);
  return g_steal_pointer(&request);
}
