#include "game/model/vd-apply.h"

#include "base/vd-error.h"
#include "base/vd-text.h"
#include "game/model/vd-name.h"

#include <glib/gi18n.h>

enum { MOST_AREAS = 500 };

/* Its name stays on offer in forms and on the line after the last element has left it. */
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

static gboolean change_piece(VdGame *game, const VdEvent *event, GError **error)
{
  VdPiece *piece = vd_apply_own_piece(game, event->piece, error);
  if (piece == NULL)
    return FALSE;
  if (event->type == VD_EVENT_ACTED) {
    piece->acted_round = game->round;
  } else if (event->type == VD_EVENT_RELOCATE) {
    remember_area(game, piece, piece->unit->area);
    piece->unit = vd_value_unshare(piece->unit);
    vd_text_set(&piece->unit->area, event->text);
    vd_text_set(&piece->seen_in, NULL);
    if (event->moved)
      piece->unit->camouflaged = piece->unit->dug_in = FALSE;
  } else {
    /* Any new state is that of all its stands. */
    piece->unseen = event->number;
    vd_text_set(&piece->seen_in, event->text);
  }
  return TRUE;
}

static gboolean was_typed(const VdGame *game, const VdScouting *scouting)
{
  if (scouting->findings->len > 0)
    return ((const VdFinding *)scouting->findings->pdata[0])->pieces == NULL;
  const int side = vd_game_piece(game, scouting->piece)->side;
  VD_EACH (const VdPiece, piece, game->pieces)
    if (piece->side != side && piece->state == VD_STATE_HIDDEN && vd_game_is_present(game, piece) &&
        vd_name_same(piece->unit->area, scouting->area))
      return TRUE;
  return FALSE;
}

/* Format 1 did not record what the umpire had typed or changed, but its drafts show it. */
static void infer_edits(const VdGame *game, VdScouting *scouting, const VdScouting *old)
{
  if (old == NULL) {
    scouting->contents = was_typed(game, scouting) ? VD_CONTENTS_TYPED : VD_CONTENTS_ROSTER;
    return;
  }
  const gboolean same_die = old->die == scouting->die;
  const gboolean same_results = vd_scouting_same_results(old, scouting);
  scouting->contents = old->contents;
  scouting->forced = same_die && (old->forced || !same_results);
  scouting->rewritten = scouting->text != NULL || (same_die && same_results);
}

static gboolean draft_report(VdGame *game, const VdScouting *given, GError **error)
{
  if (!vd_apply_need_piece(game, given->piece, error))
    return FALSE;
  const VdScouting *old = vd_game_scouting(game, given->id);
  g_autoptr(VdScouting) scouting = vd_value_branch(&vd_scouting_shape, given);
  if (scouting->contents == VD_CONTENTS_UNSTATED)
    infer_edits(game, scouting, old);
  /* The other sides have not had the round until they could block this scout. */
  if (old == NULL)
    game->round_done &= vd_game_side_bit(game, vd_game_piece(game, given->piece)->side);
  vd_apply_put(game->scoutings, old, scouting);
  remember_area(game, vd_game_piece(game, scouting->piece), scouting->area);
  game->last_scouting = MAX(game->last_scouting, scouting->id);
  return TRUE;
}

gboolean vd_apply_scouting(VdGame *game, const VdEvent *event, GError **error)
{
  switch (event->type) {
  case VD_EVENT_ACTED:
  case VD_EVENT_STATE:
  case VD_EVENT_PICKED:
  case VD_EVENT_RELOCATE:
    return change_piece(game, event, error);
  case VD_EVENT_DRAFT:
    return draft_report(game, event->child.scouting, error);
  case VD_EVENT_REPORTED:
    return g_ptr_array_remove(game->scoutings, (gpointer)vd_game_scouting(game, event->id)) ||
           vd_refuse(error, _("No report with the number %d is waiting."), event->id);
  case VD_EVENT_ROUND_DONE:
    game->round_done |= vd_game_side_bit(game, event->side);
    return vd_apply_need_side(game, event->side, error);
  case VD_EVENT_END_ROUND:
    game->round_done = 0;
    return TRUE;
  case VD_EVENT_LEARN:
    remember_area(game, vd_game_piece(game, event->child.passage->piece),
                  event->child.passage->obstacle);
    g_ptr_array_add(game->passages, vd_value_ref(event->child.passage));
    return TRUE;
  default:
    return TRUE;
  }
}
