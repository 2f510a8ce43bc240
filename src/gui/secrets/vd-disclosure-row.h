#pragma once

#include "game/debrief/vd-debrief.h"

#include <gtk/gtk.h>

/* One line of the debrief: its subject, the truth, and what was believed. */
#define VD_TYPE_DISCLOSURE_ROW (vd_disclosure_row_get_type())
G_DECLARE_FINAL_TYPE(VdDisclosureRow, vd_disclosure_row, VD, DISCLOSURE_ROW, GtkBox)

/* The section's heading goes above it, and may be NULL. */
void vd_disclosure_row_set(VdDisclosureRow *self, const VdDisclosure *entry, const char *section,
                           gboolean with_turn);
