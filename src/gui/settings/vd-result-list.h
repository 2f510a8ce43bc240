#pragma once

#include "rules/vd-own-table.h"

#include <gtk/gtk.h>

/* The key to one of the umpire's own tables: a row for each result in its cells. Emits "changed".
 */
#define VD_TYPE_RESULT_LIST (vd_result_list_get_type())
G_DECLARE_FINAL_TYPE(VdResultList, vd_result_list, VD, RESULT_LIST, GtkBox)

/* Starts afresh from that table. It may lead to any of the others but the one of its own name. */
void vd_result_list_start(VdResultList *self, const GPtrArray *tables, const char *own_name,
                          const VdOwnTable *table);
/* Follows the cells as they are typed. A result that is renamed keeps what was chosen for it. */
void vd_result_list_show(VdResultList *self, const GPtrArray *names, VdHook moment);
gboolean vd_result_list_read(VdResultList *self, VdOwnTable *table, GError **error);
