#include "import/outlines/vd-lines.h"

#include "base/vd-each.h"
#include "import/vd-import-limits.h"
#include "import/vd-tree-builder.h"
#include "import/vd-words.h"

/* The lines that may still take others, from the top down. A heading passes them on to its own
 * superior. */
typedef struct {
  const VdLine *lines[VD_IMPORT_MAX_LEVELS];
  int depth;
} Stack;

static gboolean has_nation(const VdLine *line)
{
  g_auto(GStrv) words = vd_words_split(line->force->name);
  return vd_words_find(words, VD_WORD_NATION) != VD_UNSTATED;
}

/* "Allies" holds the Prussian Army; "French", with its divisions listed, does not. */
static gboolean holds_army(const VdLine *side, const VdLine *army)
{
  const GPtrArray *children = side->force->children;
  return children->len == 0 || !has_nation(army) ||
         ((const VdForce *)children->pdata[0])->rank == VD_RANK_ARMY;
}

/* A battery after a brigade that has no units of its own is the division's, unless units follow. */
static gboolean would_swallow(const VdLine *parent, const VdLine *line, const VdLine *next)
{
  const gboolean units_follow = next != NULL && next->role == VD_LINE_UNIT && !next->after_gap &&
                                next->force->arm != VD_ARM_ARTILLERY;
  return parent->level == VD_RANK_BRIGADE && parent->force->arm != VD_ARM_ARTILLERY &&
         line->force->arm == VD_ARM_ARTILLERY && vd_force_is_unit(parent->force) && !units_follow &&
         !parent->chosen && !vd_words_name_an_arm(parent->force->name);
}

static gboolean holds_by_level(const VdLine *parent, const VdLine *line, const VdLine *next)
{
  if (parent->level == VD_RANK_UNKNOWN ||
      (line->level != VD_RANK_UNKNOWN && line->level <= parent->level))
    return FALSE;
  if (parent->level == VD_RANK_SIDE && line->level == VD_RANK_ARMY)
    return holds_army(parent, line);
  /* "Corps Battery" has the level of a division, and holds nothing. */
  if (vd_rank_is_command(parent->level))
    return parent->role == VD_LINE_FORMATION && !would_swallow(parent, line, next);
  return parent->chosen || (line->text != NULL && vd_tree_can_hold(parent->force, line->force));
}

static gboolean holds(const VdLine *parent, const VdLine *line, const VdLine *next)
{
  const gboolean both_known = parent->level != VD_RANK_UNKNOWN && line->level != VD_RANK_UNKNOWN;
  if (parent->role == VD_LINE_HEADING)
    return parent->indent < line->indent;
  if (parent->chosen && parent->role == VD_LINE_UNIT)
    return FALSE;
  if (both_known && (line->force->rank_chosen || parent->force->rank_chosen))
    return parent->level < line->level;
  if (parent->indent < line->indent)
    return !(vd_line_is_marked(parent) && parent->indent > 0 && both_known &&
             parent->level > VD_RANK_ARMY && line->level <= parent->level && line->text != NULL &&
             vd_rank_is_command(line->level));
  /* An army's name may be centred. */
  if (parent->indent > line->indent)
    return both_known && parent->level <= VD_RANK_ARMY && line->level > VD_RANK_ARMY &&
           !vd_line_is_marked(line) &&
           (parent->flush || vd_force_is_unit(parent->force) ||
            ((const VdForce *)parent->force->children->pdata[0])->rank <= line->level);
  if (line->text == NULL && parent->level <= VD_RANK_ARMY && parent->level != VD_RANK_UNKNOWN)
    return TRUE;
  return parent->flush && holds_by_level(parent, line, next);
}

static VdForce *find_parent(const VdOob *oob, const Stack *stack)
{
  for (int i = stack->depth; i-- > 0;)
    if (stack->lines[i]->role != VD_LINE_HEADING)
      return stack->lines[i]->force;
  return oob->root;
}

gboolean vd_lines_build_tree(VdOob *oob, const GPtrArray *all, VdReadTableAt read_table,
                             gpointer data, GError **error)
{
  g_autoptr(GPtrArray) lines = vd_lines_select(all, FALSE);
  Stack stack = {{NULL}};
  guint placed = 0;
  VD_EACH (const VdLine, line, all) {
    const gboolean has_troops = vd_line_has_troops(line);
    if (!has_troops && (line->role != VD_LINE_HEADING || !vd_line_is_marked(line)))
      continue;
    placed += has_troops;
    while (stack.depth > 0 && !holds(stack.lines[stack.depth - 1], line, vd_line_at(lines, placed)))
      stack.depth--;
    if (line->text == NULL) {
      if (!read_table(line->number, find_parent(oob, &stack), data, error))
        return FALSE;
      continue;
    }
    if (stack.depth == VD_IMPORT_MAX_LEVELS)
      return vd_oob_too_deep(line->number, error);
    if (has_troops)
      vd_force_attach(line->force, find_parent(oob, &stack));
    stack.lines[stack.depth++] = line;
  }
  vd_lines_drop_headings(oob, lines);
  return TRUE;
}
