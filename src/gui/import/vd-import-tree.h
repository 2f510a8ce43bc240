#pragma once

#include "document/vd-document-import.h"

#include <gtk/gtk.h>

/* An order of battle, in which to tick and move units. It emits "changed" () after either, and
 * "selected" () when the user selects a row. */
#define VD_TYPE_IMPORT_TREE (vd_import_tree_get_type())
G_DECLARE_FINAL_TYPE(VdImportTree, vd_import_tree, VD, IMPORT_TREE, GtkBox)

/* Borrows it until the next call, which may pass NULL. It opens the commands above the level. */
void vd_import_tree_set_oob(VdImportTree *self, VdOob *oob, VdRank level);
/* Marks the formations that would be pieces. The plan may be NULL, and is not kept. */
void vd_import_tree_show_plan(VdImportTree *self, const VdImportPlan *plan);

/* The line of the selected formation; 0 if there is none. */
int vd_import_tree_get_line(VdImportTree *self);
/* Opens the commands above that line's formation, and selects it. */
void vd_import_tree_select_line(VdImportTree *self, int number);
