#pragma once

#include "document/vd-document-import.h"

/* Among a side's fields: its emblem's PNG, in base64. It is not UTF-8, so no column has this name.
 */
#define VD_IMPORT_PICTURE "\377picture"

/* Appends the ticked units beneath the formation; none if it is a unit itself. */
void vd_import_gather_units(const VdForce *formation, GPtrArray *units);
/* Its own arm, or else that of the nearest command above that has one. */
VdArm vd_import_arm_of(const VdForce *formation);

/* New strings: its name in the game; that of the command above it, or NULL. */
char *vd_import_name_of(const VdForce *formation);
char *vd_import_superior_of(const VdForce *formation);

VdUnit *vd_import_make_unit(const VdPlannedPiece *piece, GError **error);
/* Sets each field of the value that the exported row has a cell for. */
gboolean vd_import_set_fields(gpointer value, GHashTable *fields, int line, GError **error);

/* Borrowed, or NULL: the piece's own player, or else its first unit's or its superior's. */
const char *vd_import_player_of(const VdForce *formation);

gboolean vd_import_check_players(const VdImportPlan *plan, const VdGame *game, GError **error);
