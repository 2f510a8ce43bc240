#include "render/pages/vd-forms.h"

#include <glib/gi18n.h>

enum { SLIP_COLUMNS = 2, SLIP_ROWS = 3 };

static const VdLabelStyle CAPTION = {VD_FACE_CAPITALS, 6};

/* Boxes to fill in, side by side. The captions are untranslated, and end with NULL. */
static void paint_blanks(cairo_t *cr, const VdSideStyle *side_style, const char *const *captions,
                         VdBox row)
{
  const double width = row.width / g_strv_length((char **)captions);
  for (; *captions != NULL; captions++) {
    VdBox cell = vd_box_take_left(&row, width);
    vd_box_trace(cr, cell);
    vd_stroke(cr, side_style->ink, 0.5);
    cell = vd_box_inset(cell, 4, 3);
    vd_label_draw(cr, _(*captions), CAPTION, vd_box_take_top(&cell, 8));
  }
}

static void paint_slip(cairo_t *cr, const VdSideStyle *side_style, VdBox box)
{
  VdBox head = vd_box_take_top(&box, 22);
  vd_colour_use(cr, side_style->ink);
  vd_label_draw(cr, _("Dispatch"),
                (VdLabelStyle){VD_FACE_SERIF_BOLD, 15, VD_ALIGN_START, VD_ALIGN_CENTRE},
                vd_box_take_left(&head, head.width * 0.4));
  vd_label_draw(cr, side_style->view->title,
                (VdLabelStyle){VD_FACE_SERIF_ITALIC, 9, VD_ALIGN_END, VD_ALIGN_CENTRE}, head);
  vd_fill_box(cr, vd_box_take_top(&box, 1.5), side_style->ink);
  paint_blanks(cr, side_style, (const char *[]){N_("From"), N_("To"), NULL},
               vd_box_take_top(&box, 29));

  const VdBox foot = vd_box_take_bottom(&box, 29);
  vd_fill_box(cr, foot, side_style->tint);
  paint_blanks(cr, side_style,
               (const char *[]){N_("Turn sent"), N_("Distance"), N_("Turn due"), NULL}, foot);
  vd_box_take_bottom(&box, 10);
  vd_trace_writing_lines(cr, box, 19);
  vd_stroke(cr, VD_RULE_GREY, 0.4);
}

void vd_slips_paint(cairo_t *cr, const VdSideStyle *side_style, VdBox page)
{
  const VdBox room = vd_box_inset(page, VD_PAPER_MARGIN - 14, VD_PAPER_MARGIN - 14);
  const VdBox printable = vd_box_inset(page, VD_PAPER_MARGIN, VD_PAPER_MARGIN);
  const double width = room.width / SLIP_COLUMNS;
  const double height = room.height / SLIP_ROWS;
  for (int row = 0; row < SLIP_ROWS; row++)
    for (int column = 0; column < SLIP_COLUMNS; column++)
      paint_slip(
          cr, side_style,
          vd_box_inset((VdBox){room.x + column * width, room.y + row * height, width, height}, 18,
                       16));

  const double dash = 3;
  for (int row = 1; row < SLIP_ROWS; row++)
    vd_trace_line(cr, printable.x, room.y + row * height, printable.width, 0);
  for (int column = 1; column < SLIP_COLUMNS; column++)
    vd_trace_line(cr, room.x + column * width, printable.y, 0, printable.height);
  cairo_set_dash(cr, &dash, 1, 0);
  vd_stroke(cr, VD_RULE_GREY, 0.4);
  cairo_set_dash(cr, NULL, 0, 0);
}

/* Centred on x. It is `units` long, each of them in so many parts, and numbered in steps. */
static void paint_ruler(cairo_t *cr, double x, double y, double unit, int units, int parts,
                        const char *caption)
{
  const VdLabelStyle style = {VD_FACE_SANS, 8, VD_ALIGN_CENTRE};
  const double left = x - unit * units / 2;
  vd_trace_line(cr, left, y, unit * units, 0);
  for (int i = 0; i <= units * parts; i++)
    vd_trace_line(cr, left + i * unit / parts, y, 0,
                  i % parts == 0       ? 12
                  : i * 2 % parts == 0 ? 8
                                       : 5);
  vd_stroke(cr, VD_BLACK, 0.4);
  for (int i = 0; i <= units; i++) {
    g_autofree char *number = g_strdup_printf("%d", i);
    vd_label_draw_at(cr, number, style, left + i * unit, y + 14);
  }
  vd_label_draw_at(cr, caption, style, x, y - 13);
}

