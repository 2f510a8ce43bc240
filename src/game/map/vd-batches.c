#include "game/map/vd-batches.h"

#include "base/vd-dice.h"
#include "base/vd-each.h"

static int turn_of(const VdPiece *piece)
{
  return MAX(piece->unit->arrives, 1);
}

gboolean vd_piece_same_batch(const VdPiece *a, const VdPiece *b)
{
  return a->side == b->side && a->unit->kind == b->unit->kind && a->unit->kind != VD_KIND_HIDDEN &&
         turn_of(a) == turn_of(b);
}

gboolean vd_piece_is_late(const VdPiece *piece)
{
  return turn_of(piece) > 1;
}

static guint hash_batch(gconstpointer piece)
{
  return (guint)((const VdPiece *)piece)->side * 65599 + (guint)turn_of(piece);
}

static gboolean same_batch(gconstpointer a, gconstpointer b)
{
  return vd_piece_same_batch(a, b);
}

static gboolean may_be_dummy(const VdPiece *piece)
{
  return piece->state == VD_STATE_UNKNOWN || piece->state == VD_STATE_COVERED ||
         piece->state == VD_STATE_OPEN;
}

GHashTable *vd_batches_list_partial(const VdGame *game)
{
  GHashTable *partial = g_hash_table_new(hash_batch, same_batch);
  VD_EACH (VdPiece, piece, game->pieces)
    if (piece->pose == NULL && !piece->left_map && may_be_dummy(piece) &&
        vd_game_is_present(game, piece))
      g_hash_table_add(partial, piece);
  return partial;
}

gboolean vd_batches_have_gaps(const VdGame *game, int side)
{
  g_autoptr(GHashTable) partial = vd_batches_list_partial(game);
  VD_EACH (const VdPiece, piece, game->pieces)
    if (piece->side == side && piece->pose != NULL && may_be_dummy(piece) &&
        g_hash_table_contains(partial, piece))
      return TRUE;
  return FALSE;
}

gboolean vd_piece_place_is_public(const VdGame *game, GHashTable *partial, const VdPiece *piece)
{
  return game->map != NULL && game->playing && piece->pose != NULL &&
         vd_game_is_present(game, piece) &&
         !(may_be_dummy(piece) && g_hash_table_contains(partial, piece));
}

static int compare_on_table(gconstpointer a, gconstpointer b, gpointer game)
{
  const VdPiece *first = *(const VdPiece *const *)a;
  const VdPiece *second = *(const VdPiece *const *)b;
  const gboolean down = first->pose != NULL && vd_game_is_face_down(game, first);
  if (down != (second->pose != NULL && vd_game_is_face_down(game, second)))
    return down ? 1 : -1;
  if (!down)
    return 0;
  return first->pose->x != second->pose->x ? first->pose->x - second->pose->x
                                           : first->pose->y - second->pose->y;
}

GPtrArray *vd_game_list_as_on_table(const VdGame *game, int side)
{
  GPtrArray *all = g_ptr_array_new();
  VD_EACH (const VdSide, each, game->sides) {
    if (side != 0 && side != each->id)
      continue;
    GPtrArray *pieces = vd_game_list_pieces(game, each->id);
    g_ptr_array_sort_with_data(pieces, compare_on_table, (gpointer)game);
    g_ptr_array_extend_and_steal(all, pieces);
  }
  return all;
}

/* The table sees who moves a piece, so mixing the players' commands would hide nothing more. */
static gboolean same_command(gconstpointer a, gconstpointer b)
{
  return same_batch(a, b) && ((const VdPiece *)a)->player == ((const VdPiece *)b)->player;
}

/* Each piece in turn changes places with itself, or with one of its command that came before. */
void vd_batches_shuffle(VdGame *game)
{
  g_autoptr(GHashTable) batches =
      g_hash_table_new_full(hash_batch, same_command, NULL, (GDestroyNotify)g_ptr_array_unref);
  VdDice dice = {game->seed, "places"};
  for (guint i = 0; i < game->pieces->len; i++) {
    VdPiece *piece = game->pieces->pdata[i] = vd_value_unshare(game->pieces->pdata[i]);
    if (piece->unit->kind == VD_KIND_HIDDEN)
      continue;
    g_clear_pointer(&piece->plot, vd_plot_unref);
    piece->old = FALSE;
    if (!g_hash_table_contains(batches, piece))
      g_hash_table_insert(batches, piece, g_ptr_array_new());
    GPtrArray *batch = g_hash_table_lookup(batches, piece);
    g_ptr_array_add(batch, piece);
    VdPiece *other = batch->pdata[vd_dice_draw(&dice, (int)batch->len)];
    VdPose *pose = piece->pose;
    piece->pose = other->pose;
    other->pose = pose;
  }
}
