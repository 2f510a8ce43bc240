#pragma once

#include "import/vd-oob.h"

/* A scenario saved by ORBAT Mapper, as JSON. */
gboolean vd_read_orbat(VdOob *oob, const char *text, GError **error);
