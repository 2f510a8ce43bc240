#include "commands/handlers/vd-common-params.h"
#include "commands/map/vd-positions.h"
#include "commands/roster/vd-parts.h"
#include "commands/vd-act.h"
#include "game/map/vd-batches.h"
#include "game/model/vd-spare.h"
#include "view/vd-sketch.h"

/*
 * C15. Detaching and merging prove nothing: what is said, the ticks and what observers make out
 * afterwards are worked out first, as if all the cards were real. Only then is it asked which are.
 */

typedef struct {
  int men;
  int subunits;
  int batteries;
} Strength;

static Strength strength_seen(const VdUnit *unit)
{
  g_autoptr(VdUnit) seen = vd_unit_as_seen(unit);
  return (Strength){seen->men, seen->subunits, seen->batteries};
}

static Strength add_strength(Strength a, int sign, Strength b)
{
  return (Strength){CLAMP(a.men + sign * b.men, a.men > 0, VD_MAX_MEN),
                    CLAMP(a.subunits + sign * b.subunits, 0, VD_MAX_COUNT),
                    CLAMP(a.batteries + sign * b.batteries, 0, VD_MAX_COUNT)};
}

/* Has observers make out that strength, whatever the card holds. */
static void make_seem(VdUnit *unit, Strength wanted)
{
  if (unit->real) {
    unit->false_men = wanted.men - vd_unit_count_men(unit);
    unit->false_subunits = wanted.subunits - vd_unit_count_subunits(unit);
    unit->false_batteries = wanted.batteries - vd_unit_count_batteries(unit);
    return;
  }
  const int units = vd_unit_count_subunits(unit) + vd_unit_count_batteries(unit);
  if (units > 0)
    unit->frontage = (int)MIN((gint64)unit->frontage * (wanted.subunits + wanted.batteries) / units,
                              VD_SKETCH_EXTENT);
  g_ptr_array_set_size(unit->components, 0);
  unit->men = wanted.men;
  unit->subunits = wanted.subunits;
  unit->batteries = wanted.batteries;
  unit->false_men = unit->false_subunits = unit->false_batteries = unit->lent_ticks = 0;
}

/* An id that no piece has adds one, for the same owner. */
static const VdPiece *put_card(VdAct *act, int id, const VdPiece *owner, VdUnit *unit)
{
  g_autoptr(VdPiece) given = vd_piece_new_entry(id, owner, vd_unit_ref(unit));
  vd_act_emit(act, VD_FACT(PIECE, .child.piece = given));
  return vd_game_piece(act->game, id);
}

static void change_held(VdAct *act, int id, int change)
{
  g_autoptr(VdSide) side = vd_side_copy(vd_game_side(act->game, id));
  side->held_dummies += change;
  vd_act_emit(act, VD_FACT(SIDE, .child.side = side));
  vd_act_note(act, NULL, VD_WORDS(STILL_HELD, .name = side->name, .n = side->held_dummies));
}

static void set_ticks(VdAct *act, const VdPiece *card, int ticks)
{
  vd_act_emit(act, VD_FACT(TICKS, .piece = card->id, .ticks = ticks));
  vd_act_say(act, VD_EVERYONE, VD_WORDS(HAS_TICKS, .name = vd_act_public(act, card), .n = ticks));
}

/* Troops that have been seen do not slip away by changing cards. */
static void inherit_sighting(VdAct *act, const VdPiece *card, const VdPiece *from)
{
  const int waiting = MAX(card->figures_after, from->figures_after);
  if (card->state < from->state) {
    vd_act_emit(act, VD_FACT(STATE, .piece = card->id, .state = from->state));
    vd_act_say(act, VD_EVERYONE, VD_WORDS(LIES_OPEN, .name = vd_act_public(act, card)));
  }
  if (waiting != vd_act_fresh(act, card)->figures_after)
    vd_act_emit(act, VD_FACT(AWAIT, .piece = card->id, .turn = waiting));
  const VdSide *first = act->game->sides->pdata[0];
  const VdSide *enemy = act->game->sides->pdata[first->id == card->side];
  /* With no band: that shows in what is worth measuring, and so would the observer's being real. */
  if (from->seen_by_real)
    vd_act_emit(act, VD_FACT(SIGHTING, .piece = card->id, .side = enemy->id, .band = VD_BAND_NONE,
                             .state = VD_STATE_FIGURES));
}

