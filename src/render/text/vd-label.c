#include "render/text/vd-label.h"

#include "base/vd-text.h"

#include <math.h>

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

/* Lines from `first` up to `end`, the first of them at the top of the box. */
static void show(cairo_t *cr, const VdLettering *lettering, VdLabelStyle style, VdBox box,
                 int first, int end)
{
  g_autofree cairo_glyph_t *placed = g_new(cairo_glyph_t, lettering->glyphs->len);
  int count = 0;
  for (guint r = 0; r < lettering->runs->len; r++) {
    const VdGlyphRun *run = &g_array_index(lettering->runs, VdGlyphRun, r);
    const double x = box.x + (box.width - run->line_width * style.size) * share(style.across);
    const double y = box.y + ((run->line - first) * VD_LINE_HEIGHT + BASELINE) * style.size;
    for (guint i = 0; run->line >= first && run->line < end && i < run->n_glyphs; i++) {
      const cairo_glyph_t *glyph =
          &g_array_index(lettering->glyphs, cairo_glyph_t, run->first_glyph + i);
      placed[count++] =
          (cairo_glyph_t){glyph->index, x + glyph->x * style.size, y + glyph->y * style.size};
    }
    /* Each call costs cairo as much as many glyphs do, so lines in one font go together. */
    if (count > 0 && (r + 1 == lettering->runs->len || run[1].font != run->font)) {
      cairo_set_font_face(cr, run->font);
      cairo_set_font_size(cr, style.size);
      cairo_show_glyphs(cr, placed, count);
      count = 0;
    }
  }
}

static void show_aligned(cairo_t *cr, const VdLettering *lettering, VdLabelStyle style, VdBox box)
{
  box.y += (box.height - lettering->n_lines * style.size * VD_LINE_HEIGHT) * share(style.down);
  show(cr, lettering, style, box, 0, lettering->n_lines);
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
  show_aligned(cr, lettering, style, box);
}

void vd_label_draw_at(cairo_t *cr, const char *text, VdLabelStyle style, double x, double y)
{
  if (!vd_text_is_empty(text) && style.size > 0)
    show_aligned(cr, vd_lettering_get(text, style.face, 0), style, (VdBox){x, y, 0, 0});
}

void vd_label_draw_lines(cairo_t *cr, const char *text, VdLabelStyle style, VdBox box, int first)
{
  const int count = (int)floor(box.height / (style.size * VD_LINE_HEIGHT) + SLACK);
  if (!vd_text_is_empty(text))
    show(cr, wrap(text, style, box.width), style, box, first, first + count);
}
