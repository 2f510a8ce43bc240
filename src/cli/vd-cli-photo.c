#include "cli/vd-cli.h"

#include "base/vd-each.h"
#include "base/vd-error.h"
#include "game/map/vd-footprints.h"
#include "map/vd-corners.h"
#include "tags/vd-review.h"
#include "tags/vd-tag-ids.h"
#include "view/vd-map-image.h"

#include <glib/gi18n.h>
#include <math.h>

static void add_length(JsonBuilder *json, const char *name, double length)
{
  json_builder_set_member_name(json, name);
  json_builder_add_double_value(json, round(length * 1000) / 1000);
}

/* Close it with json_builder_end_object(). */
static void begin_piece(JsonBuilder *json, const VdGame *game, const VdPiece *piece)
{
  json_builder_begin_object(json);
  vd_json_text(json, "side", vd_game_side(game, piece->side)->name);
  vd_json_int(json, "number", piece->number);
}

static void list_posts(VdCliCall *call, const VdGame *game)
{
  g_autoptr(GArray) posts = vd_posts_list(vd_map_size(game->map), game->options->tape);
  vd_json_begin_array(call->json, "posts");
  VD_EACH_IN (const VdPost, post, posts) {
    g_autofree char *place = vd_post_describe(post, game->options->tape);
    g_string_append_printf(call->text, _("Tag %d: post %d. %s.\n"), post->id, post->id + 1, place);
    json_builder_begin_object(call->json);
    vd_json_int(call->json, "id", post->id);
    add_length(call->json, "x", post->at.x);
    add_length(call->json, "y", post->at.y);
    vd_json_int(call->json, "mm", VD_POST_TAG_MM);
    json_builder_end_object(call->json);
  }
  json_builder_end_array(call->json);
}

static gboolean run_tags(VdCliCall *call, GError **error)
{
  const VdGame *undealt = vd_document_get_game(call->document);
  g_autoptr(VdGame) game = vd_game_need_map(undealt, error) ? vd_game_dealt(undealt, error) : NULL;
  g_autoptr(VdTagIds) ids = game != NULL ? vd_tag_ids_new(game, error) : NULL;
  if (ids == NULL)
    return FALSE;

  list_posts(call, game);
  g_autoptr(GPtrArray) pieces = vd_game_list_pieces(game, 0);
  vd_json_begin_array(call->json, "pieces");
  VD_EACH (const VdPiece, piece, pieces) {
    if (piece->number == 0)
      continue;
    const int id = vd_tag_ids_get(ids, piece->side, piece->number);
    g_string_append_printf(call->text, _("Tag %d: %s %d\n"), id,
                           vd_game_side(game, piece->side)->name, piece->number);
    begin_piece(call->json, game, piece);
    vd_json_int(call->json, "id", id);
    json_builder_end_object(call->json);
  }
  json_builder_end_array(call->json);
  return TRUE;
}

static const VdParam PHOTO_PARAMS[] = {
    {"image", VD_PARAM_POSITIONAL | VD_PARAM_REQUIRED | VD_PARAM_REPEATED, "IMAGE",
     N_("A photograph: JPEG, PNG or HEIC. Several are combined")},
    {"corners", 0, "\"X,Y X,Y X,Y X,Y\"",
     N_("With no posts: the north-west, north-east, south-east and south-west corners of the "
        "table, in pixels from the top left of one upright photograph")},
    {"trust", VD_PARAM_SWITCH, NULL, N_("Also move the pieces whose places are unsure")},
    {"keep-picture", VD_PARAM_SWITCH, NULL,
     N_("Keep a small picture, for the players’ map and the debrief")},
    {"dry-run", VD_PARAM_SWITCH, NULL, N_("Say what was found, and change nothing")},
    {NULL},
};

static gboolean read_corners(const char *text, GBytes *bytes, VdPixel corners[4], GError **error)
{
  g_autoptr(GArray) points = vd_points_parse(text, error);
  g_autoptr(GdkPixbuf) image =
      points != NULL ? vd_image_read(bytes, VD_MAX_IMAGE_SIDE, error) : NULL;
  if (image == NULL)
    return FALSE;
  if (points->len != 4)
    return vd_refuse(error, _("--corners takes four corners."));
  for (int i = 0; i < 4; i++) {
    const VdPoint point = g_array_index(points, VdPoint, i);
    corners[i] =
        (VdPixel){point.x / gdk_pixbuf_get_width(image), point.y / gdk_pixbuf_get_height(image)};
  }
  return TRUE;
}

