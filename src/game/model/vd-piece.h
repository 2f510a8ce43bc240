#pragma once

#include "base/vd-distance.h"
#include "game/model/vd-map-facts.h"
#include "view/vd-unit.h"

typedef struct {
  int id;
  int side;
  int player;
  int number;     /* 0 before the deal, and for a hidden element. */
  gboolean fixed; /* The number was set by hand, and a deal leaves it. */
  VdUnit *unit;
  VdPose *pose; /* NULL if it is not on the map. One that is still to come enters there. */
  gboolean old; /* The last photograph did not show it. */
  VdPlot *plot; /* Made before play. See vd_piece_plot(). */

  /* What play has made of it. These come from the history, and are not stored. */
  VdState state;
  int ticks;
  GArray *hits; /* For each component, or one for the whole card; NULL until figures are placed. */
  gboolean counter;
  int figures_after; /* Its figures wait for this turn's orders; 0 if they do not. */
  int crowded_by;    /* The neighbour whose figures it overlaps; 0 if none. */
  int crowded_since; /* The turn. */
  int acted_round;   /* The last round in which it scouted. */
  int unseen;        /* Of an element whose figures are placed: the stands that were not found. */
  char *seen_in;     /* Where they were placed, if that is not its own area. */
  int moved_turn;    /* The last turn on which it used a marker's one move, or a card moved. */
  gboolean masked;   /* It holds only what others see of it: see vd_game_as_known_to(). */

  /* What sightings have made of a card. */
  VdDistance distance; /* From the nearest enemy, when it was last measured. */
  gboolean blocked;    /* The view then. */
  int measured_turn;   /* -1 if it never was. */
  VdBand best_band;
  gboolean seen_by_real; /* An observer that is no dummy has called for its figures. */
  GPtrArray *told;       /* VdEvent: the reports that have been given of it. */

  gboolean left_map; /* It was taken off the map in play, and not merely never put there. */
  int plots_done;    /* The last of its written plots that was accepted or refused. */
  /* What the map keeps of its figures. Each is -1 if there is none. */
  int placed_turn; /* Until they move. */
  int shown_x;     /* Of an element that has hidden stands too: where the others are placed. */
  int shown_y;
} VdPiece;
VD_DECLARE_VALUE(VdPiece, vd_piece)

/* The stands that a scout could still find; 0 for a card or a marker. */
int vd_piece_count_hidden(const VdPiece *piece);

/* A new piece with only what an event holds of one. It takes the unit. */
VdPiece *vd_piece_new_entry(int id, const VdPiece *owner, VdUnit *unit);
