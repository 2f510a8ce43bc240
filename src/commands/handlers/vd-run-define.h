#pragma once

#include "commands/vd-act.h"

/*
 * Adds one of the umpire's own tables, or puts it in the place of the one with that name. Those
 * that led to the old name follow it. Once all are put, call vd_own_tables_check().
 */
gboolean vd_step_put_own_table(VdAct *act, const char *replaces, const VdOwnTable *table,
                               GError **error);
