#pragma once

#include "view/vd-article.h"
#include "view/vd-map-view.h"

/* A map as tables, for where there is only text. */
void vd_article_add_ground(VdArticle *article, const VdMapView *map);
void vd_article_add_positions(VdArticle *article, const VdMapView *map);
