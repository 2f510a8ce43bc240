#pragma once

#include "gui/common/vd-open-game.h"

/* An open game: the header bar and the four pages, each made when it is first shown. */
#define VD_TYPE_WORKSPACE (vd_workspace_get_type())
G_DECLARE_FINAL_TYPE(VdWorkspace, vd_workspace, VD, WORKSPACE, GtkBox)

/* Takes a reference to the open game. A game in play opens on the Table page. */
VdWorkspace *vd_workspace_new(VdOpenGame *open_game);

/* `roster`, `table`, `print` or `log`. */
void vd_workspace_show_page(VdWorkspace *self, const char *name);
/* Goes to the Table page's quick-entry line. */
void vd_workspace_focus_entry(VdWorkspace *self);
/* The id of the help for the page that is showing. */
const char *vd_workspace_get_help(VdWorkspace *self);
