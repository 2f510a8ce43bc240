#pragma once

#include "view/vd-map-view.h"

/* One map among those that are shown side by side, such as the truth and what a side believed. */
typedef struct {
  char *title; /* May be NULL. */
  VdMapView *map;
  VdMapView *before; /* The same map a turn earlier, for the pieces' trails; or NULL. */
} VdMapPanel;
VD_DECLARE_VALUE(VdMapPanel, vd_map_panel)

/* Appends to a list of values. It copies the title, and takes references to the maps. */
void vd_map_panels_add(GPtrArray *panels, const char *title, const VdMapView *map,
                       const VdMapView *before);
