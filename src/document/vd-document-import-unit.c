#include "document/vd-document-import-unit.h"

#include "base/vd-field.h"
#include "base/vd-limits.h"
#include "base/vd-text.h"
#include "view/vd-sketch.h"

#include <glib/gi18n.h>

/* A fourth wave takes no hits, so one is made only where three would be too wide to draw. */
enum { USUAL_WAVES = 3, USUAL_WIDTH = 4, GREATEST_WIDTH = 12 };

void vd_import_gather_units(const VdForce *formation, GPtrArray *units)
{
  VD_EACH (VdForce, child, formation->children) {
    if (vd_force_is_unit(child) && !child->left_out)
      g_ptr_array_add(units, child);
    vd_import_gather_units(child, units);
  }
}

static gboolean is_command(const VdForce *formation)
{
  return formation != NULL && formation->name != NULL && formation->rank != VD_RANK_SIDE;
}

VdArm vd_import_arm_of(const VdForce *formation)
{
  for (; is_command(formation); formation = formation->parent)
    if (formation->arm != VD_UNSTATED)
      return (VdArm)formation->arm;
  return VD_ARM_INFANTRY;
}

static VdQuality find_quality(const VdForce *formation)
{
  for (; formation != NULL; formation = formation->parent)
    if (formation->quality != VD_UNSTATED)
      return (VdQuality)formation->quality;
  return VD_QUALITY_REGULAR;
}

char *vd_import_name_of(const VdForce *formation)
{
  /* A battalion called "2" would be taken for the piece with that number. */
  const char *name = formation->name;
  if (formation->fields == NULL && !formation->is_own_troops &&
      name[strspn(name, "0123456789")] == '\0' && is_command(formation->parent))
    return g_strdup_printf("%s, %s", name, formation->parent->name);
  return g_strdup(name);
}

char *vd_import_superior_of(const VdForce *formation)
{
  if (formation->fields != NULL)
    return g_strdup(g_hash_table_lookup(formation->fields, "superior"));
  const VdForce *above = formation->is_own_troops ? formation->parent->parent : formation->parent;
  return is_command(above) ? g_strdup(above->name) : NULL;
}

/* The child of the piece that the unit is in; for a unit with no command of its own, the piece. */
static const VdForce *find_group(const VdForce *piece, const VdForce *unit)
{
  const VdForce *group = unit->parent;
  while (group != piece && group->parent != piece)
    group = group->parent;
  return group;
}

static int divide_up(int count, int size)
{
  return (count + size - 1) / size;
}

/* Guns go in front, unless they belong to a brigade of another arm. */
static gboolean stands_in_front(const VdUnit *card, const VdForce *piece, const VdForce *unit)
{
  if (card->arm == VD_ARM_ARTILLERY || vd_import_arm_of(unit) != VD_ARM_ARTILLERY)
    return FALSE;
  const VdForce *group = find_group(piece, unit);
  g_autoptr(GPtrArray) others = g_ptr_array_new();
  if (group != piece)
    vd_import_gather_units(group, others);
  for (guint i = 0; i < others->len; i++)
    if (vd_import_arm_of(others->pdata[i]) != VD_ARM_ARTILLERY)
      return FALSE;
  return TRUE;
}

/* Brigades stand one behind another, each of them whole; loose regiments form lines. */
static void add_components(VdUnit *card, const VdForce *piece, const GPtrArray *units)
{
  g_autofree int *groups = g_new0(int, units->len);
  const VdForce *last = NULL;
  int n_groups = 0;
  int n_body = 0;
  for (guint i = 0; i < units->len; i++) {
    if (stands_in_front(card, piece, units->pdata[i]))
      continue;
    const VdForce *group = find_group(piece, units->pdata[i]);
    n_groups += group != last;
    last = group;
    groups[i] = n_groups;
    n_body++;
  }

  const gboolean crowded = n_body > USUAL_WAVES * GREATEST_WIDTH;
  const gboolean by_group = n_groups > 1 || (last != piece && !crowded);
  const int wanted = crowded
                         ? MIN(divide_up(n_body, GREATEST_WIDTH), VD_MAX_WAVES)
                         : MIN(by_group ? n_groups : divide_up(n_body, USUAL_WIDTH), USUAL_WAVES);
  const int n_waves = by_group ? MIN(wanted, n_groups) : wanted;
  int placed = 0;
  for (guint i = 0; i < units->len; i++) {
    const VdForce *unit = units->pdata[i];
    const VdForce *group = find_group(piece, unit);
    int wave = 1;
    if (groups[i] > 0)
      wave += by_group ? (groups[i] - 1) * n_waves / n_groups : placed++ * n_waves / n_body;
    g_autofree char *name = vd_import_name_of(unit);
    VdComponent *component = vd_sketch_add_component(card, name, vd_import_arm_of(unit),
                                                     unit->wave > 0 ? unit->wave : wave);
    component->men = unit->men;
    vd_text_set(&component->group, group != piece ? group->name : NULL);
  }
  vd_sketch_arrange(card);
}

