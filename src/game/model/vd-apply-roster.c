#include "game/model/vd-apply.h"

#include "base/vd-error.h"
#include "base/vd-limits.h"
#include "game/model/vd-game-check.h"

#include <glib/gi18n.h>

static gboolean set_option(VdGame *game, const VdEvent *event, GError **error)
{
  const VdOptionSpec *spec = vd_option_find(event->name, error);
  game->options = vd_value_unshare(game->options);
  return spec != NULL &&
         vd_field_set(vd_option_field(spec), game->options, event->text, game->options->tape,
                      error) &&
         vd_value_check(game->options, error);
}

static gboolean put_own_table(VdGame *game, const VdEvent *event, GError **error)
{
  const VdOwnTable *table = event->child.own_table;
  const VdOwnTable *namesake = vd_own_tables_find(game->own_tables, table->name);
  const VdOwnTable *old = vd_own_tables_find(game->own_tables, event->name);
  if (namesake != NULL && namesake != old)
    return vd_refuse(error, _("There is already a table named “%s”."), table->name);
  if (old == NULL && game->own_tables->len >= VD_MAX_OWN_TABLES)
    return vd_fail(error, VD_ERROR_LIMIT, _("A scenario has at most %d tables of your own."),
                   VD_MAX_OWN_TABLES);
  vd_apply_put(game->own_tables, old, table);
  return TRUE;
}

static gboolean drop_own_table(VdGame *game, const char *name, GError **error)
{
  return g_ptr_array_remove(game->own_tables,
                            (gpointer)vd_own_tables_find(game->own_tables, name)) ||
         vd_refuse(error, _("There is no table named “%s”."), name);
}

static gboolean put_side(VdGame *game, const VdSide *side, GError **error)
{
  const VdSide *old = vd_game_side(game, side->id);
  if (old == NULL && game->sides->len >= VD_MAX_SIDES)
    return vd_fail(error, VD_ERROR_LIMIT, _("A scenario has at most %d sides."), VD_MAX_SIDES);
  if (!vd_game_check_side(game, side, error))
    return FALSE;
  vd_apply_put(game->sides, old, side);

  for (guint i = 0; i < game->pieces->len; i++) {
    const VdPiece *piece = game->pieces->pdata[i];
    if (piece->side == side->id && piece->player != 0 &&
        vd_game_side_of_player(game, piece->player) != side)
      vd_apply_own_piece_at(game, i)->player = 0;
  }
  return TRUE;
}

static void drop_piece_at(VdGame *game, guint index)
{
  const int id = ((const VdPiece *)game->pieces->pdata[index])->id;
  g_ptr_array_remove_index(game->pieces, index);
  for (guint i = game->couriers->len; i-- > 0;)
    if (((const VdCourier *)game->couriers->pdata[i])->piece == id)
      g_ptr_array_remove_index(game->couriers, i);
  for (guint i = game->scoutings->len; i-- > 0;)
    if (((const VdScouting *)game->scoutings->pdata[i])->piece == id)
      g_ptr_array_remove_index(game->scoutings, i);
}

static gboolean drop_side(VdGame *game, int id, GError **error)
{
  if (!vd_apply_need_side(game, id, error))
    return FALSE;
  if (game->playing)
    return vd_refuse(error, _("A side cannot be removed once play has begun."));
  for (guint i = game->pieces->len; i-- > 0;)
    if (((const VdPiece *)game->pieces->pdata[i])->side == id)
      drop_piece_at(game, i);
  return g_ptr_array_remove(game->sides, (gpointer)vd_game_side(game, id));
}

static gboolean put_piece(VdGame *game, const VdPiece *given, GError **error)
{
  if (!vd_game_check_piece(game, given, error))
    return FALSE;
  int index = vd_game_piece_index(game, given->id);
  if (index < 0) {
    if (game->pieces->len >= VD_MAX_PIECES)
      return vd_fail(error, VD_ERROR_LIMIT, _("A scenario has at most %d pieces."), VD_MAX_PIECES);
    if (given->id <= game->last_piece)
      return vd_refuse(error, _("The id %d is used twice."), given->id);
    index = (int)game->pieces->len;
    game->last_piece = given->id;
    g_ptr_array_add(game->pieces, vd_piece_new());
  }

  VdPiece *piece = vd_apply_own_piece_at(game, (guint)index);
  g_autoptr(VdUnit) old = piece->unit;
  piece->id = given->id;
  piece->side = given->side;
  piece->player = given->player;
  piece->unit = vd_unit_ref(given->unit);
  if (old == NULL || old->kind != piece->unit->kind)
    piece->state = vd_state_first(piece->unit->kind);
  if (piece->unit->kind == VD_KIND_HIDDEN)
    piece->number = 0;
  /* Hits are held by position, so they mean nothing against another list of components. */
  if (old != NULL && old->components->len != piece->unit->components->len)
    g_clear_pointer(&piece->hits, g_array_unref);
  return TRUE;
}

static gboolean set_number(VdGame *game, const VdEvent *event, GError **error)
{
  VdPiece *piece = vd_apply_own_piece(game, event->piece, error);
  if (piece == NULL)
    return FALSE;

  piece->number = piece->unit->kind != VD_KIND_HIDDEN ? event->number : 0;
  piece->fixed = event->fixed;
  return TRUE;
}

gboolean vd_apply_roster(VdGame *game, const VdEvent *event, GError **error)
{
  switch (event->type) {
  case VD_EVENT_OPTION:
    return set_option(game, event, error);
  case VD_EVENT_TABLE:
    vd_apply_put(game->tables, game->tables->pdata[event->child.table->id], event->child.table);
    return TRUE;
  case VD_EVENT_OWN_TABLE:
    return put_own_table(game, event, error);
  case VD_EVENT_DROP_TABLE:
    return drop_own_table(game, event->name, error);
  case VD_EVENT_SIDE:
    return put_side(game, event->child.side, error);
  case VD_EVENT_DROP_SIDE:
    return drop_side(game, event->side, error);
  case VD_EVENT_PIECE:
    return put_piece(game, event->child.piece, error);
  case VD_EVENT_DROP_PIECE:
    if (!vd_apply_need_piece(game, event->piece, error))
      return FALSE;
    drop_piece_at(game, (guint)vd_game_piece_index(game, event->piece));
    return TRUE;
  case VD_EVENT_NUMBER:
    return set_number(game, event, error);
  default:
    return TRUE;
  }
}
