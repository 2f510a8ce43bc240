#include "game/withdraw/vd-withdraw-steps.h"

#include "base/vd-error.h"
#include "base/vd-field.h"
#include "game/map/vd-footprints.h"
#include "game/model/vd-apply.h"

#include <glib/gi18n.h>

#define EMIT(withdrawal, what, ...)                                                                \
  vd_withdrawal_emit(withdrawal, &(VdEvent){VD_EVENT_##what, __VA_ARGS__})

void vd_withdrawal_emit(VdWithdrawal *withdrawal, const VdEvent *event)
{
  VdEvent *kept = vd_value_branch(vd_event_shape(event->type), event);
  g_ptr_array_add(withdrawal->record->events, kept);
  if (withdrawal->failure == NULL && vd_value_check(kept, &withdrawal->failure))
    vd_game_apply(withdrawal->game, kept, &withdrawal->failure);
}

/* Where to put a refusal: the first is the cause of any others. */
static GError **first_failure(VdWithdrawal *withdrawal)
{
  return withdrawal->failure == NULL ? &withdrawal->failure : NULL;
}

/* Of a piece, or with 0 of the game: the fields that have no event of their own to set them. */
static void put_back_fields(VdWithdrawal *withdrawal, int piece, gconstpointer wanted)
{
  for (const VdField *field = vd_value_shape(wanted)->fields; field->name != NULL; field++) {
    gconstpointer now =
        piece != 0 ? (gconstpointer)vd_game_piece(withdrawal->game, piece) : withdrawal->game;
    if (!vd_field_can_be_put_back(field) || vd_field_is_same(field, now, wanted))
      continue;
    if (field->type != VD_FIELD_LIST) {
      g_autofree char *value = vd_field_get(field, wanted);
      EMIT(withdrawal, PUT_BACK, .piece = piece, .name = field->name, .text = value);
      continue;
    }
    g_autoptr(GPtrArray) list = g_ptr_array_ref(VD_FIELD_AT(GPtrArray *, now, field));
    for (guint i = list->len; i-- > 0;)
      if (!g_ptr_array_find(VD_FIELD_AT(GPtrArray *, wanted, field), list->pdata[i], NULL))
        EMIT(withdrawal, TAKE_OUT, .piece = piece, .name = field->name, .number = (int)i);
  }
}

static void put_back_own_tables(VdWithdrawal *withdrawal, const VdGame *wanted)
{
  const GPtrArray *tables = withdrawal->game->own_tables;
  for (guint i = tables->len; i-- > 0;) {
    const VdOwnTable *table = tables->pdata[i];
    if (vd_own_tables_find(wanted->own_tables, table->name) == NULL)
      EMIT(withdrawal, DROP_TABLE, .name = table->name);
  }
  VD_EACH (const VdOwnTable, table, wanted->own_tables)
    if (!vd_value_equal(vd_own_tables_find(tables, table->name), table))
      EMIT(withdrawal, OWN_TABLE, .name = table->name, .child.own_table = table);
  if (vd_record_find(withdrawal->record, VD_EVENT_OWN_TABLE) != NULL ||
      vd_record_find(withdrawal->record, VD_EVENT_DROP_TABLE) != NULL)
    vd_own_tables_check(tables, first_failure(withdrawal));
}

static void put_back_rules(VdWithdrawal *withdrawal, const VdGame *wanted)
{
  const VdGame *game = withdrawal->game;
  for (const VdOptionSpec *spec = vd_option_specs; spec->name != NULL; spec++) {
    g_autofree char *value = vd_field_get(vd_option_field(spec), wanted->options);
    if (!vd_field_is_same(vd_option_field(spec), game->options, wanted->options))
      EMIT(withdrawal, OPTION, .name = spec->name, .text = value);
  }
  for (int id = 0; id < VD_N_TABLES; id++)
    if (!vd_value_equal(game->tables->pdata[id], wanted->tables->pdata[id]))
      EMIT(withdrawal, TABLE, .child.table = wanted->tables->pdata[id]);
  if (game->sides->len != wanted->sides->len)
    EMIT(withdrawal, DROP_SIDE,
         .side = ((const VdSide *)game->sides->pdata[game->sides->len - 1])->id);
  VD_EACH (const VdSide, side, wanted->sides)
    if (!vd_value_equal(vd_game_side(game, side->id), side))
      EMIT(withdrawal, SIDE, .child.side = side);
}

static void put_back_ground(VdWithdrawal *withdrawal, const VdMap *wanted)
{
  const VdGame *game = withdrawal->game;
  g_autoptr(VdMap) size = vd_value_branch(&vd_map_shape, &(VdMap){wanted->width, wanted->depth});
  if (game->map == NULL || game->map->width != size->width || game->map->depth != size->depth)
    EMIT(withdrawal, MAP, .child.map = size);
  if (game->map == NULL)
    return;
  g_autoptr(VdMap) now = vd_map_ref(game->map);
  VD_EACH (const VdGround, ground, now->grounds)
    if (vd_map_ground(wanted, ground->id) == NULL)
      EMIT(withdrawal, DROP_GROUND, .id = ground->id);
  VD_EACH (const VdGround, ground, wanted->grounds)
    if (!vd_value_equal(vd_map_ground(now, ground->id), ground))
      EMIT(withdrawal, GROUND, .child.ground = ground);
}

static void put_back_map(VdWithdrawal *withdrawal, const VdGame *wanted)
{
  const VdGame *game = withdrawal->game;
  if (wanted->map == NULL) {
    if (game->map != NULL)
      EMIT(withdrawal, DROP_MAP, );
    return;
  }
  put_back_ground(withdrawal, wanted->map);
  if (!vd_value_equal(game->map_image, wanted->map_image))
    EMIT(withdrawal, MAP_IMAGE, .child.map_image = wanted->map_image);
  g_autoptr(GPtrArray) commanders = vd_value_list_share(game->commanders);
  VD_EACH (const VdCommander, each, commanders)
    if (vd_game_commander_pose(wanted, (VdWho){each->side, each->player}) == NULL)
      EMIT(withdrawal, COMMANDER, .side = each->side, .player = each->player);
  VD_EACH (const VdCommander, each, wanted->commanders)
    if (!vd_value_equal(vd_game_commander_pose(game, (VdWho){each->side, each->player}),
                        each->pose))
      EMIT(withdrawal, COMMANDER, .side = each->side, .player = each->player,
           .child.pose = each->pose);
}

static gboolean number_is_shared(const VdGame *game, const VdPiece *piece)
{
  for (guint i = 0; piece->number != 0 && i < game->pieces->len; i++) {
    const VdPiece *other = game->pieces->pdata[i];
    if (other != piece && other->side == piece->side && other->number == piece->number)
      return TRUE;
  }
  return FALSE;
}

static gboolean same_hits(const VdPiece *a, const VdPiece *b)
{
  if (a->hits == NULL || b->hits == NULL)
    return a->hits == b->hits;
  return a->hits->len == b->hits->len &&
         memcmp(a->hits->data, b->hits->data, a->hits->len * sizeof(int)) == 0;
}

static void put_back_piece(VdWithdrawal *withdrawal, const VdGame *game, const VdPiece *wanted)
{
  const int id = wanted->id;
  g_autoptr(VdPiece) now = vd_piece_ref(vd_game_piece(withdrawal->game, id));
  g_autofree char *name = vd_game_secret_name(withdrawal->game, now);
  if (now->side != wanted->side || now->player != wanted->player ||
      !vd_value_equal(now->unit, wanted->unit)) {
    g_autoptr(VdPiece) stored = vd_piece_new_entry(id, wanted, vd_unit_ref(wanted->unit));
    EMIT(withdrawal, PIECE, .child.piece = stored);
  }
  if (now->number != wanted->number || now->fixed != wanted->fixed) {
    if (number_is_shared(game, wanted))
      vd_refuse(first_failure(withdrawal),
                _("The old number of %s has since gone to another piece."), name);
    EMIT(withdrawal, NUMBER, .piece = id, .number = wanted->number, .fixed = wanted->fixed);
  }
  if (vd_game_piece(withdrawal->game, id)->state != wanted->state)
    EMIT(withdrawal, STATE, .piece = id, .state = wanted->state);
  if (now->ticks != wanted->ticks)
    EMIT(withdrawal, TICKS, .piece = id, .ticks = wanted->ticks);
  if (!same_hits(vd_game_piece(withdrawal->game, id), wanted))
    EMIT(withdrawal, HITS, .piece = id, .child.numbers = wanted->hits);
  if (!vd_value_equal(now->pose, wanted->pose) || now->old != wanted->old)
    EMIT(withdrawal, POSITION, .piece = id, .child.pose = wanted->pose, .old = wanted->old);
  if (!vd_value_equal(now->plot, wanted->plot))
    EMIT(withdrawal, PLOT, .piece = id, .child.plot = wanted->plot);
  put_back_fields(withdrawal, id, wanted);
  if (!vd_value_equal(vd_game_piece(withdrawal->game, id), wanted))
    vd_refuse(first_failure(withdrawal), _("%s cannot be put back as it was. Correct it instead."),
              name);
}

static void put_back_pieces(VdWithdrawal *withdrawal, const VdGame *wanted)
{
  const VdGame *game = withdrawal->game;
  for (guint i = game->pieces->len; i-- > 0;) {
    const int id = ((const VdPiece *)game->pieces->pdata[i])->id;
    if (vd_game_piece(wanted, id) == NULL)
      EMIT(withdrawal, DROP_PIECE, .piece = id);
  }
  VD_EACH (const VdPiece, piece, wanted->pieces) {
    const VdPiece *now = vd_game_piece(game, piece->id);
    if (now == NULL) {
      g_autofree char *name = vd_game_secret_name(wanted, piece);
      vd_refuse(first_failure(withdrawal),
                _("%s was taken off the roster, and can only be added again."), name);
    } else if (!vd_value_equal(now, piece)) {
      put_back_piece(withdrawal, wanted, piece);
    }
  }
}

/* Moving a piece or the ground forgets the umpire's word on a line, so this comes after them. */
static void put_back_lines(VdWithdrawal *withdrawal, const VdGame *wanted)
{
  VD_EACH (const VdLine, line, wanted->lines)
    if (!g_ptr_array_find(withdrawal->game->lines, line, NULL))
      EMIT(withdrawal, LINE, .child.line = line);
}

static void put_back_couriers(VdWithdrawal *withdrawal, const VdGame *wanted)
{
  const VdGame *game = withdrawal->game;
  for (guint i = game->couriers->len; i-- > 0;) {
    const int id = ((const VdCourier *)game->couriers->pdata[i])->id;
    if (vd_game_courier(wanted, id) == NULL)
      EMIT(withdrawal, COURIER_END, .id = id, .lost = TRUE);
  }
  VD_EACH (const VdCourier, courier, wanted->couriers)
    if (!vd_value_equal(vd_game_courier(game, courier->id), courier))
      EMIT(withdrawal, SEND, .child.courier = courier);
}

static void put_back_scoutings(VdWithdrawal *withdrawal, const VdGame *wanted)
{
  const VdGame *game = withdrawal->game;
  for (guint i = game->scoutings->len; i-- > 0;)
    if (vd_game_scouting(wanted, ((const VdScouting *)game->scoutings->pdata[i])->id) == NULL)
      EMIT(withdrawal, REPORTED, .id = ((const VdScouting *)game->scoutings->pdata[i])->id);
  VD_EACH (const VdScouting, scouting, wanted->scoutings)
    if (!vd_value_equal(vd_game_scouting(game, scouting->id), scouting))
      EMIT(withdrawal, DRAFT, .child.scouting = scouting);
}

void vd_withdrawal_add_facts(VdWithdrawal *withdrawal, const VdGame *wanted)
{
  put_back_rules(withdrawal, wanted);
  put_back_own_tables(withdrawal, wanted);
  put_back_map(withdrawal, wanted);
  put_back_pieces(withdrawal, wanted);
  put_back_lines(withdrawal, wanted);
  put_back_couriers(withdrawal, wanted);
  put_back_scoutings(withdrawal, wanted);
  put_back_fields(withdrawal, 0, wanted);
}
