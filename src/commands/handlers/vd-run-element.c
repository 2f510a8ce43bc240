#include "commands/handlers/vd-run-element.h"

#include "commands/roster/vd-put-piece.h"
#include "game/knowledge/vd-report.h"
#include "game/model/vd-name.h"

gboolean vd_element_has_scouted(const VdGame *game, const VdPiece *piece)
{
  return piece != NULL && piece->acted_round == game->round;
}

gboolean vd_step_check_activation(VdAct *act, const VdPiece *piece, GError **error)
{
  if (!vd_element_has_scouted(act->game, piece))
    return TRUE;
  if (!vd_act_flag(act, "override"))
    return vd_refuse(error,
                     act->game->options->umpire
                         ? _("%s scouted in this round already, which ended the activation. To "
                             "allow it, add “override”.")
                         : _("%s scouted in this round already, which ended the activation."),
                     piece->unit->name);
  vd_act_override(act, piece, VD_WORDS(ACTIVATION_OVERRIDDEN, .name = piece->unit->name));
  return TRUE;
}

void vd_step_place_stands(VdAct *act, const VdPiece *piece, int stands, const char *area)
{
  const VdUnit *unit = piece->unit;
  const int unseen = vd_piece_count_hidden(piece) - stands;
  const gboolean elsewhere = area != NULL && !vd_name_same(area, unit->area);
  const char *where = area != NULL ? area : unit->area;
  int by_arm[VD_N_ARMS] = {0};
  by_arm[unit->arm] = stands;
  g_autoptr(GPtrArray) troops = vd_troops_list(by_arm);

  vd_act_emit(act, VD_FACT(STATE, .piece = piece->id, .state = VD_STATE_FIGURES));
  if (unseen > 0 || elsewhere)
    vd_act_emit(act, VD_FACT(PICKED, .piece = piece->id, .number = unseen,
                             .text = elsewhere ? area : NULL));
  vd_act_say(act, VD_EVERYONE,
             &(VdPhrase){where != NULL ? VD_PHRASE_PLACE_ELEMENT_IN : VD_PHRASE_PLACE_ELEMENT,
                         unit->name, where, .troops = troops});
  if (unseen > 0)
    vd_act_note(act, piece, VD_WORDS(STILL_HIDDEN, .name = unit->name, .n = unseen));
}

/* It is told only if the table shows it: a hidden element may be lost unseen. */
VdWho vd_piece_audience(const VdPiece *piece)
{
  const gboolean on_show = piece->unit->kind != VD_KIND_HIDDEN || piece->state == VD_STATE_FIGURES;
  return on_show ? VD_EVERYONE : vd_piece_owner(piece);
}

/* Losing a unit is ordinary play, and overrides nothing. */
void vd_step_lose_element(VdAct *act, const VdPiece *piece)
{
  const VdWho who = vd_piece_audience(piece);
  const char *name = vd_act_public(act, piece);
  vd_act_title(act, VD_WORDS(DID_LOSE, .name = vd_act_secret(act, piece)));
  vd_act_say(act, who,
             &(VdPhrase){piece->number != 0 ? VD_PHRASE_DESTROYED : VD_PHRASE_ELEMENT_LOST, name});
  vd_act_emit(act, VD_FACT(STATE, .piece = piece->id, .state = VD_STATE_REMOVED));
}

void vd_step_learn_passage(VdAct *act, const VdPiece *piece, const char *obstacle, gboolean crossed)
{
  const VdPassage learned = {piece->id, (char *)obstacle, crossed, act->game->turn};
  g_autoptr(VdPassage) passage = vd_value_branch(&vd_passage_shape, &learned);
  vd_act_emit(act, VD_FACT(LEARN, .child.passage = passage));
}

static gboolean put_element(VdAct *act, const VdPiece *piece, const VdPhrase *note, GError **error)
{
  vd_act_title(act, VD_WORDS(DID_EDIT, .name = piece->unit->name));
  vd_act_note(act, piece, note);
  return vd_put_piece(act, piece, error) != 0;
}

static gboolean run_stands(VdAct *act, GError **error)
{
  g_autoptr(VdPiece) piece = vd_piece_copy(vd_act_piece(act, "piece"));
  VdUnit *unit = piece->unit;
  unit->stands = vd_act_int(act, "stands", 0);
  if (unit->stands > 0)
    return put_element(act, piece, VD_WORDS(STANDS_NOW, .name = unit->name, .n = unit->stands),
                       error);
  vd_step_lose_element(act, piece);
  return TRUE;
}

const VdCommand vd_command_stands = {
    "stands",
    run_stands,
    VD_COMMAND_AT_TABLE,
    N_("Record how many stands an element has left"),
    VD_PARAMS(VD_SUBJECT(VD_PARAM_PRESENT, .states = VD_IN_PLAY),
              {"stands", VD_ARGUMENT, "N", N_("The stands; with 0 it is removed"), VD_ARG_NUMBER, 0,
               VD_MAX_COUNT, VD_ASKED(N_("Stands"), NULL, NULL)}),
    .kinds = VD_ELEMENTS,
    VD_VERBS({"stands", NULL, N_("Stands Left"), "tanks 2"}),
};

static gboolean is_not_dug_in(const VdGame *game, const VdPiece *piece)
{
  return !piece->unit->dug_in;
}

static gboolean run_dig(VdAct *act, GError **error)
{
  g_autoptr(VdPiece) piece = vd_piece_copy(vd_act_piece(act, "piece"));
  if (piece->unit->dug_in)
    return TRUE;
  piece->unit->dug_in = TRUE;
  return put_element(act, piece, VD_WORDS(DIGS_IN, .name = piece->unit->name), error);
}

const VdCommand vd_command_dig = {
    "dig",
    run_dig,
    VD_COMMAND_AT_TABLE,
    N_("Record that an element has dug in"),
    VD_PARAMS(VD_SUBJECT(VD_PARAM_PRESENT, .states = VD_IN_PLAY, .applies = is_not_dug_in)),
    .kinds = VD_ELEMENTS,
    VD_VERBS({"dig", NULL, N_("Dig In"), "mortars"}),
};
