#pragma once

#include "document/vd-document-import.h"
#include "game/history/vd-history.h"
#include "import/vd-reading.h"

/* Reads orders of battle in tests. Hints are as in a shell: `blanks=above name=#2 4=unit`, or NULL.
 * In an answer, _ is a space. */

VdReading *orders_read_bytes(GBytes *bytes, const char *hints);
VdReading *orders_read(const char *text, const char *hints);

/* A new string: `Red{I Corps{1st, 2nd}}`, and then ` skips 1 9` and ` doubts 4` if there are any.
 * For a reading that failed, its message. */
char *orders_spell(const VdReading *reading);

/* Fails the test if there is not exactly one. */
const VdForce *orders_find(const VdReading *reading, const char *path);

/* Fails the test, but goes on, so that one run shows every file that is misread. */
void orders_expect(const char *place, const char *text, const char *hints, const char *expected);
#define assert_reads(text, hints, expected) orders_expect(G_STRLOC, (text), (hints), (expected))

/* Plans the import and runs it. */
gboolean orders_import(VdHistory *history, const VdOob *oob, VdImportChoices choices,
                       GError **error);
