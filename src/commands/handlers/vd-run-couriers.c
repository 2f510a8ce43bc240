#include "commands/handlers/vd-common-params.h"
#include "commands/handlers/vd-dispatch-roll.h"
#include "commands/handlers/vd-rides.h"
#include "commands/map/vd-map-rides.h"
#include "commands/vd-addressee.h"

/* The commands for couriers: C11. */

static const char *name_of(VdAct *act, const VdArgument *addressee)
{
  if (addressee->text != NULL)
    return addressee->text;
  return addressee->piece != 0 ? vd_act_public(act, vd_game_piece(act->game, addressee->piece))
                               : vd_who_name(act->game, addressee->who);
}

/* L7. With no sender named, a courier for one of a side's own leaves from its commander. */
static gboolean find_ride(VdAct *act, VdCourier *courier, VdArgument *ride, GError **error)
{
  const VdArgument *from = vd_act_get(act, "from");
  const VdArgument *to = vd_act_get(act, "to");
  const VdArgument commander = {.who = {courier->side}};
  const gboolean to_commander = to->piece == 0 && to->text == NULL && to->who.player == 0;
  const gboolean typed = vd_act_has(act, "distance");
  const gboolean mapped =
      (from != NULL || !(to_commander || typed)) &&
      vd_ride_find_path(act->game, from != NULL ? from : &commander, to, courier, &ride->distance);
  if (typed)
    *ride = *vd_act_get(act, "distance");
  else if (mapped)
    vd_act_note(act, NULL, VD_WORDS(RIDE_BY_MAP, ));
  else
    return vd_fail(
        error, VD_ERROR_USAGE,
        _("Give the ride’s distance, or a sender and a receiver who are both on the map."));
  return vd_ride_check(act->game, ride, error);
}

static gboolean run_courier(VdAct *act, GError **error)
{
  const VdArgument *from = vd_act_get(act, "from");
  const VdWho sender = from != NULL ? vd_addressee_owner(act->game, from) : VD_EVERYONE;
  const VdWho receiver = vd_addressee_owner(act->game, vd_act_get(act, "to"));

  g_autoptr(VdCourier) courier = vd_courier_new();
  courier->side = receiver.side;
  courier->player = receiver.player;
  courier->from_side = sender.side;
  courier->from_player = sender.player;
  vd_text_set(&courier->to, name_of(act, vd_act_get(act, "to")));
  vd_text_set(&courier->from, from != NULL ? name_of(act, from) : NULL);
  vd_text_set(&courier->text, vd_act_text(act, "text"));
  if (!vd_dispatch_take_choices(act, courier, error))
    return FALSE;
  VdArgument ride = {0};
  if (!find_ride(act, courier, &ride, error))
    return FALSE;
  vd_step_send_courier(act, courier, &ride);

  vd_act_title(act, VD_WORDS(DID_COURIER, .n = act->game->last_courier, .name = courier->to));
  /* Within one side this would show the receiver, in the side's view, that a courier is riding. */
  if (sender.side != 0 && sender.side != receiver.side)
    vd_act_say(act, sender, VD_WORDS(COURIER_LEAVES, .name = courier->to));
  return TRUE;
}

const VdCommand vd_command_courier = {
    "courier",
    run_courier,
    VD_COMMAND_AT_TABLE,
    N_("Send a courier"),
    VD_PARAMS({"to", VD_NEEDED, "WHO", N_("A side, player, commander, card or command"), VD_ARG_WHO,
               VD_ASKED(N_("To"), "to", N_("to %s"))},
              {"distance", VD_NEEDED | VD_PARAM_OR_TIME | VD_PARAM_OR_MAP, "DISTANCE",
               N_("The whole ride; or its time, such as 2turns or 30min"), VD_ARG_DISTANCE,
               VD_ASKED(N_("Ride (20, or 2 turns)"), NULL, NULL)},
              {"from", 0, "WHO", N_("A side, player, commander, card or command"), VD_ARG_WHO,
               VD_ASKED(N_("From"), "from", N_("from %s"))},
              {"text", VD_PARAM_BARE, "TEXT", N_("The message; leave it out for one on paper"),
               VD_ARG_TEXT, VD_ASKED(N_("Message, unless it is on paper"), "text", N_("“%s”"))},
              VD_DISPATCH_PARAMS),
    VD_VERBS({"courier", "send", N_("Courier"), "lee 3100yd hold the ridge", VD_VERB_MAIN}),
};

