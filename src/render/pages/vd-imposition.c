#include "render/pages/vd-imposition.h"

static const double CARD_GAP = 0.5 * VD_INCH;
static const double TOKEN_GAP = 3 * VD_MM;
/* Room for a line of text at the foot, and for backs that are offset. */
static const double TOKEN_MARGINS[] = {VD_PAPER_MARGIN + 7, VD_PAPER_MARGIN + 12};
/* A sheet cannot fold into two faces as large as itself; this makes 5 in by 7.5. */
static const double LARGEST_FOLDED = 1.25;

VdBox vd_page_box(VdPaperSize paper)
{
  return paper == VD_PAPER_A4 ? (VdBox){0, 0, 210 * VD_MM, 297 * VD_MM}
                              : (VdBox){0, 0, 8.5 * VD_INCH, 11 * VD_INCH};
}

static double cell_height(const VdImposition *imposition)
{
  return imposition->height * (imposition->layout == VD_LAYOUT_FOLD ? 2 : 1);
}

static void impose_cards(VdImposition *imposition, VdCardSize size)
{
  const gboolean folded = imposition->layout == VD_LAYOUT_FOLD;
  imposition->shape = size == VD_CARD_FULL && !folded ? VD_CARD_TALL : VD_CARD_WIDE;
  const VdBox card = vd_card_box(imposition->shape);
  const double widest = (imposition->page.width - 2 * VD_PAPER_MARGIN) / card.width;
  const double scale = size == VD_CARD_4X6 ? 1
                       : folded            ? MIN(LARGEST_FOLDED, widest)
                                           : imposition->page.width / card.width;
  imposition->width = card.width * scale;
  imposition->height = card.height * scale;
  imposition->gap = CARD_GAP;
  imposition->columns = 1;
  imposition->rows = size == VD_CARD_4X6 && !folded ? 2 : 1;
}

static void impose_tokens(VdImposition *imposition, const VdPrintChoices *choices)
{
  const VdBox room = vd_box_inset(imposition->page, TOKEN_MARGINS[0], TOKEN_MARGINS[1]);
  imposition->width = choices->base_width * VD_MM;
  imposition->height =
      choices->shape == VD_BASE_ROUND ? imposition->width : choices->base_depth * VD_MM;
  imposition->gap = TOKEN_GAP;
  imposition->columns = (int)((room.width + TOKEN_GAP) / (imposition->width + TOKEN_GAP));
  imposition->rows = (int)((room.height + TOKEN_GAP) / (cell_height(imposition) + TOKEN_GAP));
}

VdImposition vd_imposition_of(const VdPrintChoices *choices, gboolean two_faced)
{
  VdImposition imposition = {.page = vd_page_box(choices->paper),
                             .layout = two_faced ? choices->layout : VD_LAYOUT_FRONTS,
                             .offset_x = choices->offset_x * VD_MM,
                             .offset_y = choices->offset_y * VD_MM};
  if (vd_sheet_traits[choices->what].tokens)
    impose_tokens(&imposition, choices);
  else
    impose_cards(&imposition, choices->size);
  return imposition;
}

VdSlot vd_imposition_slot(const VdImposition *imposition, int slot, gboolean back)
{
  const double across = imposition->width + imposition->gap;
  const double down = cell_height(imposition) + imposition->gap;
  const VdBox grid = vd_box_centre(imposition->page, imposition->columns * across - imposition->gap,
                                   imposition->rows * down - imposition->gap);
  const int row = slot / imposition->columns;
  VdBox box = {grid.x + slot % imposition->columns * across, grid.y + row * down, imposition->width,
               imposition->height};

  /* The fold is the front edge of both faces. */
  if (imposition->layout == VD_LAYOUT_FOLD) {
    box.y += back ? 0 : box.height;
    return (VdSlot){box, back};
  }
  if (!back)
    return (VdSlot){box, FALSE};

  /* Backs alone are for a sheet of fronts that goes in again, turned like a page of a book. */
  const gboolean short_edge = imposition->layout == VD_LAYOUT_DUPLEX_SHORT;
  if (short_edge)
    box.y = imposition->page.height - box.y - box.height;
  else
    box.x = imposition->page.width - box.x - box.width;
  box.x += imposition->offset_x;
  box.y += imposition->offset_y;
  return (VdSlot){box, short_edge};
}
