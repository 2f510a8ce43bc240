#include "render/pages/vd-article-layout.h"

#include "render/map/vd-map-paint.h"
#include "render/map/vd-map-panels.h"
#include "render/pages/vd-columns.h"

static const double MARGIN = 48;
static const double ROW_PADDING = 6;
/* A row with nothing in its first cell is there to be written in. */
static const double WRITING_PADDING = 13;
static const double BEFORE_HEADING = 12;
static const double AFTER_TEXT = 5;
static const double AFTER_TABLE = 8;
/* A row or paragraph of no more lines than this is never broken across pages. */
enum { KEPT_TOGETHER = 8 };
/* A longer one needs room for this many to begin. */
enum { OPENING_LINES = 5 };
/* How many blocks after a heading decide whether it may start on a page. */
enum { LOOK_AHEAD = 2 };

typedef struct {
  VdArticleLayout *layout;
  GArray *slices;
  double y;
} Cursor;

VdLabelStyle vd_article_block_style(VdBlockKind kind)
{
  return kind == VD_BLOCK_HEADING ? (VdLabelStyle){VD_FACE_SERIF_BOLD, 13}
                                  : (VdLabelStyle){VD_FACE_SERIF, 10};
}

static void turn_page(Cursor *cursor)
{
  cursor->slices = g_array_new(FALSE, FALSE, sizeof(VdSlice));
  cursor->y = cursor->layout->text.y;
  g_ptr_array_add(cursor->layout->pages, cursor->slices);
}

static double room_left(const Cursor *cursor)
{
  return cursor->layout->text.y + cursor->layout->text.height - cursor->y;
}

/* A heading, a paragraph or a row, before it is sliced. */
typedef struct {
  guint block;
  guint row;
  int n_lines;
  double line_height;
  double padding;
} Item;

/* On first use, while the layouts of its text are still cached. */
static const double *measure_columns(const VdArticleLayout *layout, guint index)
{
  if (layout->columns->pdata[index] == NULL)
    layout->columns->pdata[index] =
        vd_columns_measure(layout->article->blocks->pdata[index], layout->text.width);
  return layout->columns->pdata[index];
}

/* A deep table is drawn smaller, so that a map alone has room under the article's title. */
static double measure_maps(const VdArticleLayout *layout, const VdBlock *maps)
{
  return MIN(vd_map_panels_height(maps->panels, layout->text.width, VD_ARTICLE_MAP_PEN) +
                 VD_ARTICLE_ABOVE_KEY + vd_map_key_height(maps->panels, layout->text.width),
             layout->text.height - (maps->panels->len == 1 ? 2 * VD_ARTICLE_MASTHEAD : 1));
}

static Item measure_item(const VdArticleLayout *layout, guint index, guint row)
{
  const VdBlock *block = layout->article->blocks->pdata[index];
  if (block->kind == VD_BLOCK_MAPS)
    return (Item){index, 0, 1, measure_maps(layout, block), 0};
  if (block->kind != VD_BLOCK_TABLE) {
    const VdLabelStyle style = vd_article_block_style(block->kind);
    return (Item){index, 0, vd_label_count_lines(block->text, style, layout->text.width),
                  style.size * VD_LINE_HEIGHT, 0};
  }
  const double *widths = measure_columns(layout, index);
  char *const *cells = block->rows->pdata[row];
  const gboolean for_writing = row > 0 && cells[0] != NULL && cells[0][0] == '\0';
  Item item = {index, row, 1, VD_CELL_BOX_PITCH, for_writing ? WRITING_PADDING : ROW_PADDING};
  for (guint column = 0; cells[column] != NULL; column++)
    item.n_lines = MAX(item.n_lines, vd_cell_count_lines(block, row, column, widths[column]));
  return item;
}

/* What must fit for the item to start on a page. */
static double opening_height(Item item)
{
  return (item.n_lines <= KEPT_TOGETHER ? item.n_lines : OPENING_LINES) * item.line_height +
         item.padding;
}

static void add_slice(Cursor *cursor, Item item, int first_line, int n_lines)
{
  const VdSlice slice = {item.block, item.row,  first_line,
                         n_lines,    cursor->y, n_lines * item.line_height + item.padding};
  g_array_append_val(cursor->slices, slice);
  cursor->y += slice.height;
}

