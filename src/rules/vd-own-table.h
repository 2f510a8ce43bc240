#pragma once

#include "base/vd-distance.h"
#include "base/vd-formula.h"
#include "rules/vd-modifier.h"
#include "rules/vd-row.h"

/*
 * The umpire's own tables, as plain values that refer to nothing in a scenario.
 *
 * A table is laid out as in a rule book. Its cells hold the names of results, and a key beneath
 * says more about any of them: the words, who hears them, what they do, and the table to roll on
 * next. Tables, columns, results and modifiers go by their names, in any letter case.
 */

enum { VD_MAX_OWN_TABLES = 200, VD_MAX_OWN_ROWS = 200, VD_MAX_OWN_COLUMNS = 12 };
enum { VD_MAX_OWN_NAME = 60, VD_MAX_DELAY = 99 };

/* The moment at which a table is rolled unasked. */
typedef enum { VD_HOOK_NONE, VD_HOOK_SPOTTING, VD_HOOK_DISPATCH } VdHook;
extern const VdTerm vd_hooks[];

/*
 * A roll is made *for* someone: the spotter, a dispatch's receiver, or whoever is named. The
 * *other* is the owner of the piece, or the dispatch's sender.
 */
typedef enum {
  VD_HEARERS_USUAL, /* See vd_own_result_hearers(). */
  VD_HEARERS_NOBODY,
  VD_HEARERS_ALL,
  VD_HEARERS_ROLLER,
  VD_HEARERS_OTHER,
  VD_HEARERS_BOTH,
} VdHearers;
extern const VdTerm vd_hearers[];

/* Of those for a piece, a greater one gives more away. */
typedef enum {
  VD_EFFECT_NONE, /* A piece is left as it is, and a dispatch is accepted. */
  VD_EFFECT_REAL,
  VD_EFFECT_UNCOVER,
  VD_EFFECT_PLACE,
  VD_EFFECT_DELAY, /* It is accepted so many turns later. */
  VD_EFFECT_AGAIN, /* It is rolled for again so many turns later. */
  VD_EFFECT_LOSE,
} VdEffect;
extern const VdTerm vd_effects[];
gboolean vd_effect_suits(VdEffect effect, VdHook hook);

typedef struct {
  char *name;
  char *words; /* NULL: its name is said. */
  VdHearers hearers;
  VdEffect effect;
  int turns;  /* Of a delay. */
  char *then; /* The name of the table that it leads to, or NULL. */
} VdOwnResult;
VD_DECLARE_VALUE(VdOwnResult, vd_own_result)

/*
 * A column's heading: a choice, or a range band such as `12in`, `12-24"` or `over 24in`. Bands
 * rise, and the last may be any words, for all that is farther.
 */
typedef struct {
  char *name;
} VdHeading;
VD_DECLARE_VALUE(VdHeading, vd_heading)

/* vd_value_check() refuses bad dice, a gap, an overlap or a missing cell, and names the place. */
typedef struct {
  char *name;
  char *dice; /* NULL for none: the number is then typed, or is the sum of the modifiers. */
  VdHook hook;
  gboolean house;       /* It is one of Vedette's examples. */
  GPtrArray *columns;   /* VdHeading; empty for a single column */
  GPtrArray *rows;      /* VdRow. With several columns, `|` parts the cells. */
  GPtrArray *modifiers; /* VdModifier */
  GPtrArray *results;   /* VdOwnResult: only those of which there is more to say */
} VdOwnTable;
VD_DECLARE_VALUE(VdOwnTable, vd_own_table)

/* Building one. */

/* No text, or `none`, is no dice. */
gboolean vd_own_table_set_dice(VdOwnTable *table, const char *text, GError **error);
gboolean vd_own_table_add_column(VdOwnTable *table, const char *name, GError **error);
/* After the columns. The cells end with NULL. An error names the row. */
gboolean vd_own_table_add_row(VdOwnTable *table, const char *range, const char *const *cells,
                              GError **error);
/* Reads `RANGE: RESULT`, or with several columns `RANGE: RESULT | RESULT`. */
gboolean vd_own_table_read_row(VdOwnTable *table, const char *text, GError **error);
/* Takes the result, and keeps it only if there is more to say of it than its name. */
void vd_own_table_put_result(VdOwnTable *table, VdOwnResult *result);

/* Reading one. */

/* Without dice, it has a count of 0. */
VdFormula vd_own_table_formula(const VdOwnTable *table);
guint vd_own_table_width(const VdOwnTable *table);
/* A new list: the row's cells. */
GStrv vd_own_table_cells(const VdOwnTable *table, const VdRow *row);
/* A new array of strings: each result once, in the order of the cells. */
GPtrArray *vd_own_table_list_results(const VdOwnTable *table);
/* A new reference, also for a result that has only its name. */
VdOwnResult *vd_own_table_result(const VdOwnTable *table, const char *name);
VdOwnResult *vd_own_table_look_up(const VdOwnTable *table, int modified_roll, guint column);
/* A new array: the chance of each row, with so much added to the table's dice. */
double *vd_own_table_chances(const VdOwnTable *table, int modifier);
/* NULL if it has none of that name. */
const VdModifier *vd_own_table_modifier(const VdOwnTable *table, const char *name);

gboolean vd_own_table_is_by_range(const VdOwnTable *table);
/* The index of the column; -1 if it has none of that name, or if that is beyond the last band. */
int vd_own_table_column(const VdOwnTable *table, const char *name);
int vd_own_table_band(const VdOwnTable *table, VdDistance distance, VdScale scale);
/* Whether it is a range band. The limit is negative for one that has no end. */
gboolean vd_heading_limit(const VdHeading *heading, VdDistance *limit);

/* As a rule everyone hears a spotting, and nobody hears of a dispatch that has not arrived. */
VdHearers vd_own_result_hearers(const VdOwnResult *result, VdHook hook);
/* Translated, in the words that suit that moment. */
const char *vd_hearers_label(VdHearers hearers, VdHook hook);
const char *vd_effect_label(VdEffect effect, VdHook hook);

/* A list of VdOwnTable. What is not there is NULL. */

const VdOwnTable *vd_own_tables_find(const GPtrArray *tables, const char *name);
const VdOwnTable *vd_own_tables_hooked(const GPtrArray *tables, VdHook hook);
/* A new array of borrowed tables: this one, which may be NULL, and all that it can lead to. */
GPtrArray *vd_own_tables_reach(const GPtrArray *tables, const VdOwnTable *first);
/* Whether any of those has range bands. */
gboolean vd_own_tables_need_distance(const GPtrArray *tables, const VdOwnTable *first);
/* The table's own hook, or that of a table that leads to it. */
VdHook vd_own_tables_moment(const GPtrArray *tables, const VdOwnTable *table);
/* Refuses a name or a hook that is used twice, a table that is led to and missing, and a loop. */
gboolean vd_own_tables_check(const GPtrArray *tables, GError **error);

/* The check of its shape. */
gboolean vd_own_table_check(gconstpointer value, GError **error);
