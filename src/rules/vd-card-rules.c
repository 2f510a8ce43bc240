#include "rules/vd-card-rules.h"

#include "base/vd-limits.h"

#include <math.h>

int vd_skill_modifier(const VdRules *rules, VdSkill skill)
{
  return vd_table_int(rules->tables[VD_TABLE_SKILL], (int)skill, 0);
}

int vd_allocation(const VdRules *rules, int modified_roll, int corps)
{
  return vd_table_int(rules->tables[VD_TABLE_ALLOCATION], modified_roll,
                      CLAMP(corps, 1, VD_ALLOCATION_COLUMNS) - 1);
}

VdDistance vd_band_limit(const VdRules *rules, VdBand band)
{
  VdDistance limit = vd_table_distance(rules->tables[VD_TABLE_VISIBILITY], (int)band, 0);
  if (!rules->options->telescopes)
    limit.milli /= 2;
  return limit;
}

VdBand vd_band_at(const VdRules *rules, VdDistance distance)
{
  for (int band = VD_BAND_DETAILS; band >= VD_BAND_DUST; band--)
    if (vd_distance_within(distance, vd_band_limit(rules, (VdBand)band),
                           vd_options_scale(rules->options)))
      return (VdBand)band;
  return VD_BAND_NONE;
}

VdState vd_sight_deploy(const VdOptions *options, VdSightLine line, VdDistance *limit)
{
  const VdScale scale = vd_options_scale(options);
  const gboolean near = vd_distance_within(line.distance, options->figures_within, scale);
  if (near && (!line.blocked || line.guns_on_edge)) {
    *limit = options->figures_within;
    return VD_STATE_FIGURES;
  }
  *limit = line.blocked ? options->picket_range : options->open_within;
  return vd_distance_within(line.distance, *limit, scale) ? VD_STATE_OPEN : VD_STATE_COVERED;
}

double vd_courier_seconds(const VdOptions *options, VdDistance distance)
{
  const double yards = vd_distance_in(distance, VD_YARDS, vd_options_scale(options));
  return yards / 1000 * (options->courier_minutes / 1000.0) * 60;
}

int vd_courier_turns(const VdOptions *options, double seconds)
{
  /* The slack keeps a ride of exactly one turn from rounding up to two. */
  const double turns = ceil(seconds / 60 / options->turn_minutes - 1e-9);
  return (int)CLAMP(turns, 1, VD_MAX_TURN + 1);
}

static VdPenalty penalty_of(VdRuleSet rule_set)
{
  switch (rule_set) {
  case VD_RULE_SET_LEGACY_OF_GLORY:
    return VD_PENALTY_LEGACY_OF_GLORY;
  case VD_RULE_SET_EMPIRE:
    return VD_PENALTY_EMPIRE;
  case VD_RULE_SET_JOHNNY_REB:
    return VD_PENALTY_JOHNNY_REB;
  case VD_RULE_SET_AGE_OF_REASON:
    return VD_PENALTY_AGE_OF_REASON;
  default:
    return VD_PENALTY_OTHER;
  }
}

int vd_penalty_key(const VdRules *rules)
{
  const VdTable *table = rules->tables[VD_TABLE_OVERCROWDING];
  const VdRuleSet rule_set = rules->options->rule_set;
  if (rule_set == VD_RULE_SET_OTHER && table->chosen != NULL)
    return vd_table_find_key(table, table->chosen, NULL);
  for (int key = VD_PENALTY_OTHER + 1; key < vd_table_count_keys(table); key++)
    if (vd_term_find(vd_rule_sets, vd_table_row(table, key)->key) == (int)rule_set)
      return key;
  return (int)penalty_of(rule_set);
}

int vd_least_halt(const VdRules *rules)
{
  return vd_table_int(rules->tables[VD_TABLE_OVERCROWDING], vd_penalty_key(rules), 0);
}

void vd_wave_shares(const VdOptions *options, int ticks, const int units[VD_WAVES_HIT],
                    int shares[VD_WAVES_HIT])
{
  const int per_cent[VD_WAVES_HIT] = {100, options->second_wave, options->third_wave};
  shares[0] = ticks;
  for (int wave = 1; wave < VD_WAVES_HIT; wave++) {
    const gboolean takes = units[wave] > 0 && options->bounce_through != VD_BOUNCE_OFF;
    shares[wave] = takes ? (ticks * per_cent[wave] + 50) / 100 : 0;
    if (options->bounce_through == VD_BOUNCE_DEDUCTED) {
      shares[wave] = MIN(shares[wave], shares[0]);
      shares[0] -= shares[wave];
    }
  }
}

void vd_share_out(int share, int units, VdDice *dice, int *hits)
{
  for (int i = 0; i < units; i++)
    hits[i] = share / units + (i < share % units);
  vd_dice_shuffle(dice, hits, units);
}
