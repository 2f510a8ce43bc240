#include "gui/map/vd-lay-out.h"

#include "base/vd-each.h"
#include "game/map/vd-batches.h"
#include "game/map/vd-footprints.h"
#include "game/map/vd-target.h"
#include "map/vd-corners.h"

#include <math.h>

enum { MOST_TRIES = 16, MOST_ACROSS = 60 };

typedef struct {
  const VdGround *ground; /* NULL for a strip along an edge. */
  VdPoint low;            /* The corners of a box round it. */
  VdPoint high;
  int facing;
} Region;

typedef struct {
  VdPoint at;
  int row;       /* From the rear. */
  double offset; /* From the middle of the row. */
} Slot;

static void offer(const VdMapBoard *board, GArray *tokens, int token)
{
  if (vd_token_pose(board->view, token) == NULL && vd_map_board_may_move(board, token))
    g_array_append_val(tokens, token);
}

static void offer_commanders(const VdMapBoard *board, GArray *tokens, const VdSide *side)
{
  offer(board, tokens, vd_token_of_commander((VdWho){side->id, 0}));
  VD_EACH (const VdPlayer, player, side->players)
    offer(board, tokens, vd_token_of_commander((VdWho){side->id, player->id}));
}

static void shuffle_secrets(const VdGame *game, GArray *tokens)
{
  g_autoptr(GPtrArray) secret = g_ptr_array_new();
  for (guint i = 0; i < tokens->len; i++) {
    const VdPiece *piece = vd_game_piece(game, g_array_index(tokens, int, i));
    if (piece != NULL && piece->unit->kind != VD_KIND_HIDDEN &&
        (piece->number == 0 || vd_game_is_face_down(game, piece)))
      g_ptr_array_add(secret, &g_array_index(tokens, int, i));
  }
  for (guint i = secret->len; i > 1; i--) {
    int *a = secret->pdata[i - 1];
    int *b = secret->pdata[g_random_int_range(0, (int)i)];
    const int token = *a;
    *a = *b;
    *b = token;
  }
}

/* If only the real ones came straight onto the map, the others would be known for dummies. */
static gboolean lacks_entry(const VdGame *game, const VdPiece *piece)
{
  if (piece->pose != NULL || piece->unit->kind == VD_KIND_HIDDEN)
    return FALSE;
  VD_EACH (const VdPiece, other, game->pieces)
    if (other->pose != NULL && other->side == piece->side &&
        other->unit->kind == piece->unit->kind && other->unit->arrives > MAX(game->turn, 1))
      return TRUE;
  return FALSE;
}

static gboolean joins_others(const VdGame *game, const VdPiece *piece)
{
  if (piece->unit->arrives > MAX(game->turn, 1))
    return TRUE;
  VD_EACH (const VdPiece, other, game->pieces)
    if (other->pose != NULL && !piece->left_map && vd_piece_same_batch(other, piece))
      return TRUE;
  return FALSE;
}

GArray *vd_lay_out_list(const VdMapBoard *board, int side)
{
  const VdGame *game = vd_map_board_game(board);
  GArray *tokens = g_array_new(FALSE, FALSE, sizeof(int));
  if (!vd_actor_shares(board->actor, (VdWho){side, 0}))
    return tokens;
  g_autoptr(GPtrArray) pieces = vd_game_list_pieces(game, side);
  VD_EACH (const VdPiece, piece, pieces)
    if (piece->state != VD_STATE_REMOVED &&
        (piece->unit->arrives <= MAX(game->turn, 1) || lacks_entry(game, piece)))
      offer(board, tokens, piece->id);
  shuffle_secrets(game, tokens);
  if (game->options->systems[VD_KIND_CARD])
    offer_commanders(board, tokens, vd_game_side(game, side));
  return tokens;
}

GArray *vd_lay_out_list_for_rows(const VdMapBoard *board, int side)
{
  const VdGame *game = vd_map_board_game(board);
  GArray *tokens = vd_lay_out_list(board, side);
  for (guint i = tokens->len; i-- > 0;) {
    const VdPiece *piece = vd_game_piece(game, g_array_index(tokens, int, i));
    if (piece != NULL && joins_others(game, piece))
      g_array_remove_index(tokens, i);
  }
  return tokens;
}

