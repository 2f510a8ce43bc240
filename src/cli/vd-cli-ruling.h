#pragma once

#include "cli/vd-cli.h"
#include "game/history/vd-ruling.h"

/* `say`, `working` and `warnings`. */
void vd_json_ruling(JsonBuilder *json, const VdRuling *ruling);
void vd_cli_append_ruling(GString *text, const VdRuling *ruling, const char *indent);

/* One object, as the next value. */
void vd_json_piece(JsonBuilder *json, const VdGame *game, const VdPiece *piece);

/* The keys that are the command's own, such as `band` or `due_turn`. */
void vd_json_outcome(JsonBuilder *json, const VdRecord *record, const VdGame *before,
                     const VdGame *after);
