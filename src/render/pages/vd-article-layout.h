#pragma once

#include "render/vd-side-style.h"
#include "view/vd-article.h"

/*
 * An article broken into pages. Tables wrap, and repeat their header on each page. A cell made by
 * vd_boxes_to_text() prints as tick boxes, and a row whose first cell is empty is made tall enough
 * to write in.
 */

/* Some lines of a heading, a paragraph or one row of a table; or a whole block of maps. */
typedef struct {
  guint block;
  guint row;
  int first_line;
  int n_lines;
  double y;
  double height;
} VdSlice;

typedef struct {
  const VdArticle *article; /* Borrowed. */
  VdBox page;
  VdBox text;
  GPtrArray *columns; /* For each block, the widths of its columns, or NULL. */
  GPtrArray *pages;   /* For each, a GArray of VdSlice. There is at least one. */
} VdArticleLayout;

/* What the title takes of the first page. */
#define VD_ARTICLE_MASTHEAD 62.0

VdArticleLayout *vd_article_layout_new(const VdArticle *article, VdBox page);
void vd_article_layout_free(VdArticleLayout *layout);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(VdArticleLayout, vd_article_layout_free)

/* Paper is read more closely than a screen, so a map's type can be a little smaller. */
#define VD_ARTICLE_MAP_PEN 0.9
#define VD_ARTICLE_ABOVE_KEY 5.0

/* Of a heading or a paragraph. */
VdLabelStyle vd_article_block_style(VdBlockKind kind);

void vd_article_paint(const VdArticleLayout *layout, cairo_t *cr, const VdSideStyle *side_style,
                      guint page);
