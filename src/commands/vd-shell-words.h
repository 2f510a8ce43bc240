#pragma once

#include "commands/vd-command.h"

/* A shell's words, such as `Red:7 --count 3`, in two steps: wrong usage needs no scenario. */

/* A new array of VdArgument that hold only the text. Fails with VD_ERROR_USAGE. */
GPtrArray *vd_shell_sort(const char *command, const VdParam *params, const char *const *words,
                         GError **error);

/*
 * Reads those into the request. Each value of a VD_PARAM_MANY parameter makes a part, and may be
 * followed by `@DISTANCE` and `,SWITCH` for that part alone. The game is NULL if there is none yet.
 */
gboolean vd_shell_read(VdRequest *request, const GPtrArray *sorted, const VdGame *game,
                       GError **error);
