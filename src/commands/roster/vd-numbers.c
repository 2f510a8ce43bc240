#include "commands/roster/vd-numbers.h"

#include "game/model/vd-spare.h"
#include "rules/vd-contact.h"

#include <glib/gi18n.h>

typedef enum { POOL_SHUFFLED, POOL_SET_REAL, POOL_SET_DUMMY, N_POOLS } Pool;

typedef struct {
  int first;
  int last;
} Range;

static Pool pool_of(const VdGame *game, const VdUnit *unit)
{
  if (unit->kind != VD_KIND_MARKER || game->options->numbering != VD_NUMBERING_SET_OF_40)
    return POOL_SHUFFLED;
  return unit->real ? POOL_SET_REAL : POOL_SET_DUMMY;
}

static Range range_of(const VdGame *game, Pool pool)
{
  if (pool == POOL_SET_REAL)
    return (Range){1, VD_SET_REAL_MARKERS};
  if (pool == POOL_SET_DUMMY)
    return (Range){VD_SET_REAL_MARKERS + 1, VD_SET_MARKERS};
  const gboolean beside_set =
      game->options->numbering == VD_NUMBERING_SET_OF_40 && game->options->systems[VD_KIND_MARKER];
  return (Range){beside_set ? VD_SET_MARKERS + 1 : 1, VD_MAX_NUMBER};
}

static gboolean refuse_full(const VdSide *side, Pool pool, GError **error)
{
  if (pool == POOL_SET_REAL)
    return vd_refuse(error, _("The set of 40 has 13 real markers, and %s would need more."),
                     side->name);
  if (pool == POOL_SET_DUMMY)
    return vd_refuse(error, _("The set of 40 has 27 dummy markers, and %s would need more."),
                     side->name);
  return vd_refuse(error, _("%s has run out of numbers. Deal afresh."), side->name);
}

/* What a side has dealt, and what it has still to deal. */
typedef struct {
  GArray *waiting[N_POOLS]; /* Ids. */
  int pieces[N_POOLS];
  guint8 *taken; /* By number. */
  int highest;   /* Below the spare numbers, like the next. */
  int numbered;
} Tally;

static void tally_clear(Tally *tally)
{
  for (int pool = 0; pool < N_POOLS; pool++)
    g_array_unref(tally->waiting[pool]);
  g_free(tally->taken);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Tally, tally_clear)

static Tally take_tally(const VdGame *game, int side)
{
  Tally tally = {.taken = g_new0(guint8, VD_MAX_NUMBER + 1)};
  for (int pool = 0; pool < N_POOLS; pool++)
    tally.waiting[pool] = g_array_new(FALSE, FALSE, sizeof(int));
  VD_EACH (const VdPiece, piece, game->pieces) {
    if (piece->side != side || piece->unit->kind == VD_KIND_HIDDEN)
      continue;
    const Pool pool = pool_of(game, piece->unit);
    tally.pieces[pool]++;
    if (piece->number == 0) {
      g_array_append_val(tally.waiting[pool], piece->id);
    } else {
      tally.taken[piece->number] = TRUE;
    }
    if (pool == POOL_SHUFFLED && piece->number != 0 && piece->number < VD_FIRST_SPARE) {
      tally.numbered++;
      tally.highest = MAX(tally.highest, piece->number);
    }
  }
  return tally;
}

static int compare_arrivals(gconstpointer a, gconstpointer b, gpointer game)
{
  return vd_game_piece(game, *(const int *)a)->unit->arrives -
         vd_game_piece(game, *(const int *)b)->unit->arrives;
}

static gboolean deal_pool(VdAct *act, const VdSide *side, Tally *tally, Pool pool, int from,
                          VdDice *dice, GError **error)
{
  GArray *ids = tally->waiting[pool];
  const Range range = range_of(act->game, pool);
  g_autoptr(GArray) numbers = g_array_new(FALSE, FALSE, sizeof(int));
  /* From the set, any of the free numbers may be drawn, so that one seen does not tell how many. */
  for (int n = pool == POOL_SHUFFLED ? MAX(range.first, from) : range.first;
       n <= range.last && (pool != POOL_SHUFFLED || numbers->len < ids->len); n++)
    if (!tally->taken[n])
      g_array_append_val(numbers, n);
  if (numbers->len < ids->len)
    return refuse_full(side, pool, error);

  GArray *shuffled = pool == POOL_SHUFFLED ? ids : numbers;
  vd_dice_shuffle(dice, &g_array_index(shuffled, int, 0), (int)shuffled->len);
  /* The sort is stable, so each turn's arrivals stay shuffled. */
  g_array_sort_with_data(ids, compare_arrivals, act->game);
  for (guint i = 0; i < ids->len; i++)
    vd_act_emit(act, VD_FACT(NUMBER, .piece = g_array_index(ids, int, i),
                             .number = g_array_index(numbers, int, i)));
  return TRUE;
}

static int deal_waiting(VdAct *act, const VdSide *side, int from, GError **error)
{
  g_auto(Tally) tally = take_tally(act->game, side->id);
  g_autofree char *purpose = g_strdup_printf("deal-from-%d", from);
  VdDice dice = vd_act_dice(act, purpose, side->id, side->deals);
  int dealt = 0;
  for (int pool = 0; pool < N_POOLS; pool++) {
    if (tally.waiting[pool]->len > 0 &&
        !deal_pool(act, side, &tally, (Pool)pool, from, &dice, error))
      return -1;
    dealt += (int)tally.waiting[pool]->len;
  }
  return dealt;
}

