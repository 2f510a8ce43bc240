#include "commands/roster/vd-counted.h"

#include "base/vd-limits.h"
#include "view/vd-sketch.h"

#include <glib/gi18n.h>

void vd_unit_draw_counted(VdUnit *unit, int troops_wave, int guns_wave)
{
  const gboolean drawn = unit->components->len > 0;
  const VdArm troops = unit->arm == VD_ARM_ARTILLERY ? VD_ARM_INFANTRY : unit->arm;
  const int batteries = drawn ? vd_unit_count_batteries(unit) : 0;
  for (int n = drawn ? vd_unit_count_subunits(unit) : 0;
       n < unit->subunits && unit->components->len < VD_MAX_COMPONENTS; n++) {
    g_autofree char *name = g_strdup_printf(_("Unit %d"), n + 1);
    vd_sketch_add_component(unit, name, troops, troops_wave);
  }
  for (int n = batteries; n < unit->batteries && unit->components->len < VD_MAX_COMPONENTS; n++) {
    g_autofree char *name = g_strdup_printf(_("Battery %d"), n + 1);
    vd_sketch_add_component(unit, name, VD_ARM_ARTILLERY, guns_wave);
  }
  unit->subunits = unit->batteries = 0;
}
