#pragma once

#include "view/vd-article.h"

/* Sets the article on the locale's usual paper. On failure the path is left as it was. */
gboolean vd_article_save_pdf(const VdArticle *article, const char *path, GError **error);
