#include "commands/handlers/vd-steps.h"

#include "game/model/vd-penalty.h"
#include "rules/vd-card-rules.h"
#include "view/vd-sketch.h"

/* Placing figures, and what comes of too little room for them. */

static void recall_news(VdAct *act, const VdPiece *card)
{
  for (guint i = act->game->couriers->len; i-- > 0;) {
    const VdCourier *courier = act->game->couriers->pdata[i];
    if (courier->piece == card->id)
      vd_act_emit(act, VD_FACT(COURIER_END, .id = courier->id, .lost = TRUE));
  }
}

static void describe_card(VdAct *act, const VdUnit *unit)
{
  const int subunits = vd_unit_count_subunits(unit);
  const int batteries = vd_unit_count_batteries(unit);
  int frontage = 0;
  int depth = 0;
  vd_sketch_measure(unit, &frontage, &depth);
  if (subunits > 0)
    vd_act_say(act, VD_EVERYONE, VD_WORDS(HAS_UNITS, .n = subunits));
  if (batteries > 0)
    vd_act_say(act, VD_EVERYONE, VD_WORDS(HAS_BATTERIES, .n = batteries));
  if (frontage > 0)
    vd_act_say(act, VD_EVERYONE,
               VD_WORDS(NEEDS_ROOM, .distance = vd_distance_of(frontage, VD_YARDS),
                        .limit = vd_distance_of(depth, VD_YARDS)));
}

static void place_element(VdAct *act, const VdUnit *unit)
{
  g_autoptr(GPtrArray) troops = vd_value_list_new();
  g_ptr_array_add(troops, vd_value_branch(&vd_troops_shape, &(VdTroops){unit->arm, unit->stands}));
  const VdPhraseCode code =
      unit->area != NULL ? VD_PHRASE_PLACE_ELEMENT_IN : VD_PHRASE_PLACE_ELEMENT;
  vd_act_say(act, VD_EVERYONE, &(VdPhrase){code, unit->name, unit->area, .troops = troops});
}

void vd_step_place_figures(VdAct *act, const VdPiece *piece)
{
  const VdUnit *unit = piece->unit;
  const char *name = vd_act_public(act, piece);
  const gboolean alternating = !act->game->figures_seen;
  vd_act_break(act);
  recall_news(act, piece);
  vd_act_emit(act, VD_FACT(STATE, .piece = piece->id,
                           .state = unit->real ? VD_STATE_FIGURES : VD_STATE_REMOVED));
  if (!unit->real) {
    vd_act_say(act, VD_EVERYONE, VD_WORDS(WAS_DUMMY, .name = name));
  } else if (unit->kind == VD_KIND_HIDDEN) {
    place_element(act, unit);
  } else {
    vd_act_say(act, VD_EVERYONE, VD_WORDS(PLACE, .name = name, .other = unit->name));
    if (unit->kind == VD_KIND_CARD) {
      describe_card(act, unit);
      vd_step_share_ticks(act, piece);
    } else if (alternating) {
      vd_act_say(act, VD_EVERYONE, VD_WORDS(ALTERNATION_ENDS, ));
    }
  }
}

/* Placing a dummy card removes it, but a dummy marker cannot be revealed. */
static gboolean can_be_revealed(const VdGame *game, const VdPiece *piece)
{
  return piece->unit->real || piece->unit->kind == VD_KIND_CARD;
}

static gboolean run_reveal(VdAct *act, GError **error)
{
  const VdPiece *piece = vd_act_piece(act, "piece");
  if (piece->state == VD_STATE_FIGURES)
    return vd_refuse(error, _("The figures of %s are on the table already."),
                     vd_act_public(act, piece));
  if (!can_be_revealed(act->game, piece))
    return vd_refuse(error, _("%s is a dummy marker, which cannot be revealed."),
                     vd_act_public(act, piece));
  vd_act_title(act, VD_WORDS(DID_REVEAL, .name = vd_act_secret(act, piece)));
  vd_step_place_figures(act, piece);
  return TRUE;
}

const VdCommand vd_command_reveal = {
    "reveal",
    run_reveal,
    VD_COMMAND_AT_TABLE,
    N_("Place a piece’s figures now"),
    VD_PARAMS(VD_SUBJECT(VD_PARAM_PRESENT, .states = VD_UNPLACED, .applies = can_be_revealed)),
    VD_VERBS({"reveal", "place", N_("Place Figures"), "r7", VD_VERB_MAIN}),
};

