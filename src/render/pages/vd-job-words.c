#include "render/pages/vd-job-private.h"

#include "base/vd-text.h"

#include <glib/gi18n.h>

char *vd_job_title(const VdJob *job)
{
  const VdPaper *paper = job->papers->pdata[0];
  if (job->papers->len == 1 && paper->article != NULL)
    return g_strdup(paper->article->title);
  if (paper->codes != NULL)
    return g_strdup(_("Phone codes"));
  GString *title = g_string_new(vd_term_label(vd_sheets, job->choices.what));
  const VdSeenSide *side = job->papers->len == 1 ? vd_view_own_side(paper->view) : NULL;
  if (side != NULL)
    vd_text_append(title, " – ", side->name);
  return g_string_free(title, FALSE);
}

char *vd_job_describe_page(const VdJob *job, int page)
{
  const VdJobPage *at = &g_array_index(job->pages, VdJobPage, page);
  const VdPaper *paper = at->part->paper;
  if (at->blank)
    return g_strdup(_("Blank page"));
  if (paper->article != NULL)
    return g_strdup(paper->article->title);
  const char *sheet = vd_term_label(vd_sheets, at->part->choices.what);
  if (!vd_sheet_traits[at->part->choices.what].pieces)
    return g_strdup(sheet);

  const char *side = vd_view_own_side(paper->view)->name;
  if (job->choices.what == VD_SHEET_KIT)
    return g_strdup_printf("%s – %s", sheet, side);
  if (at->part->imposition.layout == VD_LAYOUT_BACKS)
    return g_strdup_printf(_("%s, backs"), side);
  return vd_layout_is_duplex(at->part->imposition.layout)
             ? g_strdup_printf(_("%s, fronts and backs"), side)
             : g_strdup(side);
}

VdFeed vd_job_feed(const VdJob *job)
{
  const VdJobPart *part = job->parts->pdata[0];
  const VdSheet what = job->choices.what;
  if (what == VD_SHEET_KIT && (job->choices.layout == VD_LAYOUT_FOLD || job->choices.one_sided))
    return VD_FEED_ONE_SIDE;
  if (what != VD_SHEET_KIT && part->layout != NULL)
    return what == VD_SHEET_BRIEFING && job->choices.one_sided ? VD_FEED_ONE_SIDE : VD_FEED_EITHER;
  if (what == VD_SHEET_SLIPS || what == VD_SHEET_POSTS ||
      (vd_sheet_traits[what].pieces && !vd_layout_is_duplex(part->imposition.layout)))
    return VD_FEED_ONE_SIDE;
  return job->choices.layout == VD_LAYOUT_DUPLEX_SHORT ? VD_FEED_SHORT_EDGE : VD_FEED_LONG_EDGE;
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
  const VdJobPart *part = job->parts->pdata[0];
  if (what == VD_SHEET_KIT)
    return _("It holds secrets: sort it out of the players’ sight.");
  if (vd_sheet_traits[what].umpires)
    return _("It holds every side’s secrets.");
  if (what == VD_SHEET_BRIEFING)
    return _("Each is for its reader’s eyes only.");
  if (what == VD_SHEET_LABELS)
    return _("Stick each on the middle of its piece, with the point to the front.");
  if (!vd_sheet_traits[what].pieces)
    return NULL;
  if (part->imposition.layout == VD_LAYOUT_BACKS)
    return _("Feed the fronts in again, turned over like the page of a book.");
  if (part->imposition.layout != VD_LAYOUT_FOLD)
    return NULL;
  return what == VD_SHEET_CARDS && job->choices.size == VD_CARD_FULL
             ? _("Cut out, fold on the front edge and glue. A folded card is about 5 × 7.5 in.")
             : _("Cut out, fold where the faces meet and glue.");
}

static gboolean has_small_tags(const VdJob *job)
{
  const VdPrintChoices *choices = &job->choices;
  const double depth = choices->shape == VD_BASE_ROUND ? choices->base_width : choices->base_depth;
  if (MIN(choices->base_width, depth) >= VD_SMALLEST_TAGGED_BASE)
    return FALSE;
  VD_EACH (const VdJobPart, part, job->parts)
    if (vd_sheet_traits[part->choices.what].tokens &&
        ((const VdOwnPiece *)part->paper->pieces->pdata[0])->tag != 0)
      return TRUE;
  return FALSE;
}

char *vd_job_advise(const VdJob *job)
{
  GString *advice = g_string_new(advise_feed(job));
  if (advise_finishing(job) != NULL)
    vd_text_append(advice, " ", advise_finishing(job));
  if (has_small_tags(job)) {
    g_string_append_c(advice, ' ');
    g_string_append_printf(advice, _("Tags on bases under %d mm are found only from close by."),
                           VD_SMALLEST_TAGGED_BASE);
  }
  return g_string_free(advice, FALSE);
}
