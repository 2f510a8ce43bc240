#pragma once

#include "import/formats/vd-package.h"

/*
 * A new table of the parts that a part of an xlsx or docx file refers to; "" is the package itself.
 * Each is there under its id, and the first of each type under a key such as "/styles".
 */
GHashTable *vd_relationships_read(VdPackage *package, const char *part, GError **error);
