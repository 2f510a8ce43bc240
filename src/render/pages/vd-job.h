#pragma once

#include "render/vd-box.h"
#include "view/vd-paper.h"
#include "view/vd-print-choices.h"

/* Papers laid out as pages. The preview, the PDF and the printer all paint from this. */
typedef struct VdJob VdJob;

/* Takes a reference to the list of VdPaper, which is not empty. */
VdJob *vd_job_new(GPtrArray *papers, const VdPrintChoices *choices);
VdJob *vd_job_ref(VdJob *job);
void vd_job_unref(VdJob *job);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(VdJob, vd_job_unref)

/* Both are borrowed. */
const GPtrArray *vd_job_get_papers(const VdJob *job);
const VdPrintChoices *vd_job_get_choices(const VdJob *job);

int vd_job_count_pages(const VdJob *job);
VdBox vd_job_page_box(const VdJob *job);

typedef enum {
  VD_FEED_EITHER, /* Of a job: one side or two, as the printer likes. Of a printer: not known. */
  VD_FEED_ONE_SIDE,
  VD_FEED_LONG_EDGE,
  VD_FEED_SHORT_EDGE,
} VdFeed;

static inline gboolean vd_feed_is_two_sided(VdFeed feed)
{
  return feed == VD_FEED_LONG_EDGE || feed == VD_FEED_SHORT_EDGE;
}

/* What the job asks of a printer. */
VdFeed vd_job_feed(const VdJob *job);

/*
 * A new job: the same papers, laid out for what the printer will really do. Backs follow its edge,
 * and a sheet with one face gets a blank back. Unless it is known to use one side only, blank pages
 * keep each reader's pages on sheets of their own, also when they are printed in reverse.
 */
VdJob *vd_job_new_for_printer(const VdJob *job, VdFeed printer);

/* Refuses a job with a letter that no installed font has, naming where it is and the font. */
gboolean vd_job_check_fonts(const VdJob *job, GError **error);

/* Pages count from 0. It draws in points on white paper, and leaves cr as it was. */
void vd_job_paint(const VdJob *job, cairo_t *cr, int page);

/* New strings, with no secret in them: the job's name; `Red, backs`; how to print and finish it. */
char *vd_job_title(const VdJob *job);
char *vd_job_describe_page(const VdJob *job, int page);
char *vd_job_advise(const VdJob *job);
