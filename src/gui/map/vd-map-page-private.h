#pragma once

#include "gui/map/vd-due-panel.h"
#include "gui/map/vd-map-page.h"
#include "gui/table/vd-table-page.h"

struct _VdMapPage {
  AdwBin parent_instance;

  GtkWidget *map_pane;
  VdBoardCanvas *canvas;
  GtkInscription *map_hint;
  GtkWidget *side_pane;
  GtkToggleButton *play_mode;
  GtkToggleButton *draw_mode;
  GtkToggleButton *picture_toggle;
  GtkToggleButton *agenda_toggle;
  GtkWidget *scout_here;
  GtkWidget *play_panel;
  GtkBox *notices;
  VdDuePanel *due_panel;
  AdwBin *draw_slot;
  AdwBin *other_slot;

  VdTablePage *table_page;
  VdMapBoard *board;
  gboolean drawing; /* As the page last showed it. */
  gboolean stale;
  gboolean withholds_photographs; /* As the umpire last chose. */
  gboolean interrupted; /* A form or a ruling has come since the panel, and must show beside it. */
  gboolean showing;     /* The toggles are being set, and not by the user. */
};

void vd_map_page_install_actions(GtkWidgetClass *klass);
void vd_map_page_enable_actions(VdMapPage *self);

/* Pictures come from a file, the clipboard or a drop. */
void vd_map_page_choose_picture(VdMapPage *self);
void vd_map_page_choose_photograph(VdMapPage *self);
void vd_map_page_paste_picture(VdMapPage *self);
void vd_map_page_accept_drops(VdMapPage *self);
gboolean vd_map_page_may_photograph(const VdMapBoard *board);

/* Shows a panel in place of what is due and the ruling, until NULL takes it away. */
void vd_map_page_set_panel(VdMapPage *self, GtkWidget *panel);
