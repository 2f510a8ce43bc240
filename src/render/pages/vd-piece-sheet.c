#include "render/pages/vd-piece-sheet.h"

#include "render/pieces/vd-token.h"

#include <glib/gi18n.h>

static const double MARK_CLEARANCE = 4;
static const double MARK_LENGTH = 11;
static const double MARK_WIDTH = 0.4;

gboolean vd_piece_is_two_faced(VdSheet what, gboolean set_of_40)
{
  return what == VD_SHEET_CARDS || what == VD_SHEET_KIT || (what == VD_SHEET_MARKERS && set_of_40);
}

static VdTokenFace token_face(const VdView *view, VdSheet what, const VdOwnPiece *piece,
                              gboolean back)
{
  if (view->set_of_40 && piece->unit->kind == VD_KIND_MARKER)
    return back ? VD_TOKEN_UNDERSIDE : VD_TOKEN_TOP;
  return what == VD_SHEET_COUNTERS ? VD_TOKEN_COUNTER
         : what == VD_SHEET_LABELS ? VD_TOKEN_LABEL
                                   : VD_TOKEN_MARKER;
}

void vd_piece_paint(cairo_t *cr, const VdSideStyle *side_style, const VdPrintChoices *choices,
                    const VdImposition *imposition, const VdOwnPiece *piece, gboolean back)
{
  if (vd_sheet_traits[choices->what].tokens) {
    vd_token_paint(cr, side_style, token_face(side_style->view, choices->what, piece, back),
                   piece->number, piece->tag, (VdBox){0, 0, imposition->width, imposition->height},
                   choices->shape == VD_BASE_ROUND);
    return;
  }
  const double scale = imposition->width / vd_card_box(imposition->shape).width;
  cairo_save(cr);
  cairo_scale(cr, scale, scale);
  if (choices->what == VD_SHEET_COVERS)
    vd_card_paint_cover(cr, side_style, imposition->shape, piece->number, piece->tag);
  else if (back)
    vd_card_paint_back(cr, side_style, imposition->shape, piece);
  else
    vd_card_paint_front(cr, side_style, imposition->shape, piece->number, piece->tag,
                        vd_unit_is_spare(piece->unit) ? VD_NO_SYMBOL : piece->unit->arm);
  cairo_restore(cr);
}

static void move_to_slot(cairo_t *cr, VdSlot slot)
{
  const VdBox box = slot.box;
  const cairo_matrix_t upright = {1, 0, 0, 1, box.x, box.y};
  const cairo_matrix_t turned = {-1, 0, 0, -1, box.x + box.width, box.y + box.height};
  cairo_transform(cr, slot.turned ? &turned : &upright);
}

static void trace_marks_beside(cairo_t *cr, VdBox box, double y)
{
  vd_trace_line(cr, box.x - MARK_CLEARANCE, y, -MARK_LENGTH, 0);
  vd_trace_line(cr, box.x + box.width + MARK_CLEARANCE, y, MARK_LENGTH, 0);
}

static gboolean has_room_for_marks(VdBox box)
{
  return MIN(box.x, box.y) >= VD_PAPER_MARGIN + MARK_CLEARANCE + MARK_LENGTH;
}

/* A card that fills the sheet has a line along each edge that is to be cut. */
static void trace_cut_lines(cairo_t *cr, VdBox box, VdBox page)
{
  const double margin = VD_PAPER_MARGIN + MARK_WIDTH / 2;
  const VdBox room = vd_box_inset(page, margin, margin);
  const VdBox cut = vd_box_centre(box, MIN(box.width, room.width), MIN(box.height, room.height));
  if (box.width < page.width - 1) {
    vd_box_trace(cr, cut);
    return;
  }
  /* An offset may push a back's line out of reach; the front has it too. */
  for (int far = 0; far <= 1 && box.height < page.height; far++) {
    const double y = cut.y + far * cut.height;
    if (y > room.y - 0.01 && y < room.y + room.height + 0.01)
      vd_trace_line(cr, room.x, y, room.width, 0);
  }
}

static void trace_cut_marks(cairo_t *cr, VdBox box)
{
  for (int far = 0; far <= 1; far++) {
    const double x = box.x + far * box.width;
    trace_marks_beside(cr, box, box.y + far * box.height);
    vd_trace_line(cr, x, box.y - MARK_CLEARANCE, 0, -MARK_LENGTH);
    vd_trace_line(cr, x, box.y + box.height + MARK_CLEARANCE, 0, MARK_LENGTH);
  }
}

