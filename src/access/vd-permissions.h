#pragma once

#include "commands/quick/vd-quick.h"
#include "view/vd-print-choices.h"

/*
 * Who may do what. The umpire may do all; a side or a player only what the permission table allows.
 * It is judged on the game as the actor knows it, so no refusal depends on another's secrets.
 */

/* What is not a command. */
typedef enum {
  VD_RIGHT_SEE_ALL,   /* Every side's truth, the dice, the working and the titles of records. */
  VD_RIGHT_ANY_SIDE,  /* To add a side, or give pieces to whichever one likes. */
  VD_RIGHT_COPY_FILE, /* A side could open the copy, and try out its contacts there unseen. */
  VD_RIGHT_UNDO_ALL,  /* Without it, only one's own last doings that told nobody anything. */
} VdRight;

gboolean vd_actor_has_right(VdActor actor, VdRight right);
gboolean vd_actor_may_set(VdActor actor, const char *option);

/* It holds a reference to the game as the actor knows it, until it is cleared. */
VdAsker vd_access_asker(const VdGame *game, VdActor actor);
void vd_asker_clear(VdAsker *asker);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(VdAsker, vd_asker_clear)

/*
 * The one door: whether the request may be run on this game in the actor's name. It adds to the
 * request what goes without saying, such as that a side's courier is from that side.
 */
gboolean vd_access_admit(const VdGame *game, VdActor actor, VdRequest *request, GError **error);

/* Whether the actor may print that sheet for `who`. It narrows every side to the actor's own. */
gboolean vd_access_admit_sheet(VdActor actor, VdSheet what, VdWho *who, GError **error);

/* For a test: the first command or parameter that the table names and that does not exist. */
char *vd_permissions_find_unknown_name(void);

/* Whether it would be allowed and done. Nothing changes, and no die is given away. */
gboolean vd_access_preview(const VdAsker *asker, const VdRequest *request, GError **error);
gboolean vd_access_preview_quick(const VdQuick *quick, GError **error);
