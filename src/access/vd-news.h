#pragma once

#include "access/vd-access.h"
#include "view/vd-view.h"

/*
 * What has been said and not yet heard. Marking it is saved, but is no step to undo. The lists are
 * new, and none takes longer to make as the game goes on.
 */

/* VdWho: those, of the ones that the actor may listen to, for whom private words are waiting. */
GArray *vd_access_list_listeners(VdAccess *self);
/* VdReport: the private words for that very listener. A side's leave out those for its players. */
GPtrArray *vd_access_list_untold(VdAccess *self, VdWho listener);
guint vd_access_count_untold(VdAccess *self, VdWho listener);
gboolean vd_access_mark_told(VdAccess *self, VdWho listener, GError **error);

/* VdReport: all, public or private, that a side or a player who is the actor has yet to read. */
GPtrArray *vd_access_list_news(VdAccess *self);
gboolean vd_access_mark_news_read(VdAccess *self, GError **error);

/* All that the actor knows, or for the umpire all that `who` knows. A new view. */
VdView *vd_access_project(VdAccess *self, VdWho who);
