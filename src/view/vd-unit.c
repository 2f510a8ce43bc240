#include "view/vd-unit.h"

#include "base/vd-error.h"
#include "base/vd-limits.h"

#include <glib/gi18n.h>

static const VdField COMPONENT_FIELDS[] = {
    VD_FIELD("name", TEXT, VdComponent, name, VD_FIELD_REQUIRED),
    VD_FIELD("arm", TERM, VdComponent, arm, .terms = vd_arms),
    VD_FIELD("wave", INT, VdComponent, wave, VD_FIELD_ALWAYS, 1, VD_MAX_WAVES, 1),
    VD_FIELD("x", INT, VdComponent, x, 0, -VD_SKETCH_EXTENT, VD_SKETCH_EXTENT),
    VD_FIELD("y", INT, VdComponent, y, 0, -VD_SKETCH_EXTENT, VD_SKETCH_EXTENT),
    VD_FIELD("angle", INT, VdComponent, angle, .max = 359),
    VD_FIELD("frontage", INT, VdComponent, frontage, 0, 1, 9999, 150),
    VD_FIELD("depth", INT, VdComponent, depth, 0, 1, 9999, 50),
    VD_FIELD("men", INT, VdComponent, men, .max = VD_MAX_MEN),
    VD_FIELD("group", TEXT, VdComponent, group, 0),
    {NULL},
};
const VdShape vd_component_shape = {"component", sizeof(VdComponent), COMPONENT_FIELDS};

static const VdTerm MARK_KINDS[] = {
    {"arrow", N_("Arrow")}, {"line", N_("Freehand line")}, {"text", N_("Text")}, {NULL}};

static gboolean check_mark(gconstpointer value, GError **error)
{
  const VdMark *mark = value;
  const guint length = mark->points->len;
  const gboolean fits = mark->kind == VD_MARK_LINE
                            ? length >= 4 && length % 2 == 0
                            : length == (mark->kind == VD_MARK_ARROW ? 4 : 2);
  return fits ||
         vd_refuse(
             error,
             _("A text has one point, an arrow two and a line two or more, each an x and a y."));
}

static const VdField MARK_FIELDS[] = {
    VD_FIELD("kind", TERM, VdMark, kind, VD_FIELD_REQUIRED, .terms = MARK_KINDS),
    VD_FIELD("points", NUMBERS, VdMark, points, VD_FIELD_REQUIRED, -VD_SKETCH_EXTENT,
             VD_SKETCH_EXTENT),
    VD_FIELD("text", TEXT, VdMark, text, 0),
    {NULL},
};
const VdShape vd_mark_shape = {"mark", sizeof(VdMark), MARK_FIELDS, .check = check_mark};

static gboolean check_unit(gconstpointer value, GError **error)
{
  const VdUnit *unit = value;
  if (unit->real && unit->name == NULL)
    return vd_refuse(error, _("A real piece needs a name."));
  if (!unit->real && unit->kind == VD_KIND_HIDDEN)
    return vd_refuse(
        error, _("A hidden element cannot be a dummy: nothing is on the table to mislead anyone."));
  return TRUE;
}

