#include "game/model/vd-game-check.h"

#include "base/vd-error.h"
#include "base/vd-limits.h"
#include "base/vd-text.h"

#include <glib/gi18n.h>

enum { MOST_AREAS = 500 };

/* Adds the value to a list of those that begin with an id, or replaces the one with its id. */
static void put_in_list(GPtrArray *list, gconstpointer old, gconstpointer value)
{
  guint index = 0;
  if (old != NULL && g_ptr_array_find(list, old, &index)) {
    gpointer replaced = list->pdata[index];
    list->pdata[index] = vd_value_ref(value);
    vd_value_unref(replaced);
  } else {
    g_ptr_array_add(list, vd_value_ref(value));
  }
}

static VdPiece *own_piece_at(VdGame *game, guint index)
{
  return game->pieces->pdata[index] = vd_value_unshare(game->pieces->pdata[index]);
}

static gboolean need_piece(const VdGame *game, int id, GError **error)
{
  return vd_game_piece(game, id) != NULL ||
         vd_refuse(error, _("There is no piece with the id %d."), id);
}

static gboolean need_side(const VdGame *game, int id, GError **error)
{
  return vd_game_side(game, id) != NULL ||
         vd_refuse(error, _("There is no side with the id %d."), id);
}

static gboolean set_option(VdGame *game, const VdEvent *event, GError **error)
{
  const VdOptionSpec *spec = vd_option_find(event->name, error);
  game->options = vd_value_unshare(game->options);
  return spec != NULL && vd_field_set(vd_option_field(spec), game->options, event->text,
                                      game->options->tape, error);
}

static gboolean put_side(VdGame *game, const VdSide *side, GError **error)
{
  const VdSide *old = vd_game_side(game, side->id);
  if (old == NULL && game->sides->len >= VD_MAX_SIDES)
    return vd_fail(error, VD_ERROR_LIMIT, _("A scenario has at most %d sides."), VD_MAX_SIDES);
  if (!vd_game_check_side(game, side, error))
    return FALSE;
  put_in_list(game->sides, old, side);

  for (guint i = 0; i < game->pieces->len; i++) {
    const VdPiece *piece = game->pieces->pdata[i];
    if (piece->side == side->id && piece->player != 0 &&
        vd_game_side_of_player(game, piece->player) != side)
      own_piece_at(game, i)->player = 0;
  }
  return TRUE;
}

static void drop_piece_at(VdGame *game, guint index)
{
  const int id = ((const VdPiece *)game->pieces->pdata[index])->id;
  g_ptr_array_remove_index(game->pieces, index);
  for (guint i = game->couriers->len; i-- > 0;)
    if (((const VdCourier *)game->couriers->pdata[i])->piece == id)
      g_ptr_array_remove_index(game->couriers, i);
  for (guint i = game->scoutings->len; i-- > 0;)
    if (((const VdScouting *)game->scoutings->pdata[i])->piece == id)
      g_ptr_array_remove_index(game->scoutings, i);
}

static gboolean drop_side(VdGame *game, int id, GError **error)
{
  if (!need_side(game, id, error))
    return FALSE;
  if (game->playing)
    return vd_refuse(error, _("A side cannot be removed once play has begun."));
  for (guint i = game->pieces->len; i-- > 0;)
    if (((const VdPiece *)game->pieces->pdata[i])->side == id)
      drop_piece_at(game, i);
  return g_ptr_array_remove(game->sides, (gpointer)vd_game_side(game, id));
}

static gboolean put_piece(VdGame *game, const VdPiece *given, GError **error)
{
  if (!vd_game_check_piece(game, given, error))
    return FALSE;
  int index = vd_game_piece_index(game, given->id);
  if (index < 0) {
    if (game->pieces->len >= VD_MAX_PIECES)
      return vd_fail(error, VD_ERROR_LIMIT, _("A scenario has at most %d pieces."), VD_MAX_PIECES);
    if (given->id <= game->last_piece)
      return vd_refuse(error, _("The id %d is used twice."), given->id);
    index = (int)game->pieces->len;
    game->last_piece = given->id;
    g_ptr_array_add(game->pieces, vd_piece_new());
  }

  VdPiece *piece = own_piece_at(game, (guint)index);
  g_autoptr(VdUnit) old = piece->unit;
  piece->id = given->id;
  piece->side = given->side;
  piece->player = given->player;
  piece->unit = vd_unit_ref(given->unit);
  if (old == NULL || old->kind != piece->unit->kind)
    piece->state = vd_state_first(piece->unit->kind);
  if (piece->unit->kind == VD_KIND_HIDDEN)
    piece->number = 0;
  /* Hits are held by position, so they mean nothing against another list of components. */
  if (old != NULL && old->components->len != piece->unit->components->len)
    g_clear_pointer(&piece->hits, g_array_unref);
  return TRUE;
}

