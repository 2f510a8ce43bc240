#include "game/history/vd-history.h"

#include "base/vd-dice.h"
#include "base/vd-error.h"
#include "game/map/vd-batches.h"

#include <glib/gi18n.h>

/* The record that begins play deals first, so this has the numbers too. */
static VdGame *game_before_play(const VdHistory *history)
{
  if (!history->frozen)
    return vd_game_branch(history->game);
  VdGame *game = vd_game_branch(history->base);
  VD_EACH (const VdRecord, record, history->done) {
    const GPtrArray *events = record->events;
    VD_EACH (const VdEvent, event, events) {
      if (event->type == VD_EVENT_BEGIN)
        return game;
      vd_game_apply(game, event, NULL);
    }
  }
  return game;
}

static gboolean has_numbers(const VdGame *game, int side)
{
  VD_EACH (const VdPiece, piece, game->pieces)
    if (piece->side == side && piece->number != 0)
      return TRUE;
  return FALSE;
}

static VdHistory *start_afresh(VdGame *game, gboolean printed)
{
  if (!printed || game->options->numbering != VD_NUMBERING_SET_OF_40)
    g_clear_pointer(&game->tag_seed, g_free);
  else if (game->tag_seed == NULL)
    game->tag_seed = g_strdup(game->seed);
  g_free(game->seed);
  game->seed = vd_seed_new();
  /* Whoever has played it knows who stood where, so a new number there would hide nothing. */
  if (!printed)
    vd_batches_shuffle(game);
  for (guint i = 0; i < game->sides->len; i++) {
    VdSide *side = game->sides->pdata[i] = vd_value_unshare(game->sides->pdata[i]);
    side->allocation_die = side->deals = 0;
    side->die_was_typed = FALSE;
    side->printed = printed && has_numbers(game, side->id);
  }
  return vd_history_new(game, NULL);
}

VdHistory *vd_history_play_again(const VdHistory *history)
{
  g_autoptr(VdGame) game = game_before_play(history);
  for (guint i = 0; i < game->pieces->len; i++) {
    VdPiece *piece = game->pieces->pdata[i] = vd_value_unshare(game->pieces->pdata[i]);
    if (!piece->fixed)
      piece->number = 0;
  }
  return start_afresh(game, FALSE);
}

VdHistory *vd_history_play_again_as_printed(const VdHistory *history, GError **error)
{
  g_autoptr(VdGame) game = game_before_play(history);
  VD_EACH (const VdSide, side, game->sides)
    if (has_numbers(game, side->id))
      return start_afresh(game, TRUE);
  vd_refuse(error,
            _("No numbers have been dealt in this game, so there are no cards to use again."));
  return NULL;
}
