#pragma once

#include "game/model/vd-game.h"

/*
 * From the seal on, each record has a link: a checksum of itself and of the link before it, keyed
 * with the seed. So a record that is edited, moved or cut out shows. The start of a link is a
 * running code, which vouches for the whole game up to there and, to anyone without the seed, is
 * noise.
 *
 * What is checksummed is a value's outline, and not its XML:
 *
 *   ELEMENT
 *    ATTRIBUTE=VALUE     (in the order of the shape; a line feed is \n, and a backslash \\)
 *    CHILD               (outlined in the same way, one space further in)
 *
 * An attribute that has its default is left out, and so are a record's own link and a standard
 * table. So the outline stays the same when a later release adds a field, an option or a table.
 */

enum { VD_LINK_DIGITS = 24, VD_RUNNING_CODE_DIGITS = 12 };

void vd_chain_outline(GString *text, gconstpointer value);

/*
 * A new string: the link that a record must have at that index of the journal. After a record with
 * no link, it covers the setup, the prelude and all of the journal before it.
 */
char *vd_chain_link(const VdGame *setup, const GPtrArray *prelude, const GPtrArray *journal,
                    guint index, const VdRecord *record);

/* A new string: the first digits in capitals and in groups of four, `3F2A-09C1-77B0`. */
char *vd_chain_spell(const char *digits, int count);

/* New strings, or NULL for a record with no link. Only a record that begins a turn has the second.
 */
char *vd_record_running_code(const VdRecord *record);
char *vd_record_turn_code(const VdRecord *record);