GArray *vd_lay_out_list_commanders(const VdMapBoard *board)
{
  GArray *tokens = g_array_new(FALSE, FALSE, sizeof(int));
  VD_EACH (const VdSide, side, vd_map_board_game(board)->sides)
    if (vd_actor_shares(board->actor, (VdWho){side->id, 0}))
      offer_commanders(board, tokens, side);
  return tokens;
}

int vd_lay_out_facing(const VdMap *map, VdPoint point)
{
  const VdPoint size = vd_map_size(map);
  const double gaps[] = {point.y, point.x, size.y - point.y, size.x - point.x};
  int nearest = 0;
  for (int i = 1; i < 4; i++)
    if (gaps[i] < gaps[nearest])
      nearest = i;
  return 90 * nearest;
}

static Region region_of(const VdMap *map, const VdGround *ground)
{
  const VdPoint size = vd_map_size(map);
  Region region = {ground, size, {0, 0}};
  for (guint i = 0; i < vd_ground_count(ground); i++) {
    const VdPoint corner = vd_ground_corner(ground, i);
    const VdPoint at = {CLAMP(corner.x, 0, size.x), CLAMP(corner.y, 0, size.y)};
    region.low = (VdPoint){MIN(region.low.x, at.x), MIN(region.low.y, at.y)};
    region.high = (VdPoint){MAX(region.high.x, at.x), MAX(region.high.y, at.y)};
  }
  region.facing = vd_lay_out_facing(
      map, (VdPoint){(region.low.x + region.high.x) / 2, (region.low.y + region.high.y) / 2});
  return region;
}

/* With no zones, the sides take the south, north, west and east edges in turn. */
static Region find_home(const VdGame *game, int side)
{
  VD_EACH (const VdGround, ground, game->map->grounds)
    if (ground->kind == VD_GROUND_ZONE && ground->side == side)
      return region_of(game->map, ground);
  const VdPoint size = vd_map_size(game->map);
  const Region edges[] = {
      {NULL, {0, 0}, {size.x, size.y / 4}, 0},
      {NULL, {0, size.y * 3 / 4}, size, 180},
      {NULL, {0, size.y / 4}, {size.x / 4, size.y * 3 / 4}, 90},
      {NULL, {size.x * 3 / 4, size.y / 4}, {size.x, size.y * 3 / 4}, 270},
  };
  guint index = 0;
  g_ptr_array_find(game->sides, vd_game_side(game, side), &index);
  return edges[index % G_N_ELEMENTS(edges)];
}

static gboolean is_free(const GArray *taken, const VdFootprint *footprint)
{
  for (guint i = 0; i < taken->len; i++)
    if (vd_footprint_gap(&g_array_index(taken, VdFootprint, i), footprint) <= 0)
      return FALSE;
  return TRUE;
}

/* A new array of Slot: a grid over the region, in cells a little larger than `size`. */
static GArray *list_slots(const Region *region, VdFootprint size, const GArray *taken)
{
  GArray *slots = g_array_new(FALSE, FALSE, sizeof(Slot));
  const VdPoint span = {region->high.x - region->low.x, region->high.y - region->low.y};
  const VdPoint middle = {region->low.x + span.x / 2, region->low.y + span.y / 2};
  const double front = region->facing % 180 == 0 ? span.x : span.y;
  const double depth = region->facing % 180 == 0 ? span.y : span.x;
  const int columns = (int)CLAMP(front / (size.width + MIN(size.width, 1)), 1, MOST_ACROSS);
  const int rows = (int)CLAMP(depth / (size.depth + MIN(size.depth, 1)), 1, MOST_ACROSS);
  for (int i = 0; i < rows * columns; i++) {
    Slot slot = {.row = i / columns, .offset = front * ((i % columns + 0.5) / columns - 0.5)};
    slot.at = vd_point_along(middle, region->facing, depth * ((slot.row + 0.5) / rows - 0.5));
    slot.at = vd_point_along(slot.at, region->facing % 180 + 90, slot.offset);
    size.centre = slot.at;
    size.facing = region->facing;
    if (is_free(taken, &size) && (region->ground == NULL ||
                                  vd_ground_distance(region->ground, &(VdFootprint){slot.at}) == 0))
      g_array_append_val(slots, slot);
  }
  return slots;
}

