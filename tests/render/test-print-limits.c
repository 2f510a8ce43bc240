#include "../support/paper.h"
#include "../support/play.h"
#include "papers/vd-printing.h"
#include "render/pages/vd-pdf.h"
#include "render/text/vd-lettering.h"

#include <glib/gstdio.h>

/* What a printer cannot do: reach the paper's edge, or print a letter that no font has. */

static void assert_clear_of_the_edge(Pdf *document, const char *choices)
{
  const double fine = 2;
  for (int page = 0; page < poppler_document_get_n_pages(document); page++) {
    const VdBox paper = paper_size(document, page);
    const VdBox ink = paper_measure_ink(document, page, fine, 0);
    g_test_message("%s, page %d: %g %g %g %g", choices, page, ink.x, ink.y, ink.width, ink.height);
    g_assert_cmpfloat(ink.x, >=, 36);
    g_assert_cmpfloat(ink.y, >=, 36);
    /* To the pixel, since A4 is no whole number of them. */
    g_assert_cmpfloat(ink.x + ink.width, <, paper.width - 36 + 1 / fine);
    g_assert_cmpfloat(ink.y + ink.height, <, paper.height - 36 + 1 / fine);
  }
}

static void test_margin(gconstpointer paper)
{
  static const char *const SHEETS[] = {"what=cards",
                                       "what=cards layout=fold",
                                       "what=cards size=4x6",
                                       "what=cards offset-x=2 offset-y=-2",
                                       "what=covers",
                                       "what=markers base=90 layout=fold",
                                       "what=markers base=120",
                                       "what=counters",
                                       "what=roster",
                                       "what=slips",
                                       "what=test-page"};
  g_autoptr(VdHistory) history = play_new("margin");
  play(history, "set numbering=set-of-40");
  play(history, "add Red Pickett --as card --waves 4,3");
  play(history, "add Red Rangers --as marker");
  for (gsize i = 0; i < G_N_ELEMENTS(SHEETS); i++) {
    g_autofree char *choices = g_strdup_printf("%s paper=%s", SHEETS[i], (const char *)paper);
    g_autoptr(Pdf) document = paper_print(history, choices);
    assert_clear_of_the_edge(document, choices);
  }
}

static char *refusal(const VdHistory *history, const char *words)
{
  const VdPrintChoices choices = vd_print_choices_from_text(words);
  g_autoptr(GPtrArray) papers = paper_gather(history, choices.what);
  g_autoptr(VdJob) job = vd_job_new(papers, &choices);
  g_autofree char *folder = g_dir_make_tmp("vedette-XXXXXX", NULL);
  g_autofree char *path = g_build_filename(folder, "paper.pdf", NULL);
  g_autoptr(GError) error = NULL;
  const gboolean saved = vd_job_save_pdf(job, path, &error);
  g_assert_cmpint(g_remove(path) == 0, ==, saved);
  g_assert_no_errno(g_rmdir(folder));
  return saved ? NULL : g_strdup(error->message);
}

static void test_missing_font(void)
{
  static const char NAME[] = "𞠀𞠁"; /* Mende Kikakui */
  if (pango_layout_get_unknown_glyphs_count(vd_lettering_get(NAME, VD_FACE_SANS, 0)->layout) == 0) {
    g_test_skip("A font for Mende Kikakui is installed");
    return;
  }
  static const char *const FIELDS[] = {"--commander", "--superior", "--notes"};
  for (gsize i = 0; i <= G_N_ELEMENTS(FIELDS); i++) {
    g_autoptr(VdHistory) history = play_new("fonts");
    play(history, "add Red 'Légion Полк' --as card");
    g_assert_null(refusal(history, "what=cards"));
    if (i < G_N_ELEMENTS(FIELDS))
      play(history, "add Red Guard --as card %s %s", FIELDS[i], NAME);
    else
      play(history, "add Red 'Guard %s' --as card", NAME);
    play(history, "number Red:'Guard%s%s' 7", i < G_N_ELEMENTS(FIELDS) ? "" : " ",
         i < G_N_ELEMENTS(FIELDS) ? "" : NAME);

    g_autofree char *cards = refusal(history, "what=cards");
    g_assert_nonnull(cards);
    assert_contains(cards, "Red 7");
    assert_contains(cards, "Noto Sans Mende Kikakui");
    g_autofree char *briefing = refusal(history, "what=briefing");
    assert_contains(briefing, "Briefing for Red, 7");
    /* These bear no such word. */
    g_assert_null(refusal(history, "what=cards layout=fronts"));
    g_assert_null(refusal(history, "what=covers"));
  }
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_data_func("/print/margin/letter", "letter", test_margin);
  g_test_add_data_func("/print/margin/a4", "a4", test_margin);
  g_test_add_func("/print/missing-font", test_missing_font);
  return g_test_run();
}
