#include "game/model/vd-apply.h"

#include "base/vd-text.h"

/* A route holds for one turn, and is kept a little longer to tell the umpire that it has lapsed. */
enum { ROUTES_KEPT = 4 };

static void begin_turn(VdGame *game, int turn)
{
  game->turn = turn;
  game->orders_done = FALSE;
  g_ptr_array_set_size(game->rolls, 0);
  for (guint i = game->passages->len; i-- > 0;) {
    const VdPassage *passage = game->passages->pdata[i];
    if (!passage->crossed && passage->turn < turn - ROUTES_KEPT)
      g_ptr_array_remove_index(game->passages, i);
  }
}

static gboolean check_roll(const VdEvent *roll, GError **error)
{
  VdFormula dice = VD_D10;
  int sum = roll->die;
  return (roll->purpose < VD_PURPOSE_OWN || vd_formula_parse(roll->text, &dice, error)) &&
         vd_formula_take_sum(&dice, &sum, error);
}

gboolean vd_apply_turn(VdGame *game, const VdEvent *event, GError **error)
{
  switch (event->type) {
  case VD_EVENT_ROLL:
    g_ptr_array_add(game->rolls, vd_value_ref(event));
    return check_roll(event, error);
  case VD_EVENT_BEGIN:
    game->playing = TRUE;
    break;
  case VD_EVENT_SEAL:
    vd_text_set(&game->seal, event->text);
    break;
  case VD_EVENT_TURN:
    begin_turn(game, event->turn);
    break;
  case VD_EVENT_ORDERS_DONE:
    game->orders_done = TRUE;
    break;
  case VD_EVENT_END_ROUND:
    game->round++;
    break;
  default:
    break;
  }
  return TRUE;
}
