#include "rules/vd-table.h"

#include "base/vd-error.h"
#include "base/vd-text.h"

#include <glib/gi18n.h>

enum { MAX_ROWS = 60, MAX_NAME = 40 };

gboolean vd_table_add_row(VdTable *table, const char *text, GError **error)
{
  g_auto(GStrv) halves = g_strsplit(text, ":", 2);
  if (g_strv_length(halves) != 2)
    return vd_refuse(error, _("“%s” is not a row such as “4..6: vague” or “woods: 0 3 0”."), text);

  const VdTerm *keys = vd_table_spec(table->id)->keys;
  g_autoptr(VdRow) row = vd_row_new();
  int key = 0;
  if (vd_table_spec(table->id)->add_label != NULL && vd_term_find(keys, halves[0]) < 0) {
    if (!vd_text_set_clean(&row->key, halves[0], FALSE, error))
      return FALSE;
  } else if (keys != NULL ? !vd_term_parse(keys, halves[0], &key, error)
                          : !vd_row_set_range(row, halves[0], error)) {
    return FALSE;
  } else if (keys != NULL) {
    vd_text_set(&row->key, keys[key].code);
  }
  if (!vd_text_set_clean(&row->values, halves[1], FALSE, error))
    return FALSE;
  g_ptr_array_add(table->rows, g_steal_pointer(&row));
  return TRUE;
}

VdTable *vd_table_new_standard(VdTableId id)
{
  VdTable *table = vd_table_new();
  table->id = id;
  for (const char *const *row = vd_table_spec(id)->standard; *row != NULL; row++)
    if (!vd_table_add_row(table, *row, NULL))
      g_error("The standard row %s is not valid", *row);
  return table;
}

char *vd_row_describe(const VdTable *table, const VdRow *row)
{
  const VdTerm *keys = vd_table_spec(table->id)->keys;
  if (keys == NULL)
    return vd_row_describe_range(row);
  const int key = vd_term_find(keys, row->key);
  return g_strdup(key >= 0 ? vd_term_label(keys, key) : vd_text_or_empty(row->key));
}

static const char *skip_cells(const VdRow *row, int count)
{
  const char *p = vd_text_or_empty(row->values);
  for (int i = 0; i < count; i++) {
    p += strcspn(p, " ");
    p += strspn(p, " ");
  }
  return p;
}

char *vd_row_cell(const VdTable *table, const VdRow *row, int column)
{
  const char *start = skip_cells(row, column);
  if (vd_table_spec(table->id)->columns[column].type == VD_CELL_TEXT)
    return g_strdup(start);
  return g_strndup(start, strcspn(start, " "));
}

gboolean vd_row_is_added(const VdTable *table, const VdRow *row)
{
  const VdTableSpec *spec = vd_table_spec(table->id);
  return spec->add_label != NULL && vd_term_find(spec->keys, row->key) < 0;
}

int vd_table_count_keys(const VdTable *table)
{
  return (int)table->rows->len;
}

const VdRow *vd_table_row(const VdTable *table, int key)
{
  const VdTableSpec *spec = vd_table_spec(table->id);
  if (spec->keys == NULL)
    return vd_rows_find(table->rows, key);
  int added = spec->n_keys;
  VD_EACH (const VdRow, row, table->rows)
    if (key < spec->n_keys ? g_strcmp0(row->key, spec->keys[key].code) == 0
                           : vd_row_is_added(table, row) && added++ == key)
      return row;
  return NULL;
}

int vd_table_find_key(const VdTable *table, const char *text, GError **error)
{
  const int standard = vd_term_find(vd_table_spec(table->id)->keys, text);
  if (standard >= 0 || text == NULL)
    return standard;
  g_autoptr(GString) names = g_string_new(NULL);
  for (int key = 0; key < vd_table_count_keys(table); key++) {
    const char *name = vd_table_row(table, key)->key;
    if (vd_text_same(name, text))
      return key;
    vd_text_append(names, ", ", name);
  }
  vd_refuse(error, _("“%s” is not one of: %s."), text, names->str);
  return -1;
}

int vd_table_int(const VdTable *table, int key, int column)
{
  const VdTerm *terms = vd_table_spec(table->id)->columns[column].terms;
  g_autofree char *cell = vd_row_cell(table, vd_table_row(table, key), column);
  return terms != NULL ? vd_term_find(terms, cell) : (int)g_ascii_strtoll(cell, NULL, 10);
}

VdDistance vd_table_distance(const VdTable *table, int key, int column)
{
  g_autofree char *cell = vd_row_cell(table, vd_table_row(table, key), column);
  VdDistance distance = {0};
  vd_distance_parse(cell, VD_INCHES, &distance, NULL);
  return distance;
}

static gboolean check_cell(const VdColumn *column, const char *cell, GError **error)
{
  int number = 0;
  VdDistance distance;
  switch (column->type) {
  case VD_CELL_INT:
    return vd_text_to_int(cell, column->min, column->max, &number, error);
  case VD_CELL_TERM:
    return vd_term_parse(column->terms, cell, &number, error) &&
           (number <= column->max || vd_refuse(error, _("“%s” cannot stand in this table."), cell));
  case VD_CELL_DISTANCE:
    /* A bare number would change its meaning with the tape. */
    return vd_distance_parse(cell, VD_INCHES, &distance, error) &&
           (!g_ascii_isdigit(cell[strlen(cell) - 1]) ||
            vd_refuse(error, _("“%s” needs in, cm, yd or m after it."), cell));
  default:
    return TRUE;
  }
}

