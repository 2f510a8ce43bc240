#include "render/pages/vd-job.h"

#include "base/vd-text.h"
#include "render/pages/vd-article-layout.h"
#include "render/pages/vd-forms.h"
#include "render/pages/vd-piece-sheet.h"

#include <glib/gi18n.h>

typedef struct {
  guint paper;
  guint index; /* The sheet of pieces, or the page of the article. */
  gboolean back;
  gboolean blank;
} Page;

struct VdJob {
  GPtrArray *papers;
  VdPrintChoices choices;
  VdImposition imposition; /* Of pieces. */
  GPtrArray *layouts;      /* Of articles: one for each paper. */
  GArray *pages;
};

static gboolean is_duplex(VdPrintLayout layout)
{
  return layout == VD_LAYOUT_DUPLEX_LONG || layout == VD_LAYOUT_DUPLEX_SHORT;
}

static void add_page(VdJob *job, Page page)
{
  g_array_append_val(job->pages, page);
}

static void add_pieces(VdJob *job, guint index)
{
  const VdPaper *paper = job->papers->pdata[index];
  job->imposition = vd_imposition_of(
      &job->choices, vd_piece_is_two_faced(job->choices.what, paper->view->set_of_40));
  const VdPrintLayout layout = job->imposition.layout;
  for (int sheet = 0; sheet < vd_piece_sheet_count(paper, &job->imposition); sheet++) {
    if (layout != VD_LAYOUT_BACKS)
      add_page(job, (Page){index, sheet});
    if (layout == VD_LAYOUT_BACKS || is_duplex(layout))
      add_page(job, (Page){index, sheet, .back = TRUE});
  }
}

static void add_article(VdJob *job, guint index)
{
  const VdPaper *paper = job->papers->pdata[index];
  /* Printed on both sides, one reader's first page must not land on another's last. */
  if (job->pages->len % 2 != 0 && !job->choices.one_sided)
    add_page(job, (Page){index - 1, .blank = TRUE});
  VdArticleLayout *layout = vd_article_layout_new(paper->article, vd_job_page_box(job));
  g_ptr_array_add(job->layouts, layout);
  for (guint page = 0; page < layout->pages->len; page++)
    add_page(job, (Page){index, page});
}

VdJob *vd_job_new(GPtrArray *papers, const VdPrintChoices *choices)
{
  VdJob *job = g_rc_box_new0(VdJob);
  job->papers = g_ptr_array_ref(papers);
  job->choices = *choices;
  job->layouts = g_ptr_array_new_with_free_func((GDestroyNotify)vd_article_layout_free);
  job->pages = g_array_new(FALSE, FALSE, sizeof(Page));
  for (guint i = 0; i < papers->len; i++) {
    if (vd_sheet_is_pieces(choices->what))
      add_pieces(job, i);
    else if (choices->what == VD_SHEET_SLIPS || choices->what == VD_SHEET_TEST_PAGE)
      add_page(job, (Page){i});
    else
      add_article(job, i);
    if (choices->what == VD_SHEET_TEST_PAGE)
      add_page(job, (Page){i, .back = TRUE});
  }
  return job;
}

VdJob *vd_job_ref(VdJob *job)
{
  return g_rc_box_acquire(job);
}

static void clear_job(gpointer data)
{
  VdJob *job = data;
  g_array_unref(job->pages);
  g_ptr_array_unref(job->layouts);
  g_ptr_array_unref(job->papers);
}

void vd_job_unref(VdJob *job)
{
  g_rc_box_release_full(job, clear_job);
}

const GPtrArray *vd_job_get_papers(const VdJob *job)
{
  return job->papers;
}

const VdPrintChoices *vd_job_get_choices(const VdJob *job)
{
  return &job->choices;
}

int vd_job_count_pages(const VdJob *job)
{
  return (int)job->pages->len;
}

VdBox vd_job_page_box(const VdJob *job)
{
  return vd_page_box(job->choices.paper);
}

VdFeed vd_job_feed(const VdJob *job)
{
  const VdSheet what = job->choices.what;
  if (job->layouts->len > 0)
    return what == VD_SHEET_BRIEFING && job->choices.one_sided ? VD_FEED_ONE_SIDE : VD_FEED_EITHER;
  if (what == VD_SHEET_SLIPS || (vd_sheet_is_pieces(what) && !is_duplex(job->imposition.layout)))
    return VD_FEED_ONE_SIDE;
  return job->choices.layout == VD_LAYOUT_DUPLEX_SHORT ? VD_FEED_SHORT_EDGE : VD_FEED_LONG_EDGE;
}

