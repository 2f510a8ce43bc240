#include "commands/handlers/vd-steps.h"

#include "game/knowledge/vd-report.h"

/* Telling a scout's report: S8 to S12. */

void vd_step_note_draft(VdAct *act, const VdScouting *scouting)
{
  g_autoptr(GPtrArray) phrases = vd_report_word(act->game, scouting);
  g_autoptr(GPtrArray) placed = vd_report_list_spotted(act->game, scouting, FALSE);
  vd_act_note(act, NULL, VD_WORDS(DRAFTED, .n = scouting->id));
  for (guint i = 0; i < phrases->len; i++)
    vd_act_note(act, NULL, phrases->pdata[i]);
  if (placed->len > 0)
    vd_act_note(act, NULL, VD_WORDS(WILL_PLACE, .troops = placed));
}

/* Returns whether anything went onto the table. */
static gboolean place_finding(VdAct *act, const VdScouting *scouting, const VdFinding *finding)
{
  if (finding->pieces == NULL) {
    g_autoptr(GPtrArray) troops = vd_value_list_new();
    g_ptr_array_add(troops,
                    vd_value_branch(&vd_troops_shape, &(VdTroops){finding->arm, finding->stands}));
    vd_act_say(act, VD_EVERYONE, VD_WORDS(PLACE_TROOPS, .other = scouting->area, .troops = troops));
    return TRUE;
  }
  gboolean any = FALSE;
  for (guint i = 0; i < finding->pieces->len; i++) {
    const VdPiece *piece = vd_game_piece(act->game, g_array_index(finding->pieces, int, i));
    if (piece == NULL || piece->state != VD_STATE_HIDDEN)
      continue;
    if (vd_report_has_left(scouting, piece)) {
      vd_act_note(act, piece,
                  VD_WORDS(HAS_LEFT, .name = piece->unit->name, .other = scouting->area));
    } else {
      vd_step_place_figures(act, piece);
      any = TRUE;
    }
  }
  return any;
}

static void tell(VdAct *act, const VdScouting *scouting)
{
  const VdPiece *scout = vd_game_piece(act->game, scouting->piece);
  const VdWho who = vd_piece_owner(scout);
  g_autoptr(GPtrArray) phrases = vd_report_word(act->game, scouting);
  vd_act_note(
      act, scout,
      &(VdPhrase){scouting->result == VD_RESULT_FALSE ? VD_PHRASE_WAS_FALSE : VD_PHRASE_WAS_RESULT,
                  scout->unit->name, scouting->area, .term = vd_results[scouting->result].code});

  vd_act_break(act);
  for (guint i = 0; i < phrases->len; i++)
    vd_act_say(act, who, phrases->pdata[i]);
  if (scouting->story->len > 0)
    vd_act_say(act, who, VD_WORDS(TOKENS, ));
  if (scouting->story->len > 0 ||
      (scouting->result == VD_RESULT_PLACED && scouting->findings->len > 0))
    vd_act_say(act, who, VD_WORDS(MAY_ACT, ));

  gboolean placed = FALSE;
  for (guint i = 0; i < scouting->findings->len; i++) {
    const VdFinding *finding = scouting->findings->pdata[i];
    if (finding->result == VD_RESULT_PLACED)
      placed |= place_finding(act, scouting, finding);
  }
  if (placed)
    vd_act_say(act, VD_EVERYONE, VD_WORDS(STAY_SPOTTED, ));
}

void vd_step_end_round(VdAct *act)
{
  while (act->game->scoutings->len > 0 && act->failure == NULL) {
    g_autoptr(VdScouting) scouting = vd_scouting_ref(act->game->scoutings->pdata[0]);
    act->scouting = scouting->id;
    tell(act, scouting);
    vd_act_emit(act, VD_FACT(REPORTED, .id = scouting->id));
  }
  act->scouting = 0;
  vd_act_break(act);
  vd_act_emit(act, VD_FACT(END_ROUND, ));
}

static gboolean run_end_round(VdAct *act, GError **error)
{
  vd_act_title(act, VD_WORDS(DID_END_ROUND, ));
  vd_act_say(act, VD_EVERYONE, VD_WORDS(ROUND_ENDS, ));
  vd_step_end_round(act);
  return TRUE;
}

const VdCommand vd_command_end_round = {
    "end-round",
    run_end_round,
    VD_COMMAND_AT_TABLE,
    N_("Tell the scouting reports of this round"),
    VD_NO_PARAMS,
    .kinds = VD_ELEMENTS,
    VD_VERBS({"end", "round", N_("End Round")}),
};
