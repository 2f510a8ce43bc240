#include "game/model/vd-game.h"

#include "base/vd-clock.h"
#include "base/vd-dice.h"
#include "base/vd-limits.h"
#include "base/vd-text.h"
#include "rules/vd-card-rules.h"

#include <glib/gi18n.h>

#define PLAY(name, type, member, ...)                                                              \
  VD_FIELD(name, type, VdGame, member, VD_FIELD_TRANSIENT, __VA_ARGS__)

static const VdField FIELDS[] = {
    VD_FIELD("seed", TEXT, VdGame, seed, VD_FIELD_REQUIRED),
    VD_FIELD("last-piece", INT, VdGame, last_piece, .max = VD_MAX_ID),
    VD_FIELD("options", CHILD, VdGame, options, .shape = &vd_options_shape),
    VD_FIELD("tables", LIST, VdGame, tables, .max = VD_N_TABLES, .shape = &vd_table_shape),
    VD_FIELD("own-tables", LIST, VdGame, own_tables, .max = VD_MAX_OWN_TABLES,
             .shape = &vd_own_table_shape),
    VD_FIELD("sides", LIST, VdGame, sides, .max = VD_MAX_SIDES, .shape = &vd_side_shape),
    VD_FIELD("pieces", LIST, VdGame, pieces, .max = VD_MAX_PIECES, .shape = &vd_piece_shape),
    VD_FIELD("map", CHILD, VdGame, map, .shape = &vd_map_shape),
    VD_FIELD("map-image", CHILD, VdGame, map_image, .shape = &vd_map_image_shape),
    VD_FIELD("commanders", LIST, VdGame, commanders, .max = VD_MAX_SIDES * (VD_MAX_PLAYERS + 1),
             .shape = &vd_commander_shape),
    VD_FIELD("tag-seed", TEXT, VdGame, tag_seed, 0),
    PLAY("masked", FLAG, masked, ),
    PLAY("playing", FLAG, playing, ),
    PLAY("seal", TEXT, seal, ),
    PLAY("turn", INT, turn, ),
    PLAY("round", INT, round, .fallback = 1),
    PLAY("round-done", INT, round_done, ),
    PLAY("orders-done", FLAG, orders_done, ),
    PLAY("mover", INT, mover, ),
    PLAY("figures-seen", FLAG, figures_seen, ),
    PLAY("last-courier", INT, last_courier, ),
    PLAY("last-scouting", INT, last_scouting, ),
    PLAY("couriers", LIST, couriers, ),
    PLAY("scoutings", LIST, scoutings, ),
    PLAY("passages", LIST, passages, ),
    PLAY("areas", LIST, areas, ),
    PLAY("rolls", LIST, rolls, ),
    PLAY("dispatches", LIST, dispatches, ),
    PLAY("orders", LIST, orders, ),
    PLAY("taken", LIST, taken, ),
    PLAY("lines", LIST, lines, ),
    PLAY("seen", LIST, seen, ),
    PLAY("pins", LIST, pins, ),
    PLAY("photos", LIST, photos, ),
    PLAY("plots", LIST, plots, ),
    {NULL},
};
const VdShape vd_game_shape = {"setup", sizeof(VdGame), FIELDS};

VdGame *vd_game_new_standard(const char *seed)
{
  VdGame *game = vd_game_new();
  game->seed = seed != NULL ? g_strdup(seed) : vd_seed_new();
  game->options = vd_options_new();
  for (int id = 0; id < VD_N_TABLES; id++)
    g_ptr_array_add(game->tables, vd_table_new_standard((VdTableId)id));
  return game;
}

VdGame *vd_game_branch(const VdGame *game)
{
  return vd_value_branch(&vd_game_shape, game);
}

VdRules vd_game_rules(const VdGame *game)
{
  VdRules rules = {game->options};
  for (int id = 0; id < VD_N_TABLES; id++)
    rules.tables[id] = game->tables->pdata[id];
  return rules;
}

VdScale vd_game_scale(const VdGame *game)
{
  return vd_options_scale(game->options);
}

char *vd_game_time(const VdGame *game, int turn)
{
  return vd_clock_format(
      vd_clock_at_turn(game->options->start_time, game->options->turn_minutes, turn));
}

/* Sides, players, pieces, couriers and scoutings all begin with their id. */
static gconstpointer find_by_id(const GPtrArray *list, int id)
{
  for (guint i = 0; i < list->len; i++)
    if (*(const int *)list->pdata[i] == id)
      return list->pdata[i];
  return NULL;
}

const VdSide *vd_game_side(const VdGame *game, int id)
{
  return find_by_id(game->sides, id);
}

int vd_game_side_bit(const VdGame *game, int id)
{
  guint index = 0;
  return g_ptr_array_find(game->sides, vd_game_side(game, id), &index) ? 1 << index : 0;
}

const VdSide *vd_game_side_of_player(const VdGame *game, int player)
{
  VD_EACH (const VdSide, side, game->sides)
    if (find_by_id(side->players, player) != NULL)
      return side;
  return NULL;
}

const VdPlayer *vd_game_player(const VdGame *game, int id)
{
  const VdSide *side = vd_game_side_of_player(game, id);
  return side != NULL ? find_by_id(side->players, id) : NULL;
}