static const VdField UNIT_FIELDS[] = {
    VD_FIELD("name", TEXT, VdUnit, name, 0),
    VD_FIELD("kind", TERM, VdUnit, kind, VD_FIELD_REQUIRED, .terms = vd_kinds),
    VD_FIELD("real", FLAG, VdUnit, real, VD_FIELD_ALWAYS, .fallback = TRUE),
    VD_FIELD("arm", TERM, VdUnit, arm, VD_FIELD_ALWAYS, .terms = vd_arms),
    VD_FIELD("superior", TEXT, VdUnit, superior, 0),
    VD_FIELD("commander", TEXT, VdUnit, commander, 0),
    VD_FIELD("nationality", TEXT, VdUnit, nationality, 0),
    VD_FIELD("quality", TERM, VdUnit, quality, .fallback = VD_QUALITY_REGULAR,
             .terms = vd_qualities),
    VD_FIELD("arrives", INT, VdUnit, arrives, .max = VD_MAX_TURN),
    VD_FIELD("men", INT, VdUnit, men, .max = VD_MAX_MEN),
    VD_FIELD("subunits", INT, VdUnit, subunits, .max = VD_MAX_COUNT),
    VD_FIELD("batteries", INT, VdUnit, batteries, .max = VD_MAX_COUNT),
    VD_FIELD("frontage", INT, VdUnit, frontage, .max = VD_SKETCH_EXTENT),
    VD_FIELD("depth", INT, VdUnit, depth, .max = VD_SKETCH_EXTENT),
    VD_FIELD("invented", INT, VdUnit, invented, .max = VD_STORY_WHOLE),
    VD_FIELD("false-men", INT, VdUnit, false_men, 0, -VD_MAX_MEN, VD_MAX_MEN),
    VD_FIELD("false-subunits", INT, VdUnit, false_subunits, 0, -VD_MAX_COUNT, VD_MAX_COUNT),
    VD_FIELD("false-batteries", INT, VdUnit, false_batteries, 0, -VD_MAX_COUNT, VD_MAX_COUNT),
    VD_FIELD("lent-ticks", INT, VdUnit, lent_ticks, .max = VD_MAX_COUNT),
    VD_FIELD("scout", FLAG, VdUnit, scout, 0),
    VD_FIELD("mobility", TERM, VdUnit, mobility, .terms = vd_mobilities),
    VD_FIELD("stands", INT, VdUnit, stands, 0, 1, VD_MAX_COUNT, 1),
    VD_FIELD("area", TEXT, VdUnit, area, 0),
    VD_FIELD("dug-in", FLAG, VdUnit, dug_in, 0),
    VD_FIELD("camouflaged", FLAG, VdUnit, camouflaged, 0),
    VD_FIELD("cutters", FLAG, VdUnit, cutters, 0),
    VD_FIELD("blank-sketch", FLAG, VdUnit, blank_sketch, 0),
    VD_FIELD("notes", TEXT, VdUnit, notes, VD_FIELD_MULTILINE),
    VD_FIELD("components", LIST, VdUnit, components, .max = VD_MAX_COMPONENTS,
             .shape = &vd_component_shape),
    VD_FIELD("marks", LIST, VdUnit, marks, .max = VD_MAX_COMPONENTS, .shape = &vd_mark_shape),
    {NULL},
};
const VdShape vd_unit_shape = {"unit", sizeof(VdUnit), UNIT_FIELDS, .check = check_unit};

int vd_unit_count_batteries(const VdUnit *unit)
{
  if (unit->components->len == 0)
    return unit->batteries;
  int count = 0;
  VD_EACH (const VdComponent, component, unit->components)
    count += component->arm == VD_ARM_ARTILLERY;
  return count;
}

int vd_unit_count_subunits(const VdUnit *unit)
{
  if (unit->components->len == 0)
    return unit->subunits;
  return (int)unit->components->len - vd_unit_count_batteries(unit);
}

int vd_unit_count_men(const VdUnit *unit)
{
  int men = 0;
  VD_EACH (const VdComponent, component, unit->components)
    men = MIN(men + component->men, VD_MAX_MEN);
  return men > 0 ? men : unit->men;
}

/* A card that lost troops both for show and in fact must not seem to have none. */
static int add_false(int count, int more, int most)
{
  return CLAMP(count + more, count > 0, most);
}

VdUnit *vd_unit_as_seen(const VdUnit *unit)
{
  VdUnit *seen = vd_value_branch(&vd_unit_shape, unit);
  seen->men = add_false(vd_unit_count_men(unit), unit->false_men, VD_MAX_MEN);
  seen->subunits = add_false(vd_unit_count_subunits(unit), unit->false_subunits, VD_MAX_COUNT);
  seen->batteries = CLAMP(vd_unit_count_batteries(unit) + unit->false_batteries, 0, VD_MAX_COUNT);
  seen->false_men = seen->false_subunits = seen->false_batteries = 0;
  g_ptr_array_set_size(seen->components, 0);
  return seen;
}

static int wave_of(const VdUnit *unit, int index)
{
  return unit->components->len > 0 ? ((const VdComponent *)unit->components->pdata[index])->wave
                                   : 1;
}

GPtrArray *vd_unit_list_waves(const VdUnit *unit)
{
  const int count = MAX((int)unit->components->len, 1);
  int leading = VD_MAX_WAVES;
  for (int i = 0; i < count; i++)
    leading = MIN(leading, wave_of(unit, i));

  GPtrArray *waves = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
  for (int i = 0; i < count; i++) {
    const guint rank = (guint)(wave_of(unit, i) - leading);
    while (waves->len <= rank)
      g_ptr_array_add(waves, g_array_new(FALSE, FALSE, sizeof(int)));
    g_array_append_val((GArray *)waves->pdata[rank], i);
  }
  return waves;
}
