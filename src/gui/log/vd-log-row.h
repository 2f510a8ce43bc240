#pragma once

#include "game/model/vd-game.h"
#include "gui/log/vd-log-entries.h"
#include "view/vd-view.h"

#include <gtk/gtk.h>

/* One entry of the log. Its Correct button activates log.correct with a piece's id. */
#define VD_TYPE_LOG_ROW (vd_log_row_get_type())
G_DECLARE_FINAL_TYPE(VdLogRow, vd_log_row, VD, LOG_ROW, GtkBox)

/* For the umpire: a whole ruling. */
void vd_log_row_show_record(VdLogRow *self, const VdGame *game, const VdRecord *record,
                            VdLogStanding standing);
/* For a side that holds the laptop: something that it was told. */
void vd_log_row_show_report(VdLogRow *self, const VdReport *report);

/* Does what the button does, if the row has one. */
void vd_log_row_correct(VdLogRow *self);
/* Activates `log.withdraw`, if its ruling can be withdrawn. */
void vd_log_row_withdraw(VdLogRow *self);

/* The turn that a record is listed under: Next Turn opens the turn that it begins. */
int vd_log_turn_of(const VdRecord *record);
