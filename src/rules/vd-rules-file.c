#include "rules/vd-rules-file.h"

static const VdField FIELDS[] = {
    VD_FIELD("format", INT, VdRulesFile, format, VD_FIELD_REQUIRED, 1, 999),
    VD_FIELD("options", CHILD, VdRulesFile, options, .shape = &vd_options_shape),
    VD_FIELD("tables", LIST, VdRulesFile, tables, .max = VD_N_TABLES, .shape = &vd_table_shape),
    VD_FIELD("own-tables", LIST, VdRulesFile, own_tables, .max = VD_MAX_OWN_TABLES,
             .shape = &vd_own_table_shape),
    {NULL},
};

static gboolean check(gconstpointer value, GError **error)
{
  return vd_own_tables_check(((const VdRulesFile *)value)->own_tables, error);
}

const VdShape vd_rules_file_shape = {"vedette-rules", sizeof(VdRulesFile), FIELDS, .check = check};

gboolean vd_rules_file_takes(const VdOptionSpec *spec)
{
  static const char *const OF_ONE_GAME[] = {"title", "cards",      "markers", "scouting", "umpire",
                                            "areas", "start-time", "night",   "tags",     NULL};
  return !g_strv_contains(OF_ONE_GAME, spec->name);
}
