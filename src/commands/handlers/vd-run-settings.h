#pragma once

#include "commands/vd-act.h"

gboolean vd_step_put_table(VdAct *act, const VdTable *table, GError **error);
