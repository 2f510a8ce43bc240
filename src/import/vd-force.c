#include "import/vd-force.h"

#include "base/vd-each.h"
#include "base/vd-error.h"
#include "base/vd-text.h"
#include "import/vd-import-limits.h"

#include <glib/gi18n.h>

enum { MAX_CANDIDATES = 8 };

const VdTerm vd_ranks[] = {
    {"unknown", N_("Formation")},
    {"side", N_("Side")},
    {"army", N_("Army")},
    {"corps", N_("Corps")},
    {"division", N_("Division")},
    {"brigade", N_("Brigade")},
    {"regiment", N_("Regiment")},
    {"battalion", N_("Battalion")},
    {"company", N_("Company"), "battery"},
    {"platoon", N_("Platoon")},
    {"unit", N_("Smallest unit")},
    {NULL},
};

void vd_force_attach(VdForce *formation, VdForce *parent)
{
  if (formation->parent != NULL)
    g_ptr_array_remove(formation->parent->children, formation);
  formation->parent = parent;
  if (parent != NULL)
    g_ptr_array_add(parent->children, formation);
}

gboolean vd_force_contains(const VdForce *formation, const VdForce *other)
{
  while (other != NULL && other != formation)
    other = other->parent;
  return other != NULL;
}

static int count_levels(const VdForce *formation)
{
  int below = 0;
  for (guint i = 0; i < formation->children->len; i++) {
    const int levels = count_levels(formation->children->pdata[i]);
    below = MAX(below, levels);
  }
  return below + 1;
}

gboolean vd_force_move(VdForce *formation, VdForce *parent, GError **error)
{
  if (formation->fields != NULL || parent->fields != NULL)
    return vd_refuse(error, _("An exported roster is imported as it stands."));
  if (formation->rank == VD_RANK_SIDE)
    return vd_refuse(error, _("“%s” is a side, and cannot be moved."), formation->name);
  if (vd_force_contains(formation, parent))
    return vd_refuse(error, _("“%s” cannot be moved beneath itself."), formation->name);

  int levels = count_levels(formation);
  for (const VdForce *above = parent; above->parent != NULL; above = above->parent)
    levels++;
  if (levels > VD_IMPORT_MAX_LEVELS)
    return vd_fail(error, VD_ERROR_LIMIT, _("There can be no more than %d levels of command."),
                   VD_IMPORT_MAX_LEVELS);

  VdForce *former = formation->parent;
  vd_force_attach(formation, parent);
  formation->moved = TRUE;
  if (vd_force_is_unit(former))
    former->left_out = TRUE;
  return TRUE;
}

void vd_force_tick(VdForce *formation, gboolean ticked)
{
  formation->left_out = !ticked;
  for (guint i = 0; i < formation->children->len; i++)
    vd_force_tick(formation->children->pdata[i], ticked);
}

int vd_force_count_units(const VdForce *formation, gboolean only_ticked)
{
  if (vd_force_is_unit(formation))
    return formation->rank != VD_RANK_SIDE && !(only_ticked && formation->left_out);
  int count = 0;
  for (guint i = 0; i < formation->children->len; i++)
    count += vd_force_count_units(formation->children->pdata[i], only_ticked);
  return count;
}

int vd_force_count_men(const VdForce *formation)
{
  int men = 0;
  VD_EACH (const VdForce, child, formation->children) {
    if (vd_force_count_units(child, TRUE) > 0)
      men += child->men > 0 ? child->men : vd_force_count_men(child);
    men = MIN(men, VD_IMPORT_MAX_MEN);
  }
  return men;
}

char *vd_force_path(const VdForce *formation, const char *separator)
{
  GString *path = g_string_new(formation->name);
  for (const VdForce *above = formation->parent; above != NULL && above->parent != NULL;
       above = above->parent) {
    g_string_prepend(path, separator);
    g_string_prepend(path, above->name);
  }
  return g_string_free(path, FALSE);
}

static void gather(VdForce *formation, const char *ending, GPtrArray *found)
{
  VD_EACH (VdForce, child, formation->children) {
    if (child->is_own_troops)
      continue;
    g_autofree char *path = vd_force_path(child, "/");
    g_autofree char *key = vd_text_fold(path);
    if (g_str_has_suffix(key, ending) || g_str_equal(key, ending + 1))
      g_ptr_array_add(found, child);
    gather(child, ending, found);
  }
}

VdForce *vd_force_find(VdForce *root, const char *path, GError **error)
{
  g_autofree char *key = vd_text_fold(path);
  g_autofree char *ending = g_strconcat("/", key, NULL);
  g_autoptr(GPtrArray) found = g_ptr_array_new();
  gather(root, ending, found);
  if (found->len == 1)
    return found->pdata[0];
  if (found->len == 0) {
    vd_refuse(error, _("The order of battle has no “%s”."), path);
    return NULL;
  }

  g_autoptr(GString) candidates = g_string_new(NULL);
  for (guint i = 0; i < MIN(found->len, MAX_CANDIDATES); i++) {
    g_autofree char *candidate = vd_force_path(found->pdata[i], "/");
    vd_text_append(candidates, ", ", candidate);
  }
  vd_fail(error, VD_ERROR_AMBIGUOUS, _("“%s” could be any of these: %s."), path, candidates->str);
  return NULL;
}
