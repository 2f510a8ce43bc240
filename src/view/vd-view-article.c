#include "view/vd-view-article.h"

#include "base/vd-text.h"

#include "view/vd-map-article.h"
#include "view/vd-unit-words.h"
#include <glib/gi18n.h>

static void add_ticks(GString *details, int ticks)
{
  if (ticks > 0)
    vd_notes_add(details, ngettext("%d tick", "%d ticks", ticks), ticks);
}

char *vd_turn_describe(int turn, const char *time)
{
  return turn == 0 ? g_strdup_printf(_("Deployment, %s"), time)
                   : g_strdup_printf(_("Turn %d, %s"), turn, time);
}

char *vd_seen_piece_title(const VdSeenPiece *piece, const VdSeenSide *side)
{
  return piece->number > 0 ? g_strdup_printf("%s %d", side->name, piece->number)
                           : g_strdup(vd_text_or_empty(piece->name));
}

char *vd_seen_piece_describe(const VdSeenPiece *piece)
{
  GString *details = g_string_new(piece->number > 0 ? piece->name : NULL);
  if (piece->arm_known)
    vd_text_append(details, ", ", vd_term_label(vd_arms, piece->arm));
  add_ticks(details, piece->ticks);
  if (piece->counter)
    vd_text_append(details, ", ", _("shown by a counter"));
  if (piece->overcrowded)
    vd_text_append(details, ", ", _("overcrowded"));
  return g_string_free(details, FALSE);
}

const char *vd_own_piece_name(const VdOwnPiece *piece)
{
  return piece->unit->real ? piece->unit->name : _("Dummy");
}

static void add_element(GString *details, const VdUnit *unit)
{
  vd_text_append(details, ", ", vd_term_label(vd_qualities, unit->quality));
  vd_text_append(details, ", ", vd_term_label(vd_mobilities, unit->mobility));
  vd_notes_add(details, ngettext("%d stand", "%d stands", unit->stands), unit->stands);
  if (unit->dug_in)
    vd_text_append(details, ", ", _("dug in"));
  if (unit->camouflaged)
    vd_text_append(details, ", ", _("camouflaged"));
  if (unit->cutters)
    vd_text_append(details, ", ", _("with hedge cutters"));
}

static void add_hits(GString *details, const VdOwnPiece *piece)
{
  const GPtrArray *components = piece->unit->components;
  for (guint i = 0; piece->hits != NULL && i < piece->hits->len; i++) {
    const int hits = g_array_index(piece->hits, int, i);
    const VdComponent *component = i < components->len ? components->pdata[i] : NULL;
    const char *name = component != NULL ? component->name : NULL;
    if (hits > 0 && name != NULL)
      vd_notes_add(details, ngettext("%d hit on %s", "%d hits on %s", hits), hits, name);
    else if (hits > 0)
      vd_notes_add(details, ngettext("%d hit", "%d hits", hits), hits);
  }
}

void vd_own_piece_add_situation(GString *details, const VdOwnPiece *piece)
{
  const VdUnit *unit = piece->unit;
  if (unit->kind == VD_KIND_HIDDEN && unit->area != NULL)
    vd_notes_add(details, _("in %s"), unit->area);
  if (unit->arrives > 0)
    vd_notes_add(details, _("arrives on turn %d"), unit->arrives);
  add_ticks(details, piece->ticks);
  add_hits(details, piece);
}

char *vd_own_piece_describe(const VdOwnPiece *piece)
{
  const VdUnit *unit = piece->unit;
  GString *details = g_string_new(vd_term_label(vd_kinds, unit->kind));
  if (unit->real || unit->kind == VD_KIND_CARD)
    vd_text_append(details, ", ", vd_term_label(vd_arms, unit->arm));
  if (unit->superior != NULL)
    vd_notes_add(details, _("part of %s"), unit->superior);
  if (unit->commander != NULL)
    vd_notes_add(details, _("led by %s"), unit->commander);
  if (piece->player != NULL)
    vd_notes_add(details, _("played by %s"), piece->player);
  if (unit->kind == VD_KIND_HIDDEN)
    add_element(details, unit);
  vd_own_piece_add_situation(details, piece);
  if (unit->notes != NULL)
    vd_text_append(details, ", ", unit->notes);
  return g_string_free(details, FALSE);
}

