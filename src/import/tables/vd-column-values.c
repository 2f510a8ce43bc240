#include "import/tables/vd-column-values.h"

#include "import/vd-cell.h"
#include "import/vd-words.h"

/* More than any other word for a name costs, and less than a strange word. */
enum { DOUBT_POOR_NAMES = 500, MAX_CODE = 2 };

/* Of the first cells beneath the header, how many are of each sort. */
typedef struct {
  int all;
  int distinct;
  int numbers;
  int with_digits;
  int levels;
  int codes;
} Values;

static gboolean is_level(const char *text)
{
  g_auto(GStrv) words = vd_words_split(text);
  return (vd_words_rank(words) != VD_RANK_UNKNOWN && strpbrk(text, "0123456789") == NULL) ||
         text[strspn(text, "XI")] == '\0';
}

/* "K", "8" or "Column"; but "II" may be a corps. */
static gboolean is_code(const char *text)
{
  static const char *const FORMATIONS[] = {"line",  "column", "square", "skirmish", "massed",
                                           "loose", "open",   "close",  "limbered", "unlimbered",
                                           "yes",   "no",     NULL};
  g_autofree char *small = g_ascii_strdown(text, -1);
  return (strlen(text) <= MAX_CODE && text[strspn(text, "IVX")] != '\0') ||
         g_strv_contains(FORMATIONS, small);
}

static Values survey(const VdGrid *sheet, int header, int column)
{
  Values values = {0};
  g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  for (guint i = (guint)header + 1;
       i < MIN(sheet->rows->len, (guint)header + VD_IMPORT_HEADER_ROWS); i++) {
    char *text = vd_cell_clean(vd_grid_row_cell(vd_grid_row(sheet, i), column));
    if (vd_cell_is_nothing(text) || vd_cell_find_fault(text) != NULL) {
      g_free(text);
      continue;
    }
    values.all++;
    values.numbers += text[strspn(text, "0123456789")] == '\0';
    values.with_digits += strpbrk(text, "0123456789") != NULL;
    values.levels += is_level(text);
    values.codes += is_code(text);
    values.distinct += g_hash_table_add(seen, text);
  }
  return values;
}

/* "DIV 3", above a column of numbers. */
static VdHeading read_numbered(const VdGrid *sheet, int header, int column, const char *title)
{
  g_autofree char *words = g_strdelimit(g_strdup(title), "0123456789#", ' ');
  const VdHeading heading = vd_heading_read(words);
  if (heading.role == VD_ROLE_IGNORED || heading.role >= VD_ROLE_NAME)
    return (VdHeading){VD_ROLE_IGNORED};
  const Values values = survey(sheet, header, column);
  return values.all > 0 && values.numbers == values.all ? heading : (VdHeading){VD_ROLE_IGNORED};
}

VdHeading vd_column_read(const VdGrid *sheet, int header, int column)
{
  const char *title = vd_grid_row_cell(vd_grid_row(sheet, (guint)header), column);
  if (title == NULL || sheet->hidden_columns[column])
    return (VdHeading){VD_ROLE_IGNORED};
  VdHeading heading = vd_heading_read(title);
  if (heading.role == VD_ROLE_IGNORED)
    return strpbrk(title, "0123456789") != NULL ? read_numbered(sheet, header, column, title)
                                                : heading;
  const gboolean is_plural = heading.role >= VD_ROLE_DIVISION && heading.role <= VD_ROLE_REGIMENT &&
                             g_ascii_tolower(title[strlen(title) - 1]) == 's';
  if (heading.role != VD_ROLE_MEN && heading.role != VD_ROLE_PARENT &&
      heading.role != VD_ROLE_NAME && !is_plural)
    return heading;

  const Values values = survey(sheet, header, column);
  if (values.all == 0)
    return heading;
  g_auto(GStrv) words = vd_words_split(title);
  const gboolean is_vague = g_str_equal(words[0], "command") || g_str_equal(words[0], "formation");
  if (heading.role == VD_ROLE_MEN && values.levels * 2 > values.all)
    heading.role = VD_ROLE_RANK;
  else if (heading.role == VD_ROLE_NAME && values.all > 2 &&
           (values.distinct * 2 <= values.all + 1 || values.numbers == values.all))
    heading.doubt += DOUBT_POOR_NAMES;
  else if ((heading.role == VD_ROLE_MEN && values.all > 2 && values.with_digits == 0) ||
           (is_plural && values.numbers == values.all) ||
           (heading.role == VD_ROLE_PARENT && is_vague && values.codes == values.all))
    heading.role = VD_ROLE_IGNORED;
  return heading;
}
