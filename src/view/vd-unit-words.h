#pragma once

#include "base/vd-text.h"
#include "view/vd-unit.h"

/* A unit in words, for the lists of forces. */

/* Adds to a list of notes, after a comma. */
#define vd_notes_add(notes, ...) vd_text_add((notes), ", ", __VA_ARGS__)
/* The same, but a number is never parted from its word at the end of a line. */
void vd_notes_add_figure(GString *notes, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Both return a new text, which may be empty. */

/* `II Corps, led by Foy, played by Reille`. The player may be NULL. */
char *vd_unit_describe_command(const VdUnit *unit, const char *player);
/* `Vehicles, Veteran, 3 stands, Tracked`; of a dummy card, its cover story. */
char *vd_unit_describe_troops(const VdUnit *unit);
