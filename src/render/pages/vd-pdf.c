/* For realpath(). */
#define _DEFAULT_SOURCE /* NOLINT(bugprone-reserved-identifier) */

#include "render/pages/vd-pdf.h"

#include "base/vd-error.h"
#include "render/pages/vd-article-pdf.h"
#include "render/pages/vd-pdf-join.h"

#include <cairo-pdf.h>
#include <gio/gio.h>
#include <glib/gi18n.h>
#include <stdlib.h>

/*
 * Most of the time goes to cairo's spelling out of numbers, which one surface does on one core.
 * So a long job is written in parts, the first by the caller and the others on threads.
 */
enum { MOST_PARTS = 4, LEAST_PAGES_IN_A_PART = 32 };

typedef struct {
  VdPdf *pdf;
  int next_page;
  int end_page;
  GString *bytes;
  cairo_t *cr;
  cairo_status_t status;
  GThread *thread;
} Part;

struct VdPdf {
  VdJob *job;
  Part parts[MOST_PARTS];
  int n_parts;
  int done; /* These two are atomic. */
  int cancelled;
};

static cairo_status_t keep_bytes(void *closure, const unsigned char *data, unsigned int length)
{
  g_string_append_len(closure, (const char *)data, length);
  return CAIRO_STATUS_SUCCESS;
}

static void begin_part(Part *part)
{
  const VdBox page = vd_job_page_box(part->pdf->job);
  g_autofree char *title = vd_job_title(part->pdf->job);
  part->bytes = g_string_new(NULL);
  cairo_surface_t *surface =
      cairo_pdf_surface_create_for_stream(keep_bytes, part->bytes, page.width, page.height);
  cairo_pdf_surface_restrict_to_version(surface, CAIRO_PDF_VERSION_1_4);
  cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_TITLE, title);
  cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATOR, "Vedette");
  part->cr = cairo_create(surface);
  cairo_surface_destroy(surface);
}

static gboolean step_part(Part *part)
{
  if (part->next_page == part->end_page || g_atomic_int_get(&part->pdf->cancelled))
    return FALSE;
  vd_job_paint(part->pdf->job, part->cr, part->next_page++);
  cairo_show_page(part->cr);
  g_atomic_int_inc(&part->pdf->done);
  return TRUE;
}

static gpointer finish_part(gpointer data)
{
  Part *part = data;
  if (part->cr == NULL)
    return NULL;
  while (step_part(part))
    continue;
  cairo_surface_t *surface = cairo_get_target(part->cr);
  cairo_surface_finish(surface);
  part->status = cairo_status(part->cr) != CAIRO_STATUS_SUCCESS ? cairo_status(part->cr)
                                                                : cairo_surface_status(surface);
  g_clear_pointer(&part->cr, cairo_destroy);
  return NULL;
}

static void finish_parts(VdPdf *pdf)
{
  for (Part *part = pdf->parts; part < pdf->parts + pdf->n_parts; part++) {
    if (part->thread != NULL)
      g_thread_join(g_steal_pointer(&part->thread));
    else
      finish_part(part);
  }
}

VdPdf *vd_pdf_new_in_parts(VdJob *job, int n_parts)
{
  const int pages = vd_job_count_pages(job);
  VdPdf *pdf = g_new0(VdPdf, 1);
  pdf->job = vd_job_ref(job);
  pdf->n_parts = CLAMP(n_parts, 1, MIN(pages, MOST_PARTS));
  for (int i = 0; i < pdf->n_parts; i++) {
    Part *part = &pdf->parts[i];
    *part = (Part){pdf, pages * i / pdf->n_parts, pages * (i + 1) / pdf->n_parts};
    begin_part(part);
    /* A part that gets no thread is painted by the caller, at the end. */
    if (i > 0)
      part->thread = g_thread_try_new("pdf", finish_part, part, NULL);
  }
  return pdf;
}

VdPdf *vd_pdf_new(VdJob *job)
{
  const int cores = (int)g_get_num_processors();
  return vd_pdf_new_in_parts(job, MIN(cores, vd_job_count_pages(job) / LEAST_PAGES_IN_A_PART));
}

void vd_pdf_free(VdPdf *pdf)
{
  g_atomic_int_set(&pdf->cancelled, TRUE);
  finish_parts(pdf);
  for (int i = 0; i < pdf->n_parts; i++)
    g_string_free(pdf->parts[i].bytes, TRUE);
  vd_job_unref(pdf->job);
  g_free(pdf);
}

gboolean vd_pdf_step(VdPdf *pdf)
{
  return step_part(&pdf->parts[0]);
}

int vd_pdf_count_done(const VdPdf *pdf)
{
  return g_atomic_int_get(&pdf->done);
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
  finish_parts(pdf);
  g_autoptr(GPtrArray) parts = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
  for (const Part *part = pdf->parts; part < pdf->parts + pdf->n_parts; part++) {
    if (part->status != CAIRO_STATUS_SUCCESS)
      return refuse_path(path, cairo_status_to_string(part->status), error);
    g_ptr_array_add(parts, g_bytes_new_static(part->bytes->str, part->bytes->len));
  }

  g_autoptr(GBytes) whole = parts->len == 1 ? g_bytes_ref(parts->pdata[0]) : vd_pdf_join(parts);
  if (whole == NULL) {
    /* A cairo that builds its files otherwise costs time, and not the print. */
    g_autoptr(VdPdf) in_one = vd_pdf_new_in_parts(pdf->job, 1);
    return vd_pdf_save(in_one, path, error);
  }
  /* The new file takes the place of what a link points at, and not of the link. */
  g_autofree char *real = realpath(path, NULL);
  g_autoptr(GError) cause = NULL;
  return g_file_set_contents(real != NULL ? real : path, g_bytes_get_data(whole, NULL),
                             (gssize)g_bytes_get_size(whole), &cause) ||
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
