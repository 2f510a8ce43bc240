#include "render/text/vd-shaper.h"

/* Text put together from words is held to Pango's shaping of the whole. */

static const char *const SENTENCES[] = {
    "Pickett’s Division has 15 regiments and 4 batteries.",
    "Гвардейская пехотная дивизия № 2, −3 on the die",
    "  17ème Ligne:  4 bases ",
    "One line\nand another one\n\nafter a gap",
    "Plain first\nمرحبا then 騎兵\nand plain again",
    "a\ttab",
};

static void assert_same_glyphs(const VdLettering *ours, const VdLettering *whole)
{
  g_assert_cmpint(ours->n_lines, ==, whole->n_lines);
  g_assert_cmpuint(ours->glyphs->len, ==, whole->glyphs->len);
  for (guint i = 0; i < ours->glyphs->len; i++) {
    const cairo_glyph_t one = g_array_index(ours->glyphs, cairo_glyph_t, i);
    const cairo_glyph_t other = g_array_index(whole->glyphs, cairo_glyph_t, i);
    g_assert_cmpuint(one.index, ==, other.index);
    /* Only the kerning beside spaces and digits is given up. */
    g_assert_cmpfloat_with_epsilon(one.x, other.x, 0.25);
  }
}

static void test_unwrapped(void)
{
  for (VdFace face = 0; face < VD_N_FACES; face++) {
    for (gsize i = 0; i < G_N_ELEMENTS(SENTENCES); i++) {
      const VdLettering *ours = vd_lettering_get(SENTENCES[i], face, 0);
      assert_same_glyphs(ours, vd_shaper_get(SENTENCES[i], face, 0));
    }
  }
}

/* The glyphs that leave a mark, since a space is dropped where a line breaks. */
static guint count_ink(const VdLettering *lettering)
{
  cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_A8, 1, 1);
  cairo_t *cr = cairo_create(surface);
  guint count = 0;
  for (guint r = 0; r < lettering->runs->len; r++) {
    const VdGlyphRun run = g_array_index(lettering->runs, VdGlyphRun, r);
    g_assert_cmpint(run.line, <, lettering->n_lines);
    cairo_set_font_face(cr, run.font);
    for (guint i = run.first_glyph; i < run.first_glyph + run.n_glyphs; i++) {
      cairo_text_extents_t ink;
      cairo_glyph_extents(cr, &g_array_index(lettering->glyphs, cairo_glyph_t, i), 1, &ink);
      count += ink.width > 0;
    }
  }
  cairo_destroy(cr);
  cairo_surface_destroy(surface);
  return count;
}

static void test_wrapped(void)
{
  for (gsize i = 0; i < G_N_ELEMENTS(SENTENCES); i++) {
    const guint ink = count_ink(vd_shaper_get(SENTENCES[i], VD_FACE_SANS, 0));
    g_assert_cmpuint(ink, >, 0);
    for (int ems = 3; ems < 30; ems++) {
      const VdLettering *lettering = vd_lettering_get(SENTENCES[i], VD_FACE_SANS, ems);
      g_assert_cmpfloat(lettering->width, <=, ems);
      g_assert_cmpuint(count_ink(lettering), ==, ink);
    }
  }
}

static void test_breaks(void)
{
  const double two_words = vd_lettering_get("1st Foot", VD_FACE_SERIF, 0)->width;
  const VdLettering *lettering = vd_lettering_get("1st Foot 1st Foot", VD_FACE_SERIF, two_words);
  g_assert_cmpint(lettering->n_lines, ==, 2);
  g_assert_cmpfloat_with_epsilon(lettering->width, two_words, 1e-9);
  g_assert_false(lettering->splits_word);

  lettering = vd_lettering_get("1st Foot 1st Foot", VD_FACE_SERIF, two_words - 0.01);
  g_assert_cmpint(lettering->n_lines, ==, 4);

  g_assert_true(vd_lettering_get("1st Leibgrenadierregiment", VD_FACE_SERIF, 4)->splits_word);
  g_assert_false(vd_lettering_get("1st Saxe-Weimar", VD_FACE_SERIF, 4)->splits_word);
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/lettering/unwrapped", test_unwrapped);
  g_test_add_func("/lettering/wrapped", test_wrapped);
  g_test_add_func("/lettering/breaks", test_breaks);
  return g_test_run();
}
