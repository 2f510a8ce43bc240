#pragma once

#include "game/history/vd-history.h"

/* Both give new strings of CSV, for a spreadsheet. Both hold the umpire's secrets. */

/* A row for each side, piece, component and mark. It imports again to the same pieces. */
char *vd_export_roster_csv(const VdGame *game);
/* A row for each ruling. One that was undone in play stays, and is marked. */
char *vd_export_log_csv(const VdHistory *history);

/* Writes such a string, for its owner's eyes only. It will not overwrite a scenario. */
gboolean vd_export_save(const char *csv, const char *path, GError **error);
