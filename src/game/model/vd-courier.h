#pragma once

#include "base/vd-distance.h"
#include "game/model/vd-map-facts.h"
#include "rules/vd-modifier.h"

/* A message, or the news of a sighting, on its way. */
typedef struct {
  int id;
  char *from; /* The sender's name; may be NULL. */
  char *to;   /* The receiver's name. */
  int side;   /* The receiver. */
  int player;
  int from_side; /* The sender; 0 if none was named. */
  int from_player;
  int dispatch; /* The one that he carries; 0 if the umpire sent him. */
  int sent;     /* Turns. */
  int due;
  int seconds;
  VdDistance distance; /* 0 if the ride was given as a time. */
  char *text;
  int piece;            /* The card whose sighting he carries; 0 for a message. */
  GPtrArray *report;    /* VdPhrase: what was seen of it. */
  gboolean report_only; /* His arrival places no figures. */

  /* For the umpire's table of dispatches. */
  char *column;
  GPtrArray *modifiers; /* VdModifier: the names of those that were ticked */
  gboolean accepted;    /* It has been rolled for, and only waits. */
  VdPose *seen_at;      /* Where the card stood on the map; may be NULL, like the next. */
  VdRidePath *path;
} VdCourier;
VD_DECLARE_VALUE(VdCourier, vd_courier)
