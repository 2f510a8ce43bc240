#pragma once

#include "commands/vd-param.h"
#include "game/model/vd-actor.h"

/* The value of a parameter. It is never changed once it has been handed on. */
typedef struct {
  const VdParam *param;
  int number; /* Also a switch, a term, a die, and a courier's or a report's number, a ride's
                 seconds. */
  int piece;  /* An id. */
  VdWho who;
  VdDistance distance;
  VdPoint point;
  char *text;      /* NULL if a line or a text was empty. */
  GPtrArray *list; /* Of hits, a GArray of int for each wave; of sums, just one. Of troops,
 VdFinding. Of a one-off modifier, one VdModifier. */
  const VdOptionSpec *option;
} VdArgument;

/* The number of a speed that is a distance. */
enum { VD_SPEED_ON_FOOT = -1 };

VdArgument *vd_argument_new(const VdParam *param);
VdArgument *vd_argument_ref(const VdArgument *argument);
void vd_argument_unref(VdArgument *argument);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(VdArgument, vd_argument_unref)

/* What a person has typed. Only names and distances need the game. */
VdArgument *vd_argument_read(const VdParam *param, const VdGame *game, const char *text,
                             GError **error);

/* Whether two that are picked from a list are the same choice. */
gboolean vd_argument_same(const VdArgument *a, const VdArgument *b);
