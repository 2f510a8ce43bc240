#include "commands/handlers/vd-common-params.h"
#include "commands/handlers/vd-hit-sharing.h"
#include "commands/handlers/vd-run-element.h"
#include "commands/handlers/vd-run-figures.h"

/* Putting a tally or a state right. */

static VdPhraseCode word_state(VdState state)
{
  switch (state) {
  case VD_STATE_REMOVED:
    return VD_PHRASE_REMOVE;
  case VD_STATE_COVERED:
    return VD_PHRASE_COVER_AGAIN;
  case VD_STATE_OPEN:
    return VD_PHRASE_CARD_AGAIN;
  default:
    return VD_PHRASE_COUNTS_AS;
  }
}

static void correct_state(VdAct *act, const VdPiece *piece, VdState state)
{
  const char *name = vd_act_public(act, piece);
  const char *term = vd_states[state].code;
  vd_act_override(act, piece, VD_WORDS(STATE_OVERRIDDEN, .name = name, .term = term));
  if (state == VD_STATE_FIGURES && piece->unit->real) {
    vd_step_place_figures(act, piece);
    return;
  }
  const VdWho who = vd_piece_audience(piece);
  vd_act_emit(act, VD_FACT(STATE, .piece = piece->id, .state = state));
  vd_act_say(act, who, &(VdPhrase){word_state(state), name, .term = term});
}

static gboolean has_ticks(const VdGame *game, const VdPiece *piece)
{
  return piece != NULL ? piece->unit->kind == VD_KIND_CARD : game->options->systems[VD_KIND_CARD];
}

static gboolean run_correct(VdAct *act, GError **error)
{
  g_autoptr(VdPiece) piece = vd_piece_ref(vd_act_piece(act, "piece"));
  const char *name = vd_act_public(act, piece);
  const int ticks = vd_act_int(act, "ticks", piece->ticks);
  const int state = vd_act_int(act, "state", (int)piece->state);
  if (vd_act_has(act, "ticks") && piece->unit->kind != VD_KIND_CARD)
    return vd_refuse(error, _("The piece %s is not a card."), name);
  if (piece->unit->arrives > act->game->turn)
    return vd_refuse(error, _("The piece %s does not arrive until turn %d."), name,
                     piece->unit->arrives);
  if (!vd_act_has(act, "ticks") && !vd_act_has(act, "state"))
    return vd_fail(error, VD_ERROR_USAGE,
                   piece->unit->kind == VD_KIND_CARD
                       ? _("Give the right total of ticks, or the right state.")
                       : _("Give the right state."));
  if (ticks == piece->ticks && state == (int)piece->state)
    return vd_refuse(error, _("That would change nothing about %s."), name);
  if (state == VD_STATE_REMOVED &&
      (piece->unit->kind == VD_KIND_HIDDEN || piece->state == VD_STATE_FIGURES)) {
    vd_step_lose_element(act, piece);
    return TRUE;
  }

  vd_act_title(act, VD_WORDS(DID_CORRECT, .name = vd_act_secret(act, piece)));
  if (ticks != piece->ticks) {
    vd_act_override(act, piece,
                    VD_WORDS(TICKS_OVERRIDDEN, .name = name, .a = piece->ticks, .b = ticks));
    vd_act_emit(act, VD_FACT(TICKS, .piece = piece->id, .ticks = ticks));
    vd_act_say(act, VD_EVERYONE, VD_WORDS(HAS_TICKS, .name = name, .n = ticks));
  }
  if (state != (int)piece->state)
    correct_state(act, piece, (VdState)state);
  else if (state == VD_STATE_FIGURES)
    vd_step_share_ticks(act, piece);
  return TRUE;
}

const VdCommand vd_command_correct = {
    "correct",
    run_correct,
    VD_COMMAND_AT_TABLE,
    N_("Correct a tick count or a state, and leave later play as it is"),
    VD_PARAMS(VD_SUBJECT(0, .states = VD_ANY_STATE),
              {"ticks", VD_PARAM_BARE, "N", N_("The right total"), VD_ARG_NUMBER, 0, VD_MAX_COUNT,
               VD_ASKED(N_("Right total of ticks"), "ticks", N_("ticks in all: %s")),
               .applies = has_ticks},
              {"state", VD_PARAM_BARE, "STATE", N_("The right state"), VD_ARG_TERM,
               .terms = vd_states, VD_ASKED(N_("Right state"), "state", N_("state: %s"))}),
    VD_VERBS({"correct", "fix", N_("Correct"), "r7 ticks 5"}),
};
