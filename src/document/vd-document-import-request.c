#include "document/vd-document-import-unit.h"

#include "base/vd-limits.h"
#include "base/vd-text.h"

static gboolean has_real_pieces(const VdGame *game, int side)
{
  VD_EACH (const VdPiece, piece, game->pieces)
    if (piece->side == side && piece->unit->real)
      return TRUE;
  return FALSE;
}

static gboolean restore_side(VdSide *side, const VdForce *top, GError **error)
{
  static const char *const KEPT[] = {"colour", "emblem", "skill", "corps"};
  g_autoptr(GHashTable) fields = g_hash_table_new(g_str_hash, g_str_equal);
  for (gsize i = 0; i < G_N_ELEMENTS(KEPT); i++)
    g_hash_table_insert(fields, (gpointer)KEPT[i], g_hash_table_lookup(top->fields, KEPT[i]));
  const char *base64 = g_hash_table_lookup(top->fields, VD_IMPORT_PICTURE);
  if (base64 != NULL) {
    gsize size = 0;
    guchar *data = g_base64_decode(base64, &size);
    g_autoptr(GBytes) png = g_bytes_new_take(data, size);
    side->picture = vd_emblem_picture_from_bytes(png);
  }
  return vd_import_set_fields(side, fields, top->line, error);
}

/* The dummy table's column is the number of corps, or of divisions in a smaller game. */
static VdSide *make_side(const VdPlannedSide *planned, const VdGame *game, GError **error)
{
  const gboolean is_new = planned->id < 0 || planned->replaces;
  g_autoptr(VdSide) side = is_new ? vd_side_new() : vd_side_copy(vd_game_side(game, planned->id));
  side->id = planned->id;
  vd_text_set(&side->name, planned->name);
  if (has_real_pieces(game, planned->id))
    side->corps += planned->corps;
  else if (planned->corps > 0 || planned->divisions > 0)
    side->corps = planned->corps > 0 ? planned->corps : planned->divisions;
  side->corps = MIN(side->corps, VD_MAX_COUNT);

  if (planned->replaces)
    side->skill = vd_game_side(game, planned->id)->skill;
  if (is_new && planned->top->fields != NULL && !restore_side(side, planned->top, error))
    return NULL;
  return g_steal_pointer(&side);
}

static int find_last_player(const VdGame *game)
{
  int last = 0;
  VD_EACH (const VdSide, side, game->sides)
    VD_EACH (const VdPlayer, player, side->players)
      last = MAX(last, player->id);
  return last;
}

/* A new player gets an id at once, so that pieces can name it. */
static int find_player(VdSide *side, const char *name, int *last_id)
{
  if (name == NULL)
    return 0;
  VD_EACH (const VdPlayer, player, side->players)
    if (vd_text_same(player->name, name))
      return player->id;
  VdPlayer *player = vd_player_new();
  player->id = ++*last_id;
  vd_text_set(&player->name, name);
  g_ptr_array_add(side->players, player);
  return player->id;
}

/* Frees the colours and emblems of the sides that are replaced, so that the Union can be blue. */
static void strip_blank_sides(VdRequest *request, const VdImportPlan *plan, const VdGame *game)
{
  VD_EACH (const VdPlannedSide, planned, plan->sides) {
    if (!planned->replaces)
      continue;
    g_autoptr(VdSide) side = vd_side_copy(vd_game_side(game, planned->id));
    vd_text_set(&side->colour, "#000000");
    side->emblem = VD_EMBLEM_TREFOIL;
    vd_request_attach(request, side);
  }
}

VdRequest *vd_import_plan_request(const VdImportPlan *plan, const VdGame *game, const char *source,
                                  GError **error)
{
  g_autoptr(GPtrArray) sides = vd_value_list_new();
  for (guint i = 0; i < plan->sides->len; i++) {
    VdSide *side = make_side(plan->sides->pdata[i], game, error);
    if (side == NULL)
      return NULL;
    g_ptr_array_add(sides, side);
  }

  g_autoptr(GPtrArray) pieces = vd_value_list_new();
  int last_player = find_last_player(game);
  for (guint i = 0; i < plan->pieces->len; i++) {
    const VdPlannedPiece *planned = vd_import_plan_piece(plan, i);
    VdPiece *piece = vd_piece_new();
    g_ptr_array_add(pieces, piece);
    piece->side = planned->side->id;
    piece->unit = vd_import_make_unit(planned, error);
    if (piece->unit == NULL)
      return NULL;
    guint index = 0;
    if (g_ptr_array_find(plan->sides, planned->side, &index))
      piece->player =
          find_player(sides->pdata[index], vd_import_player_of(planned->formation), &last_player);
  }

  VdRequest *request = vd_request_new("put");
  vd_request_add(request, "source", source);
  strip_blank_sides(request, plan, game);
  VD_EACH (const VdSide, side, sides)
    if (side->id < 0 || !vd_value_equal(side, vd_game_side(game, side->id)))
      vd_request_attach(request, side);
  for (guint i = 0; i < pieces->len; i++)
    vd_request_attach(request, pieces->pdata[i]);
  return request;
}