static gboolean add_photograph(VdPhotos *photos, const char *path, const char *corners_text,
                               GError **error)
{
  g_autoptr(GBytes) bytes = vd_image_load_bytes(path, error);
  if (bytes == NULL)
    return FALSE;
  VdPixel corners[4];
  if ((corners_text == NULL || read_corners(corners_text, bytes, corners, error)) &&
      vd_photos_add(photos, bytes, corners_text != NULL ? corners : NULL, NULL, error))
    return TRUE;
  g_autofree char *name = g_filename_display_basename(path);
  g_prefix_error(error, "%s: ", name);
  return FALSE;
}

static void add_pose(JsonBuilder *json, const VdPose *pose)
{
  add_length(json, "x", vd_pose_point(pose).x);
  add_length(json, "y", vd_pose_point(pose).y);
  vd_json_int(json, "facing", pose->facing);
}

/* A piece whose place is unsure is missing too, since it is not moved. */
static void add_items(JsonBuilder *json, const VdReview *review)
{
  const VdGame *game = review->game;
  for (int found = 1; found >= 0; found--) {
    vd_json_begin_array(json, found ? "found" : "missing");
    VD_EACH (const VdReviewItem, item, review->items) {
      if (vd_review_item_is_settled(item) != found)
        continue;
      begin_piece(json, game, vd_game_piece(game, item->piece));
      if (found) {
        add_pose(json, item->seen->pdata[0]);
        vd_json_flag(json, "moved", item->kind == VD_REVIEW_MOVED);
        vd_json_flag(json, "too_far", item->too_far);
      }
      json_builder_end_object(json);
    }
    json_builder_end_array(json);
  }
  vd_json_begin_array(json, "unsure");
  VD_EACH (const VdReviewItem, item, review->items) {
    if (vd_review_item_is_settled(item))
      continue;
    g_autofree char *why = vd_review_item_describe(review, item);
    VD_EACH (const VdPose, pose, item->seen) {
      begin_piece(json, game, vd_game_piece(game, item->piece));
      add_pose(json, pose);
      vd_json_text(json, "why", why);
      json_builder_end_object(json);
    }
  }
  json_builder_end_array(json);
}

static void describe(GString *text, const VdReview *review)
{
  VD_EACH (const VdReviewItem, item, review->items) {
    g_autofree char *name =
        vd_game_secret_name(review->game, vd_game_piece(review->game, item->piece));
    g_autofree char *words = vd_review_item_describe(review, item);
    g_string_append_printf(text, "%s: %s", name, words);
    VD_EACH (const VdPose, pose, item->seen)
      g_string_append_printf(text, " (%.1f; %.1f; %d°)", vd_pose_point(pose).x,
                             vd_pose_point(pose).y, pose->facing);
    g_string_append_c(text, '\n');
  }
  g_autofree char *remarks = vd_review_remark(review);
  if (remarks != NULL)
    g_string_append_printf(text, "%s\n", remarks);
}

static gboolean run_photo(VdCliCall *call, GError **error)
{
  const VdGame *game = vd_document_get_game(call->document);
  const char *corners = vd_request_get(call->request, "corners");
  if (corners != NULL && vd_request_get_nth(call->request, "image", 1) != NULL)
    return vd_fail(error, VD_ERROR_USAGE, _("--corners goes with one photograph."));
  g_autoptr(VdPhotos) photos = vd_photos_new_for_game(game, error);
  if (photos == NULL)
    return FALSE;
  if (vd_cli_switch(call, "keep-picture"))
    vd_photos_keep_picture(photos, VD_MAP_PHOTO_SIDE);
  const char *path = NULL;
  for (guint i = 0; (path = vd_request_get_nth(call->request, "image", i)) != NULL; i++)
    if (!add_photograph(photos, path, corners, error))
      return FALSE;

  g_autoptr(VdReview) review = vd_review_new(game, photos, error);
  if (review == NULL)
    return FALSE;
  if (vd_cli_switch(call, "trust"))
    vd_review_settle_doubts(review);
  add_items(call->json, review);
  describe(call->text, review);
  if (vd_cli_switch(call, "dry-run"))
    return TRUE;
  g_autoptr(VdRequest) request = vd_review_request(review, TRUE);
  return request == NULL || vd_cli_run_request(call, request, error);
}

const VdCliTool vd_cli_photo_tools[] = {
    {"tags", run_tags, FALSE, N_("List the posts, and the tag of each piece"), VD_NO_PARAMS},
    {"photo", run_photo, FALSE, N_("Move the pieces to where photographs show them"), PHOTO_PARAMS},
    {NULL},
};
