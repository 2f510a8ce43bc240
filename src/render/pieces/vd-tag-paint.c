#include "render/pieces/vd-tag-paint.h"

#include "photo/vd-tag.h"

void vd_tag_paint(cairo_t *cr, int id, VdBox box, double side)
{
  const guint64 cells = vd_tag_cells(id);
  box = vd_box_centre(box, side, side);
  cairo_save(cr);
  cairo_translate(cr, box.x, box.y);
  cairo_scale(cr, side / VD_TAG_CELLS, side / VD_TAG_CELLS);
  /* One path, so that no seam shows between the cells. */
  cairo_new_path(cr);
  for (int row = 0; row < VD_TAG_CELLS; row++)
    for (int column = 0; column < VD_TAG_CELLS; column++)
      if (cells >> (row * VD_TAG_CELLS + column) & 1)
        cairo_rectangle(cr, column, row, 1, 1);
  vd_colour_use(cr, VD_BLACK);
  cairo_fill(cr);
  cairo_restore(cr);
}
