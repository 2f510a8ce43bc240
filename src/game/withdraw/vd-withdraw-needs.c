#include "game/withdraw/vd-withdraw-steps.h"

#include "game/knowledge/vd-survey.h"
#include "game/model/vd-name.h"

#include <glib/gi18n.h>

/* Where later play depends on a ruling. Each reason ends the sentence “… depends on this ruling:”.
 */

typedef struct {
  const VdPiece *played;
  const VdPiece *wanted;
} Pair;

static gboolean find_pair(const VdTwoGames *games, int id, Pair *pair)
{
  *pair = (Pair){vd_game_piece(games->played, id), vd_game_piece(games->wanted, id)};
  return pair->played != NULL && pair->wanted != NULL && pair->played != pair->wanted;
}

static const char *need_of_state(const VdTwoGames *games, int id)
{
  Pair pair;
  if (!find_pair(games, id, &pair))
    return pair.played != NULL && pair.wanted == NULL ? _("it uses the piece that was added")
                                                      : NULL;
  if (pair.played->state == pair.wanted->state ||
      MAX(pair.played->state, pair.wanted->state) < VD_STATE_FIGURES)
    return NULL;
  return pair.played->state == VD_STATE_FIGURES
             ? _("it uses the figures that were placed")
             : _("it uses a piece that would not have been there");
}

static const char *need_of_findings(const VdTwoGames *games, const VdScouting *scouting)
{
  VD_EACH (const VdPiece, piece, games->played->pieces) {
    Pair pair;
    if (!find_pair(games, piece->id, &pair))
      continue;
    const gboolean was = pair.played->state == VD_STATE_HIDDEN &&
                         vd_name_same(pair.played->unit->area, scouting->area);
    const gboolean would = pair.wanted->state == VD_STATE_HIDDEN &&
                           vd_name_same(pair.wanted->unit->area, scouting->area);
    const VdPiece *scout = vd_game_piece(games->played, scouting->piece);
    const gboolean mapped = scout != NULL && games->played->map != NULL &&
                            vd_game_piece(games->wanted, scout->id) != NULL;
    const gboolean differs = mapped ? vd_survey_count(games->played, scouting, pair.played) !=
                                          vd_survey_count(games->wanted, scouting, pair.wanted)
                                    : was != would;
    if (differs && scout != NULL && scout->side != pair.played->side)
      return _("the scout would have found other troops");
  }
  return need_of_state(games, scouting->piece);
}

static gboolean lacks_courier_for(const VdTwoGames *games, int piece)
{
  VD_EACH (const VdCourier, courier, games->played->couriers)
    if (courier->piece == piece && vd_game_courier(games->wanted, courier->id) == NULL)
      return TRUE;
  return FALSE;
}

static gboolean lacks_passage(const VdTwoGames *games, const VdRecord *record, gboolean crossed)
{
  const VdEvent *move = vd_record_find(record, VD_EVENT_TERRAIN);
  for (guint i = 0; move != NULL && i < games->played->passages->len; i++) {
    const VdPassage *passage = games->played->passages->pdata[i];
    if (passage->crossed == crossed &&
        (crossed ? passage->piece == move->piece : passage->turn == record->turn - 1) &&
        !g_ptr_array_find(games->wanted->passages, passage, NULL))
      return TRUE;
  }
  return FALSE;
}

static const char *need_of_place(const VdTwoGames *games, const VdRecord *record, int id)
{
  Pair pair;
  return g_str_equal(record->command, "sweep") && find_pair(games, id, &pair) &&
                 pair.played->state == pair.wanted->state &&
                 !vd_value_equal(pair.played->pose, pair.wanted->pose)
             ? _("it was measured from that position")
             : NULL;
}

static const char *need_of_note(const VdTwoGames *games, const VdRecord *record,
                                const VdEvent *note)
{
  const VdPhraseCode code = note->child.phrase->code;
  if ((code == VD_PHRASE_ROUTE && lacks_passage(games, record, FALSE)) ||
      (code == VD_PHRASE_CROSSED_BEFORE && lacks_passage(games, record, TRUE)))
    return _("it uses what was learned of the way");
  /* Only a contact names its pieces in nothing but its working. */
  return g_str_equal(record->command, "contact") || g_str_equal(record->command, "sweep")
             ? need_of_state(games, note->piece)
             : NULL;
}

