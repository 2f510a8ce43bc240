#include "rules/vd-own-table.h"

#include "base/vd-each.h"
#include "base/vd-error.h"
#include "base/vd-text.h"

#include <glib/gi18n.h>

static const VdField RESULT_FIELDS[] = {
    VD_FIELD("name", TEXT, VdOwnResult, name, VD_FIELD_REQUIRED),
    VD_FIELD("words", TEXT, VdOwnResult, words, VD_FIELD_MULTILINE),
    VD_FIELD("hearers", TERM, VdOwnResult, hearers, 0, .terms = vd_hearers),
    VD_FIELD("effect", TERM, VdOwnResult, effect, 0, .terms = vd_effects),
    VD_FIELD("turns", INT, VdOwnResult, turns, 0, 1, VD_MAX_DELAY, 1),
    VD_FIELD("then", TEXT, VdOwnResult, then, 0),
    {NULL},
};
const VdShape vd_own_result_shape = {"result", sizeof(VdOwnResult), RESULT_FIELDS};

static const VdField HEADING_FIELDS[] = {
    VD_FIELD("name", TEXT, VdHeading, name, VD_FIELD_REQUIRED),
    {NULL},
};
const VdShape vd_heading_shape = {"column", sizeof(VdHeading), HEADING_FIELDS};

#define LIST(name, member, most, of)                                                               \
  VD_FIELD(name, LIST, VdOwnTable, member, .max = (most), .shape = &(of))
static const VdField FIELDS[] = {
    VD_FIELD("name", TEXT, VdOwnTable, name, VD_FIELD_REQUIRED),
    VD_FIELD("dice", TEXT, VdOwnTable, dice, 0),
    VD_FIELD("hook", TERM, VdOwnTable, hook, 0, .terms = vd_hooks),
    VD_FIELD("house", FLAG, VdOwnTable, house, 0),
    LIST("columns", columns, VD_MAX_OWN_COLUMNS, vd_heading_shape),
    LIST("rows", rows, VD_MAX_OWN_ROWS, vd_row_shape),
    LIST("modifiers", modifiers, VD_MAX_MODIFIERS, vd_modifier_shape),
    LIST("results", results, VD_MAX_OWN_ROWS, vd_own_result_shape),
    {NULL},
};
const VdShape vd_own_table_shape = {"own-table", sizeof(VdOwnTable), FIELDS,
                                    .check = vd_own_table_check};

gboolean vd_own_table_set_dice(VdOwnTable *table, const char *text, GError **error)
{
  VdFormula dice = {0};
  if (!vd_text_same(text, "") && !vd_text_same(text, "none") &&
      !vd_formula_parse(text, &dice, error))
    return FALSE;
  g_autofree char *code = vd_formula_to_code(&dice);
  vd_text_set(&table->dice, code);
  return TRUE;
}

gboolean vd_own_table_add_column(VdOwnTable *table, const char *name, GError **error)
{
  g_autoptr(VdHeading) heading = vd_heading_new();
  if (table->columns->len >= VD_MAX_OWN_COLUMNS)
    return vd_fail(error, VD_ERROR_LIMIT, _("A table has at most %d columns."), VD_MAX_OWN_COLUMNS);
  if (!vd_text_set_clean(&heading->name, name, FALSE, error))
    return FALSE;
  if (heading->name == NULL)
    return vd_refuse(error, _("Column %u has no heading."), table->columns->len + 1);
  g_ptr_array_add(table->columns, g_steal_pointer(&heading));
  return TRUE;
}

static gboolean fill_row(const VdOwnTable *table, VdRow *row, const char *const *cells,
                         GError **error)
{
  g_autoptr(GString) values = g_string_new(NULL);
  for (guint i = 0; cells[i] != NULL; i++) {
    g_autofree char *cell = NULL;
    if (!vd_text_set_clean(&cell, cells[i], FALSE, error))
      return FALSE;
    if (cell == NULL)
      return table->columns->len > 1 ? vd_refuse(error, _("Column %u has no result."), i + 1)
                                     : vd_refuse(error, _("It has no result."));
    if (table->columns->len > 1 && strchr(cell, '|') != NULL)
      return vd_refuse(error, _("“%s” has a |, which parts the columns."), cell);
    vd_text_append(values, " | ", cell);
  }
  return vd_text_set_clean(&row->values, values->str, FALSE, error);
}

