#include "commands/roster/vd-parts.h"

#include "base/vd-error.h"
#include "base/vd-limits.h"
#include "base/vd-text.h"
#include "game/model/vd-name.h"
#include "view/vd-sketch.h"

#include <glib/gi18n.h>

/* Where only the card's men are known, a battery has this share of a regiment's (a house value). */
static const double BATTERY_WEIGHT = 0.2;

static VdComponent *component_at(const VdUnit *unit, guint index)
{
  return unit->components->pdata[index];
}

VdUnit *vd_parts_draw(const VdUnit *unit)
{
  VdUnit *drawn = vd_unit_copy(unit);
  if (drawn->components->len == 0) {
    vd_unit_draw_counted(drawn, 1, 1);
    vd_sketch_arrange(drawn);
  }
  drawn->subunits = drawn->batteries = 0;
  return drawn;
}

/* The last names are those of the components, in their order. */
static GPtrArray *list_names(const VdUnit *drawn)
{
  GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GHashTable) taken = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  for (guint i = 0; i < drawn->components->len; i++) {
    const char *group = component_at(drawn, i)->group;
    if (group != NULL && g_hash_table_add(taken, vd_text_fold(group)))
      g_ptr_array_add(names, g_strdup(group));
  }
  for (guint i = 0; i < drawn->components->len; i++) {
    const VdComponent *component = component_at(drawn, i);
    if (g_hash_table_add(taken, vd_text_fold(component->name)))
      g_ptr_array_add(names, g_strdup(component->name));
    else
      g_ptr_array_add(names, g_strdup_printf("%s (%u)", component->name, i + 1));
  }
  return names;
}

GPtrArray *vd_parts_list(const VdUnit *unit)
{
  g_autoptr(VdUnit) drawn = vd_parts_draw(unit);
  return list_names(drawn);
}

/* The index of the name that fits best, or -1. */
static int find_name(GPtrArray *names, const char *typed, GError **error)
{
  g_autofree char *key = vd_name_key(typed);
  g_autoptr(GPtrArray) fitting = g_ptr_array_new_null_terminated(0, NULL, TRUE);
  int best = VD_MATCH_WORD;
  guint found = 0;
  for (guint i = 0; i < names->len; i++) {
    if (g_str_equal(names->pdata[i], typed))
      return (int)i;
    g_autofree char *name = vd_name_key(names->pdata[i]);
    if (key[0] != '\0')
      vd_keep_best(fitting, &best, (int)vd_name_match(name, key), names->pdata[i]);
  }
  if (fitting->len == 1 && g_ptr_array_find(names, fitting->pdata[0], &found))
    return (int)found;
  g_autofree char *list = fitting->len > 1 ? g_strjoinv(", ", (char **)fitting->pdata) : NULL;
  if (list == NULL)
    vd_refuse(error, _("The card has no brigade or component called “%s”."), typed);
  else
    vd_fail(error, VD_ERROR_AMBIGUOUS, _("“%s” could be any of: %s."), typed, list);
  return -1;
}

char *vd_parts_choose(const VdUnit *drawn, const char *name, gboolean *chosen, GError **error)
{
  g_autoptr(GPtrArray) names = list_names(drawn);
  const int index = find_name(names, vd_text_or_empty(name), error);
  if (index < 0)
    return NULL;
  const int groups = (int)(names->len - drawn->components->len);
  if (index >= groups)
    chosen[index - groups] = TRUE;
  for (guint i = 0; index < groups && i < drawn->components->len; i++) {
    const char *group = component_at(drawn, i)->group;
    chosen[i] |= group != NULL && vd_text_same(group, names->pdata[index]);
  }
  return g_strdup(names->pdata[index]);
}

static int find_leading_wave(const VdUnit *unit)
{
  int leading = VD_MAX_WAVES;
  for (guint i = 0; i < unit->components->len; i++)
    leading = MIN(leading, component_at(unit, i)->wave);
  return leading;
}

/* What stood behind a wave that has gone now leads. */
static void close_up(VdUnit *unit)
{
  const int empty = find_leading_wave(unit) - 1;
  for (guint i = 0; empty > 0 && i < unit->components->len; i++)
    vd_sketch_set_wave(component_at(unit, i), component_at(unit, i)->wave - empty);
}