static const char *need_of_placing(const VdTwoGames *games, const VdRecord *record,
                                   const VdEvent *event)
{
  Pair pair;
  const gboolean was_due = vd_record_find(record, VD_EVENT_TURN) != NULL ||
                           vd_record_find(record, VD_EVENT_ORDERS_DONE) != NULL;
  return was_due && event->state >= VD_STATE_FIGURES && find_pair(games, event->piece, &pair) &&
                 pair.played->figures_after != 0 && pair.wanted->figures_after == 0
             ? _("it placed the figures that were waiting")
             : NULL;
}

static const char *need_of_ticks(const VdTwoGames *games, int id)
{
  Pair pair;
  return find_pair(games, id, &pair) && pair.played->ticks != pair.wanted->ticks
             ? _("it shared the ticks out as hits")
             : NULL;
}

/* C15: troops, ticks and waiting all pass from card to card. */
static const char *need_of_regrouping(const VdTwoGames *games, const VdEvent *event)
{
  Pair pair;
  if (!find_pair(games, event->type == VD_EVENT_PIECE ? event->child.piece->id : event->piece,
                 &pair))
    return NULL;
  return pair.played->state != pair.wanted->state || pair.played->ticks != pair.wanted->ticks ||
                 pair.played->figures_after != pair.wanted->figures_after ||
                 !vd_value_equal(pair.played->unit, pair.wanted->unit)
             ? _("it divides or joins a card that this ruling changed")
             : NULL;
}

/* Its event holds the whole table, and would bring back what is withdrawn. */
static const char *need_of_table(const VdTwoGames *games, const char *name)
{
  return vd_value_equal(vd_own_tables_find(games->played->own_tables, name),
                        vd_own_tables_find(games->wanted->own_tables, name))
             ? NULL
             : _("it changes the same table");
}

static const char *need_of_listener(const VdTwoGames *games, const VdEvent *event)
{
  const int player = event->type == VD_EVENT_SEND  ? event->child.courier->player
                     : event->type == VD_EVENT_SAY ? event->player
                                                   : 0;
  return vd_game_player(games->played, player) != NULL &&
                 vd_game_player(games->wanted, player) == NULL
             ? _("it is addressed to the player who was added")
             : NULL;
}

const char *vd_withdraw_find_need(const VdTwoGames *games, const VdRecord *record,
                                  const VdEvent *event)
{
  const char *need = vd_record_regroups(record) ? need_of_regrouping(games, event) : NULL;
  if (need == NULL)
    need = need_of_place(games, record, event->piece);
  if (need == NULL && event->type == VD_EVENT_SIGHTING)
    need = need_of_place(games, record, event->observer);
  if (need == NULL)
    need = need_of_listener(games, event);
  if (need != NULL)
    return need;
  switch (event->type) {
  case VD_EVENT_OWN_TABLE:
    return need_of_table(games, event->name);
  case VD_EVENT_GROUND:
    return vd_withdraw_find_need_of_ground(games, event->child.ground);
  case VD_EVENT_STATE:
    return need_of_placing(games, record, event);
  case VD_EVENT_NOTE:
  case VD_EVENT_OVERRIDE:
    return need_of_note(games, record, event);
  case VD_EVENT_DRAFT:
    /* S4: the area is read when the round ends; in format 1, at once. */
    return vd_record_find(record, VD_EVENT_END_ROUND) != NULL ||
                   event->child.scouting->contents == VD_CONTENTS_UNSTATED
               ? need_of_findings(games, event->child.scouting)
               : need_of_state(games, event->child.scouting->piece);
  case VD_EVENT_SEND:
    return vd_game_courier(games->played, event->child.courier->id) != NULL &&
                   vd_game_courier(games->wanted, event->child.courier->id) == NULL
               ? _("it changed the courier’s time")
               : NULL;
  case VD_EVENT_COURIER_END:
    return !event->lost && vd_game_courier(games->wanted, event->id) == NULL
               ? _("the courier has arrived")
               : NULL;
  case VD_EVENT_SIGHTING:
    need = event->state == VD_STATE_FIGURES && lacks_courier_for(games, event->piece)
               ? _("its news rides with the same courier")
               : need_of_state(games, event->observer);
    break;
  case VD_EVENT_POSITION:
  case VD_EVENT_PLOT:
    /* A piece stands where it has been put, whatever its state. */
    return NULL;
  case VD_EVENT_CROWDED:
    need = need_of_state(games, event->neighbour);
    break;
  case VD_EVENT_HITS:
    need = need_of_ticks(games, event->piece);
    break;
  default:
    break;
  }
  return need != NULL || vd_event_is_edit(event) ? need : need_of_state(games, event->piece);
}