/* In a list by rising id: the index of the first value whose id is not below this one. */
static guint place_of(const GPtrArray *list, int id)
{
  guint low = 0;
  guint high = list->len;
  while (low < high) {
    const guint middle = (low + high) / 2;
    if (*(const int *)list->pdata[middle] < id)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

static int index_of(const GPtrArray *list, int id)
{
  const guint place = place_of(list, id);
  return place < list->len && *(const int *)list->pdata[place] == id ? (int)place : -1;
}

guint vd_game_courier_place(const VdGame *game, int id)
{
  return place_of(game->couriers, id);
}

const VdCourier *vd_game_courier(const VdGame *game, int id)
{
  const int index = index_of(game->couriers, id);
  return index >= 0 ? game->couriers->pdata[index] : NULL;
}

const VdScouting *vd_game_scouting(const VdGame *game, int id)
{
  return find_by_id(game->scoutings, id);
}

int vd_game_piece_index(const VdGame *game, int id)
{
  return index_of(game->pieces, id);
}

const VdPiece *vd_game_piece(const VdGame *game, int id)
{
  const int index = vd_game_piece_index(game, id);
  return index >= 0 ? game->pieces->pdata[index] : NULL;
}

static gboolean has_a_marker(const VdGame *game, const VdSide *side)
{
  VD_EACH (const VdPiece, piece, game->pieces)
    if (piece->side == side->id && piece->unit->kind == VD_KIND_MARKER &&
        vd_game_is_present(game, piece))
      return TRUE;
  return FALSE;
}

const VdSide *vd_game_mover(const VdGame *game)
{
  if (!game->options->systems[VD_KIND_MARKER] || game->figures_seen || game->sides->len == 0)
    return NULL;
  /* A masked game lacks the markers that lie face down, so it is given the answer. */
  if (game->masked && game->mover != 0)
    return vd_game_side(game, game->mover);
  guint first = 0;
  g_ptr_array_find(game->sides, vd_game_side(game, game->mover), &first);
  /* A side with no marker on the table is passed over. Dummies count, so this tells nothing. */
  for (guint i = 0; i < game->sides->len; i++) {
    const VdSide *side = game->sides->pdata[(first + i) % game->sides->len];
    if (has_a_marker(game, side))
      return side;
  }
  return game->sides->pdata[first];
}

gboolean vd_game_has_piece(const VdGame *game, int side, guint kinds, guint states)
{
  VD_EACH (const VdPiece, piece, game->pieces)
    if ((side == 0 || piece->side == side) && (kinds & 1U << piece->unit->kind) &&
        (states & 1U << piece->state))
      return TRUE;
  return FALSE;
}

gboolean vd_game_is_present(const VdGame *game, const VdPiece *piece)
{
  return piece->unit->arrives <= game->turn && piece->state != VD_STATE_REMOVED;
}

gboolean vd_game_numbers_stay(const VdGame *game, const VdSide *side)
{
  return game->playing || side->printed;
}

int vd_game_halt_left(const VdGame *game, const VdPiece *piece)
{
  const VdRules rules = vd_game_rules(game);
  return piece->crowded_by != 0 ? MAX(piece->crowded_since + vd_least_halt(&rules) - game->turn, 0)
                                : 0;
}

gboolean vd_game_is_face_down(const VdGame *game, const VdPiece *piece)
{
  return piece->state == VD_STATE_UNKNOWN && game->options->numbering == VD_NUMBERING_SET_OF_40;
}

static int compare_pieces(gconstpointer a, gconstpointer b)
{
  const VdPiece *first = *(const VdPiece *const *)a;
  const VdPiece *second = *(const VdPiece *const *)b;
  if (first->number != second->number)
    return first->number == 0 || second->number == 0 ? second->number - first->number
                                                     : first->number - second->number;
  if (first->unit->real != second->unit->real)
    return second->unit->real - first->unit->real;
  /* Not the locale's order: it decides what is saved and printed, which is the same everywhere. */
  return g_ascii_strcasecmp(vd_text_or_empty(first->unit->name),
                            vd_text_or_empty(second->unit->name));
}

GPtrArray *vd_game_list_pieces(const VdGame *game, int side)
{
  GPtrArray *all = g_ptr_array_new();
  VD_EACH (const VdSide, each, game->sides) {
    if (side != 0 && side != each->id)
      continue;
    GPtrArray *pieces = g_ptr_array_new();
    for (guint i = 0; i < game->pieces->len; i++)
      if (((const VdPiece *)game->pieces->pdata[i])->side == each->id)
        g_ptr_array_add(pieces, game->pieces->pdata[i]);
    g_ptr_array_sort(pieces, compare_pieces);
    g_ptr_array_extend_and_steal(all, pieces);
  }
  return all;
}

char *vd_game_public_name(const VdGame *game, const VdPiece *piece)
{
  const VdSide *side = vd_game_side(game, piece->side);
  if (piece->number != 0)
    return g_strdup_printf("%s %d", side->name, piece->number);
  return piece->unit->name != NULL ? g_strdup(piece->unit->name)
                                   : g_strdup_printf(_("%s (dummy)"), side->name);
}

char *vd_game_secret_name(const VdGame *game, const VdPiece *piece)
{
  g_autofree char *name = vd_game_public_name(game, piece);
  if (piece->number == 0 || (piece->masked && piece->unit->name == NULL))
    return g_steal_pointer(&name);
  return piece->unit->real ? g_strdup_printf("%s (%s)", name, piece->unit->name)
                           : g_strdup_printf(_("%s (dummy)"), name);
}
