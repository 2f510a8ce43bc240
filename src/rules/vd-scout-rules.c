#include "rules/vd-scout-rules.h"

VdScoutModifiers vd_scout_modifiers(const VdOptions *options, gboolean vehicle_scout,
                                    VdQuarry quarry)
{
  const gboolean hard_to_see =
      quarry.arm == VD_ARM_INFANTRY || (quarry.arm == VD_ARM_ARTILLERY && quarry.dug_in);
  return (VdScoutModifiers){
      .vehicle_scout = vehicle_scout && hard_to_see ? options->vehicle_scout : 0,
      .hidden_vehicles = quarry.arm == VD_ARM_VEHICLES ? options->hidden_vehicles : 0,
      .camouflage = quarry.camouflaged ? options->camouflage : 0,
  };
}

int vd_scout_modifiers_sum(VdScoutModifiers modifiers)
{
  return modifiers.vehicle_scout + modifiers.hidden_vehicles + modifiers.camouflage;
}

gboolean vd_scout_is_false(const VdRules *rules, VdQuality quality, int die)
{
  return die >= vd_table_int(rules->tables[VD_TABLE_QUALITY], (int)quality, 0);
}

VdResult vd_scout_result(const VdRules *rules, int modified_roll)
{
  return (VdResult)vd_table_int(rules->tables[VD_TABLE_SCOUTING], modified_roll, 0);
}

static int fewest(int stands)
{
  return (stands + 1) / 2;
}

static int most(int stands)
{
  return 3 * stands / 2;
}

int vd_vague_count(int stands, VdDice *dice)
{
  return fewest(stands) + vd_dice_draw(dice, most(stands) - fewest(stands) + 1);
}

void vd_vague_story(const int stands[VD_N_ARMS], VdDice *dice, int story[VD_N_ARMS])
{
  for (int arm = 0; arm < VD_N_ARMS; arm++)
    story[arm] = stands[arm] > 0 ? vd_vague_count(stands[arm], dice) : 0;
}

gboolean vd_story_could_be_true(const int truth[VD_N_ARMS], const int story[VD_N_ARMS])
{
  for (int arm = 0; arm < VD_N_ARMS; arm++)
    if (story[arm] < fewest(truth[arm]) || story[arm] > most(truth[arm]))
      return FALSE;
  return TRUE;
}
