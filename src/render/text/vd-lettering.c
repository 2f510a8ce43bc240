#include "render/text/vd-lettering.h"

#include "render/text/vd-shaper.h"

/*
 * Sentences seldom repeat, but their words and digits do. So plain text is put together from those,
 * each shaped once. Pango gets a whole paragraph only where words do not simply follow one another.
 */

typedef struct {
  VdLettering lettering;
  VdFace face;
  GString *part;
  guint line_start; /* The first run of the line being filled. */
  double x;
} Compositor;

static void compositor_free(gpointer data)
{
  Compositor *compositor = data;
  g_array_unref(compositor->lettering.runs);
  g_array_unref(compositor->lettering.glyphs);
  g_string_free(compositor->part, TRUE);
  g_free(compositor);
}

static Compositor *start_afresh(VdFace face)
{
  static GPrivate of_this_thread = G_PRIVATE_INIT(compositor_free);
  Compositor *compositor = g_private_get(&of_this_thread);
  if (compositor == NULL) {
    compositor = g_new0(Compositor, 1);
    compositor->lettering.runs = g_array_new(FALSE, FALSE, sizeof(VdGlyphRun));
    compositor->lettering.glyphs = g_array_new(FALSE, FALSE, sizeof(cairo_glyph_t));
    compositor->part = g_string_new(NULL);
    g_private_set(&of_this_thread, compositor);
  }
  *compositor = (Compositor){{.runs = g_array_set_size(compositor->lettering.runs, 0),
                              .glyphs = g_array_set_size(compositor->lettering.glyphs, 0)},
                             face,
                             compositor->part};
  return compositor;
}

/* Written from left to right, and broken into lines at spaces. */
static gboolean is_plain_letter(gunichar letter)
{
  static const gunichar RANGES[][2] = {
      {' ', 0x52f},     /* Latin, Greek and Cyrillic */
      {0x1e00, 0x1fff}, /* their rarer accents */
      {0x2010, 0x2026}, /* dashes and quotes */
      {0x20a0, 0x22ff}, /* currencies, arrows and signs */
  };
  for (gsize i = 0; i < G_N_ELEMENTS(RANGES); i++)
    if (letter >= RANGES[i][0] && letter <= RANGES[i][1])
      return TRUE;
  return FALSE;
}

static gboolean is_plain(const char *text, const char *end)
{
  for (; text < end; text = g_utf8_next_char(text))
    if (!g_ascii_isprint(*text) && !is_plain_letter(g_utf8_get_char(text)))
      return FALSE;
  return TRUE;
}

static const VdLettering *shape(Compositor *compositor, const char *text, gsize length, double wrap)
{
  g_string_append_len(g_string_truncate(compositor->part, 0), text, (gssize)length);
  return vd_shaper_get(compositor->part->str, compositor->face, wrap);
}

/* Where the compositor stood, so that what does not fit can be taken back. */
typedef struct {
  guint n_runs;
  guint n_glyphs;
  guint line_start;
  int n_lines;
  double width;
  double x;
} Place;

static Place get_place(const Compositor *compositor)
{
  const VdLettering *whole = &compositor->lettering;
  return (Place){whole->runs->len, whole->glyphs->len, compositor->line_start,
                 whole->n_lines,   whole->width,       compositor->x};
}

static void go_back(Compositor *compositor, Place place)
{
  VdLettering *whole = &compositor->lettering;
  g_array_set_size(whole->runs, place.n_runs);
  g_array_set_size(whole->glyphs, place.n_glyphs);
  whole->n_lines = place.n_lines;
  whole->width = place.width;
  compositor->line_start = place.line_start;
  compositor->x = place.x;
}

