#include "papers/vd-papers.h"

#include "base/vd-text.h"
#include "game/knowledge/vd-report.h"
#include "map/vd-corners.h"
#include "view/vd-unit-words.h"
#include "view/vd-view-article.h"

#include <glib/gi18n.h>

enum { TICK_BOXES = 20, SPARE_COURIERS = 10, TURNS_AHEAD = 36, TURNS_IN_A_ROW = 12 };

static char *describe_state(const VdGame *game, const VdPiece *piece)
{
  GString *notes = g_string_new(vd_term_label(vd_states, piece->state));
  if (piece->unit->arrives > game->turn)
    vd_notes_add_figure(notes, _("arrives on turn %d"), piece->unit->arrives);
  if (piece->counter)
    vd_notes_add(notes, _("shown by a counter"));
  if (piece->figures_after > 0)
    vd_notes_add_figure(notes, _("figures after the orders of turn %d"), piece->figures_after);
  if (piece->crowded_by != 0)
    vd_notes_add_figure(notes, _("overcrowded since turn %d"), piece->crowded_since);
  if (piece->ticks > TICK_BOXES)
    vd_notes_add_figure(notes, ngettext("%d tick", "%d ticks", piece->ticks), piece->ticks);
  return g_string_free(notes, FALSE);
}

static char *list_notes(const VdGame *game, const VdPiece *piece)
{
  GString *notes = g_string_new(NULL);
  VD_EACH (const VdPassage, passage, game->passages) {
    if (passage->piece == piece->id && passage->crossed)
      vd_notes_add(notes, _("has crossed %s"), passage->obstacle);
    else if (passage->piece == piece->id && passage->turn >= game->turn - 1)
      vd_notes_add(notes, _("scouted a route through %s on turn %d"), passage->obstacle,
                   passage->turn);
  }
  if (piece->unit->notes != NULL)
    vd_text_append(notes, "\n", piece->unit->notes);
  return g_string_free(notes, FALSE);
}

static void add_piece(VdBlock *table, const VdGame *game, const VdPiece *piece)
{
  const VdUnit *unit = piece->unit;
  g_autofree char *number = g_strdup_printf("%d", piece->number);
  const char *name = unit->real ? unit->name : _("DUMMY");
  const VdPlayer *player = vd_game_player(game, piece->player);
  g_autofree char *command = vd_unit_describe_command(unit, player != NULL ? player->name : NULL);
  g_autofree char *troops = vd_unit_describe_troops(unit);
  g_autofree char *state = describe_state(game, piece);
  g_autofree char *last = unit->kind == VD_KIND_CARD ? vd_boxes_to_text(TICK_BOXES, piece->ticks)
                                                     : list_notes(game, piece);
  if (unit->kind == VD_KIND_HIDDEN)
    vd_block_add_row(table, (const char *[]){name, command, troops, vd_text_or_empty(unit->area),
                                             state, last, NULL});
  else
    vd_block_add_row(table, (const char *[]){number, name, command, troops, state, last, NULL});
}

static VdBlock *begin_pieces(VdArticle *article, const VdSide *side, VdKind kind)
{
  g_autofree char *heading = g_strdup_printf(kind == VD_KIND_CARD     ? _("%s: cards")
                                             : kind == VD_KIND_MARKER ? _("%s: markers")
                                                                      : _("%s: hidden elements"),
                                             side->name);
  vd_article_add_heading(article, heading);
  /* The header opens each further page, where nothing else would say whose number 5 this is. */
  g_autofree char *unit = g_strdup_printf(_("Unit (%s)"), side->name);
  if (kind == VD_KIND_HIDDEN)
    return vd_article_add_table(article, (const char *[]){unit, _("Command"), _("Troops"),
                                                          _("Area"), _("State"), _("Notes"), NULL});
  return vd_article_add_table(
      article, (const char *[]){_("No."), unit, _("Command"),
                                kind == VD_KIND_CARD ? _("Troops, or cover story") : _("Troops"),
                                _("State"), kind == VD_KIND_CARD ? _("Ticks") : _("Notes"), NULL});
}

static void add_side(VdArticle *article, const VdGame *game, const VdSide *side)
{
  g_autoptr(GPtrArray) pieces = vd_game_list_pieces(game, side->id);
  for (VdKind kind = 0; kind < VD_N_KINDS; kind++) {
    VdBlock *table = NULL;
    VD_EACH (const VdPiece, piece, pieces) {
      if (piece->unit->kind != kind)
        continue;
      if (table == NULL)
        table = begin_pieces(article, side, kind);
      add_piece(table, game, piece);
    }
  }
}

static void add_courier(VdBlock *table, const VdGame *game, const VdCourier *courier,
                        const char *box)
{
  const VdPiece *sighted = vd_game_piece(game, courier->piece);
  if (sighted != NULL && sighted->state == VD_STATE_REMOVED)
    return;
  g_autofree char *sent = g_strdup_printf(_("Turn %d"), courier->sent);
  g_autofree char *due = g_strdup_printf(_("Turn %d"), courier->due);
  g_autofree char *distance =
      courier->distance.milli > 0 ? vd_distance_format(courier->distance) : g_strdup("");
  g_autoptr(GString) text = g_string_new(courier->text);
  if (sighted != NULL) {
    g_autofree char *name = vd_game_public_name(game, sighted);
    vd_notes_add(text, _("sighting of %s"), name);
  }
  vd_block_add_row(table, (const char *[]){vd_text_or_empty(courier->from), courier->to, sent,
                                           distance, due, box, text->str, NULL});
}

