#include "commands/handlers/vd-steps.h"

#include "rules/vd-card-rules.h"

#include <glib/gi18n.h>
#include <math.h>

gboolean vd_step_send_courier(VdAct *act, const VdCourier *given, GError **error)
{
  const VdGame *game = act->game;
  const double seconds = vd_courier_seconds(game->options, given->distance);
  g_autoptr(VdCourier) courier = vd_value_branch(&vd_courier_shape, given);
  courier->id = game->last_courier + 1;
  courier->sent = game->turn;
  courier->due = game->turn + vd_courier_turns(game->options, seconds);
  if (courier->due > VD_MAX_TURN)
    return vd_refuse(error, _("That ride would last beyond turn %d."), VD_MAX_TURN);
  courier->seconds = (int)lround(seconds);
  vd_text_set(&courier->to, vd_who_name(game, (VdWho){courier->side, courier->player}));

  vd_act_emit(act, VD_FACT(SEND, .child.courier = courier));
  vd_act_note(act, NULL,
              &(VdPhrase){courier->seconds % 60 != 0 ? VD_PHRASE_RIDE : VD_PHRASE_RIDE_MINUTES,
                          .distance = courier->distance, .a = courier->seconds / 60,
                          .b = courier->seconds % 60});
  vd_act_note(act, NULL,
              VD_WORDS(DUE, .n = courier->id, .a = courier->due,
                       .text = vd_act_keep(act, vd_game_time(game, courier->due))));
  return TRUE;
}

static void deliver_news(VdAct *act, VdWho who, const VdPiece *card)
{
  const char *name = vd_act_public(act, card);
  if (card->state == VD_STATE_FIGURES) {
    vd_act_say(act, who, VD_WORDS(MAY_REACT, .name = name));
  } else if (card->state != VD_STATE_REMOVED) {
    vd_act_say(act, who, VD_WORDS(NEWS_ARRIVES, .name = name));
    vd_step_place_figures(act, card);
  }
}

void vd_step_deliver(VdAct *act, const VdCourier *riding)
{
  g_autoptr(VdCourier) courier = vd_courier_ref(riding);
  const VdWho who = {courier->side, courier->player};
  vd_act_break(act);
  vd_act_emit(act, VD_FACT(COURIER_END, .id = courier->id));
  if (courier->piece != 0) {
    deliver_news(act, who, vd_game_piece(act->game, courier->piece));
    return;
  }
  vd_act_say(act, who,
             courier->from != NULL ? VD_WORDS(COURIER_FROM, .name = courier->from)
                                   : VD_WORDS(COURIER_ARRIVES, ));
  if (courier->text != NULL)
    vd_act_say(act, who, VD_WORDS(MESSAGE, .text = courier->text));
}

gboolean vd_run_courier(VdAct *act, GError **error)
{
  const char *sender = vd_request_get(act->request, "from");
  const char *text = NULL;
  VdWho to = {0};
  VdWho from = {act->actor};
  g_autoptr(VdCourier) courier = vd_courier_new();
  if (!vd_lookup_who(act->game, vd_request_get(act->request, "to"), &to, error) ||
      (sender != NULL && !vd_lookup_who(act->game, sender, &from, error)) ||
      !vd_act_may_change(act, from.side, error) ||
      !vd_act_distance(act, "distance", &courier->distance, error) ||
      !vd_act_text(act, "text", &text, error))
    return FALSE;

  courier->side = to.side;
  courier->player = to.player;
  vd_text_set(&courier->from, vd_who_name(act->game, from));
  vd_text_set(&courier->text, text);
  if (!vd_step_send_courier(act, courier, error))
    return FALSE;

  const char *receiver = vd_who_name(act->game, to);
  vd_act_title(act, VD_WORDS(DID_COURIER, .n = act->game->last_courier, .name = receiver));
  /* Within one side this would show the receiver, in the side's view, that a courier is riding. */
  if (from.side != 0 && from.side != to.side)
    vd_act_say(act, from, VD_WORDS(COURIER_LEAVES, .name = receiver));
  return TRUE;
}

static gboolean change_time(VdAct *act, const VdCourier *old, GError **error)
{
  g_autoptr(VdCourier) courier = vd_courier_copy(old);
  int delay = 0;
  if (!vd_act_int(act, "delay", -VD_MAX_TURN, VD_MAX_TURN, &delay, error) ||
      !vd_act_int(act, "due", 0, VD_MAX_TURN, &courier->due, error))
    return FALSE;
  courier->due = MIN(courier->due + delay, VD_MAX_TURN);
  if (courier->due <= act->game->turn) {
    vd_act_override(act, NULL, VD_WORDS(COURIER_EARLY, .n = old->id, .b = old->due));
    vd_step_deliver(act, old);
    return TRUE;
  }
  vd_act_override(act, NULL,
                  VD_WORDS(COURIER_MOVED, .n = old->id, .a = courier->due, .b = old->due));
  vd_act_emit(act, VD_FACT(SEND, .child.courier = courier));
  return TRUE;
}

/* C10. Nothing on the agenda will bring that card up again. */
static void note_lost_news(VdAct *act, const VdCourier *courier)
{
  const VdPiece *card = vd_game_piece(act->game, courier->piece);
  if (card == NULL || card->state == VD_STATE_REMOVED)
    return;
  const char *name = vd_act_secret(act, card);
  vd_act_note(act, card,
              card->state == VD_STATE_FIGURES
                  ? VD_WORDS(STILL_BARRED, .name = name, .other = courier->to)
                  : VD_WORDS(NEWS_LOST, .name = name));
}

gboolean vd_run_courier_change(VdAct *act, GError **error)
{
  int id = 0;
  if (!vd_act_int(act, "courier", 1, VD_MAX_ID, &id, error))
    return FALSE;
  const VdCourier *courier = vd_game_courier(act->game, id);
  if (courier == NULL)
    return vd_refuse(error, _("No courier with the number %d is riding."), id);
  if (vd_act_has(act, "delay") + vd_act_has(act, "due") + vd_act_flag(act, "deliver") +
          vd_act_flag(act, "lose") !=
      1)
    return vd_fail(error, VD_ERROR_USAGE,
                   _("Give just one of these: a delay, a turn, deliver or lose."));

  vd_act_title(act, VD_WORDS(DID_COURIER_CHANGE, .n = id, .name = courier->to));
  if (vd_act_flag(act, "lose")) {
    vd_act_override(act, NULL, VD_WORDS(COURIER_LOST, .n = id));
    note_lost_news(act, courier);
    vd_act_emit(act, VD_FACT(COURIER_END, .id = id, .lost = TRUE));
    return TRUE;
  }
  if (vd_act_flag(act, "deliver")) {
    vd_act_override(act, NULL, VD_WORDS(COURIER_EARLY, .n = id, .b = courier->due));
    vd_step_deliver(act, courier);
    return TRUE;
  }
  return change_time(act, courier, error);
}
