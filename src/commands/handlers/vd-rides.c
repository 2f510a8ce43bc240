#include "commands/handlers/vd-rides.h"

#include "commands/handlers/vd-dispatch-roll.h"
#include "commands/handlers/vd-run-figures.h"
#include "commands/handlers/vd-sight-report.h"
#include "rules/vd-card-rules.h"

#include <glib/gi18n.h>
#include <math.h>

double vd_ride_seconds(const VdGame *game, const VdArgument *ride)
{
  return ride->number > 0 ? ride->number : vd_courier_seconds(game->options, ride->distance);
}

int vd_ride_due(const VdGame *game, const VdArgument *ride)
{
  return game->turn + vd_courier_turns(game->options, vd_ride_seconds(game, ride));
}

gboolean vd_ride_check(const VdGame *game, const VdArgument *ride, GError **error)
{
  return ride == NULL || vd_ride_due(game, ride) <= VD_MAX_TURN ||
         vd_refuse(error, _("That ride would last beyond turn %d."), VD_MAX_TURN);
}

void vd_step_send_courier(VdAct *act, const VdCourier *given, const VdArgument *ride)
{
  vd_step_send_courier_on(act, given, ride, act->game->turn);
}

void vd_step_send_courier_on(VdAct *act, const VdCourier *given, const VdArgument *ride, int turn)
{
  const VdGame *game = act->game;
  g_autoptr(VdCourier) courier = vd_value_branch(&vd_courier_shape, given);
  courier->id = game->last_courier + 1;
  courier->sent = turn;
  courier->due = MIN(vd_ride_due(game, ride) - (game->turn - turn), VD_MAX_TURN);
  courier->seconds = (int)lround(MIN(vd_ride_seconds(game, ride), G_MAXINT));
  courier->distance = ride->distance;

  vd_act_emit(act, VD_FACT(SEND, .child.courier = courier));
  if (ride->number == 0)
    vd_act_note(act, NULL,
                &(VdPhrase){courier->seconds % 60 != 0 ? VD_PHRASE_RIDE : VD_PHRASE_RIDE_MINUTES,
                            .distance = courier->distance, .a = courier->seconds / 60,
                            .b = courier->seconds % 60});
  vd_act_note(act, NULL,
              VD_WORDS(DUE, .n = courier->id, .a = courier->due,
                       .text = vd_act_keep(act, vd_game_time(game, courier->due))));
}

static void deliver_report(VdAct *act, const VdCourier *courier, const char *time)
{
  const VdWho who = {courier->side, courier->player};
  const VdPiece *card = vd_game_piece(act->game, courier->piece);
  if (card == NULL || card->state == VD_STATE_REMOVED)
    return;
  const char *name = vd_act_public(act, card);
  g_autoptr(GPtrArray) news = vd_sight_list_news(card, who, courier->report);
  vd_act_say(act, who, VD_WORDS(REPORT_ARRIVES, .name = name, .text = time));
  if (news->len > 0)
    vd_step_tell_news(act, who, FALSE, card, courier, news);
  if (courier->report_only)
    return;
  card = vd_game_piece(act->game, courier->piece);
  if (card->state == VD_STATE_FIGURES)
    vd_act_say(act, who, VD_WORDS(MAY_REACT, .name = name));
  else /* Said aloud, “it stays a card” would show the enemy that a dummy had seen it. */
    vd_step_place_sighted(act, card, who);
}

GArray *vd_courier_list_hearers(const VdGame *game, const VdCourier *courier)
{
  GArray *hearers = g_array_new(FALSE, FALSE, sizeof(VdWho));
  /* Told to his whole side, a dispatch would show its writer when it arrived, and whether. */
  const VdSide *side = vd_game_side(game, courier->side);
  if (courier->dispatch == 0 || courier->player != 0 || courier->from_player == 0 ||
      courier->from_side != courier->side || side == NULL || side->players->len < 2)
    return g_array_append_vals(hearers, &(VdWho){courier->side, courier->player}, 1);
  VD_EACH (const VdPlayer, player, side->players)
    if (player->id != courier->from_player)
      g_array_append_vals(hearers, &(VdWho){side->id, player->id}, 1);
  return hearers;
}

static void deliver_message(VdAct *act, const VdCourier *courier, VdWho who, const char *time)
{
  vd_act_say(act, who,
             &(VdPhrase){courier->from != NULL ? VD_PHRASE_COURIER_FOR_FROM : VD_PHRASE_COURIER_FOR,
                         courier->to, courier->from, time});
  if (courier->text != NULL)
    vd_act_say(act, who, VD_WORDS(MESSAGE, .text = courier->text));
}

void vd_step_deliver(VdAct *act, const VdCourier *riding)
{
  g_autoptr(VdCourier) courier = vd_courier_ref(riding);
  g_autofree char *time = vd_game_time(act->game, courier->sent);
  if (!vd_step_admit_dispatch(act, courier))
    return;
  vd_act_break(act);
  vd_act_emit(act, VD_FACT(COURIER_END, .id = courier->id));
  if (courier->piece != 0) {
    deliver_report(act, courier, time);
    return;
  }
  g_autoptr(GArray) hearers = vd_courier_list_hearers(act->game, courier);
  for (guint i = 0; i < hearers->len; i++)
    deliver_message(act, courier, g_array_index(hearers, VdWho, i), time);
}
