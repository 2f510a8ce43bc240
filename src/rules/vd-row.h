#pragma once

#include "base/vd-value.h"

/* The rows of a table, be it one of the rules' or one of the umpire's own. */

/* The ends of "2 or less" and "12 or more". */
enum { VD_ROW_LOWEST = -999999, VD_ROW_HIGHEST = 999999 };

typedef struct {
  char *key; /* In a table of named rows. */
  int from;  /* In a table of modified rolls. */
  int to;
  char *values; /* The cells. Each kind of table says how they are parted. */
} VdRow;
VD_DECLARE_VALUE(VdRow, vd_row)

/*
 * Reads `3..5`, `..2`, `12..` or `7`, and the same as printed tables have them: `3-5`, `3 to 5`,
 * `2 or less`, `≤2`, `<3`, `12+`, `96-00`.
 */
gboolean vd_row_set_range(VdRow *row, const char *text, GError **error);

/* New strings: the row as `KEY: CELLS`; its range in words; its range in signs, to be read again.
 */
char *vd_row_to_code(const VdRow *row);
char *vd_row_describe_range(const VdRow *row);
char *vd_row_spell_range(const VdRow *row);

/* Refuses a gap or an overlap. The rows must reach at least from `lowest` to `highest`. */
gboolean vd_rows_check(const GPtrArray *rows, int lowest, int highest, GError **error);
/* Of rows that have passed that check. A roll beyond either end takes the row at that end. */
const VdRow *vd_rows_find(const GPtrArray *rows, int roll);
