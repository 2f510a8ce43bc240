#pragma once

#include "document/vd-document-import.h"
#include "gui/common/vd-open-game.h"
#include "import/vd-reading.h"

/*
 * The import dialog's side panel. Signals:
 *   "chosen" ()   the kind of piece, the level or the side has changed
 *   "hinted" ()   it has changed the hints, so the file must be read again
 */
#define VD_TYPE_IMPORT_OPTIONS (vd_import_options_get_type())
G_DECLARE_FINAL_TYPE(VdImportOptions, vd_import_options, VD, IMPORT_OPTIONS, AdwBin)

/* Borrows the hints for good. */
void vd_import_options_start(VdImportOptions *self, VdOpenGame *open_game, VdHints *hints);
void vd_import_options_show(VdImportOptions *self, const VdReading *reading);

/* The side is borrowed, and good until the next change. */
VdImportChoices vd_import_options_get_choices(VdImportOptions *self);

/* A new list of the answers that the hint could take, for people; and choosing one by its position.
 */
GListModel *vd_import_options_list_answers(VdImportOptions *self, VdHint hint);
void vd_import_options_answer(VdImportOptions *self, VdHint hint, guint position);
