#include "render/pages/vd-code-slips.h"

#include "render/pages/vd-qr-code.h"
#include "render/vd-side-style.h"

#include <glib/gi18n.h>

enum { COLUMNS = 2, ROWS = 3, ON_A_PAGE = COLUMNS * ROWS };

guint vd_code_slips_count_pages(const VdPaper *paper)
{
  return (paper->codes->len + ON_A_PAGE - 1) / ON_A_PAGE;
}

static void paint_slip(cairo_t *cr, const VdView *view, const VdCodeSlip *slip, VdBox box,
                       gboolean black_and_white)
{
  VdView own = *view;
  own.viewer = (int)slip->side;
  const VdSideStyle style = vd_side_style_of(&own, black_and_white);
  VdBox head = vd_box_take_top(&box, 24);
  vd_emblem_paint_badge(cr, style.emblem, style.ground, vd_box_take_right(&head, 24));
  vd_box_take_right(&head, 8);
  vd_colour_use(cr, style.ink);
  vd_label_draw(cr, slip->name,
                (VdLabelStyle){VD_FACE_SERIF_BOLD, 17, VD_ALIGN_START, VD_ALIGN_CENTRE}, head);
  vd_box_take_top(&box, 4);
  vd_fill_box(cr, vd_box_take_top(&box, 1.5), style.ink);

  vd_colour_use(cr, VD_TEXT_GREY);
  vd_label_draw(cr, slip->url, (VdLabelStyle){VD_FACE_SANS, 7, VD_ALIGN_CENTRE, VD_ALIGN_END},
                vd_box_take_bottom(&box, 10));
  vd_label_draw(cr, view->title,
                (VdLabelStyle){VD_FACE_SERIF_ITALIC, 9, VD_ALIGN_START, VD_ALIGN_CENTRE},
                vd_box_take_top(&box, 18));
  vd_qr_code_paint(cr, slip->url, vd_box_take_left(&box, box.width * 0.62), FALSE);
  vd_colour_use(cr, VD_BLACK);
  vd_label_draw(
      cr,
      _("Join the laptop’s Wi-Fi, then point your phone’s camera at this code.\n\nKeep it "
        "to yourself: it opens your secrets."),
      (VdLabelStyle){VD_FACE_SERIF, 9.5, VD_ALIGN_START, VD_ALIGN_CENTRE}, vd_box_inset(box, 2, 4));
}

void vd_code_slips_paint(cairo_t *cr, const VdPaper *paper, guint page, VdBox box,
                         gboolean black_and_white)
{
  const VdBox room = vd_box_inset(box, VD_PAPER_MARGIN, VD_PAPER_MARGIN);
  const double width = room.width / COLUMNS;
  const double height = room.height / ROWS;
  const double dash = 3;
  for (guint i = 0; i < ON_A_PAGE && page * ON_A_PAGE + i < paper->codes->len; i++) {
    const guint row = i / COLUMNS;
    const VdBox slip = {room.x + (i % COLUMNS) * width, room.y + row * height, width, height};
    paint_slip(cr, paper->view, paper->codes->pdata[page * ON_A_PAGE + i],
               vd_box_inset(slip, 12, 14), black_and_white);
    vd_box_trace(cr, slip);
    cairo_set_dash(cr, &dash, 1, 0);
    vd_stroke(cr, VD_RULE_GREY, 0.4);
    cairo_set_dash(cr, NULL, 0, 0);
  }
}
