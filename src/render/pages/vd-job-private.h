#pragma once

#include "render/pages/vd-article-layout.h"
#include "render/pages/vd-imposition.h"
#include "render/pages/vd-job.h"

/* One paper, laid out. */
typedef struct {
  const VdPaper *paper;
  VdPrintChoices choices;
  VdImposition imposition; /* Of pieces. */
  VdArticleLayout *layout; /* Of an article; else NULL. */
} VdJobPart;

typedef struct {
  const VdJobPart *part;
  guint index; /* The sheet of pieces, or the page of the article. */
  gboolean back;
  gboolean blank;
} VdJobPage;

struct VdJob {
  GPtrArray *papers;
  VdPrintChoices choices;
  gboolean blank_backs; /* Behind each sheet that has one face. */
  GPtrArray *parts;
  GArray *pages;
  VdPaper contents; /* A kit's first page. */
};

/* A new article: what is on the job's pages, once so many more stand before them. */
VdArticle *vd_job_list_contents(const VdJob *job, guint pages_before);
