#include "import/tables/vd-shape.h"

#include "base/vd-each.h"
#include "base/vd-error.h"
#include "base/vd-text.h"
#include "import/tables/vd-header.h"
#include "import/tables/vd-headings.h"
#include "import/tables/vd-table-reader.h"
#include "import/vd-import-limits.h"
#include "import/vd-words.h"

#include <glib/gi18n.h>

enum { SAMPLE_ROWS = 2 * VD_IMPORT_HEADER_ROWS, HEADER_WEIGHT = 10000 };

static guint count_sample(const VdGrid *sheet)
{
  return MIN(sheet->rows->len, SAMPLE_ROWS);
}

/* How many cells nearly every row has at the least. */
static int count_usual_cells(const VdGrid *sheet)
{
  for (int cells = 1;; cells++) {
    guint rows = 0;
    for (guint i = 0; i < count_sample(sheet); i++)
      rows += vd_grid_row_count_cells(vd_grid_row(sheet, i)) > cells;
    if (rows * 4 <= count_sample(sheet) * 3)
      return cells;
  }
}

/* In an outline the rows start in different columns, and also end in different ones. */
static gboolean is_staircase(const VdGrid *sheet)
{
  guint starts = 0;
  guint ends = 0;
  for (guint i = 1; i < count_sample(sheet); i++) {
    starts +=
        vd_grid_row_first(vd_grid_row(sheet, i)) != vd_grid_row_first(vd_grid_row(sheet, i - 1));
    ends += vd_grid_row(sheet, i)->width != vd_grid_row(sheet, i - 1)->width;
  }
  return starts > 0 && ends > 0 && count_usual_cells(sheet) <= 3;
}

/* "Leader, Size, Side" heads a table, though none of its columns is known to hold the names. */
static gboolean has_other_header(const VdGrid *sheet)
{
  const VdGridRow *row = sheet->rows->len > 1 ? vd_grid_row(sheet, 0) : NULL;
  int known = 0;
  for (int column = 0; row != NULL && column < row->width; column++)
    known += vd_heading_read(row->cells[column]).role != VD_ROLE_IGNORED;
  return known > 1 && known * 2 >= row->width && count_usual_cells(sheet) > 1;
}

gboolean vd_shape_is_table(const VdGrid *sheet)
{
  VdColumnMap map;
  return vd_header_guess(&map, sheet) > 0 || has_other_header(sheet) ||
         (count_usual_cells(sheet) > 1 && !is_staircase(sheet));
}

static gboolean follows_gap(const VdGrid *sheet, guint index)
{
  return index == 0 || vd_grid_row(sheet, index)->line > vd_grid_row(sheet, index - 1)->line + 1;
}

static gboolean is_other_header(const VdGridRow *row, const VdGridRow *header)
{
  int known = 0;
  gboolean has_names = FALSE;
  gboolean differs = FALSE;
  for (int column = 0; column < row->width; column++) {
    const VdRole role = vd_heading_read(row->cells[column]).role;
    if (row->cells[column] != NULL && role == VD_ROLE_IGNORED && known == 0)
      return FALSE;
    known += role != VD_ROLE_IGNORED && (role < VD_ROLE_INFANTRY || role > VD_ROLE_GUNS);
    has_names |= role >= VD_ROLE_CORPS && role <= VD_ROLE_NAME;
    differs |= role != vd_heading_read(vd_grid_row_cell(header, column)).role;
  }
  return known >= 2 && has_names && differs;
}

void vd_shape_number_tables(const VdGrid *sheet, int *numbers)
{
  int count = 1;
  const VdGridRow *header = NULL;
  guint first = 0;
  for (guint i = 0; i < sheet->rows->len; i++) {
    const VdGridRow *row = vd_grid_row(sheet, i);
    const gboolean has_heading =
        i > 0 && follows_gap(sheet, i - 1) && vd_grid_row_count_cells(row - 1) == 1;
    if ((follows_gap(sheet, i) || has_heading) &&
        is_other_header(row, header != NULL ? header : &(VdGridRow){0})) {
      first = header == NULL ? i : first;
      count += header != NULL;
      if (has_heading && header != NULL)
        numbers[i - 1] = 0;
      header = row;
    }
    numbers[i] = count;
  }
  for (guint i = 0; count > 1 && i < first; i++)
    numbers[i] = 0;
}

/* A word processor puts a tab after each bullet or number. */
static gboolean is_list(const VdGrid *sheet)
{
  guint labelled = 0;
  for (guint i = 0; i < count_sample(sheet); i++) {
    const VdGridRow *row = vd_grid_row(sheet, i);
    const char *first = row->cells[vd_grid_row_first(row)];
    const gsize length = strlen(first);
    labelled += g_utf8_strlen(first, -1) == 1
                    ? first[0] == 'o' || !g_ascii_isalnum(first[0])
                    : length <= 4 && strchr(".)", first[length - 1]) != NULL;
  }
  return labelled > count_sample(sheet) / 2;
}

