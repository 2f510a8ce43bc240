#include "import/formats/vd-markup.h"

#include "base/vd-each.h"
#include "import/vd-import-limits.h"

/* Pandoc's tables, whose columns show only by their places beneath a rule. */

typedef struct {
  GStrv lines;
  gboolean is_grid;
  gboolean wraps; /* A row may take several lines. */
  int first;      /* The line of the column names. */
  int end;
  const char *rule; /* It is ASCII, so each byte stands beneath one character. */
} Drawn;

static gboolean is_drawn_with(const char *line, const char *start, const char *marks)
{
  return g_str_has_prefix(line, start) && line[strspn(line, marks)] == '\0';
}

static gboolean parts_rows(const Drawn *table, const char *line)
{
  return table->is_grid ? is_drawn_with(line, "+", "+-=: ") : is_drawn_with(line, "", " -");
}

static gboolean begins_column(const Drawn *table, gsize at)
{
  return at > 0 && (table->is_grid ? table->rule[at - 1] == '+'
                                   : table->rule[at - 1] == ' ' && table->rule[at] == '-');
}

/* A new array of the line's cells; NULL if a word crosses from one column to the next. */
static GPtrArray *cut(const Drawn *table, const char *line)
{
  g_autoptr(GPtrArray) cells = g_ptr_array_new_with_free_func(g_free);
  const char *start = NULL;
  const char *p = line;
  for (gsize at = 0; *p != '\0' && table->rule[at] != '\0'; at++, p = g_utf8_next_char(p)) {
    if (!begins_column(table, at))
      continue;
    if (p[-1] != (table->is_grid ? '|' : ' ') || cells->len == VD_IMPORT_MAX_COLUMNS)
      return NULL;
    if (start != NULL)
      g_ptr_array_add(cells, g_strndup(start, (gsize)(p - start - 1)));
    start = p;
  }
  if (start != NULL)
    g_ptr_array_add(cells, g_strdup(start));
  for (guint i = 0; i < cells->len; i++)
    g_strstrip(g_strdelimit(cells->pdata[i], "|", ' '));
  return g_steal_pointer(&cells);
}

/* Finds its end, even if it is no table. A grid with no rules between its rows has a row a line. */
static gboolean measure(Drawn *table)
{
  int rules = 0;
  for (table->end = table->first; table->lines[table->end] != NULL; table->end++) {
    const char *line = table->lines[table->end];
    const gboolean parts = parts_rows(table, line);
    if (table->is_grid ? !parts && line[0] != '|' : !table->wraps && line[0] == '\0')
      break;
    g_autoptr(GPtrArray) cells = parts ? NULL : cut(table, line);
    if (!parts && cells == NULL)
      return FALSE;
    rules += parts && line[0] != '\0';
    if (!table->is_grid && rules == 2) {
      table->end++;
      break;
    }
  }
  return rules >= (table->is_grid ? 3 : table->wraps ? 2 : 1);
}

static void put(GStrv lines, int index, char *line)
{
  g_free(lines[index]);
  lines[index] = line;
}

static void free_string(gpointer string)
{
  g_string_free(string, TRUE);
}

/* Gathers a row into its first line, and returns the line after it. */
static int redraw_row(const Drawn *table, int first)
{
  g_autoptr(GPtrArray) row = g_ptr_array_new_with_free_func(free_string);
  int index = first;
  do {
    g_autoptr(GPtrArray) cells = cut(table, table->lines[index]);
    for (guint i = 0; i < cells->len; i++) {
      const char *text = cells->pdata[i];
      if (i == row->len)
        g_ptr_array_add(row, g_string_new(NULL));
      GString *cell = row->pdata[i];
      const gboolean is_item = g_str_has_prefix(text, "- ");
      const gboolean breaks = g_str_has_suffix(text, "\\");
      g_string_append(cell, is_item || text[0] == '\0' ? "<br>" : " ");
      g_string_append_len(cell, text + is_item, (gssize)strlen(text + is_item) - breaks);
      g_string_append(cell, breaks ? "<br>" : "");
    }
    put(table->lines, index++, g_strdup("|"));
  } while (table->wraps && index < table->end && !parts_rows(table, table->lines[index]));
  GString *line = g_string_new("|");
  VD_EACH (const GString, string, row)
    g_string_append_printf(line, "%s|", string->str);
  put(table->lines, first, g_string_free(line, FALSE));
  return index;
}

char *vd_markdown_redraw_tables(const char *text)
{
  if (strstr(text, "\n  ---") == NULL && strstr(text, "\n+=") == NULL &&
      strstr(text, "\n+:=") == NULL)
    return g_strdup(text);
  g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
  for (int i = 1; lines[i - 1] != NULL && lines[i] != NULL; i++) {
    const gboolean is_grid = is_drawn_with(lines[i], "+", "+=:");
    if (!is_grid && !(is_drawn_with(lines[i], "  --", " -") && strstr(lines[i], "- -") != NULL))
      continue;
    g_autofree char *rule = g_strdup(lines[i]);
    const gboolean topped = i > 1 && is_drawn_with(lines[i - 2], is_grid ? "+" : "  --", "+- ");
    Drawn table = {lines, is_grid, topped, i - 1, .rule = rule};
    if (!parts_rows(&table, lines[i - 1]) && topped >= is_grid && measure(&table)) {
      if (topped)
        put(lines, i - 2, g_strdup(""));
      for (int at = table.first; at < table.end;)
        if (parts_rows(&table, lines[at]))
          put(lines, at++, g_strdup("|-|"));
        else
          at = redraw_row(&table, at);
    }
    i = MAX(i, table.end - 1);
  }
  return g_strjoinv("\n", lines);
}