/* It is typed in a list with commas, and before a colon. */
static gboolean check_name(const char *name, GError **error)
{
  if (name == NULL || !g_unichar_isalpha(g_utf8_get_char(name)) || strpbrk(name, ",:") != NULL ||
      g_utf8_strlen(name, -1) > MAX_NAME)
    return vd_refuse(
        error,
        _("A name begins with a letter, has no comma or colon, and is at most %d characters long."),
        MAX_NAME);
  return !vd_text_same(name, "open") || vd_refuse(error, _("Open ground needs no roll."));
}

static gboolean check_row(const VdTable *table, const VdRow *row, GError **error)
{
  const VdTableSpec *spec = vd_table_spec(table->id);
  const gboolean ranged = row->from != VD_ROW_LOWEST || row->to != VD_ROW_HIGHEST;
  if (vd_row_is_added(table, row) && !ranged) {
    if (!check_name(row->key, error))
      return FALSE;
  } else if (spec->keys != NULL) {
    const int key = vd_term_find(spec->keys, row->key);
    if (key < 0 || key >= spec->n_keys || ranged)
      return vd_refuse(error, _("This table has no such row."));
  } else if (row->key != NULL || row->from > row->to) {
    return vd_refuse(error, _("A row runs from a lower roll to a higher one."));
  }

  for (int i = 0; i < spec->n_columns; i++) {
    g_autofree char *cell = vd_row_cell(table, row, i);
    if (!check_cell(&spec->columns[i], cell, error))
      return FALSE;
  }
  if (spec->columns[spec->n_columns - 1].type != VD_CELL_TEXT &&
      *skip_cells(row, spec->n_columns) != '\0')
    return vd_refuse(error, _("The row has more cells than the table has columns."));
  return TRUE;
}

static gboolean check_keys(const VdTable *table, GError **error)
{
  const VdTableSpec *spec = vd_table_spec(table->id);
  for (int key = 0; key < spec->n_keys; key++) {
    int count = 0;
    VD_EACH (const VdRow, row, table->rows)
      count += vd_term_find(spec->keys, row->key) == key;
    if (count != 1 || vd_table_row(table, key) == NULL)
      return vd_refuse(error, _("There must be exactly one row “%s”."), spec->keys[key].code);
  }
  if (vd_table_count_keys(table) > spec->n_keys + VD_MAX_ADDED_ROWS)
    return vd_fail(error, VD_ERROR_LIMIT, _("No more than %d rows can be added."),
                   VD_MAX_ADDED_ROWS);
  for (int key = spec->n_keys; key < vd_table_count_keys(table); key++)
    if (vd_table_find_key(table, vd_table_row(table, key)->key, NULL) != key)
      return vd_refuse(error, _("There must be exactly one row “%s”."),
                       vd_table_row(table, key)->key);
  return table->chosen == NULL || vd_table_find_key(table, table->chosen, error) >= 0;
}

/* Table and ground distances have no order until a scale is known, so those are let be. */
static gboolean check_bands(const VdTable *table, GError **error)
{
  for (int band = VD_BAND_LINE; band < VD_BAND_NONE; band++) {
    const VdDistance outer = vd_table_distance(table, band - 1, 0);
    const VdDistance inner = vd_table_distance(table, band, 0);
    if ((outer.measure >= VD_YARDS) == (inner.measure >= VD_YARDS) &&
        !vd_distance_within(inner, outer, (VdScale){VD_INCHES, 1}))
      return vd_refuse(error, _("There is an overlap: “%s” reaches farther than “%s”."),
                       vd_term_label(vd_bands, band), vd_term_label(vd_bands, band - 1));
  }
  return TRUE;
}

static gboolean check_table(gconstpointer value, GError **error)
{
  const VdTable *table = value;
  const char *title = vd_term_label(vd_table_names, table->id);
  for (guint i = 0; i < table->rows->len; i++) {
    if (!check_row(table, table->rows->pdata[i], error)) {
      g_autofree char *row = vd_row_describe(table, table->rows->pdata[i]);
      g_prefix_error(error, _("%s, row “%s”: "), title, row);
      return FALSE;
    }
  }
  const gboolean whole = vd_table_spec(table->id)->keys != NULL
                             ? check_keys(table, error)
                             : vd_rows_check(table->rows, VD_ROW_LOWEST, VD_ROW_HIGHEST, error);
  if (whole && (table->id != VD_TABLE_VISIBILITY || check_bands(table, error)))
    return TRUE;
  g_prefix_error(error, "%s: ", title);
  return FALSE;
}

static const VdField TABLE_FIELDS[] = {
    VD_FIELD("name", TERM, VdTable, id, VD_FIELD_REQUIRED, .terms = vd_table_names),
    VD_FIELD("chosen", TEXT, VdTable, chosen, 0),
    VD_FIELD("rows", LIST, VdTable, rows, .max = MAX_ROWS, .shape = &vd_row_shape),
    {NULL},
};
const VdShape vd_table_shape = {"table", sizeof(VdTable), TABLE_FIELDS, .check = check_table};

const char *vd_rules_own_choice(const VdRules *rules, const VdOptionSpec *spec)
{
  const gboolean other =
      g_str_equal(spec->name, "rule-set") && rules->options->rule_set == VD_RULE_SET_OTHER;
  return other ? rules->tables[VD_TABLE_OVERCROWDING]->chosen : NULL;
}
