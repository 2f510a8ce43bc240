#include "render/pages/vd-job-private.h"

#include "base/vd-text.h"

#include <glib/gi18n.h>

static char *name_paper(const VdPaper *paper)
{
  if (paper->what == VD_SHEET_BRIEFING)
    return g_strdup(paper->article->title);
  const char *sheet = vd_term_label(vd_sheets, paper->what);
  if (!vd_sheet_traits[paper->what].pieces)
    return g_strdup(sheet);
  const int spares = (int)paper->spares->len;
  const char *side = vd_view_own_side(paper->view)->name;
  return spares == 0 ? g_strdup_printf(_("%s for %s"), sheet, side)
                     : g_strdup_printf(ngettext("%s for %s, with %d spare",
                                                "%s for %s, with %d spares", spares),
                                       sheet, side, spares);
}

static char *name_readers(const VdPaper *paper)
{
  if (vd_sheet_traits[paper->what].umpires)
    return g_strdup(_("Only the umpire"));
  if (!vd_sheet_traits[paper->what].by_side)
    return g_strdup(_("Everyone"));
  const char *side = vd_view_own_side(paper->view)->name;
  if (paper->what == VD_SHEET_BRIEFING)
    return g_strdup_printf(_("Only %s"), paper->view->player != NULL ? paper->view->player : side);
  /* Even a pile of fronts is secret: it shows how many pieces are still to come. */
  return g_strdup_printf(
      paper->what == VD_SHEET_CARDS
          ? _("Only %s. A card lies on the table under its cover, and its back stays secret.")
          : _("Only %s, until each is put on the table"),
      side);
}

static void add_row(VdBlock *table, const VdPaper *paper, guint first, guint last)
{
  g_autofree char *pages =
      first == last ? g_strdup_printf("%u", first) : g_strdup_printf("%u–%u", first, last);
  g_autofree char *name = name_paper(paper);
  g_autofree char *readers = name_readers(paper);
  vd_block_add_row(table, (const char *[]){pages, name, readers, NULL});
}

VdArticle *vd_job_list_contents(const VdJob *job, guint pages_before)
{
  const char *title = NULL;
  gboolean umpires = FALSE;
  gboolean spares = FALSE;
  VD_EACH (const VdPaper, paper, job->papers) {
    title = paper->view != NULL ? paper->view->title : title;
    umpires |= vd_sheet_traits[paper->what].umpires;
    spares |= paper->spares->len > 0;
  }
  g_autoptr(GString) subtitle = g_string_new(title);
  vd_text_append(subtitle, " · ",
                 umpires ? _("For the umpire’s eyes only") : _("For your eyes only"));
  VdArticle *article = vd_article_new(_("What Is in This Kit"), subtitle->str);
  g_autofree char *advice = vd_job_advise(job);
  vd_article_add_paragraph(article, advice);

  VdBlock *table = vd_article_add_table(
      article, (const char *[]){_("Pages"), _("What"), _("Who may see it"), NULL});
  const VdJobPage *pages = &g_array_index(job->pages, VdJobPage, 0);
  for (guint first = 0, end = 0; first < job->pages->len; first = end) {
    while (end < job->pages->len && pages[end].part == pages[first].part)
      end++;
    add_row(table, pages[first].part->paper, pages_before + first + 1, pages_before + end);
  }
  if (spares)
    vd_article_add_paragraph(
        article,
        _("Spare cards are for detachments. Take the number that Vedette gives, and pencil in "
          "the symbol and the back, also for a dummy."));
  return article;
}