/* The header, if not NULL, opens each new page. */
static void add_item(Cursor *cursor, Item item, const Item *header)
{
  for (int first = 0; first < item.n_lines;) {
    Item rest = item;
    rest.n_lines -= first;
    if (opening_height(rest) > room_left(cursor)) {
      turn_page(cursor);
      if (header != NULL && header->n_lines <= KEPT_TOGETHER)
        add_slice(cursor, *header, 0, header->n_lines);
    }
    const int fitting = (int)((room_left(cursor) - item.padding) / item.line_height + 1e-6);
    const int count = CLAMP(fitting, 1, rest.n_lines);
    add_slice(cursor, item, first, count);
    first += count;
  }
}

static double opening_of_table(const VdArticleLayout *layout, guint index)
{
  enum { FIRST_ROWS = 4, SHORT_TABLE = 11 };
  const VdBlock *table = layout->article->blocks->pdata[index];
  const guint rows = table->rows->len <= SHORT_TABLE ? table->rows->len : FIRST_ROWS;
  double height = 0;
  for (guint row = 0; row < rows; row++)
    height += opening_height(measure_item(layout, index, row));
  return MIN(height, layout->text.height * 0.4);
}

/* Tables with no word between them are the rows of one, such as the turn record. */
static double opening_of_tables(const VdArticleLayout *layout, guint index)
{
  enum { MOST_JOINED = 3 };
  const GPtrArray *blocks = layout->article->blocks;
  double height = opening_of_table(layout, index);
  for (guint i = index + 1; i < MIN(blocks->len, index + MOST_JOINED); i++) {
    if (((const VdBlock *)blocks->pdata[i])->kind != VD_BLOCK_TABLE)
      break;
    const double joined = height + AFTER_TABLE + opening_of_table(layout, i);
    if (joined > layout->text.height / 4)
      break;
    height = joined;
  }
  return height;
}

/* A heading stays with what follows it, and with a table that follows a paragraph under it. */
static double opening_of_block(const VdArticleLayout *layout, guint index)
{
  const GPtrArray *blocks = layout->article->blocks;
  const gboolean heading = ((const VdBlock *)blocks->pdata[index])->kind == VD_BLOCK_HEADING;
  double height = 0;
  for (guint i = index; i < blocks->len && i <= index + (heading ? LOOK_AHEAD : 0); i++) {
    const VdBlock *block = blocks->pdata[i];
    if (block->kind == VD_BLOCK_TABLE)
      return height + (heading ? opening_of_tables(layout, i) : opening_of_table(layout, i));
    if (block->kind == VD_BLOCK_MAPS && i > index)
      break;
    if (i < index + LOOK_AHEAD)
      height += opening_height(measure_item(layout, i, 0)) + AFTER_TEXT;
  }
  return height;
}

static void add_block(Cursor *cursor, guint index)
{
  const VdArticleLayout *layout = cursor->layout;
  const VdBlock *block = layout->article->blocks->pdata[index];
  if (block->kind == VD_BLOCK_HEADING && cursor->slices->len > 0)
    cursor->y += BEFORE_HEADING;
  if (opening_of_block(layout, index) > room_left(cursor))
    turn_page(cursor);

  const Item first = measure_item(layout, index, 0);
  add_item(cursor, first, NULL);
  for (guint row = 1; block->kind == VD_BLOCK_TABLE && row < block->rows->len; row++)
    add_item(cursor, measure_item(layout, index, row), &first);
  cursor->y += block->text == NULL ? AFTER_TABLE : AFTER_TEXT;
}

VdArticleLayout *vd_article_layout_new(const VdArticle *article, VdBox page)
{
  VdArticleLayout *layout = g_new(VdArticleLayout, 1);
  *layout = (VdArticleLayout){article, page, vd_box_inset(page, MARGIN, MARGIN),
                              g_ptr_array_new_with_free_func(g_free),
                              g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref)};
  layout->text.height -= 8;
  g_ptr_array_set_size(layout->columns, (int)article->blocks->len);

  Cursor cursor = {layout};
  turn_page(&cursor);
  cursor.y += VD_ARTICLE_MASTHEAD;
  for (guint i = 0; i < article->blocks->len; i++)
    add_block(&cursor, i);
  return layout;
}

void vd_article_layout_free(VdArticleLayout *layout)
{
  g_ptr_array_unref(layout->columns);
  g_ptr_array_unref(layout->pages);
  g_free(layout);
}
