#include "render/sketch/vd-sketch-caption.h"

static const char *const SENTENCES[] = {
    "Pickett’s Division has 15 regiments and 4 batteries.",
    "Гвардейская пехотная дивизия № 2, −3 on the die",
    "  17ème Ligne:  4 bases ",
    "One line\nand another one\n\nafter a gap",
    "Plain first\nمرحبا then 騎兵\nand plain again",
    "a\ttab",
};

static void test_wrapped(void)
{
  for (gsize i = 0; i < G_N_ELEMENTS(SENTENCES); i++) {
    for (int ems = 3; ems < 30; ems++) {
      const VdLettering *lettering = vd_lettering_get(SENTENCES[i], VD_FACE_SANS, ems);
      g_assert_cmpfloat(lettering->width, <=, ems);
      g_assert_cmpstr(pango_layout_get_text(lettering->layout), ==, SENTENCES[i]);
    }
  }
}

/* A sketch leaves room by these widths, so the painted name must break just as it was measured. */
static void test_captions(void)
{
  static const char NAME[] = "1st Battalion, Saxe-Weimar Guards";
  const VdCaption *caption = vd_caption_get(NAME, VD_FACE_SANS);
  g_assert_cmpint(caption->max_lines, ==, 4);
  for (int lines = 1; lines <= 4; lines++) {
    const double width = vd_caption_width(caption, lines);
    g_assert_cmpint(vd_lettering_get(NAME, VD_FACE_SANS, width + 0.005)->n_lines, <=, lines);
    g_assert_cmpint(vd_lettering_get(NAME, VD_FACE_SANS, width - 0.05)->n_lines, >, lines);
  }
  g_assert_cmpint(vd_caption_get("Leibgarde", VD_FACE_SANS)->max_lines, ==, 1);
}

static void test_breaks(void)
{
  const double two_words = vd_lettering_get("1st Foot", VD_FACE_SERIF, 0)->width;
  const VdLettering *lettering =
      vd_lettering_get("1st Foot 1st Foot", VD_FACE_SERIF, two_words + 0.005);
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
  g_test_add_func("/lettering/captions", test_captions);
  g_test_add_func("/lettering/wrapped", test_wrapped);
  g_test_add_func("/lettering/breaks", test_breaks);
  return g_test_run();
}