static void change_time(VdAct *act, const VdCourier *old)
{
  g_autoptr(VdCourier) courier = vd_courier_copy(old);
  const int delay = vd_act_int(act, "delay", -vd_act_int(act, "hasten", 0));
  courier->due = MIN(vd_act_int(act, "due", old->due) + delay, VD_MAX_TURN);
  if (courier->due <= act->game->turn || vd_act_flag(act, "deliver")) {
    vd_act_override(act, NULL, VD_WORDS(COURIER_EARLY, .n = old->id, .b = old->due));
    vd_step_deliver(act, old);
    return;
  }
  vd_act_override(act, NULL,
                  VD_WORDS(COURIER_MOVED, .n = old->id, .a = courier->due, .b = old->due));
  vd_act_emit(act, VD_FACT(SEND, .child.courier = courier));
}

/* C10. Tells the umpire of the courier's card, since the agenda will not bring it up again. */
static void note_lost_news(VdAct *act, const VdCourier *courier)
{
  const VdPiece *card = vd_game_piece(act->game, courier->piece);
  if (card == NULL || card->state == VD_STATE_REMOVED || courier->report_only)
    return;
  const char *name = vd_act_secret(act, card);
  vd_act_note(act, card,
              card->state == VD_STATE_FIGURES
                  ? VD_WORDS(STILL_BARRED, .name = name, .other = courier->to)
                  : VD_WORDS(NEWS_LOST, .name = name));
}

static gboolean run_courier_change(VdAct *act, GError **error)
{
  const int id = vd_act_int(act, "courier", 0);
  const VdCourier *courier = vd_game_courier(act->game, id);
  if (courier == NULL)
    return vd_refuse(error, _("No courier with the number %d is riding."), id);
  if (vd_act_has(act, "delay") + vd_act_has(act, "hasten") + vd_act_has(act, "due") +
          vd_act_flag(act, "deliver") + vd_act_flag(act, "lose") !=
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
  change_time(act, courier);
  return TRUE;
}

const VdCommand vd_command_courier_change = {
    "courier-change",
    run_courier_change,
    VD_COMMAND_AT_TABLE,
    N_("Delay, hasten, deliver or lose a courier"),
    VD_PARAMS(
        {"courier", VD_ARGUMENT, "N", N_("The courier’s number"), VD_ARG_COURIER,
         VD_ASKED(N_("Courier"), NULL, NULL)},
        {"delay", VD_PARAM_BARE, "TURNS", N_("Negative to hasten him"), VD_ARG_NUMBER, -VD_MAX_TURN,
         VD_MAX_TURN, VD_ASKED(N_("Turns"), "by", N_("turns: %s")), .fallback = "1"},
        {"hasten", VD_PARAM_BARE, "TURNS", N_("So many turns sooner"), VD_ARG_NUMBER, 0,
         VD_MAX_TURN, VD_ASKED(N_("Turns"), "by", N_("turns: %s")), .fallback = "1"},
        {"due", VD_PARAM_BARE, "TURN", N_("The turn on which he is due"), VD_ARG_NUMBER, 0,
         VD_MAX_TURN, VD_ASKED(N_("Due on turn"), "turn", N_("due on turn %s"))},
        VD_SWITCH("deliver", N_("He arrives now"), ), VD_SWITCH("lose", N_("He never arrives"), )),
    VD_VERBS({"delay", NULL, N_("Delay Courier"), "lee 2", .only = "delay"},
             {"hasten", NULL, N_("Hasten Courier"), "lee", .only = "hasten"},
             {"due", NULL, N_("Set Courier’s Turn"), "lee 6", .only = "due"},
             {"deliver", NULL, N_("Deliver Now"), "lee", .only = "deliver"},
             {"lose", NULL, N_("Lose Courier"), "lee", .only = "lose"}),
};
