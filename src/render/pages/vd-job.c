#include "render/pages/vd-job-private.h"

#include "render/pages/vd-code-slips.h"
#include "render/pages/vd-forms.h"
#include "render/pages/vd-piece-sheet.h"
#include "render/pages/vd-post-sheet.h"

#include <glib/gi18n.h>

static void part_free(gpointer data)
{
  VdJobPart *part = data;
  g_clear_pointer(&part->layout, vd_article_layout_free);
  g_free(part);
}

static void add_page(VdJob *job, VdJobPage page)
{
  g_array_append_val(job->pages, page);
}

/* So that the next page starts a sheet, if both sides are printed. */
static void finish_sheet(VdJob *job, const VdJobPart *part)
{
  if (job->pages->len % 2 != 0)
    add_page(job, (VdJobPage){part, .blank = TRUE});
}

static void add_pieces(VdJob *job, VdJobPart *part)
{
  part->imposition = vd_imposition_of(
      &part->choices, vd_piece_is_two_faced(part->choices.what, part->paper->view->set_of_40));
  const VdPrintLayout layout = part->imposition.layout;
  for (int sheet = 0; sheet < vd_piece_sheet_count(part->paper, &part->imposition); sheet++) {
    add_page(job, (VdJobPage){part, sheet, .back = layout == VD_LAYOUT_BACKS});
    if (vd_layout_is_duplex(layout))
      add_page(job, (VdJobPage){part, sheet, .back = TRUE});
    if (job->blank_backs)
      finish_sheet(job, part);
  }
}

static void add_part(VdJob *job, const VdPaper *paper)
{
  VdJobPart *part = g_new(VdJobPart, 1);
  *part = (VdJobPart){paper, job->choices};
  if (job->choices.what == VD_SHEET_KIT && paper != &job->contents)
    part->choices.what = paper->what;
  g_ptr_array_add(job->parts, part);
  if (paper->article != NULL) {
    part->layout = vd_article_layout_new(paper->article, vd_job_page_box(job));
    for (guint page = 0; page < part->layout->pages->len; page++)
      add_page(job, (VdJobPage){part, page});
  } else if (paper->codes != NULL) {
    for (guint page = 0; page < vd_code_slips_count_pages(paper); page++) {
      add_page(job, (VdJobPage){part, page});
      if (job->blank_backs)
        finish_sheet(job, part);
    }
  } else if (vd_sheet_traits[part->choices.what].pieces) {
    add_pieces(job, part);
  } else if (part->choices.what == VD_SHEET_POSTS) {
    for (int sheet = 0; sheet < vd_post_sheet_count(paper->view); sheet++) {
      add_page(job, (VdJobPage){part, sheet});
      if (job->blank_backs)
        finish_sheet(job, part);
    }
  } else {
    add_page(job, (VdJobPage){part});
    if (part->choices.what == VD_SHEET_TEST_PAGE)
      add_page(job, (VdJobPage){part, .back = TRUE});
  }
}

/* The page numbers in the contents depend on how many pages the contents take. */
static void prepend_contents(VdJob *job, gboolean apart)
{
  g_autoptr(GArray) rest = g_array_copy(job->pages);
  for (guint guess = 1;; guess++) {
    job->contents.article = vd_job_list_contents(job, guess);
    g_array_set_size(job->pages, 0);
    add_part(job, &job->contents);
    if (apart)
      finish_sheet(job, job->parts->pdata[job->parts->len - 1]);
    if (job->pages->len <= guess)
      break;
    g_ptr_array_remove_index(job->parts, job->parts->len - 1);
    vd_article_free(job->contents.article);
    g_array_append_vals(g_array_set_size(job->pages, 0), rest->data, rest->len);
  }
  g_array_append_vals(job->pages, rest->data, rest->len);
}

static VdJob *lay_out(GPtrArray *papers, const VdPrintChoices *choices, gboolean blank_backs,
                      gboolean for_printer)
{
  VdJob *job = g_rc_box_new(VdJob);
  *job = (VdJob){g_ptr_array_ref(papers), *choices, blank_backs,
                 g_ptr_array_new_with_free_func(part_free),
                 g_array_new(FALSE, FALSE, sizeof(VdJobPage))};
  const gboolean kit = choices->what == VD_SHEET_KIT;
  job->choices.layout = vd_print_choices_get_layout(choices);
  job->blank_backs |= kit && !choices->one_sided && choices->layout != VD_LAYOUT_FOLD;
  const gboolean apart =
      papers->len > 1 && !choices->one_sided && !vd_sheet_traits[choices->what].pieces;
  for (guint i = 0; i < papers->len; i++) {
    add_part(job, papers->pdata[i]);
    if (apart && (i + 1 < papers->len || for_printer || kit))
      finish_sheet(job, job->parts->pdata[i]);
  }
  if (kit)
    prepend_contents(job, apart);
  return job;
}

VdJob *vd_job_new(GPtrArray *papers, const VdPrintChoices *choices)
{
  return lay_out(papers, choices, FALSE, FALSE);
}

VdJob *vd_job_new_for_printer(const VdJob *job, VdFeed printer)
{
  VdPrintChoices choices = job->choices;
  choices.one_sided = printer == VD_FEED_ONE_SIDE;
  /* A back on a sheet of its own is glued on as the page of a book would turn. */
  if (vd_layout_is_duplex(choices.layout) && printer != VD_FEED_EITHER)
    choices.layout = printer == VD_FEED_SHORT_EDGE ? VD_LAYOUT_DUPLEX_SHORT : VD_LAYOUT_DUPLEX_LONG;
  return lay_out(job->papers, &choices, vd_feed_is_two_sided(printer), TRUE);
}

VdJob *vd_job_ref(VdJob *job)
{
  return g_rc_box_acquire(job);
}

static void clear_job(gpointer data)
{
  VdJob *job = data;
  g_array_unref(job->pages);
  g_ptr_array_unref(job->parts);
  g_clear_pointer(&job->contents.article, vd_article_free);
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

void vd_job_paint(const VdJob *job, cairo_t *cr, int page)
{
  const VdJobPage *at = &g_array_index(job->pages, VdJobPage, page);
  const VdJobPart *part = at->part;
  const VdSideStyle side_style = vd_side_style_of(part->paper->view, job->choices.black_and_white);
  const VdBox box = vd_job_page_box(job);
  cairo_save(cr);
  if (at->blank) {
    vd_colour_use(cr, VD_TEXT_GREY);
    if (job->choices.what == VD_SHEET_BRIEFING)
      vd_label_draw(cr, _("This page is blank, so that no two briefings share a sheet."),
                    (VdLabelStyle){VD_FACE_SERIF_ITALIC, 9, VD_ALIGN_CENTRE, VD_ALIGN_CENTRE}, box);
  } else if (part->layout != NULL) {
    vd_article_paint(part->layout, cr, &side_style, at->index);
  } else if (part->paper->codes != NULL) {
    vd_code_slips_paint(cr, part->paper, at->index, box, job->choices.black_and_white);
  } else if (part->choices.what == VD_SHEET_POSTS) {
    vd_post_sheet_paint(cr, part->paper->view, box, (int)at->index);
  } else if (part->choices.what == VD_SHEET_SLIPS) {
    vd_slips_paint(cr, &side_style, box);
  } else if (part->choices.what == VD_SHEET_TEST_PAGE) {
    vd_test_page_paint(cr, &part->choices, box, at->back);
  } else {
    vd_piece_sheet_paint(cr, part->paper, &part->choices, &part->imposition, (int)at->index,
                         at->back);
  }
  cairo_restore(cr);
}