static gboolean is_named_as_table(const char *file_name)
{
  g_autofree char *name = vd_text_fold(file_name);
  return g_str_has_suffix(name, ".csv") || g_str_has_suffix(name, ".tsv");
}

/* Column names may have been pasted above an outline, whose lines are not parted into cells. */
static gboolean heads_outline(const VdGrid *sheet, int header, char separator)
{
  const VdGridRow *row = vd_grid_row(sheet, (guint)header);
  const char *first = row->cells[vd_grid_row_first(row)];
  if (vd_grid_row_count_cells(row) == 1)
    return strpbrk(first, "\t,;|") != NULL ||
           (header > 0 && strchr(first, ' ') != strrchr(first, ' '));
  guint parted = 0;
  guint detailed = 0;
  for (guint i = (guint)header + 1; i < count_sample(sheet); i++) {
    parted += vd_grid_row(sheet, i)->n_fields > 1;
    detailed += vd_words_mention_troops(vd_grid_row(sheet, i)->cells[0]);
  }
  return detailed > 1 && (separator == '\t' ? parted == 0 : parted * 4 < detailed);
}

/* Prose has commas too, so with no header it takes more of them to make a table. */
static int rate_separator(const char *text, char separator, gboolean surely)
{
  g_autoptr(VdWorkbook) book = vd_workbook_new();
  vd_read_csv(book, text, separator, SAMPLE_ROWS, NULL, NULL);
  const VdGrid *sheet = book->sheets->pdata[0];
  VdColumnMap map;
  const int known = vd_header_guess(&map, sheet);
  const int cells = count_usual_cells(sheet);
  if (known > 0 && !surely && heads_outline(sheet, map.header, separator))
    return 0;
  /* With the wrong separator a header is one cell, which may match too: so count the cells. */
  if (known > 0)
    return known * HEADER_WEIGHT + cells;
  if (has_other_header(sheet))
    return HEADER_WEIGHT + cells;
  if (is_staircase(sheet) || is_list(sheet))
    return separator != '\t' && surely ? 1 : 0;
  return cells >= (surely || separator == '\t' ? 2 : 4) ? cells : 0;
}

char vd_shape_find_separator(const char *text, const char *file_name, gboolean surely)
{
  char best = surely ? '\t' : '\0';
  int best_rating = 0;
  /* The tab comes first, so that a single column keeps the commas in its names. */
  for (const char *separator = "\t,;|"; *separator != '\0'; separator++) {
    const int rating = rate_separator(text, *separator, surely || is_named_as_table(file_name));
    if (rating > best_rating) {
      best = *separator;
      best_rating = rating;
    }
  }
  return best;
}

/* A table rates higher than an outline, unless it has no rows beneath its header. */
static int rate_sheet(const VdGrid *sheet)
{
  VdColumnMap map;
  const int known = vd_header_guess(&map, sheet);
  if (known > 0 && (guint)map.header + 1 < sheet->rows->len)
    return known * HEADER_WEIGHT;
  int ranked = 0;
  for (guint i = 0; i < count_sample(sheet); i++) {
    const VdGridRow *row = vd_grid_row(sheet, i);
    g_auto(GStrv) words = vd_words_split(row->cells[vd_grid_row_first(row)]);
    ranked += vd_words_rank(words) != VD_RANK_UNKNOWN;
  }
  return ranked >= 2 ? 2 : sheet->rows->len > 0;
}

const VdGrid *vd_shape_find_sheet(const VdWorkbook *book, const char *name, GError **error)
{
  const VdGrid *best = NULL;
  const VdGrid *rival = NULL;
  int best_rating = 0;
  gboolean hides = FALSE;
  VD_EACH (const VdGrid, sheet, book->sheets) {
    if (name != NULL && vd_text_same(name, sheet->name))
      return sheet;
    const int rating = sheet->hidden ? 0 : rate_sheet(sheet);
    hides |= sheet->hidden && sheet->rows->len > 0;
    if (rating > best_rating) {
      best = sheet;
      rival = NULL;
      best_rating = rating;
    } else if (rating == best_rating && rival == NULL) {
      rival = sheet;
    }
  }

  if (best == NULL && hides)
    vd_ask(error, VD_HINT_SHEET, _("Only hidden sheets have any text. Which one is meant?"));
  else if (best == NULL)
    vd_refuse(error, _("There is nothing in it."));
  else if (name != NULL)
    vd_ask(error, VD_HINT_SHEET, _("There is no sheet “%s”. Which one is meant?"), name);
  else if (rival != NULL)
    vd_ask(error, VD_HINT_SHEET,
           _("The sheets “%s” and “%s” could each be the order of battle. "
             "Which one is meant?"),
           best->name, rival->name);
  else
    return best;
  return NULL;
}
