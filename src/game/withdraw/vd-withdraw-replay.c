#include "game/withdraw/vd-withdraw-steps.h"

#include "base/vd-error.h"
#include "base/vd-field.h"
#include "base/vd-limits.h"
#include "game/history/vd-ruling.h"

#include <glib/gi18n.h>

/*
 * The two games go step by step together. An event holds a total or a whole new value, so it takes
 * the played game to tell what that event itself changed.
 */

static gboolean is_corrected(const VdRecord *record, int piece)
{
  VD_EACH (const VdEvent, event, record->events)
    if (event->type == VD_EVENT_OVERRIDE && event->piece == piece &&
        event->child.phrase->code == VD_PHRASE_TICKS_OVERRIDDEN)
      return TRUE;
  return FALSE;
}

/* Ticks were added or taken off, unless the umpire corrected the total. */
static int count_ticks(const VdTwoGames *games, const VdRecord *record, const VdEvent *event)
{
  const VdPiece *played = vd_game_piece(games->played, event->piece);
  const VdPiece *wanted = vd_game_piece(games->wanted, event->piece);
  if (played == NULL || wanted == NULL || is_corrected(record, event->piece))
    return event->ticks;
  return CLAMP(wanted->ticks + event->ticks - played->ticks, 0, VD_MAX_COUNT);
}

/* A new value: `edited`, but with what `wanted` has in each field that the edit left alone. */
static gpointer carry_edit(gconstpointer before, gconstpointer edited, gconstpointer wanted)
{
  const VdShape *shape = vd_value_shape(edited);
  gpointer value = vd_value_branch(shape, edited);
  for (const VdField *field = shape->fields; field->name != NULL; field++) {
    if ((field->flags & VD_FIELD_TRANSIENT) || vd_field_is_same(field, before, wanted))
      continue;
    if (field->type == VD_FIELD_CHILD) {
      gpointer *child = &VD_FIELD_AT(gpointer, value, field);
      gconstpointer was = VD_FIELD_AT(gpointer, before, field);
      gconstpointer other = VD_FIELD_AT(gpointer, wanted, field);
      if (*child != NULL && was != NULL && other != NULL) {
        gpointer merged = carry_edit(was, *child, other);
        vd_value_unref(*child);
        *child = merged;
      }
    } else if (!vd_field_is_same(field, before, edited)) {
      continue;
    } else if (field->type == VD_FIELD_LIST) {
      g_ptr_array_unref(VD_FIELD_AT(GPtrArray *, value, field));
      VD_FIELD_AT(GPtrArray *, value, field) =
          g_ptr_array_ref(VD_FIELD_AT(GPtrArray *, wanted, field));
    } else {
      g_autofree char *text = vd_field_get(field, wanted);
      vd_field_set(field, value, text, VD_INCHES, NULL);
    }
  }
  return value;
}

static gpointer carry_if_there(gconstpointer before, gconstpointer edited, gconstpointer wanted)
{
  return before != NULL && wanted != NULL ? carry_edit(before, edited, wanted)
                                          : vd_value_ref(edited);
}

/* A dummy was brought out or taken back, so the count changes by as much. FALSE if none is left. */
static gboolean count_held_dummies(const VdTwoGames *games, const VdSide *edited, VdSide *side)
{
  const VdSide *played = vd_game_side(games->played, side->id);
  const VdSide *wanted = vd_game_side(games->wanted, side->id);
  if (played != NULL && wanted != NULL)
    side->held_dummies = wanted->held_dummies + edited->held_dummies - played->held_dummies;
  return side->held_dummies >= 0;
}

/* A new pose, or NULL. A piece that was only turned, or not found, has not been put anywhere. */
static VdPose *carry_pose(const VdTwoGames *games, const VdEvent *event)
{
  const VdPiece *played = vd_game_piece(games->played, event->piece);
  const VdPiece *wanted = vd_game_piece(games->wanted, event->piece);
  const VdPose *pose = event->child.pose;
  if (played == NULL || wanted == NULL || played->pose == NULL || played->pose->x != pose->x ||
      played->pose->y != pose->y || (played->old && !event->old))
    return vd_value_ref(pose);
  return wanted->pose != NULL ? carry_edit(played->pose, pose, wanted->pose) : NULL;
}