static int count_stands(const VdForce *force)
{
  int stands = 0;
  for (guint i = 0; i < force->children->len; i++)
    if (vd_force_count_units(force->children->pdata[i], TRUE) > 0) {
      const int more = count_stands(force->children->pdata[i]);
      stands = MIN(stands + more, VD_MAX_COUNT);
    }
  return force->stands > 0 ? force->stands : MAX(stands, 1);
}

/* What the formation does not say of itself comes from its units. */
static void sum_up(VdUnit *made, const VdForce *formation, const GPtrArray *units)
{
  int qualities[VD_QUALITY_VETERAN + 1] = {0};
  int mobility = formation->mobility;
  const char *nationality = NULL;
  made->quality = find_quality(formation);
  VD_EACH (const VdForce, unit, units) {
    qualities[find_quality(unit)]++;
    mobility = mobility != VD_UNSTATED ? mobility : unit->mobility;
    nationality = nationality != NULL ? nationality : unit->nationality;
  }
  for (VdQuality quality = 0; formation->quality == VD_UNSTATED && quality <= VD_QUALITY_VETERAN;
       quality++)
    if (qualities[quality] > qualities[made->quality])
      made->quality = quality;

  made->men = formation->men > 0 ? formation->men : vd_force_count_men(formation);
  made->stands = count_stands(formation);
  if (mobility != VD_UNSTATED)
    made->mobility = (VdMobility)mobility;
  else if (made->arm == VD_ARM_VEHICLES)
    made->mobility = VD_MOBILITY_TRACKED;
  vd_text_set(&made->nationality,
              formation->nationality != NULL ? formation->nationality : nationality);
}

/* A table of regiments gives the turn and the area on their rows, not on their division's. */
static void place(VdUnit *made, const VdForce *formation, const GPtrArray *units)
{
  for (const VdForce *from = units->len > 0 ? units->pdata[0] : formation; from != NULL;
       from = from->parent) {
    const gboolean overrides = from == formation;
    if (from->arrives > 0 && (made->arrives == 0 || overrides))
      made->arrives = from->arrives;
    if (from->area != NULL && (made->area == NULL || overrides))
      vd_text_set(&made->area, from->area);
    made->dug_in |= from->dug_in && made->kind == VD_KIND_HIDDEN;
    made->camouflaged |= from->camouflaged && made->kind == VD_KIND_HIDDEN;
  }
}

gboolean vd_import_set_fields(gpointer value, GHashTable *fields, int line, GError **error)
{
  for (const VdField *field = vd_value_shape(value)->fields; field->name != NULL; field++) {
    const char *cell = g_hash_table_lookup(fields, field->name);
    if (cell != NULL && vd_field_is_scalar(field) &&
        !vd_field_set(field, value, cell, VD_INCHES, error)) {
      g_prefix_error(error, _("Line %d, column “%s”: "), line, field->name);
      return FALSE;
    }
  }
  return TRUE;
}

static gboolean restore(VdUnit *made, const VdForce *formation, const GPtrArray *units,
                        GError **error)
{
  gboolean placed = TRUE;
  VD_EACH (const VdForce, unit, units) {
    VdComponent *component = vd_sketch_add_component(made, unit->name, vd_import_arm_of(unit), 1);
    if (!vd_import_set_fields(component, unit->fields, unit->line, error))
      return FALSE;
    placed &= g_hash_table_contains(unit->fields, "x");
  }
  if (!placed)
    vd_sketch_arrange(made);
  for (guint i = 0; i < formation->marks->len; i++) {
    VdMark *mark = vd_mark_new();
    g_ptr_array_add(made->marks, mark);
    if (!vd_import_set_fields(mark, formation->marks->pdata[i], formation->line, error))
      return FALSE;
  }
  return vd_import_set_fields(made, formation->fields, formation->line, error);
}

VdUnit *vd_import_make_unit(const VdPlannedPiece *piece, GError **error)
{
  const VdForce *formation = piece->formation;
  g_autoptr(GPtrArray) units = g_ptr_array_new();
  vd_import_gather_units(formation, units);
  g_autoptr(VdUnit) made = vd_unit_new();
  made->kind = piece->kind;
  made->arm = piece->arm;

  if (formation->fields != NULL) {
    if (!restore(made, formation, units, error))
      return NULL;
  } else {
    made->name = vd_import_name_of(formation);
    made->superior = vd_import_superior_of(formation);
    vd_text_set(&made->commander,
                (formation->is_own_troops ? formation->parent : formation)->commander);
    vd_text_set(&made->notes, formation->notes);
    sum_up(made, formation, units);
    place(made, formation, units);
    if (piece->kind == VD_KIND_CARD)
      add_components(made, formation, units);
  }
  if (vd_value_check(made, error))
    return g_steal_pointer(&made);
  g_prefix_error(error, _("Line %d: "), formation->line);
  return NULL;
}

const char *vd_import_player_of(const VdForce *formation)
{
  if (formation->fields != NULL)
    return g_hash_table_lookup(formation->fields, "player");
  while (formation->player == NULL && !vd_force_is_unit(formation))
    formation = formation->children->pdata[0];
  while (formation->player == NULL && formation->parent != NULL)
    formation = formation->parent;
  return formation->player;
}
