#pragma once

#include "game/model/vd-courier.h"
#include "game/model/vd-dispatch.h"
#include "game/model/vd-phrase.h"
#include "game/model/vd-piece.h"
#include "game/model/vd-side.h"
#include "rules/vd-own-table.h"
#include "rules/vd-table.h"
#include "view/vd-map-image.h"

/* What a die is rolled for. Beside each stands its subject. */
typedef enum {
  VD_PURPOSE_ALLOCATION, /* A side */
  VD_PURPOSE_SCOUTING,   /* A piece */
  VD_PURPOSE_TERRAIN,    /* A piece */
  /* These take any dice, and each is followed by its result. */
  VD_PURPOSE_OWN,      /* The side that it is for, or 0 */
  VD_PURPOSE_SPOTTING, /* The piece that may be spotted */
  VD_PURPOSE_DISPATCH, /* The receiving side */
} VdPurpose;
extern const VdTerm vd_purposes[];

/* A fact. Beside each type stand the members of VdEvent that it uses. */
typedef enum {
  /* The roster and the settings */
  VD_EVENT_OPTION = 1,  /* name, text */
  VD_EVENT_TABLE,       /* child.table */
  VD_EVENT_OWN_TABLE,   /* child.own_table: added, or in the place of the one with that name */
  VD_EVENT_DROP_TABLE,  /* name */
  VD_EVENT_SIDE,        /* child.side: added or replaced */
  VD_EVENT_DROP_SIDE,   /* side */
  VD_EVENT_PIECE,       /* child.piece: added, or its side, player and unit replaced */
  VD_EVENT_DROP_PIECE,  /* piece */
  VD_EVENT_MAP,         /* child.map: its size alone */
  VD_EVENT_DROP_MAP,    /* With all that stands on it. */
  VD_EVENT_MAP_IMAGE,   /* child.map_image, or none */
  VD_EVENT_GROUND,      /* child.ground: added or replaced */
  VD_EVENT_DROP_GROUND, /* id */
  VD_EVENT_NUMBER,      /* piece, number; fixed: set by hand */

  /* What was rolled, worked out and said */
  VD_EVENT_ROLL,     /* purpose, id (the subject), turn, occurrence, die, typed; unless it is
 the published d10: text (the dice), child.numbers (each die) */
  VD_EVENT_NOTE,     /* child.phrase, for the umpire alone; piece, side, warning */
  VD_EVENT_OVERRIDE, /* child.phrase: the umpire set a result aside; piece, side */
  VD_EVENT_SAY, /* phrases, to side and player (both 0: everyone), whose name it has; aloud; id: the
                   scouting told */
  VD_EVENT_ALLOCATION, /* side, die (0 for markers), allowed, added */
  VD_EVENT_SIGHTING,   /* piece, side (who sees it), observer, band, state (called for) */
  VD_EVENT_TERRAIN,    /* piece, die, modified, text (the speed) */
  VD_EVENT_RESULT, /* die, modified; of an own table: name, id (the column), text (the result) */

  /* Play */
  VD_EVENT_BEGIN,
  VD_EVENT_SEAL, /* text: the code */
  VD_EVENT_TURN, /* turn */
  VD_EVENT_ORDERS_DONE,
  VD_EVENT_END_ROUND,
  VD_EVENT_STATE,       /* piece, state */
  VD_EVENT_TICKS,       /* piece, ticks (the new total) */
  VD_EVENT_HITS,        /* piece, child.numbers */
  VD_EVENT_COUNTER,     /* piece, down */
  VD_EVENT_AWAIT,       /* piece, turn: its figures wait for that turn's orders (0: no longer) */
  VD_EVENT_CROWDED,     /* piece, neighbour (0: it has redeployed) */
  VD_EVENT_MARKER_MOVE, /* piece (may be 0), side (who moves next) */
  VD_EVENT_SEND,        /* child.courier: sent, or his time changed */
  VD_EVENT_COURIER_END, /* id; lost: also if he is no longer needed */
  VD_EVENT_ACTED,       /* piece: it has used its action for the round */
  VD_EVENT_DRAFT,       /* child.scouting: rolled, or edited */
  VD_EVENT_REPORTED,    /* id: that scouting has been told, or was blocked */
  VD_EVENT_LEARN,       /* child.passage */
  VD_EVENT_RELOCATE,    /* piece, text (the area); moved: it has left its prepared position */
  VD_EVENT_ROLE,        /* piece; scout: it is that, or an outpost */
  VD_EVENT_MEASURED,    /* piece, distance, blocked: from the nearest enemy */
  VD_EVENT_DESCRIBED,   /* piece, side, player, child.phrases: what they now know of that card */

  /* What players write. The first two stand only in a record of type VD_RECORD_WRITTEN. */
  VD_EVENT_WRITE,         /* child.dispatch */
  VD_EVENT_HAND_IN,       /* child.dispatch: orders */
  VD_EVENT_TAKE_DISPATCH, /* id: it waits no longer */

  /* Withdrawing a ruling. The last two are of a piece or, with none, of the game. */
  VD_EVENT_WITHDRAW,   /* number: so many records back; child.numbers: the scoutings it began */
  VD_EVENT_PUT_BACK,   /* piece, name (of a field that play sets), text (its value) */
  VD_EVENT_TAKE_OUT,   /* piece, name (of a list that play adds to), number (an index) */
  VD_EVENT_ROUND_DONE, /* side: it has had the round, which ends when all have */
  VD_EVENT_PICKED,     /* piece, text: where its picked stands were placed; number: the rest */

  /* On the map. With no pose or plot, the first three take it off. */
  VD_EVENT_POSITION,   /* piece, child.pose, old */
  VD_EVENT_PLOT,       /* piece, child.plot; id: a written one that waits no longer */
  VD_EVENT_COMMANDER,  /* side, player, child.pose */
  VD_EVENT_WRITE_PLOT, /* child.plot; only in a record of type VD_RECORD_WRITTEN */
  VD_EVENT_SHOWN,      /* piece, child.pose: the middle of those of its stands that are placed */
  VD_EVENT_LINE,       /* child.line */
  VD_EVENT_SEEN,       /* child.seen */
  VD_EVENT_PIN,        /* child.pin; id: the scouting told */
  VD_EVENT_PHOTO,      /* child.map_image */

  VD_N_EVENT_TYPES,
} VdEventType;

