#pragma once

#include "commands/vd-command.h"

#include <glib/gi18n.h>

/* Parameters that many commands have. Each takes more members, by name. */

/* The piece that a command is done to. */
#define VD_SUBJECT(more_flags, ...)                                                                \
  {                                                                                                \
    "piece", VD_ARGUMENT | (more_flags), "PIECE", N_("SIDE:NUMBER or SIDE:NAME"), VD_ARG_PIECE,    \
        .label = N_("Piece"), __VA_ARGS__                                                          \
  }

#define VD_OWN_DIE                                                                                 \
  {                                                                                                \
    "die", 0, "N", N_("Your own die, 1 to 10"), VD_ARG_DIE,                                        \
        .label = N_("Your own die"), .keyword = "die", .reading = N_("your die: %s")               \
  }

#define VD_ONE_OFF(name)                                                                           \
  {                                                                                                \
    name, VD_PARAM_REPEATED, "REASON=N", N_("A one-off modifier, such as “Smoke=-2”"),             \
        VD_ARG_ONE_OFF, .label = N_("One-off modifier"), .example = "-2 smoke"                     \
  }

#define VD_SWITCH(name, help, ...)                                                                 \
  {                                                                                                \
    name, VD_PARAM_SWITCH, NULL, help, __VA_ARGS__                                                 \
  }

/* How the line and the forms ask for it. */
#define VD_ASKED(its_label, its_keyword, its_reading)                                              \
  .label = (its_label), .keyword = (its_keyword), .reading = (its_reading)

#define VD_VERBS(...) .verbs = ((const VdVerb[]){__VA_ARGS__, {NULL}})