gboolean vd_own_table_add_row(VdOwnTable *table, const char *range, const char *const *cells,
                              GError **error)
{
  g_autoptr(VdRow) row = vd_row_new();
  if (table->rows->len >= VD_MAX_OWN_ROWS)
    return vd_fail(error, VD_ERROR_LIMIT, _("A table has at most %d rows."), VD_MAX_OWN_ROWS);
  if (!vd_row_set_range(row, range, error) || !fill_row(table, row, cells, error)) {
    g_prefix_error(error, _("Row %u: "), table->rows->len + 1);
    return FALSE;
  }
  g_ptr_array_add(table->rows, g_steal_pointer(&row));
  return TRUE;
}

static GStrv split_cells(const VdOwnTable *table, const char *text)
{
  GStrv cells = g_strsplit(text[0] != '\0' ? text : " ", "|", table->columns->len > 1 ? -1 : 1);
  for (char **cell = cells; *cell != NULL; cell++)
    g_strstrip(*cell);
  return cells;
}

gboolean vd_own_table_read_row(VdOwnTable *table, const char *text, GError **error)
{
  g_auto(GStrv) halves = g_strsplit(text, ":", 2);
  if (g_strv_length(halves) != 2)
    return vd_refuse(error, _("“%s” is not a row such as “4..6: They hold”."), text);
  g_auto(GStrv) cells = split_cells(table, halves[1]);
  return vd_own_table_add_row(table, halves[0], (const char *const *)cells, error);
}

/* Tables, headings, results and modifiers all begin with their name. */
static int index_of(const GPtrArray *list, const char *name)
{
  for (guint i = 0; name != NULL && i < list->len; i++)
    if (g_strcmp0(*(char *const *)list->pdata[i], name) == 0)
      return (int)i;
  for (guint i = 0; name != NULL && i < list->len; i++)
    if (vd_text_same(*(char *const *)list->pdata[i], name))
      return (int)i;
  return -1;
}

static gconstpointer find_named(const GPtrArray *list, const char *name)
{
  const int index = index_of(list, name);
  return index >= 0 ? list->pdata[index] : NULL;
}

void vd_own_table_put_result(VdOwnTable *table, VdOwnResult *result)
{
  g_ptr_array_remove(table->results, (gpointer)find_named(table->results, result->name));
  if (result->words != NULL || result->hearers != VD_HEARERS_USUAL ||
      result->effect != VD_EFFECT_NONE || result->then != NULL)
    g_ptr_array_add(table->results, result);
  else
    vd_own_result_unref(result);
}

VdFormula vd_own_table_formula(const VdOwnTable *table)
{
  VdFormula formula = {0};
  if (table->dice != NULL)
    vd_formula_parse(table->dice, &formula, NULL);
  return formula;
}

guint vd_own_table_width(const VdOwnTable *table)
{
  return MAX(table->columns->len, 1);
}

GStrv vd_own_table_cells(const VdOwnTable *table, const VdRow *row)
{
  return split_cells(table, vd_text_or_empty(row->values));
}

GPtrArray *vd_own_table_list_results(const VdOwnTable *table)
{
  GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  VD_EACH (const VdRow, row, table->rows) {
    g_auto(GStrv) cells = vd_own_table_cells(table, row);
    for (char **cell = cells; *cell != NULL; cell++)
      if (g_hash_table_add(seen, vd_text_fold(*cell)))
        g_ptr_array_add(names, g_strdup(*cell));
  }
  return names;
}

VdOwnResult *vd_own_table_result(const VdOwnTable *table, const char *name)
{
  const VdOwnResult *listed = find_named(table->results, name);
  if (listed != NULL)
    return vd_own_result_ref(listed);
  VdOwnResult *result = vd_own_result_new();
  result->name = g_strdup(name);
  return result;
}

VdOwnResult *vd_own_table_look_up(const VdOwnTable *table, int modified_roll, guint column)
{
  g_auto(GStrv) cells = vd_own_table_cells(table, vd_rows_find(table->rows, modified_roll));
  return vd_own_table_result(table, cells[column]);
}

double *vd_own_table_chances(const VdOwnTable *table, int modifier)
{
  const VdFormula dice = vd_own_table_formula(table);
  g_autofree double *of_sums = vd_formula_chances(&dice);
  double *of_rows = g_new0(double, table->rows->len);
  const int lowest = vd_formula_lowest(&dice);
  const int highest = vd_formula_highest(&dice);
  const VdRow *row = NULL;
  guint index = 0;
  for (int sum = lowest; sum <= highest; sum++) {
    const int roll = sum + dice.plus + modifier;
    if (row == NULL || roll > row->to) {
      row = vd_rows_find(table->rows, roll);
      g_ptr_array_find(table->rows, row, &index);
    }
    of_rows[index] += of_sums[sum - lowest];
  }
  return of_rows;
}

