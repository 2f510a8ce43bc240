#pragma once

#include "game/history/vd-history.h"
#include "view/vd-article.h"

/* A new article with the whole debrief. */
VdArticle *vd_debrief_article(const VdHistory *history);
