#pragma once

#include "commands/quick/vd-quick-answer.h"

/* Typing mistakes. They are only ever pointed out: a ruling is never made on a guess. */

/* Whether the key's words are a run of the name's words, but for a typo in at least one. */
gboolean vd_typo_is_near(const char *name, const char *key);

/* Borrowed: the answer's name or alias, if the key is near it; else NULL. */
const char *vd_typo_match(const VdAnswer *answer, const char *key);

/* Refuses a new area whose name is so near a known one that it is likelier to be a typo. */
gboolean vd_typo_check_area(const VdAsking *asking, const VdParam *slot, const char *key,
                            GError **error);

/* A new string: what the key was probably meant to be, of all that the actor knows; or NULL. */
char *vd_typo_suggest(const VdAsking *asking, const VdParam *slot, const char *key);
