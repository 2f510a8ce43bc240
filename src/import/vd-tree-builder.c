#include "import/vd-tree-builder.h"

#include "import/vd-words.h"

static VdForce *resume(VdTreeBuilder *builder, VdForce *top)
{
  if (builder->last != NULL && vd_force_contains(top, builder->last))
    return builder->last;
  builder->depth = 0;
  return top;
}

gboolean vd_tree_add_by_indent(VdTreeBuilder *builder, VdForce *top, VdForce *formation, int indent,
                               GError **error)
{
  VdForce *parent = resume(builder, top);
  for (; builder->depth > 0 && parent != top && builder->indents[builder->depth - 1] >= indent;
       builder->depth--)
    parent = parent->parent;
  if (builder->depth == VD_IMPORT_MAX_LEVELS)
    return vd_oob_too_deep(formation->line, error);
  builder->indents[builder->depth++] = indent;
  vd_force_attach(formation, parent);
  builder->last = formation;
  return TRUE;
}

/*
 * A brigade holds all that follows it. A regiment holds "2nd Battalion", but neither the battery
 * nor the "22nd Virginia Battalion" that only stands next to it.
 */
gboolean vd_tree_can_hold(const VdForce *parent, const VdForce *child)
{
  if (parent->rank == VD_RANK_UNKNOWN)
    return FALSE;
  if (child->rank == VD_RANK_UNKNOWN)
    return parent->rank <= VD_RANK_BRIGADE;
  if (parent->rank >= child->rank)
    return FALSE;
  g_auto(GStrv) words = vd_words_split(child->name);
  /* "Corps Artillery" is not the last division's. */
  const VdRank owner = vd_words_asset_of(words);
  if (parent->rank <= VD_RANK_BRIGADE)
    return owner == VD_RANK_UNKNOWN || owner >= parent->rank;
  if (parent->stands > 0 || (parent->arm == VD_ARM_ARTILLERY) != (child->arm == VD_ARM_ARTILLERY))
    return FALSE;
  return child->rank != VD_RANK_BATTALION || g_strv_length(words) <= 2;
}

void vd_tree_add_by_rank(VdTreeBuilder *builder, VdForce *top, VdForce *formation)
{
  VdForce *parent = resume(builder, top);
  while (parent != top && !vd_tree_can_hold(parent, formation))
    parent = parent->parent;
  vd_force_attach(formation, parent);
  builder->last = formation;
}
