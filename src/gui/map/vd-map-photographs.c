#include "gui/map/vd-map-page-private.h"

#include "gui/common/vd-widgets.h"
#include "gui/map/vd-review-panel.h"
#include "photo/vd-tag.h"

gboolean vd_map_page_may_photograph(const VdMapBoard *board)
{
  return vd_tags_check_built(NULL) && vd_open_game_may(board->open_game, VD_RIGHT_SEE_ALL);
}

static void end_review(VdMapPage *self, VdReviewPanel *panel)
{
  self->withholds_photographs = !vd_review_panel_keeps_picture(panel);
  gtk_widget_grab_focus(GTK_WIDGET(self->canvas));
  vd_map_page_set_panel(self, NULL);
  vd_board_canvas_set_backdrop(self->canvas, NULL);
  vd_map_board_stage(self->board, NULL);
}

void vd_map_page_add_photograph(VdMapPage *self, GBytes *file)
{
  GtkWidget *panel = adw_bin_get_child(self->other_slot);
  if (panel == NULL) {
    g_autoptr(GError) error = NULL;
    panel = vd_review_panel_new(self->board, self->canvas, !self->withholds_photographs, &error);
    if (panel == NULL) {
      vd_open_game_toast(self->board->open_game, error->message);
      return;
    }
    VD_CONNECT(panel, "done", end_review, self);
  }
  vd_map_page_set_panel(self, panel);
  vd_review_panel_add(VD_REVIEW_PANEL(panel), file);
}
