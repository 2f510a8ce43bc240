#include "import/outlines/vd-read-outline.h"

#include "base/vd-text.h"
#include "import/outlines/vd-outline.h"
#include "import/vd-cell.h"
#include "import/vd-words.h"

#include <glib/gi18n.h>

struct VdOutlineReader {
  VdOob *oob;
  const VdHints *hints;
  VdProgress *progress;
  GPtrArray *lines; /* VdLine */
  int last_number;
  gboolean has_tabs;
  gboolean has_spaces;
  gboolean ignores_groups;
};

static void free_line(gpointer data)
{
  g_free(((VdLine *)data)->text);
  g_free(data);
}

VdOutlineReader *vd_outline_reader_new(VdOob *oob, const VdHints *hints, VdProgress *progress)
{
  VdOutlineReader *reader = g_new(VdOutlineReader, 1);
  *reader = (VdOutlineReader){oob, hints, progress, g_ptr_array_new_with_free_func(free_line)};
  return reader;
}

void vd_outline_reader_free(VdOutlineReader *reader)
{
  g_ptr_array_unref(reader->lines);
  g_free(reader);
}

static void watch_indent(VdOutlineReader *reader, const char *raw, int number)
{
  const gboolean mixed = reader->has_tabs && reader->has_spaces;
  reader->has_tabs |= memchr(raw, '\t', strspn(raw, " \t")) != NULL;
  /* A space after the tabs, or a single one, moves no line past a tab stop. */
  reader->has_spaces |= strspn(raw, " ") > 1;
  if (!mixed && reader->has_tabs && reader->has_spaces)
    vd_oob_doubt(reader->oob, number,
                 _("Some lines are indented with tabs and others with spaces. A tab is taken for "
                   "eight spaces, so check who is under whom."));
}

/* Takes the text. */
static VdLine *add_line(VdOutlineReader *reader, int number, char *text, int indent)
{
  VdLine *line = g_new(VdLine, 1);
  *line = (VdLine){number,
                   text,
                   indent,
                   reader->lines->len > 0 && number > reader->last_number + 1,
                   .force = vd_oob_add(reader->oob, NULL, NULL, number),
                   .role = VD_LINE_UNIT};
  g_ptr_array_add(reader->lines, line);
  reader->last_number = number;
  return line;
}

static VdLine *add_raw(VdOutlineReader *reader, const char *raw, int number)
{
  int indent = 0;
  g_autofree char *text = vd_outline_clean(raw, &indent);
  g_auto(GStrv) words = vd_words_split(text);
  if (words[0] == NULL) {
    if (raw[strspn(raw, " \t")] != '\0')
      vd_oob_skip(reader->oob, number, _("It names no unit."));
    return NULL;
  }
  watch_indent(reader, raw, number);
  const VdLine *above = vd_line_at(reader->lines, reader->lines->len - 1);
  if (above != NULL && above->text != NULL)
    vd_outline_drop_section(above->text, raw);
  VdLine *line = add_line(reader, number, g_steal_pointer(&text), indent);
  const VdLineChoice *choice = vd_hints_find_line(reader->hints, number);
  line->chosen = choice != NULL;
  if (choice != NULL) {
    line->role = choice->role;
    line->level = choice->rank;
  }
  return line;
}

gboolean vd_outline_reader_add_text(VdOutlineReader *reader, const char *text, GError **error)
{
  int number = 1;
  for (const char *p = text; *p != '\0'; number++) {
    const gsize length = strcspn(p, "\n");
    g_autofree char *raw = g_strndup(p, length);
    if (length > 0)
      add_raw(reader, raw, number);
    if (reader->lines->len + reader->oob->skipped->len > VD_IMPORT_MAX_ROWS)
      return vd_oob_too_long(error);
    if (!vd_progress_step(reader->progress, 0, 1, error))
      return FALSE;
    p += length + (p[length] == '\n');
  }
  return TRUE;
}

void vd_outline_reader_add_row(VdOutlineReader *reader, const VdGridRow *row)
{
  g_autoptr(GString) raw = g_string_new(NULL);
  const int first = vd_grid_row_first(row);
  /* A spreadsheet's groups of rows count as indents, if the first row heads them. */
  reader->ignores_groups |= reader->lines->len == 0 && row->group > 0;
  for (int i = 0; !reader->ignores_groups && i < row->group; i++)
    g_string_append(raw, first > 0 ? "\t" : "  ");
  for (int column = 0; column < row->width; column++) {
    const char *cell = vd_text_or_empty(row->cells[column]);
    const char *fault = column > first ? vd_cell_find_fault(cell) : NULL;
    g_autofree char *clean = fault != NULL ? vd_cell_clean(cell) : NULL;
    if (fault != NULL)
      vd_oob_doubt(reader->oob, row->line, _("“%s” is left out. %s"), clean, fault);
    g_string_append_c(g_string_append(raw, fault != NULL ? "" : cell), '\t');
  }
  VdLine *line = add_raw(reader, g_strdelimit(raw->str, "\n", '\t'), row->line);
  if (line != NULL)
    line->hidden = row->hidden;
}

