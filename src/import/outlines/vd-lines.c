#include "import/outlines/vd-lines.h"

#include "base/vd-each.h"
#include "import/outlines/vd-outline.h"
#include "import/vd-words.h"

gboolean vd_line_has_troops(const VdLine *line)
{
  return (line->role == VD_LINE_FORMATION || line->role == VD_LINE_UNIT) && !line->doubtful;
}

gboolean vd_line_shows_troops(const VdLine *line)
{
  const VdForce *force = line->force;
  return line->text == NULL || force->rank != VD_RANK_UNKNOWN || force->arm != VD_UNSTATED ||
         vd_force_has_strength(force) || vd_words_begin_with_ordinal(force->name);
}

gboolean vd_line_is_marked(const VdLine *line)
{
  return line->indent < VD_OUTLINE_MARGIN;
}

gboolean vd_line_names_side(const VdLine *line)
{
  const VdRank rank = line->force->rank;
  return line->text != NULL &&
         (rank == VD_RANK_SIDE || rank == VD_RANK_ARMY ||
          (rank == VD_RANK_UNKNOWN && vd_words_name_a_side(line->force->name)));
}

void vd_line_leave_out(VdLine *line, VdLineRole role, const char *why)
{
  if (line->chosen && !line->force->is_listed)
    return;
  line->role = role;
  line->why = why;
  line->doubtful = FALSE;
}

void vd_line_doubt(VdLine *line, VdLineRole role, const char *why)
{
  vd_line_leave_out(line, role, why);
  line->doubtful = !line->chosen || line->force->is_listed;
}

GPtrArray *vd_lines_select(const GPtrArray *lines, gboolean with_officers)
{
  GPtrArray *selected = g_ptr_array_new();
  VD_EACH (VdLine, line, lines)
    if (vd_line_has_troops(line) || (with_officers && line->role == VD_LINE_OFFICER))
      g_ptr_array_add(selected, line);
  return selected;
}
