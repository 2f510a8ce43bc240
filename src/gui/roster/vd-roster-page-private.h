#pragma once

#include "gui/roster/vd-roster-list.h"
#include "gui/roster/vd-roster-page.h"

struct _VdRosterPage {
  AdwBin parent_instance;

  GtkEditable *search;
  GtkWidget *add;
  VdRosterList *list;
  GtkStack *editors;

  VdOpenGame *open_game;
  VdActor actor; /* For whom the editors were made. */
  VdRosterLine place;
  int side;                              /* The last one selected, where new pieces go. */
  GtkWidget *editor_of[VD_N_LINE_KINDS]; /* Made when first needed. */
  guint refresh_idle;
};

/* vd-roster-selection.c: shows the list, and the editor of what is selected in it. */

void vd_roster_page_refresh(VdRosterPage *self);
/* The user has selected this in the list. */
void vd_roster_page_follow_list(VdRosterPage *self, const VdRosterLine *place);
void vd_roster_page_select(VdRosterPage *self, VdRosterLine place);
/* Also scrolls to it, giving up any search. */
void vd_roster_page_go(VdRosterPage *self, VdRosterLine place);
void vd_roster_page_focus_editor(VdRosterPage *self);

/* vd-roster-actions.c */

void vd_roster_page_install_actions(GtkWidgetClass *widget_class);