/* A run in the font of the one before it becomes part of that one. */
static void add_run(Compositor *compositor, const VdLettering *from, const VdGlyphRun *run)
{
  VdLettering *whole = &compositor->lettering;
  const guint first = whole->glyphs->len;
  if (whole->runs->len == compositor->line_start ||
      g_array_index(whole->runs, VdGlyphRun, whole->runs->len - 1).font != run->font) {
    const VdGlyphRun added = {.font = run->font, .line = whole->n_lines, .first_glyph = first};
    g_array_append_val(whole->runs, added);
  }
  if (run->n_glyphs > 0)
    g_array_append_vals(whole->glyphs,
                        &g_array_index(from->glyphs, cairo_glyph_t, run->first_glyph),
                        run->n_glyphs);
  for (guint i = first; i < whole->glyphs->len; i++)
    g_array_index(whole->glyphs, cairo_glyph_t, i).x += compositor->x;
}

static void end_line(Compositor *compositor)
{
  VdLettering *whole = &compositor->lettering;
  guint end = whole->glyphs->len;
  for (guint i = whole->runs->len; i > compositor->line_start; i--) {
    VdGlyphRun *run = &g_array_index(whole->runs, VdGlyphRun, i - 1);
    run->line_width = compositor->x;
    run->n_glyphs = end - run->first_glyph;
    end = run->first_glyph;
  }
  whole->width = MAX(whole->width, compositor->x);
  whole->n_lines++;
  compositor->line_start = whole->runs->len;
  compositor->x = 0;
}

/* Leaves its last line open. */
static void add_shaped(Compositor *compositor, const VdLettering *shaped)
{
  int line = 0;
  double width = 0;
  for (guint i = 0; i < shaped->runs->len; i++) {
    const VdGlyphRun *run = &g_array_index(shaped->runs, VdGlyphRun, i);
    for (; line < run->line; line++) {
      compositor->x += width;
      width = 0;
      end_line(compositor);
    }
    add_run(compositor, shaped, run);
    width = run->line_width;
  }
  compositor->x += width;
  compositor->lettering.splits_word |= shaped->splits_word;
}

static gboolean stands_alone(char letter)
{
  return letter == ' ' || g_ascii_isdigit(letter);
}

static void add_plain(Compositor *compositor, const char *text, const char *end)
{
  while (text < end) {
    gsize length = 1;
    while (!stands_alone(text[0]) && text + length < end && !stands_alone(text[length]))
      length++;
    add_shaped(compositor, shape(compositor, text, length, 0));
    text += length;
  }
}

/* FALSE if a word is too long for a line. */
static gboolean add_words(Compositor *compositor, const char *text, const char *end, double wrap)
{
  while (text < end) {
    const char *word = text + strspn(text, " ");
    const char *word_end = word + strcspn(word, " \n");
    const Place before = get_place(compositor);
    add_plain(compositor, text, word_end);
    if (wrap > 0 && compositor->x > wrap) {
      go_back(compositor, before);
      if (word < word_end && compositor->x > 0)
        end_line(compositor);
      add_plain(compositor, word, word_end);
      if (compositor->x > wrap)
        return FALSE;
    }
    text = word_end;
  }
  return TRUE;
}

static void add_paragraph(Compositor *compositor, const char *text, gsize length, double wrap)
{
  const Place before = get_place(compositor);
  /* Spaced capitals have no spacing at the ends of a line, so their words do not add up. */
  if (compositor->face == VD_FACE_CAPITALS || !is_plain(text, text + length) ||
      !add_words(compositor, text, text + length, wrap)) {
    go_back(compositor, before);
    /* One unwrapped shaping serves every width that it fits. */
    const VdLettering *shaped = shape(compositor, text, length, 0);
    add_shaped(compositor,
               wrap > 0 && shaped->width > wrap ? shape(compositor, text, length, wrap) : shaped);
  }
  end_line(compositor);
}

const VdLettering *vd_lettering_get(const char *text, VdFace face, double wrap)
{
  vd_shaper_tidy();
  Compositor *compositor = start_afresh(face);
  while (TRUE) {
    const gsize length = strcspn(text, "\n");
    add_paragraph(compositor, text, length, wrap);
    if (text[length] == '\0')
      return &compositor->lettering;
    text += length + 1;
  }
}