static gboolean check_is_card(VdAct *act, const VdPiece *card, GError **error)
{
  return card->state != VD_STATE_FIGURES ||
         vd_refuse(error, _("The figures of %s are on the table already."),
                   vd_act_public(act, card));
}

/* Marks the parts that are named, and returns their names in a new string. */
static char *choose_parts(VdAct *act, const VdUnit *drawn, gboolean *chosen, GError **error)
{
  enum { MOST_NAMES = 3 };
  g_autoptr(GString) names = g_string_new(NULL);
  for (guint i = 0; vd_act_get_nth(act, "part", i) != NULL; i++) {
    g_autofree char *name =
        vd_parts_choose(drawn, vd_act_get_nth(act, "part", i)->text, chosen, error);
    if (name == NULL)
      return NULL;
    if (i <= MOST_NAMES)
      vd_text_append(names, ", ", i < MOST_NAMES ? name : "…");
  }
  return g_string_free(g_steal_pointer(&names), FALSE);
}

/* For a dummy with no part named: the first brigade, or else about a third of the card. */
static void choose_any_part(const VdUnit *drawn, gboolean *chosen)
{
  const GPtrArray *components = drawn->components;
  const char *brigade = ((const VdComponent *)components->pdata[0])->group;
  guint count = 0;
  for (guint i = 0; brigade != NULL && i < components->len; i++)
    count += g_strcmp0(((const VdComponent *)components->pdata[i])->group, brigade) == 0;
  const gboolean whole = count > 0 && count < components->len;
  for (guint i = 0; i < components->len; i++)
    chosen[i] = whole ? g_strcmp0(((const VdComponent *)components->pdata[i])->group, brigade) == 0
                      : i < (components->len + 1) / 3;
}

static gboolean check_detachment(VdAct *act, const VdPiece *card, const VdUnit *drawn,
                                 gboolean dummy, GError **error)
{
  const VdSide *side = vd_game_side(act->game, card->side);
  if (dummy && side->held_dummies == 0)
    return vd_refuse(error, _("%s has no dummy held back."), side->name);
  if (drawn->components->len < 2)
    return vd_refuse(error, _("%s has no parts to detach. Give it sub-units on the roster."),
                     vd_act_public(act, card));
  return dummy || vd_act_has(act, "part") ||
         vd_fail(error, VD_ERROR_USAGE, _("Name the brigades or components to detach."));
}

/* Takes the troops from the part, and leaves their story. */
static void make_dummy(VdUnit *part)
{
  const Strength strength = strength_seen(part);
  vd_sketch_measure(part, &part->frontage, &part->depth);
  part->real = FALSE;
  make_seem(part, strength);
}

static gboolean put_down(VdAct *act, const VdPiece *card, VdUnit *rest, VdUnit *part, int ticks)
{
  g_autoptr(GArray) spare = vd_game_list_spare_numbers(act->game, card->side, 1);
  /* Beside a card that the enemy's map does not show yet, it would give that card's place away. */
  g_autoptr(GHashTable) partial = vd_batches_list_partial(act->game);
  const gboolean shown = vd_piece_place_is_public(act->game, partial, card);
  part->arrives = act->game->turn;
  const VdPiece *made = put_card(act, act->game->last_piece + 1, card, part);
  if (made == NULL)
    return FALSE;
  vd_act_emit(act, VD_FACT(NUMBER, .piece = made->id, .number = g_array_index(spare, int, 0)));
  put_card(act, card->id, card, rest);

  g_autoptr(VdPiece) detached = vd_piece_ref(vd_game_piece(act->game, act->game->last_piece));
  const char *name = vd_act_public(act, detached);
  const char *parent = vd_act_public(act, card);
  vd_act_title(act, VD_WORDS(DID_DETACH, .name = vd_act_secret(act, detached),
                             .other = vd_act_secret(act, card)));
  vd_act_say(act, VD_EVERYONE, VD_WORDS(DETACHED, .name = name, .other = parent));
  vd_act_note(act, detached, VD_WORDS(SPARE_SYMBOL, .name = name, .term = vd_arms[part->arm].code));
  if (shown)
    vd_step_put_beside(act, detached, card);
  inherit_sighting(act, detached, card);
  if (ticks > 0) {
    set_ticks(act, detached, ticks);
    set_ticks(act, card, card->ticks - ticks);
  }
  if (!part->real)
    change_held(act, card->side, -1);
  return TRUE;
}

