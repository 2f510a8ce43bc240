#pragma once

#include "commands/handlers/vd-common-params.h"
#include "commands/vd-act.h"

/* Where something is to stand, for `position` and `plot`. */

#define VD_POSE_PARAMS                                                                             \
  {"at",                                                                                           \
   VD_PARAM_BARE,                                                                                  \
   "X,Y",                                                                                          \
   N_("Its centre, by the tape from the south-west corner"),                                       \
   VD_ARG_POINT,                                                                                   \
   VD_ASKED(N_("Position"), "to", N_("to %s")),                                                    \
   .example = "30,22"},                                                                            \
  {                                                                                                \
    "facing", 0, "N", N_("Degrees clockwise from north"), VD_ARG_NUMBER, -360, 360,                \
        VD_ASKED(N_("Facing, in degrees"), "facing", N_("facing %s°"))                             \
  }

/* A new pose from those two. What is left out stays as in `now`, which may be NULL. */
VdPose *vd_act_read_pose(const VdAct *act, const VdPose *now, GError **error);

/* The command line has its own `map` and `sweep`, which take these and more. */

#define VD_MAP_PARAMS                                                                              \
  {"size", 0, "WIDTHxDEPTH", N_("By the tape, such as 72x48; or 6x4ft")},                          \
      VD_SWITCH("no-image", N_("Remove the picture"), ),                                           \
      VD_SWITCH("remove", N_("Remove the map, and play on without it"), )

#define VD_OF_LINE(name)                                                                           \
  {                                                                                                \
    name, VD_PARAM_OF_PARTNER | VD_PARAM_SWITCH, .keyword = (name)                                 \
  }
#define VD_SWEEP_PARAMS                                                                            \
  {"piece", VD_PARAM_POSITIONAL, "PIECE", N_("One end of the lines that you give yourself"),       \
   VD_ARG_PIECE},                                                                                  \
      VD_SWITCH("concealed", N_("That piece is concealed"), ),                                     \
      {"with", VD_SEVERAL | VD_PARAM_PARTNER,                                                      \
       "PIECE[@DISTANCE][,blocked|clear][,concealed][,skip]",                                      \
       N_("The other end, and what you find there"), VD_ARG_PIECE},                                \
      {"distance", VD_PARAM_OF_PARTNER, .type = VD_ARG_DISTANCE}, VD_OF_LINE("blocked"),           \
      VD_OF_LINE("clear"), VD_OF_LINE("skip"),                                                     \
      {"with-concealed", VD_PARAM_OF_PARTNER | VD_PARAM_SWITCH, .keyword = "concealed"},           \
      VD_SWITCH("only", N_("Rule on those lines alone"), )
