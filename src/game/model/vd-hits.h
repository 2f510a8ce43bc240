#pragma once

#include "view/vd-unit.h"

/*
 * A new list of the card's waves, from the leading one to the last. Each is a GArray of indices
 * into the components and the hits, and may be empty. A card with no components is one unit.
 */
GPtrArray *vd_unit_list_waves(const VdUnit *unit);
