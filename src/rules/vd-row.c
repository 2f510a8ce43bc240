#include "rules/vd-row.h"

#include "base/vd-each.h"
#include "base/vd-error.h"
#include "base/vd-text.h"

#include <glib/gi18n.h>

static const VdField ROW_FIELDS[] = {
    VD_FIELD("key", TEXT, VdRow, key, 0),
    VD_FIELD("from", INT, VdRow, from, 0, VD_ROW_LOWEST, VD_ROW_HIGHEST, VD_ROW_LOWEST),
    VD_FIELD("to", INT, VdRow, to, 0, VD_ROW_LOWEST, VD_ROW_HIGHEST, VD_ROW_HIGHEST),
    VD_FIELD("values", TEXT, VdRow, values, VD_FIELD_REQUIRED),
    {NULL},
};
const VdShape vd_row_shape = {"row", sizeof(VdRow), ROW_FIELDS};

/* In a pattern, A is the lowest roll and B the highest; a and b lie just beyond them; N is both. */
static const char *const RANGES[] = {
    "N",         "A..B",    "A-B",       "AtoB",    "AorB",     "A,B",      "..B",   "<=B",
    "≤B",        "<b",      "B-",        "Borless", "Borlower", "Borunder", "uptoB", "lessthanb",
    "belowb",    "underb",  "A..",       "A+",      ">=A",      "≥A",       ">a",    "Aormore",
    "Aorhigher", "Aorover", "morethana", "abovea",  "overa",    "..",       "any",   "",
};

static gboolean match_range(const char *pattern, const char *text, int *from, int *to)
{
  const gboolean pair = strstr(pattern, "or") == pattern + 1 || strchr(pattern, ',') != NULL;
  *from = VD_ROW_LOWEST;
  *to = VD_ROW_HIGHEST;
  for (const char *p = pattern; *p != '\0'; p++) {
    const gboolean beyond = p > pattern && p[1] == '\0' && (*p == 'a' || *p == 'b');
    if (!beyond && !g_ascii_isupper(*p)) {
      if (*text++ != *p)
        return FALSE;
      continue;
    }
    char *end = NULL;
    gint64 number = g_ascii_strtoll(text, &end, 10);
    if (end == text || number <= VD_ROW_LOWEST || number >= VD_ROW_HIGHEST)
      return FALSE;
    /* Percentile dice show 100 as 00. */
    if (end - text == 2 && g_str_has_prefix(text, "00") && *p != 'A')
      number = 100;
    if (strchr("NAa", *p) != NULL)
      *from = (int)number + beyond;
    if (strchr("NBb", *p) != NULL)
      *to = (int)number - beyond;
    text = end;
    /* A spreadsheet may show 7 as 7.00. */
    if (text[0] == '.' && text[1] == '0' && text[1 + strspn(text + 1, "0")] == '\0')
      text += strlen(text);
  }
  /* “3 or 5” is no range. */
  return *text == '\0' && !(pair && strlen(pattern) <= 4 && *to != *from + 1);
}

gboolean vd_row_set_range(VdRow *row, const char *text, GError **error)
{
  static const char *const DASHES[] = {"−", "–", "—", "‐"};
  g_autofree char *folded = vd_text_fold(text);
  g_autoptr(GString) plain = g_string_new(folded);
  for (gsize i = 0; i < G_N_ELEMENTS(DASHES); i++)
    g_string_replace(plain, DASHES[i], "-", 0);
  /* Without its spaces, “3 5” would be 35. */
  const gboolean split = g_regex_match_simple("[0-9] [0-9]", plain->str, 0, 0);
  g_string_replace(plain, " ", "", 0);
  for (gsize i = 0; !split && i < G_N_ELEMENTS(RANGES); i++)
    if (match_range(RANGES[i], plain->str, &row->from, &row->to))
      return TRUE;
  g_autofree char *valid = g_strstrip(g_utf8_make_valid(text, -1));
  return vd_refuse(error, _("“%s” is not a roll or a range, such as 7, 4-6, 3 or less, or 10+."),
                   valid);
}

char *vd_row_to_code(const VdRow *row)
{
  GString *code = g_string_new(row->key);
  if (row->key == NULL) {
    if (row->from != VD_ROW_LOWEST)
      g_string_append_printf(code, "%d", row->from);
    g_string_append(code, "..");
    if (row->to != VD_ROW_HIGHEST)
      g_string_append_printf(code, "%d", row->to);
  }
  g_string_append_printf(code, ": %s", vd_text_or_empty(row->values));
  return g_string_free(code, FALSE);
}

char *vd_row_describe_range(const VdRow *row)
{
  if (row->from == VD_ROW_LOWEST && row->to == VD_ROW_HIGHEST)
    return g_strdup(_("Any roll"));
  if (row->from == VD_ROW_LOWEST)
    return g_strdup_printf(_("%d or less"), row->to);
  if (row->to == VD_ROW_HIGHEST)
    return g_strdup_printf(_("%d or more"), row->from);
  if (row->from == row->to)
    return g_strdup_printf("%d", row->from);
  return g_strdup_printf(_("%d to %d"), row->from, row->to);
}

char *vd_row_spell_range(const VdRow *row)
{
  if (row->from == VD_ROW_LOWEST)
    return row->to == VD_ROW_HIGHEST ? g_strdup("") : g_strdup_printf("≤%d", row->to);
  if (row->to == VD_ROW_HIGHEST)
    return g_strdup_printf("%d+", row->from);
  if (row->from == row->to)
    return g_strdup_printf("%d", row->from);
  return g_strdup_printf(row->from < 0 ? "%d..%d" : "%d-%d", row->from, row->to);
}

static gboolean check_roll(const GPtrArray *rows, int roll, GError **error)
{
  int count = 0;
  VD_EACH (const VdRow, row, rows)
    count += row->from <= roll && roll <= row->to;
  if (count == 0)
    return vd_refuse(error, _("There is a gap: no row takes a roll of %d."), roll);
  return count == 1 ||
         vd_refuse(error, _("There is an overlap: more than one row takes a roll of %d."), roll);
}

/* A gap or an overlap can only begin at the edge of a row. */
gboolean vd_rows_check(const GPtrArray *rows, int lowest, int highest, GError **error)
{
  VD_EACH (const VdRow, row, rows) {
    lowest = MIN(lowest, row->from);
    highest = MAX(highest, row->to);
  }
  VD_EACH (const VdRow, row, rows) {
    const int edges[] = {row->from - 1, row->to + 1,
                         row->from == VD_ROW_LOWEST ? row->to : row->from};
    for (gsize i = 0; i < G_N_ELEMENTS(edges); i++)
      if (edges[i] >= lowest && edges[i] <= highest && !check_roll(rows, edges[i], error))
        return FALSE;
  }
  return check_roll(rows, CLAMP(1, lowest, highest), error);
}

const VdRow *vd_rows_find(const GPtrArray *rows, int roll)
{
  const VdRow *first = rows->pdata[0];
  const VdRow *found = NULL;
  VD_EACH (const VdRow, row, rows) {
    if (row->from < first->from)
      first = row;
    if (row->from <= roll && (found == NULL || row->from > found->from))
      found = row;
  }
  return found != NULL ? found : first;
}
