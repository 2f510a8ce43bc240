#include "view/vd-article.h"

/* A longer cell pushes the rest of its own row along, and not the whole column. */
enum { WIDEST_COLUMN = 48 };

static void block_free(gpointer data)
{
  VdBlock *block = data;
  g_free(block->text);
  g_clear_pointer(&block->rows, g_ptr_array_unref);
  g_clear_pointer(&block->panels, g_ptr_array_unref);
  g_free(block);
}

VdArticle *vd_article_new(const char *title, const char *subtitle)
{
  VdArticle *article = g_new0(VdArticle, 1);
  article->title = g_strdup(title);
  article->subtitle = g_strdup(subtitle);
  article->blocks = g_ptr_array_new_with_free_func(block_free);
  return article;
}

void vd_article_free(VdArticle *article)
{
  g_free(article->title);
  g_free(article->subtitle);
  g_ptr_array_unref(article->blocks);
  g_free(article);
}

static VdBlock *add_block(VdArticle *article, VdBlockKind kind, const char *text)
{
  VdBlock *block = g_new0(VdBlock, 1);
  block->kind = kind;
  block->text = g_strdup(text);
  g_ptr_array_add(article->blocks, block);
  return block;
}

void vd_article_add_heading(VdArticle *article, const char *text)
{
  add_block(article, VD_BLOCK_HEADING, text);
}

void vd_article_add_paragraph(VdArticle *article, const char *text)
{
  add_block(article, VD_BLOCK_PARAGRAPH, text);
}

void vd_article_add_formatted(VdArticle *article, const char *format, ...)
{
  va_list arguments;
  va_start(arguments, format);
  add_block(article, VD_BLOCK_PARAGRAPH, NULL)->text = g_strdup_vprintf(format, arguments);
  va_end(arguments);
}

VdBlock *vd_article_add_table(VdArticle *article, const char *const *header)
{
  VdBlock *table = add_block(article, VD_BLOCK_TABLE, NULL);
  table->rows = g_ptr_array_new_with_free_func((GDestroyNotify)g_strfreev);
  vd_block_add_row(table, header);
  return table;
}

void vd_block_add_row(VdBlock *table, const char *const *cells)
{
  g_return_if_fail(table->rows->len == 0 ||
                   g_strv_length((char **)cells) == g_strv_length(table->rows->pdata[0]));
  g_ptr_array_add(table->rows, g_strdupv((char **)cells));
}

void vd_article_add_maps(VdArticle *article, GPtrArray *panels)
{
  add_block(article, VD_BLOCK_MAPS, NULL)->panels = g_ptr_array_ref(panels);
}

void vd_article_add_map(VdArticle *article, const char *title, const VdMapView *map)
{
  g_autoptr(GPtrArray) panels = vd_value_list_new();
  vd_map_panels_add(panels, title, map, NULL);
  vd_article_add_maps(article, panels);
}

static void append_table(GString *text, const GPtrArray *rows)
{
  const guint columns = g_strv_length(rows->pdata[0]);
  g_autofree glong *widths = g_new0(glong, columns);
  for (guint r = 0; r < rows->len; r++) {
    char *const *cells = rows->pdata[r];
    for (guint c = 0; c < columns; c++)
      widths[c] = MAX(widths[c], MIN(g_utf8_strlen(cells[c], -1), WIDEST_COLUMN));
  }
  for (guint r = 0; r < rows->len; r++) {
    char *const *cells = rows->pdata[r];
    g_autoptr(GString) line = g_string_new(NULL);
    for (guint c = 0; c < columns; c++) {
      const glong padding = MAX(widths[c] - g_utf8_strlen(cells[c], -1), 0);
      g_string_append_printf(line, "  %s%*s", cells[c], (int)padding, "");
    }
    g_string_append_printf(text, "%s\n", g_strchomp(g_strdelimit(line->str, "\n", ' ')));
  }
}

char *vd_article_to_text(const VdArticle *article)
{
  GString *text = g_string_new(NULL);
  g_string_append_printf(text, "%s\n", article->title);
  if (article->subtitle != NULL)
    g_string_append_printf(text, "%s\n", article->subtitle);
  VD_EACH (const VdBlock, block, article->blocks) {
    if (block->kind == VD_BLOCK_TABLE)
      append_table(text, block->rows);
    else if (block->kind != VD_BLOCK_MAPS)
      g_string_append_printf(text, block->kind == VD_BLOCK_HEADING ? "\n== %s\n" : "%s\n",
                             block->text);
  }
  return g_string_free(text, FALSE);
}
