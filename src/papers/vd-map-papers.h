#pragma once

#include "game/debrief/vd-debrief.h"
#include "view/vd-article.h"

/* A new article for the umpire alone, of a game that has a map: the map, and every position. */
VdArticle *vd_map_article(const VdGame *game);

/*
 * A new list of VdMapPanel for the end of the debrief's turns[index]: the truth, and then what the
 * side with that id believed, or with 0 each side. It is empty if that turn had no map.
 */
GPtrArray *vd_replay_list_panels(const VdDebrief *debrief, guint index, int side);

/* Adds the deployment with a key, and then the maps of each turn on which they changed. */
void vd_replay_add_to_article(VdArticle *article, const VdDebrief *debrief);
