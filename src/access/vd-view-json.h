#pragma once

#include "access/vd-json.h"
#include "view/vd-view.h"

/* Adds all that the view holds to the object that is open. */
void vd_json_view(JsonBuilder *json, const VdView *view);
