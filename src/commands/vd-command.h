#pragma once

#include "commands/vd-request.h"

/* The one table of commands. Each is described beside its handler, and knows of no actor. */

typedef enum {
  VD_VERB_MAIN = 1 << 0,   /* Its form is offered before any piece is chosen. */
  VD_VERB_IN_ROW = 1 << 1, /* A button in the piece's row does it, so it needs no form. */
} VdVerbFlags;

typedef struct VdCommand VdCommand;

/* A way to a command from the quick-entry line and the forms, in the umpire's words. */
typedef struct {
  const char *word;
  const char *alias;   /* Other words for it, with spaces between them. */
  const char *label;   /* Untranslated. */
  const char *example; /* What follows the word. */
  VdVerbFlags flags;
  /*
   * With this parameter, the verb asks only for it and the required ones; a switch is simply set.
   * Without, it asks for all that have a label, but for those of other verbs.
   */
  const char *only;

  /* vd_verbs() fills these in. */
  const VdCommand *command;
  const VdParam *slots; /* What it asks for; ends with an empty entry. */
} VdVerb;

typedef enum {
  VD_COMMAND_AT_TABLE = 1 << 0,  /* It deals the numbers and begins play, if need be. */
  VD_COMMAND_INTERNAL = 1 << 1,  /* Not offered in a shell. */
  VD_COMMAND_ROLLS = 1 << 2,     /* The line and the form show its odds. */
  VD_COMMAND_EACH_PART = 1 << 3, /* Its handler runs once for each part of the request. */
  VD_COMMAND_WRITES = 1 << 8,    /* It is a player's writing and no ruling: see vd-dispatch.h. */
  VD_COMMAND_ON_MAP = 1 << 9,    /* It is offered only in a scenario with a map. */
  VD_COMMAND_PLOTS = 1 << 10,    /* It writes, in play with an umpire. */
} VdCommandFlags;

typedef struct VdAct VdAct;

struct VdCommand {
  const char *name;
  gboolean (*run)(VdAct *act, GError **error); /* NULL for look, undo and redo: no ruling. */
  VdCommandFlags flags;
  const char *summary;   /* Untranslated. */
  const VdParam *params; /* Ends with an empty entry. */
  guint kinds;           /* Of the pieces that it is done to, and so its system; 0 for any. */
  const VdVerb *verbs;   /* Ends with an empty entry; may be NULL. */
};

/* Ends with NULL. */
extern const VdCommand *const vd_commands[];
const VdCommand *vd_command_find(const char *name);

/* The command must be in the table. */
VdRequest *vd_request_new(const char *command);

/* Whether a part has every required parameter. Fails with VD_ERROR_USAGE. The game may be NULL. */
gboolean vd_part_check_whole(const GPtrArray *part, const char *command, const VdParam *params,
                             const VdGame *game, GError **error);

/*
 * Decides, and changes nothing: checks the request, rolls, and returns a new record of what
 * happened. A record with no events means that there was nothing to do, and need not be kept.
 * If `after` is not NULL, it receives a new game with the record applied.
 */
VdRecord *vd_command_run(const VdGame *game, const VdRequest *request, VdGame **after,
                         GError **error);

/* A new game: this one with every number dealt. A deal is repeatable, so the real one will agree.
 */
VdGame *vd_game_dealt(const VdGame *game, GError **error);

typedef struct {
  char *outcome; /* Translated; for the umpire alone. */
  int faces;     /* So many of the ways in which the dice can fall; both 0 if those are too many. */
  int ways;
  double chance;
} VdOdds;

/* A new string: `3 in 10: Vague`, or for other dice than the d10 `42%: Seen`. */
char *vd_odds_describe(const VdOdds *odds);

/* A new array of VdOdds: what each face would make of a request that has no die. It is empty if
 * the request rolls nothing, and NULL if it would be refused. Of several rolls on the umpire's own
 * tables, they are those of the first. */
GPtrArray *vd_command_odds(const VdGame *game, const VdRequest *request, GError **error);