/* Millimetres either way from the origin, along x or along y, at some distance from that axis. */
static void paint_scale(cairo_t *cr, gboolean along_y, const char *caption)
{
  const double away = 22 * VD_MM;
  for (int i = -VD_LARGEST_OFFSET; i <= VD_LARGEST_OFFSET; i++) {
    const double length = i % 5 == 0 ? 20 : 12;
    if (along_y)
      vd_trace_line(cr, away, i * VD_MM, length, 0);
    else
      vd_trace_line(cr, i * VD_MM, -away, 0, -length);
  }
  vd_stroke(cr, VD_BLACK, 0.35);

  const VdLabelStyle style = {VD_FACE_SANS, 7, along_y ? VD_ALIGN_START : VD_ALIGN_CENTRE,
                              along_y ? VD_ALIGN_CENTRE : VD_ALIGN_END};
  for (int i = -VD_LARGEST_OFFSET; i <= VD_LARGEST_OFFSET; i += 5) {
    g_autofree char *number = g_strdup_printf(i == 0 ? "%d" : "%+d", i);
    vd_label_draw_at(cr, number, style, along_y ? away + 23 : i * VD_MM,
                     along_y ? i * VD_MM : -away - 22);
  }
  vd_label_draw_at(cr, caption, (VdLabelStyle){VD_FACE_SANS_BOLD, 9, style.across, style.down},
                   along_y ? away + 44 : 0, along_y ? 0 : -away - 36);
}

static void paint_instructions(cairo_t *cr, VdBox page, const char *title, const char *text)
{
  VdBox box = vd_box_inset(page, 72, 60);
  vd_colour_use(cr, VD_BLACK);
  vd_label_draw(cr, title, (VdLabelStyle){VD_FACE_SERIF_BOLD, 22}, vd_box_take_top(&box, 36));
  vd_label_draw(cr, text, (VdLabelStyle){VD_FACE_SERIF, 12}, vd_box_take_top(&box, 130));
}

static void paint_test_front(cairo_t *cr, VdBox page)
{
  const double x = page.width / 2;
  const double y = page.height / 2;
  const double reach = 45 * VD_MM;
  paint_instructions(cr, page, _("Test Page: Front"),
                     _("Print both pages on one sheet, with the printer and the settings that you "
                       "will use for the cards.\n\nLay your tape on a ruler below. If the two "
                       "disagree, the page was scaled: print at “Actual size”. Then turn "
                       "the sheet over."));
  vd_trace_line(cr, x - reach, y, 2 * reach, 0);
  vd_trace_line(cr, x, y - reach, 0, 2 * reach);
  vd_stroke(cr, VD_BLACK, 1);
  paint_ruler(cr, x, page.height - 190, VD_INCH, 6, 8, _("Inches"));
  paint_ruler(cr, x, page.height - 120, 10 * VD_MM, 15, 10, _("Centimetres"));
}

static void paint_test_back(cairo_t *cr, const VdPrintChoices *choices, VdBox page)
{
  paint_instructions(
      cr, page, _("Test Page: Back"),
      _("Hold the sheet up to a light, with these words towards you and upright. The cross on the "
        "front shows through. Read where its lines meet the two scales, and enter those numbers as "
        "the offset of the backs.\n\nThe ring is drawn with the offset that is set now. When the "
        "cross runs through its middle, the backs line up."));
  cairo_save(cr);
  cairo_translate(cr, page.width / 2, page.height / 2);
  paint_scale(cr, FALSE, _("Right (mm)"));
  paint_scale(cr, TRUE, _("Down (mm)"));
  cairo_translate(cr, choices->offset_x * VD_MM, choices->offset_y * VD_MM);
  cairo_new_path(cr);
  cairo_arc(cr, 0, 0, 5 * VD_MM, 0, 2 * G_PI);
  for (int quarter = 0; quarter < 4; quarter++) {
    vd_trace_line(cr, 2 * VD_MM, 0, 6 * VD_MM, 0);
    cairo_rotate(cr, G_PI_2);
  }
  vd_stroke(cr, VD_BLACK, 0.5);
  cairo_restore(cr);
}

void vd_test_page_paint(cairo_t *cr, const VdPrintChoices *choices, VdBox page, gboolean back)
{
  if (back)
    paint_test_back(cr, choices, page);
  else
    paint_test_front(cr, page);
}
