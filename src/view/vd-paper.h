#pragma once

#include "view/vd-article.h"
#include "view/vd-print-choices.h"
#include "view/vd-view.h"

/* What lets one phone in. */
typedef struct {
  char *name;
  guint side; /* An index into the view's sides. */
  char *url;
} VdCodeSlip;

/* What goes to one pair of hands. It starts on a fresh sheet, and shares none with another. */
typedef struct {
  VdView *view;       /* Its reader's; may be NULL beside an article. */
  VdArticle *article; /* NULL if the sheets are drawn from the view. */
  GPtrArray *pieces;  /* Those of view->own that are to be printed, by number; then spares. */
  GPtrArray *spares;  /* Owns those. */
  VdSheet what;       /* Set only in a kit, whose papers differ. */
  GPtrArray *codes;   /* VdCodeSlip, if that is what the paper is; else NULL. */
} VdPaper;

/* An empty list that owns its papers. */
GPtrArray *vd_paper_list_new(void);
/* Takes the view and the article, and returns the new paper, which has no pieces yet. */
VdPaper *vd_paper_list_add(GPtrArray *papers, VdView *view, VdArticle *article);
/* A card that has only a number, to be filled in by pencil. */
void vd_paper_add_spare(VdPaper *paper, int number);
void vd_paper_add_code(VdPaper *paper, const char *name, guint side, const char *url);

static inline gboolean vd_unit_is_spare(const VdUnit *unit)
{
  return unit->real && unit->name == NULL;
}

/* A new string for a table's cell, which prints as so many boxes, the first ones crossed. */
char *vd_boxes_to_text(int count, int crossed);
/* How many boxes the cell holds, and how many of them are crossed; 0 if it holds anything else. */
int vd_boxes_count(const char *cell, int *crossed);
