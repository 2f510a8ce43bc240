#include "commands/map/vd-map-rides.h"

#include "base/vd-each.h"
#include "commands/vd-addressee.h"
#include "game/map/vd-batches.h"
#include "game/map/vd-footprints.h"

static gboolean find_piece(const VdGame *game, const VdPiece *piece, VdFootprint *place)
{
  if (piece->pose != NULL)
    *place = vd_piece_footprint(game, piece, piece->pose);
  return piece->pose != NULL;
}

static gboolean find_commander(const VdGame *game, VdWho who, VdFootprint *place)
{
  const VdPose *pose = vd_game_commander_pose(game, who);
  if (pose != NULL)
    *place = (VdFootprint){vd_pose_point(pose), .round = TRUE};
  return pose != NULL;
}

/* A command with no commander on the map is in the middle of its pieces. */
static gboolean find_command(const VdGame *game, const VdArgument *command, VdFootprint *place)
{
  const VdWho owner = vd_addressee_owner(game, command);
  if (owner.player != 0 && find_commander(game, owner, place))
    return TRUE;
  VdPoint sum = {0};
  int count = 0;
  VD_EACH (const VdPiece, piece, game->pieces) {
    if (piece->side != owner.side || piece->pose == NULL || !piece->unit->real ||
        !vd_game_is_present(game, piece) ||
        !(vd_text_same(piece->unit->superior, command->text) ||
          vd_text_same(piece->unit->commander, command->text)))
      continue;
    const VdPoint point = vd_pose_point(piece->pose);
    sum = (VdPoint){sum.x + point.x, sum.y + point.y};
    count++;
  }
  *place = (VdFootprint){{sum.x / MAX(count, 1), sum.y / MAX(count, 1)}, .round = TRUE};
  return count > 0;
}

static gboolean find_addressee(const VdGame *game, const VdArgument *addressee, VdFootprint *place)
{
  if (addressee->piece != 0)
    return find_piece(game, vd_game_piece(game, addressee->piece), place);
  return addressee->text != NULL ? find_command(game, addressee, place)
                                 : find_commander(game, addressee->who, place);
}

static void set_path(const VdGame *game, const VdFootprint ends[2], VdCourier *courier,
                     VdDistance *distance)
{
  const VdRidePath path = {vd_map_milli(ends[0].centre.x), vd_map_milli(ends[0].centre.y),
                           vd_map_milli(ends[1].centre.x), vd_map_milli(ends[1].centre.y)};
  vd_ride_path_unref(courier->path);
  courier->path = vd_value_branch(&vd_ride_path_shape, &path);
  /* A distance of 0 would stand for a ride that was given as a time. */
  *distance = vd_game_from_tape(game, MAX(vd_footprint_distance(&ends[0], &ends[1]), 0.01));
}

gboolean vd_ride_find_path(const VdGame *game, const VdArgument *from, const VdArgument *to,
                           VdCourier *courier, VdDistance *distance)
{
  VdFootprint ends[2];
  if (game->map == NULL || !find_addressee(game, from, &ends[0]) ||
      !find_addressee(game, to, &ends[1]))
    return FALSE;
  set_path(game, ends, courier, distance);
  return TRUE;
}

/* NULL while the enemy's map does not show it. */
static const VdPose *pose_to_pin(const VdGame *game, const VdPiece *card)
{
  g_autoptr(GHashTable) partial = vd_batches_list_partial(game);
  return vd_piece_place_is_public(game, partial, card) ? card->pose : NULL;
}

gboolean vd_ride_find_report_path(const VdGame *game, const VdPiece *card, VdCourier *courier,
                                  VdDistance *distance)
{
  VdFootprint ends[2];
  if (game->map == NULL || !find_piece(game, card, &ends[0]))
    return FALSE;
  vd_pose_unref(courier->seen_at);
  courier->seen_at = pose_to_pin(game, card) != NULL ? vd_pose_ref(card->pose) : NULL;
  if (!find_commander(game, (VdWho){courier->side, courier->player}, &ends[1]) &&
      !find_commander(game, (VdWho){courier->side}, &ends[1]))
    return FALSE;
  set_path(game, ends, courier, distance);
  return TRUE;
}

void vd_step_pin_sighting(VdAct *act, VdWho who, const VdPiece *card, const VdCourier *courier,
                          const GPtrArray *news)
{
  const VdPose *pose = courier != NULL ? courier->seen_at : pose_to_pin(act->game, card);
  if (act->game->map == NULL || pose == NULL)
    return;
  g_autoptr(VdPin) pin = vd_pin_new();
  pin->side = who.side;
  pin->player = who.player;
  pin->turn = courier != NULL ? courier->sent : act->game->turn;
  vd_text_set(&pin->subject, vd_act_public(act, card));
  pin->place = vd_value_branch(&vd_target_shape, &(VdTarget){(VdPose *)pose});
  VD_EACH (const VdPhrase, fact, news) {
    VdPhrase named = *fact;
    named.name = pin->subject;
    named.n = 1;
    vd_phrases_add(pin->phrases, &named);
  }
  vd_act_emit(act, VD_FACT(PIN, .child.pin = pin));
}
