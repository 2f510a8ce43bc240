#pragma once

#include "base/vd-distance.h"
#include "view/vd-map-view.h"
#include "view/vd-unit.h"

/*
 * What one side, one player or the whole room knows. There is no field for enemy truth, and no
 * id or counter that a gap could be read from. vd_value_equal() compares two views whole.
 */

/* A piece as anyone at the table sees it. */
typedef struct {
  VdKind kind;
  int number; /* 0 for a hidden element that has been placed. */
  VdState state;
  int ticks;
  gboolean counter; /* A counter stands in for the card. */
  gboolean overcrowded;
  gboolean arm_known; /* Otherwise arm means nothing. */
  VdArm arm;
  char *name; /* NULL until its figures are placed. */
} VdSeenPiece;
VD_DECLARE_VALUE(VdSeenPiece, vd_seen_piece)

typedef struct {
  char *name;
  char *colour; /* #rrggbb */
  VdEmblem emblem;
  VdEmblemPicture *picture; /* Shown in place of the emblem. May be NULL. */
  char *players;            /* Their names, joined with commas. */
  int face_down;            /* Markers on the table whose numbers are still secret. */
  GPtrArray *pieces;        /* VdSeenPiece, by number */
} VdSeenSide;
VD_DECLARE_VALUE(VdSeenSide, vd_seen_side)

/* One of the viewer's own pieces. */
typedef struct {
  int number; /* 0 for a hidden element, and before the deal. */
  VdState state;
  int ticks;
  char *player;
  GArray *hits; /* For each component; NULL until the figures are placed. */
  VdUnit *unit;
  int tag; /* Set only for printing; otherwise 0. */
} VdOwnPiece;
VD_DECLARE_VALUE(VdOwnPiece, vd_own_piece)

/* A card's figures, as they are to be placed. */
typedef struct {
  char *title;
  char *room; /* Its frontage and depth, in words. */
  char *colour;
  VdUnit *unit;
  GArray *hits; /* For each component. */
} VdPicture;
VD_DECLARE_VALUE(VdPicture, vd_picture)

typedef struct {
  int turn;
  char *time;
  char *to; /* NULL if it was said to everyone. */
  char *text;
  gboolean routine;    /* It says only that a turn has begun, or that orders or a round are over. */
  gboolean aloud;      /* Though it is for one listener, anyone may hear it (G10). */
  gboolean withdrawn;  /* It no longer holds, and its text says so. */
  GPtrArray *pictures; /* VdPicture */
} VdReport;
VD_DECLARE_VALUE(VdReport, vd_report)

/* As its writer knows it. */
typedef struct {
  int turn;
  char *time;
  char *to;
  char *text;
} VdSentDispatch;
VD_DECLARE_VALUE(VdSentDispatch, vd_sent_dispatch)

typedef struct {
  char *title;
  int turn;
  int round; /* Within the turn; 0 in a game that has none. */
  char *time;
  char *conditions; /* Day or night, and how far one sees: whole sentences. */
  char *seal;       /* NULL until the game is sealed. */
  char *turn_code;  /* The running code given as this turn began; NULL if there was none. */
  char *mover;      /* The side whose marker moves next; NULL when the sides do not alternate. */
  VdMeasure tape;
  int ground_scale; /* Thousandths of a yard to the inch. */
  VdCardLevel card_level;
  gboolean set_of_40;
  gboolean orders_open; /* Orders for this turn can be handed in. */
  GPtrArray *sides;     /* VdSeenSide: all of them, the viewer's too */
  GPtrArray *reports;   /* VdReport, oldest first */
  VdMapView *map;       /* NULL if the scenario has none. */

  int viewer;            /* Index into sides; -1 in the public view, where the rest is empty. */
  char *player;          /* NULL in a whole side's view. */
  char *briefing;        /* What the umpire wrote for the side, and then for the player. */
  GPtrArray *own;        /* VdOwnPiece, by number; those without one last, by name */
  GPtrArray *dispatches; /* VdSentDispatch: the viewer's own, oldest first */
  char *orders;          /* What the viewer has handed in this turn; may be NULL. */
} VdView;
VD_DECLARE_VALUE(VdView, vd_view)

VdScale vd_view_scale(const VdView *view);
/* NULL in the public view. */
const VdSeenSide *vd_view_own_side(const VdView *view);
