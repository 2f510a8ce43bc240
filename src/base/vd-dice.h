#pragma once

#include <glib.h>

enum { VD_DIE_FACES = 10 };

/*
 * A repeatable stream of draws. Block n is HMAC-SHA-256, keyed with the seed, of the text
 * "purpose/subject/turn/occurrence/n", and is read as eight big-endian 32-bit words.
 */
typedef struct {
  const char *seed;
  const char *purpose;
  int subject;
  int turn;
  int occurrence;

  /* Leave these zero. */
  guint words_used;
  guint8 block[32];
} VdDice;

/* From 0 to bound - 1. Words that would bias the result are passed over. */
int vd_dice_draw(VdDice *dice, int bound);
void vd_dice_shuffle(VdDice *dice, int *values, int count);

/* The umpire's own die: 1 to 10, with 0 for 10. */
gboolean vd_die_parse(const char *text, int *die, GError **error);

/* A new string with 128 random bits, in hexadecimal. */
char *vd_seed_new(void);
