#pragma once

#include "base/vd-dice.h"
#include "rules/vd-table.h"

/* The card rules. */

enum { VD_ALLOCATION_COLUMNS = 9 };

/* C5 */
int vd_skill_modifier(const VdRules *rules, VdSkill skill);
int vd_allocation(const VdRules *rules, int modified_roll, int corps);

/* C7: how far a band reaches, with or without telescopes. */
VdDistance vd_band_limit(const VdRules *rules, VdBand band);
VdBand vd_band_at(const VdRules *rules, VdDistance distance);
/* Whether that band shows all that the other does. */
static inline gboolean vd_band_reaches(VdBand band, VdBand other)
{
  return other == VD_BAND_NONE || (band != VD_BAND_NONE && band >= other);
}

typedef struct {
  VdDistance distance;
  gboolean blocked;
  gboolean guns_on_edge; /* An artillery unit on the edge of a wood or town. */
} VdSightLine;

/* C8, C9: covered, open or figures. *limit receives the range that decided it. */
VdState vd_sight_deploy(const VdOptions *options, VdSightLine line, VdDistance *limit);

/* C11 */
double vd_courier_seconds(const VdOptions *options, VdDistance distance);
int vd_courier_turns(const VdOptions *options, double seconds);

/* C12 */
/* The row of the overcrowding table that is in force: a VdPenalty, or one that was added. */
int vd_penalty_key(const VdRules *rules);
int vd_least_halt(const VdRules *rules);

/* C14: the hits of the leading wave and the two behind it, given which of those have units. */
enum { VD_WAVES_HIT = 3 };
void vd_wave_shares(const VdOptions *options, int ticks, const int units[VD_WAVES_HIT],
                    int shares[VD_WAVES_HIT]);
/* Fills hits[units] equally; the dice pick who takes the leftovers. */
void vd_share_out(int share, int units, VdDice *dice, int *hits);
