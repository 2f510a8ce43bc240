#include "import/outlines/vd-outline.h"

#include "import/vd-import-limits.h"
#include "import/vd-words.h"

#include <glib/gi18n.h>

/* What an outline may mean otherwise than it was read. */

gboolean vd_outline_is_remark(const VdForce *line, const char *text)
{
  static const char *const LABELS[] = {"note",      "notes",    "nb",      "n b",
                                       "source",    "sources",  "remarks", "quelle",
                                       "anmerkung", "remarque", NULL};
  if (text[0] == '(' && strchr(text, ')') == text + strlen(text) - 1)
    return vd_outline_find_officer(line) == NULL;
  g_auto(GStrv) words = vd_words_split(line->name);
  g_autofree char *label = g_strjoinv(" ", words);
  return g_strv_contains(LABELS, label);
}

/* In a list of officers alone, each stands for his command. */
static gboolean is_stray_officer(const VdForce *line, const VdForce *next)
{
  const char *officer = vd_outline_find_officer(line);
  return officer != NULL &&
         (officer == line->commander ||
          (next != NULL && vd_force_is_unit(next) && vd_outline_find_officer(next) == NULL &&
           next->rank != VD_RANK_BRIGADE));
}

static void doubt_beneath(VdOob *oob, const VdForce *parent, int depth)
{
  const GPtrArray *children = parent->children;
  for (guint i = 0; depth <= VD_IMPORT_MAX_LEVELS && i < children->len; i++) {
    const VdForce *line = children->pdata[i];
    if (!vd_force_is_unit(line))
      doubt_beneath(oob, line, depth + 1);
    else if (is_stray_officer(line, i + 1 < children->len ? children->pdata[i + 1] : NULL))
      vd_oob_doubt(oob, line->line,
                   _("“%s” is taken for a unit. If this is only an officer, untick the line."),
                   line->name);
    else if (line->rank != VD_RANK_UNKNOWN && line->rank <= VD_RANK_BRIGADE &&
             line->notes != NULL && vd_words_count_units(line->notes, ",") > 1)
      vd_oob_doubt(oob, line->line,
                   _("“%s” is kept as a note. If these are units, give each a line of its own."),
                   line->notes);
  }
}

void vd_outline_list_doubts(VdOob *oob)
{
  doubt_beneath(oob, oob->root, 0);
}

void vd_outline_watch_indent(VdOob *oob, VdIndents *seen, const char *raw, int number)
{
  const gboolean mixed = seen->tabs && seen->spaces;
  const gsize length = strspn(raw, " \t");
  seen->tabs |= memchr(raw, '\t', length) != NULL;
  /* A space after the tabs, or a single one, moves no line past a tab stop. */
  seen->spaces |= strspn(raw, " ") > 1;
  if (!mixed && seen->tabs && seen->spaces)
    vd_oob_doubt(oob, number,
                 _("Some lines are indented with tabs and others with spaces. A tab is taken for "
                   "eight spaces, so check who is under whom."));
}
