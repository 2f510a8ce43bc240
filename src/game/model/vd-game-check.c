#include "game/model/vd-game-check.h"

#include "base/vd-error.h"
#include "base/vd-limits.h"
#include "base/vd-text.h"

#include <glib/gi18n.h>

static gboolean claim_name(GHashTable *names, const char *name, GError **error)
{
  if (vd_text_same(name, "all") || name[0] == '#')
    return vd_refuse(error, _("A side or a player cannot be named “%s”."), name);
  return g_hash_table_add(names, vd_text_fold(name)) ||
         vd_refuse(error, _("There is already a side or a player named “%s”."), name);
}

static gboolean claim_side(GHashTable *names, GHashTable *players, const VdSide *side,
                           GError **error)
{
  if (!claim_name(names, side->name, error))
    return FALSE;
  VD_EACH (VdPlayer, player, side->players) {
    if (!claim_name(names, player->name, error))
      return FALSE;
    if (!g_hash_table_add(players, &player->id))
      return vd_refuse(error, _("The id %d is used twice."), player->id);
  }
  return TRUE;
}

gboolean vd_game_check_side(const VdGame *game, const VdSide *side, GError **error)
{
  g_autoptr(GHashTable) names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr(GHashTable) players = g_hash_table_new(g_int_hash, g_int_equal);
  VD_EACH (const VdSide, other, game->sides)
    if (other->id != side->id)
      claim_side(names, players, other, NULL);
  return claim_side(names, players, side, error);
}

gboolean vd_game_check_piece(const VdGame *game, const VdPiece *piece, GError **error)
{
  const VdSide *side = vd_game_side(game, piece->side);
  if (side == NULL)
    return vd_refuse(error, _("There is no side with the id %d."), piece->side);
  if (piece->player != 0 && vd_game_side_of_player(game, piece->player) != side)
    return vd_refuse(error, _("%s has no player with the id %d."), side->name, piece->player);
  return TRUE;
}

static gboolean complete_tables(VdGame *game, gconstpointer *culprit, GError **error)
{
  const VdTable *found[VD_N_TABLES] = {NULL};
  for (guint i = 0; i < game->tables->len; i++) {
    const VdTable *table = *culprit = game->tables->pdata[i];
    if (found[table->id] != NULL)
      return vd_refuse(error, _("The table “%s” is there twice."), vd_table_names[table->id].code);
    found[table->id] = table;
  }
  GPtrArray *tables = vd_value_list_new();
  for (int id = 0; id < VD_N_TABLES; id++)
    g_ptr_array_add(tables, found[id] != NULL ? vd_table_ref(found[id])
                                              : vd_table_new_standard((VdTableId)id));
  g_ptr_array_unref(game->tables);
  game->tables = tables;
  return TRUE;
}

/* One that leads nowhere or in a circle is refused when it is defined, and harmless when rolled. */
static gboolean check_own_tables(const VdGame *game, gconstpointer *culprit, GError **error)
{
  for (guint i = 0; i < game->own_tables->len; i++) {
    const VdOwnTable *table = *culprit = game->own_tables->pdata[i];
    for (guint k = 0; k < i; k++)
      if (vd_text_same(((const VdOwnTable *)game->own_tables->pdata[k])->name, table->name))
        return vd_refuse(error, _("The table “%s” is there twice."), table->name);
  }
  return TRUE;
}

static gboolean check_sides(const VdGame *game, gconstpointer *culprit, GError **error)
{
  for (guint i = game->sides->len; i-- > 0;) {
    const VdSide *side = *culprit = game->sides->pdata[i];
    if (vd_game_side(game, side->id) != side)
      return vd_refuse(error, _("The id %d is used twice."), side->id);
    if (!vd_game_check_side(game, side, error))
      return FALSE;
  }
  return TRUE;
}

static int compare_ids(gconstpointer a, gconstpointer b)
{
  return (*(const VdPiece *const *)a)->id - (*(const VdPiece *const *)b)->id;
}

static guint hash_number(gconstpointer key)
{
  const VdPiece *piece = key;
  return (guint)piece->number * VD_MAX_SIDES + (guint)piece->side;
}

static gboolean same_number(gconstpointer a, gconstpointer b)
{
  const VdPiece *first = a;
  const VdPiece *second = b;
  return first->side == second->side && first->number == second->number;
}

static gboolean complete_pieces(VdGame *game, gconstpointer *culprit, GError **error)
{
  g_autoptr(GHashTable) numbered = g_hash_table_new(hash_number, same_number);
  int previous = 0;
  g_ptr_array_sort(game->pieces, compare_ids);
  VD_EACH (VdPiece, piece, game->pieces) {
    *culprit = piece;
    if (piece->id == previous)
      return vd_refuse(error, _("The id %d is used twice."), piece->id);
    if (!vd_game_check_piece(game, piece, error))
      return FALSE;
    if (piece->number != 0 && !g_hash_table_add(numbered, piece))
      return vd_refuse(error, _("Two pieces of %s have the number %d."),
                       vd_game_side(game, piece->side)->name, piece->number);
    piece->state = vd_state_first(piece->unit->kind);
    game->options->systems[piece->unit->kind] = TRUE;
    previous = piece->id;
  }
  game->last_piece = MAX(game->last_piece, previous);
  return TRUE;
}

gboolean vd_game_complete(VdGame *game, gconstpointer *culprit, GError **error)
{
  gconstpointer unwanted = NULL;
  if (culprit == NULL)
    culprit = &unwanted;
  if (game->options == NULL)
    game->options = vd_options_new();
  return complete_tables(game, culprit, error) && check_own_tables(game, culprit, error) &&
         check_sides(game, culprit, error) && complete_pieces(game, culprit, error);
}