static gboolean run_detach(VdAct *act, GError **error)
{
  g_autoptr(VdPiece) card = vd_piece_ref(vd_act_piece(act, "piece"));
  const gboolean dummy = vd_act_flag(act, "dummy") || !card->unit->real;
  g_autoptr(VdUnit) rest = vd_parts_draw(card->unit);
  if (!check_is_card(act, card, error) || !check_detachment(act, card, rest, dummy, error))
    return FALSE;
  g_autofree gboolean *chosen = g_new0(gboolean, rest->components->len);
  g_autofree char *name = choose_parts(act, rest, chosen, error);
  if (name == NULL)
    return FALSE;
  if (!vd_act_has(act, "part"))
    choose_any_part(rest, chosen);

  const int ticks = vd_parts_share_ticks(rest, chosen, card->ticks);
  const int lent = vd_parts_share_ticks(rest, chosen, rest->lent_ticks);
  g_autoptr(VdUnit) part = vd_parts_split(rest, chosen);
  if (rest->components->len == 0)
    return vd_refuse(error, _("That is the whole card. Something must stay on it."));
  const Strength left = add_strength(strength_seen(card->unit), -1, strength_seen(part));

  vd_text_set(&part->superior, card->unit->real ? card->unit->name : card->unit->superior);
  if (dummy) {
    make_dummy(part);
    vd_unit_unref(rest);
    rest = vd_unit_copy(card->unit);
    rest->lent_ticks = MIN(rest->lent_ticks + ticks, VD_MAX_COUNT);
  } else {
    vd_text_set(&part->name, name);
    part->lent_ticks = lent;
    rest->lent_ticks -= lent;
  }
  make_seem(rest, left);
  return put_down(act, card, rest, part, ticks);
}

static gboolean may_bring_dummy(const VdGame *game, const VdPiece *card)
{
  return card == NULL || (card->unit->real && vd_game_side(game, card->side)->held_dummies > 0);
}

const VdCommand vd_command_detach = {
    "detach",
    run_detach,
    VD_COMMAND_AT_TABLE,
    N_("Detach part of a card onto a spare card"),
    VD_PARAMS(VD_SUBJECT(VD_PARAM_PRESENT, .states = VD_UNPLACED),
              VD_SWITCH("dummy", N_("Bring out a dummy that was held back, to pose as that part"),
                        VD_ASKED(N_("A dummy"), "dummy", N_("only a dummy leaves")),
                        .applies = may_bring_dummy),
              {"part", VD_PARAM_REPEATED | VD_PARAM_BARE, "NAME", N_("A brigade or a component"),
               VD_ARG_PART, VD_ASKED(N_("Brigades and components"), NULL, NULL)}),
    .kinds = VD_CARDS,
    VD_VERBS({"detach", NULL, N_("Detach"), "pickett garnett"}),
};

static gboolean check_merger(VdAct *act, const VdPiece *card, const VdPiece *into, GError **error)
{
  if (card->id == into->id || card->side != into->side)
    return vd_refuse(error, _("A card merges into another card of its own side."));
  if (into->unit->arm == VD_ARM_ARTILLERY && card->unit->arm != VD_ARM_ARTILLERY)
    return vd_refuse(error, _("Guns join the card of the troops. Merge %s into %s instead."),
                     vd_act_public(act, into), vd_act_public(act, card));
  return check_is_card(act, card, error) && check_is_card(act, into, error);
}

