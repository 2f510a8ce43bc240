#include "render/pages/vd-article-file.h"

#include "posix/vd-output.h"
#include "render/pages/vd-article-pdf.h"

gboolean vd_article_save(const VdArticle *article, const char *path, GError **error)
{
  g_autofree char *name = g_ascii_strdown(path, -1);
  if (g_str_has_suffix(name, ".pdf"))
    return vd_article_save_pdf(article, path, error);
  g_autofree char *text = vd_article_to_text(article);
  g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
  return vd_output_save(path, bytes, VD_READERS_USUAL, error);
}
