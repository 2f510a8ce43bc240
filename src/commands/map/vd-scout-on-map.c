#include "commands/map/vd-scout-on-map.h"

#include "base/vd-each.h"
#include "commands/map/vd-positions.h"
#include "game/map/vd-footprints.h"
#include "game/map/vd-target.h"
#include "map/vd-corners.h"

#include <glib/gi18n.h>

static gboolean refuse_too_far(const VdGame *game, VdDistance distance, GError **error)
{
  g_autofree char *given = vd_distance_format(distance);
  g_autofree char *most =
      vd_distance_format_with_tape(game->options->scout_range, vd_game_scale(game));
  return vd_refuse(
      error, _("%s is too far: the target’s centre must lie within %s of where the scout started."),
      given, most);
}

static gboolean check_range(VdAct *act, const VdPiece *scout, VdPoint centre, GError **error)
{
  const VdGame *game = act->game;
  const VdFootprint start = vd_piece_footprint(game, scout, scout->pose);
  const double length = vd_footprint_distance(&start, &(VdFootprint){centre, .round = TRUE});
  const VdDistance limit = game->options->scout_range;
  const double range = vd_game_to_tape(game, limit);
  const VdDistance distance = vd_game_from_tape(game, length);
  g_autofree char *given = vd_distance_format(distance);
  g_autofree char *most = vd_distance_format_with_tape(limit, vd_game_scale(game));
  if (vd_gap_is_marginal(length, range, vd_game_to_tape(game, game->options->map_tolerance)))
    return vd_refuse(error,
                     _("By the map that is %s, and the limit is %s. Measure it with the tape, and "
                       "add the distance."),
                     given, most);
  if (!vd_distance_within(distance, limit, vd_game_scale(game)))
    return refuse_too_far(game, distance, error);
  vd_act_note(act, NULL, VD_WORDS(IN_RANGE, .distance = distance, .limit = limit));
  return TRUE;
}

static gboolean check_path(VdAct *act, const VdPiece *scout, VdPoint centre, GError **error)
{
  g_autoptr(GPtrArray) known = vd_scout_list_enemies_near(act->game, scout, centre, FALSE);
  if (known->len == 0)
    return TRUE;
  g_autofree char *near =
      vd_distance_format_with_tape(act->game->options->block_range, vd_game_scale(act->game));
  return vd_refuse(error,
                   _("The straight path passes within %s of %s. If the scout can go round, add "
                     "the distance by the tape."),
                   near, vd_act_public(act, known->pdata[0]));
}

/* A note and no warning, since a player may be shown those. */
static void note_blockers(VdAct *act, const VdPiece *scout, VdPoint centre)
{
  g_autoptr(GPtrArray) hidden = vd_scout_list_enemies_near(act->game, scout, centre, TRUE);
  VD_EACH (const VdPiece, enemy, hidden)
    vd_act_note(
        act, enemy,
        VD_WORDS(MAY_BLOCK, .name = enemy->unit->name, .limit = act->game->options->block_range));
}

static gboolean aim_at_area(VdAct *act, const VdPiece *scout, const VdGround *area, GError **error)
{
  const VdGame *game = act->game;
  const VdFootprint start = vd_piece_footprint(game, scout, scout->pose);
  const double length = vd_ground_distance(area, &start);
  const VdDistance limit = game->options->scout_range;
  const VdPoint middle = vd_ground_middle(area);
  const gboolean measured = vd_act_has(act, "distance");
  const gboolean too_far = !measured && length > vd_game_to_tape(game, limit);
  /* S2. Without an umpire, nobody else knows where the scout is. */
  if (too_far && !game->options->umpire)
    return refuse_too_far(game, vd_game_from_tape(game, length), error);
  if (too_far)
    vd_act_warn(act, scout->side,
                VD_WORDS(AREA_TOO_FAR, .name = area->name,
                         .distance = vd_game_from_tape(game, length), .limit = limit));
  g_autoptr(GPtrArray) known = vd_scout_list_enemies_near(game, scout, middle, FALSE);
  if (!measured && known->len > 0)
    vd_act_warn(act, scout->side,
                VD_WORDS(PASSES_ENEMY, .name = vd_act_public(act, known->pdata[0]),
                         .limit = game->options->block_range));
  note_blockers(act, scout, middle);
  return TRUE;
}

