#pragma once

#include "gui/map/vd-map-page.h"

/* An open game: the header bar and the pages, each made when it is first shown. */
#define VD_TYPE_WORKSPACE (vd_workspace_get_type())
G_DECLARE_FINAL_TYPE(VdWorkspace, vd_workspace, VD, WORKSPACE, GtkBox)

/* Takes a reference to the open game. A game in play opens on the Table page. */
VdWorkspace *vd_workspace_new(VdOpenGame *open_game);

/* `roster`, `table`, `print`, `log` or, in a game that has one, `map`. */
void vd_workspace_show_page(VdWorkspace *self, const char *name);
/* Shows the Map page, and lends it. NULL if the game has no map. */
VdMapPage *vd_workspace_get_map_page(VdWorkspace *self);
/* Goes to the quick-entry line: the Map page's if that is showing, or else the Table page's. */
void vd_workspace_focus_entry(VdWorkspace *self);
/* The id of the help for the page that is showing. */
const char *vd_workspace_get_help(VdWorkspace *self);
