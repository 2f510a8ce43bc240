#pragma once

#include "game/model/vd-game.h"

/*
 * The seal commits to the seed and to the roster, and reveals neither. All return new strings.
 *
 * The sealed text is UTF-8, and every line of it ends with a line feed:
 *
 *   vedette seal 1
 *   seed SEED
 *   ID SIDE KIND NUMBER real|dummy NAME      (for each piece, by rising id)
 *    ATTRIBUTE=VALUE                       (for each other attribute of its unit, but `notes`)
 *     ATTRIBUTE=VALUE                      (for each attribute of each component)
 *
 * SIDE is the side's id. A piece with no name has no space after `real` or `dummy`. The attributes
 * are those that a saved file has, in its order, which must therefore never change.
 */
char *vd_seal_text(const VdGame *game);

/* The first 96 bits of that text's SHA-256, in six groups: `3F2A-09C1-77B0-D4E8-5A16-C093`. */
char *vd_seal_code(const VdGame *game);

/* A typed code in that form. Case, spaces and hyphens do not matter; O is 0, and I and L are 1. */
char *vd_seal_parse(const char *text, GError **error);
