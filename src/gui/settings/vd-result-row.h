#pragma once

#include "rules/vd-own-table.h"

#include <gtk/gtk.h>

/* What follows from one result of the umpire's own table. It emits "changed". */
#define VD_TYPE_RESULT_ROW (vd_result_row_get_type())
G_DECLARE_FINAL_TYPE(VdResultRow, vd_result_row, VD, RESULT_ROW, GtkBox)

/* The tables are the names of those that it could lead to. */
VdResultRow *vd_result_row_new(const VdOwnResult *result, const char *const *tables);
const char *vd_result_row_get_name(VdResultRow *self);
/* The moment decides which effects are offered, and how the hearers are called. */
void vd_result_row_show(VdResultRow *self, const char *name, VdHook moment);

/* A new result. An effect that does not suit the moment is left out. */
VdOwnResult *vd_result_row_read(VdResultRow *self, GError **error);
