#pragma once

#include "game/model/vd-actor.h"
#include "game/model/vd-game.h"

/* The roster as the master list shows it: by side and command. No widgets. */

typedef enum {
  VD_LINE_GUIDE,
  VD_LINE_SIDE,
  VD_LINE_COMMAND, /* The real pieces under one superior, or a side's dummies. */
  VD_LINE_PIECE,
  VD_N_LINE_KINDS,
} VdRosterLineKind;

/* A line of the list. */
typedef struct {
  VdRosterLineKind kind;
  int id;    /* Of the side or the piece. A command goes by its first piece. */
  int count; /* The pieces in a side or a command. */
} VdRosterLine;

static inline gboolean vd_roster_line_equal(VdRosterLine a, VdRosterLine b)
{
  return a.kind == b.kind && a.id == b.id;
}

/* A new array of VdRosterLine, for the sides open to the actor. A search leaves only matches. */
GArray *vd_roster_list_lines(const VdGame *game, VdActor actor, const char *text);
/* The side that a place belongs to; NULL for the guide, and for what is no longer there. */
const VdSide *vd_roster_side(const VdGame *game, VdRosterLine place);
/* A new array of the borrowed pieces in the same command as this one. */
GPtrArray *vd_roster_command(const VdGame *game, const VdPiece *piece);

typedef struct {
  int real[VD_N_KINDS];
  int dummies[VD_N_KINDS];
  int all_real;
  int all_dummies;
  int numbered;
  int nowhere; /* Hidden elements that have no area. */
  int undealt; /* Cards and markers that have no number yet. */
} VdTally;

VdTally vd_roster_tally(const VdGame *game, int side);

/* Static or borrowed texts. */
const char *vd_roster_command_name(const VdPiece *piece);
const char *vd_roster_piece_name(const VdPiece *piece);
const char *vd_roster_kind_name(const VdUnit *unit);
