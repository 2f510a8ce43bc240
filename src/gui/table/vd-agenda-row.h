#pragma once

#include "game/knowledge/vd-agenda.h"
#include "gui/common/vd-open-game.h"

#include <gtk/gtk.h>

/* One item of the agenda, with a menu of what can be done about it. */
#define VD_TYPE_AGENDA_ROW (vd_agenda_row_get_type())
G_DECLARE_FINAL_TYPE(VdAgendaRow, vd_agenda_row, VD, AGENDA_ROW, GtkBox)

/* The first item of a section has its heading. */
void vd_agenda_row_show(VdAgendaRow *self, VdOpenGame *open_game, const VdAgendaItem *item,
                        gboolean first);
void vd_agenda_row_open_menu(VdAgendaRow *self);
