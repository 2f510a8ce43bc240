#pragma once

#include "commands/quick/vd-quick-verbs.h"

/* What fills one slot of a verb: picked from a list, or typed. */
typedef struct {
  const VdParam *slot;
  VdArgument *value;
  char *label;    /* For people. */
  char *name;     /* What is typed to pick it; may be NULL. */
  char *alias;    /* A second name, such as a commander's; may be NULL. */
  int side;       /* Of a piece. */
  gboolean suits; /* A form offers it. The line takes the others too, to say why not. */
} VdAnswer;

VdAnswer *vd_answer_ref(const VdAnswer *answer);
void vd_answer_unref(VdAnswer *answer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(VdAnswer, vd_answer_unref)

/* Who is asking what of which piece. */
typedef struct {
  VdAsker asker;
  const VdVerb *verb;
  const VdPiece *subject;  /* NULL until it is chosen. */
  gboolean has_ride;       /* So `red 2` is a card, and not a side and a distance. */
  const VdOwnTable *table; /* The one that is rolled on, once it is named. */
} VdAsking;

/* A new array of all that could be picked; for an area, of those that are known. */
GPtrArray *vd_answers_list(const VdAsking *asking, const VdParam *slot);
VdAnswer *vd_answer_new_piece(const VdAsking *asking, const VdParam *slot, const VdPiece *piece);
/* For a slot of stands. With 0, all that are hidden. */
VdAnswer *vd_answer_new_stands(const VdAsking *asking, const VdParam *slot, int piece, int stands);
/* Takes the value, and copies the rest. */
VdAnswer *vd_answer_new(VdArgument *value, const char *label, const char *name);
/* For a slot that is not picked. A switch ignores the text. */
VdAnswer *vd_answer_new_typed(const VdAsking *asking, const VdParam *slot, const char *text,
                              GError **error);
