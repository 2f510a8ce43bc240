#include "view/vd-paper.h"

static const char EMPTY_BOX[] = "☐";
static const char CROSSED_BOX[] = "☒";

static void paper_free(gpointer data)
{
  VdPaper *paper = data;
  g_ptr_array_unref(paper->pieces);
  g_ptr_array_unref(paper->spares);
  g_clear_pointer(&paper->codes, g_ptr_array_unref);
  g_clear_pointer(&paper->article, vd_article_free);
  vd_view_unref(paper->view);
  g_free(paper);
}

GPtrArray *vd_paper_list_new(void)
{
  return g_ptr_array_new_with_free_func(paper_free);
}

VdPaper *vd_paper_list_add(GPtrArray *papers, VdView *view, VdArticle *article)
{
  VdPaper *paper = g_new(VdPaper, 1);
  *paper = (VdPaper){view, article, g_ptr_array_new(),
                     g_ptr_array_new_with_free_func((GDestroyNotify)vd_own_piece_unref)};
  g_ptr_array_add(papers, paper);
  return paper;
}

void vd_paper_add_spare(VdPaper *paper, int number)
{
  VdOwnPiece *piece = vd_own_piece_new();
  piece->number = number;
  piece->unit = vd_unit_new();
  piece->unit->kind = VD_KIND_CARD;
  g_ptr_array_add(paper->spares, piece);
  g_ptr_array_add(paper->pieces, piece);
}

static void code_slip_free(gpointer data)
{
  VdCodeSlip *slip = data;
  g_free(slip->name);
  g_free(slip->url);
  g_free(slip);
}

void vd_paper_add_code(VdPaper *paper, const char *name, guint side, const char *url)
{
  if (paper->codes == NULL)
    paper->codes = g_ptr_array_new_with_free_func(code_slip_free);
  VdCodeSlip *slip = g_new(VdCodeSlip, 1);
  *slip = (VdCodeSlip){g_strdup(name), side, g_strdup(url)};
  g_ptr_array_add(paper->codes, slip);
}

char *vd_boxes_to_text(int count, int crossed)
{
  GString *text = g_string_new(NULL);
  for (int i = 0; i < count; i++)
    g_string_append(text, i < crossed ? CROSSED_BOX : EMPTY_BOX);
  return g_string_free(text, FALSE);
}

int vd_boxes_count(const char *cell, int *crossed)
{
  int count = 0;
  for (; g_str_has_prefix(cell, CROSSED_BOX); cell += strlen(CROSSED_BOX))
    count++;
  *crossed = count;
  for (; g_str_has_prefix(cell, EMPTY_BOX); cell += strlen(EMPTY_BOX))
    count++;
  return *cell == '\0' ? count : 0;
}
