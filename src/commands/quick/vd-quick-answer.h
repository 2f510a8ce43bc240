#pragma once

#include "commands/quick/vd-quick-verbs.h"

/* What fills one slot of a verb: picked from a list, or typed. */
typedef struct {
  const VdSlot *slot;
  char *value; /* As the request takes it. */
  char *label; /* For people. */
  char *name;  /* What is typed to pick it; may be NULL. */
  char *alias; /* A second name, such as a commander's; may be NULL. */
  int piece;
  int side;
  gboolean suits; /* A form offers it. The line takes the others too, to say why not. */
} VdAnswer;

VdAnswer *vd_answer_ref(const VdAnswer *answer);
void vd_answer_unref(VdAnswer *answer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(VdAnswer, vd_answer_unref)

/* The game as it is now, and who is asking what of which piece. */
typedef struct {
  const VdGame *game;
  int actor;
  const VdVerb *verb;
  const VdPiece *subject; /* NULL until it is chosen. */
} VdAsking;

static inline gboolean vd_slot_is_picked(const VdSlot *slot)
{
  return slot->type <= VD_SLOT_TERRAIN;
}

/* A new array of all that the actor could pick; for an area, of those that the actor knows. */
GPtrArray *vd_answers_list(const VdAsking *asking, const VdSlot *slot);
/* The piece must be known to the actor. */
VdAnswer *vd_answer_new_piece(const VdAsking *asking, const VdSlot *slot, const VdPiece *piece);
/* For a slot that is not picked. A switch ignores the text. */
VdAnswer *vd_answer_new_typed(const VdAsking *asking, const VdSlot *slot, const char *text,
                              GError **error);
