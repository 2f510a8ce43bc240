#pragma once

#include "commands/vd-request.h"

/* Rules files on the disk: any that the umpire names, the examples, and the one for new games. */

#define VD_RULES_SUFFIX "vedette-rules"

/* A new request that loads the file. Errors name the file. */
VdRequest *vd_club_rules_request(const char *path, GError **error);
/* Writes the game's options and tables, and nothing else of it. It never replaces a scenario. */
gboolean vd_club_rules_save(const VdGame *game, const char *path, GError **error);

/* A new path: the example of that name, such as `blinds`. NULL if there is none. */
char *vd_club_rules_example(const char *name);

gboolean vd_default_rules_exist(void);
/* A NULL game goes back to the standard rules. */
gboolean vd_default_rules_set(const VdGame *game, GError **error);
/* Replaces a new game with one that has the default rules, if there are any. */
gboolean vd_default_rules_apply(VdGame **game, GError **error);
