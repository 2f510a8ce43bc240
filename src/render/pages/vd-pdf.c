#include "render/pages/vd-pdf.h"

#include "base/vd-error.h"
#include "posix/vd-output.h"

#include <cairo-pdf.h>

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

GBytes *vd_pdf_finish(VdPdf *pdf, GError **error)
{
  if (!vd_job_check_fonts(pdf->job, error))
    return NULL;
  while (vd_pdf_step(pdf))
    continue;
  cairo_surface_t *surface = cairo_get_target(pdf->cr);
  cairo_surface_finish(surface);
  const cairo_status_t painted = cairo_status(pdf->cr);
  const cairo_status_t status =
      painted != CAIRO_STATUS_SUCCESS ? painted : cairo_surface_status(surface);
  if (status == CAIRO_STATUS_SUCCESS)
    return g_bytes_new(pdf->bytes->str, pdf->bytes->len);
  vd_refuse(error, "%s", cairo_status_to_string(status));
  return NULL;
}

gboolean vd_pdf_save(VdPdf *pdf, const char *path, GError **error)
{
  g_autoptr(GBytes) bytes = vd_pdf_finish(pdf, error);
  return bytes != NULL && vd_output_save(path, bytes, VD_READERS_USUAL, error);
}

gboolean vd_job_save_pdf(VdJob *job, const char *path, GError **error)
{
  g_autoptr(VdPdf) pdf = vd_pdf_new(job);
  return vd_pdf_save(pdf, path, error);
}
