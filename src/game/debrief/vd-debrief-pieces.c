#include "base/vd-text.h"
#include "game/debrief/vd-disclosure.h"
#include "game/knowledge/vd-project.h"
#include "view/vd-view-article.h"

#include <glib/gi18n.h>

static char *name_player(const VdGame *game, const VdPiece *piece)
{
  const VdPlayer *player = piece->player != 0 ? vd_game_player(game, piece->player) : NULL;
  return player != NULL ? player->name : NULL;
}

static char *tell_truth(const VdGame *game, const VdPiece *piece)
{
  const VdOwnPiece own = {
      .player = name_player(game, piece), .hits = piece->hits, .unit = piece->unit};
  g_autofree char *details = vd_own_piece_describe(&own);
  return g_strdup_printf(_("%s: %s"), vd_own_piece_name(&own), details);
}

static char *tell_belief(const VdGame *game, const VdPiece *piece)
{
  g_autoptr(VdSeenPiece) seen = vd_game_project_piece(game, piece);
  if (seen == NULL && piece->number != 0 && vd_game_is_present(game, piece))
    return g_strdup(_("One of the markers that lay face down"));
  if (seen == NULL)
    return g_strdup(_("Not on the table"));

  GString *text = g_string_new(vd_term_label(vd_states, seen->state));
  g_autofree char *details = vd_seen_piece_describe(seen);
  if (!vd_text_is_empty(details))
    vd_text_append(text, ", ", details);
  return g_string_free(text, FALSE);
}

static gboolean same_words(char *(*tell)(const VdGame *, const VdPiece *), const VdGame *before,
                           const VdGame *game, int id)
{
  g_autofree char *old = tell(before, vd_game_piece(before, id));
  g_autofree char *new = tell(game, vd_game_piece(game, id));
  return g_str_equal(old, new);
}

static gboolean same_owners(const VdGame *before, const VdGame *game, const VdPiece *piece)
{
  const VdSide *old = vd_game_side(before, piece->side);
  const VdSide *side = vd_game_side(game, piece->side);
  return old == side || (g_str_equal(old->name, side->name) &&
                         g_strcmp0(name_player(before, piece), name_player(game, piece)) == 0);
}

static gboolean reads_as_before(const VdGame *before, const VdGame *game, const VdPiece *piece)
{
  const VdPiece *old = vd_game_piece(before, piece->id);
  if (old == NULL)
    return FALSE;
  /* Branches share what has not changed, so most pieces need not be put into words at all. */
  if (old == piece && piece->unit->arrives != game->turn &&
      vd_game_is_face_down(before, piece) == vd_game_is_face_down(game, piece) &&
      same_owners(before, game, piece))
    return TRUE;
  return same_words(vd_game_public_name, before, game, piece->id) &&
         same_words(tell_truth, before, game, piece->id) &&
         same_words(tell_belief, before, game, piece->id);
}

/* With no game before, all of them. */
static GPtrArray *list_pieces(const VdDebrief *debrief, const VdGame *before, const VdGame *game)
{
  g_autoptr(GPtrArray) pieces = vd_game_list_pieces(game, 0);
  GPtrArray *list = vd_disclosure_list_new();
  VD_EACH (const VdPiece, piece, pieces) {
    if (before != NULL && reads_as_before(before, game, piece))
      continue;
    VdDisclosure *entry =
        vd_disclose(list, VD_TOPIC_PIECE, game->turn, vd_game_public_name(game, piece),
                    tell_truth(game, piece), tell_belief(game, piece));
    entry->sides = ~vd_debrief_side_bit(debrief, piece->side);
    entry->misled = !piece->unit->real && vd_game_is_present(game, piece);
  }
  return list;
}

GPtrArray *vd_debrief_list_pieces(const VdDebrief *debrief, guint index)
{
  return list_pieces(debrief, NULL, debrief->turns->pdata[index]);
}

GPtrArray *vd_debrief_list_changed(const VdDebrief *debrief, guint index)
{
  return list_pieces(debrief, index > 0 ? debrief->turns->pdata[index - 1] : NULL,
                     debrief->turns->pdata[index]);
}
