#pragma once

#include "rules/vd-own-table.h"
#include "view/vd-article.h"

/* One of the umpire's own tables, with its odds, its modifiers and the key to its results. */
void vd_reference_add_own_table(VdArticle *article, const GPtrArray *tables,
                                const VdOwnTable *table);
