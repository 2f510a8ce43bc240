#include "access/vd-seat-view.h"

#include "base/vd-each.h"
#include "game/history/vd-chain.h"
#include "game/history/vd-ruling.h"
#include "game/knowledge/vd-dispatches.h"
#include "game/knowledge/vd-orders.h"
#include "game/knowledge/vd-project.h"
#include "game/map/vd-footprints.h"

static const VdGame *truth(VdAccess *self)
{
  return vd_access_get_history(self)->game;
}

char *vd_access_identify_game(VdAccess *self, const char *text)
{
  const char *seed = truth(self)->seed;
  return g_compute_hmac_for_string(G_CHECKSUM_SHA256, (const guchar *)seed, strlen(seed), text, -1);
}

char *vd_access_identify_past(VdAccess *self, guint mark)
{
  const VdHistory *history = vd_access_get_history(self);
  if (mark > history->journal->len)
    return NULL;
  g_autoptr(GString) outline = g_string_new(NULL);
  vd_chain_outline(outline, vd_history_setup(history));
  if (mark > 0)
    vd_chain_outline(outline, history->journal->pdata[mark - 1]);
  return vd_access_identify_game(self, outline->str);
}

gboolean vd_access_is_playing(VdAccess *self)
{
  return truth(self)->playing;
}

gboolean vd_access_has_umpire(VdAccess *self)
{
  return truth(self)->options->umpire;
}

GArray *vd_access_list_people(VdAccess *self)
{
  GArray *people = g_array_new(FALSE, FALSE, sizeof(VdPerson));
  VD_EACH (const VdSide, side, truth(self)->sides) {
    g_array_append_vals(people, &(VdPerson){{side->id}, side->name}, 1);
    VD_EACH (const VdPlayer, player, side->players)
      g_array_append_vals(people, &(VdPerson){{side->id, player->id}, player->name}, 1);
  }
  return people;
}

VdView *vd_access_project_present(VdAccess *self)
{
  return vd_game_project_present(truth(self), vd_access_get_history(self)->done,
                                 vd_access_get_actor(self).who);
}

static char *word_facts(const VdGame *game, const VdPiece *piece, const GPtrArray *facts)
{
  g_autofree char *name = vd_game_public_name(game, piece);
  g_autoptr(GPtrArray) phrases = vd_value_list_new();
  VD_EACH (const VdPhrase, fact, facts) {
    VdPhrase named = *fact;
    named.name = name;
    named.n = 1;
    vd_phrases_add(phrases, &named);
  }
  return vd_phrases_to_text(phrases, vd_game_scale(game));
}

GHashTable *vd_access_list_told_of(VdAccess *self, guint side)
{
  const VdGame *game = truth(self);
  const VdActor reader = vd_actor_of(vd_access_get_actor(self).who);
  const int id = ((const VdSide *)game->sides->pdata[side])->id;
  GHashTable *all = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_strfreev);
  VD_EACH (const VdPiece, piece, game->pieces) {
    if (piece->side != id || piece->number == 0 || piece->told->len == 0)
      continue;
    GPtrArray *texts = g_ptr_array_new();
    VD_EACH (const VdEvent, told, piece->told)
      if (vd_actor_shares(reader, vd_event_listener(told)))
        g_ptr_array_add(texts, word_facts(game, piece, told->child.phrases));
    g_ptr_array_add(texts, NULL);
    g_hash_table_insert(all, GINT_TO_POINTER(piece->number), g_ptr_array_free(texts, FALSE));
  }
  return all;
}

GArray *vd_access_measure_own(VdAccess *self)
{
  const VdActor actor = vd_access_get_actor(self);
  GArray *sizes = g_array_new(FALSE, FALSE, sizeof(VdOwnSize));
  if (actor.who.side == 0)
    return sizes;
  g_autoptr(GPtrArray) pieces = vd_game_list_pieces(truth(self), actor.who.side);
  VD_EACH (const VdPiece, piece, pieces) {
    const VdOwnSize size = {piece->id, vd_piece_footprint(truth(self), piece, NULL)};
    if (vd_actor_shares(actor, vd_piece_owner(piece)))
      g_array_append_val(sizes, size);
  }
  return sizes;
}

GPtrArray *vd_access_list_last_sayings(VdAccess *self)
{
  const VdHistory *history = vd_access_get_history(self);
  if (!vd_actor_has_right(vd_access_get_actor(self), VD_RIGHT_SEE_ALL) || !history->game->playing ||
      history->done->len == 0 || history->undone->len > 0)
    return g_ptr_array_new();
  g_autoptr(VdRuling) ruling =
      vd_ruling_new(vd_history_next_undo(history), vd_game_scale(history->game));
  return g_ptr_array_ref(ruling->sayings);
}

GPtrArray *vd_access_list_writing(VdAccess *self)
{
  /* Where orders are written on paper, nobody is shown as still writing. */
  g_autoptr(GPtrArray) handed_in = vd_orders_list(truth(self));
  return vd_actor_has_right(vd_access_get_actor(self), VD_RIGHT_SEE_ALL) && handed_in->len > 0
             ? vd_orders_list_writing(truth(self))
             : g_ptr_array_new();
}

GPtrArray *vd_access_list_rides(VdAccess *self)
{
  GPtrArray *rides = vd_value_list_new();
  if (!vd_actor_has_right(vd_access_get_actor(self), VD_RIGHT_SEE_ALL))
    return rides;
  g_autoptr(GPtrArray) waiting = vd_dispatches_list_waiting(truth(self));
  VD_EACH (const VdDispatch, dispatch, waiting) {
    VdDispatch sealed = *dispatch;
    sealed.text = NULL;
    g_ptr_array_add(rides, vd_value_branch(&vd_dispatch_shape, &sealed));
  }
  return rides;
}

guint vd_access_mark_journal(VdAccess *self)
{
  return vd_access_get_history(self)->journal->len;
}

gboolean vd_access_has_run_since(VdAccess *self, guint mark, const char *command)
{
  const GPtrArray *journal = vd_access_get_history(self)->journal;
  for (guint i = mark; i < journal->len; i++) {
    const VdRecord *entry = journal->pdata[i];
    const char *name = entry->type == VD_RECORD_UNDO   ? "undo"
                       : entry->type == VD_RECORD_REDO ? "redo"
                                                       : entry->command;
    if (g_strcmp0(name, command) == 0)
      return TRUE;
  }
  return FALSE;
}
