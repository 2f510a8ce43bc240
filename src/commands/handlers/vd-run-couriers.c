#include "commands/handlers/vd-steps.h"

#include "rules/vd-card-rules.h"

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

static gboolean run_courier(VdAct *act, GError **error)
{
  const VdWho to = vd_act_who(act, "to");
  const VdWho from = vd_act_who(act, "from");
  g_autoptr(VdCourier) courier = vd_courier_new();
  courier->distance = *vd_act_distance(act, "distance");
  courier->side = to.side;
  courier->player = to.player;
  vd_text_set(&courier->from, vd_who_name(act->game, from));
  vd_text_set(&courier->text, vd_act_text(act, "text"));
  if (!vd_step_send_courier(act, courier, error))
    return FALSE;

  const char *receiver = vd_who_name(act->game, to);
  vd_act_title(act, VD_WORDS(DID_COURIER, .n = act->game->last_courier, .name = receiver));
  /* Within one side this would show the receiver, in the side's view, that a courier is riding. */
  if (from.side != 0 && from.side != to.side)
    vd_act_say(act, from, VD_WORDS(COURIER_LEAVES, .name = receiver));
  return TRUE;
}

const VdCommand vd_command_courier = {
    "courier",
    run_courier,
    VD_COMMAND_AT_TABLE,
    N_("Send a courier"),
    VD_PARAMS({"to", VD_NEEDED, "WHO", N_("A side or a player"), VD_ARG_WHO,
               VD_ASKED(N_("To"), "to", N_("to %s"))},
              {"distance", VD_NEEDED, "DISTANCE", N_("The whole ride"), VD_ARG_DISTANCE,
               VD_ASKED(N_("Whole ride"), NULL, NULL)},
              {"from", 0, "WHO", N_("A side or a player"), VD_ARG_WHO,
               VD_ASKED(N_("From"), "from", N_("from %s"))},
              {"text", VD_PARAM_BARE, "TEXT", N_("The message; leave it out for one on paper"),
               VD_ARG_TEXT, VD_ASKED(N_("Message, unless it is on paper"), "text", N_("“%s”"))}),
    VD_VERBS({"courier", "send", N_("Courier"), "lee 3100yd hold the ridge", VD_VERB_MAIN}),
};

static gboolean change_time(VdAct *act, const VdCourier *old, GError **error)
{
  g_autoptr(VdCourier) courier = vd_courier_copy(old);
  const int delay = vd_act_int(act, "delay", -vd_act_int(act, "hasten", 0));
  courier->due = MIN(vd_act_int(act, "due", old->due) + delay, VD_MAX_TURN);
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
  if (vd_act_flag(act, "deliver")) {
    vd_act_override(act, NULL, VD_WORDS(COURIER_EARLY, .n = id, .b = courier->due));
    vd_step_deliver(act, courier);
    return TRUE;
  }
  return change_time(act, courier, error);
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