static void add_couriers(VdArticle *article, const VdGame *game)
{
  g_autofree char *pace = g_strdup_printf("%.10g", game->options->courier_minutes / 1000.0);
  g_autofree char *rule = g_strdup_printf(
      _("A courier takes %s min for each 1,000 yd, and a turn lasts %d min. House: round up to "
        "whole turns, one at least; he is in before that turn’s orders."),
      pace, game->options->turn_minutes);
  vd_article_add_heading(article, _("Couriers"));
  vd_article_add_paragraph(article, rule);

  g_autofree char *box = vd_boxes_to_text(1, 0);
  VdBlock *table =
      vd_article_add_table(article, (const char *[]){_("From"), _("To"), _("Sent"), _("Distance"),
                                                     _("Due"), _("Arrived"), _("Message"), NULL});
  for (guint i = 0; i < game->couriers->len; i++)
    add_courier(table, game, game->couriers->pdata[i], box);
  for (int i = 0; i < SPARE_COURIERS; i++)
    vd_block_add_row(table, (const char *[]){"", "", "", "", "", box, "", NULL});
}

static void add_scoutings(VdArticle *article, const VdGame *game)
{
  vd_article_add_heading(article, _("Scouting reports still to be told"));
  VdBlock *table = vd_article_add_table(
      article, (const char *[]){C_("the element that scouts", "Scout"), _("Area"), _("Die"),
                                _("Result"), _("Story"), NULL});
  for (guint i = 0; i < game->scoutings->len; i++) {
    g_autoptr(VdReportDraft) draft = vd_report_draft_new(game, game->scoutings->pdata[i]);
    const VdScouting *scouting = draft->scouting;
    g_autofree char *scout = vd_game_secret_name(game, vd_game_piece(game, scouting->piece));
    g_autofree char *die = g_strdup_printf("%d", scouting->die);
    g_autoptr(GString) results = g_string_new(NULL);
    for (guint f = 0; scouting->result != VD_RESULT_FALSE && f < scouting->findings->len; f++) {
      const VdFinding *finding = scouting->findings->pdata[f];
      vd_notes_add(results, "%s: %s", vd_term_label(vd_arms, finding->arm),
                   vd_term_label(vd_results, finding->result));
    }
    g_autoptr(GString) story = g_string_new(scouting->text);
    for (guint t = 0; scouting->text == NULL && t < scouting->story->len; t++) {
      const VdTroops *troops = scouting->story->pdata[t];
      vd_notes_add(story, "%s: %d", vd_term_label(vd_arms, troops->arm), troops->count);
    }
    const char *result =
        results->len > 0 ? results->str : vd_term_label(vd_results, scouting->result);
    g_autofree char *place = vd_place_format(scouting->area);
    vd_block_add_row(
        table, (const char *[]){scout, vd_text_or_empty(place), die, result, story->str, NULL});
  }
}

static void add_turns(VdArticle *article, const VdGame *game)
{
  vd_article_add_heading(article, _("Turn record"));
  for (int first = game->turn + 1; first <= game->turn + TURNS_AHEAD; first += TURNS_IN_A_ROW) {
    g_auto(GStrv) turns = g_new0(char *, TURNS_IN_A_ROW + 1);
    g_auto(GStrv) times = g_new0(char *, TURNS_IN_A_ROW + 1);
    g_auto(GStrv) boxes = g_new0(char *, TURNS_IN_A_ROW + 1);
    for (int i = 0; i < TURNS_IN_A_ROW; i++) {
      turns[i] = g_strdup_printf("%d", first + i);
      times[i] = vd_game_time(game, first + i);
      boxes[i] = vd_boxes_to_text(1, 0);
    }
    VdBlock *table = vd_article_add_table(article, (const char *const *)turns);
    vd_block_add_row(table, (const char *const *)times);
    vd_block_add_row(table, (const char *const *)boxes);
  }
}

VdArticle *vd_papers_roster(const VdGame *game, int side)
{
  g_autofree char *time = vd_game_time(game, game->turn);
  g_autofree char *turn = vd_turn_describe(game->turn, time);
  g_autoptr(GString) subtitle = g_string_new(game->options->title);
  vd_text_append(subtitle, " · ", turn);
  vd_text_append(subtitle, " · ", _("For the umpire’s eyes only"));

  VdArticle *article = vd_article_new(_("Master Roster"), subtitle->str);
  VD_EACH (const VdSide, listed, game->sides)
    if (side == 0 || side == listed->id)
      add_side(article, game, listed);
  if (game->scoutings->len > 0)
    add_scoutings(article, game);
  add_couriers(article, game);
  add_turns(article, game);
  return article;
}
