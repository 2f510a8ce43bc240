#pragma once

#include <gtk/gtk.h>

/*
 * The model of a list view whose rows stand for ids. Only the rows near the screen exist, and a
 * change touches only the stretch of ids that differs, so a ruling costs the same in any game.
 */
#define VD_TYPE_ID_LIST (vd_id_list_get_type())
G_DECLARE_FINAL_TYPE(VdIdList, vd_id_list, VD, ID_LIST, GObject)

/* Makes the row show that id, which may have gone stale. */
typedef void (*VdFillRow)(GtkWidget *owner, GtkWidget *row, int id);

/*
 * Gives the view a model, which the view owns, and rows of that type. The owner must outlive the
 * view's rows.
 */
VdIdList *vd_id_list_attach(GtkListView *view, GType row_type, VdFillRow fill, GtkWidget *owner);

/* Copies the ids, and fills every row afresh. */
void vd_id_list_set(VdIdList *self, const GArray *ids);

/* Does nothing past the end. */
void vd_id_list_scroll_to(VdIdList *self, guint position);

/* NULL while that row is far off the screen. */
GtkWidget *vd_id_list_get_row(VdIdList *self, guint position);
