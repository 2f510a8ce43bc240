#pragma once

#include "import/vd-import-limits.h"
#include "import/vd-oob.h"

/* Builds a tree from lines in their order. Start with one that is all zero. */
typedef struct {
  VdForce *last;
  int depth;
  int indents[VD_IMPORT_MAX_LEVELS];
} VdTreeBuilder;

/* Each attaches the formation somewhere beneath the top. A new top starts afresh. */
gboolean vd_tree_add_by_indent(VdTreeBuilder *builder, VdForce *top, VdForce *formation, int indent,
                               GError **error);
void vd_tree_add_by_rank(VdTreeBuilder *builder, VdForce *top, VdForce *formation);

/* Whether, with nothing but their ranks and names to go by, the child belongs to the parent. */
gboolean vd_tree_can_hold(const VdForce *parent, const VdForce *child);
