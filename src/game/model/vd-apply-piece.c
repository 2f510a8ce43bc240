#include "game/model/vd-apply.h"

#include "base/vd-error.h"
#include "rules/vd-card-rules.h"

#include <glib/gi18n.h>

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
  if (state < before)
    piece->seen_by_real = FALSE;
  if (state < before || state == VD_STATE_REMOVED)
    piece->crowded_by = piece->crowded_since = 0;

  if (piece->unit->kind == VD_KIND_MARKER && state == VD_STATE_FIGURES)
    game->figures_seen = TRUE;
  else if (piece->unit->kind == VD_KIND_MARKER && before == VD_STATE_FIGURES && state < before)
    game->figures_seen = vd_game_has_piece(game, 0, VD_MARKERS, VD_PLACED);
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

static void note_sighting(const VdGame *game, VdPiece *card, const VdEvent *event)
{
  const VdPiece *observer = vd_game_piece(game, event->observer);
  if (vd_band_reaches(event->band, card->best_band))
    card->best_band = event->band;
  if (event->state == VD_STATE_FIGURES && (observer == NULL || observer->unit->real))
    card->seen_by_real = TRUE;
}

static gboolean change_piece(VdGame *game, const VdEvent *event, GError **error)
{
  VdPiece *piece = vd_apply_own_piece(game, event->piece, error);
  if (piece == NULL)
    return FALSE;

  switch (event->type) {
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
  case VD_EVENT_SIGHTING:
    note_sighting(game, piece, event);
    break;
  case VD_EVENT_MEASURED:
    piece->distance = event->distance;
    piece->blocked = event->blocked;
    piece->measured_turn = game->turn;
    break;
  case VD_EVENT_DESCRIBED:
    g_ptr_array_add(piece->told, vd_value_ref(event));
    break;
  case VD_EVENT_CROWDED:
    piece->crowded_by = event->neighbour;
    piece->crowded_since = event->neighbour != 0 ? game->turn : 0;
    break;
  case VD_EVENT_MARKER_MOVE:
    piece->moved_turn = game->turn;
    break;
  case VD_EVENT_ROLE:
    piece->unit = vd_value_unshare(piece->unit);
    piece->unit->scout = event->scout;
    break;
  default:
    g_assert_not_reached();
  }
  return TRUE;
}

gboolean vd_apply_piece(VdGame *game, const VdEvent *event, GError **error)
{
  switch (event->type) {
  case VD_EVENT_MARKER_MOVE:
    game->mover = event->side;
    return event->piece == 0 || change_piece(game, event, error);
  case VD_EVENT_STATE:
  case VD_EVENT_TICKS:
  case VD_EVENT_HITS:
  case VD_EVENT_COUNTER:
  case VD_EVENT_AWAIT:
  case VD_EVENT_SIGHTING:
  case VD_EVENT_MEASURED:
  case VD_EVENT_DESCRIBED:
  case VD_EVENT_CROWDED:
  case VD_EVENT_ROLE:
    return change_piece(game, event, error);
  default:
    return TRUE;
  }
}
