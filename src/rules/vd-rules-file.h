#pragma once

#include "rules/vd-own-table.h"
#include "rules/vd-table.h"

/* A club's rules, to be loaded into any scenario. What it leaves out stays as the scenario has it.
 */
typedef struct {
  int format;
  VdOptions *options;    /* Or NULL. */
  GPtrArray *tables;     /* VdTable */
  GPtrArray *own_tables; /* VdOwnTable */
} VdRulesFile;
VD_DECLARE_VALUE(VdRulesFile, vd_rules_file)

/* Whether an option goes into such a file. The title or the time of day, for instance, does not. */
gboolean vd_rules_file_takes(const VdOptionSpec *spec);
