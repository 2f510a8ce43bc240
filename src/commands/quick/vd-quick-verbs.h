#pragma once

#include "game/model/vd-game.h"

/*
 * What the umpire can do at the table, in the umpire's words. The quick-entry line and the forms
 * both read this one table, so neither can lack what the other has.
 */

typedef enum {
  /* Picked from a list */
  VD_SLOT_PIECE,
  VD_SLOT_SIDE,
  VD_SLOT_WHO,      /* A side or a player */
  VD_SLOT_AUDIENCE, /* The same, or everyone */
  VD_SLOT_OBSERVER, /* The same, or a piece */
  VD_SLOT_COURIER,
  VD_SLOT_REPORT,
  VD_SLOT_STATE,
  VD_SLOT_RESULT,
  VD_SLOT_TERRAIN, /* May be given several times. */

  /* Typed */
  VD_SLOT_SWITCH,
  VD_SLOT_DISTANCE,
  VD_SLOT_NUMBER,
  VD_SLOT_DIE,
  VD_SLOT_AREA,
  VD_SLOT_HITS,
  VD_SLOT_WORDS, /* Up to the next keyword */
  VD_SLOT_TEXT,  /* The rest of the line */
} VdSlotType;

typedef enum {
  VD_SLOT_BARE = 1 << 0, /* Its keyword may be left out. */
  VD_SLOT_REQUIRED = 1 << 1,
  VD_SLOT_PAIR = 1 << 2, /* Part of a group that repeats, once for each enemy marker. */
  VD_SLOT_ENEMY = 1 << 3,
  VD_SLOT_NEGATED = 1 << 4,
  /* When a form offers it */
  VD_SLOT_IF_GUNS = 1 << 5,
  VD_SLOT_IF_COURIERS = 1 << 6,
  VD_SLOT_IF_CARD = 1 << 7,
  /* Which pieces a form lists for it */
  VD_SLOT_PLACED = 1 << 8,
  VD_SLOT_UNPLACED = 1 << 9,
} VdSlotFlags;

/* Texts are untranslated. */
typedef struct {
  const char *param;
  VdSlotType type;
  VdSlotFlags flags;
  const char *keyword; /* May be NULL in a bare slot. */
  const char *label;
  const char *reading;  /* Its %s stands for the answer. NULL for the answer alone. */
  const char *fallback; /* The answer if none is given. */
  const char *example;
} VdSlot;

static inline gboolean vd_slot_begins_pair(const VdSlot *slot)
{
  return (slot->flags & VD_SLOT_PAIR) && slot->type == VD_SLOT_PIECE;
}

typedef enum {
  VD_VERB_MAIN = 1 << 0,     /* Its form is offered before any piece is chosen. */
  VD_VERB_OF_ENEMY = 1 << 1, /* A player who holds the laptop may do it to an enemy piece. */
  VD_VERB_IF_REAL = 1 << 2,
  VD_VERB_IF_CROWDED = 1 << 3,
  VD_VERB_ROLLS = 1 << 4,
  VD_VERB_IN_ROW = 1 << 5, /* A button in the piece's row does it, so it needs no form. */
  VD_VERB_IF_NOT_DUG_IN = 1 << 6,
} VdVerbFlags;

typedef struct {
  const char *word;
  const char *alias;
  const char *command; /* `look`, `undo` and `redo` are not in the table of commands. */
  const char *preset;  /* A switch that it always sets. */
  const char *label;   /* Untranslated. */
  const char *example; /* What follows the word. */
  VdVerbFlags flags;
  guint kinds;         /* A bit for each kind of piece that it applies to; 0 for any. */
  guint states;        /* Likewise; with 0, the piece need not even have arrived. */
  const VdSlot *slots; /* Ends with an empty entry. */
} VdVerb;

/* Ends with an empty entry. */
extern const VdVerb vd_verbs[];
/* By its word, its alias or, for the first with that command, the command's name. */
const VdVerb *vd_verb_find(const char *word);

/* What the umpire must judge at the table, and its form cannot ask. A new string, or NULL. */
char *vd_verb_describe_rule(const VdVerb *verb, const VdGame *game);

/* Whether its first slot is the piece that it is done to. */
gboolean vd_verb_has_subject(const VdVerb *verb);

/*
 * The actor is the side that holds the laptop, or 0 for the umpire. Of another side's piece these
 * read only what is public. With no piece, a verb applies if its system is in play.
 */
gboolean vd_verb_applies(const VdVerb *verb, const VdGame *game, const VdPiece *piece, int actor);
gboolean vd_slot_applies(const VdVerb *verb, const VdSlot *slot, const VdGame *game,
                         const VdPiece *piece, int actor);