static gboolean apply_to_wanted(const VdTwoGames *games, const VdRecord *record,
                                const VdEvent *event)
{
  VdEvent changed = *event;
  g_autoptr(VdPiece) piece = NULL;
  g_autoptr(VdSide) side = NULL;
  g_autoptr(VdPose) pose = NULL;
  if (event->type == VD_EVENT_TICKS) {
    changed.ticks = count_ticks(games, record, event);
  } else if (event->type == VD_EVENT_POSITION && event->child.pose != NULL) {
    pose = carry_pose(games, event);
    changed.child.pose = pose;
  } else if (event->type == VD_EVENT_PIECE) {
    const int id = event->child.piece->id;
    if (vd_game_piece(games->played, id) != NULL && vd_game_piece(games->wanted, id) == NULL)
      return FALSE;
    piece = carry_if_there(vd_game_piece(games->played, id), event->child.piece,
                           vd_game_piece(games->wanted, id));
    changed.child.piece = piece;
  } else if (event->type == VD_EVENT_SIDE) {
    const int id = event->child.side->id;
    side = carry_if_there(vd_game_side(games->played, id), event->child.side,
                          vd_game_side(games->wanted, id));
    changed.child.side = side;
    if (vd_record_regroups(record) && !count_held_dummies(games, event->child.side, side))
      return FALSE;
  } else if (event->type == VD_EVENT_COURIER_END && event->lost &&
             vd_game_courier(games->wanted, event->id) == NULL) {
    return TRUE;
  } else {
    return vd_game_apply(games->wanted, event, NULL);
  }
  return vd_game_apply(games->wanted, &changed, NULL);
}

static void raise_state(const VdTwoGames *games, int id, VdState called_for)
{
  const VdPiece *played = vd_game_piece(games->played, id);
  const VdPiece *wanted = vd_game_piece(games->wanted, id);
  if (played == NULL || wanted == NULL || played->state >= VD_STATE_FIGURES)
    return;
  const VdState state = MIN(played->state, called_for);
  if (state > wanted->state)
    vd_game_apply(games->wanted, &(VdEvent){VD_EVENT_STATE, id, .state = state}, NULL);
  if (called_for == VD_STATE_FIGURES && played->figures_after != 0 &&
      vd_game_piece(games->wanted, id)->figures_after == 0)
    vd_game_apply(games->wanted, &(VdEvent){VD_EVENT_AWAIT, id, .turn = played->figures_after},
                  NULL);
}

/* M6: only a real marker raises dust. */
static void raise_marker(const VdTwoGames *games, int id, int other)
{
  const VdPiece *opponent = vd_game_piece(games->played, other);
  raise_state(games, id,
              opponent != NULL && opponent->unit->real ? VD_STATE_DUST : VD_STATE_KNOWN_REAL);
}

/* A second sighting or contact records no change that the first had made, but calls for it too. */
static void repeat_what_stood(const VdTwoGames *games, const VdRecord *record)
{
  const gboolean by_table = vd_record_find(record, VD_EVENT_RESULT) != NULL;
  int mover = 0;
  VD_EACH (const VdEvent, event, record->events) {
    const VdPhraseCode code =
        event->type == VD_EVENT_NOTE ? event->child.phrase->code : VD_PHRASE_TEXT;
    if (event->type == VD_EVENT_SIGHTING) {
      raise_state(games, event->piece, event->state);
    } else if (code == VD_PHRASE_SEEN_FROM) {
      mover = event->piece;
    } else if (code == VD_PHRASE_SPOTTED_AS) {
      raise_state(games, event->piece, (VdState)vd_term_find(vd_states, event->child.phrase->term));
    } else if (!by_table && (code == VD_PHRASE_CLOSE || code == VD_PHRASE_IN_SIGHT ||
                             code == VD_PHRASE_NOT_MEASURED)) {
      raise_marker(games, event->piece, mover);
      raise_marker(games, mover, event->piece);
    }
  }
}

/* The index of the event that begins play, or -1. Those before it deal the numbers. */
static int find_beginning(const VdRecord *record)
{
  guint index = 0;
  const VdEvent *begin = vd_record_find(record, VD_EVENT_BEGIN);
  return begin != NULL && g_ptr_array_find(record->events, begin, &index) ? (int)index : -1;
}

