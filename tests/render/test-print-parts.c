#include "../support/paper.h"
#include "../support/play.h"
#include "papers/vd-printing.h"
#include "render/pages/vd-pdf-join.h"
#include "render/pages/vd-pdf.h"

#include <glib/gstdio.h>

/* A job that is written in parts, on threads, must equal one that is written whole. */

static VdJob *new_job(void)
{
  g_autoptr(VdHistory) history = play_new("parts");
  play(history, "side Red --rename '7 0 R /Type /Pages'");
  for (int i = 0; i < 9; i++)
    play(history, "add '#1' 'Légion %d Полк' --as card --waves 3,2", i);
  const VdPrintChoices choices = vd_print_choices_from_text("size=4x6");
  g_autoptr(GPtrArray) papers = vd_printing_gather(history, &(VdSelection){choices.what}, NULL);
  return vd_job_new(papers, &choices);
}

static char *save_in_parts(VdJob *job, int n_parts)
{
  g_assert_no_errno(g_mkdir_with_parents(g_get_home_dir(), 0700));
  char *path = g_strdup_printf("%s/%d.pdf", g_get_home_dir(), n_parts);
  g_autoptr(VdPdf) pdf = vd_pdf_new_in_parts(job, n_parts);
  g_assert_true(vd_pdf_save(pdf, path, NULL));
  g_assert_cmpint(vd_pdf_count_done(pdf), ==, vd_job_count_pages(job));
  return path;
}

/* Poppler would mend a wrong table without a word, and a printer might not. */
static void assert_table_is_true(const char *path)
{
  g_autofree char *data = NULL;
  gsize size = 0;
  g_assert_true(g_file_get_contents(path, &data, &size, NULL));
  assert_contains(data + size - 40, "%%EOF");
  const char *table =
      data +
      g_ascii_strtoull(strstr(data + size - 40, "startxref") + strlen("startxref"), NULL, 10);
  g_assert_true(g_str_has_prefix(table, "xref\n0 "));
  char *entries = NULL;
  const guint64 count = g_ascii_strtoull(table + strlen("xref\n0 "), &entries, 10);
  g_assert_cmpuint(count, >, 20);
  for (guint64 number = 1; number < count; number++) {
    g_autofree char *opening = g_strdup_printf("%d 0 obj\n", (int)number);
    g_assert_true(
        g_str_has_prefix(data + g_ascii_strtoull(entries + 1 + 20 * number, NULL, 10), opening));
  }
  /* Only the joiner puts its catalogue here, so the job was not simply written again. */
  assert_contains(table, "/Root 2 0 R");
}

static void test_parts_equal_the_whole(void)
{
  g_autoptr(VdJob) job = new_job();
  g_autofree char *whole_path = save_in_parts(job, 1);
  g_autofree char *joined_path = save_in_parts(job, 3);
  assert_table_is_true(joined_path);

  g_autoptr(Pdf) whole = paper_open(whole_path);
  g_autoptr(Pdf) joined = paper_open(joined_path);
  g_autofree char *title = poppler_document_get_title(joined);
  g_assert_cmpstr(title, ==, "Cards – 7 0 R /Type /Pages");
  g_assert_cmpint(poppler_document_get_n_pages(joined), ==, 10);
  for (int page = 0; page < 10; page++) {
    g_autofree char *one_text = paper_text(whole, page);
    g_autofree char *other_text = paper_text(joined, page);
    g_assert_cmpstr(other_text, ==, one_text);
    g_autoptr(cairo_surface_t) one = paper_render(whole, page, 1);
    g_autoptr(cairo_surface_t) other = paper_render(joined, page, 1);
    g_assert_cmpfloat(paper_compare(one, other).width, ==, 0);
  }
}

static void test_strange_parts_are_declined(void)
{
  static const char *const PARTS[] = {
      "", "%PDF-1.4\n",
      "%PDF-1.5\n1 0 obj\n<< /Type /XRef >>\nstream\nendstream\nendobj\nstartxref\n9\n%%EOF\n",
      "%PDF-1.4\nxref\n0 900\n0000000000 65535 f \ntrailer\n<< >>\nstartxref\n9\n%%EOF\n"};
  for (gsize i = 0; i < G_N_ELEMENTS(PARTS); i++) {
    g_autoptr(GBytes) part = g_bytes_new_static(PARTS[i], strlen(PARTS[i]));
    g_autoptr(GPtrArray) parts = g_ptr_array_new();
    g_ptr_array_add(parts, part);
    g_assert_null(vd_pdf_join(parts));
  }
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func("/print/parts/equal-the-whole", test_parts_equal_the_whole);
  g_test_add_func("/print/parts/strange", test_strange_parts_are_declined);
  return g_test_run();
}
