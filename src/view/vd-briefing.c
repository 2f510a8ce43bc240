#include "view/vd-briefing.h"

#include "base/vd-text.h"
#include "view/vd-unit-words.h"
#include "view/vd-view-article.h"

#include <glib/gi18n.h>

static void add_conditions(VdArticle *article, const VdView *view)
{
  vd_article_add_heading(article, _("Conditions"));
  g_autofree char *turn = vd_turn_describe(view->turn, view->time);
  g_autofree char *inch = vd_distance_format((VdDistance){view->ground_scale, VD_YARDS});
  vd_article_add_formatted(article, _("%s. One inch of table is %s of ground."), turn, inch);
  if (view->conditions != NULL)
    vd_article_add_paragraph(article, view->conditions);
}

static void add_sides(VdArticle *article, const VdView *view)
{
  vd_article_add_heading(article, _("At the table"));
  VdBlock *table =
      vd_article_add_table(article, (const char *[]){_("Side"), _("Emblem"), _("Players"), NULL});
  VD_EACH (const VdSeenSide, side, view->sides) {
    const char *emblem =
        side->picture != NULL ? _("Own picture") : vd_term_label(vd_emblems, side->emblem);
    vd_block_add_row(table, (const char *[]){side->name, emblem,
                                             side->players != NULL ? side->players : "–", NULL});
  }
}

enum { NUMBER, NAME, COMMAND, TROOPS, NOTES, N_COLUMNS };

/* A new row, with every column. */
static GStrv describe_piece(const VdOwnPiece *piece, gboolean mixed_kinds)
{
  const VdUnit *unit = piece->unit;
  GString *notes = g_string_new(mixed_kinds ? vd_term_label(vd_kinds, unit->kind) : NULL);
  if (piece->state != vd_state_first(unit->kind))
    vd_notes_add(notes, "%s", vd_term_label(vd_states, piece->state));
  vd_own_piece_add_situation(notes, piece);
  if (unit->notes != NULL)
    vd_text_append(notes, "\n", unit->notes);

  GStrv cells = g_new0(char *, N_COLUMNS + 1);
  cells[NUMBER] = piece->number > 0 ? g_strdup_printf("%d", piece->number) : g_strdup("");
  cells[NAME] = g_strdup(vd_own_piece_name(piece));
  cells[COMMAND] = vd_unit_describe_command(unit, piece->player);
  cells[TROOPS] = vd_unit_describe_troops(unit);
  if (!unit->real && unit->kind == VD_KIND_CARD) {
    g_autofree char *story = cells[TROOPS];
    cells[TROOPS] = g_strdup_printf(_("Poses as: %s"), story);
  }
  cells[NOTES] = g_string_free(notes, FALSE);
  return cells;
}

static gboolean has_mixed_kinds(const GPtrArray *own)
{
  const VdOwnPiece *first = own->pdata[0];
  for (guint i = 1; i < own->len; i++)
    if (((const VdOwnPiece *)own->pdata[i])->unit->kind != first->unit->kind)
      return TRUE;
  return FALSE;
}

/* Fills `kept` with the cells of the columns that are used, and a NULL. */
static const char *const *keep_used(const char *const *cells, const gboolean *used,
                                    const char **kept)
{
  int count = 0;
  for (int column = 0; column < N_COLUMNS; column++)
    if (used[column])
      kept[count++] = column == NUMBER && cells[column][0] == '\0' ? "–" : cells[column];
  kept[count] = NULL;
  return kept;
}

static void add_forces(VdArticle *article, const VdView *view)
{
  vd_article_add_heading(article, _("Your forces"));
  if (view->own->len == 0) {
    vd_article_add_paragraph(article, _("You have no pieces."));
    return;
  }
  /* A column with nothing in it is left out, such as the numbers of hidden elements. */
  gboolean used[N_COLUMNS] = {0};
  const gboolean mixed_kinds = has_mixed_kinds(view->own);
  g_autoptr(GPtrArray) rows = g_ptr_array_new_with_free_func((GDestroyNotify)g_strfreev);
  for (guint i = 0; i < view->own->len; i++) {
    GStrv cells = describe_piece(view->own->pdata[i], mixed_kinds);
    g_ptr_array_add(rows, cells);
    for (int column = 0; column < N_COLUMNS; column++)
      used[column] |= cells[column][0] != '\0';
  }
  const char *header[] = {_("No."), _("Unit"), _("Command"), _("Troops"), _("Notes")};
  const char *kept[N_COLUMNS + 1];
  VdBlock *table = vd_article_add_table(article, keep_used(header, used, kept));
  for (guint i = 0; i < rows->len; i++)
    vd_block_add_row(table, keep_used(rows->pdata[i], used, kept));
}

static void add_seal(VdArticle *article, const VdView *view)
{
  g_autofree char *heading = g_strdup_printf(_("Seal: %s"), view->seal);
  vd_article_add_heading(article, heading);
  vd_article_add_paragraph(article, _("Keep this code. After the game it proves that the real "
                                      "pieces and the dice were settled before play began."));
}

VdArticle *vd_briefing_article(const VdView *view)
{
  const VdSeenSide *side = vd_view_own_side(view);
  g_autofree char *title =
      view->player != NULL ? g_strdup_printf(_("Briefing for %s (%s)"), view->player, side->name)
                           : g_strdup_printf(_("Briefing for %s"), side->name);
  g_autoptr(GString) subtitle = g_string_new(view->title);
  vd_text_append(subtitle, " · ", _("For your eyes only"));

  VdArticle *article = vd_article_new(title, subtitle->str);
  if (view->map != NULL)
    vd_article_add_map(article, NULL, view->map);
  if (view->briefing != NULL) {
    vd_article_add_heading(article, _("Situation and orders"));
    vd_article_add_paragraph(article, view->briefing);
  }
  add_conditions(article, view);
  if (view->seal != NULL)
    add_seal(article, view);
  add_sides(article, view);
  add_forces(article, view);
  return article;
}
