#pragma once

#include "view/vd-map-panel.h"

/* Finished, translated text with headings, tables and maps, to print, export or show. No markup. */

typedef enum { VD_BLOCK_HEADING, VD_BLOCK_PARAGRAPH, VD_BLOCK_TABLE, VD_BLOCK_MAPS } VdBlockKind;

typedef struct {
  VdBlockKind kind;
  char *text;        /* Of a heading or a paragraph. */
  GPtrArray *rows;   /* Of a table: GStrv, all of one length; the first is its header. */
  GPtrArray *panels; /* Of maps: VdMapPanel, at least one. A map that stands alone has a key. */
} VdBlock;

typedef struct {
  char *title;
  char *subtitle; /* May be NULL. */
  GPtrArray *blocks;
} VdArticle;

/* Every function copies the text that it is given. */
VdArticle *vd_article_new(const char *title, const char *subtitle);
void vd_article_free(VdArticle *article);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(VdArticle, vd_article_free)

void vd_article_add_heading(VdArticle *article, const char *text);
void vd_article_add_paragraph(VdArticle *article, const char *text);
void vd_article_add_formatted(VdArticle *article, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* The header and each row end with NULL. The article owns the table that is returned. */
VdBlock *vd_article_add_table(VdArticle *article, const char *const *header);
void vd_block_add_row(VdBlock *table, const char *const *cells);
/* These take a reference. The title may be NULL. */
void vd_article_add_map(VdArticle *article, const char *title, const VdMapView *map);
void vd_article_add_maps(VdArticle *article, GPtrArray *panels);

/* A new string, with the tables' columns lined up and without the maps. */
char *vd_article_to_text(const VdArticle *article);
