#include "render/sketch/vd-sketch-caption.h"

enum { MAX_KEPT = 8000 };

struct VdCaption {
  char *text;
  VdFace face;
  GStrv words;
  int max_lines;
  /* Indexed by the number of lines, less one. */
  double widths[VD_CAPTION_MAX_LINES];
  int ends[VD_CAPTION_MAX_LINES][VD_CAPTION_MAX_LINES];    /* The word after each line's last. */
  char *lines[VD_CAPTION_MAX_LINES][VD_CAPTION_MAX_LINES]; /* Joined when first painted. */
};

static guint hash_caption(gconstpointer data)
{
  const VdCaption *caption = data;
  return g_str_hash(caption->text) + caption->face;
}

static gboolean same_caption(gconstpointer a, gconstpointer b)
{
  const VdCaption *one = a;
  const VdCaption *other = b;
  return one->face == other->face && g_str_equal(one->text, other->text);
}

static void free_caption(gpointer data)
{
  VdCaption *caption = data;
  for (int lines = 0; lines < caption->max_lines; lines++)
    for (int i = 0; i <= lines; i++)
      g_free(caption->lines[lines][i]);
  g_strfreev(caption->words);
  g_free(caption->text);
  g_free(caption);
}

static GHashTable *get_kept(void)
{
  static GPrivate of_this_thread = G_PRIVATE_INIT((GDestroyNotify)g_hash_table_unref);
  if (g_private_get(&of_this_thread) == NULL)
    g_private_set(&of_this_thread,
                  g_hash_table_new_full(hash_caption, same_caption, free_caption, NULL));
  return g_private_get(&of_this_thread);
}

/* `starts` holds where each word would begin on one line, and one more for the end. */
static double span(const double *starts, int first, int end, double space)
{
  return starts[end] - starts[first] - space;
}

/* Fills each line up to the limit, but leaves a word for every line to come. Returns the widest. */
static double break_lines(const double *starts, int words, double space, double limit, int lines,
                          int *ends)
{
  double widest = 0;
  int first = 0;
  for (int line = 0; line < lines; line++) {
    const int last_end = words - (lines - 1 - line);
    int end = line == lines - 1 ? words : first + 1;
    while (end < last_end && span(starts, first, end + 1, space) <= limit)
      end++;
    widest = MAX(widest, span(starts, first, end, space));
    ends[line] = first = end;
  }
  return widest;
}

static void balance(VdCaption *caption)
{
  const int words = (int)g_strv_length(caption->words);
  const VdLabelStyle em = {caption->face, 1};
  const double space = vd_label_width(" ", em);
  g_autofree double *starts = g_new0(double, (gsize)words + 1);
  for (int i = 0; i < words; i++)
    starts[i + 1] = starts[i] + vd_label_width(caption->words[i], em) + space;

  caption->max_lines = MIN(words, VD_CAPTION_MAX_LINES);
  for (int lines = 1; lines <= caption->max_lines; lines++) {
    int *ends = caption->ends[lines - 1];
    double too_narrow = 0;
    double enough = starts[words];
    while (lines > 1 && enough - too_narrow > 0.05) {
      const double limit = (too_narrow + enough) / 2;
      if (break_lines(starts, words, space, limit, lines, ends) <= limit)
        enough = limit;
      else
        too_narrow = limit;
    }
    caption->widths[lines - 1] = break_lines(starts, words, space, enough, lines, ends);
  }
}

/* Always at least one, which may be empty. */
static GStrv split_words(const char *text)
{
  g_auto(GStrv) parts = g_strsplit(text, " ", -1);
  g_autoptr(GPtrArray) words = g_ptr_array_new();
  for (GStrv part = parts; *part != NULL; part++)
    if (**part != '\0')
      g_ptr_array_add(words, g_strdup(*part));
  if (words->len == 0)
    g_ptr_array_add(words, g_strdup(""));
  g_ptr_array_add(words, NULL);
  return (GStrv)g_ptr_array_steal(words, NULL);
}

VdCaption *vd_caption_get(const char *text, VdFace face)
{
  const VdCaption wanted = {(char *)text, face};
  VdCaption *caption = g_hash_table_lookup(get_kept(), &wanted);
  if (caption == NULL) {
    caption = g_new0(VdCaption, 1);
    caption->text = g_strdup(text);
    caption->face = face;
    caption->words = split_words(text);
    balance(caption);
    g_hash_table_add(get_kept(), caption);
  }
  return caption;
}

void vd_caption_tidy(void)
{
  if (g_hash_table_size(get_kept()) > MAX_KEPT)
    g_hash_table_remove_all(get_kept());
}

int vd_caption_max_lines(const VdCaption *caption)
{
  return caption->max_lines;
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

static const char *get_line(VdCaption *caption, int lines, int index)
{
  char **slot = &caption->lines[lines - 1][index];
  if (*slot == NULL) {
    const int *ends = caption->ends[lines - 1];
    const int first = index > 0 ? ends[index - 1] : 0;
    GString *text = g_string_new(caption->words[first]);
    for (int i = first + 1; i < ends[index]; i++)
      g_string_append(g_string_append_c(text, ' '), caption->words[i]);
    *slot = g_string_free(text, FALSE);
  }
  return *slot;
}

void vd_caption_paint(VdCaption *caption, cairo_t *cr, double x, double y, double size, int lines,
                      VdAlign across)
{
  const VdLabelStyle style = {caption->face, size, across, VD_ALIGN_CENTRE};
  for (int i = 0; i < lines; i++)
    vd_label_draw_at(cr, get_line(caption, lines, i), style, x,
                     y + (i + 0.5) * VD_CAPTION_LEADING * size);
}
