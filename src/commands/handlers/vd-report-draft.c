#include "commands/handlers/vd-steps.h"

#include "rules/vd-scout-rules.h"

/* From the die to the story: S5 to S11, and the umpire's changes to it. */

enum { USUAL_STANDS = 3 };

static GPtrArray *list_troops(const int stands[VD_N_ARMS])
{
  GPtrArray *troops = vd_value_list_new();
  for (int arm = 0; arm < VD_N_ARMS; arm++)
    if (stands[arm] > 0)
      g_ptr_array_add(troops,
                      vd_value_branch(&vd_troops_shape, &(VdTroops){(VdArm)arm, stands[arm]}));
  return troops;
}

static void set_story(VdScouting *scouting, const int stands[VD_N_ARMS])
{
  g_ptr_array_unref(scouting->story);
  scouting->story = list_troops(stands);
}

/* By troop type, of the findings with that result; -1 counts them all. */
static void count_stands(const GPtrArray *findings, int result, int stands[VD_N_ARMS])
{
  memset(stands, 0, VD_N_ARMS * sizeof *stands);
  for (guint i = 0; i < findings->len; i++) {
    const VdFinding *finding = findings->pdata[i];
    if (result < 0 || (int)finding->result == result)
      stands[finding->arm] += finding->stands;
  }
}

static void note_modifier(VdAct *act, VdPhraseCode code, int modifier)
{
  if (modifier != 0)
    vd_act_note(act, NULL, &(VdPhrase){code, .a = modifier});
}

static VdResult read_table(VdAct *act, int modified_roll)
{
  const VdRules rules = vd_game_rules(act->game);
  const VdResult result = vd_scout_result(&rules, modified_roll);
  vd_act_note_row(act, VD_TABLE_SCOUTING, modified_roll);
  vd_act_note(act, NULL, VD_WORDS(RESULT, .term = vd_results[result].code));
  return result;
}

static gboolean is_mounted(const VdUnit *scout)
{
  return scout->mobility != VD_MOBILITY_FOOT || scout->arm == VD_ARM_VEHICLES;
}

static void resolve_finding(VdAct *act, const VdUnit *scout, int die, VdFinding *finding)
{
  const VdScoutModifiers modifiers =
      vd_scout_modifiers(act->game->options, is_mounted(scout),
                         (VdQuarry){finding->arm, finding->dug_in, finding->camouflaged});
  int stands[VD_N_ARMS] = {0};
  stands[finding->arm] = finding->stands;
  g_autoptr(GPtrArray) troops = list_troops(stands);

  vd_act_note(act, NULL, VD_WORDS(AGAINST, .troops = troops));
  note_modifier(act, VD_PHRASE_VEHICLE_SCOUT, modifiers.vehicle_scout);
  note_modifier(act, VD_PHRASE_HIDDEN_VEHICLES, modifiers.hidden_vehicles);
  note_modifier(act, VD_PHRASE_CAMOUFLAGE, modifiers.camouflage);
  finding->modifier = vd_scout_modifiers_sum(modifiers);
  finding->result = read_table(act, die + finding->modifier);
}

static void resolve_by_die(VdAct *act, const VdUnit *scout, VdScouting *scouting)
{
  scouting->result = VD_RESULT_FAILED;
  if (scouting->findings->len == 0) {
    vd_act_note(act, NULL, VD_WORDS(AREA_EMPTY, .name = scouting->area));
    scouting->result = read_table(act, scouting->die);
  }
  for (guint i = 0; i < scouting->findings->len; i++) {
    VdFinding *finding = scouting->findings->pdata[i];
    resolve_finding(act, scout, scouting->die, finding);
    scouting->result = MAX(scouting->result, finding->result);
  }
}

static void resolve_as(VdAct *act, VdScouting *scouting, VdResult result)
{
  int stands[VD_N_ARMS];
  count_stands(scouting->findings, -1, stands);
  g_autoptr(GPtrArray) troops = list_troops(stands);
  if (troops->len > 0)
    vd_act_note(act, NULL, VD_WORDS(AREA_HOLDS, .name = scouting->area, .troops = troops));
  scouting->result = result;
  for (guint i = 0; i < scouting->findings->len; i++)
    ((VdFinding *)scouting->findings->pdata[i])->result = result;
}

/* How likely a piece is to lend a false report its troops: 0 is best. */
static int rank_model(const VdGame *game, const VdPiece *piece)
{
  if (piece->unit->kind != VD_KIND_HIDDEN)
    return 2;
  return piece->state == VD_STATE_HIDDEN && vd_game_is_present(game, piece) ? 0 : 1;
}

