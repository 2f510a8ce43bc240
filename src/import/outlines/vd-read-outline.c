#include "import/outlines/vd-outline.h"

#include "base/vd-text.h"
#include "import/vd-tree-builder.h"
#include "import/vd-words.h"

#include <glib/gi18n.h>

typedef struct {
  VdForce *formation;
  VdForce *side;
  int indent;
  gboolean announces; /* It ends with a colon. */
} Line;

typedef struct {
  VdOob *oob;
  GArray *lines;
  VdForce *side;
  int n_read;
  VdIndents indents;
  int dummy_indent; /* Of the dummy whose lines are being read; 0 if there is none. */
} Outline;

static const Line *line_at(const Outline *outline, guint index)
{
  return &g_array_index(outline->lines, Line, index);
}

/* `!French 1806` names the side of what follows. */
static void read_directive(Outline *outline, const char *text, int number)
{
  g_autofree char *word = g_strndup(text, strcspn(text, " "));
  if (!vd_words_name_a_side(word)) {
    vd_oob_skip(outline->oob, number, _("It is a setting for another program."));
    return;
  }
  outline->side = vd_oob_add(outline->oob, outline->oob->root, word, number);
  outline->side->rank = VD_RANK_SIDE;
}

/* "16 June 1815", "July 1-3, 1863" */
static gboolean is_date(GStrv words)
{
  gboolean has_year = FALSE;
  for (GStrv word = words; *word != NULL; word++) {
    if (!g_ascii_isdigit(**word) && vd_word_meaning(*word, VD_WORD_MONTH) == VD_UNSTATED)
      return FALSE;
    has_year |= strspn(*word, "0123456789") == 4;
  }
  return has_year && vd_words_find(words, VD_WORD_MONTH) != VD_UNSTATED;
}

static void keep_line(Outline *outline, const Line *line, const char *text, GStrv words)
{
  const VdForce *formation = line->formation;
  if (vd_words_name_a_total(formation->name) || vd_word_meaning(words[0], VD_WORD_TOTAL) == 0) {
    vd_oob_skip(outline->oob, formation->line, _("It is a total."));
  } else if (vd_words_name_a_dummy(formation->name)) {
    vd_oob_skip_dummy(outline->oob, formation->line);
    outline->dummy_indent = line->indent;
  } else if (vd_outline_is_remark(formation, text)) {
    vd_oob_skip(outline->oob, formation->line, _("It is a comment."));
  } else {
    g_array_append_val(outline->lines, *line);
  }
}

static gboolean read_line(Outline *outline, const char *raw, int number, GError **error)
{
  if (raw[strspn(raw, " \t")] == '\0')
    return TRUE;
  if (++outline->n_read > VD_IMPORT_MAX_ROWS)
    return vd_oob_too_long(error);
  Line line = {.side = outline->side};
  g_autofree char *text = vd_outline_clean(raw, &line.indent);
  g_auto(GStrv) words = vd_words_split(text);
  vd_outline_watch_indent(outline->oob, &outline->indents, raw, number);
  if (outline->lines->len > 0)
    vd_outline_drop_section(line_at(outline, outline->lines->len - 1)->formation, raw);
  if (line.indent <= outline->dummy_indent)
    outline->dummy_indent = 0;

  if (outline->dummy_indent > 0) {
    vd_oob_skip_dummy(outline->oob, number);
  } else if (words[0] == NULL || g_str_has_prefix(text, "```")) {
    vd_oob_skip(outline->oob, number, _("It names no unit."));
  } else if (text[0] == '!') {
    read_directive(outline, text + 1, number);
  } else if (g_str_has_prefix(text, "//") || text[0] == ';' ||
             (text[0] == '#' && !g_ascii_isdigit(text[1]))) {
    vd_oob_skip(outline->oob, number, _("It is a comment."));
  } else if (is_date(words)) {
    vd_oob_skip(outline->oob, number, _("“%s” is taken for a title."), text);
  } else {
    line.formation = vd_oob_add(outline->oob, NULL, NULL, number);
    line.announces = g_str_has_suffix(text, ":");
    vd_outline_describe(line.formation, text);
    keep_line(outline, &line, text, words);
  }
  return TRUE;
}

