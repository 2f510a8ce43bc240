#include "commands/handlers/vd-steps.h"

#include "rules/vd-contact.h"

/* Public numbers: G6 and M2. */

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
  int numbered;
  int highest;
} Census;

static void census_clear(Census *census)
{
  for (int pool = 0; pool < N_POOLS; pool++)
    g_array_unref(census->waiting[pool]);
  g_free(census->taken);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Census, census_clear)

static Census take_census(const VdGame *game, int side)
{
  Census census = {.taken = g_new0(guint8, VD_MAX_NUMBER + 1)};
  for (int pool = 0; pool < N_POOLS; pool++)
    census.waiting[pool] = g_array_new(FALSE, FALSE, sizeof(int));
  for (guint i = 0; i < game->pieces->len; i++) {
    const VdPiece *piece = game->pieces->pdata[i];
    if (piece->side != side || piece->unit->kind == VD_KIND_HIDDEN)
      continue;
    const Pool pool = pool_of(game, piece->unit);
    census.pieces[pool]++;
    if (piece->number == 0) {
      g_array_append_val(census.waiting[pool], piece->id);
    } else {
      census.taken[piece->number] = TRUE;
      census.numbered++;
      census.highest = MAX(census.highest, piece->number);
    }
  }
  return census;
}

static int compare_arrivals(gconstpointer a, gconstpointer b, gpointer game)
{
  return vd_game_piece(game, *(const int *)a)->unit->arrives -
         vd_game_piece(game, *(const int *)b)->unit->arrives;
}

