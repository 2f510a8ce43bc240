#include "game/knowledge/vd-agenda.h"

#include "base/vd-text.h"
#include "game/knowledge/vd-agenda-writings.h"
#include "game/knowledge/vd-known-game.h"
#include "game/knowledge/vd-measuring.h"
#include "game/knowledge/vd-report.h"
#include "game/model/vd-penalty.h"
#include "game/model/vd-spare.h"
#include "map/vd-corners.h"

#include <glib/gi18n.h>

const VdTerm vd_agenda_sections[] = {
    {"dispatches", N_("Waiting for a Ride")},
    {"due", N_("Due Now")},
    {"handed-in", N_("This Turn’s Orders")},
    {"orders", N_("After Next Orders")},
    {"riding", N_("Riding")},
    {"end-of-round", N_("End of Round")},
    {"overcrowded", N_("Overcrowded")},
    {"measure", N_("Worth Measuring")},
    {"coming", N_("Reinforcements")},
    {NULL},
};

const VdTerm vd_agenda_kinds[] = {{"move"},        {"figures"}, {"courier"}, {"report"},
                                  {"overcrowded"}, {"arrival"}, {"measure"}, {"dispatch"},
                                  {"orders"},      {NULL}};

enum { MOST_NAMES = 6 };

static void free_item(gpointer data)
{
  VdAgendaItem *item = data;
  g_free(item->title);
  g_free(item->detail);
  g_free(item);
}

/* Takes the item's texts. */
static void add(GPtrArray *agenda, VdAgendaItem item)
{
  g_ptr_array_add(agenda, g_memdup2(&item, sizeof item));
}

static char *describe_turn(const VdGame *game, int turn)
{
  g_autofree char *time = vd_game_time(game, turn);
  return g_strdup_printf(_("Turn %d, %s"), turn, time);
}

static void add_move(GPtrArray *agenda, const VdGame *game)
{
  const VdSide *mover = vd_game_mover(game);
  if (mover == NULL)
    return;
  g_autofree char *limit =
      vd_distance_format_with_tape(game->options->marker_move, vd_game_scale(game));
  add(agenda, (VdAgendaItem){VD_SECTION_DUE, VD_AGENDA_MOVE, mover->id, game->turn,
                             g_strdup_printf(_("%s to move"), mover->name),
                             g_strdup_printf(_("Any one marker, up to %s"), limit)});
}

static void add_figures(GPtrArray *agenda, const VdGame *game, const VdPiece *piece,
                        const char *name, int id)
{
  const gboolean due = piece->figures_after <= game->turn;
  add(agenda, (VdAgendaItem){
                  due ? VD_SECTION_DUE : VD_SECTION_ORDERS, VD_AGENDA_FIGURES, id,
                  piece->figures_after, g_strdup_printf(_("Place %s"), name),
                  due ? g_strdup(_("After this turn’s orders"))
                      : g_strdup_printf(_("After the orders of turn %d"), piece->figures_after)});
}

/* By number, since the order of the roster would set the dummies apart. */
static void add_cards(GPtrArray *agenda, const VdGame *game, const VdSide *side, gboolean umpire)
{
  g_autoptr(GPtrArray) pieces = vd_game_list_pieces(game, side->id);
  VD_EACH (const VdPiece, piece, pieces) {
    if (piece->figures_after == 0)
      continue;
    g_autofree char *name =
        umpire ? vd_game_secret_name(game, piece) : vd_game_public_name(game, piece);
    add_figures(agenda, game, piece, name, umpire ? piece->id : 0);
  }
  char *worth = vd_cards_describe_worth_measuring(game, pieces);
  if (worth != NULL)
    add(agenda, (VdAgendaItem){VD_SECTION_MEASURE, VD_AGENDA_MEASURE, side->id, game->turn,
                               g_strdup(side->name), worth});
}

static void add_crowded(GPtrArray *agenda, const VdGame *game, const VdPiece *piece)
{
  const int left = vd_game_halt_left(game, piece);
  char *detail = left > 0 ? g_strdup_printf(ngettext("Halts for at least %d more turn",
                                                     "Halts for at least %d more turns", left),
                                            left)
                          : g_strdup(_("Suffers until it has redeployed"));
  add(agenda, (VdAgendaItem){VD_SECTION_CROWDED, VD_AGENDA_CROWDED, piece->id, game->turn + left,
                             vd_game_secret_name(game, piece), detail});
}