static gboolean is_command(const VdForce *formation)
{
  return formation->rank != VD_RANK_UNKNOWN && formation->rank <= VD_RANK_BRIGADE;
}

static gboolean is_bare(const VdForce *formation)
{
  return formation->rank == VD_RANK_UNKNOWN && formation->arm == VD_UNSTATED &&
         formation->stands == 0 && formation->men == 0;
}

/* The lines before the first command, if they say nothing of troops. */
static guint count_titles(const Outline *outline, gboolean indented)
{
  for (guint i = 0; i + 1 < outline->lines->len; i++) {
    const VdForce *formation = line_at(outline, i)->formation;
    if (indented ? line_at(outline, i + 1)->indent > line_at(outline, i)->indent
                 : is_command(formation))
      return i;
    if (vd_words_name_a_side(formation->name) || formation->rank == VD_RANK_ARMY)
      return i;
    if (!is_bare(formation))
      break;
  }
  return 0;
}

/* Headings of one depth may still be a corps and its divisions, with only the units indented. */
static gboolean outranks(const VdForce *parent, const VdForce *child)
{
  return parent->rank != VD_RANK_UNKNOWN && parent->rank < child->rank &&
         child->rank <= VD_RANK_BRIGADE;
}

/* An officer with troops beneath him, or one of several in a row, stands for his own command. */
static gboolean commands_line_above(const Outline *outline, guint index)
{
  const Line *above = line_at(outline, index - 1);
  const Line *line = line_at(outline, index);
  const Line *next = index + 1 < outline->lines->len ? line_at(outline, index + 1) : NULL;
  const char *officer = vd_outline_find_officer(line->formation);
  if (officer == NULL || above->formation->commander != NULL || line->indent < above->indent)
    return FALSE;
  if (officer == line->formation->commander)
    return TRUE;
  return (is_command(above->formation) || vd_words_name_a_side(above->formation->name)) &&
         (next == NULL || next->indent < line->indent ||
          (next->indent > line->indent && line->indent == above->indent) ||
          (next->indent == line->indent && vd_outline_find_officer(next->formation) == NULL));
}

static void take_officers(Outline *outline)
{
  GArray *kept = g_array_new(FALSE, FALSE, sizeof(Line));
  gboolean taken = TRUE;
  for (guint i = 0; i < outline->lines->len; i++) {
    const Line *line = line_at(outline, i);
    taken = !taken && commands_line_above(outline, i);
    if (taken)
      vd_text_set(&line_at(outline, i - 1)->formation->commander,
                  vd_outline_find_officer(line->formation));
    else
      g_array_append_val(kept, *line);
  }
  g_array_set_size(outline->lines, 0);
  g_array_append_vals(outline->lines, kept->data, kept->len);
  g_array_unref(kept);
  for (guint i = 0; i < outline->lines->len; i++)
    vd_outline_name_after_commander(line_at(outline, i)->formation);
}

/* A side's name often stands flush with its commands, and only their units are indented. */
static gboolean heads_side(const Outline *outline, guint index, int margin)
{
  const Line *line = line_at(outline, index);
  const VdForce *formation = line->formation;
  return line->side == NULL && line->indent <= margin && index + 1 < outline->lines->len &&
         line_at(outline, index + 1)->indent == line->indent && formation->men == 0 &&
         formation->stands == 0 &&
         (formation->rank == VD_RANK_ARMY || vd_words_name_a_side(formation->name));
}

static gboolean has_ranks_at_margin(const Outline *outline, guint first)
{
  for (guint i = first; i + 1 < outline->lines->len; i++) {
    const int margin = line_at(outline, first)->indent;
    if (line_at(outline, i)->indent == margin && line_at(outline, i + 1)->indent == margin &&
        outranks(line_at(outline, i)->formation, line_at(outline, i + 1)->formation))
      return TRUE;
  }
  return FALSE;
}

static void drop_list_numbers(const Outline *outline)
{
  g_autoptr(GPtrArray) formations = g_ptr_array_new();
  for (guint i = 0; i < outline->lines->len; i++)
    g_ptr_array_add(formations, line_at(outline, i)->formation);
  vd_outline_drop_list_numbers(formations);
}

