#include "view/vd-map-panel.h"

static const VdField FIELDS[] = {
    VD_FIELD("title", TEXT, VdMapPanel, title, 0),
    VD_FIELD("map", CHILD, VdMapPanel, map, VD_FIELD_REQUIRED, .shape = &vd_map_view_shape),
    VD_FIELD("before", CHILD, VdMapPanel, before, .shape = &vd_map_view_shape),
    {NULL},
};
const VdShape vd_map_panel_shape = {"panel", sizeof(VdMapPanel), FIELDS};

void vd_map_panels_add(GPtrArray *panels, const char *title, const VdMapView *map,
                       const VdMapView *before)
{
  VdMapPanel *panel = vd_map_panel_new();
  panel->title = g_strdup(title);
  panel->map = vd_map_view_ref(map);
  panel->before = before != NULL ? vd_map_view_ref(before) : NULL;
  g_ptr_array_add(panels, panel);
}
