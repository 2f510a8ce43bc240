#include "import/formats/vd-markup.h"

#include "import/formats/vd-flow.h"
#include "import/vd-cell.h"

static const char *next_line(const char *line)
{
  const gsize length = strcspn(line, "\n");
  return line + length + (line[length] == '\n');
}

static gboolean has(const char *line, char c)
{
  return memchr(line, c, strcspn(line, "\n")) != NULL;
}

/* The line beneath a table's header: |---|:--:| */
static gboolean is_rule(const char *line)
{
  return strspn(line, "|-:+ \t") == strcspn(line, "\n") && has(line, '|') && has(line, '-');
}

static gboolean begins_table(const char *line)
{
  return has(line, '|') && is_rule(next_line(line));
}

gboolean vd_markdown_has_table(const char *text)
{
  while (*text != '\0' && !begins_table(text) && !g_str_has_prefix(text, "<table"))
    text = next_line(text);
  return *text != '\0';
}

static void add_row(VdFlow *flow, const char *line)
{
  line += strspn(line, " \t");
  vd_flow_begin_cell(flow, 1, 1);
  g_autoptr(GString) text = g_string_new(NULL);
  for (const char *p = line + (*line == '|');; p++) {
    const gboolean ends = *p == '\0' || *p == '\n';
    const gsize tag = g_ascii_strncasecmp(p, "<br", 3) == 0 ? 3 + strspn(p + 3, " /") : 0;
    if (ends || *p == '|' || (tag > 0 && p[tag] == '>')) {
      g_autofree char *plain = vd_cell_drop_markdown(text->str);
      vd_flow_add_words(flow, plain);
      g_string_truncate(text, 0);
      if (ends)
        break;
      if (*p == '|')
        vd_flow_begin_cell(flow, 1, 1);
      vd_flow_end_line(flow);
      p += tag;
    } else if (strncmp(p, "&nbsp;", 6) == 0) {
      g_string_append(text, "\u00A0");
      p += 5;
    } else if (*p != '*' && *p != '`') {
      p += p[0] == '\\' && g_ascii_ispunct(p[1]);
      g_string_append_c(text, *p);
    }
  }
  vd_flow_end_row(flow);
}

/* A table with merged or many-line cells is written as HTML. Leaves *line at its last line. */
static gboolean add_html_table(VdFlow *flow, const char **line, GError **error)
{
  const char *end = strstr(*line, "</table>");
  end = end != NULL ? end : *line + strlen(*line);
  g_autofree char *html = g_strndup(*line, (gsize)(end - *line));
  *line = end;
  return vd_html_add_to_flow(flow, html, error);
}

gboolean vd_read_markdown(VdWorkbook *book, const char *text, GError **error)
{
  VdFlow *flow = vd_flow_new(book);
  gboolean in_table = FALSE;
  for (const char *line = text; *line != '\0'; line = next_line(line)) {
    if (in_table && !has(line, '|')) {
      vd_flow_end_table(flow);
      in_table = FALSE;
    } else if (!in_table && begins_table(line)) {
      vd_flow_begin_table(flow);
      in_table = TRUE;
    }
    if (in_table) {
      /* The rule is an empty row, so that the lines keep their numbers. */
      add_row(flow, is_rule(line) ? "" : line);
    } else if (g_str_has_prefix(line, "<table")) {
      if (!add_html_table(flow, &line, error)) {
        vd_flow_finish(flow, NULL);
        return FALSE;
      }
    } else {
      g_autofree char *paragraph = g_strndup(line, strcspn(line, "\n"));
      vd_flow_add_text(flow, paragraph);
      vd_flow_break_line(flow);
    }
  }
  return vd_flow_finish(flow, error);
}
