#pragma once

#include "rules/vd-table.h"

/* The rules for moving through terrain. */

typedef struct {
  gboolean terrain[VD_MAX_TERRAINS]; /* By the keys of the terrain table. */
  int levels;                        /* Of a steep hill. */
  gboolean track;
  VdMobility mobility;
  VdQuality quality; /* Of the scout that found the route. */
  gboolean cutters;
  gboolean route;   /* Scouted on the turn before. */
  gboolean crossed; /* At any time before. */
  int one_off;      /* The umpire's own modifiers. */
} VdMove;

typedef struct {
  int everyone[VD_MAX_TERRAINS];
  int besides[VD_MAX_TERRAINS]; /* For vehicles, or for foot. */
  gboolean on_track;            /* A track runs through some of this terrain. */
  int wheeled;
  int route;
  int modified;
  gboolean barred; /* A hedgerow, and no cutters. */
  gboolean raised; /* An earlier crossing bettered the table's result. */
  VdPace pace;     /* Of a vehicle. */
  VdDistance foot;
} VdMoveResult;

/* T3: woods and rough. */
gboolean vd_terrain_takes_a_track(int terrain);

/* T1 to T5 */
VdMoveResult vd_move_resolve(const VdRules *rules, const VdMove *move, int die);