static gboolean any_marker_is_figures(const VdGame *game)
{
  for (guint i = 0; i < game->pieces->len; i++) {
    const VdPiece *piece = game->pieces->pdata[i];
    if (piece->unit->kind == VD_KIND_MARKER && piece->state == VD_STATE_FIGURES)
      return TRUE;
  }
  return FALSE;
}

static gboolean set_state(VdGame *game, VdPiece *piece, VdState state, GError **error)
{
  if (!vd_state_suits(state, piece->unit->kind))
    return vd_refuse(error, _("A piece of the kind “%s” cannot be “%s”."),
                     vd_kinds[piece->unit->kind].code, vd_states[state].code);
  if (!piece->unit->real &&
      (state == VD_STATE_FIGURES || state == VD_STATE_KNOWN_REAL || state == VD_STATE_DUST))
    return vd_refuse(error, _("A dummy cannot be “%s”."), vd_states[state].code);

  const VdState before = piece->state;
  piece->state = state;
  piece->figures_after = 0;
  if (state >= VD_STATE_FIGURES)
    piece->counter = FALSE;
  else
    g_clear_pointer(&piece->hits, g_array_unref);
  if (state != VD_STATE_FIGURES)
    piece->crowded_by = piece->crowded_since = 0;

  if (piece->unit->kind == VD_KIND_MARKER && state == VD_STATE_FIGURES)
    game->figures_seen = TRUE;
  else if (piece->unit->kind == VD_KIND_MARKER && before == VD_STATE_FIGURES && state < before)
    game->figures_seen = any_marker_is_figures(game);
  return TRUE;
}

static gboolean set_hits(VdPiece *piece, GArray *hits, GError **error)
{
  const guint units = MAX(piece->unit->components->len, 1);
  if (hits != NULL && hits->len != units)
    return vd_refuse(error, _("The hits must be one number for each of the card’s units."));
  g_clear_pointer(&piece->hits, g_array_unref);
  piece->hits = hits != NULL ? g_array_copy(hits) : NULL;
  return TRUE;
}

/* An area keeps its name when nobody is in it any more. */
static void remember_area(VdGame *game, const VdPiece *piece, const char *area)
{
  if (area == NULL || piece == NULL)
    return;
  for (guint i = game->areas->len; i-- > 0;) {
    const VdPassage *known = game->areas->pdata[i];
    if (known->piece == piece->id && g_str_equal(known->obstacle, area))
      return;
  }
  if (game->areas->len >= MOST_AREAS)
    g_ptr_array_remove_index(game->areas, 0);
  VdPassage *known = vd_passage_new();
  known->piece = piece->id;
  vd_text_set(&known->obstacle, area);
  g_ptr_array_add(game->areas, known);
}

static void relocate(VdGame *game, VdPiece *piece, const VdEvent *event)
{
  remember_area(game, piece, piece->unit->area);
  piece->unit = vd_value_unshare(piece->unit);
  vd_text_set(&piece->unit->area, event->text);
  if (event->moved)
    piece->unit->camouflaged = piece->unit->dug_in = FALSE;
}

static gboolean change_piece(VdGame *game, const VdEvent *event, GError **error)
{
  if (!need_piece(game, event->piece, error))
    return FALSE;
  VdPiece *piece = own_piece_at(game, (guint)vd_game_piece_index(game, event->piece));
  switch (event->type) {
  case VD_EVENT_NUMBER:
    piece->number = piece->unit->kind != VD_KIND_HIDDEN ? event->number : 0;
    piece->fixed = event->fixed;
    break;
  case VD_EVENT_STATE:
    return set_state(game, piece, event->state, error);
  case VD_EVENT_TICKS:
    piece->ticks = event->ticks;
    break;
  case VD_EVENT_HITS:
    return set_hits(piece, event->child.numbers, error);
  case VD_EVENT_COUNTER:
    piece->counter = event->down;
    break;
  case VD_EVENT_AWAIT:
    piece->figures_after = event->turn;
    break;
  case VD_EVENT_CROWDED:
    piece->crowded_by = event->neighbour;
    piece->crowded_since = event->neighbour != 0 ? game->turn : 0;
    break;
  case VD_EVENT_MARKER_MOVE:
    piece->moved_turn = game->turn;
    break;
  case VD_EVENT_ACTED:
    piece->acted_round = game->round;
    break;
  case VD_EVENT_ROLE:
    piece->unit = vd_value_unshare(piece->unit);
    piece->unit->scout = event->scout;
    break;
  default:
    relocate(game, piece, event);
  }
  return TRUE;
}

