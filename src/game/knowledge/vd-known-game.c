#include "game/knowledge/vd-known-game.h"

#include "base/vd-each.h"
#include "base/vd-text.h"
#include "game/knowledge/vd-dispatches.h"
#include "game/knowledge/vd-picture.h"
#include "game/knowledge/vd-project.h"
#include "game/map/vd-batches.h"
#include "game/map/vd-footprints.h"
#include "game/map/vd-project-map.h"

static VdSide *mask_side(const VdSide *side, VdActor actor)
{
  const gboolean own = vd_actor_shares(actor, (VdWho){side->id});
  VdSide *known = own ? vd_side_copy(side) : vd_side_new();
  known->id = side->id;
  known->emblem = side->emblem;
  if (!own && side->picture != NULL)
    known->picture = vd_emblem_picture_ref(side->picture);
  vd_text_set(&known->name, side->name);
  vd_text_set(&known->colour, side->colour);

  g_ptr_array_set_size(known->players, 0);
  for (guint i = 0; i < side->players->len; i++) {
    VdPlayer *player = vd_player_copy(side->players->pdata[i]);
    if (!vd_actor_shares(actor, (VdWho){side->id, player->id}))
      vd_text_set(&player->briefing, NULL);
    g_ptr_array_add(known->players, player);
  }
  return known;
}

static VdPiece *mask_piece(const VdPiece *piece, const VdSeenPiece *seen)
{
  VdPiece *known = vd_piece_new();
  known->masked = TRUE;
  known->id = piece->id;
  known->side = piece->side;
  known->number = seen->number;
  known->state = seen->state;
  known->ticks = seen->ticks;
  known->counter = seen->counter;
  known->crowded_by = piece->crowded_by;
  known->crowded_since = piece->crowded_since;
  known->moved_turn = piece->moved_turn;
  known->figures_after = piece->figures_after;
  known->distance = piece->distance;
  known->blocked = piece->blocked;
  known->measured_turn = piece->measured_turn;
  known->best_band = piece->best_band;
  known->hits = piece->hits != NULL ? g_array_copy(piece->hits) : NULL;
  known->unit =
      seen->state == VD_STATE_FIGURES ? vd_unit_new_as_placed(piece->unit) : vd_unit_new();
  known->unit->kind = seen->kind;
  known->unit->arm = seen->arm;
  vd_text_set(&known->unit->name, seen->name);
  return known;
}

static void show_on_map(VdPiece *known, const VdGame *game, const VdPiece *piece)
{
  const VdFootprint footprint = vd_piece_public_footprint(game, piece);
  known->pose = vd_pose_at(footprint.centre, footprint.facing);
  known->old = piece->old;
  known->placed_turn = piece->placed_turn;
  if (piece->unit->kind == VD_KIND_HIDDEN)
    known->unit->stands = MAX(piece->unit->stands - vd_piece_count_hidden(piece), 1);
}

static void add_pieces(VdGame *known, const VdGame *game, VdActor actor)
{
  g_autoptr(GHashTable) partial = vd_batches_list_partial(game);
  VD_EACH (const VdPiece, piece, game->pieces) {
    if (vd_actor_shares(actor, vd_piece_owner(piece))) {
      /* Its owner knows neither whether a dummy saw it, nor which couriers have arrived. */
      VdPiece *own = vd_value_branch(&vd_piece_shape, piece);
      own->seen_by_real = FALSE;
      const VdPlot *plot = vd_piece_plot(game, piece);
      vd_plot_unref(own->plot);
      own->plot = plot != NULL ? vd_value_branch(&vd_plot_shape, &(VdPlot){plot->pose}) : NULL;
      own->plots_done = 0;
      g_ptr_array_set_size(own->told, 0);
      g_ptr_array_add(known->pieces, own);
      continue;
    }
    g_autoptr(VdSeenPiece) seen = vd_game_project_piece(game, piece);
    if (seen == NULL)
      continue;
    VdPiece *masked = mask_piece(piece, seen);
    if (vd_piece_place_is_public(game, partial, piece))
      show_on_map(masked, game, piece);
    g_ptr_array_add(known->pieces, masked);
  }
}

