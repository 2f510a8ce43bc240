#pragma once

#include "game/map/vd-due.h"

/* What the parts of vd_due_list() share. */

typedef struct {
  const VdGame *game;
  const VdRelief *relief;
  double tolerance;
  GHashTable *settled;        /* From a pair of ids to its VdLine. May be NULL. */
  const VdOwnTable *spotting; /* May be NULL. */
} VdSurveyor;

/* The line between two pieces, as the rules read it. */
typedef struct {
  VdDistance distance;
  gboolean blocked;
  gboolean concealed[2];
} VdReading;

/* Every rule gives more away the nearer and clearer the line, so two readings bound all others. */
typedef struct {
  const VdPiece *pieces[2];
  const VdLine *word; /* The umpire's, or NULL. */
  double gap;
  gboolean read; /* The rest has been filled in. */
  VdDue due;
  VdReading least;
  VdReading most;
} VdPair;

/* A new table for `settled`. */
GHashTable *vd_surveyor_index_lines(const VdGame *game);

/* Both must have a pose. It measures, but leaves the view, which costs far more, until wanted. */
VdPair vd_pair_of(const VdSurveyor *surveyor, const VdPiece *first, const VdPiece *second);
/* The most that the pair could give away, whatever lies between. */
VdReading vd_pair_at_best(const VdSurveyor *surveyor, const VdPair *pair);
void vd_pair_read(const VdSurveyor *surveyor, VdPair *pair);

/* One of its positions is marked old, and the umpire has not vouched for the line. */
gboolean vd_pair_is_stale(const VdPair *pair);

/* Takes an array of VdPair, of enemies. Marks in each which of its cards are due to be sighted. */
void vd_pairs_mark_sightings(const VdSurveyor *surveyor, GArray *pairs);
/* Whether the first sighting of a card along that line, which has been read, would be marginal. */
gboolean vd_pair_first_sighting_is_marginal(const VdGame *game, const VdPair *pair);

/*
 * With the umpire's spotting table, every line of enemies is due that the table would be rolled on,
 * since any roll may show more. This fills in its kind, and which of its cards are sighted.
 */
gboolean vd_pair_spotting_is_due(const VdSurveyor *surveyor, const VdOwnTable *table, VdPair *pair);