/* Whether it changes or tells a withdrawn scouting, or places stands that no other scout found. */
static gboolean follows_scouting(const VdWithdrawn *withdrawn, const VdEvent *event,
                                 const GPtrArray *told)
{
  if (event->type == VD_EVENT_DRAFT)
    return vd_withdrawn_has_scouting(withdrawn, event->child.scouting->id);
  if (event->type == VD_EVENT_REPORTED || (event->type == VD_EVENT_PIN && event->id != 0))
    return vd_withdrawn_has_scouting(withdrawn, event->id);
  gboolean by_withdrawn = FALSE;
  for (guint i = 0; event->piece != 0 && i < told->len; i++) {
    const VdScouting *scouting = told->pdata[i];
    if (!vd_scouting_has_found(scouting, event->piece) || scouting->result != VD_RESULT_PLACED)
      continue;
    if (!vd_withdrawn_has_scouting(withdrawn, scouting->id))
      return FALSE;
    by_withdrawn = TRUE;
  }
  return by_withdrawn;
}

/* A new list of the scoutings that the record tells, as it tells them. */
static GPtrArray *list_told(const VdGame *game, const VdRecord *record)
{
  GPtrArray *told = vd_value_list_new();
  for (guint i = 0; i < record->events->len; i++) {
    const VdEvent *event = record->events->pdata[i];
    if (event->type != VD_EVENT_REPORTED)
      continue;
    const VdScouting *scouting = vd_game_scouting(game, event->id);
    for (guint e = 0; e < i; e++) {
      const VdEvent *draft = record->events->pdata[e];
      if (draft->type == VD_EVENT_DRAFT && draft->child.scouting->id == event->id)
        scouting = draft->child.scouting;
    }
    if (scouting != NULL)
      g_ptr_array_add(told, vd_value_ref(scouting));
  }
  return told;
}

static const char *follow_record(const VdTwoGames *games, const VdWithdrawn *withdrawn,
                                 const VdRecord *record)
{
  g_autoptr(GPtrArray) told = list_told(games->played, record);
  VD_EACH (const VdEvent, event, record->events) {
    if (!follows_scouting(withdrawn, event, told)) {
      const char *need = vd_withdraw_find_need(games, record, event);
      if (need != NULL)
        return need;
      if (!apply_to_wanted(games, record, event))
        return _("it builds on what this ruling did");
    }
    vd_game_apply(games->played, event, NULL);
  }
  repeat_what_stood(games, record);
  return vd_withdraw_find_misfit(games, record);
}

/* The start of play and the end of a round have happened, whatever came with them. */
static void skip_record(const VdTwoGames *games, const VdRecord *record)
{
  const int beginning = find_beginning(record);
  for (guint i = 0; i < record->events->len; i++) {
    const VdEvent *event = record->events->pdata[i];
    if ((int)i <= beginning || event->type == VD_EVENT_END_ROUND)
      vd_game_apply(games->wanted, event, NULL);
    vd_game_apply(games->played, event, NULL);
  }
}

VdGame *vd_withdraw_replay(const VdHistory *history, const VdWithdrawn *withdrawn, GError **error)
{
  g_autoptr(VdGame) played = vd_game_branch(history->base);
  g_autoptr(VdGame) wanted = vd_game_branch(history->base);
  const VdTwoGames games = {played, wanted};
  for (guint i = 0; i < history->done->len; i++) {
    const VdRecord *record = history->done->pdata[i];
    if (vd_withdrawn_has(withdrawn, i) || vd_record_is_withdrawal(record)) {
      skip_record(&games, record);
      continue;
    }
    const char *need = follow_record(&games, withdrawn, record);
    if (need == NULL)
      continue;
    g_autofree char *title = vd_record_title(record, vd_game_scale(history->game));
    vd_refuse(error,
              vd_record_is_withdrawable(record)
                  ? _("“%s”, on turn %d, depends on this ruling: %s. Withdraw that first.")
                  : _("“%s”, on turn %d, depends on this ruling: %s."),
              title, record->turn, need);
    return NULL;
  }
  return g_steal_pointer(&wanted);
}