gboolean vd_step_aim_scout(VdAct *act, const VdPiece *scout, const char **area, VdTarget **target,
                           GError **error)
{
  const VdGame *game = act->game;
  VdPoint centre;
  if (game->map == NULL || !vd_point_parse(*area, &centre, NULL)) {
    const VdGround *ground = vd_game_area_named(game, *area);
    return ground == NULL || scout->pose == NULL || aim_at_area(act, scout, ground, error);
  }

  if (!vd_game_check_point(game, centre, error))
    return FALSE;
  if (!vd_act_has(act, "distance") &&
      !(vd_game_need_pose(game, scout, error) && check_range(act, scout, centre, error) &&
        check_path(act, scout, centre, error)))
    return FALSE;
  const VdGround *ground = vd_game_area_at(game, centre);
  const char *place = vd_act_spell_point(act, centre);
  *area = ground != NULL ? ground->name : place;
  *target = vd_target_new_at(game, scout, centre);
  vd_act_note(act, NULL,
              VD_WORDS(TARGET_IS, .text = place,
                       .distance = {(*target)->width, game->options->tape},
                       .limit = {(*target)->depth, game->options->tape}));
  note_blockers(act, scout, centre);
  return TRUE;
}

/* A new one: its target, or a point in its area. NULL if it is not on that side's map. */
static VdTarget *find_place(const VdGame *game, const VdScouting *scouting, int side)
{
  if (game->map != NULL && scouting->target != NULL)
    return vd_target_ref(scouting->target);
  const VdGround *ground = vd_game_area_known_to(game, side, scouting->area);
  if (ground == NULL)
    return NULL;
  VdTarget *place = vd_target_new();
  place->pose = vd_pose_at(vd_game_clamp_point(game, vd_ground_middle(ground)), 0);
  return place;
}

void vd_step_pin_scouting(VdAct *act, const VdReportDraft *draft)
{
  const VdScouting *scouting = draft->scouting;
  const VdWho who = vd_piece_owner(vd_game_piece(act->game, scouting->piece));
  g_autoptr(VdTarget) place = find_place(act->game, scouting, who.side);
  if (place == NULL)
    return;
  const VdPin told = {who.side,        who.player,
                      act->game->turn, scouting->area,
                      .scouted = TRUE, .is_false = scouting->result == VD_RESULT_FALSE,
                      .place = place,  .phrases = draft->told};
  g_autoptr(VdPin) pin = vd_value_branch(&vd_pin_shape, &told);
  vd_act_emit(act, VD_FACT(PIN, .id = scouting->id, .child.pin = pin));
}

void vd_step_show_found(VdAct *act, const VdScouting *scouting, int element)
{
  const VdGame *game = act->game;
  const VdPiece *piece = vd_game_piece(game, element);
  g_autoptr(VdTarget) place = find_place(game, scouting, piece->side);
  if (place == NULL || piece->pose == NULL || vd_piece_count_hidden(piece) == 0)
    return;
  g_autoptr(GArray) found = vd_target_list_stands(game, scouting->target,
                                                  vd_game_area_named(game, scouting->area), piece);
  VdPoint middle = found->len > 0 ? (VdPoint){0} : vd_pose_point(place->pose);
  for (guint i = 0; i < found->len; i++) {
    middle.x += g_array_index(found, VdPoint, i).x / found->len;
    middle.y += g_array_index(found, VdPoint, i).y / found->len;
  }
  g_autoptr(VdPose) pose = vd_pose_at(vd_game_clamp_point(game, middle), 0);
  vd_act_emit(act, VD_FACT(SHOWN, .piece = element, .child.pose = pose));
}
