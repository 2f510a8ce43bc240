/* For realpath(). */
#define _DEFAULT_SOURCE /* NOLINT(bugprone-reserved-identifier) */

#include "render/pages/vd-pdf.h"

#include "base/vd-error.h"
#include "render/pages/vd-article-pdf.h"

#include <cairo-pdf.h>
#include <gio/gio.h>
#include <glib/gi18n.h>
#include <stdlib.h>

struct VdPdf {
  VdJob *job;
  GString *bytes;
  cairo_t *cr;
  int done;
};

static cairo_status_t keep_bytes(void *closure, const unsigned char *data, unsigned int length)
{
  g_string_append_len(closure, (const char *)data, length);
  return CAIRO_STATUS_SUCCESS;
}

VdPdf *vd_pdf_new(VdJob *job)
{
  const VdBox page = vd_job_page_box(job);
  g_autofree char *title = vd_job_title(job);
  VdPdf *pdf = g_new(VdPdf, 1);
  *pdf = (VdPdf){vd_job_ref(job), g_string_new(NULL)};
  cairo_surface_t *surface =
      cairo_pdf_surface_create_for_stream(keep_bytes, pdf->bytes, page.width, page.height);
  cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_TITLE, title);
  cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATOR, "Vedette");
  pdf->cr = cairo_create(surface);
  cairo_surface_destroy(surface);
  return pdf;
}

void vd_pdf_free(VdPdf *pdf)
{
  cairo_destroy(pdf->cr);
  g_string_free(pdf->bytes, TRUE);
  vd_job_unref(pdf->job);
  g_free(pdf);
}

gboolean vd_pdf_step(VdPdf *pdf)
{
  if (pdf->done == vd_job_count_pages(pdf->job))
    return FALSE;
  vd_job_paint(pdf->job, pdf->cr, pdf->done++);
  cairo_show_page(pdf->cr);
  return TRUE;
}

int vd_pdf_count_done(const VdPdf *pdf)
{
  return pdf->done;
}

static cairo_status_t finish(VdPdf *pdf)
{
  while (vd_pdf_step(pdf))
    continue;
  cairo_surface_t *surface = cairo_get_target(pdf->cr);
  cairo_surface_finish(surface);
  const cairo_status_t painted = cairo_status(pdf->cr);
  return painted != CAIRO_STATUS_SUCCESS ? painted : cairo_surface_status(surface);
}

static gboolean refuse_path(const char *path, const char *why, GError **error)
{
  g_autofree char *name = g_filename_display_name(path);
  return vd_refuse(error, _("Could not write “%s”: %s"), name, why);
}

static GFileInfo *inspect(const char *path)
{
  g_autoptr(GFile) file = g_file_new_for_path(path);
  return g_file_query_info(file,
                           G_FILE_ATTRIBUTE_STANDARD_TYPE "," G_FILE_ATTRIBUTE_ID_FILE
                                                          "," G_FILE_ATTRIBUTE_ACCESS_CAN_WRITE,
                           G_FILE_QUERY_INFO_NONE, NULL, NULL);
}

/* A scenario may have any name, or be reached through a link. */
static gboolean reads_like_a_scenario(const char *path)
{
  char start[256] = {0};
  gsize length = 0;
  g_autoptr(GFile) file = g_file_new_for_path(path);
  g_autoptr(GFileInputStream) stream = g_file_read(file, NULL, NULL);
  if (stream != NULL)
    g_input_stream_read_all(G_INPUT_STREAM(stream), start, sizeof start - 1, &length, NULL, NULL);
  return strstr(start, "<vedette") != NULL;
}

gboolean vd_pdf_check_path(const char *path, const char *scenario, GError **error)
{
  g_autofree char *folder = g_path_get_dirname(path);
  if (path[0] == '\0')
    return vd_refuse(error, _("The PDF needs a file name."));
  if (!g_file_test(folder, G_FILE_TEST_IS_DIR))
    return refuse_path(path, _("There is no such folder."), error);

  g_autoptr(GFileInfo) target = inspect(path);
  g_autoptr(GFileInfo) ours = scenario != NULL ? inspect(scenario) : NULL;
  g_autofree char *lower = g_ascii_strdown(path, -1);
  const gboolean named_so = g_str_has_suffix(lower, ".vedette");
  if (target == NULL) {
    g_autofree char *shown = g_filename_display_name(path);
    return !named_so ||
           vd_refuse(error, _("“%s” names a scenario. Choose a name that ends in .pdf or .txt."),
                     shown);
  }
  if (g_file_info_get_file_type(target) != G_FILE_TYPE_REGULAR)
    return refuse_path(path, _("It is not an ordinary file."), error);
  const char *id = g_file_info_get_attribute_string(target, G_FILE_ATTRIBUTE_ID_FILE);
  if (named_so || reads_like_a_scenario(path) ||
      (ours != NULL && id != NULL &&
       g_strcmp0(id, g_file_info_get_attribute_string(ours, G_FILE_ATTRIBUTE_ID_FILE)) == 0))
    return refuse_path(path, _("It is a scenario, which would be lost."), error);
  return g_file_info_get_attribute_boolean(target, G_FILE_ATTRIBUTE_ACCESS_CAN_WRITE) ||
         refuse_path(path, _("It is read-only."), error);
}

gboolean vd_pdf_save(VdPdf *pdf, const char *path, GError **error)
{
  if (!vd_pdf_check_path(path, NULL, error))
    return FALSE;
  const cairo_status_t status = finish(pdf);
  if (status != CAIRO_STATUS_SUCCESS)
    return refuse_path(path, cairo_status_to_string(status), error);
  /* The new file takes the place of what a link points at, and not of the link. */
  g_autofree char *real = realpath(path, NULL);
  g_autoptr(GError) cause = NULL;
  return g_file_set_contents(real != NULL ? real : path, pdf->bytes->str, (gssize)pdf->bytes->len,
                             &cause) ||
         refuse_path(path, cause->message, error);
}

gboolean vd_job_save_pdf(VdJob *job, const char *path, GError **error)
{
  g_autoptr(VdPdf) pdf = vd_pdf_new(job);
  return vd_pdf_save(pdf, path, error);
}

gboolean vd_article_save_pdf(const VdArticle *article, const char *path, GError **error)
{
  VdPrintChoices choices = vd_print_choices_standard();
  choices.what = VD_SHEET_DEBRIEF;
  g_autoptr(GPtrArray) papers = vd_paper_list_new();
  VdPaper *paper = vd_paper_list_add(papers, NULL, (VdArticle *)article);
  g_autoptr(VdJob) job = vd_job_new(papers, &choices);
  const gboolean saved = vd_job_save_pdf(job, path, error);
  paper->article = NULL; /* It was only lent. */
  return saved;
}