const VdModifier *vd_own_table_modifier(const VdOwnTable *table, const char *name)
{
  return find_named(table->modifiers, name);
}

int vd_own_table_column(const VdOwnTable *table, const char *name)
{
  return index_of(table->columns, name);
}

/* The limit is the heading's last number. A bare one would change its meaning with the tape. */
gboolean vd_heading_limit(const VdHeading *heading, VdDistance *limit)
{
  g_autofree char *name = vd_text_fold(heading->name);
  const char *start = name + strlen(name);
  while (start > name && !g_ascii_isdigit(start[-1]))
    start--;
  const char *unit = start;
  while (start > name && strchr("0123456789.,", start[-1]) != NULL &&
         !(start[-1] == '.' && start - 1 > name && start[-2] == '.'))
    start--;
  if (start == unit)
    return FALSE;

  static const char *const OPEN[] = {"+", ">", "over ", "beyond ", "more than ", "or more"};
  g_autoptr(GString) text = g_string_new(start);
  gboolean open = FALSE;
  for (gsize i = 0; i < G_N_ELEMENTS(OPEN); i++) {
    open |= strstr(name, OPEN[i]) != NULL && strchr(name, '-') == NULL && !strstr(name, " to ");
    g_string_replace(text, OPEN[i], "", 0);
  }
  g_string_replace(text, "or less", "", 0);
  g_string_replace(text, ")", "", 0);
  g_string_replace(text, "”", "\"", 0);
  g_string_replace(text, "′′", "\"", 0);
  const char *distance = g_strchomp(text->str);
  if (g_ascii_isdigit(distance[strlen(distance) - 1]) ||
      !vd_distance_parse(distance, VD_INCHES, limit, NULL))
    return FALSE;
  limit->milli = open ? -1 : limit->milli;
  return TRUE;
}

gboolean vd_own_table_is_by_range(const VdOwnTable *table)
{
  VdDistance limit;
  return table->columns->len > 0 && vd_heading_limit(table->columns->pdata[0], &limit);
}

int vd_own_table_band(const VdOwnTable *table, VdDistance distance, VdScale scale)
{
  for (guint i = 0; i < table->columns->len; i++) {
    VdDistance limit;
    if (!vd_heading_limit(table->columns->pdata[i], &limit) || limit.milli < 0 ||
        vd_distance_within(distance, limit, scale))
      return (int)i;
  }
  return -1;
}

const VdOwnTable *vd_own_tables_find(const GPtrArray *tables, const char *name)
{
  return find_named(tables, name);
}

const VdOwnTable *vd_own_tables_hooked(const GPtrArray *tables, VdHook hook)
{
  VD_EACH (const VdOwnTable, table, tables)
    if (table->hook == hook && hook != VD_HOOK_NONE)
      return table;
  return NULL;
}

GPtrArray *vd_own_tables_reach(const GPtrArray *tables, const VdOwnTable *first)
{
  GPtrArray *reached = g_ptr_array_new();
  if (first != NULL)
    g_ptr_array_add(reached, (gpointer)first);
  VD_EACH (const VdOwnTable, table, reached) {
    VD_EACH (const VdOwnResult, result, table->results) {
      const VdOwnTable *next = vd_own_tables_find(tables, result->then);
      if (next != NULL && !g_ptr_array_find(reached, next, NULL))
        g_ptr_array_add(reached, (gpointer)next);
    }
  }
  return reached;
}

gboolean vd_own_tables_need_distance(const GPtrArray *tables, const VdOwnTable *first)
{
  g_autoptr(GPtrArray) reached = vd_own_tables_reach(tables, first);
  VD_EACH (const VdOwnTable, table, reached)
    if (vd_own_table_is_by_range(table))
      return TRUE;
  return FALSE;
}

VdHook vd_own_tables_moment(const GPtrArray *tables, const VdOwnTable *table)
{
  for (VdHook hook = VD_HOOK_SPOTTING; table->hook == VD_HOOK_NONE && hook <= VD_HOOK_DISPATCH;
       hook++) {
    g_autoptr(GPtrArray) reached = vd_own_tables_reach(tables, vd_own_tables_hooked(tables, hook));
    if (vd_own_tables_find(reached, table->name) != NULL)
      return hook;
  }
  return table->hook;
}
