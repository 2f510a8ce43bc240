#pragma once

#include "gui/common/vd-open-game.h"

/*
 * A bar for the top of the window, under the header. It shows itself while saving fails, and offers
 * win.save-as. It shows the document's notice until that is dismissed, and raises a toast when
 * another program has changed the file.
 */
#define VD_TYPE_TROUBLE_BAR (vd_trouble_bar_get_type())
G_DECLARE_FINAL_TYPE(VdTroubleBar, vd_trouble_bar, VD, TROUBLE_BAR, AdwBin)

/* Call it once: a bar belongs to one game. */
void vd_trouble_bar_set_open_game(VdTroubleBar *self, VdOpenGame *open_game);

/* Lists the open game's backups, and restores the one chosen. For the umpire alone. */
void vd_backups_dialog_present(GtkWindow *parent, VdOpenGame *open_game);

/* Shows the document in the window. The document is borrowed. */
typedef void (*VdRecovered)(GtkWindow *parent, VdDocument *document);

/*
 * For any error from vd_document_open(): says why the file does not open, and offers what can be
 * recovered from it, its rescue copy and its latest backup. Each opens as a draft, so the file
 * stays as it is.
 */
void vd_recovery_offer(GtkWindow *parent, const char *path, const GError *error,
                       VdRecovered recovered);
