#include "commands/handlers/vd-steps.h"

#include "game/model/vd-penalty.h"
#include "rules/vd-card-rules.h"
#include "view/vd-sketch.h"

#include <glib/gi18n.h>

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

gboolean vd_run_reveal(VdAct *act, GError **error)
{
  const VdPiece *piece = vd_act_piece(act, "piece", VD_NEED_OWN | VD_NEED_PRESENT, error);
  if (piece == NULL)
    return FALSE;
  if (piece->state == VD_STATE_FIGURES)
    return vd_refuse(error, _("The figures of %s are on the table already."),
                     vd_act_public(act, piece));
  if (!piece->unit->real && piece->unit->kind == VD_KIND_MARKER)
    return vd_refuse(error, _("%s is a dummy marker, which cannot be revealed."),
                     vd_act_public(act, piece));
  vd_act_title(act, VD_WORDS(DID_REVEAL, .name = vd_act_secret(act, piece)));
  vd_step_place_figures(act, piece);
  return TRUE;
}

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

gboolean vd_run_overlap(VdAct *act, GError **error)
{
  const VdPiece *piece = vd_act_piece(act, "piece", VD_NEED_CARD | VD_NEED_PRESENT, error);
  const VdPiece *other =
      piece != NULL ? vd_act_piece(act, "with", VD_NEED_CARD | VD_NEED_PRESENT, error) : NULL;
  if (other == NULL)
    return FALSE;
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

void vd_step_remind_of_crowding(VdAct *act, const VdPiece *piece)
{
  const int left = vd_game_halt_left(act->game, piece);
  const char *name = vd_act_public(act, piece);
  vd_act_say(act, VD_EVERYONE,
             left > 0 ? VD_WORDS(STILL_HALTED, .name = name, .n = left)
                      : VD_WORDS(STILL_CROWDED, .name = name));
}

gboolean vd_run_redeploy(VdAct *act, GError **error)
{
  const VdPiece *piece = vd_act_piece(act, "piece", VD_NEED_CARD, error);
  if (piece == NULL)
    return FALSE;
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
