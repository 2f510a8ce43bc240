#include "render/pages/vd-article-layout.h"

#include "render/map/vd-map-paint.h"
#include "render/map/vd-map-panels.h"
#include "render/pages/vd-columns.h"
#include "view/vd-paper.h"

#include <glib/gi18n.h>

static void paint_masthead(const VdArticleLayout *layout, cairo_t *cr,
                           const VdSideStyle *side_style)
{
  VdBox box = layout->text;
  box = vd_box_take_top(&box, VD_ARTICLE_MASTHEAD - 12);
  vd_fill_box(cr, (VdBox){box.x, box.y + box.height - 1, box.width, 2}, side_style->ink);
  vd_box_take_bottom(&box, 6);
  if (side_style->side != NULL) {
    vd_emblem_paint_badge(cr, side_style->emblem, side_style->ground,
                          vd_box_take_right(&box, box.height));
    vd_box_take_right(&box, 12);
  }
  if (layout->article->subtitle != NULL) {
    vd_colour_use(cr, VD_TEXT_GREY);
    vd_label_draw(cr, layout->article->subtitle,
                  (VdLabelStyle){VD_FACE_SERIF_ITALIC, 11, VD_ALIGN_START, VD_ALIGN_CENTRE},
                  vd_box_take_bottom(&box, 15));
  }
  vd_colour_use(cr, side_style->ink);
  vd_label_draw(cr, layout->article->title,
                (VdLabelStyle){VD_FACE_SERIF_BOLD, 24, VD_ALIGN_START, VD_ALIGN_END}, box);
}

static void paint_footer(const VdArticleLayout *layout, cairo_t *cr, guint page)
{
  VdBox box = {layout->text.x, layout->page.height - VD_PAPER_MARGIN - 12, layout->text.width, 12};
  g_autofree char *folio =
      g_strdup_printf(_("Page %d of %d"), (int)page + 1, (int)layout->pages->len);
  vd_colour_use(cr, VD_TEXT_GREY);
  vd_label_draw(cr, folio, (VdLabelStyle){VD_FACE_SERIF_ITALIC, 8.5, VD_ALIGN_END},
                vd_box_take_right(&box, 110));
  vd_label_draw(cr, layout->article->title, (VdLabelStyle){VD_FACE_SERIF_ITALIC, 8.5}, box);
}

static void paint_cell(cairo_t *cr, const char *text, const VdSlice *slice, guint column, VdBox box)
{
  int crossed = 0;
  const int boxes = vd_boxes_count(text, &crossed);
  if (boxes == 0) {
    vd_label_draw_lines(cr, text, vd_cell_style(slice->row, column), box, slice->first_line);
  } else if (slice->first_line == 0) {
    vd_trace_tick_boxes(cr, box.x, box.y + 1, VD_CELL_BOX_PITCH, VD_CELL_BOXES_IN_A_ROW, boxes,
                        crossed);
    vd_stroke(cr, VD_BLACK, 0.4);
  }
}

static void paint_row(const VdArticleLayout *layout, cairo_t *cr, const VdSideStyle *side_style,
                      const VdSlice *slice, VdBox box)
{
  const VdBlock *table = layout->article->blocks->pdata[slice->block];
  const double *widths = layout->columns->pdata[slice->block];
  char *const *cells = table->rows->pdata[slice->row];
  const gboolean header = slice->row == 0;
  if (header)
    vd_fill_box(cr, box, side_style->tint);
  vd_trace_line(cr, box.x, box.y + box.height, box.width, 0);
  vd_stroke(cr, header ? side_style->ink : VD_RULE_GREY, header ? 0.8 : 0.4);

  vd_colour_use(cr, header ? side_style->ink : VD_BLACK);
  for (guint column = 0; cells[column] != NULL; column++) {
    const VdBox cell = vd_box_take_left(&box, widths[column]);
    paint_cell(
        cr, cells[column], slice, column,
        vd_box_centre(cell, cell.width - 2 * VD_CELL_PADDING, slice->n_lines * VD_CELL_BOX_PITCH));
  }
}

static void paint_maps(cairo_t *cr, const VdSideStyle *side_style, const VdBlock *maps, VdBox box)
{
  const VdMapFrame style = {side_style->black_and_white ? VD_MAP_BLACK_AND_WHITE : VD_MAP_LIGHT,
                            VD_ARTICLE_MAP_PEN};
  vd_map_paint_key(cr, maps->panels, &box, style.look);
  vd_box_take_bottom(&box, VD_ARTICLE_ABOVE_KEY);
  vd_map_panels_paint(cr, maps->panels, box, &style);
}

void vd_article_paint(const VdArticleLayout *layout, cairo_t *cr, const VdSideStyle *side_style,
                      guint page)
{
  if (page == 0)
    paint_masthead(layout, cr, side_style);
  const GArray *slices = layout->pages->pdata[page];
  VD_EACH_IN (const VdSlice, slice, slices) {
    const VdBlock *block = layout->article->blocks->pdata[slice->block];
    const VdBox box = {layout->text.x, slice->y, layout->text.width, slice->height};
    if (block->kind == VD_BLOCK_TABLE) {
      paint_row(layout, cr, side_style, slice, box);
    } else if (block->kind == VD_BLOCK_MAPS) {
      paint_maps(cr, side_style, block, box);
    } else {
      vd_colour_use(cr, block->kind == VD_BLOCK_HEADING ? side_style->ink : VD_BLACK);
      vd_label_draw_lines(cr, block->text, vd_article_block_style(block->kind), box,
                          slice->first_line);
    }
  }
  paint_footer(layout, cr, page);
}
