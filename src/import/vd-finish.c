#include "import/vd-finish.h"

#include "base/vd-each.h"
#include "base/vd-error.h"
#include "base/vd-text.h"
#include "import/vd-cell.h"
#include "import/vd-import-limits.h"
#include "import/vd-words.h"

#include <glib/gi18n.h>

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
  VD_EACH (const VdForce, child, formation->children)
    if (child->rank != VD_RANK_UNKNOWN || !vd_force_is_unit(child))
      return FALSE;
  return !vd_force_is_unit(formation);
}

/* Beside companies, "HQ" and its stands are one more company, not a brigade of regiments. */
static void rank_with_neighbours(const VdForce *parent)
{
  VdRank highest = VD_RANK_UNIT;
  VD_EACH (const VdForce, child, parent->children)
    if (child->rank != VD_RANK_UNKNOWN && !vd_force_is_unit(child))
      highest = MIN(highest, child->rank);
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
  if (!formation->rank_chosen &&
      (formation->rank <= above || (lies_deep && formation->rank <= VD_RANK_CORPS)))
    formation->rank = VD_RANK_UNKNOWN;

  rank_with_neighbours(formation);
  VdRank highest = VD_RANK_REGIMENT;
  VD_EACH (VdForce, child, formation->children) {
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
  vd_source_set_role(oob->source, title->line, VD_LINE_HEADING);
}

/* An army may be named again, as at the top of each page. */
static void join_sides(VdOob *oob)
{
  g_autoptr(GHashTable) known = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  GPtrArray *top_forces = oob->root->children;
  guint kept = 0;
  VD_EACH (VdForce, top, top_forces) {
    g_autofree char *key = top->rank == VD_RANK_SIDE ? vd_text_fold(top->name) : NULL;
    VdForce *first = key != NULL ? g_hash_table_lookup(known, key) : NULL;
    if (first == NULL) {
      top_forces->pdata[kept++] = top;
      if (key != NULL)
        g_hash_table_insert(known, g_steal_pointer(&key), top);
      continue;
    }
    VD_EACH (VdForce, force, top->children) {
      force->parent = first;
      g_ptr_array_add(first->children, force);
    }
    g_ptr_array_set_size(top->children, 0);
    top->parent = NULL;
    vd_source_set_role(oob->source, top->line, VD_LINE_HEADING);
  }
  g_ptr_array_set_size(top_forces, (int)kept);
}

/* A division of 900 horse with a battery beneath it is more than that battery. */
static gboolean has_own_troops(const VdForce *force)
{
  const GPtrArray *units = force->children;
  const gboolean has_strength = vd_force_has_strength(force);
  if (force->rank == VD_RANK_SIDE || units->len == 0 || force->arm == VD_ARM_ARTILLERY ||
      (!has_strength && force->arm == VD_UNSTATED))
    return FALSE;
  int others = 0;
  int alike = 0;
  gint64 stands = 0;
  VD_EACH (const VdForce, unit, units) {
    stands += MAX(unit->stands, 1);
    if (unit->arm == VD_ARM_ARTILLERY)
      continue;
    others += vd_force_is_unit(unit) ? 1 : 3;
    alike += unit->arm == VD_UNSTATED || force->arm == VD_UNSTATED || unit->arm == force->arm;
  }
  if (!has_strength)
    return others == 0;
  const gboolean exceeds =
      force->men > 0 ? vd_force_count_men(force) * 2 < force->men : stands < force->stands;
  return exceeds && alike == 0 && others <= 2;
}

static void keep_own_troops(VdOob *oob, VdForce *force)
{
  for (guint i = 0; i < force->children->len; i++)
    keep_own_troops(oob, force->children->pdata[i]);
  if (!has_own_troops(force))
    return;
  VdForce *own = vd_oob_add(oob, NULL, force->name, force->line);
  own->rank = VD_RANK_UNIT;
  own->arm = force->arm;
  own->men = force->men;
  own->stands = force->stands;
  own->is_own_troops = TRUE;
  own->parent = force;
  g_ptr_array_insert(force->children, 0, own);
}

/* A row of a table may name several levels, and then has the role of the lowest. */
static void mark_source(const GArray *source, const VdForce *force)
{
  VdSourceLine *line = force->name != NULL && !force->is_own_troops && !force->is_listed
                           ? vd_source_find(source, force->line)
                           : NULL;
  if (line != NULL) {
    const gboolean is_unit =
        vd_force_is_unit(force) && !vd_rank_is_command(force->rank) && !force->rank_chosen;
    line->role = is_unit ? VD_LINE_UNIT : VD_LINE_FORMATION;
    line->rank = force->rank;
  }
  for (guint i = 0; i < force->children->len; i++)
    mark_source(source, force->children->pdata[i]);
}

static void mark_notes(const GArray *source, const GPtrArray *notes)
{
  VD_EACH (const VdLineNote, note, notes) {
    VdSourceLine *line = vd_source_find(source, note->line);
    if (line != NULL && line->why == NULL) {
      line->why = g_strdup(note->why);
      line->doubtful = note->doubtful;
    }
  }
}

static void settle_sides(VdOob *oob)
{
  GPtrArray *top_forces = oob->root->children;
  gboolean has_sides = FALSE;
  VD_EACH (const VdForce, force, top_forces)
    has_sides |= force->rank == VD_RANK_SIDE;

  guint kept = 0;
  VD_EACH (VdForce, top, top_forces) {
    if (looks_like_side(top))
      top->rank = VD_RANK_SIDE;
    settle_ranks(top, VD_RANK_UNKNOWN);
    if (!has_sides && looks_like_side(top))
      top->rank = VD_RANK_SIDE;
    if (top->rank == VD_RANK_SIDE && vd_force_is_unit(top))
      vd_oob_skip(oob, top->line, _("“%s” has no units beneath it."), top->name);
    else
      top_forces->pdata[kept++] = top;
  }
  g_ptr_array_set_size(top_forces, (int)kept);
}

static int compare_notes(gconstpointer a, gconstpointer b)
{
  return (*(const VdLineNote *const *)a)->line - (*(const VdLineNote *const *)b)->line;
}

/* Turns "Artillery_Bde" into words. This comes after the rows are linked, by names as written. */
static void space_names(VdOob *oob)
{
  VD_EACH (VdForce, formation, oob->all) {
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
    join_sides(oob);
    keep_own_troops(oob, oob->root);
  }
  mark_source(oob->source, oob->root);
  mark_notes(oob->source, oob->skipped);
  mark_notes(oob->source, oob->doubts);
  g_ptr_array_sort(oob->skipped, compare_notes);
  g_ptr_array_sort(oob->doubts, compare_notes);
  if (!vd_force_is_unit(oob->root))
    return TRUE;
  if (oob->skipped->len == 0)
    return vd_refuse(error, _("No units were found in it."));
  const VdLineNote *last = oob->skipped->pdata[oob->skipped->len - 1];
  return vd_refuse(error, _("No units were found in it. Line %d: %s"), last->line, last->why);
}

void vd_oob_offer_side(VdOob *oob, const char *name)
{
  const GPtrArray *top_forces = oob->root->children;
  VD_EACH (const VdForce, force, top_forces)
    if (force->rank == VD_RANK_SIDE)
      return;
  VdForce *side = oob->root;
  vd_text_set(&side->name, name);
  side->rank = VD_RANK_SIDE;
  oob->root = vd_oob_add(oob, NULL, NULL, 0);
  vd_force_attach(side, oob->root);
}
