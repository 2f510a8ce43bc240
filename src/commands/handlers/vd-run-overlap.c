#include "commands/handlers/vd-run-overlap.h"

#include "commands/handlers/vd-common-params.h"
#include "commands/map/vd-positions.h"
#include "game/model/vd-penalty.h"
#include "rules/vd-card-rules.h"

/* C12: what comes of too little room for the figures. */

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

void vd_step_overlap(VdAct *act, const VdPiece *piece, const VdPiece *other)
{
  const int ids[] = {piece->id, other->id};
  const char *name = vd_act_public(act, piece);
  const char *neighbour = vd_act_public(act, other);
  vd_act_emit(act, VD_FACT(CROWDED, .piece = ids[0], .neighbour = ids[1]));
  vd_act_emit(act, VD_FACT(CROWDED, .piece = ids[1], .neighbour = ids[0]));
  vd_act_say(act, VD_EVERYONE, VD_WORDS(OVERLAP, .name = name, .other = neighbour));
  say_penalty(act);
  vd_step_settle_line(act, (VdLine){{ids[0], ids[1]}, .skip = TRUE}, NULL);
}

static gboolean run_overlap(VdAct *act, GError **error)
{
  const VdPiece *piece = vd_act_piece(act, "piece");
  const VdPiece *other = vd_act_piece(act, "with");
  const char *name = vd_act_public(act, piece);
  const char *neighbour = vd_act_public(act, other);
  if (piece->id == other->id)
    return vd_refuse(error, _("%s is named twice."), name);
  if (piece->side != other->side)
    return vd_refuse(error, _("Only units of the same side overlap, and %s faces %s."), name,
                     neighbour);
  if (piece->state != VD_STATE_FIGURES && other->state != VD_STATE_FIGURES)
    return vd_refuse(error, _("It takes figures to overlap, and %s and %s are both still cards."),
                     name, neighbour);

  vd_act_title(act, VD_WORDS(DID_OVERLAP, .name = name, .other = neighbour));
  vd_step_overlap(act, piece, other);
  return TRUE;
}

const VdCommand vd_command_overlap = {
    "overlap",
    run_overlap,
    VD_COMMAND_AT_TABLE,
    N_("Record that a unit’s figures overlap a friendly neighbour"),
    VD_PARAMS(VD_SUBJECT(VD_PARAM_PRESENT, .states = VD_PLACED),
              {"with", VD_NEEDED | VD_PARAM_PRESENT, "PIECE", N_("The neighbour"), VD_ARG_PIECE,
               VD_ASKED(N_("Neighbour"), "with", N_("with %s")), .states = VD_IN_PLAY}),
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
    VD_PARAMS(VD_SUBJECT(0, .states = VD_IN_PLAY, .applies = is_crowded),
              VD_SWITCH("override", N_("Even before its halt is over"),
                        VD_ASKED(N_("Cut the halt short"), "override", N_("its halt cut short")))),
    .kinds = VD_CARDS,
    VD_VERBS({"redeploy", "redeployed", N_("Redeployed"), "r7"}),
};