static void add_own_pieces(VdArticle *article, const VdView *view)
{
  vd_article_add_heading(article, _("Your forces"));
  if (view->own->len == 0) {
    vd_article_add_paragraph(article, _("You have no pieces."));
    return;
  }
  VdBlock *table = vd_article_add_table(
      article, (const char *[]){_("Number"), _("Unit"), _("State"), _("Details"), NULL});
  VD_EACH (const VdOwnPiece, piece, view->own) {
    g_autofree char *number =
        piece->number > 0 ? g_strdup_printf("%d", piece->number) : g_strdup("–");
    g_autofree char *details = vd_own_piece_describe(piece);
    vd_block_add_row(table,
                     (const char *[]){number, vd_own_piece_name(piece),
                                      vd_term_label(vd_states, piece->state), details, NULL});
  }
}

static void add_side(VdArticle *article, const VdSeenSide *side)
{
  g_autofree char *heading = g_strdup_printf(_("%s, as seen on the table"), side->name);
  vd_article_add_heading(article, heading);
  if (side->face_down > 0)
    vd_article_add_formatted(
        article,
        ngettext("%d marker lies face down.", "%d markers lie face down.", side->face_down),
        side->face_down);
  if (side->pieces->len == 0) {
    if (side->face_down == 0)
      vd_article_add_paragraph(article, _("Nothing is to be seen."));
    return;
  }
  VdBlock *table =
      vd_article_add_table(article, (const char *[]){_("Piece"), _("State"), _("Known"), NULL});
  VD_EACH (const VdSeenPiece, piece, side->pieces) {
    g_autofree char *title = vd_seen_piece_title(piece, side);
    g_autofree char *details = vd_seen_piece_describe(piece);
    vd_block_add_row(
        table, (const char *[]){title, vd_term_label(vd_states, piece->state), details, NULL});
  }
}

static void add_reports(VdArticle *article, const VdView *view)
{
  vd_article_add_heading(article, _("Reports"));
  if (view->reports->len == 0) {
    vd_article_add_paragraph(article, _("Nothing has been reported."));
    return;
  }
  VdBlock *table =
      vd_article_add_table(article, (const char *[]){_("When"), _("To"), _("Report"), NULL});
  VD_EACH (const VdReport, report, view->reports) {
    g_autofree char *when = vd_turn_describe(report->turn, report->time);
    vd_block_add_row(table, (const char *[]){when, report->to != NULL ? report->to : _("Everyone"),
                                             vd_text_or_empty(report->text), NULL});
  }
}

VdArticle *vd_view_article(const VdView *view)
{
  const VdSeenSide *own = vd_view_own_side(view);
  g_autofree char *title =
      own == NULL ? g_strdup(_("What everyone knows"))
                  : g_strdup_printf(_("What %s knows"), view->player ? view->player : own->name);
  g_autofree char *turn = vd_turn_describe(view->turn, view->time);
  g_autoptr(GString) subtitle = g_string_new(view->title);
  vd_text_append(subtitle, " · ", turn);

  VdArticle *article = vd_article_new(title, subtitle->str);
  if (view->conditions != NULL)
    vd_article_add_paragraph(article, view->conditions);
  if (view->mover != NULL)
    vd_article_add_formatted(article, _("Next marker move: %s."), view->mover);
  if (view->seal != NULL)
    vd_article_add_formatted(article, _("Seal: %s"), view->seal);
  if (view->turn_code != NULL)
    vd_article_add_formatted(article, _("The turn’s code: %s"), view->turn_code);
  if (view->briefing != NULL) {
    vd_article_add_heading(article, _("Briefing"));
    vd_article_add_paragraph(article, view->briefing);
  }
  if (own != NULL)
    add_own_pieces(article, view);
  for (guint i = 0; i < view->sides->len; i++)
    add_side(article, view->sides->pdata[i]);
  if (view->map != NULL)
    vd_article_add_positions(article, view->map);
  add_reports(article, view);
  return article;
}
