#include "game/knowledge/vd-survey.h"

#include "game/map/vd-target.h"
#include "game/model/vd-name.h"
#include "game/model/vd-scouting.h"

int vd_survey_count(const VdGame *game, const VdScouting *scouting, const VdPiece *piece)
{
  const int hidden = vd_piece_count_hidden(piece);
  if (hidden == 0 || piece->side == vd_game_piece(game, scouting->piece)->side ||
      !vd_game_is_present(game, piece))
    return 0;
  VD_EACH (const VdPick, pick, scouting->picks)
    if (pick->piece == piece->id && vd_name_same(pick->area, piece->unit->area))
      return MIN(pick->stands, hidden);
  const gboolean mapped = game->map != NULL && piece->pose != NULL;
  if (mapped && scouting->target != NULL)
    return vd_target_count_stands(game, scouting->target, NULL, piece);
  if (vd_name_same(piece->unit->area, scouting->area))
    return hidden;
  const VdGround *area = mapped ? vd_game_area_named(game, scouting->area) : NULL;
  return area != NULL ? vd_target_count_stands(game, NULL, area, piece) : 0;
}

GPtrArray *vd_survey_list(const VdGame *game, const VdScouting *scouting)
{
  GPtrArray *findings = vd_value_list_new();
  g_autoptr(GPtrArray) pieces = vd_game_list_pieces(game, 0);
  VD_EACH (const VdPiece, piece, pieces) {
    const VdUnit *unit = piece->unit;
    const int stands = vd_survey_count(game, scouting, piece);
    if (stands == 0)
      continue;
    VdFinding *finding =
        vd_findings_add(findings, (VdFinding){unit->arm, stands, unit->dug_in, unit->camouflaged});
    if (finding->pieces == NULL)
      finding->pieces = g_array_new(FALSE, FALSE, sizeof(int));
    g_array_append_val(finding->pieces, piece->id);
  }
  return findings;
}

VdScoutModifiers vd_survey_modifiers(const VdGame *game, const VdUnit *scout,
                                     const VdFinding *finding)
{
  const gboolean mounted = scout->mobility != VD_MOBILITY_FOOT || scout->arm == VD_ARM_VEHICLES;
  return vd_scout_modifiers(game->options, mounted,
                            (VdQuarry){finding->arm, finding->dug_in, finding->camouflaged});
}

void vd_survey_resolve(const VdGame *game, VdScouting *scouting)
{
  const VdRules rules = vd_game_rules(game);
  const VdUnit *scout = vd_game_piece(game, scouting->piece)->unit;
  const gboolean by_table =
      !scouting->forced && !vd_scout_is_false(&rules, scout->quality, scouting->die);
  const int one_off = vd_modifiers_sum(scouting->modifiers);
  if (by_table)
    scouting->result = scouting->findings->len == 0
                           ? vd_scout_result(&rules, scouting->die + one_off)
                           : VD_RESULT_FAILED;
  else if (!scouting->forced)
    scouting->result = VD_RESULT_FALSE;

  VD_EACH (VdFinding, finding, scouting->findings) {
    finding->modifier =
        by_table ? vd_scout_modifiers_sum(vd_survey_modifiers(game, scout, finding)) + one_off : 0;
    finding->result =
        by_table ? vd_scout_result(&rules, scouting->die + finding->modifier) : scouting->result;
    scouting->result = MAX(scouting->result, finding->result);
  }
}

void vd_survey_add_up(const GPtrArray *findings, int result, int stands[VD_N_ARMS])
{
  memset(stands, 0, VD_N_ARMS * sizeof *stands);
  VD_EACH (const VdFinding, finding, findings)
    if (result < 0 || (int)finding->result == result)
      stands[finding->arm] += finding->stands;
}
