#include "game/model/vd-apply.h"

gboolean vd_game_apply(VdGame *game, const VdEvent *event, GError **error)
{
  return vd_apply_roster(game, event, error) && vd_apply_turn(game, event, error) &&
         vd_apply_piece(game, event, error) && vd_apply_courier(game, event, error) &&
         vd_apply_scouting(game, event, error) && vd_apply_map(game, event, error) &&
         vd_apply_withdrawal(game, event, error);
}