/* News of the card that goes is now news of the one that stays. */
static void redirect_news(VdAct *act, const VdPiece *card, const VdPiece *into)
{
  VD_EACH (const VdCourier, each, act->game->couriers) {
    if (each->piece != card->id)
      continue;
    g_autoptr(VdCourier) courier = vd_courier_copy(each);
    courier->piece = into->id;
    vd_act_emit(act, VD_FACT(SEND, .child.courier = courier));
  }
}

/* A new unit: all that the two cards hold, under the symbol and flags of the one that stays. */
static VdUnit *join_units(const VdPiece *card, const VdPiece *into)
{
  const gboolean moves_in = card->unit->real && !into->unit->real;
  VdUnit *unit = moves_in ? vd_unit_copy(card->unit) : vd_unit_copy(into->unit);
  if (card->unit->real && into->unit->real) {
    vd_parts_join(unit, card->unit);
    unit->lent_ticks = MIN(unit->lent_ticks + card->unit->lent_ticks, VD_MAX_COUNT);
  } else if (moves_in) {
    unit->arm = into->unit->arm;
    unit->arrives = into->unit->arrives;
    unit->quality = into->unit->quality;
    vd_text_set(&unit->nationality, into->unit->nationality);
  } else {
    /* The ticks that a dummy brings back are no longer owed. */
    unit->lent_ticks = MAX(unit->lent_ticks - card->ticks, 0);
  }
  make_seem(unit, add_strength(strength_seen(into->unit), 1, strength_seen(card->unit)));
  return unit;
}

static gboolean run_merge(VdAct *act, GError **error)
{
  g_autoptr(VdPiece) card = vd_piece_ref(vd_act_piece(act, "piece"));
  g_autoptr(VdPiece) into = vd_piece_ref(vd_act_piece(act, "into"));
  if (!check_merger(act, card, into, error))
    return FALSE;
  vd_act_title(act, VD_WORDS(DID_MERGE, .name = vd_act_secret(act, card),
                             .other = vd_act_secret(act, into)));
  vd_act_say(act, VD_EVERYONE,
             VD_WORDS(MERGED, .name = vd_act_public(act, card), .other = vd_act_public(act, into)));

  g_autoptr(VdUnit) unit = join_units(card, into);
  put_card(act, into->id, into, unit);
  if (card->unit->real && !into->unit->real) {
    put_card(act, card->id, card, into->unit);
    vd_act_note(act, into, VD_WORDS(NOW_REAL, .name = vd_act_public(act, into)));
  }
  inherit_sighting(act, into, card);
  redirect_news(act, card, into);
  if (card->ticks > 0) {
    set_ticks(act, into, MIN(into->ticks + card->ticks, VD_MAX_COUNT));
    vd_act_emit(act, VD_FACT(TICKS, .piece = card->id));
  }
  vd_act_emit(act, VD_FACT(STATE, .piece = card->id, .state = VD_STATE_REMOVED));
  if (!card->unit->real || !into->unit->real)
    change_held(act, card->side, 1);
  return TRUE;
}

const VdCommand vd_command_merge = {
    "merge",
    run_merge,
    VD_COMMAND_AT_TABLE,
    N_("Merge a card into another"),
    VD_PARAMS(VD_SUBJECT(VD_PARAM_PRESENT, .states = VD_UNPLACED),
              {"into", VD_NEEDED | VD_PARAM_PRESENT, "PIECE", N_("The card that stays"),
               VD_ARG_PIECE, VD_ASKED(N_("Into"), "into", N_("into %s")), .states = VD_UNPLACED}),
    .kinds = VD_CARDS,
    VD_VERBS({"merge", "rejoin", N_("Merge"), "garnett pickett"}),
};