static void add_courier(GPtrArray *agenda, const VdGame *game, const VdCourier *courier)
{
  const VdPiece *piece = vd_game_piece(game, courier->piece);
  if (piece != NULL && piece->state == VD_STATE_REMOVED)
    return;
  g_autofree char *when = describe_turn(game, courier->due);
  GString *detail = g_string_new(when);
  if (courier->from != NULL)
    vd_text_add(detail, " · ", _("from %s"), courier->from);
  if (courier->accepted)
    vd_text_append(detail, " · ", _("Delayed"));
  if (piece != NULL) {
    g_autofree char *name = vd_game_secret_name(game, piece);
    vd_text_add(detail, "\n", _("News of %s"), name);
  }
  if (courier->text != NULL)
    vd_text_add(detail, "\n", _("“%s”"), courier->text);
  add(agenda, (VdAgendaItem){courier->due <= game->turn ? VD_SECTION_DUE : VD_SECTION_RIDING,
                             VD_AGENDA_COURIER, courier->id, courier->due,
                             g_strdup_printf(_("Courier %d, to %s"), courier->id, courier->to),
                             g_string_free(detail, FALSE)});
}

static void append_phrase(GString *text, const VdGame *game, const VdPhrase *phrase)
{
  g_autofree char *words = vd_phrase_to_text(phrase, vd_game_scale(game));
  vd_text_append(text, "\n", words);
}

/* The die, the result, and what would be told if the round ended now. */
static char *describe_draft(const VdGame *game, const VdScouting *scouting)
{
  g_autoptr(VdReportDraft) draft = vd_report_draft_new(game, scouting);
  GString *text = g_string_new(NULL);
  g_string_printf(text, _("Report %d · die %d · %s"), scouting->id, scouting->die,
                  vd_term_label(vd_results, draft->scouting->result));
  g_autoptr(GPtrArray) phrases = vd_report_draft_describe(draft);
  for (guint i = 0; i < phrases->len; i++)
    append_phrase(text, game, phrases->pdata[i]);
  return g_string_free(text, FALSE);
}

static void add_report(GPtrArray *agenda, const VdGame *game, const VdScouting *scouting,
                       VdActor actor)
{
  const VdPiece *scout = vd_game_piece(game, scouting->piece);
  g_autofree char *place = vd_place_format(scouting->area);
  if (!vd_actor_shares(actor, vd_piece_owner(scout))) {
    if (!game->options->umpire && scout->side != actor.who.side)
      add(agenda, (VdAgendaItem){VD_SECTION_ROUND, VD_AGENDA_REPORT, 0, game->turn,
                                 g_strdup_printf(_("%s, scouting %s"),
                                                 vd_game_side(game, scout->side)->name, place),
                                 g_strdup(_("You may block the scout until you end the round"))});
    return;
  }
  const gboolean umpire = actor.kind == VD_ACTOR_UMPIRE;
  g_autofree char *name = vd_game_public_name(game, scout);
  /* Reports are numbered across all sides, so a player gets no number. */
  add(agenda, (VdAgendaItem){VD_SECTION_ROUND, VD_AGENDA_REPORT, umpire ? scouting->id : 0,
                             game->turn, g_strdup_printf(_("%s, scouting %s"), name, place),
                             umpire ? describe_draft(game, scouting)
                                    : g_strdup(_("The report comes when the round ends"))});
}

static void add_sides_awaited(GPtrArray *agenda, const VdGame *game)
{
  for (guint i = 0; game->round_done != 0 && i < game->sides->len; i++) {
    const VdSide *side = game->sides->pdata[i];
    if (!(game->round_done & vd_game_side_bit(game, side->id)))
      add(agenda, (VdAgendaItem){VD_SECTION_ROUND, VD_AGENDA_REPORT, 0, game->turn,
                                 g_strdup_printf(_("Waiting for %s"), side->name),
                                 g_strdup(_("The round ends when every side has ended it"))});
  }
}

static int compare_arrivals(gconstpointer a, gconstpointer b)
{
  const VdPiece *first = *(const VdPiece *const *)a;
  const VdPiece *second = *(const VdPiece *const *)b;
  if (first->unit->arrives != second->unit->arrives)
    return first->unit->arrives - second->unit->arrives;
  return first->side != second->side ? first->side - second->side : first->number - second->number;
}

