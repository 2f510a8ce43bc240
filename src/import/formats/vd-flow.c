#include "import/formats/vd-flow.h"

enum { MAX_INDENT = 256, MAX_HEADING = 6, POINTS_A_SPACE = 4 };

struct VdFlow {
  VdWorkbook *book;
  GError *error;
  GString *text; /* Of the line, or of the cell. */
  int line;
  int heading;
  int indent;

  int depth; /* How many tables are open. */
  int n_tables;
  GPtrArray *cells;
  int column; /* Of the open cell; -1 if there is none. */
  int next_column;
  int width;
  /* For each column: the line at which its latest cell began, and the last line that it covers. */
  int starts[VD_IMPORT_MAX_COLUMNS];
  int ends[VD_IMPORT_MAX_COLUMNS];
};

VdFlow *vd_flow_new(VdWorkbook *book)
{
  VdFlow *flow = g_new(VdFlow, 1);
  *flow = (VdFlow){book, .text = g_string_new(NULL), .line = 1,
                   .cells = g_ptr_array_new_with_free_func(g_free), .column = -1};
  if (vd_workbook_add_sheet(book, NULL, &flow->error))
    vd_workbook_last_sheet(book)->is_document = TRUE;
  return flow;
}

static void put(VdFlow *flow, int column)
{
  if (flow->error == NULL)
    vd_cells_put(flow->cells, column, g_strchomp(flow->text->str), &flow->error);
  g_string_truncate(flow->text, 0);
}

static gboolean add_row(VdFlow *flow, int table)
{
  const gboolean added = flow->error == NULL && flow->cells->len > 0 &&
                         vd_workbook_add_row(flow->book, flow->line, flow->cells, &flow->error);
  if (added)
    vd_workbook_last_row(flow->book)->table = table;
  g_ptr_array_set_size(flow->cells, 0);
  return added;
}

static gboolean at_line_start(const VdFlow *flow)
{
  return flow->text->len == 0 || flow->text->str[flow->text->len - 1] == '\n';
}

void vd_flow_end_line(VdFlow *flow)
{
  if (at_line_start(flow))
    return;
  if (flow->column >= 0) {
    g_string_append_c(flow->text, '\n');
    return;
  }
  put(flow, 0);
  add_row(flow, 0);
  flow->line++;
}

void vd_flow_break_line(VdFlow *flow)
{
  flow->line += flow->depth == 0 && at_line_start(flow);
  vd_flow_end_line(flow);
}

void vd_flow_begin_paragraph(VdFlow *flow, int heading, int indent)
{
  vd_flow_end_line(flow);
  flow->heading = CLAMP(heading, 0, MAX_HEADING);
  flow->indent = CLAMP(indent, 0, MAX_INDENT);
}

void vd_flow_add_text(VdFlow *flow, const char *text)
{
  if (text[0] == '\0' || flow->error != NULL)
    return;
  if (at_line_start(flow) && flow->heading > 0 && flow->column < 0)
    g_string_append_printf(flow->text, "%.*s ", flow->heading, "######");
  else if (flow->text->len == 0)
    g_string_append_printf(flow->text, "%*s", flow->indent, "");
  g_string_append(flow->text, text);
}

void vd_flow_add_words(VdFlow *flow, const char *text)
{
  g_autoptr(GString) words = g_string_new(NULL);
  gboolean gap = at_line_start(flow) || flow->text->str[flow->text->len - 1] == ' ';
  for (const char *p = text; *p != '\0'; p++) {
    if (!g_ascii_isspace(*p) || !gap)
      g_string_append_c(words, g_ascii_isspace(*p) ? ' ' : *p);
    gap = g_ascii_isspace(*p);
  }
  vd_flow_add_text(flow, words->str);
}

static void end_cell(VdFlow *flow)
{
  if (flow->column >= 0)
    put(flow, flow->column);
  flow->column = -1;
}

void vd_flow_begin_table(VdFlow *flow)
{
  vd_flow_end_line(flow);
  if (flow->depth++ > 0)
    return;
  flow->n_tables++;
  for (; flow->width > 0; flow->width--)
    flow->starts[flow->width - 1] = flow->ends[flow->width - 1] = 0;
}

void vd_flow_begin_cell(VdFlow *flow, int columns, int rows)
{
  vd_flow_end_line(flow);
  if (flow->depth != 1)
    return;
  end_cell(flow);
  while (flow->next_column < flow->width && flow->ends[flow->next_column] >= flow->line)
    flow->next_column++;
  flow->column = flow->next_column;
  flow->next_column =
      MIN(flow->column + CLAMP(columns, 1, VD_IMPORT_MAX_COLUMNS), VD_IMPORT_MAX_COLUMNS);
  flow->width = MAX(flow->width, flow->next_column);
  for (int i = flow->column; i < flow->next_column; i++) {
    if (rows > 0)
      flow->starts[i] = flow->line;
    flow->ends[i] = flow->line + CLAMP(rows, 1, VD_IMPORT_MAX_ROWS) - 1;
  }
}

void vd_flow_end_row(VdFlow *flow)
{
  if (flow->depth != 1)
    return;
  end_cell(flow);
  if (add_row(flow, flow->n_tables)) {
    /* The row above has been given its merged cells already, so each is passed down by one. */
    const GArray *rows = vd_workbook_last_sheet(flow->book)->rows;
    const int above = rows->len > 1 ? g_array_index(rows, VdGridRow, rows->len - 2).line : 0;
    for (int i = 0; i < flow->width && flow->error == NULL; i++)
      if (flow->starts[i] > 0 && flow->starts[i] <= above && flow->ends[i] >= flow->line)
        vd_workbook_merge(flow->book, above, flow->line, i, &flow->error);
  }
  flow->line += flow->next_column > 0;
  flow->next_column = 0;
}

void vd_flow_end_table(VdFlow *flow)
{
  vd_flow_end_row(flow);
  flow->depth = MAX(flow->depth - 1, 0);
}

gboolean vd_flow_finish(VdFlow *flow, GError **error)
{
  vd_flow_end_row(flow);
  vd_flow_end_line(flow);
  const gboolean sound = flow->error == NULL;
  if (!sound)
    g_propagate_error(error, flow->error);
  g_string_free(flow->text, TRUE);
  g_ptr_array_unref(flow->cells);
  g_free(flow);
  return sound;
}

int vd_flow_measure(const char *length)
{
  static const struct {
    const char *unit;
    double points;
  } UNITS[] = {{"cm", 28.35}, {"mm", 2.835}, {"in", 72}, {"pt", 1}, {"px", 0.75}, {"em", 12}};
  char *unit = NULL;
  const double count = length != NULL ? g_ascii_strtod(length, &unit) : 0;
  for (gsize i = 0; count > 0 && unit != NULL && i < G_N_ELEMENTS(UNITS); i++)
    if (strncmp(unit, UNITS[i].unit, 2) == 0)
      return (int)MIN(count * UNITS[i].points / POINTS_A_SPACE + 0.5, MAX_INDENT);
  return 0;
}