static void say_penalty(VdAct *act)
{
  const VdRules rules = vd_game_rules(act->game);
  const int halt = vd_least_halt(&rules);
  g_autoptr(VdPhrase) penalty = vd_penalty_new_phrase(act->game);
  vd_act_say(act, VD_EVERYONE, penalty);
  if (halt > 0)
    vd_act_say(act, VD_EVERYONE, VD_WORDS(LEAST_HALT, .n = halt));
  if (rules.options->press_on)
    vd_act_say(act, VD_EVERYONE, VD_WORDS(PRESS_ON, ));
}

static gboolean run_overlap(VdAct *act, GError **error)
{
  const VdPiece *piece = vd_act_piece(act, "piece");
  const VdPiece *other = vd_act_piece(act, "with");
  const char *name = vd_act_public(act, piece);
  const char *neighbour = vd_act_public(act, other);
  if (piece->id == other->id)
    return vd_refuse(error, _("%s is named twice."), name);
  if (piece->state != VD_STATE_FIGURES || other->state != VD_STATE_FIGURES)
    return vd_refuse(error, _("Only figures overlap, and those of %s are not placed yet."),
                     piece->state != VD_STATE_FIGURES ? name : neighbour);

  vd_act_title(act, VD_WORDS(DID_OVERLAP, .name = name, .other = neighbour));
  vd_act_emit(act, VD_FACT(CROWDED, .piece = piece->id, .neighbour = other->id));
  vd_act_emit(act, VD_FACT(CROWDED, .piece = other->id, .neighbour = piece->id));
  vd_act_say(act, VD_EVERYONE, VD_WORDS(OVERLAP, .name = name, .other = neighbour));
  say_penalty(act);
  return TRUE;
}

const VdCommand vd_command_overlap = {
    "overlap",
    run_overlap,
    VD_COMMAND_AT_TABLE,
    N_("Record that two units’ figures overlap"),
    VD_PARAMS(VD_SUBJECT(VD_PARAM_PRESENT, .states = VD_PLACED),
              {"with", VD_NEEDED | VD_PARAM_PRESENT, "PIECE", N_("The neighbour"), VD_ARG_PIECE,
               VD_ASKED(N_("Neighbour"), "with", N_("with %s")), .states = VD_PLACED}),
    .kinds = VD_CARDS,
    VD_VERBS({"overlap", NULL, N_("Overlap"), "r7 r8"}),
};

void vd_step_remind_of_crowding(VdAct *act, const VdPiece *piece)
{
  const int left = vd_game_halt_left(act->game, piece);
  const char *name = vd_act_public(act, piece);
  vd_act_say(act, VD_EVERYONE,
             left > 0 ? VD_WORDS(STILL_HALTED, .name = name, .n = left)
                      : VD_WORDS(STILL_CROWDED, .name = name));
}

static gboolean is_crowded(const VdGame *game, const VdPiece *piece)
{
  return piece->crowded_by != 0;
}

static gboolean run_redeploy(VdAct *act, GError **error)
{
  const VdPiece *piece = vd_act_piece(act, "piece");
  const char *name = vd_act_public(act, piece);
  if (piece->crowded_by == 0)
    return vd_refuse(error, _("%s is not overcrowded."), name);
  const int left = vd_game_halt_left(act->game, piece);
  if (left > 0 && !vd_act_flag(act, "override"))
    return vd_refuse(error,
                     ngettext("%s must halt for %d more turn, unless you override that.",
                              "%s must halt for %d more turns, unless you override that.", left),
                     name, left);
  if (left > 0)
    vd_act_override(act, piece, VD_WORDS(HALT_OVERRIDDEN, .name = name));

  vd_act_title(act, VD_WORDS(DID_REDEPLOY, .name = name));
  vd_act_emit(act, VD_FACT(CROWDED, .piece = piece->id));
  vd_act_say(act, VD_EVERYONE, VD_WORDS(REDEPLOYED, .name = name));
  return TRUE;
}

const VdCommand vd_command_redeploy = {
    "redeploy",
    run_redeploy,
    VD_COMMAND_AT_TABLE,
    N_("Record that an overcrowded unit has redeployed"),
    VD_PARAMS(VD_SUBJECT(0, .states = VD_PLACED, .applies = is_crowded),
              VD_SWITCH("override", N_("Even before its halt is over"),
                        VD_ASKED(N_("Cut the halt short"), "override", N_("its halt cut short")))),
    .kinds = VD_CARDS,
    VD_VERBS({"redeploy", "redeployed", N_("Redeployed"), "r7"}),
};
