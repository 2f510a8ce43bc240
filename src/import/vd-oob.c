#include "import/vd-oob.h"

#include "base/vd-error.h"
#include "base/vd-text.h"
#include "import/vd-cell.h"
#include "import/vd-import-limits.h"
#include "import/vd-words.h"

#include <glib/gi18n.h>

static void free_formation(gpointer data)
{
  VdForce *formation = data;
  g_free(formation->name);
  g_free(formation->commander);
  g_free(formation->nationality);
  g_free(formation->area);
  g_free(formation->player);
  g_free(formation->notes);
  g_clear_pointer(&formation->fields, g_hash_table_unref);
  g_clear_pointer(&formation->marks, g_ptr_array_unref);
  g_ptr_array_unref(formation->children);
  g_free(formation);
}

static void free_remark(gpointer data)
{
  VdLineNote *remark = data;
  g_free(remark->why);
  g_free(remark);
}

VdOob *vd_oob_new(void)
{
  VdOob *oob = g_new0(VdOob, 1);
  oob->all = g_ptr_array_new_with_free_func(free_formation);
  oob->skipped = g_ptr_array_new_with_free_func(free_remark);
  oob->doubts = g_ptr_array_new_with_free_func(free_remark);
  oob->root = vd_oob_add(oob, NULL, NULL, 0);
  return oob;
}

void vd_oob_free(VdOob *oob)
{
  g_ptr_array_unref(oob->all);
  g_ptr_array_unref(oob->skipped);
  g_ptr_array_unref(oob->doubts);
  g_free(oob);
}

VdForce *vd_oob_add(VdOob *oob, VdForce *parent, const char *name, int line)
{
  VdForce *formation = g_new0(VdForce, 1);
  vd_text_set(&formation->name, name);
  formation->arm = formation->quality = formation->mobility = formation->kind = VD_UNSTATED;
  formation->line = line;
  formation->children = g_ptr_array_new();
  vd_force_attach(formation, parent);
  g_ptr_array_add(oob->all, formation);
  return formation;
}

G_GNUC_PRINTF(3, 0)
static void add_remark(GPtrArray *remarks, int line, const char *format, va_list arguments)
{
  VdLineNote *remark = g_new(VdLineNote, 1);
  *remark = (VdLineNote){line, g_strdup_vprintf(format, arguments)};
  g_ptr_array_add(remarks, remark);
}

void vd_oob_skip(VdOob *oob, int line, const char *format, ...)
{
  va_list arguments;
  va_start(arguments, format);
  add_remark(oob->skipped, line, format, arguments);
  va_end(arguments);
}

void vd_oob_skip_dummy(VdOob *oob, int line)
{
  vd_oob_skip(
      oob, line,
      _("It is a dummy, and would come in as a real piece. Allocate the dummies after importing."));
}

void vd_oob_doubt(VdOob *oob, int line, const char *format, ...)
{
  va_list arguments;
  va_start(arguments, format);
  add_remark(oob->doubts, line, format, arguments);
  va_end(arguments);
}

gboolean vd_oob_too_deep(int line, GError **error)
{
  vd_fail(error, VD_ERROR_LIMIT, _("There can be no more than %d levels of command."),
          VD_IMPORT_MAX_LEVELS);
  if (line > 0)
    g_prefix_error(error, _("Line %d: "), line);
  return FALSE;
}

gboolean vd_oob_too_long(GError **error)
{
  return vd_fail(error, VD_ERROR_LIMIT,
                 _("The file has more than 100,000 rows, which is the most that can be imported."));
}

static gboolean check_depth(const VdForce *formation, int depth, GError **error)
{
  if (depth > VD_IMPORT_MAX_LEVELS)
    return vd_oob_too_deep(formation->line, error);
  for (guint i = 0; i < formation->children->len; i++)
    if (!check_depth(formation->children->pdata[i], depth + 1, error))
      return FALSE;
  return TRUE;
}

static gboolean has_only_plain_units(const VdForce *formation)
{
  for (guint i = 0; i < formation->children->len; i++) {
    const VdForce *child = formation->children->pdata[i];
    if (child->rank != VD_RANK_UNKNOWN || !vd_force_is_unit(child))
      return FALSE;
  }
  return !vd_force_is_unit(formation);
}

/* Beside companies, "HQ" and its stands are one more company, not a brigade of regiments. */
static void rank_with_neighbours(const VdForce *parent)
{
  VdRank highest = VD_RANK_UNIT;
  for (guint i = 0; i < parent->children->len; i++) {
    const VdForce *child = parent->children->pdata[i];
    if (child->rank != VD_RANK_UNKNOWN && !vd_force_is_unit(child))
      highest = MIN(highest, child->rank);
  }
  for (guint i = 0;
       highest > VD_RANK_BRIGADE && highest < VD_RANK_UNIT && i < parent->children->len; i++) {
    VdForce *child = parent->children->pdata[i];
    if (child->rank == VD_RANK_UNKNOWN && has_only_plain_units(child))
      child->rank = highest;
  }
}

/*
 * A rank that is no lower than one above it was only part of a name (the King’s Royal Rifle Corps).
 * A command of unknown rank stands one step above its highest child.
 */
