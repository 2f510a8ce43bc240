#pragma once

#include "import/formats/vd-package.h"

/* The readers of packages. The part is the main one, as the package's relationships name it. */

gboolean vd_read_xlsx(VdWorkbook *book, VdPackage *package, const char *part, GError **error);
gboolean vd_read_docx(VdWorkbook *book, VdPackage *package, const char *part, GError **error);
gboolean vd_read_ods(VdWorkbook *book, VdPackage *package, GError **error);
gboolean vd_read_odt(VdWorkbook *book, VdPackage *package, GError **error);