void vd_outline_reader_add_table(VdOutlineReader *reader, int number, VdRank level)
{
  VdLine *line = add_line(reader, number, NULL, VD_OUTLINE_MARGIN);
  line->role = VD_LINE_FORMATION;
  line->after_gap = FALSE;
  line->level = level;
}

/* Where most lines have a gap before them, it says nothing. */
static void weigh_gaps(const GPtrArray *lines)
{
  guint gaps = 0;
  for (guint i = 0; i < lines->len; i++)
    gaps += vd_line_at(lines, i)->after_gap;
  for (guint i = 0; gaps * 3 > (lines->len - 1) * 2 && i < lines->len; i++)
    vd_line_at(lines, i)->after_gap = FALSE;
}

/* The units that a line lists become lines of their own, with the same number. */
static void split_units(VdOutlineReader *reader)
{
  gsize count = 0;
  g_autofree VdLine **lines = (VdLine **)g_ptr_array_steal(reader->lines, &count);
  for (gsize i = 0; i < count; i++) {
    VdLine *line = lines[i];
    g_ptr_array_add(reader->lines, line);
    if (line->text == NULL || line->hidden ||
        line->role != (line->chosen ? VD_LINE_FORMATION : VD_LINE_UNIT) ||
        reader->lines->len > 2 * VD_IMPORT_MAX_ROWS)
      continue;
    g_auto(GStrv) parts = vd_outline_split_units(line->text);
    const gboolean beneath = parts != NULL;
    if (parts == NULL && !line->chosen)
      parts = vd_outline_split_list(line->text);
    if (parts == NULL ||
        (!vd_line_is_marked(line) && !line->chosen && vd_words_make_a_sentence(line->text)))
      continue;
    vd_text_set(&line->text, parts[0]);
    for (GStrv part = parts + 1; *part != NULL; part++) {
      /* A side's formation stands where the whole line did. */
      const gboolean of_side = vd_words_name_a_side(parts[0]);
      VdLine *unit =
          add_line(reader, line->number, g_strdup(*part), line->indent + (beneath && !of_side));
      line->indent = of_side ? 0 : line->indent;
      unit->after_gap = FALSE;
      unit->chosen = !of_side;
      unit->force->is_listed = TRUE;
    }
  }
}

static gboolean describe(const VdOutlineReader *reader, GError **error)
{
  g_autoptr(GPtrArray) forces = g_ptr_array_new();
  for (guint i = 0; i < reader->lines->len; i++) {
    const VdLine *line = reader->lines->pdata[i];
    if (!vd_progress_step(reader->progress, i, reader->lines->len, error))
      return FALSE;
    if (line->text == NULL)
      continue;
    vd_outline_describe(line->force, line->text);
    g_ptr_array_add(forces, line->force);
    line->force->rank_chosen = line->level != VD_RANK_UNKNOWN;
    if (line->force->rank_chosen)
      line->force->rank = line->level;
    else if (line->chosen && (line->role == VD_LINE_UNIT) == vd_rank_is_command(line->force->rank))
      line->force->rank = VD_RANK_UNKNOWN;
  }
  vd_outline_drop_list_numbers(forces);
  return TRUE;
}

static void report(VdOob *oob, const VdLine *line)
{
  /* A line with no text stands for a table, whose rows have roles of their own. */
  if (line->force->is_listed || (line->text == NULL && line->why == NULL))
    return;
  vd_source_set_role(oob->source, line->number, line->role);
  if (line->why == NULL)
    return;
  g_autoptr(GString) why = g_string_new(line->why);
  g_string_replace(why, "%s", vd_text_or_empty(line->text), 1);
  (line->doubtful ? vd_oob_hold_back : vd_oob_skip)(oob, line->number, "%s", why->str);
}

gboolean vd_outline_reader_finish(VdOutlineReader *reader, VdReadTableAt read_table, gpointer data,
                                  GError **error)
{
  const GPtrArray *lines = reader->lines;
  reader->oob->is_outline = lines->len > 1;
  weigh_gaps(lines);
  vd_lines_join(lines);
  split_units(reader);
  if (!describe(reader, error))
    return FALSE;
  vd_lines_find_roles(reader->oob, lines);
  vd_lines_choose_scenario(reader->oob, lines, reader->hints->answers[VD_HINT_SCENARIO]);
  vd_lines_place_officers(lines);
  vd_lines_find_levels(lines);
  if (!vd_lines_build_tree(reader->oob, lines, read_table, data, error))
    return FALSE;
  for (guint i = 0; i < lines->len; i++)
    report(reader->oob, lines->pdata[i]);
  return TRUE;
}
