#pragma once

#include "gui/common/vd-open-game.h"

/*
 * The dialog for one of the umpire's own tables. A table is whole only at the end of many steps, so
 * it is saved by a button, as one change. Until then the dialog says what is still wrong.
 */
#define VD_TYPE_OWN_EDITOR (vd_own_editor_get_type())
G_DECLARE_FINAL_TYPE(VdOwnEditor, vd_own_editor, VD, OWN_EDITOR, AdwWindow)

/* NULL makes a new table. */
void vd_own_editor_present(GtkWindow *parent, VdOpenGame *open_game, const VdOwnTable *table);
