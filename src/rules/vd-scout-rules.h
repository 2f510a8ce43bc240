#pragma once

#include "base/vd-dice.h"
#include "rules/vd-table.h"

/* The scouting rules. */

typedef struct {
  VdArm arm;
  gboolean dug_in;
  gboolean camouflaged;
} VdQuarry;

/* S6. Each is 0 where it does not apply. */
typedef struct {
  int vehicle_scout;
  int hidden_vehicles;
  int camouflage;
} VdScoutModifiers;

VdScoutModifiers vd_scout_modifiers(const VdOptions *options, gboolean vehicle_scout,
                                    VdQuarry quarry);
int vd_scout_modifiers_sum(VdScoutModifiers modifiers);

/* S5 */
gboolean vd_scout_is_false(const VdRules *rules, VdQuality quality, int die);
/* S7 */
VdResult vd_scout_result(const VdRules *rules, int modified_roll);
/* S9 */
int vd_vague_count(int stands, VdDice *dice);
/* The same for each troop type. */
void vd_vague_story(const int stands[VD_N_ARMS], VdDice *dice, int story[VD_N_ARMS]);
/* S11: whether a vague report of the truth could have these counts. */
gboolean vd_story_could_be_true(const int truth[VD_N_ARMS], const int story[VD_N_ARMS]);
