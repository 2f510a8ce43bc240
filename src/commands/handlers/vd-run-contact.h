#pragma once

#include "commands/vd-act.h"

/* M4 to M8: rules at one instant on an array of VdLine, each between two enemy markers. */
gboolean vd_step_rule_on_contacts(VdAct *act, const GArray *lines, GError **error);
