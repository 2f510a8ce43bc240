#include "game/withdraw/vd-withdraw-steps.h"

#include "game/map/vd-footprints.h"
#include "game/map/vd-target.h"

#include <glib/gi18n.h>

/* Where later play on the map depends on a ruling. The reasons are worded as in the other needs. */

/* Its event holds the whole outline, and would bring back what is withdrawn. */
const char *vd_withdraw_find_need_of_ground(const VdTwoGames *games, const VdGround *ground)
{
  if (games->played->map == NULL || games->wanted->map == NULL)
    return NULL;
  const VdGround *wanted = vd_map_ground(games->wanted->map, ground->id);
  const VdGround *namesake = vd_game_area_named(games->wanted, ground->name);
  return !vd_value_equal(vd_map_ground(games->played->map, ground->id), wanted) ||
                 (namesake != NULL && namesake != wanted)
             ? _("it changes the same ground, or takes its place")
             : NULL;
}

static gboolean is_on_table(const VdGame *game, const VdPose *pose)
{
  return pose == NULL || vd_game_check_point(game, vd_pose_point(pose), NULL);
}

static gboolean fits_table(const VdGame *game)
{
  VD_EACH (const VdPiece, piece, game->pieces)
    if (!is_on_table(game, piece->pose))
      return FALSE;
  VD_EACH (const VdCommander, commander, game->commanders)
    if (!is_on_table(game, commander->pose))
      return FALSE;
  return game->map != NULL || game->map_image == NULL;
}

static gboolean uses_map(const VdRecord *record)
{
  static const VdEventType TYPES[] = {VD_EVENT_MAP, VD_EVENT_MAP_IMAGE, VD_EVENT_GROUND,
                                      VD_EVENT_POSITION, VD_EVENT_COMMANDER};
  for (gsize i = 0; i < G_N_ELEMENTS(TYPES); i++)
    if (vd_record_find(record, TYPES[i]) != NULL)
      return TRUE;
  return FALSE;
}

static gboolean changes_tape(const VdRecord *record)
{
  VD_EACH (const VdEvent, event, record->events)
    if (event->type == VD_EVENT_OPTION && g_strcmp0(event->name, "tape") == 0)
      return TRUE;
  return FALSE;
}

const char *vd_withdraw_find_misfit(const VdTwoGames *games, const VdRecord *record)
{
  const gboolean mapped = uses_map(record);
  if (games->wanted->map != NULL &&
      (mapped ? games->played->options->tape != games->wanted->options->tape
              : changes_tape(record)))
    return _("the map would be measured with another tape");
  return mapped && !fits_table(games->wanted) && fits_table(games->played)
             ? _("something would have no place on the map")
             : NULL;
}