/* "Artillery:" and "Cavalry: General Husson" */
static gboolean is_heading(const Line *line)
{
  const VdForce *formation = line->formation;
  return formation->rank == VD_RANK_UNKNOWN &&
         (line->announces ||
          (formation->commander != NULL && vd_words_name_an_arm(formation->name)));
}

static gboolean nest_lines(Outline *outline, GError **error)
{
  drop_list_numbers(outline);
  take_officers(outline);
  gboolean indented = FALSE;
  for (guint i = 1; i < outline->lines->len; i++)
    indented |= line_at(outline, i)->indent > line_at(outline, i - 1)->indent;

  const guint titles = count_titles(outline, indented);
  VdTreeBuilder builder = {NULL};
  VdTreeBuilder heads = {NULL};
  const gboolean by_rank = !indented || has_ranks_at_margin(outline, titles);
  VdForce *side = outline->oob->root;
  for (guint i = 0; i < outline->lines->len; i++) {
    const Line *line = line_at(outline, i);
    VdForce *formation = line->formation;
    const int margin = line_at(outline, titles)->indent;
    const gboolean names_side =
        formation->rank == VD_RANK_UNKNOWN && vd_words_name_a_side(formation->name);
    if (side != outline->oob->root && line->indent <= margin &&
        (names_side || (formation->rank == VD_RANK_ARMY && side->rank == VD_RANK_ARMY))) {
      side = outline->oob->root;
      builder.last = heads.last = NULL;
    }
    VdForce *top = line->side != NULL ? line->side : side;
    if (i < titles) {
      vd_oob_skip(outline->oob, formation->line, _("“%s” is taken for a title."), formation->name);
    } else if (indented && top == outline->oob->root && heads_side(outline, i, margin)) {
      side = formation;
      side->rank = names_side ? VD_RANK_SIDE : VD_RANK_ARMY;
      vd_force_attach(side, top);
    } else if (by_rank && (!indented || line->indent <= margin)) {
      if (names_side && line->side == NULL)
        formation->rank = VD_RANK_SIDE;
      else if (!indented && is_heading(line))
        formation->rank = VD_RANK_BRIGADE;
      vd_tree_add_by_rank(&heads, top, formation);
    } else {
      if (by_rank && vd_force_contains(top, heads.last))
        top = heads.last;
      if (!vd_tree_add_by_indent(&builder, top, formation, line->indent, error))
        return FALSE;
    }
  }
  vd_outline_list_doubts(outline->oob);
  return TRUE;
}

gboolean vd_read_outline(VdOob *oob, const char *text, VdProgress *progress, GError **error)
{
  g_autoptr(GArray) lines = g_array_new(FALSE, FALSE, sizeof(Line));
  Outline outline = {oob, lines};
  const gint64 size = (gint64)strlen(text);
  int number = 1;
  for (const char *p = text; *p != '\0'; number++) {
    const gsize length = strcspn(p, "\n");
    g_autofree char *raw = g_strndup(p, length);
    if (!read_line(&outline, raw, number, error) ||
        !vd_progress_step(progress, p - text, size, error))
      return FALSE;
    p += length + (p[length] == '\n');
  }
  return nest_lines(&outline, error);
}

gboolean vd_read_outline_cells(VdOob *oob, const VdGrid *sheet, VdProgress *progress,
                               GError **error)
{
  g_autoptr(GArray) lines = g_array_new(FALSE, FALSE, sizeof(Line));
  Outline outline = {oob, lines};
  for (guint i = 0; i < sheet->rows->len; i++) {
    const VdGridRow *row = vd_grid_row(sheet, i);
    g_autoptr(GString) raw = g_string_new(NULL);
    for (int column = 0; column < row->width; column++)
      g_string_append_c(g_string_append(raw, vd_text_or_empty(row->cells[column])), '\t');
    if (!read_line(&outline, raw->str, row->line, error) ||
        !vd_progress_step(progress, i, sheet->rows->len, error))
      return FALSE;
  }
  return nest_lines(&outline, error);
}
