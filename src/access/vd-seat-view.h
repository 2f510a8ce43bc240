#pragma once

#include "access/vd-access.h"
#include "view/vd-view.h"

/* What the phones need to know of a game, which they never hold. */

/* A new string that names this game together with the text, and gives away nothing of either. */
char *vd_access_identify_game(VdAccess *self, const char *text);
/* The same, of its setup and the record before that mark of the journal; NULL past its end. */
char *vd_access_identify_past(VdAccess *self, guint mark);
gboolean vd_access_is_playing(VdAccess *self);
gboolean vd_access_has_umpire(VdAccess *self);

typedef struct {
  VdWho who;
  const char *name; /* Good until the next change. */
} VdPerson;

/* A new array of VdPerson: each side, followed by its players. */
GArray *vd_access_list_people(VdAccess *self);

/* A new view with no reports: the actor's own, or for the umpire the public one. */
VdView *vd_access_project_present(VdAccess *self);
/*
 * What a side or a player was told of the pieces of the side with that index: a new table from a
 * piece's number to a GStrv.
 */
GHashTable *vd_access_list_told_of(VdAccess *self, guint side);

typedef struct {
  int id; /* For a request. No phone is sent it. */
  VdFootprint footprint;
} VdOwnSize;

/* A new array of VdOwnSize: one for each of the own pieces in the actor's view, in their order. */
GArray *vd_access_measure_own(VdAccess *self);

/* For the umpire, a new array of VdSaying: the words of the last ruling, unless it was undone. */
GPtrArray *vd_access_list_last_sayings(VdAccess *self);
/* For the umpire, a new array of borrowed names: who has yet to hand in orders, if any has. */
GPtrArray *vd_access_list_writing(VdAccess *self);
/* For the umpire, a new list of VdDispatch: those that wait for a ride, without their words. */
GPtrArray *vd_access_list_rides(VdAccess *self);

/* To find out, after a crash, whether a command was saved. Neither is for a player to learn. */
guint vd_access_mark_journal(VdAccess *self);
gboolean vd_access_has_run_since(VdAccess *self, guint mark, const char *command);
