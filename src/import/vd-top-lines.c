#include "import/vd-top-lines.h"

#include "base/vd-each.h"
#include "base/vd-limits.h"
#include "import/vd-words.h"

#include <glib/gi18n.h>

static gboolean is_unranked_head(const VdForce *force)
{
  return force->rank == VD_RANK_UNKNOWN && !vd_force_is_unit(force);
}

static gboolean is_known_side(const VdForce *force)
{
  return force->rank == VD_RANK_SIDE || (force->rank == VD_RANK_ARMY && !vd_force_is_unit(force)) ||
         (is_unranked_head(force) && vd_words_name_a_side(force->name));
}

/* Whether it holds a formation of that rank, stated or counted up from the regiments. */
static gboolean holds_rank(const VdForce *force, VdRank rank)
{
  VD_EACH (const VdForce, child, force->children)
    if (child->rank != VD_RANK_UNKNOWN ? child->rank <= rank
                                       : rank == VD_RANK_REGIMENT || holds_rank(child, rank + 1))
      return TRUE;
  return FALSE;
}

/* The top lines, or those beneath a title. */
static const GPtrArray *find_top_lines(const VdOob *oob)
{
  const GPtrArray *top_lines = oob->root->children;
  const VdForce *title = top_lines->len == 1 ? top_lines->pdata[0] : NULL;
  if (title == NULL || !is_unranked_head(title) || is_known_side(title))
    return top_lines;
  for (guint i = 0; i < title->children->len; i++)
    if (is_known_side(title->children->pdata[i]))
      return title->children;
  return top_lines;
}

/* There is doubt only if every top line could be a side. One that holds a corps is an army. */
static gboolean are_in_doubt(const GPtrArray *top_lines)
{
  gboolean doubt = FALSE;
  VD_EACH (const VdForce, top, top_lines) {
    if (is_known_side(top))
      continue;
    if (!is_unranked_head(top) || vd_words_name_an_arm(top->name))
      return FALSE;
    doubt |= !holds_rank(top, VD_RANK_CORPS);
  }
  return doubt && top_lines->len >= 2 && top_lines->len <= VD_MAX_SIDES;
}

gboolean vd_top_lines_settle(VdOob *oob, const VdHints *hints, GError **error)
{
  int answer = -1;
  if (!vd_hints_get_choice(hints, VD_HINT_TOP_LINES, &answer, error))
    return FALSE;
  if (oob->exact)
    return TRUE;
  const GPtrArray *top_lines = find_top_lines(oob);
  if (answer < 0 && are_in_doubt(top_lines))
    return vd_ask(error, VD_HINT_TOP_LINES,
                  _("“%s” and “%s” stand at the top, with no rank to go by. Are they sides, or "
                    "commands of one side?"),
                  ((const VdForce *)top_lines->pdata[0])->name,
                  ((const VdForce *)top_lines->pdata[1])->name);
  for (guint i = 0; answer == VD_TOP_LINES_SIDES && i < top_lines->len; i++) {
    VdForce *top = top_lines->pdata[i];
    if (is_unranked_head(top))
      top->rank = VD_RANK_SIDE;
  }
  return TRUE;
}
