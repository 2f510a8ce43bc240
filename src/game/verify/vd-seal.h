#pragma once

#include "game/model/vd-game.h"

/*
 * The seal commits to the seed, the rules and the roster, and reveals none of them. Its text is
 * UTF-8: the line `vedette seal 2`, and the outline (vd-chain.h) of the game's <setup> as it
 * stands.
 *
 * The first version, which Vedette 1.0 made, has only the seed and the pieces:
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
typedef enum { VD_SEAL_NONE, VD_SEAL_ROSTER, VD_SEAL_WHOLE } VdSealVersion;

/* A new string. */
char *vd_seal_text(const VdGame *game, VdSealVersion version);

/* A new string: the first 96 bits of the latest text's SHA-256, `3F2A-09C1-77B0-D4E8-5A16-C093`. */
char *vd_seal_code(const VdGame *game);

/* The version whose text gives this code for this game, if any does. */
VdSealVersion vd_seal_match(const VdGame *game, const char *code);

/*
 * Typed codes, put into their usual form. Case, spaces and hyphens do not matter; O is 0, and I and
 * L are 1. A new string; and a new list of running codes, which commas may separate.
 */
char *vd_seal_parse(const char *text, GError **error);
GStrv vd_running_codes_parse(const char *text, GError **error);
