#include "commands/handlers/vd-report-tell.h"

#include "commands/handlers/vd-report-draft.h"
#include "commands/handlers/vd-run-element.h"
#include "commands/map/vd-scout-on-map.h"
#include "game/knowledge/vd-report.h"

/* The end of the round: S4, and S8 to S12. */

static void place(VdAct *act, const VdScouting *scouting, const VdStands *found)
{
  if (found->piece != 0) {
    const VdPiece *piece = vd_game_piece(act->game, found->piece);
    const int stands = MIN(found->stands, vd_piece_count_hidden(piece));
    if (stands > 0) {
      vd_step_place_stands(act, piece, stands, scouting->area);
      vd_step_show_found(act, scouting, found->piece);
    }
    return;
  }
  int stands[VD_N_ARMS] = {0};
  stands[found->arm] = found->stands;
  g_autoptr(GPtrArray) troops = vd_troops_list(stands);
  vd_act_say(act, VD_EVERYONE, VD_WORDS(PLACE_TROOPS, .other = scouting->area, .troops = troops));
}

static void record_reading(VdAct *act, const VdReportDraft *draft)
{
  const VdScouting *scouting = draft->scouting;
  const VdPiece *scout = vd_game_piece(act->game, scouting->piece);
  if (draft->changed) {
    vd_act_note(act, NULL, VD_WORDS(AREA_CHANGED, .name = scouting->area));
    vd_step_note_results(act, scouting);
  }
  if (draft->outdated)
    vd_act_note(act, NULL, VD_WORDS(STORY_OUTDATED, .name = scouting->area));
  vd_act_emit(act, VD_FACT(DRAFT, .child.scouting = scouting));
  vd_act_note(
      act, scout,
      &(VdPhrase){scouting->result == VD_RESULT_FALSE ? VD_PHRASE_WAS_FALSE : VD_PHRASE_WAS_RESULT,
                  scout->unit->name, scouting->area, .term = vd_results[scouting->result].code});
}

static void tell(VdAct *act, const VdReportDraft *draft)
{
  const VdScouting *scouting = draft->scouting;
  const VdWho who = vd_piece_owner(vd_game_piece(act->game, scouting->piece));
  act->scouting = scouting->id;
  vd_act_break(act);
  for (guint i = 0; i < draft->told->len; i++)
    vd_act_say(act, who, draft->told->pdata[i]);
  if (scouting->story->len > 0)
    vd_act_say(act, who, VD_WORDS(PUT_TOKENS, ));
  if (scouting->story->len > 0 ||
      ((const VdPhrase *)draft->told->pdata[0])->code == VD_PHRASE_REPORT_SPOTTED)
    vd_act_say(act, who, VD_WORDS(ACT_NEXT, ));

  for (guint i = 0; i < draft->placed->len; i++)
    place(act, scouting, &g_array_index(draft->placed, VdStands, i));
  if (draft->placed->len > 0)
    vd_act_say(act, VD_EVERYONE, VD_WORDS(STAY_SPOTTED, ));
  vd_step_pin_scouting(act, draft);
  vd_act_emit(act, VD_FACT(REPORTED, .id = scouting->id));
  act->scouting = 0;
}

void vd_step_end_round(VdAct *act)
{
  /* All areas are read before anything is placed, so the order of the scouts decides nothing. */
  g_autoptr(GPtrArray) drafts =
      g_ptr_array_new_with_free_func((GDestroyNotify)vd_report_draft_free);
  VD_EACH (const VdScouting, waiting, act->game->scoutings)
    if (waiting->piece != 0)
      g_ptr_array_add(drafts, vd_report_draft_new(act->game, waiting));
  for (guint i = 0; i < drafts->len; i++)
    record_reading(act, drafts->pdata[i]);
  for (guint i = 0; i < drafts->len; i++)
    tell(act, drafts->pdata[i]);
  vd_act_break(act);
  vd_act_emit(act, VD_FACT(END_ROUND, ));
}

gboolean vd_step_await_sides(VdAct *act)
{
  const VdGame *game = act->game;
  const VdSide *side = vd_act_side(act, "side");
  if (side == NULL || !game->options->systems[VD_KIND_HIDDEN])
    return FALSE;
  g_autoptr(GString) awaited = g_string_new(NULL);
  VD_EACH (const VdSide, other, game->sides)
    if (other != side && !(game->round_done & vd_game_side_bit(game, other->id)))
      vd_text_append(awaited, ", ", other->name);
  if (awaited->len == 0)
    return FALSE;
  vd_act_title(act, VD_WORDS(DID_ROUND_DONE, .name = side->name));
  vd_act_emit(act, VD_FACT(ROUND_DONE, .side = side->id));
  vd_act_say(act, VD_EVERYONE, VD_WORDS(ROUND_WAITS, .name = side->name, .other = awaited->str));
  return TRUE;
}

static gboolean run_end_round(VdAct *act, GError **error)
{
  if (vd_step_await_sides(act))
    return TRUE;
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
    VD_PARAMS(VD_ENDING_SIDE),
    .kinds = VD_ELEMENTS,
    VD_VERBS({"end", "round", N_("End Round")}),
};
