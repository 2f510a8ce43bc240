#pragma once

#include "rules/vd-own-table.h"

#include <gtk/gtk.h>

/* The rows and columns of one of the umpire's own tables, to type in. It emits "changed". */
#define VD_TYPE_OWN_GRID (vd_own_grid_get_type())
G_DECLARE_FINAL_TYPE(VdOwnGrid, vd_own_grid, VD, OWN_GRID, GtkGrid)

/* A table with no rows is shown with blank ones. */
void vd_own_grid_show(VdOwnGrid *self, const VdOwnTable *table);
void vd_own_grid_add_row(VdOwnGrid *self);
void vd_own_grid_add_column(VdOwnGrid *self);

/* Adds the columns, and the rows down to the last that is not blank. */
gboolean vd_own_grid_read(VdOwnGrid *self, VdOwnTable *table, GError **error);
/* A new array of strings: each result once, be the rest of the table right or wrong. */
GPtrArray *vd_own_grid_list_results(VdOwnGrid *self);
/* Of the table that was read, once its rows have passed their check; NULL clears them. */
void vd_own_grid_show_chances(VdOwnGrid *self, const VdOwnTable *table);