static int compare_slots(gconstpointer first, gconstpointer second, gpointer from_the_middle)
{
  const Slot *a = first;
  const Slot *b = second;
  const double difference =
      from_the_middle != NULL ? fabs(a->offset) - fabs(b->offset) : a->offset - b->offset;
  return a->row != b->row ? a->row - b->row : (difference > 0) - (difference < 0);
}

/* Where there is no room, they overlap rather than leave the region. */
static void stand_in(const VdGame *game, const Region *region, const GArray *tokens, GArray *taken,
                     VdRequest *request)
{
  const double least = vd_map_size(game->map).x / 30;
  VdFootprint size = {.width = least, .depth = least};
  for (guint i = 0; i < tokens->len; i++) {
    const VdPiece *piece = vd_game_piece(game, g_array_index(tokens, int, i));
    const VdFootprint own = piece != NULL ? vd_piece_footprint(game, piece, NULL) : size;
    size = (VdFootprint){.width = MAX(size.width, own.width), .depth = MAX(size.depth, own.depth)};
  }
  g_autoptr(GArray) slots = list_slots(region, size, taken);
  for (int tries = 0; slots->len < tokens->len && tries < MOST_TRIES; tries++) {
    size = (VdFootprint){.width = size.width * 0.85, .depth = size.depth * 0.85};
    g_autoptr(GArray) nothing = g_array_new(FALSE, FALSE, sizeof(VdFootprint));
    g_array_unref(slots);
    slots = list_slots(region, size, tries < MOST_TRIES / 2 ? taken : nothing);
  }
  g_array_sort_with_data(slots, compare_slots, slots);
  g_array_set_size(slots, MIN(slots->len, tokens->len));
  g_array_sort_with_data(slots, compare_slots, NULL);

  for (guint i = 0; i < tokens->len; i++) {
    size.centre = slots->len > 0 ? g_array_index(slots, Slot, i % slots->len).at : region->low;
    size.facing = region->facing;
    g_array_append_val(taken, size);
    g_autoptr(VdPose) pose = vd_pose_at(size.centre, size.facing);
    vd_token_add_position(request, game, g_array_index(tokens, int, i), pose);
  }
}

static gboolean is_hidden(const VdGame *game, int token)
{
  return token > 0 && vd_game_piece(game, token)->unit->kind == VD_KIND_HIDDEN;
}

/* A card or a marker may have an area too, but its dummies have none. */
static const VdGround *find_area(const VdGame *game, int token)
{
  return is_hidden(game, token) ? vd_game_area_named(game, vd_game_piece(game, token)->unit->area)
                                : NULL;
}

static gboolean stand_together(const VdGame *game, int a, int b)
{
  return (a > 0) == (b > 0) && is_hidden(game, a) == is_hidden(game, b) &&
         find_area(game, a) == find_area(game, b);
}

VdRequest *vd_lay_out_request(const VdMapBoard *board, int side)
{
  const VdGame *game = vd_map_board_game(board);
  VdRequest *request = vd_request_new("position");
  /* No hidden element counts here, or a gap in a row of markers would show where it is. */
  g_autoptr(GArray) taken = g_array_new(FALSE, FALSE, sizeof(VdFootprint));
  VD_EACH (const VdMapPiece, piece, board->view->pieces)
    if (piece->pose != NULL && piece->arrives == 0 && piece->kind != VD_KIND_HIDDEN) {
      const VdFootprint footprint = vd_map_piece_footprint(piece, piece->pose);
      g_array_append_val(taken, footprint);
    }

  g_autoptr(GArray) tokens = vd_lay_out_list_for_rows(board, side);
  while (tokens->len > 0) {
    const int first = g_array_index(tokens, int, 0);
    const VdGround *area = find_area(game, first);
    g_autoptr(GArray) group = g_array_new(FALSE, FALSE, sizeof(int));
    for (guint i = tokens->len; i-- > 0;) {
      const int token = g_array_index(tokens, int, i);
      if (stand_together(game, first, token)) {
        g_array_prepend_val(group, token);
        g_array_remove_index(tokens, i);
      }
    }
    Region region = find_home(game, side);
    const int facing = region.facing;
    region = area != NULL ? region_of(game->map, area) : region;
    region.facing = facing;
    const guint seen = taken->len;
    stand_in(game, &region, group, taken, request);
    if (is_hidden(game, first))
      g_array_set_size(taken, seen);
  }
  return request;
}
