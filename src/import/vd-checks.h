#pragma once

#include "import/vd-hints.h"
#include "import/vd-oob.h"

/*
 * Looks over a finished order of battle as a person would. The codes of the checks are:
 *   names    a name is a rule, a sentence, or a number with no command to qualify it
 *   repeats  most of the formations under a side or a corps share their names, or two share a
 * number loose    in an outline that has commands, many units are in none sides    one side's name
 * looks like a slip for another's corps    a side has more corps than divisions, which would change
 * its dummy roll totals   strengths miss a stated total by more than a tenth, which staff and
 * rounding may take troops   several lines that name troops are left out
 */
typedef struct {
  const char *code;
  int line; /* Where it first shows; 0 in a file with no lines. */
  char *why;
} VdFailedCheck;

/* A new array of VdFailedCheck: at most one of each, and none that the hints accept. */
GArray *vd_checks_run(const VdOob *oob, const VdHints *hints);
