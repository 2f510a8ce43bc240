#pragma once

#include "phones/vd-phones.h"

#include <gtk/gtk.h>

/* One seat's QR code, with whose it is. Its button activates "phones.withdraw". */
#define VD_TYPE_CODE_PANE (vd_code_pane_get_type())
G_DECLARE_FINAL_TYPE(VdCodePane, vd_code_pane, VD, CODE_PANE, GtkBox)

/* With NULL it is hidden, and holds no key. */
void vd_code_pane_show(VdCodePane *self, const VdSeatInfo *seat);
