#include "render/pages/vd-article-file.h"

#include "render/pages/vd-article-pdf.h"
#include "render/pages/vd-pdf.h"

#include <gio/gio.h>

gboolean vd_article_save(const VdArticle *article, const char *path, GError **error)
{
  g_autofree char *name = g_ascii_strdown(path, -1);
  if (g_str_has_suffix(name, ".pdf"))
    return vd_article_save_pdf(article, path, error);
  if (!vd_pdf_check_path(path, NULL, error))
    return FALSE;
  g_autoptr(GFile) file = g_file_new_for_path(path);
  g_autofree char *text = vd_article_to_text(article);
  return g_file_replace_contents(file, text, strlen(text), NULL, FALSE, G_FILE_CREATE_NONE, NULL,
                                 NULL, error);
}
