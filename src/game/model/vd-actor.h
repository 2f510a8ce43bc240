#pragma once

#include "game/model/vd-piece.h"

/* Someone to tell. */
typedef struct {
  int side;   /* 0 for everyone. */
  int player; /* 0 for the whole side. */
} VdWho;

#define VD_EVERYONE ((VdWho){0, 0})

static inline VdWho vd_piece_owner(const VdPiece *piece)
{
  return (VdWho){piece->side, piece->player};
}

/* An actor that was never set is nobody, who sees only what is public and may do nothing. */
typedef enum {
  VD_ACTOR_NOBODY,
  VD_ACTOR_UMPIRE,
  VD_ACTOR_SIDE,
  VD_ACTOR_PLAYER,
  VD_ACTOR_ALL_SIDES, /* Together at the laptop, so they too see only what is public. */
} VdActorKind;

typedef struct {
  VdActorKind kind;
  VdWho who; /* Of a side or a player. */
} VdActor;

#define VD_NOBODY ((VdActor){VD_ACTOR_NOBODY})
#define VD_ALL_SIDES ((VdActor){VD_ACTOR_ALL_SIDES})
#define VD_UMPIRE ((VdActor){VD_ACTOR_UMPIRE})

static inline gboolean vd_who_equal(VdWho a, VdWho b)
{
  return a.side == b.side && a.player == b.player;
}

static inline gboolean vd_actor_equal(VdActor a, VdActor b)
{
  return a.kind == b.kind && vd_who_equal(a.who, b.who);
}

static inline VdActor vd_actor_of(VdWho who)
{
  if (who.side == 0)
    return (VdActor){VD_ACTOR_NOBODY};
  return (VdActor){who.player != 0 ? VD_ACTOR_PLAYER : VD_ACTOR_SIDE, who};
}

/*
 * Whether what belongs to, or is said to, `who` is open to the actor. A side has all that is its
 * players'; a player has their own and what is the whole side's.
 */
static inline gboolean vd_actor_shares(VdActor actor, VdWho who)
{
  if (actor.kind == VD_ACTOR_UMPIRE || who.side == 0)
    return TRUE;
  return who.side == actor.who.side &&
         (actor.who.player == 0 || who.player == 0 || who.player == actor.who.player);
}
