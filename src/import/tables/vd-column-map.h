#pragma once

#include "import/formats/vd-workbook.h"
#include "import/vd-force.h"

/* What a column holds. The roles of the levels have the values of their ranks. */
typedef enum {
  VD_ROLE_IGNORED,
  VD_ROLE_SIDE = VD_RANK_SIDE,
  VD_ROLE_ARMY,
  VD_ROLE_CORPS,
  VD_ROLE_DIVISION,
  VD_ROLE_BRIGADE,
  VD_ROLE_REGIMENT,
  VD_ROLE_BATTALION,
  VD_ROLE_COMPANY,
  VD_ROLE_PLATOON,
  VD_ROLE_NAME = VD_RANK_UNIT,
  VD_ROLE_STATE, /* The rest of a name: 19th, Indiana. */
  VD_ROLE_PARENT,
  VD_ROLE_ID,
  VD_ROLE_RANK,
  VD_ROLE_ARM,
  VD_ROLE_COMMANDER,
  VD_ROLE_CORPS_COMMANDER,
  VD_ROLE_DIVISION_COMMANDER,
  VD_ROLE_BRIGADE_COMMANDER,
  VD_ROLE_MEN,
  VD_ROLE_INFANTRY, /* These three are strengths, and show the arm. */
  VD_ROLE_CAVALRY,
  VD_ROLE_GUNS,
  VD_ROLE_STANDS,
  VD_ROLE_QUALITY,
  VD_ROLE_MOBILITY,
  VD_ROLE_NATIONALITY,
  VD_ROLE_KIND,
  VD_ROLE_WAVE,
  VD_ROLE_AREA,
  VD_ROLE_ARRIVES,
  VD_ROLE_DUG_IN,
  VD_ROLE_CAMOUFLAGED,
  VD_ROLE_PLAYER,
  VD_ROLE_NOTES,
  VD_ROLE_CORPS_MEN,
  VD_ROLE_DIVISION_MEN,
  VD_ROLE_BRIGADE_MEN,
  VD_ROLE_SCENARIO,
  VD_N_ROLES,
} VdRole;
extern const VdTerm vd_roles[];

enum { VD_NO_COLUMN = -1, VD_NO_HEADER = -1 };

/* Where a table's header is, and which column has each role. */
typedef struct {
  int header; /* The index of its row. */
  int columns[VD_N_ROLES];
  int steps;   /* The columns after the name's in which a name may stand, each a level lower. */
  int repeats; /* How often the whole block of columns comes again to its right. */
  int start;   /* The first column of the first block. */
  int stride;  /* From one block to the next. */
} VdColumnMap;

/* The role's column in that block, or VD_NO_COLUMN. */
int vd_column_map_find(const VdColumnMap *map, VdRole role, int block);
VdRole vd_column_map_role(const VdColumnMap *map, int column);
/* Whether some column names the units. */
gboolean vd_column_map_has_names(const VdColumnMap *map);
/* A new, clean string; NULL if the cell is blank or a dash, or no column has the role. */
char *vd_column_map_text(const VdColumnMap *map, const VdGridRow *row, VdRole role);
