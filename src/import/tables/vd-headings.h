#pragma once

#include "import/tables/vd-column-map.h"

/* What the name at the top of a column says that it holds. */
typedef struct {
  VdRole role;
  int doubt; /* The lowest wins the role. */
} VdHeading;

/* The title may be NULL. */
VdHeading vd_heading_read(const char *title);
