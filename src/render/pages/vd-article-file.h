#pragma once

#include "view/vd-article.h"

/* As PDF if the name ends in .pdf, and otherwise as text. It never replaces a scenario. */
gboolean vd_article_save(const VdArticle *article, const char *path, GError **error);