int vd_numbers_deal(VdAct *act, int side, GError **error)
{
  return deal_waiting(act, vd_game_side(act->game, side), 1, error);
}

void vd_numbers_take_back(VdAct *act, int side)
{
  VD_EACH (const VdPiece, piece, act->game->pieces)
    if (piece->side == side && piece->number != 0 && !piece->fixed &&
        (!act->game->playing || piece->unit->arrives > act->game->turn))
      vd_act_emit(act, VD_FACT(NUMBER, .piece = piece->id));
}

gboolean vd_numbers_fit(const VdGame *game, int side, GError **error)
{
  g_auto(Tally) tally = take_tally(game, side);
  for (Pool pool = POOL_SET_REAL; pool < N_POOLS; pool++) {
    const Range range = range_of(game, pool);
    if (tally.pieces[pool] > range.last - range.first + 1)
      return refuse_full(vd_game_side(game, side), pool, error);
  }
  return TRUE;
}

static gboolean settle_side(VdAct *act, int id, GError **error)
{
  const VdSide *side = vd_game_side(act->game, id);
  g_auto(Tally) tally = take_tally(act->game, id);
  if (!vd_numbers_fit(act->game, id, error))
    return FALSE;

  if (!vd_game_numbers_stay(act->game, side)) {
    const guint before = act->record->events->len;
    vd_numbers_take_back(act, id);
    if (act->record->events->len > before)
      vd_act_note(act, NULL, VD_WORDS(DEAL_UNDONE, .name = side->name));
    return TRUE;
  }

  /* In play the enemy sees any card that is put down, whatever its number. */
  if (tally.waiting[POOL_SHUFFLED]->len > 0 && !act->game->playing)
    vd_act_warn(act, id, VD_WORDS(TOOK_SPARE, .name = side->name));
  else if (!act->game->playing &&
           tally.highest >= range_of(act->game, POOL_SHUFFLED).first + tally.numbered)
    vd_act_warn(act, id, VD_WORDS(NUMBER_GAP, .name = side->name));
  return deal_waiting(act, side, VD_FIRST_SPARE, error) >= 0;
}

gboolean vd_numbers_differ(const VdGame *game, const VdPiece *old, const VdPiece *piece)
{
  return old->side != piece->side || old->unit->kind != piece->unit->kind ||
         pool_of(game, old->unit) != pool_of(game, piece->unit);
}

/* Whether the side's deal is affected by what has become of a piece. `now` may be NULL. */
static gboolean affects_deal(const VdGame *game, int side, const VdPiece *piece, const VdPiece *now)
{
  if (piece == NULL || piece->side != side || piece->unit->kind == VD_KIND_HIDDEN)
    return FALSE;
  return now == NULL || vd_numbers_differ(game, piece, now) ||
         (!vd_game_numbers_stay(game, vd_game_side(game, side)) &&
          (piece->unit->arrives != now->unit->arrives || piece->unit->real != now->unit->real));
}

/* Whether a reinforcement will leave a gap: a higher number is still to come, and comes sooner. */
static gboolean arrives_out_of_order(const VdGame *game, int side)
{
  g_autoptr(GPtrArray) by_number = vd_game_list_pieces(game, side);
  int latest = 0;
  VD_EACH (const VdPiece, piece, by_number) {
    if (piece->number == 0 || piece->number >= VD_FIRST_SPARE || piece->fixed ||
        pool_of(game, piece->unit) != POOL_SHUFFLED || piece->unit->arrives <= game->turn)
      continue;
    if (piece->unit->arrives < latest)
      return TRUE;
    latest = piece->unit->arrives;
  }
  return FALSE;
}

gboolean vd_numbers_settle(VdAct *act, const VdGame *before, int side, GError **error)
{
  gboolean affected = FALSE;
  gboolean retimed = FALSE;
  VD_EACH (const VdEvent, event, act->record->events) {
    if (event->type != VD_EVENT_PIECE && event->type != VD_EVENT_DROP_PIECE)
      continue;
    const int id = event->type == VD_EVENT_PIECE ? event->child.piece->id : event->piece;
    const VdPiece *old = vd_game_piece(before, id);
    const VdPiece *now = vd_game_piece(act->game, id);
    affected |= affects_deal(act->game, side, old, now) || affects_deal(act->game, side, now, old);
    retimed |=
        old != NULL && now != NULL && now->side == side && old->unit->arrives != now->unit->arrives;
  }
  const VdSide *its_side = vd_game_side(act->game, side);
  if (retimed && vd_game_numbers_stay(act->game, its_side) && arrives_out_of_order(act->game, side))
    vd_act_warn(act, side, VD_WORDS(ARRIVAL_GAP, .name = its_side->name));
  return !affected || settle_side(act, side, error);
}

gboolean vd_numbers_check(const VdGame *game, const VdPiece *piece, int number, GError **error)
{
  const Range range = range_of(game, pool_of(game, piece->unit));
  return (number >= range.first && number <= range.last) ||
         vd_refuse(error, _("With the set of 40, this piece takes a number from %d to %d."),
                   range.first, range.last);
}