typedef struct {
  VdEventType type;
  int piece;
  union {
    int observer;  /* A piece */
    int neighbour; /* A piece */
    int added;
  };
  int side;
  int player;
  int id;
  int turn;
  union {
    int number;
    int occurrence;
    int allowed;
    int modified;
    int ticks;
  };
  int die;
  union {
    gboolean fixed;
    gboolean typed;
    gboolean warning;
    gboolean aloud; /* G10: others may overhear it. */
    gboolean down;
    gboolean lost;
    gboolean moved;
    gboolean scout;
    gboolean blocked;
    gboolean old;
  };
  VdState state;
  VdBand band;
  VdDistance distance;
  VdPurpose purpose;
  const char *name;
  const char *text;
  union {
    const VdTable *table;
    const VdOwnTable *own_table;
    const VdSide *side;
    const VdPiece *piece;
    const VdPhrase *phrase;
    const VdCourier *courier;
    const VdDispatch *dispatch;
    const VdScouting *scouting;
    const VdPassage *passage;
    const VdMap *map;
    const VdMapImage *map_image;
    const VdGround *ground;
    const VdPose *pose;
    const VdPlot *plot;
    const VdLine *line;
    const VdSeen *seen;
    const VdPin *pin;
    GPtrArray *phrases;
    GArray *numbers;
  } child;
} VdEvent;

/* Each type has its own shape; the first is that of type 1. */
extern const VdShape vd_event_shapes[VD_N_EVENT_TYPES - 1];

static inline const VdShape *vd_event_shape(VdEventType type)
{
  return &vd_event_shapes[type - 1];
}

/* Whether it changes the roster or the settings. */
static inline gboolean vd_event_is_edit(const VdEvent *event)
{
  return event->type <= VD_EVENT_NUMBER;
}

typedef enum {
  VD_RECORD_ACTION = 1,
  VD_RECORD_UNDO,
  VD_RECORD_REDO,
  VD_RECORD_TOLD,
  VD_RECORD_WRITTEN, /* Like an action, but it is a player's writing and cannot be undone. */
} VdRecordType;

/* All that one command did: the unit of undo, of the log and of saving. */
typedef struct {
  VdRecordType type; /* An undo or a redo has nothing else but its link. */
  char *command;
  int turn;   /* When it was done. */
  char *link; /* NULL until the game is sealed; see vd-chain.h. */
  VdPhrase *title;
  GPtrArray *events;

  /* Only of a told entry: this listener has heard the records in effect. A side of 0 is all. */
  int side;
  int player;
  gboolean but_last;
} VdRecord;

extern const VdShape vd_record_shapes[VD_RECORD_WRITTEN];
VdRecord *vd_record_new(VdRecordType type);
void vd_record_unref(VdRecord *record);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(VdRecord, vd_record_unref)

/* Its last event of that type, or NULL. */
const VdEvent *vd_record_find(const VdRecord *record, VdEventType type);
