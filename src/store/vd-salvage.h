#pragma once

#include "game/history/vd-history.h"

/*
 * All that can be recovered from a damaged or cut-off scenario. Each piece, side and record is read
 * alone. A lost record leaves a note in its place, so that a later undo takes back no other, and a
 * lost side gets a stand-in. A bare "&" is mended, but not in a record. The result always goes to a
 * draft or a new file.
 */
typedef struct {
  VdHistory *history; /* It can be saved and read again. Steal it to keep it. */
  GPtrArray *losses;  /* char *: a sentence for each thing that was left out or made up */
  int gaps;           /* Places in the history where a note stands for what was lost. */
} VdSalvage;

/* Fails if there is no game to be had, or the file is in a newer format. */
VdSalvage *vd_salvage_new(GBytes *bytes, GError **error);
void vd_salvage_free(VdSalvage *salvage);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(VdSalvage, vd_salvage_free)

/* A new string: how much was recovered, such as "44 pieces and 120 records, up to turn 5". */
char *vd_salvage_describe(const VdSalvage *salvage);
