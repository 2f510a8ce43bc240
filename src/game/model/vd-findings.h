#pragma once

#include "game/model/vd-scouting.h"

/* A list of VdFinding. Elements are resolved together if type and modifiers are the same. */

/* Returns the finding that took the stands. */
VdFinding *vd_findings_add(GPtrArray *findings, VdFinding kind);
/* Adds `4 infantry dug-in, 3 vehicles`, or nothing for `none`. */
gboolean vd_findings_parse(GPtrArray *findings, const char *text, GError **error);
