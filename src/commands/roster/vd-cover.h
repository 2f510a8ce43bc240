#pragma once

#include "base/vd-dice.h"
#include "game/model/vd-piece.h"

/*
 * C6: inventing a cover story, as one more piece of the army might be.
 *
 * The enemy may know all this, so nothing that he can sort the pieces by should be commoner among
 * real ones. The army that a story is drawn from includes the dummies before it, so that dummies
 * resemble each other as often as they resemble real cards.
 * - Owner, superior, nationality and arm go together, and so come from one piece. Another arm is
 *   lent only to a command that has several already.
 * - The strength falls into any gap between those of its arm with equal odds, the two ends
 *   included, so a dummy is the strongest as often as any other. Sub-units and frontage follow.
 * - Guns and quality each come from some other card. If the first piece has no twin in its report,
 *   the story avoids having one too.
 * - It arrives with the first piece; but if that one comes alone, it mostly has a turn of its own.
 *
 * No arm, nationality or quality is made up, since the enemy may know that the army has none. So
 * the only piece of its kind would be real, and the last stories keep any such piece company. That
 * also serves against an enemy who knows the order of battle, and counts the cards of each kind.
 */

/* All of a piece that a story has. The texts are borrowed. */
typedef struct {
  int arm;
  int player;
  int arrives;
  int frontage;
  int depth;
  int quality;
  int men;
  int subunits;
  int batteries;
  const char *nationality;
  const char *superior;
} VdCover;

VdCover vd_cover_of(const VdPiece *piece);
void vd_cover_give(const VdCover *cover, VdPiece *dummy);
/* The VdStoryPart bits in which they differ. */
int vd_cover_compare(const VdCover *a, const VdCover *b);

/*
 * Invents those parts, to suit the others. The army is an array of VdCover, and may be empty.
 * `later` is how many lone pieces can be left to the stories after this one.
 */
void vd_cover_invent(VdCover *cover, int parts, const GArray *army, int later, VdDice dice);
