#include "commands/handlers/vd-common-params.h"

/* Words of the quick-entry line that make no ruling. Whoever reads the line carries them out. */

const VdCommand vd_command_look = {
    "look",
    .flags = VD_COMMAND_INTERNAL,
    VD_PARAMS(VD_SUBJECT(0, )),
    VD_VERBS({"look", "find", N_("Look Up"), "r7"}),
};

const VdCommand vd_command_undo = {
    "undo",
    .flags = VD_COMMAND_INTERNAL,
    VD_NO_PARAMS,
    VD_VERBS({"undo", NULL, N_("Undo")}),
};

const VdCommand vd_command_redo = {
    "redo",
    .flags = VD_COMMAND_INTERNAL,
    VD_NO_PARAMS,
    VD_VERBS({"redo", NULL, N_("Redo")}),
};
