#include "render/sketch/vd-sketch-caption.h"

enum { MOST_CACHED = 8000 };
/* In ems: enough to push the last word of the longest line on to the next. */
static const double NARROWER = 0.01;

static GHashTable *caches[VD_N_FACES];

static void free_caption(gpointer data)
{
  VdCaption *caption = data;
  g_free(caption->text);
  g_free(caption);
}

/* Has Pango wrap it ever more narrowly, and notes the least width for each number of lines. */
static void measure(VdCaption *caption)
{
  const VdLettering *lettering = vd_lettering_get(caption->text, caption->face, 0);
  double width = caption->widths[0] = lettering->width;
  caption->max_lines = 1;
  while (width > 1) {
    lettering = vd_lettering_get(caption->text, caption->face, width - NARROWER);
    if (lettering->splits_word || lettering->n_lines > VD_CAPTION_MAX_LINES ||
        lettering->width >= width)
      return;
    for (; caption->max_lines < lettering->n_lines; caption->max_lines++)
      caption->widths[caption->max_lines] = width;
    width = caption->widths[caption->max_lines - 1] = lettering->width;
  }
}

VdCaption *vd_caption_get(const char *text, VdFace face)
{
  if (caches[face] == NULL)
    caches[face] = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, free_caption);
  VdCaption *caption = g_hash_table_lookup(caches[face], text);
  if (caption == NULL) {
    caption = g_new(VdCaption, 1);
    *caption = (VdCaption){g_strdup(text), face};
    measure(caption);
    g_hash_table_insert(caches[face], caption->text, caption);
  }
  return caption;
}

void vd_caption_tidy(void)
{
  for (VdFace face = 0; face < VD_N_FACES; face++)
    if (caches[face] != NULL && g_hash_table_size(caches[face]) > MOST_CACHED)
      g_hash_table_remove_all(caches[face]);
}

double vd_caption_width(const VdCaption *caption, int lines)
{
  return caption->widths[lines - 1];
}

int vd_caption_lines_for(const VdCaption *caption, double ems)
{
  int best = 1;
  for (int lines = 2; lines <= caption->max_lines && caption->widths[best - 1] > ems; lines++)
    if (caption->widths[lines - 1] < caption->widths[best - 1])
      best = lines;
  return best;
}

void vd_caption_paint(const VdCaption *caption, cairo_t *cr, double x, double y, double size,
                      int lines, VdAlign across)
{
  vd_label_draw_wrapped_at(cr, caption->text, (VdLabelStyle){caption->face, size, across},
                           vd_caption_width(caption, lines) + NARROWER / 2, x, y);
}