/* One item for the pieces of one side that arrive together. */
static void add_arrival(GPtrArray *agenda, const VdGame *game, const VdPiece *const *pieces,
                        guint count)
{
  const int turn = pieces[0]->unit->arrives;
  const VdSide *side = vd_game_side(game, pieces[0]->side);
  g_autoptr(GString) names = g_string_new(NULL);
  guint real = 0;
  for (guint i = 0; i < count; i++) {
    if (!pieces[i]->unit->real || ++real > MOST_NAMES)
      continue;
    g_autofree char *name = vd_game_secret_name(game, pieces[i]);
    vd_text_append(names, ", ", name);
  }
  if (real > MOST_NAMES)
    g_string_append(names, ", …");
  if (real < count)
    vd_text_add(names, ", ", ngettext("%u dummy", "%u dummies", count - real), count - real);
  g_autofree char *when = describe_turn(game, turn);
  add(agenda, (VdAgendaItem){
                  turn == game->turn ? VD_SECTION_DUE : VD_SECTION_COMING, VD_AGENDA_ARRIVAL,
                  turn > game->turn && game->options->umpire ? pieces[0]->id : 0, turn,
                  g_strdup_printf(ngettext("%s: %u piece arrives", "%s: %u pieces arrive", count),
                                  side->name, count),
                  g_strconcat(when, "\n", names->str, NULL)});
}

static void add_arrivals(GPtrArray *agenda, const VdGame *game, GPtrArray *coming)
{
  g_ptr_array_sort(coming, compare_arrivals);
  const VdPiece *const *pieces = (const VdPiece *const *)coming->pdata;
  for (guint first = 0, end = 0; first < coming->len; first = end) {
    while (end < coming->len && pieces[end]->side == pieces[first]->side &&
           pieces[end]->unit->arrives == pieces[first]->unit->arrives)
      end++;
    add_arrival(agenda, game, pieces + first, end - first);
  }
}

static int compare_items(gconstpointer a, gconstpointer b)
{
  const VdAgendaItem *first = *(const VdAgendaItem *const *)a;
  const VdAgendaItem *second = *(const VdAgendaItem *const *)b;
  return first->section != second->section ? (int)first->section - (int)second->section
                                           : first->turn - second->turn;
}

/* The penalty is the same for all, so it stands once, under the last of them. */
static void add_penalty(GPtrArray *agenda, const VdGame *game)
{
  for (guint i = agenda->len; i-- > 0;) {
    VdAgendaItem *item = agenda->pdata[i];
    if (item->kind != VD_AGENDA_CROWDED)
      continue;
    g_autoptr(VdPhrase) penalty = vd_penalty_new_phrase(game);
    GString *detail = g_string_new(item->detail);
    append_phrase(detail, game, penalty);
    g_free(item->detail);
    item->detail = g_string_free(detail, FALSE);
    return;
  }
}

GPtrArray *vd_agenda_list(const VdHistory *history, VdActor actor)
{
  const gboolean umpire = actor.kind == VD_ACTOR_UMPIRE;
  const VdGame *game = history->game;
  GPtrArray *agenda = g_ptr_array_new_with_free_func(free_item);
  g_autoptr(GPtrArray) coming = g_ptr_array_new();
  add_move(agenda, game);
  g_autoptr(VdGame) known = vd_game_as_known_to(game, actor);
  for (guint i = 0; i < known->sides->len; i++)
    add_cards(agenda, known, known->sides->pdata[i], umpire);
  VD_EACH (const VdPiece, piece, game->pieces) {
    if (piece->state == VD_STATE_REMOVED || !vd_actor_shares(actor, vd_piece_owner(piece)))
      continue;
    if (piece->crowded_by != 0)
      add_crowded(agenda, game, piece);
    /* A detachment has been put down already. */
    if (piece->unit->arrives >= MAX(game->turn + (piece->number >= VD_FIRST_SPARE), 1))
      g_ptr_array_add(coming, (gpointer)piece);
  }
  for (guint i = 0; umpire && i < game->couriers->len; i++)
    add_courier(agenda, game, game->couriers->pdata[i]);
  for (guint i = 0; i < game->scoutings->len; i++)
    add_report(agenda, game, game->scoutings->pdata[i], actor);
  add_sides_awaited(agenda, game);
  vd_agenda_add_writings(agenda, game, umpire);
  add_arrivals(agenda, game, coming);
  g_ptr_array_sort(agenda, compare_items);
  add_penalty(agenda, game);
  return agenda;
}