/*
 * The size of one of the enemy's elements of each type, the still hidden ones before others. A card
 * or a marker lends only its type: a whole division in a wood would be a plain lie.
 */
static void sample_enemy(const VdGame *game, int side, VdDice *dice, int typical[VD_N_ARMS])
{
  int seen[VD_N_ARMS] = {0};
  int total = 0;
  for (int rank = 0; rank <= 2 && total == 0; rank++) {
    for (guint i = 0; i < game->pieces->len; i++) {
      const VdPiece *piece = game->pieces->pdata[i];
      if (piece->side == side || !piece->unit->real || rank_model(game, piece) != rank)
        continue;
      total++;
      const VdArm arm = piece->unit->arm;
      if (rank == 2)
        typical[arm] = typical[arm] > 0 ? typical[arm] : USUAL_STANDS;
      else if (vd_dice_draw(dice, ++seen[arm]) == 0)
        typical[arm] = piece->unit->stands;
    }
  }
}

static void draft_story(VdAct *act, const VdPiece *scout, VdScouting *scouting)
{
  VdDice dice =
      vd_act_dice(act, "story", scout->id, act->game->round * (VD_DIE_FACES + 1) + scouting->die);
  int truth[VD_N_ARMS];
  int story[VD_N_ARMS] = {0};
  if (scouting->result == VD_RESULT_FALSE) {
    int typical[VD_N_ARMS] = {0};
    count_stands(scouting->findings, -1, truth);
    /* What was typed in as being there is the enemy's too, though it is on no roster. */
    memcpy(typical, truth, sizeof typical);
    sample_enemy(act->game, scout->side, &dice, typical);
    const VdRules rules = vd_game_rules(act->game);
    guint faces[VD_N_ARMS];
    for (int arm = 0; arm < VD_N_ARMS; arm++)
      faces[arm] =
          vd_vague_faces(&rules, is_mounted(scout->unit), scout->unit->quality, (VdArm)arm);
    vd_false_story(truth, typical, faces, &dice, story);
  } else {
    count_stands(scouting->findings, VD_RESULT_VAGUE, truth);
    for (int arm = 0; arm < VD_N_ARMS; arm++)
      story[arm] = truth[arm] > 0 ? vd_vague_count(truth[arm], &dice) : 0;
  }
  set_story(scouting, story);
}

void vd_step_draft_report(VdAct *act, VdScouting *scouting, int forced)
{
  const VdRules rules = vd_game_rules(act->game);
  const VdPiece *scout = vd_game_piece(act->game, scouting->piece);
  if (forced >= 0) {
    vd_act_override(act, scout, VD_WORDS(RESULT_OVERRIDDEN, .term = vd_results[forced].code));
    resolve_as(act, scouting, (VdResult)forced);
  } else if (vd_scout_is_false(&rules, scout->unit->quality, scouting->die)) {
    vd_act_note(act, NULL, VD_WORDS(FALSE_REPORT, .n = scouting->die));
    resolve_as(act, scouting, VD_RESULT_FALSE);
  } else {
    resolve_by_die(act, scout->unit, scouting);
  }
  vd_text_set(&scouting->text, NULL);
  draft_story(act, scout, scouting);
}

static void rewrite(VdAct *act, VdScouting *scouting)
{
  const VdArgument *story = vd_act_get(act, "story");
  vd_text_set(&scouting->text, vd_act_text(act, "text"));
  if (story != NULL) {
    int stands[VD_N_ARMS];
    count_stands(story->list, -1, stands);
    set_story(scouting, stands);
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

  g_autoptr(VdScouting) scouting = vd_scouting_copy(old);
  if (rolls) {
    vd_act_note(act, NULL, VD_WORDS(REROLLED, ));
    scouting->die = vd_act_roll(act, VD_PURPOSE_SCOUTING, scouting->piece);
  }
  if (rolls || forced >= 0)
    vd_step_draft_report(act, scouting, forced);
  if (rewrites)
    rewrite(act, scouting);

  vd_act_title(act,
               VD_WORDS(DID_REPORT, .name = vd_game_piece(act->game, scouting->piece)->unit->name,
                        .other = scouting->area));
  vd_act_emit(act, VD_FACT(DRAFT, .child.scouting = scouting));
  vd_step_note_draft(act, scouting);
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
