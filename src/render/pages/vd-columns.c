#include "render/pages/vd-columns.h"

#include "render/vd-side-style.h"
#include "view/vd-paper.h"

#include <math.h>

/* What an empty cell asks for, to be written in. */
static const double WRITING_ROOM = 40;
/* A column keeps words of up to this width whole, if it can. */
static const double LONGEST_WORD = 110;
static const double MOST_SPARE = 16;
/* A cell narrower than this is taken as one word, which saves shaping it again. */
static const double SHORT_CELL = 56;
enum { LONG_CELL = 70 }; /* letters */

VdLabelStyle vd_cell_style(guint row, guint column)
{
  return (VdLabelStyle){row == 0 || column == 0 ? VD_FACE_SANS_BOLD : VD_FACE_SANS,
                        VD_CELL_BOX_PITCH / VD_LINE_HEIGHT};
}

int vd_cell_count_lines(const VdBlock *table, guint row, guint column, double width)
{
  const char *text = ((char **)table->rows->pdata[row])[column];
  int crossed = 0;
  const int boxes = vd_boxes_count(text, &crossed);
  if (boxes > 0)
    return (boxes + VD_CELL_BOXES_IN_A_ROW - 1) / VD_CELL_BOXES_IN_A_ROW;
  return MAX(1,
             vd_label_count_lines(text, vd_cell_style(row, column), width - 2 * VD_CELL_PADDING));
}

typedef struct {
  double least;  /* With only its words kept whole. */
  double most;   /* With nothing wrapped. */
  double length; /* All its cells, end to end. */
} Need;

static double measure_longest_word(const char *text, VdLabelStyle style)
{
  const char *longest = text;
  gsize length = 0;
  for (const char *word = text; *word != '\0'; word += strspn(word, " \n")) {
    const gsize here = strcspn(word, " \n");
    if (here > length) {
      longest = word;
      length = here;
    }
    word += here;
  }
  g_autofree char *copy = g_strndup(longest, length);
  return MIN(vd_label_width(copy, style), LONGEST_WORD);
}

static Need measure_cell(const char *text, VdLabelStyle style)
{
  int crossed = 0;
  const int boxes = vd_boxes_count(text, &crossed);
  if (boxes > 0) {
    const double width = vd_tick_boxes_width(MIN(boxes, VD_CELL_BOXES_IN_A_ROW), VD_CELL_BOX_PITCH);
    return (Need){width, width, width};
  }
  if (text[0] == '\0')
    return (Need){WRITING_ROOM, WRITING_ROOM, 0};
  /* Shaping takes most of a long table's time. For a long cell a guess will do. */
  const glong letters = g_utf8_strlen(text, -1);
  const double width =
      letters > LONG_CELL ? (double)letters * style.size / 2 : vd_label_width(text, style);
  return (Need){width < SHORT_CELL ? width : measure_longest_word(text, style), width, width};
}

static Need measure_column(const VdBlock *table, guint column)
{
  Need need = {0};
  for (guint row = 0; row < table->rows->len; row++) {
    const Need cell =
        measure_cell(((char **)table->rows->pdata[row])[column], vd_cell_style(row, column));
    need =
        (Need){MAX(need.least, cell.least), MAX(need.most, cell.most), need.length + cell.length};
  }
  /* The extra point keeps rounding from wrapping a cell that just fits. */
  const double padding = 2 * VD_CELL_PADDING + 1;
  return (Need){need.least + padding, need.most + padding, need.length + 1};
}

/* Widths in proportion to the root of each column's length of text make the shortest table. */
static double share_width(const Need *needs, double *widths, guint count, double factor)
{
  double total = 0;
  for (guint i = 0; i < count; i++) {
    widths[i] = CLAMP(factor * sqrt(needs[i].length), needs[i].least, needs[i].most);
    total += widths[i];
  }
  return total;
}

double *vd_columns_measure(const VdBlock *table, double width)
{
  enum { HALVINGS = 30 };
  const guint count = g_strv_length(table->rows->pdata[0]);
  g_autofree Need *needs = g_new0(Need, count);
  double *widths = g_new0(double, count);
  for (guint i = 0; i < count; i++)
    needs[i] = measure_column(table, i);

  double low = 0;
  double high = width;
  for (int i = 0; i < HALVINGS; i++) {
    const double middle = (low + high) / 2;
    *(share_width(needs, widths, count, middle) > width ? &high : &low) = middle;
  }
  const double total = share_width(needs, widths, count, low);
  /* The eye cannot follow a row over wide gaps, so most spare room goes to the last column. */
  const double spare = CLAMP((width - total) / count, 0, MOST_SPARE);
  for (guint i = 0; i < count; i++)
    widths[i] = total > width ? widths[i] * width / total : widths[i] + spare;
  if (total < width)
    widths[count - 1] += width - total - spare * count;
  return widths;
}
