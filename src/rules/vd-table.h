#pragma once

#include "rules/vd-options.h"
#include "rules/vd-row.h"

/* The rules' tables, which a scenario stores and the umpire may edit. */

typedef enum {
  VD_TABLE_SKILL,
  VD_TABLE_ALLOCATION,
  VD_TABLE_VISIBILITY,
  VD_TABLE_OVERCROWDING,
  VD_TABLE_SCOUTING,
  VD_TABLE_QUALITY,
  VD_TABLE_MOVEMENT,
  VD_TABLE_TERRAIN,
  VD_N_TABLES,
} VdTableId;
/* Their codes and titles. */
extern const VdTerm vd_table_names[];

typedef enum {
  VD_PENALTY_LEGACY_OF_GLORY,
  VD_PENALTY_EMPIRE,
  VD_PENALTY_JOHNNY_REB,
  VD_PENALTY_AGE_OF_REASON,
  VD_PENALTY_OTHER
} VdPenalty;
extern const VdTerm vd_penalties[];

/* vd_value_check() refuses a table with a gap, an overlap, a missing row or a bad cell. */
typedef struct {
  VdTableId id;
  GPtrArray *rows; /* A space parts the cells. A text cell comes last, and may be left out. */
  char *chosen;    /* Of overcrowding: the added rule set that is played, or NULL. */
} VdTable;
VD_DECLARE_VALUE(VdTable, vd_table)

typedef enum { VD_CELL_INT, VD_CELL_TERM, VD_CELL_DISTANCE, VD_CELL_TEXT } VdCellType;

typedef struct {
  const char *label; /* Untranslated. */
  VdCellType type;
  int min;
  int max; /* Of a term, the last one allowed. */
  const VdTerm *terms;
} VdColumn;

typedef struct {
  VdGroup group;
  gboolean house;        /* The whole table is ours, not the published rules'. */
  const char *hint;      /* Untranslated; it names any house values. */
  const char *key_label; /* Untranslated. */
  const VdTerm *keys;    /* The first n_keys name the rows. NULL in a table of modified rolls. */
  int n_keys;
  const VdColumn *columns;
  int n_columns;
  const char *const *standard; /* Rows as vd_table_add_row() reads them; ends with NULL. */
  const char
      *add_label; /* Untranslated. With this, the umpire may add rows with names of their own. */
} VdTableSpec;

const VdTableSpec *vd_table_spec(VdTableId id);
VdTable *vd_table_new_standard(VdTableId id);

/* Reads `KEY: CELL CELL`, where the key of a roll is `3..5`, `..2`, `12..` or `7`. */
gboolean vd_table_add_row(VdTable *table, const char *text, GError **error);

/* New strings: a row's heading for people; one cell. */
char *vd_row_describe(const VdTable *table, const VdRow *row);
char *vd_row_cell(const VdTable *table, const VdRow *row, int column);

/* An added row has a name for its key. Its number follows those of the standard keys. */
enum { VD_MAX_ADDED_ROWS = 20, VD_MAX_TERRAINS = VD_N_TERRAINS + VD_MAX_ADDED_ROWS };
gboolean vd_row_is_added(const VdTable *table, const VdRow *row);

/* The rest expect a table that has passed its check. The key is a modified roll, or a number. */
int vd_table_count_keys(const VdTable *table);
/* By code, alias or name, in any case. -1 if there is none; the error, if wanted, lists them. */
int vd_table_find_key(const VdTable *table, const char *text, GError **error);
const VdRow *vd_table_row(const VdTable *table, int key);
int vd_table_int(const VdTable *table, int key, int column); /* A term, too. */
VdDistance vd_table_distance(const VdTable *table, int key, int column);

/* What the rules' functions read. */
typedef struct {
  const VdOptions *options;
  const VdTable *tables[VD_N_TABLES];
} VdRules;

/* The name of the added rule set, if the option is the rule set and that is played; or NULL. */
const char *vd_rules_own_choice(const VdRules *rules, const VdOptionSpec *spec);