static double weigh(const VdUnit *unit)
{
  return vd_unit_count_subunits(unit) + vd_unit_count_batteries(unit) * BATTERY_WEIGHT;
}

gboolean vd_parts_have_men(const VdUnit *unit)
{
  for (guint i = 0; i < unit->components->len; i++)
    if (component_at(unit, i)->men > 0)
      return TRUE;
  return FALSE;
}

/* C3: the card's own symbol if any of the troops are of that arm, and artillery only for guns. */
static VdArm choose_arm(const VdUnit *part, VdArm of_card)
{
  VdArm arm = VD_ARM_ARTILLERY;
  for (guint i = 0; i < part->components->len; i++) {
    const VdArm its = component_at(part, i)->arm;
    if (its != VD_ARM_ARTILLERY && (arm == VD_ARM_ARTILLERY || its == of_card))
      arm = its;
  }
  return arm;
}

VdUnit *vd_parts_split(VdUnit *drawn, const gboolean *chosen)
{
  VdUnit *part = vd_unit_new();
  const int men = vd_parts_have_men(drawn) ? 0 : drawn->men;
  const double weight = weigh(drawn);
  for (guint i = drawn->components->len; i-- > 0;)
    if (chosen[i])
      g_ptr_array_insert(part->components, 0, g_ptr_array_steal_index(drawn->components, i));
  part->kind = VD_KIND_CARD;
  part->arm = choose_arm(part, drawn->arm);
  part->quality = drawn->quality;
  part->blank_sketch = drawn->blank_sketch;
  part->men = (int)(men * weigh(part) / weight + 0.5);
  vd_text_set(&part->nationality, drawn->nationality);
  drawn->men = men - part->men;
  close_up(drawn);
  close_up(part);
  vd_sketch_arrange(part);
  return part;
}

int vd_parts_share_ticks(const VdUnit *drawn, const gboolean *chosen, int ticks)
{
  const int wave = find_leading_wave(drawn);
  int leading = 0;
  int leaving = 0;
  for (guint i = 0; i < drawn->components->len; i++) {
    leading += component_at(drawn, i)->wave == wave;
    leaving += component_at(drawn, i)->wave == wave && chosen[i];
  }
  return leading > 0 ? (2 * ticks * leaving + leading) / (2 * leading) : 0;
}

/* Once any component has men, the card's own figure no longer counts, so it is shared out. */
static void share_out_men(VdUnit *drawn)
{
  double weight = weigh(drawn);
  int men = vd_parts_have_men(drawn) ? 0 : drawn->men;
  for (guint i = 0; men > 0 && i < drawn->components->len; i++) {
    VdComponent *component = component_at(drawn, i);
    const double its = component->arm == VD_ARM_ARTILLERY ? BATTERY_WEIGHT : 1;
    component->men = MIN((int)(men * its / weight + 0.5), men);
    men -= component->men;
    weight -= its;
  }
}

/* A card with nothing counted is one unit (C14). */
static void draw_at_least_one(VdUnit *unit)
{
  if (unit->components->len == 0)
    vd_unit_draw_counted(unit, 1, 1);
  if (unit->components->len == 0)
    vd_sketch_add_component(unit, unit->name, unit->arm, 1);
}

void vd_parts_join(VdUnit *unit, const VdUnit *other)
{
  g_autoptr(VdUnit) joining = vd_unit_copy(other);
  const gboolean sketched = unit->components->len > 0;
  const int men = MIN(vd_unit_count_men(unit) + vd_unit_count_men(other), VD_MAX_MEN);
  draw_at_least_one(unit);
  draw_at_least_one(joining);
  if (!sketched)
    vd_sketch_arrange(unit);
  if (vd_parts_have_men(unit) || vd_parts_have_men(joining)) {
    share_out_men(unit);
    share_out_men(joining);
  }
  unit->men = men;
  for (guint i = 0; i < joining->components->len; i++) {
    VdComponent *component = vd_component_copy(component_at(joining, i));
    g_ptr_array_add(unit->components, component);
    vd_sketch_place_beside(unit, component);
  }
}