void vd_job_paint(const VdJob *job, cairo_t *cr, int page)
{
  const Page *at = &g_array_index(job->pages, Page, page);
  const VdPaper *paper = job->papers->pdata[at->paper];
  const VdSideStyle side_style = vd_side_style_of(paper->view, job->choices.black_and_white);
  const VdBox box = vd_job_page_box(job);
  cairo_save(cr);
  if (at->blank) {
    vd_colour_use(cr, VD_TEXT_GREY);
    vd_label_draw(cr, _("This page is blank, so that no two briefings share a sheet."),
                  (VdLabelStyle){VD_FACE_SERIF_ITALIC, 9, VD_ALIGN_CENTRE, VD_ALIGN_CENTRE}, box);
  } else if (job->layouts->len > 0) {
    vd_article_paint(job->layouts->pdata[at->paper], cr, &side_style, at->index);
  } else if (job->choices.what == VD_SHEET_SLIPS) {
    vd_slips_paint(cr, &side_style, box);
  } else if (job->choices.what == VD_SHEET_TEST_PAGE) {
    vd_test_page_paint(cr, &job->choices, box, at->back);
  } else {
    vd_piece_sheet_paint(cr, paper, &job->choices, &job->imposition, (int)at->index, at->back);
  }
  cairo_restore(cr);
}

char *vd_job_title(const VdJob *job)
{
  const VdPaper *paper = job->papers->pdata[0];
  if (job->papers->len == 1 && paper->article != NULL)
    return g_strdup(paper->article->title);
  GString *title = g_string_new(vd_term_label(vd_sheets, job->choices.what));
  const VdSeenSide *side = vd_view_own_side(paper->view);
  if (job->papers->len == 1 && side != NULL)
    vd_text_append(title, " – ", side->name);
  return g_string_free(title, FALSE);
}

char *vd_job_describe_page(const VdJob *job, int page)
{
  const Page *at = &g_array_index(job->pages, Page, page);
  const VdPaper *paper = job->papers->pdata[at->paper];
  if (at->blank)
    return g_strdup(_("Blank page"));
  if (paper->article != NULL)
    return g_strdup(paper->article->title);
  if (!vd_sheet_is_pieces(job->choices.what))
    return vd_job_title(job);

  const char *side = vd_view_own_side(paper->view)->name;
  if (job->imposition.layout == VD_LAYOUT_BACKS)
    return g_strdup_printf(_("%s, backs"), side);
  return is_duplex(job->imposition.layout) ? g_strdup_printf(_("%s, fronts and backs"), side)
                                           : g_strdup(side);
}

static const char *advise_feed(const VdJob *job)
{
  switch (vd_job_feed(job)) {
  case VD_FEED_LONG_EDGE:
    return _("Print at actual size on both sides, turning on the long edge.");
  case VD_FEED_SHORT_EDGE:
    return _("Print at actual size on both sides, turning on the short edge.");
  case VD_FEED_ONE_SIDE:
    return _("Print at actual size, on one side of the paper.");
  default:
    return _("Print on one side of the paper, or on both.");
  }
}

/* NULL if there is nothing to add. */
static const char *advise_finishing(const VdJob *job)
{
  const VdSheet what = job->choices.what;
  if (vd_sheet_is_umpires(what))
    return _("It holds every side’s secrets.");
  if (what == VD_SHEET_BRIEFING)
    return _("Each is for its reader’s eyes only.");
  if (!vd_sheet_is_pieces(what))
    return NULL;
  if (job->imposition.layout == VD_LAYOUT_BACKS)
    return _("Feed the fronts in again, turned over like the page of a book.");
  if (job->imposition.layout != VD_LAYOUT_FOLD)
    return NULL;
  return what == VD_SHEET_CARDS && job->choices.size == VD_CARD_FULL
             ? _("Cut out, fold on the front edge and glue. A folded card is 5 × 7.5 in.")
             : _("Cut out, fold where the faces meet and glue.");
}

char *vd_job_advise(const VdJob *job)
{
  return g_strjoin(" ", advise_feed(job), advise_finishing(job), NULL);
}
