#pragma once

#include "base/vd-emblem-picture.h"

/* Ids begin at 1, so that 0 can mean "none". */

typedef struct {
  int id; /* Unique among all sides' players. */
  char *name;
  char *briefing;
} VdPlayer;
VD_DECLARE_VALUE(VdPlayer, vd_player)

typedef struct {
  int id;
  char *name;
  char *colour; /* #rrggbb */
  VdEmblem emblem;
  VdEmblemPicture *picture; /* Shown in place of the emblem. May be NULL. */
  VdSkill skill;
  int corps;
  char *briefing;
  char *passphrase; /* For play without an umpire: a salted hash, never the words. */
  GPtrArray *players;

  int allocation_die; /* For dummy cards; 0 until it is rolled. */
  gboolean die_was_typed;
  int held_dummies; /* C15: dummy cards that are held back, to come out as detachments. */
  int deals;        /* How often its numbers have been dealt afresh. */
  gboolean printed; /* Its numbers are on paper, and so they stay. */
} VdSide;
VD_DECLARE_VALUE(VdSide, vd_side)
