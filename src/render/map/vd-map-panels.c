#include "render/map/vd-map-panels.h"

#include "render/map/vd-map-canvas.h"

#include <math.h>

/* In points. */
static const double TITLE = 15;
static const double GAP = 8;
/* A narrower map is bare, and its signs shrink with it down to the least share. */
static const double ROOMY = 380;
static const double LEAST_PEN = 0.75;
/* Of the width, when others stand beside it. */
static const double FIRST_SHARE = 0.665;

static double title_height(const VdMapPanel *panel, double pen)
{
  return panel->title != NULL ? TITLE * pen : 0;
}

static gboolean is_bare(const GPtrArray *panels, double width, double pen)
{
  return panels->len > 1 && width < ROOMY * pen;
}

/* All the panels show one table. */
static double panel_height(const GPtrArray *panels, double width, double pen)
{
  const VdMapPanel *first = panels->pdata[0];
  const VdPoint size = vd_map_size(first->map->map);
  return title_height(first, pen) + (is_bare(panels, width, pen)
                                         ? width * size.y / size.x
                                         : vd_map_frame_height(first->map, width, pen));
}

static guint count_rows(const GPtrArray *panels, guint columns)
{
  return (panels->len - 1 + columns - 1) / columns;
}

static guint columns_below(const GPtrArray *panels)
{
  return panels->len <= 3 ? 2 : panels->len <= 7 ? 3 : 4;
}

double vd_map_panels_height(const GPtrArray *panels, double width, double pen)
{
  const guint columns = columns_below(panels);
  const double gap = GAP * pen;
  return panel_height(panels, width, pen) +
         count_rows(panels, columns) *
             (gap + panel_height(panels, (width + gap) / columns - gap, pen));
}

static void paint_panel(cairo_t *cr, const VdMapPanel *panel, VdBox box, const VdMapFrame *style,
                        gboolean bare)
{
  const double title = title_height(panel, style->pen);
  vd_box_take_top(&box, title);
  const double pen =
      style->pen * (bare ? CLAMP(sqrt(box.width / style->pen / ROOMY), LEAST_PEN, 1) : 1);
  VdMapFrame frame = bare ? vd_map_frame_fit_bare(panel->map, box, style->look, pen)
                          : vd_map_frame_fit(panel->map, box, style->look, pen);
  frame.underlay = style->underlay;
  cairo_save(cr);
  /* A card may hang over the table's edge, but not into the next map. */
  vd_box_trace(cr, vd_box_inset(box, -2 * style->pen, -2 * style->pen));
  cairo_clip(cr);
  vd_map_paint(cr, panel->map, panel->before, &frame);
  cairo_restore(cr);

  const VdBox table = vd_map_frame_table(&frame, panel->map);
  const double top = table.y - title - (bare ? 1 : 4) * style->pen;
  g_auto(VdMapCanvas) canvas = vd_map_canvas_open(cr, panel->map, style);
  const int viewer = panel->map->viewer;
  vd_colour_use(cr, viewer >= 0 ? vd_map_side_ink(&canvas, viewer) : canvas.ink);
  vd_label_draw(cr, panel->title,
                (VdLabelStyle){VD_FACE_SERIF_BOLD, viewer >= 0 && bare ? 9.5 : 10.5, VD_ALIGN_START,
                               VD_ALIGN_END},
                (VdBox){table.x / style->pen, top / style->pen,
                        (box.x + box.width - table.x) / style->pen, TITLE});
}

void vd_map_panels_paint(cairo_t *cr, const GPtrArray *panels, VdBox box, const VdMapFrame *style)
{
  const double pen = style->pen;
  const double gap = GAP * pen;
  guint columns = columns_below(panels);
  VdBox first;
  if (panels->len == 1 || box.height > box.width * 0.9) {
    const double share =
        panel_height(panels, box.width, pen) / vd_map_panels_height(panels, box.width, pen);
    first = vd_box_take_top(&box, box.height * share);
    vd_box_take_top(&box, gap);
  } else {
    const double width = (box.width - gap) * (panels->len == 2 ? 0.5 : FIRST_SHARE);
    box = vd_box_centre(box, box.width, MIN(box.height, panel_height(panels, width, pen)));
    first = vd_box_take_left(&box, width);
    vd_box_take_left(&box, gap);
    columns = panels->len > 4 ? 2 : 1;
  }
  paint_panel(cr, panels->pdata[0], first, style, is_bare(panels, first.width, pen));
  for (guint i = 1; i < panels->len; i++) {
    const double across = (box.width + gap) / columns;
    const double down = (box.height + gap) / count_rows(panels, columns);
    const guint row = (i - 1) / columns;
    const VdBox cell = {box.x + (i - 1) % columns * across, box.y + row * down, across - gap,
                        down - gap};
    paint_panel(cr, panels->pdata[i], cell, style, is_bare(panels, cell.width, pen));
  }
}