static void begin_turn(VdGame *game, int turn)
{
  game->turn = turn;
  game->orders_done = FALSE;
  g_ptr_array_set_size(game->rolls, 0);
  for (guint i = game->passages->len; i-- > 0;) {
    const VdPassage *passage = game->passages->pdata[i];
    if (!passage->crossed && passage->turn < turn - 1)
      g_ptr_array_remove_index(game->passages, i);
  }
}

static gboolean send_courier(VdGame *game, const VdCourier *courier, GError **error)
{
  if (!need_side(game, courier->side, error) ||
      (courier->piece != 0 && !need_piece(game, courier->piece, error)))
    return FALSE;
  put_in_list(game->couriers, vd_game_courier(game, courier->id), courier);
  game->last_courier = MAX(game->last_courier, courier->id);
  return TRUE;
}

static gboolean draft_report(VdGame *game, const VdScouting *scouting, GError **error)
{
  if (!need_piece(game, scouting->piece, error))
    return FALSE;
  put_in_list(game->scoutings, vd_game_scouting(game, scouting->id), scouting);
  remember_area(game, vd_game_piece(game, scouting->piece), scouting->area);
  game->last_scouting = MAX(game->last_scouting, scouting->id);
  return TRUE;
}

gboolean vd_game_apply(VdGame *game, const VdEvent *event, GError **error)
{
  switch (event->type) {
  case VD_EVENT_OPTION:
    return set_option(game, event, error);
  case VD_EVENT_TABLE:
    put_in_list(game->tables, game->tables->pdata[event->child.table->id], event->child.table);
    return TRUE;
  case VD_EVENT_SIDE:
    return put_side(game, event->child.side, error);
  case VD_EVENT_DROP_SIDE:
    return drop_side(game, event->side, error);
  case VD_EVENT_PIECE:
    return put_piece(game, event->child.piece, error);
  case VD_EVENT_DROP_PIECE:
    if (!need_piece(game, event->piece, error))
      return FALSE;
    drop_piece_at(game, (guint)vd_game_piece_index(game, event->piece));
    return TRUE;
  case VD_EVENT_ROLL:
    g_ptr_array_add(game->rolls, vd_value_ref(event));
    return TRUE;
  case VD_EVENT_BEGIN:
    game->playing = TRUE;
    return TRUE;
  case VD_EVENT_SEAL:
    vd_text_set(&game->seal, event->text);
    return TRUE;
  case VD_EVENT_TURN:
    begin_turn(game, event->turn);
    return TRUE;
  case VD_EVENT_ORDERS_DONE:
    game->orders_done = TRUE;
    return TRUE;
  case VD_EVENT_END_ROUND:
    game->round++;
    return TRUE;
  case VD_EVENT_MARKER_MOVE:
    game->mover = event->side;
    return event->piece == 0 || change_piece(game, event, error);
  case VD_EVENT_SEND:
    return send_courier(game, event->child.courier, error);
  case VD_EVENT_COURIER_END:
    return g_ptr_array_remove(game->couriers, (gpointer)vd_game_courier(game, event->id)) ||
           vd_refuse(error, _("No courier with the number %d is riding."), event->id);
  case VD_EVENT_DRAFT:
    return draft_report(game, event->child.scouting, error);
  case VD_EVENT_REPORTED:
    return g_ptr_array_remove(game->scoutings, (gpointer)vd_game_scouting(game, event->id)) ||
           vd_refuse(error, _("No report with the number %d is waiting."), event->id);
  case VD_EVENT_LEARN:
    remember_area(game, vd_game_piece(game, event->child.passage->piece),
                  event->child.passage->obstacle);
    g_ptr_array_add(game->passages, vd_value_ref(event->child.passage));
    return TRUE;
  case VD_EVENT_NUMBER:
  case VD_EVENT_STATE:
  case VD_EVENT_TICKS:
  case VD_EVENT_HITS:
  case VD_EVENT_COUNTER:
  case VD_EVENT_AWAIT:
  case VD_EVENT_CROWDED:
  case VD_EVENT_ACTED:
  case VD_EVENT_RELOCATE:
  case VD_EVENT_ROLE:
    return change_piece(game, event, error);
  default:
    /* The rest only tell the story. */
    return TRUE;
  }
}
