#include "commands/handlers/vd-report-draft.h"

#include "base/vd-text.h"
#include "commands/handlers/vd-common-params.h"
#include "game/knowledge/vd-report.h"
#include "game/knowledge/vd-survey.h"

/* A report that is waiting: its working, and the umpire's changes to it. */

static void note_modifier(VdAct *act, VdPhraseCode code, int modifier)
{
  if (modifier != 0)
    vd_act_note(act, NULL, &(VdPhrase){code, .a = modifier});
}

static void note_row(VdAct *act, int modified_roll, VdResult result)
{
  vd_act_note_row(act, VD_TABLE_SCOUTING, modified_roll);
  vd_act_note(act, NULL, VD_WORDS(RESULT, .term = vd_results[result].code));
}

static void note_finding(VdAct *act, const VdScouting *scouting, const VdFinding *finding)
{
  const VdScoutModifiers modifiers =
      vd_survey_modifiers(act->game, vd_game_piece(act->game, scouting->piece)->unit, finding);
  int stands[VD_N_ARMS] = {0};
  stands[finding->arm] = finding->stands;
  g_autoptr(GPtrArray) troops = vd_troops_list(stands);

  vd_act_note(act, NULL, VD_WORDS(AGAINST, .troops = troops));
  note_modifier(act, VD_PHRASE_VEHICLE_SCOUT, modifiers.vehicle_scout);
  note_modifier(act, VD_PHRASE_HIDDEN_VEHICLES, modifiers.hidden_vehicles);
  note_modifier(act, VD_PHRASE_CAMOUFLAGE, modifiers.camouflage);
  vd_act_note_one_offs(act, scouting->modifiers);
  note_row(act, scouting->die + finding->modifier, finding->result);
}

void vd_step_note_results(VdAct *act, const VdScouting *scouting)
{
  if (scouting->forced || scouting->result == VD_RESULT_FALSE) {
    int stands[VD_N_ARMS];
    vd_survey_add_up(scouting->findings, -1, stands);
    g_autoptr(GPtrArray) troops = vd_troops_list(stands);
    if (!scouting->forced)
      vd_act_note(act, NULL, VD_WORDS(FALSE_REPORT, .n = scouting->die));
    if (troops->len > 0)
      vd_act_note(act, NULL, VD_WORDS(AREA_HOLDS, .name = scouting->area, .troops = troops));
  } else if (scouting->findings->len == 0) {
    vd_act_note(act, NULL, VD_WORDS(AREA_EMPTY, .name = scouting->area));
    note_row(act, scouting->die + vd_act_note_one_offs(act, scouting->modifiers), scouting->result);
  } else {
    for (guint i = 0; i < scouting->findings->len; i++)
      note_finding(act, scouting, scouting->findings->pdata[i]);
  }
}

void vd_step_put_draft(VdAct *act, const VdScouting *scouting)
{
  vd_step_note_results(act, scouting);
  vd_act_emit(act, VD_FACT(DRAFT, .child.scouting = scouting));
  g_autoptr(VdReportDraft) draft = vd_report_draft_new(act->game, scouting);
  g_autoptr(GPtrArray) phrases = vd_report_draft_describe(draft);
  vd_act_note(act, NULL, VD_WORDS(DRAFTED_SO_FAR, .n = scouting->id));
  for (guint i = 0; i < phrases->len; i++)
    vd_act_note(act, NULL, phrases->pdata[i]);
}

static void rewrite(VdAct *act, VdScouting *scouting)
{
  const VdArgument *story = vd_act_get(act, "story");
  scouting->rewritten = TRUE;
  vd_text_set(&scouting->text, vd_act_text(act, "text"));
  if (story != NULL) {
    int stands[VD_N_ARMS];
    vd_survey_add_up(story->list, -1, stands);
    g_ptr_array_unref(scouting->story);
    scouting->story = vd_troops_list(stands);
  }
  vd_act_override(act, vd_game_piece(act->game, scouting->piece), VD_WORDS(STORY_OVERRIDDEN, ));
}

static gboolean run_report(VdAct *act, GError **error)
{
  const int id = vd_act_int(act, "scouting", 0);
  const int forced = vd_act_int(act, "result", -1);
  const VdScouting *old = vd_game_scouting(act->game, id);
  if (old == NULL)
    return vd_refuse(error, _("No report with the number %d is waiting."), id);
  const gboolean rolls = vd_act_has(act, "die") || vd_act_flag(act, "reroll");
  const gboolean rewrites = vd_act_has(act, "story") || vd_act_has(act, "text");
  if (!rolls && !rewrites && forced < 0)
    return vd_fail(error, VD_ERROR_USAGE,
                   _("Say what to change: the story, the words, the result or the die."));

  const VdPiece *scout = vd_game_piece(act->game, old->piece);
  g_autoptr(VdScouting) changed = vd_scouting_copy(old);
  const gboolean afresh = rolls || forced >= 0;
  if (afresh) {
    changed->forced = forced >= 0;
    changed->rewritten = FALSE;
    vd_text_set(&changed->text, NULL);
  }
  if (rolls) {
    vd_act_note(act, NULL, VD_WORDS(REROLLED, ));
    changed->die = vd_act_roll(act, VD_PURPOSE_SCOUTING, scout->id);
  }
  if (forced >= 0) {
    changed->result = (VdResult)forced;
    vd_act_override(act, scout, VD_WORDS(RESULT_OVERRIDDEN, .term = vd_results[forced].code));
  }
  g_autoptr(VdScouting) scouting = vd_report_read(act->game, changed, afresh);
  if (rewrites)
    rewrite(act, scouting);

  vd_act_title(act, VD_WORDS(DID_REPORT, .name = scout->unit->name, .other = scouting->area));
  vd_step_put_draft(act, scouting);
  return TRUE;
}

const VdCommand vd_command_report = {
    "report",
    run_report,
    VD_COMMAND_AT_TABLE,
    N_("Change a scouting report before it is told"),
    VD_PARAMS({"scouting", VD_ARGUMENT, "N", N_("The report’s number"), VD_ARG_REPORT,
               VD_ASKED(N_("Report"), NULL, NULL)},
              {"result", VD_PARAM_BARE, "RESULT",
               N_("Override the result: failed, vague, placed or false"), VD_ARG_TERM,
               .terms = vd_results,
               VD_ASKED(N_("Override the result"), "result", N_("overridden: %s"))},
              VD_OWN_DIE,
              VD_SWITCH("reroll", N_("Roll again"),
                        VD_ASKED(N_("Roll again"), "reroll", N_("rolled again"))),
              {"story", VD_PARAM_BARE, "LIST",
               N_("The troops to report, such as “5 infantry, 2 vehicles” or “none”"),
               VD_ARG_TROOPS, VD_ASKED(N_("Troops to report"), "story", N_("to report %s")),
               .example = "5 infantry, 2 vehicles"},
              {"text", 0, "TEXT", N_("Your own words instead"), VD_ARG_TEXT,
               VD_ASKED(N_("Your own words instead"), "text", N_("“%s”"))}),
    .kinds = VD_ELEMENTS,
    VD_VERBS({"report", NULL, N_("Change Report"), "recon 5 infantry"},
             {"reroll", NULL, N_("Roll Again"), "recon", .only = "reroll"}),
};