static void settle_ranks(VdForce *formation, VdRank above)
{
  const VdForce *parent = formation->parent;
  const gboolean lies_deep = vd_force_is_unit(formation) && parent->rank == VD_RANK_UNKNOWN &&
                             parent->parent != NULL && parent->parent->parent != NULL;
  if (formation->rank <= above || (lies_deep && formation->rank <= VD_RANK_CORPS))
    formation->rank = VD_RANK_UNKNOWN;

  rank_with_neighbours(formation);
  VdRank highest = VD_RANK_REGIMENT;
  for (guint i = 0; i < formation->children->len; i++) {
    VdForce *child = formation->children->pdata[i];
    settle_ranks(child, MAX(above, formation->rank));
    highest = MIN(highest, child->rank);
  }
  if (formation->rank != VD_RANK_UNKNOWN)
    return;
  const VdRank guess =
      vd_force_is_unit(formation) ? VD_RANK_REGIMENT : MAX(highest - 1, VD_RANK_ARMY);
  formation->rank = CLAMP(above + 1, guess, VD_RANK_UNIT);
}

static gboolean looks_like_side(const VdForce *formation)
{
  if (formation->rank != VD_RANK_UNKNOWN)
    return formation->rank == VD_RANK_SIDE ||
           (formation->rank == VD_RANK_ARMY && !vd_force_is_unit(formation));
  return !vd_force_is_unit(formation) && vd_words_name_a_side(formation->name);
}

/* "Waterloo", with the armies indented beneath it. */
static void drop_title(VdOob *oob)
{
  if (oob->root->children->len != 1)
    return;
  VdForce *title = oob->root->children->pdata[0];
  if (title->rank != VD_RANK_UNKNOWN || vd_force_is_unit(title) || looks_like_side(title))
    return;
  for (guint i = 0; i < title->children->len; i++)
    if (!looks_like_side(title->children->pdata[i]))
      return;
  vd_oob_skip(oob, title->line, _("“%s” is taken for a title."), title->name);
  oob->root = title;
  title->parent = NULL;
  g_clear_pointer(&title->name, g_free);
}

static void settle_sides(VdOob *oob)
{
  GPtrArray *tops = oob->root->children;
  gboolean has_sides = FALSE;
  for (guint i = 0; i < tops->len; i++)
    has_sides |= ((const VdForce *)tops->pdata[i])->rank == VD_RANK_SIDE;

  guint kept = 0;
  for (guint i = 0; i < tops->len; i++) {
    VdForce *top = tops->pdata[i];
    if (looks_like_side(top))
      top->rank = VD_RANK_SIDE;
    settle_ranks(top, VD_RANK_UNKNOWN);
    if (!has_sides && looks_like_side(top))
      top->rank = VD_RANK_SIDE;
    if (top->rank == VD_RANK_SIDE && vd_force_is_unit(top))
      vd_oob_skip(oob, top->line, _("“%s” has no units beneath it."), top->name);
    else
      tops->pdata[kept++] = top;
  }
  g_ptr_array_set_size(tops, (int)kept);
}

static int compare_remarks(gconstpointer a, gconstpointer b)
{
  return (*(const VdLineNote *const *)a)->line - (*(const VdLineNote *const *)b)->line;
}

/* Turns "Artillery_Bde" into words. This comes after the rows are linked, by names as written. */
static void space_names(VdOob *oob)
{
  for (guint i = 0; i < oob->all->len; i++) {
    VdForce *formation = oob->all->pdata[i];
    if (formation->name == NULL || strchr(formation->name, '_') == NULL)
      continue;
    g_autofree char *spaced = g_strdelimit(g_strdup(formation->name), "_", ' ');
    g_autofree char *clean = vd_cell_clean(spaced);
    if (clean != NULL)
      vd_text_set(&formation->name, clean);
  }
}

gboolean vd_oob_finish(VdOob *oob, GError **error)
{
  if (!check_depth(oob->root, 0, error))
    return FALSE;
  if (!oob->exact) {
    space_names(oob);
    drop_title(oob);
    settle_sides(oob);
  }
  g_ptr_array_sort(oob->skipped, compare_remarks);
  g_ptr_array_sort(oob->doubts, compare_remarks);
  if (!vd_force_is_unit(oob->root))
    return TRUE;
  if (oob->skipped->len == 0)
    return vd_refuse(error, _("No units were found in it."));
  const VdLineNote *last = oob->skipped->pdata[oob->skipped->len - 1];
  return vd_refuse(error, _("No units were found in it. Line %d: %s"), last->line, last->why);
}

void vd_oob_offer_side(VdOob *oob, const char *name)
{
  const GPtrArray *tops = oob->root->children;
  for (guint i = 0; i < tops->len; i++)
    if (((const VdForce *)tops->pdata[i])->rank == VD_RANK_SIDE)
      return;
  VdForce *side = oob->root;
  vd_text_set(&side->name, name);
  side->rank = VD_RANK_SIDE;
  oob->root = vd_oob_add(oob, NULL, NULL, 0);
  vd_force_attach(side, oob->root);
}
