#pragma once

#include "import/vd-hints.h"
#include "import/vd-oob.h"

/*
 * An outline is read in steps, each of which looks at all its lines. Every line gets a role, first
 * by its own words and then by its neighbours. No step changes a role that the umpire has chosen.
 */
typedef struct {
  int number;
  char *text; /* Clean, with its continuations; NULL for a table. */
  int indent;
  gboolean after_gap; /* A blank line comes before it, in a file that does not space every line. */
  gboolean hidden;

  VdForce *force; /* What its words say, whatever its role. */

  VdLineRole role;
  gboolean chosen;
  gboolean doubtful;
  const char *why; /* It is left out: a translated format, with at most a %s for the text. */

  VdRank level;   /* For nesting. It may be known where the rank is not. */
  gboolean flush; /* It holds lines that are indented no further than itself. */
} VdLine;

static inline VdLine *vd_line_at(const GPtrArray *lines, guint index)
{
  return index < lines->len ? lines->pdata[index] : NULL;
}

/* A formation, a unit or a table, and not in doubt. */
gboolean vd_line_has_troops(const VdLine *line);
/* Whether its words have a rank, an arm, a strength or an ordinal. */
gboolean vd_line_shows_troops(const VdLine *line);
/* Whether it is marked as a heading, in Markdown or in a document. */
gboolean vd_line_is_marked(const VdLine *line);
gboolean vd_line_names_side(const VdLine *line);
/* Each does nothing to a line whose role was chosen. */
void vd_line_leave_out(VdLine *line, VdLineRole role, const char *why);
void vd_line_doubt(VdLine *line, VdLineRole role, const char *why);
/* A new array of those that have troops, and of the officers too if they are wanted. */
GPtrArray *vd_lines_select(const GPtrArray *lines, gboolean with_officers);

/* The steps, in their order. */
void vd_lines_join(const GPtrArray *lines);
void vd_lines_find_roles(VdOob *oob, const GPtrArray *lines);
void vd_lines_choose_scenario(VdOob *oob, const GPtrArray *lines, const char *scenario);
void vd_lines_place_officers(const GPtrArray *all);
void vd_lines_find_levels(const GPtrArray *all);

/* Reads the table that begins at that line, and puts its formations beneath the top. */
typedef gboolean (*VdReadTableAt)(int number, VdForce *top, gpointer data, GError **error);
gboolean vd_lines_build_tree(VdOob *oob, const GPtrArray *all, VdReadTableAt read_table,
                             gpointer data, GError **error);

/* The last part of that step, given the lines that have troops. */
void vd_lines_drop_headings(VdOob *oob, const GPtrArray *lines);
