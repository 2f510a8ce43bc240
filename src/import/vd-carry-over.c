#include "import/vd-carry-over.h"

#include "base/vd-each.h"

/*
 * One line may make a unit and several commands, so a formation is known by its line and name. A
 * unit whose name has changed with the mapping is still known by its line alone.
 */

static char *make_key(const VdForce *force)
{
  return g_strdup_printf("%d %d %s", force->line, force->rank == VD_RANK_SIDE, force->name);
}

static gboolean is_listed(const VdOob *oob, const VdForce *force)
{
  return force != oob->root && vd_force_contains(oob->root, force);
}

/* One line may name Stuart's corps and his division alike, so the rank tells them apart. */
static VdForce *find_again(GHashTable *forces, const VdForce *former)
{
  g_autofree char *key = make_key(former);
  const GPtrArray *namesakes = g_hash_table_lookup(forces, key);
  for (guint i = 0; namesakes != NULL && i < namesakes->len; i++)
    if (namesakes->len == 1 || ((const VdForce *)namesakes->pdata[i])->rank == former->rank)
      return namesakes->pdata[i];
  return NULL;
}

static GHashTable *index_forces(const VdOob *oob)
{
  GHashTable *forces =
      g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_ptr_array_unref);
  for (guint i = 0; i < oob->all->len; i++) {
    if (!is_listed(oob, oob->all->pdata[i]))
      continue;
    g_autofree char *key = make_key(oob->all->pdata[i]);
    GPtrArray *namesakes = g_hash_table_lookup(forces, key);
    if (namesakes == NULL) {
      namesakes = g_ptr_array_new();
      g_hash_table_insert(forces, g_steal_pointer(&key), namesakes);
    }
    g_ptr_array_add(namesakes, oob->all->pdata[i]);
  }
  return forces;
}

static gboolean is_touched(const VdOob *oob)
{
  VD_EACH (const VdForce, force, oob->all)
    if (force->left_out || force->moved)
      return TRUE;
  return FALSE;
}

static void carry_ticks_by_line(const VdOob *oob, const VdOob *former)
{
  g_autoptr(GHashTable) unticked = g_hash_table_new(NULL, NULL);
  VD_EACH (VdForce, force, former->all)
    if (vd_force_is_unit(force) && force->left_out)
      g_hash_table_add(unticked, GINT_TO_POINTER(force->line));
  /* A command that a move has emptied shares its line with a unit that is still wanted. */
  VD_EACH (VdForce, force, former->all)
    if (vd_force_is_unit(force) && !force->left_out)
      g_hash_table_remove(unticked, GINT_TO_POINTER(force->line));
  VD_EACH (VdForce, force, oob->all)
    force->left_out = g_hash_table_contains(unticked, GINT_TO_POINTER(force->line));
}

void vd_carry_over(VdOob *oob, const VdOob *former)
{
  if (!is_touched(former))
    return;
  carry_ticks_by_line(oob, former);
  g_autoptr(GHashTable) forces = index_forces(oob);
  VD_EACH (const VdForce, old, former->all) {
    VdForce *force = is_listed(former, old) ? find_again(forces, old) : NULL;
    if (force == NULL)
      continue;
    if (vd_force_is_unit(old))
      force->left_out = old->left_out;
    VdForce *parent = old->moved ? find_again(forces, old->parent) : NULL;
    if (parent != NULL)
      vd_force_move(force, parent, NULL);
  }
}
