#pragma once

#include "commands/quick/vd-quick.h"
#include "game/model/vd-name.h"

/* The words of a quick-entry line, and what they name. Shared by its parser and its completion. */

typedef struct {
  char *text; /* As typed, less any quotation marks. */
  char *key;  /* As vd_name_key() makes it. */
  gsize offset;
  gboolean quoted;      /* It is never a keyword, and is taken letter for letter. */
  gboolean after_break; /* A semicolon comes before it. */
} VdToken;

/* A new array of VdToken. The line must be valid UTF-8. */
GArray *vd_tokens_split(const char *line);
/* A new string: the keys of `count` words, with spaces between them. */
char *vd_tokens_join_keys(const VdToken *words, guint count);
gboolean vd_token_is_number(const VdToken *word);
/* How many of the words are a position: one for `30,22`, two for `30, 22`, or else 0. */
guint vd_tokens_count_point(const VdToken *words, guint count);

/* How well a key matches the answer's name or its alias. */
VdMatch vd_answer_match(const VdAnswer *answer, const char *key);

/* Whether the words begin with a side and a number, as in `r7` or `red 7`. */
gboolean vd_tokens_are_numbered(const VdGame *game, const VdToken *words, guint count);

/*
 * A new answer for a picked slot, from as many of the words as name one; *used is how many.
 * Fails with VD_ERROR_AMBIGUOUS, and the candidates, if they name several equally well.
 */
VdAnswer *vd_tokens_pick(const VdAsking *asking, const VdParam *slot, const VdToken *words,
                         guint count, guint *used, GError **error);

/* The one side whose name the key begins; else NULL. */
const VdSide *vd_tokens_find_side(const VdGame *game, const char *key);

/* The one known area that all the words name at least that well, as a new answer; else NULL. */
VdAnswer *vd_tokens_pick_area(const VdAsking *asking, const VdParam *slot, const VdToken *words,
                              guint count, VdMatch least, GError **error);

/* A new answer for all that a form's box holds, read as the line reads an area. */
VdAnswer *vd_answer_new_area(const VdAsking *asking, const VdParam *slot, const char *typed,
                             GError **error);

/*
 * A new array of answers for `b14-18`, `b14,16,20-22` or `blue 14-18`; NULL if the words are no
 * such list. A run passes over the pieces that the slot does not take, such as removed ones.
 */
GPtrArray *vd_tokens_pick_range(const VdAsking *asking, const VdParam *slot, const VdToken *words,
                                guint count, guint *used);
