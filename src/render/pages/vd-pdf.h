#pragma once

#include "render/pages/vd-job.h"

/*
 * A job on its way into a PDF, a page at a time, so that a window can show progress. Nothing
 * touches the disk until it is saved, whole or not at all. To cancel, free it.
 * Most of the time goes to cairo's spelling out of numbers, so fewer points make a faster page.
 */
typedef struct VdPdf VdPdf;

/* Takes a reference to the job. */
VdPdf *vd_pdf_new(VdJob *job);
void vd_pdf_free(VdPdf *pdf);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(VdPdf, vd_pdf_free)

/* Paints the next page. FALSE once there are no more. */
gboolean vd_pdf_step(VdPdf *pdf);
int vd_pdf_count_done(const VdPdf *pdf);
/* Paints any pages that are left, and gives a new reference to the whole. */
GBytes *vd_pdf_finish(VdPdf *pdf, GError **error);
/* The same, but it writes the file. On failure the path is left as it was. */
gboolean vd_pdf_save(VdPdf *pdf, const char *path, GError **error);

gboolean vd_job_save_pdf(VdJob *job, const char *path, GError **error);
