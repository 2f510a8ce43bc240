#include "import/tables/vd-column-map.h"

#include "import/vd-cell.h"

#include <glib/gi18n.h>

const VdTerm vd_roles[] = {
    {"ignore", N_("Not used")},
    {"side", N_("Side")},
    {"army", N_("Army")},
    {"corps", N_("Corps")},
    {"division", N_("Division")},
    {"brigade", N_("Brigade")},
    {"regiment", N_("Regiment")},
    {"battalion", N_("Battalion")},
    {"company", N_("Company or battery"), "battery"},
    {"platoon", N_("Platoon")},
    {"name", N_("Unit’s name"), "unit"},
    {"state", N_("Rest of the name")},
    {"parent", N_("Superior"), "superior"},
    {"id", N_("Reference")},
    {"rank", N_("Level of command"), "level"},
    {"arm", N_("Arm"), "type"},
    {"commander", N_("Commander")},
    {"corps-commander", N_("Corps commander")},
    {"division-commander", N_("Division commander")},
    {"brigade-commander", N_("Brigade commander")},
    {"men", N_("Men"), "strength"},
    {"infantry", N_("Men of the infantry")},
    {"cavalry", N_("Men of the cavalry")},
    {"guns", N_("Guns")},
    {"stands", N_("Stands")},
    {"quality", N_("Quality")},
    {"mobility", N_("Mobility")},
    {"nationality", N_("Nationality")},
    {"kind", N_("Kind of piece")},
    {"wave", N_("Wave")},
    {"area", N_("Area")},
    {"arrives", N_("Turn of arrival")},
    {"dug-in", N_("Dug in")},
    {"camouflaged", N_("Camouflaged")},
    {"player", N_("Player")},
    {"notes", N_("Notes")},
    {"corps-men", N_("Men of the corps")},
    {"division-men", N_("Men of the division")},
    {"brigade-men", N_("Men of the brigade")},
    {"scenario", N_("Scenario")},
    {NULL},
};

int vd_column_map_find(const VdColumnMap *map, VdRole role, int block)
{
  const int column = map->columns[role];
  if (column == VD_NO_COLUMN || map->repeats == 0)
    return column;
  const int home = MIN((column - map->start) / map->stride, map->repeats);
  if (home == 0)
    return column + block * map->stride;
  return home == block ? column : VD_NO_COLUMN;
}

gboolean vd_column_map_has_names(const VdColumnMap *map)
{
  for (int role = VD_ROLE_CORPS; role <= VD_ROLE_NAME; role++)
    if (map->columns[role] != VD_NO_COLUMN)
      return TRUE;
  return FALSE;
}

VdRole vd_column_map_role(const VdColumnMap *map, int column)
{
  const int block =
      map->repeats > 0 ? CLAMP((column - map->start) / map->stride, 0, map->repeats) : 0;
  const int step = column - vd_column_map_find(map, VD_ROLE_NAME, block);
  if (step > 0 && step <= map->steps)
    return VD_ROLE_NAME;
  for (VdRole role = VD_ROLE_SIDE; role < VD_N_ROLES; role++)
    if (vd_column_map_find(map, role, block) == column)
      return role;
  return VD_ROLE_IGNORED;
}

char *vd_column_map_text(const VdColumnMap *map, const VdGridRow *row, VdRole role)
{
  g_autofree char *text = vd_cell_clean(vd_grid_row_cell(row, map->columns[role]));
  if (text != NULL && role != VD_ROLE_NOTES)
    vd_cell_drop_footnotes(text);
  return vd_cell_is_nothing(text) ? NULL : g_steal_pointer(&text);
}
