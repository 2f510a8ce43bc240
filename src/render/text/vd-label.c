#include "render/text/vd-label.h"

#include "base/vd-text.h"

#include <math.h>
#include <pango/pangocairo.h>

/* From the top of a line to its baseline. Ours, and not the font's, so that every face centres. */
static const double BASELINE = 0.94;
/* Text shrinks in steps, since each new size costs cairo a new font. */
static const double SHRINK = 0.93;
/* A word is broken rather than shrunk below this share of the size. */
static const double SMALLEST_WHOLE_WORD = 0.45;
static const double SLACK = 1e-6;

static double share(VdAlign align)
{
  return align / 2.0;
}

static const VdLettering *wrap(const char *text, VdLabelStyle style, double width)
{
  return vd_lettering_get(text, style.face, (width + SLACK / 2) / style.size);
}

/* Leaves the size that fits in the style. */
static const VdLettering *fit(const char *text, VdLabelStyle *style, double width, double height)
{
  const double largest = style->size = MIN(style->size, height / VD_LINE_HEIGHT);
  const double length = vd_lettering_get(text, style->face, 0)->width;
  while (TRUE) {
    const double lines = floor(height / (style->size * VD_LINE_HEIGHT) + SLACK);
    /* Wrapping is not tried where the lines are too few in any case. */
    if (length * style->size <= lines * width + SLACK) {
      const VdLettering *lettering = wrap(text, *style, width);
      if (lettering->n_lines <= lines && lettering->width * style->size <= width + SLACK &&
          (!lettering->splits_word || style->size < largest * SMALLEST_WHOLE_WORD))
        return lettering;
    }
    style->size *= SHRINK;
  }
}

typedef void (*Setter)(cairo_t *cr, PangoLayoutLine *line);

/* Lines from `first` up to `end`, the first of them at the top of the box. */
static void show(cairo_t *cr, const VdLettering *lettering, VdLabelStyle style, VdBox box,
                 int first, int end, Setter set)
{
  const double scale = style.size * PANGO_SCALE / VD_EM;
  cairo_save(cr);
  cairo_translate(cr, box.x, box.y);
  cairo_scale(cr, scale, scale);
  const GSList *line = g_slist_nth(pango_layout_get_lines_readonly(lettering->layout), first);
  for (int i = 0; line != NULL && first + i < end; i++, line = line->next) {
    const double x = (box.width - vd_line_width(line->data) * style.size) * share(style.across);
    cairo_move_to(cr, x / scale, (i * VD_LINE_HEIGHT + BASELINE) * style.size / scale);
    set(cr, line->data);
  }
  if (set == pango_cairo_show_layout_line)
    cairo_new_path(cr);
  cairo_restore(cr);
}

static void show_aligned(cairo_t *cr, const VdLettering *lettering, VdLabelStyle style, VdBox box,
                         Setter set)
{
  box.y += (box.height - lettering->n_lines * style.size * VD_LINE_HEIGHT) * share(style.down);
  show(cr, lettering, style, box, 0, lettering->n_lines, set);
}

double vd_label_width(const char *text, VdLabelStyle style)
{
  return vd_text_is_empty(text) ? 0 : vd_lettering_get(text, style.face, 0)->width * style.size;
}

int vd_label_count_lines(const char *text, VdLabelStyle style, double width)
{
  return vd_text_is_empty(text) ? 0 : wrap(text, style, width)->n_lines;
}

double vd_label_fit(const char *text, VdLabelStyle style, double width, double height)
{
  if (!vd_text_is_empty(text) && width > 0 && height > 0 && style.size > 0)
    fit(text, &style, width, height);
  return style.size;
}

void vd_label_draw(cairo_t *cr, const char *text, VdLabelStyle style, VdBox box)
{
  if (vd_text_is_empty(text) || !(box.width > 0 && box.height > 0 && style.size > 0))
    return;
  const VdLettering *lettering = fit(text, &style, box.width, box.height);
  show_aligned(cr, lettering, style, box, pango_cairo_show_layout_line);
}

void vd_label_draw_at(cairo_t *cr, const char *text, VdLabelStyle style, double x, double y)
{
  vd_label_draw_wrapped_at(cr, text, style, 0, x, y);
}

void vd_label_draw_lines(cairo_t *cr, const char *text, VdLabelStyle style, VdBox box, int first)
{
  const int count = (int)floor(box.height / (style.size * VD_LINE_HEIGHT) + SLACK);
  if (!vd_text_is_empty(text))
    show(cr, wrap(text, style, box.width), style, box, first, first + count,
         pango_cairo_show_layout_line);
}

void vd_label_draw_wrapped_at(cairo_t *cr, const char *text, VdLabelStyle style, double ems,
                              double x, double y)
{
  if (!vd_text_is_empty(text) && style.size > 0)
    show_aligned(cr, vd_lettering_get(text, style.face, ems), style, (VdBox){x, y, 0, 0},
                 pango_cairo_show_layout_line);
}

void vd_label_trace_wrapped_at(cairo_t *cr, const char *text, VdLabelStyle style, double ems,
                               double x, double y)
{
  if (!vd_text_is_empty(text) && style.size > 0)
    show_aligned(cr, vd_lettering_get(text, style.face, ems), style, (VdBox){x, y, 0, 0},
                 pango_cairo_layout_line_path);
}
