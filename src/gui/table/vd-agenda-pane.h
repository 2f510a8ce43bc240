#pragma once

#include "gui/common/vd-open-game.h"

/* What is due, riding and waiting, under the conditions of the day. */
#define VD_TYPE_AGENDA_PANE (vd_agenda_pane_get_type())
G_DECLARE_FINAL_TYPE(VdAgendaPane, vd_agenda_pane, VD, AGENDA_PANE, AdwBin)

void vd_agenda_pane_refresh(VdAgendaPane *self, VdOpenGame *open_game);
