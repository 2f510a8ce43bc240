#pragma once

#include "commands/vd-act.h"
#include "rules/vd-card-rules.h"

/* One card, as one observer sees it. */
typedef struct {
  int card;
  int observer; /* A piece; 0 for a side or a player, who count as real. */
  VdWho who;
  VdSightLine line;
  const VdArgument *ride; /* To the observing commander; NULL if not given. */
  const char *remark;
  /* For the umpire's spotting table. */
  gboolean concealed;
  const GPtrArray *part; /* Of the request; NULL for the one that is being read. */
  gboolean in_return;    /* It follows its part's own sighting, and takes the next typed dice. */
} VdSighting;

/*
 * C6 to C10: rules on an array of VdSighting as if all were made at the same instant. The cards are
 * uncovered, then placed if that is due at once, and each listener gets one report on each card.
 * Words go by side and number, and only vd_step_place_sighted() lets them depend on who is real.
 * A spotting table takes the place of C8, and what it places is placed at once.
 *
 * With sighting=courier, a report rides if it calls for figures, if a ride was given for it, or if
 * an earlier one on that card is still riding. Any other is told at once.
 */
void vd_step_rule_on_sightings(VdAct *act, const GArray *sightings);
