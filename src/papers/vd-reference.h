#pragma once

#include "game/model/vd-game.h"
#include "view/vd-article.h"

/* A new article, fit for any player: the options and tables of the systems in play. */
VdArticle *vd_reference_article(const VdGame *game);
