#include "rules/vd-own-table.h"

#include "base/vd-each.h"
#include "base/vd-error.h"
#include "base/vd-text.h"

#include <glib/gi18n.h>

static GHashTable *new_names(void)
{
  return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

static gboolean claim(GHashTable *names, const char *name, GError **error)
{
  return g_hash_table_add(names, vd_text_fold(name)) ||
         vd_refuse(error, _("“%s” is there twice."), name);
}

static gboolean check_name(const char *name, GError **error)
{
  if (vd_text_is_empty(name))
    return vd_refuse(error, _("It needs a name."));
  return g_utf8_strlen(name, -1) <= VD_MAX_OWN_NAME ||
         vd_fail(error, VD_ERROR_LIMIT, _("A name has at most %d characters."), VD_MAX_OWN_NAME);
}

static gboolean check_band(const VdOwnTable *table, guint index, GError **error)
{
  const VdHeading *heading = table->columns->pdata[index];
  VdDistance limit = {0};
  VdDistance before = {0};
  const gboolean is_band = vd_heading_limit(heading, &limit);
  const gboolean last = index + 1 == table->columns->len;
  /* The last may be any words, but a number without its unit is a slip. */
  if (is_band != vd_own_table_is_by_range(table) &&
      (is_band || !last || strpbrk(heading->name, "0123456789") != NULL))
    return vd_refuse(error, _("Either every column is a range with its unit, such as 12in, or none "
                              "is."));
  if (is_band && limit.milli < 0 && !last)
    return vd_refuse(error, _("Only the last range can have no end."));
  if (!is_band || limit.milli < 0 || index == 0)
    return TRUE;
  vd_heading_limit(table->columns->pdata[index - 1], &before);
  if ((before.measure >= VD_YARDS) != (limit.measure >= VD_YARDS))
    return vd_refuse(error, _("Give every range on the tape, or every range on the ground."));
  return !vd_distance_within(limit, before, (VdScale){VD_INCHES, 1}) ||
         vd_refuse(error, _("Each range must reach farther than the one before."));
}

static gboolean check_columns(const VdOwnTable *table, GError **error)
{
  g_autoptr(GHashTable) names = new_names();
  for (guint i = 0; i < table->columns->len; i++) {
    const char *name = ((const VdHeading *)table->columns->pdata[i])->name;
    if (!check_name(name, error) || !claim(names, name, error) || !check_band(table, i, error)) {
      g_prefix_error(error, _("Column %u: "), i + 1);
      return FALSE;
    }
  }
  return TRUE;
}

static gboolean check_row(const VdOwnTable *table, const VdRow *row, GError **error)
{
  g_auto(GStrv) cells = vd_own_table_cells(table, row);
  if (row->key != NULL || row->from > row->to)
    return vd_refuse(error, _("A row runs from a lower roll to a higher one."));
  const guint width = vd_own_table_width(table);
  return (g_strv_length(cells) == width && !g_strv_contains((const char *const *)cells, "")) ||
         vd_refuse(
             error,
             ngettext("It needs %u result.", "It needs %u results, one for each column.", width),
             width);
}

/* As a d66 goes from 16 to 21. That is no gap: a modifier into it takes the row below. */
static gboolean is_skipped(const VdFormula *dice, int roll)
{
  int sum = roll - dice->plus;
  return sum > vd_formula_lowest(dice) && sum < vd_formula_highest(dice) &&
         !vd_formula_take_sum(dice, &sum, NULL);
}

/* The rows must take every sum of the dice. Only modifiers may go beyond them. */
static gboolean check_rows(const VdOwnTable *table, GError **error)
{
  VdFormula dice = {0};
  if (table->dice != NULL && !vd_formula_parse(table->dice, &dice, error))
    return FALSE;
  if (table->rows->len == 0)
    return vd_refuse(error, _("It has no rows."));
  for (guint i = 0; i < table->rows->len; i++)
    if (!check_row(table, table->rows->pdata[i], error)) {
      g_prefix_error(error, _("Row %u: "), i + 1);
      return FALSE;
    }
  if (dice.count == 0)
    return vd_rows_check(table->rows, VD_ROW_HIGHEST, VD_ROW_LOWEST, error);
  g_autoptr(GPtrArray) closed = g_ptr_array_new_with_free_func(g_free);
  VD_EACH (const VdRow, row, table->rows) {
    VdRow *copy = g_memdup2(row, sizeof *row);
    while (is_skipped(&dice, copy->to + 1) && vd_rows_find(table->rows, copy->to + 1) == row)
      copy->to++;
    g_ptr_array_add(closed, copy);
  }
  return vd_rows_check(closed, vd_formula_lowest(&dice) + dice.plus,
                       vd_formula_highest(&dice) + dice.plus, error);
}

static gboolean check_modifiers(const VdOwnTable *table, GError **error)
{
  g_autoptr(GHashTable) names = new_names();
  for (guint i = 0; i < table->modifiers->len; i++) {
    const char *name = ((const VdModifier *)table->modifiers->pdata[i])->name;
    if (!check_name(name, error) || !claim(names, name, error)) {
      g_prefix_error(error, _("Modifier %u: "), i + 1);
      return FALSE;
    }
  }
  return TRUE;
}

static gboolean check_results(const VdOwnTable *table, GError **error)
{
  g_autoptr(GPtrArray) listed = vd_own_table_list_results(table);
  g_autoptr(GHashTable) in_cells = new_names();
  g_autoptr(GHashTable) names = new_names();
  VD_EACH (const char, name, listed)
    claim(in_cells, name, NULL);
  gboolean does_something = FALSE;
  VD_EACH (const VdOwnResult, result, table->results) {
    g_autofree char *key = vd_text_fold(result->name);
    if (!g_hash_table_contains(in_cells, key))
      return vd_refuse(error, _("No row has the result “%s”."), vd_text_or_empty(result->name));
    if (!claim(names, result->name, error))
      return FALSE;
    if (table->hook != VD_HOOK_NONE && !vd_effect_suits(result->effect, table->hook))
      return vd_refuse(error, _("The result “%s” cannot be “%s” at this moment."), result->name,
                       vd_effects[result->effect].code);
    does_something |= result->effect != VD_EFFECT_NONE || result->then != NULL;
  }
  return does_something || table->hook != VD_HOOK_SPOTTING ||
         vd_refuse(error, _("Nothing would ever be spotted. Say which results show a piece real, "
                            "uncover it or place it."));
}

gboolean vd_own_table_check(gconstpointer value, GError **error)
{
  const VdOwnTable *table = value;
  if (!check_name(table->name, error))
    return FALSE;
  VdFormula dice;
  if (vd_formula_parse(table->name, &dice, NULL))
    return vd_refuse(error, _("A table cannot be named “%s”, which is a roll of dice."),
                     table->name);
  if (check_columns(table, error) && check_rows(table, error) && check_modifiers(table, error) &&
      check_results(table, error))
    return TRUE;
  g_prefix_error(error, "%s: ", table->name);
  return FALSE;
}

typedef struct {
  GHashTable *by_name;
  GHashTable *cleared; /* Tables that lead into no loop. */
  GPtrArray *path;
} Walk;

static gboolean refuse_loop(const GPtrArray *path, guint start, const VdOwnResult *result,
                            GError **error)
{
  g_autoptr(GString) loop = g_string_new(NULL);
  for (guint i = start; i < path->len; i++)
    vd_text_append(loop, " → ", ((const VdOwnTable *)path->pdata[i])->name);
  vd_text_append(loop, " → ", ((const VdOwnTable *)path->pdata[start])->name);
  return vd_refuse(error, _("%s: the result “%s” makes a loop of tables: %s."),
                   ((const VdOwnTable *)path->pdata[path->len - 1])->name, result->name, loop->str);
}

static gboolean follow(const Walk *walk, const VdOwnTable *table, GError **error)
{
  if (g_hash_table_contains(walk->cleared, table))
    return TRUE;
  g_ptr_array_add(walk->path, (gpointer)table);
  VD_EACH (const VdOwnResult, result, table->results) {
    if (result->then == NULL)
      continue;
    g_autofree char *key = vd_text_fold(result->then);
    const VdOwnTable *next = g_hash_table_lookup(walk->by_name, key);
    guint start = 0;
    if (next == NULL)
      return vd_refuse(error, _("%s: the result “%s” leads to “%s”, and there is no such table."),
                       table->name, result->name, result->then);
    if (g_ptr_array_find(walk->path, next, &start))
      return refuse_loop(walk->path, start, result, error);
    if (!follow(walk, next, error))
      return FALSE;
  }
  g_ptr_array_set_size(walk->path, (int)walk->path->len - 1);
  g_hash_table_add(walk->cleared, (gpointer)table);
  return TRUE;
}

gboolean vd_own_tables_check(const GPtrArray *tables, GError **error)
{
  g_autoptr(GHashTable) by_name = new_names();
  g_autoptr(GHashTable) cleared = g_hash_table_new(NULL, NULL);
  g_autoptr(GPtrArray) path = g_ptr_array_new();
  VD_EACH (const VdOwnTable, table, tables) {
    const VdOwnTable *hooked = vd_own_tables_hooked(tables, table->hook);
    if (!g_hash_table_insert(by_name, vd_text_fold(table->name), (gpointer)table))
      return vd_refuse(error, _("There is already a table named “%s”."), table->name);
    if (hooked != NULL && hooked != table)
      return vd_refuse(error, _("“%s” and “%s” cannot both be rolled at that moment."),
                       hooked->name, table->name);
  }
  VD_EACH (const VdOwnTable, table, tables)
    if (!follow(&(Walk){by_name, cleared, path}, table, error))
      return FALSE;
  return TRUE;
}
