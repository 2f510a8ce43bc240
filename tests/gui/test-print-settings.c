#include "../support/gui.h"
#include "../support/paper.h"
#include "../support/play.h"
#include "gui/print/vd-print-settings.h"
#include "render/pages/vd-pdf.h"

/* The settings are spelled as GTK's CUPS backend leaves them, once the dialog has closed. */

static Pdf *print_with(const char *words, const char *final_settings, GError **error)
{
  g_autoptr(VdHistory) history = play_new("settings");
  play(history, "add Red Pickett --as card --waves 3,2");
  play(history, "add Blue Gibbon --as card");
  const VdPrintChoices choices = vd_print_choices_from_text(words);
  g_autoptr(GPtrArray) papers = paper_gather(history, choices.what);
  g_autoptr(VdJob) job = vd_job_new(papers, &choices);

  g_autoptr(GtkPrintSettings) settings = gtk_print_settings_new();
  g_auto(GStrv) parts = g_strsplit_set(final_settings, " =", -1);
  for (char **part = parts; *part != NULL; part += 2)
    gtk_print_settings_set(settings, part[0], part[1]);
  g_autoptr(VdJob) fitted = vd_print_settings_fit(settings, job, error);
  if (fitted == NULL)
    return NULL;
  g_autofree char *path = gui_path("fitted.pdf");
  g_assert_true(vd_job_save_pdf(fitted, path, NULL));
  return paper_open(path);
}

/* One letter for each page: R or B for a side's, and - for a blank. */
static void assert_pages(const char *words, const char *settings, const char *wanted)
{
  g_autoptr(Pdf) document = print_with(words, settings, NULL);
  g_autoptr(GString) pages = g_string_new(NULL);
  for (int page = 0; page < poppler_document_get_n_pages(document); page++) {
    g_autofree char *text = paper_text(document, page);
    const char *red = strstr(text, "Red");
    const char *blue = strstr(text, "Blue");
    g_string_append_c(pages, red != NULL && (blue == NULL || red < blue) ? 'R'
                             : blue != NULL                              ? 'B'
                                                                         : '-');
  }
  g_assert_cmpstr(pages->str, ==, wanted);
}

static void test_no_sheet_is_shared(void)
{
  static const char BRIEFINGS[] = "what=briefing one-sided=yes";
  assert_pages(BRIEFINGS, "duplex=simplex cups-sides=two-sided-long-edge", "R-B-");
  assert_pages(BRIEFINGS, "cups-Duplex=DuplexTumble", "R-B-");
  assert_pages(BRIEFINGS, "duplex=simplex", "R-B-");
  assert_pages("what=briefing", "cups-sides=one-sided", "RB");
  assert_pages("what=covers", "cups-Duplex=DuplexNoTumble", "R-B-");
  assert_pages("what=cards layout=fold", "cups-sides=two-sided-short-edge", "R-B-");
  assert_pages("what=cards layout=backs", "cups-Duplex=None", "RB");
}

static void test_backs_follow_the_edge(void)
{
  static const struct {
    const char *choices;
    const char *settings;
    gboolean turned;
  } CASES[] = {{"layout=duplex-long", "duplex=horizontal cups-sides=two-sided-short-edge", TRUE},
               {"layout=duplex-long", "cups-Duplex=DuplexTumble", TRUE},
               {"layout=duplex-short", "cups-Duplex=DuplexNoTumble", FALSE},
               {"layout=duplex-short", "output-file-format=pdf", TRUE}};
  for (gsize i = 0; i < G_N_ELEMENTS(CASES); i++) {
    g_autoptr(Pdf) document = print_with(CASES[i].choices, CASES[i].settings, NULL);
    g_autoptr(GArray) edge = paper_find(document, 1, "edge");
    g_assert_cmpint(g_array_index(edge, VdBox, 0).y > 400, ==, CASES[i].turned);
  }
}

static void test_refusals(void)
{
  static const char *const CASES[][3] = {
      {"what=briefing", "number-up=2", "Pages per Side"},
      {"what=cards", "scale=90", "Scale"},
      {"what=briefing", "cups-Duplex=DuplexNoTumble page-set=odd", "share a sheet"},
      {"what=cards", "cups-Duplex=DuplexNoTumble print-pages=ranges page-ranges=1-2",
       "share a sheet"},
      {"what=cards", "cups-Duplex=DuplexNoTumble print-pages=ranges page-ranges=2-3", NULL},
      {"what=cards", "cups-Duplex=None page-set=odd", NULL},
      {"what=reference", "number-up=2", NULL}};
  for (gsize i = 0; i < G_N_ELEMENTS(CASES); i++) {
    g_autoptr(GError) error = NULL;
    g_autoptr(Pdf) document = print_with(CASES[i][0], CASES[i][1], &error);
    g_assert_true((document == NULL) == (CASES[i][2] != NULL));
    if (document == NULL)
      assert_contains(error->message, CASES[i][2]);
  }
}

int main(int argc, char **argv)
{
  gui_init(&argc, &argv);
  g_test_add_func("/print-settings/no-sheet-is-shared", test_no_sheet_is_shared);
  g_test_add_func("/print-settings/edge", test_backs_follow_the_edge);
  g_test_add_func("/print-settings/refusals", test_refusals);
  return g_test_run();
}
