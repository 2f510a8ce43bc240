#pragma once

#include "import/formats/vd-package.h"

/* What a cell's style says of its meaning. */
typedef struct {
  gboolean is_date; /* Or a time. */
  int indent;
} VdXlsxStyle;

/* A new array of them, by their numbers. The part may be NULL or missing. */
GArray *vd_xlsx_styles_read(VdPackage *package, const char *part, GError **error);

/* A new string: a count of days as "2026-01-04", or as "14:30" if it is less than one. */
char *vd_xlsx_spell_date(const char *days, gboolean from_1904);
