#pragma once

#include "access/vd-json.h"
#include "view/vd-map-view.h"

/* A number of tape units, from thousandths. */
void vd_json_length(JsonBuilder *json, const char *name, int milli);

/* Adds the members of a map to the object that is open. It leaves the pictures out. */
void vd_json_map(JsonBuilder *json, const VdMapView *map);
