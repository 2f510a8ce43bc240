#pragma once

#include "commands/vd-command.h"

/* The verbs of all the commands. The quick-entry line and the forms both read this one list. */

/* Ends with an empty entry. */
const VdVerb *vd_verbs(void);
/* By its word, its alias or, for the first with that command, the command's name. */
const VdVerb *vd_verb_find(const char *word);

/* Whether its first slot is the piece that it is done to. */
gboolean vd_verb_has_subject(const VdVerb *verb);
/* The slot for the second piece of a pair, or NULL. */
const VdParam *vd_verb_partner(const VdVerb *verb);

/* Whoever is typing. vd_access_asker() makes one. */
typedef struct {
  const VdGame *game; /* As they know it. */
  VdActor actor;
  /* Whether they may use the command, with that parameter and on that piece; either may be NULL. */
  gboolean (*may_use)(const VdGame *game, VdActor actor, const VdCommand *command,
                      const VdParam *param, const VdPiece *piece);
} VdAsker;

/* Whether to offer it. With no piece, a verb applies if its system is in play. */
gboolean vd_verb_applies(const VdAsker *asker, const VdVerb *verb, const VdPiece *piece);
gboolean vd_slot_applies(const VdAsker *asker, const VdVerb *verb, const VdParam *slot,
                         const VdPiece *subject);
/* Whether the piece is of a kind and in a state for that slot. */
gboolean vd_slot_takes(const VdGame *game, const VdVerb *verb, const VdParam *slot,
                       const VdPiece *piece);

/* What the umpire must judge at the table, and its form cannot ask. A new string, or NULL. */
char *vd_verb_describe_rule(const VdVerb *verb, const VdGame *game);