static void paint_marks(cairo_t *cr, const VdImposition *imposition, int count, gboolean back)
{
  const gboolean folded = imposition->layout == VD_LAYOUT_FOLD;
  VdBox box = {0};
  for (int slot = 0; slot < count; slot++) {
    box = vd_imposition_slot(imposition, slot, back || folded).box;
    box.height *= folded ? 2 : 1;
    if (has_room_for_marks(box))
      trace_cut_marks(cr, box);
    else
      trace_cut_lines(cr, box, imposition->page);
  }
  vd_stroke(cr, VD_BLACK, MARK_WIDTH);
  if (folded) {
    const double dash = 1.5;
    cairo_set_dash(cr, &dash, 1, 0);
    if (has_room_for_marks(box))
      trace_marks_beside(cr, box, box.y + box.height / 2);
    else
      vd_trace_line(cr, box.x, box.y + box.height / 2, box.width, 0);
    vd_stroke(cr, VD_BLACK, MARK_WIDTH);
    cairo_set_dash(cr, NULL, 0, 0);
  }
}

/* A line at the foot, by which a pile of sheets can be sorted. */
static void paint_caption(cairo_t *cr, const VdSideStyle *side_style, VdSheet what, VdBox page,
                          int sheet, int sheets)
{
  g_autofree char *text = g_strdup_printf(_("%s · %s · sheet %d of %d"), side_style->side->name,
                                          vd_term_label(vd_sheets, what), sheet + 1, sheets);
  vd_colour_use(cr, VD_TEXT_GREY);
  vd_label_draw(
      cr, text, (VdLabelStyle){VD_FACE_SERIF, 8, VD_ALIGN_CENTRE, VD_ALIGN_CENTRE},
      vd_box_inset((VdBox){0, page.height - VD_PAPER_MARGIN - 11, page.width, 11}, 110, 0));
}

/* Which piece a label goes on. It is cut off, since in the set of 40 the number is a secret. */
static void paint_label_name(cairo_t *cr, const VdSideStyle *side_style,
                             const VdImposition *imposition, const VdOwnPiece *piece)
{
  g_autofree char *name = g_strdup_printf("%s %d", side_style->side->name, piece->number);
  vd_colour_use(cr, VD_TEXT_GREY);
  vd_label_draw(cr, name, (VdLabelStyle){VD_FACE_SANS, 6, VD_ALIGN_CENTRE, VD_ALIGN_CENTRE},
                (VdBox){0, -imposition->gap, imposition->width, imposition->gap});
}

int vd_piece_sheet_count(const VdPaper *paper, const VdImposition *imposition)
{
  const int slots = imposition->columns * imposition->rows;
  return ((int)paper->pieces->len + slots - 1) / slots;
}

void vd_piece_sheet_paint(cairo_t *cr, const VdPaper *paper, const VdPrintChoices *choices,
                          const VdImposition *imposition, int sheet, gboolean back)
{
  const VdSideStyle side_style = vd_side_style_of(paper->view, choices->black_and_white);
  const gboolean folded = imposition->layout == VD_LAYOUT_FOLD;
  const int slots = imposition->columns * imposition->rows;
  const int count = MIN(slots, (int)paper->pieces->len - sheet * slots);
  for (int slot = 0; slot < count; slot++) {
    for (gboolean face = back; face <= (back || folded); face++) {
      cairo_save(cr);
      move_to_slot(cr, vd_imposition_slot(imposition, slot, face));
      vd_piece_paint(cr, &side_style, choices, imposition,
                     paper->pieces->pdata[sheet * slots + slot], face);
      if (choices->what == VD_SHEET_LABELS)
        paint_label_name(cr, &side_style, imposition, paper->pieces->pdata[sheet * slots + slot]);
      cairo_restore(cr);
    }
  }
  if (!vd_sheet_traits[choices->what].tokens)
    paint_marks(cr, imposition, count, back);
  if (!back && (vd_sheet_traits[choices->what].tokens || choices->size == VD_CARD_4X6))
    paint_caption(cr, &side_style, choices->what, imposition->page, sheet,
                  vd_piece_sheet_count(paper, imposition));
}
