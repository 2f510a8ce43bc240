#include "render/pages/vd-article-file.h"

#include "posix/vd-output.h"
#include "render/pages/vd-pdf.h"

/* On the locale's usual paper. */
static gboolean save_pdf(const VdArticle *article, const char *path, GError **error)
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

gboolean vd_article_save(const VdArticle *article, const char *path, GError **error)
{
  g_autofree char *name = g_ascii_strdown(path, -1);
  if (g_str_has_suffix(name, ".pdf"))
    return save_pdf(article, path, error);
  g_autofree char *text = vd_article_to_text(article);
  g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
  return vd_output_save(path, bytes, VD_READERS_USUAL, error);
}
