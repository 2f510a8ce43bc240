#pragma once

#include "commands/quick/vd-quick-answer.h"

/*
 * One thing to do at the table, from the quick-entry line or from a form. It borrows the game, so
 * it is good only until the game next changes.
 *
 * Its answers come in clauses. A clause has one subject or several (`r1 r8 r9`), then what holds
 * for all of them (`35`), then any partners, each with what holds for that one (`b5 28 b7 34`).
 * Each subject with each partner is one part of the request.
 */
typedef struct {
  VdAsking asking;       /* Its subject is that of the last clause. */
  GPtrArray *clauses;    /* An array of VdAnswer for each, as they were given; never empty. */
  const VdParam *wanted; /* Begun and left unanswered, as when the line ends with its keyword. */
} VdQuick;

VdQuick *vd_quick_new(const VdAsker *asker, const VdVerb *verb);
/* With its first slot filled by the piece, courier or report that has this id, if there is one.
 * The umpire's own tables count down from -1. */
VdQuick *vd_quick_new_about(const VdAsker *asker, const VdVerb *verb, int id);
void vd_quick_free(VdQuick *quick);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(VdQuick, vd_quick_free)

/* Reads a line, which may be unfinished: `tick r7 3`, `r7 b4 11 blocked`, `scout recon`. */
VdQuick *vd_quick_parse(const VdAsker *asker, const char *line, GError **error);

/* Does nothing if the last is still empty. */
void vd_quick_begin_clause(VdQuick *quick);
/* Takes the answer. A subject that follows anything but a subject begins a new clause. */
void vd_quick_add(VdQuick *quick, VdAnswer *answer);
/* NULL if there is none. */
const VdAnswer *vd_quick_last(const VdQuick *quick);
/* The slot's answer in the last part, or NULL. */
const VdAnswer *vd_quick_get(const VdQuick *quick, const VdParam *slot);
/* The first slot that the last part still needs, or NULL. */
const VdParam *vd_quick_missing(const VdQuick *quick);

/* Whether its verb has this word, as for `look`, `undo` and `redo`, which make no ruling. */
gboolean vd_quick_is(const VdQuick *quick, const char *word);
/* A new request. Fails with VD_ERROR_USAGE if something is missing. */
VdRequest *vd_quick_to_request(const VdQuick *quick, GError **error);

/* A new string: what it will do, in words. It tells nothing of the outcome. */
char *vd_quick_describe(const VdQuick *quick);
/* Whether it may roll: a contact and a sighting do, given a spotting table. */
gboolean vd_quick_has_odds(const VdQuick *quick);
/* A new string with the odds of each outcome; NULL if it rolls no die, or they are a secret. */
char *vd_quick_describe_odds(const VdQuick *quick);

typedef struct {
  char *label;
  char *line; /* The whole line, once this is taken. */
} VdCompletion;

/* A new array of at most `most` VdCompletion: the ways in which the end of the line could go on. */
GPtrArray *vd_quick_complete(const VdAsker *asker, const char *line, guint most);
