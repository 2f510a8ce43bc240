#pragma once

#include "commands/vd-argument.h"

/*
 * Whom a courier rides to or from, besides a side or a player. The argument has its `piece`, or
 * for a command its side in `who`; and in `text` the name to say, which one named by number lacks.
 */
typedef struct {
  const char *name;      /* Of a piece, a command, or the commander of several pieces. */
  const char *commander; /* Of the one piece; may be NULL. */
  int side;
  int piece; /* 0 if it stands for several. */
} VdAddressee;

/* A new array of VdAddressee, whose names are the game's. A dummy goes only by its number. */
GArray *vd_addressees_list(const VdGame *game);

void vd_addressee_fill(const VdAddressee *addressee, VdArgument *argument);
/* A side, a player, a piece, or a name from the list, with or without `SIDE:` before it. */
gboolean vd_addressee_read(const VdGame *game, const char *text, VdArgument *argument,
                           GError **error);

/* The player who owns all of the piece or command, or else its side. */
VdWho vd_addressee_owner(const VdGame *game, const VdArgument *argument);