static gboolean deal_pool(VdAct *act, const VdSide *side, Census *census, Pool pool, int from,
                          VdDice *dice, GError **error)
{
  GArray *ids = census->waiting[pool];
  const Range range = range_of(act->game, pool);
  g_autoptr(GArray) numbers = g_array_new(FALSE, FALSE, sizeof(int));
  /* From the set, any of the free numbers may be drawn, so that one seen does not tell how many. */
  for (int n = pool == POOL_SHUFFLED ? MAX(range.first, from) : range.first;
       n <= range.last && (pool != POOL_SHUFFLED || numbers->len < ids->len); n++)
    if (!census->taken[n])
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

static int deal_waiting(VdAct *act, const VdSide *side, gboolean after_the_rest, GError **error)
{
  g_auto(Census) census = take_census(act->game, side->id);
  const int from = after_the_rest ? census.highest + 1 : 1;
  g_autofree char *purpose = g_strdup_printf("deal-from-%d", from);
  VdDice dice = vd_act_dice(act, purpose, side->id, side->deals);
  int dealt = 0;
  for (int pool = 0; pool < N_POOLS; pool++) {
    if (census.waiting[pool]->len > 0 &&
        !deal_pool(act, side, &census, (Pool)pool, from, &dice, error))
      return -1;
    dealt += (int)census.waiting[pool]->len;
  }
  return dealt;
}

int vd_step_deal(VdAct *act, int side, GError **error)
{
  return deal_waiting(act, vd_game_side(act->game, side), FALSE, error);
}

/* Takes back every number that was not set by hand. */
static void undo_deal(VdAct *act, int side)
{
  for (guint i = 0; i < act->game->pieces->len; i++) {
    const VdPiece *piece = act->game->pieces->pdata[i];
    if (piece->side == side && piece->number != 0 && !piece->fixed)
      vd_act_emit(act, VD_FACT(NUMBER, .piece = piece->id));
  }
}

gboolean vd_step_settle_numbers(VdAct *act, int id, GError **error)
{
  const VdSide *side = vd_game_side(act->game, id);
  g_auto(Census) census = take_census(act->game, id);
  for (int pool = POOL_SET_REAL; pool < N_POOLS; pool++) {
    const Range range = range_of(act->game, (Pool)pool);
    if (census.pieces[pool] > range.last - range.first + 1)
      return refuse_full(side, (Pool)pool, error);
  }

  if (!vd_game_numbers_stay(act->game, side)) {
    const guint before = act->record->events->len;
    undo_deal(act, id);
    if (act->record->events->len > before)
      vd_act_note(act, NULL, VD_WORDS(DEAL_UNDONE, .name = side->name));
    return TRUE;
  }

  const gboolean in_the_open = census.pieces[POOL_SHUFFLED] > 0 && census.numbered > 0;
  if (in_the_open && census.waiting[POOL_SHUFFLED]->len > 0)
    vd_act_warn(act, id, VD_WORDS(NUMBER_BETRAYS, .name = side->name));
  else if (in_the_open && census.highest >= range_of(act->game, POOL_SHUFFLED).first +
                                                census.pieces[POOL_SHUFFLED])
    vd_act_warn(act, id, VD_WORDS(NUMBER_GAP, .name = side->name));
  return deal_waiting(act, side, TRUE, error) >= 0;
}

static void deal_afresh(VdAct *act, const VdSide *old)
{
  g_autoptr(VdSide) side = vd_side_copy(old);
  side->deals++;
  side->printed = FALSE;
  if (old->printed)
    vd_act_warn(act, side->id, VD_WORDS(REPRINT, .name = side->name));
  if (act->game->playing)
    vd_act_say(act, VD_EVERYONE, VD_WORDS(RENUMBERED, .name = side->name));
  vd_act_emit(act, VD_FACT(SIDE, .child.side = side));
  undo_deal(act, side->id);
}

static void mark_printed(VdAct *act, const VdSide *old)
{
  g_autoptr(VdSide) side = vd_side_copy(old);
  side->printed = TRUE;
  vd_act_emit(act, VD_FACT(SIDE, .child.side = side));
}

static gboolean has_numbered_kinds(const VdGame *game, int side)
{
  for (guint i = 0; i < game->pieces->len; i++) {
    const VdPiece *piece = game->pieces->pdata[i];
    if (piece->side == side && piece->unit->kind != VD_KIND_HIDDEN)
      return TRUE;
  }
  return FALSE;
}

static gboolean deal_sides(VdAct *act, gboolean printing, GError **error)
{
  const int only = vd_act_who(act, "side").side;
  for (guint i = 0; i < act->game->sides->len; i++) {
    const VdSide *side = act->game->sides->pdata[i];
    if ((only != 0 && side->id != only) || !has_numbered_kinds(act->game, side->id))
      continue;
    if (vd_act_flag(act, "again"))
      deal_afresh(act, side);
    const int dealt = vd_step_deal(act, side->id, error);
    if (dealt < 0)
      return FALSE;
    if (dealt > 0)
      vd_act_note(act, NULL, VD_WORDS(DEALT, .name = side->name, .n = dealt));
    if (printing && !vd_game_numbers_stay(act->game, side))
      mark_printed(act, side);
  }
  return TRUE;
}

static gboolean run_deal(VdAct *act, GError **error)
{
  vd_act_title(act, VD_WORDS(DID_DEAL, ));
  return deal_sides(act, FALSE, error);
}

const VdCommand vd_command_deal = {
    "deal",
    run_deal,
    0,
    N_("Deal the public numbers"),
    VD_PARAMS(VD_SWITCH("again", N_("Deal afresh"), ),
              {"side", 0, "SIDE", N_("Only this side"), VD_ARG_SIDE}),
    VD_VERBS({"deal", NULL, N_("Deal the Numbers")}),
};

static gboolean run_printed(VdAct *act, GError **error)
{
  vd_act_title(act, VD_WORDS(DID_PRINT, ));
  return deal_sides(act, TRUE, error);
}

const VdCommand vd_command_printed = {
    "printed",
    run_printed,
    VD_COMMAND_INTERNAL,
    N_("Deal, and note that the numbers are on paper"),
    VD_PARAMS({"side", 0, "SIDE", N_("Only this side"), VD_ARG_SIDE}),
};

static void swap_number(VdAct *act, const VdPiece *piece, int number)
{
  for (guint i = 0; number != 0 && i < act->game->pieces->len; i++) {
    const VdPiece *other = act->game->pieces->pdata[i];
    if (other->side == piece->side && other->number == number && other->id != piece->id) {
      vd_act_note(act, other, VD_WORDS(NUMBER_SWAPPED, .name = vd_act_secret(act, other)));
      vd_act_emit(act, VD_FACT(NUMBER, .piece = other->id, .number = piece->number));
    }
  }
}

static gboolean run_number(VdAct *act, GError **error)
{
  const VdPiece *piece = vd_act_piece(act, "piece");
  const int number = vd_act_int(act, "number", 0);
  if (piece->unit->kind == VD_KIND_HIDDEN)
    return vd_refuse(error, _("A hidden element gets no number, since a gap would betray it."));
  const Range range = range_of(act->game, pool_of(act->game, piece->unit));
  if (number != 0 && (number < range.first || number > range.last))
    return vd_refuse(error, _("With the set of 40, this piece takes a number from %d to %d."),
                     range.first, range.last);

  const VdSide *side = vd_game_side(act->game, piece->side);
  vd_act_title(act, VD_WORDS(DID_NUMBER, .name = vd_act_secret(act, piece)));
  if (number != 0 && number != piece->number && side->printed)
    vd_act_warn(act, side->id, VD_WORDS(REPRINT, .name = side->name));
  swap_number(act, piece, number);
  vd_act_emit(act, VD_FACT(NUMBER, .piece = piece->id,
                           .number = number != 0 ? number : piece->number, .fixed = number != 0));
  return TRUE;
}

const VdCommand vd_command_number = {
    "number",
    run_number,
    0,
    N_("Set a piece’s number by hand"),
    VD_PARAMS(VD_SUBJECT(0, ),
              {"number", VD_ARGUMENT, "N", N_("The number; 0 leaves it to the deal"), VD_ARG_NUMBER,
               0, VD_MAX_NUMBER}),
};
