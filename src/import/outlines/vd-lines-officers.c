#include "import/outlines/vd-lines.h"

#include "base/vd-text.h"
#include "import/outlines/vd-outline.h"
#include "import/vd-words.h"

#include <glib/gi18n.h>

/*
 * Books give officers lines of their own, beneath their command. The first is its commander, and
 * the rest are his staff and successors. But an officer above troops stands for his own command.
 */

/* A line that the umpire has made an officer's may have any words. */
static const char *name_officer(const VdLine *line)
{
  const char *officer = vd_outline_find_officer(line->force);
  return vd_outline_skip_label(officer != NULL ? officer : line->force->name);
}

static gboolean is_labelled(const VdLine *line)
{
  return vd_outline_is_staff(line->force) || name_officer(line) != line->force->name;
}

static gboolean has_title(const VdLine *line, VdTitled title)
{
  g_auto(GStrv) words = vd_words_split(line->force->name);
  return vd_word_meaning(words[0], VD_WORD_TITLE) == (int)title ||
         (title == VD_TITLED_OFFICER && g_strcmp0(words[0], "brig") == 0);
}

static gboolean is_general(const VdLine *line)
{
  static const char *const GENERALS[] = {"gen",       "general",      "genl", "gb", "gdb",
                                         "gd",        "gdd",          "bg",   "mg", "gm",
                                         "brigadier", "generalmajor", NULL};
  g_auto(GStrv) words = vd_words_split(line->force->name);
  return words[0] != NULL && (g_strv_contains(GENERALS, words[0]) ||
                              (words[1] != NULL && g_strv_contains(GENERALS, words[1])));
}

/* Just beneath a command that lacks a commander, some other lines are his too. */
static void find_untitled(const VdLine *above, VdLine *line, const VdLine *next)
{
  if (line->role != VD_LINE_UNIT || line->chosen || line->text == NULL ||
      above->role != VD_LINE_FORMATION || above->force->commander != NULL || line->after_gap ||
      next == NULL || line->indent < above->indent || next->indent > line->indent)
    return;
  const gboolean is_bare = !vd_line_shows_troops(line) && line->force->commander == NULL &&
                           strchr(line->force->name, ' ') != NULL &&
                           !g_str_has_suffix(line->text, ":");
  const gboolean above_command = next->role == VD_LINE_FORMATION &&
                                 (next->text == NULL || next->force->rank > above->force->rank);
  g_auto(GStrv) words = vd_words_split(line->force->name);
  if (is_bare && above_command && has_title(line, VD_TITLED_NOBLE)) {
    line->role = VD_LINE_OFFICER;
  } else if (is_bare && above_command && line->indent == above->indent &&
             vd_words_find(words, VD_WORD_BODY) == VD_UNSTATED) {
    vd_line_doubt(line, VD_LINE_OFFICER, _("“%s” may be an officer, a heading or a unit."));
  } else if (line->force->men > 0 && above->force->men == 0 &&
             line->force->rank == VD_RANK_UNKNOWN && has_title(line, VD_TITLED_OFFICER) &&
             !has_title(next, VD_TITLED_OFFICER) && line->force->arm == VD_UNSTATED &&
             line->indent == above->indent) {
    line->role = VD_LINE_OFFICER;
    above->force->men = line->force->men;
  }
}

static gboolean heads_troops(const VdLine *owner, const VdLine *line, const VdLine *next)
{
  if (line->chosen || is_labelled(line) || next == NULL)
    return FALSE;
  const gboolean follows_command = owner != NULL && owner->role == VD_LINE_FORMATION;
  if (next->indent > line->indent)
    return !follows_command || (line->indent != owner->indent && !vd_line_is_marked(owner)) ||
           vd_line_is_marked(line);
  return !follows_command && next->indent == line->indent && next->role == VD_LINE_UNIT &&
         vd_line_shows_troops(next) && (owner == NULL || is_general(line) || line->after_gap);
}

/* Several officers indented beneath a command, and no troops: they may be its brigades. */
static gboolean stands_with_officers(const GPtrArray *lines, guint index, const VdLine *owner)
{
  const VdLine *line = vd_line_at(lines, index);
  guint end = index;
  while (end < lines->len && vd_line_at(lines, end)->role == VD_LINE_OFFICER &&
         vd_line_at(lines, end)->indent == line->indent && !is_labelled(vd_line_at(lines, end)) &&
         !vd_outline_tells_fate(vd_line_at(lines, end)->text))
    end++;
  return end > index + 1 && line->indent > owner->indent && !vd_line_is_marked(owner) &&
         (end == lines->len || vd_line_at(lines, end)->indent <= owner->indent);
}

static void give(VdLine *line, const VdLine *owner)
{
  const gboolean may_command =
      owner != NULL && owner->text != NULL &&
      (line->chosen || (line->indent >= owner->indent && !vd_outline_is_staff(line->force)));
  if (may_command && owner->force->commander == NULL)
    owner->force->commander = g_strdup(name_officer(line));
  else
    line->why = _("“%s” is an officer, but not a first commander.");
}

/* All beneath "Staff:" are officers, whatever their words. */
static void find_staff(const GPtrArray *lines, guint index)
{
  const int indent = vd_line_at(lines, index)->indent;
  for (VdLine *line;
       (line = vd_line_at(lines, ++index)) != NULL && line->indent > indent && line->text != NULL;)
    if (line->role == VD_LINE_OFFICER || !vd_line_shows_troops(line))
      vd_line_leave_out(line, VD_LINE_OFFICER, _("“%s” is an officer, but not a first commander."));
}

void vd_lines_place_officers(const GPtrArray *all)
{
  g_autoptr(GPtrArray) troops = vd_lines_select(all, FALSE);
  g_autoptr(GPtrArray) lines = vd_lines_select(all, TRUE);
  const VdLine *owner = NULL;
  gboolean in_run = FALSE;
  gboolean run_in_doubt = FALSE;
  for (guint i = 0; i < lines->len; i++) {
    VdLine *line = lines->pdata[i];
    const VdLine *next = vd_line_at(lines, i + 1);
    if (owner != NULL && !in_run)
      find_untitled(owner, line, next);
    if (line->role == VD_LINE_OFFICER && line->why != NULL)
      continue;
    /* In a list of officers alone, each stands for his command. */
    if (line->role == VD_LINE_OFFICER &&
        ((heads_troops(owner, line, next) &&
          !(in_run && !line->after_gap && next->indent == line->indent)) ||
         (troops->len == 0 && !line->chosen))) {
      const gboolean heads = next != NULL && (next->indent > line->indent || troops->len > 0);
      line->role = heads ? VD_LINE_FORMATION : VD_LINE_UNIT;
      line->level = heads && next->indent == line->indent ? VD_RANK_BRIGADE : VD_RANK_UNKNOWN;
    }
    if (line->role != VD_LINE_OFFICER) {
      owner = line;
      in_run = FALSE;
      continue;
    }
    if (!in_run)
      run_in_doubt = owner == NULL || stands_with_officers(lines, i, owner);
    in_run = TRUE;
    if (vd_outline_is_staff(line->force))
      find_staff(lines, i);
    if (run_in_doubt && !line->chosen && !is_labelled(line))
      vd_line_doubt(line, VD_LINE_OFFICER,
                    _("“%s” may be only an officer, or stand for his command."));
    else
      give(line, owner);
  }
  for (guint i = 0; i < lines->len; i++)
    if (vd_line_has_troops(lines->pdata[i]))
      vd_outline_name_after_commander(vd_line_at(lines, i)->force);
}
