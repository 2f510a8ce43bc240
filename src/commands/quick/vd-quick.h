#pragma once

#include "commands/quick/vd-quick-answer.h"
#include "commands/vd-command.h"

/*
 * One thing to do at the table, from the quick-entry line or from a form. It borrows the game, so
 * it is good only until the game next changes. With an actor, nothing here depends on what another
 * side has hidden.
 */
typedef struct {
  VdAsking asking;
  GPtrArray *answers;   /* VdAnswer, as they were given */
  const VdSlot *wanted; /* Begun and left unanswered, as when the line ends with its keyword. */
} VdQuick;

VdQuick *vd_quick_new(const VdGame *game, const VdVerb *verb, int actor);
/* With its first slot filled by the piece, courier or report that has this id, if there is one. */
VdQuick *vd_quick_new_about(const VdGame *game, const VdVerb *verb, int actor, int id);
void vd_quick_free(VdQuick *quick);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(VdQuick, vd_quick_free)

/* Reads a line, which may be unfinished: `tick r7 3`, `r7 b4 11 blocked`, `scout recon`. */
VdQuick *vd_quick_parse(const VdGame *game, const char *line, int actor, GError **error);

/* Takes the answer. */
void vd_quick_add(VdQuick *quick, VdAnswer *answer);
/* The slot's last answer, or NULL. A slot of a pair counts only within the last pair. */
const VdAnswer *vd_quick_get(const VdQuick *quick, const VdSlot *slot);
/* The first slot that still needs an answer, or NULL. */
const VdSlot *vd_quick_missing(const VdQuick *quick);

/* Whether its verb has this word, as for `look`, `undo` and `redo`, which are not commands. */
gboolean vd_quick_is(const VdQuick *quick, const char *word);
/* A new request in the actor's name. Fails with VD_ERROR_USAGE if something is missing. */
VdRequest *vd_quick_to_request(const VdQuick *quick, GError **error);

/* A new string: what it will do, in words. It tells nothing of the outcome. */
char *vd_quick_describe(const VdQuick *quick);
/* Whether it would be done. Nothing changes, and no die is given away. */
gboolean vd_quick_check(const VdQuick *quick, GError **error);
/* A new string with the odds of each outcome; NULL if it rolls no die, or there is an actor. */
char *vd_quick_describe_odds(const VdQuick *quick);

typedef struct {
  char *label;
  char *line; /* The whole line, once this is taken. */
} VdCompletion;

/* A new array of at most `most` VdCompletion: the ways in which the end of the line could go on. */
GPtrArray *vd_quick_complete(const VdGame *game, const char *line, int actor, guint most);