static void add_own_passages(GPtrArray *own, const GPtrArray *all, const VdGame *game,
                             VdActor actor)
{
  VD_EACH (const VdPassage, passage, all) {
    const VdPiece *piece = vd_game_piece(game, passage->piece);
    if (piece != NULL && vd_actor_shares(actor, (VdWho){piece->side}))
      g_ptr_array_add(own, vd_passage_ref(passage));
  }
}

/* S3: without an umpire to ask them, the sides are told of each other's scouts. */
static void add_enemy_scoutings(VdGame *known, const VdGame *game, VdActor actor)
{
  for (guint i = 0; !game->options->umpire && i < game->scoutings->len; i++) {
    const VdScouting *scouting = game->scoutings->pdata[i];
    if (vd_game_piece(game, scouting->piece)->side != actor.who.side)
      g_ptr_array_add(known->scoutings,
                      vd_value_branch(&vd_scouting_shape,
                                      &(VdScouting){.id = scouting->id, .area = scouting->area}));
  }
}

/* The table shows which lines have been measured, and which cards have been sighted. */
static void add_map(VdGame *known, const VdGame *game, VdActor actor)
{
  if (game->map == NULL)
    return;
  const VdMapImage *image = vd_game_traced_image_for(game, actor);
  known->map = vd_game_ground_for(game, actor);
  known->map_image = image != NULL ? vd_map_image_ref(image) : NULL;
  VD_EACH (const VdMapImage, photo, game->photos)
    g_ptr_array_add(known->photos, vd_map_image_ref(photo));
  VD_EACH (const VdCommander, commander, game->commanders)
    if (vd_actor_shares(actor, (VdWho){commander->side}))
      g_ptr_array_add(known->commanders, vd_commander_ref(commander));
  VD_EACH (const VdLine, line, game->lines)
    if (vd_game_piece(known, line->pieces[0]) != NULL &&
        vd_game_piece(known, line->pieces[1]) != NULL)
      g_ptr_array_add(known->lines, vd_line_ref(line));
  VD_EACH (const VdSeen, seen, game->seen) {
    /* An enemy's masked pieces have no players, so what one of those has seen counts for all. */
    VdSeen shown = *seen;
    shown.player = seen->side == actor.who.side ? seen->player : 0;
    if (seen->observer == 0 || vd_game_piece(known, seen->observer) != NULL)
      g_ptr_array_add(known->seen, vd_value_branch(&vd_seen_shape, &shown));
  }
  VD_EACH (const VdPin, pin, game->pins) {
    if (!vd_actor_shares(actor, (VdWho){pin->side, pin->player}))
      continue;
    VdPin *told = vd_value_branch(&vd_pin_shape, pin);
    told->is_false = FALSE;
    g_ptr_array_add(known->pins, told);
  }
}

VdGame *vd_game_as_known_to(const VdGame *game, VdActor actor)
{
  if (actor.kind == VD_ACTOR_UMPIRE)
    return vd_game_ref(game);

  VdGame *known = vd_game_new();
  known->masked = TRUE;
  known->seed = g_strdup("unknown");
  known->last_piece = game->last_piece;
  known->options = vd_options_ref(game->options);
  for (guint i = 0; i < game->tables->len; i++)
    g_ptr_array_add(known->tables, vd_value_ref(game->tables->pdata[i]));
  g_ptr_array_unref(known->own_tables);
  known->own_tables = vd_value_list_share(game->own_tables);
  known->playing = game->playing;
  vd_text_set(&known->seal, game->seal);
  known->turn = game->turn;
  known->round = game->round;
  known->round_done = game->round_done;
  known->orders_done = game->orders_done;
  const VdSide *mover = game->playing ? vd_game_mover(game) : NULL;
  known->mover = mover != NULL ? mover->id : 0;
  known->figures_seen = game->figures_seen;

  for (guint i = 0; i < game->sides->len; i++)
    g_ptr_array_add(known->sides, mask_side(game->sides->pdata[i], actor));
  add_pieces(known, game, actor);
  add_own_passages(known->passages, game->passages, game, actor);
  add_own_passages(known->areas, game->areas, game, actor);
  add_enemy_scoutings(known, game, actor);
  add_map(known, game, actor);
  vd_dispatches_add_known(known, game, actor.who);
  return known;
}
