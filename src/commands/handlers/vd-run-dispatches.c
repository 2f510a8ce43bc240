#include "commands/handlers/vd-run-dispatches.h"

#include "base/vd-each.h"
#include "commands/handlers/vd-common-params.h"
#include "commands/handlers/vd-rides.h"
#include "commands/map/vd-map-rides.h"
#include "game/knowledge/vd-dispatches.h"
#include "game/knowledge/vd-orders.h"

/* C11: what the players write, and the ruling that gives a dispatch its ride. */

/* Of each kind. It keeps one phone from filling the file, and counts only the writer's own. */
enum { MOST_IN_A_TURN = 30 };

#define WRITER                                                                                     \
  {                                                                                                \
    "from", VD_PARAM_REQUIRED, "WHO", N_("The side or player who writes"), VD_ARG_AUDIENCE         \
  }
#define TOKEN                                                                                      \
  {                                                                                                \
    "id", 0, "ID", N_("Any word; the writer’s next with the same one is passed over"), VD_ARG_LINE \
  }

static gboolean was_taken(const VdAct *act, const GPtrArray *earlier)
{
  const char *token = vd_act_text(act, "id");
  const VdWho writer = vd_act_who(act, "from");
  VD_EACH (const VdDispatch, old, earlier)
    if (token != NULL && g_strcmp0(old->token, token) == 0 && vd_who_equal(old->writer, writer))
      return TRUE;
  return FALSE;
}

static gboolean check_writing(const VdAct *act, const GPtrArray *earlier, GError **error)
{
  const VdWho writer = vd_act_who(act, "from");
  if (!act->game->playing)
    return vd_refuse(error, _("Nothing can be sent until play has begun."));
  if (writer.side == 0)
    return vd_refuse(error, _("Name the side or the player who writes."));
  if (vd_act_text(act, "text") == NULL)
    return vd_refuse(error, _("Write something first."));
  int count = 0;
  VD_EACH (const VdDispatch, old, earlier)
    count += old->turn == act->game->turn && vd_who_equal(old->writer, writer);
  return count < MOST_IN_A_TURN ||
         vd_fail(error, VD_ERROR_LIMIT, _("You can send at most %d of these in a turn."),
                 MOST_IN_A_TURN);
}

static VdDispatch *read_writing(const VdAct *act)
{
  VdDispatch *writing = vd_dispatch_new();
  writing->turn = act->game->turn;
  writing->writer = vd_act_who(act, "from");
  vd_text_set(&writing->from, vd_who_name(act->game, writing->writer));
  vd_text_set(&writing->token, vd_act_text(act, "id"));
  vd_text_set(&writing->text, vd_act_text(act, "text"));
  return writing;
}

/* A recovered game may have lost a dispatch that a courier took. */
static int find_last_id(const VdGame *game)
{
  int last = 0;
  VD_EACH (const VdDispatch, dispatch, game->dispatches)
    last = MAX(last, dispatch->id);
  VD_EACH (const VdEvent, taken, game->taken)
    last = MAX(last, taken->id);
  return last;
}

static gboolean run_dispatch(VdAct *act, GError **error)
{
  const GPtrArray *earlier = act->game->dispatches;
  const VdArgument *ride = vd_act_get(act, "distance");
  if (was_taken(act, earlier))
    return TRUE;
  if (!check_writing(act, earlier, error) || !vd_ride_check(act->game, ride, error))
    return FALSE;
  if (vd_act_who(act, "to").side == 0)
    return vd_refuse(error, _("A dispatch goes to one side or one player."));
  if (ride != NULL && act->game->options->umpire)
    return vd_refuse(error, _("The umpire gives the ride."));

  g_autoptr(VdDispatch) dispatch = read_writing(act);
  dispatch->id = find_last_id(act->game) + 1;
  dispatch->reader = vd_act_who(act, "to");
  vd_text_set(&dispatch->to, vd_who_name(act->game, dispatch->reader));
  if (ride != NULL) {
    dispatch->distance = ride->distance;
    dispatch->seconds = ride->number;
  }
  vd_act_title(act, VD_WORDS(DID_DISPATCH, .n = dispatch->id, .name = dispatch->to,
                             .other = dispatch->from));
  vd_act_emit(act, VD_FACT(WRITE, .child.dispatch = dispatch));
  return TRUE;
}

const VdCommand vd_command_dispatch = {
    "dispatch",
    run_dispatch,
    VD_COMMAND_WRITES,
    N_("Write a player’s dispatch, which then waits for its ride"),
    VD_PARAMS(WRITER, {"to", VD_PARAM_REQUIRED, "WHO", N_("A side or a player"), VD_ARG_AUDIENCE},
              {"text", VD_PARAM_REQUIRED, "TEXT", N_("The words"), VD_ARG_TEXT},
              {"distance", VD_PARAM_OR_TIME, "DISTANCE",
               N_("Without an umpire: the ride, or its time"), VD_ARG_DISTANCE},
              TOKEN),
};

static gboolean run_orders(VdAct *act, GError **error)
{
  if (was_taken(act, act->game->orders))
    return TRUE;
  if (!check_writing(act, act->game->orders, error))
    return FALSE;
  if (!vd_orders_are_open(act->game))
    return vd_refuse(error, _("This turn’s orders are closed."));
  g_autoptr(VdDispatch) orders = read_writing(act);
  vd_act_title(act, VD_WORDS(DID_HAND_IN, .name = orders->from));
  vd_act_emit(act, VD_FACT(HAND_IN, .child.dispatch = orders));
  return TRUE;
}

const VdCommand vd_command_orders = {
    "orders",
    run_orders,
    VD_COMMAND_WRITES,
    N_("Hand in a player’s orders for this turn"),
    VD_PARAMS(WRITER, {"text", VD_PARAM_REQUIRED, "TEXT", N_("The words"), VD_ARG_TEXT}, TOKEN),
};

/* He left when it was written, however late the ride is given. With no ride he is due now. */
static const VdCourier *send_dispatch(VdAct *act, const VdDispatch *dispatch,
                                      const VdArgument *ride)
{
  const VdCourier courier = {.id = act->game->last_courier + 1,
                             .from = dispatch->from,
                             .to = dispatch->to,
                             .side = dispatch->reader.side,
                             .player = dispatch->reader.player,
                             .from_side = dispatch->writer.side,
                             .from_player = dispatch->writer.player,
                             .dispatch = dispatch->id,
                             .sent = MIN(dispatch->turn, act->game->turn),
                             .due = act->game->turn,
                             .text = dispatch->text};
  vd_act_emit(act, VD_FACT(TAKE_DISPATCH, .id = dispatch->id));
  g_autoptr(VdCourier) value = vd_value_branch(&vd_courier_shape, &courier);
  VdDistance unused = {0};
  vd_ride_find_path(act->game, &(VdArgument){.who = dispatch->writer},
                    &(VdArgument){.who = dispatch->reader}, value, &unused);
  if (ride != NULL)
    vd_step_send_courier_on(act, value, ride, courier.sent);
  else
    vd_act_emit(act, VD_FACT(SEND, .child.courier = value));
  return vd_game_courier(act->game, courier.id);
}

void vd_step_send_dispatches(VdAct *act)
{
  g_autoptr(GPtrArray) waiting = vd_dispatches_list_waiting(act->game);
  int left = 0;
  VD_EACH (const VdDispatch, dispatch, waiting) {
    VdArgument ride = {0};
    if (vd_dispatch_find_ride(act->game, dispatch, &ride.distance, &ride.number))
      send_dispatch(act, dispatch, &ride);
    else
      left++;
  }
  if (left > 0)
    vd_act_warn(act, 0, VD_WORDS(DISPATCHES_WAIT, .n = left));
}

static const VdDispatch *find_waiting(const VdAct *act, GError **error)
{
  const int id = vd_act_int(act, "dispatch", 0);
  g_autoptr(GPtrArray) waiting = vd_dispatches_list_waiting(act->game);
  VD_EACH (const VdDispatch, dispatch, waiting)
    if (id == 0 || dispatch->id == id)
      return dispatch;
  if (id == 0)
    vd_refuse(error, _("No dispatch is waiting for its ride."));
  else
    vd_refuse(error, _("No dispatch with the number %d is waiting."), id);
  return NULL;
}

static gboolean run_ride(VdAct *act, GError **error)
{
  const VdDispatch *dispatch = find_waiting(act, error);
  const VdArgument *ride = vd_act_get(act, "distance");
  const gboolean lose = vd_act_flag(act, "lose");
  const gboolean deliver = vd_act_flag(act, "deliver");
  if (dispatch == NULL || !vd_ride_check(act->game, ride, error))
    return FALSE;
  if ((ride != NULL) + lose + deliver > 1)
    return vd_fail(error, VD_ERROR_USAGE, _("Give just one of these: a ride, deliver or lose."));
  VdArgument known = {0};
  if (ride == NULL && !lose && !deliver) {
    if (!vd_dispatch_find_ride(act->game, dispatch, &known.distance, &known.number))
      return vd_refuse(error,
                       _("Give the ride: a distance such as 20, or a time such as 2 turns."));
    ride = &known;
  }

  const VdCourier *courier = send_dispatch(act, dispatch, ride);
  if (courier == NULL)
    return TRUE;
  vd_act_title(act, VD_WORDS(DID_RIDE, .n = courier->id, .a = dispatch->id, .name = courier->to));
  if (lose) {
    vd_act_override(act, NULL, VD_WORDS(COURIER_LOST, .n = courier->id));
    vd_act_emit(act, VD_FACT(COURIER_END, .id = courier->id, .lost = TRUE));
  } else if (courier->due <= act->game->turn) {
    if (deliver)
      vd_act_override(act, NULL, VD_WORDS(DISPATCH_AT_ONCE, .n = dispatch->id));
    vd_step_deliver(act, courier);
  }
  return TRUE;
}

const VdCommand vd_command_ride = {
    "ride",
    run_ride,
    VD_COMMAND_AT_TABLE,
    N_("Give a waiting dispatch its ride, deliver it or lose it"),
    VD_PARAMS(
        {"distance", VD_PARAM_BARE | VD_PARAM_OR_TIME, "DISTANCE",
         N_("The whole ride; or its time, such as 2turns or 30min"), VD_ARG_DISTANCE,
         VD_ASKED(N_("Ride (20, or 2 turns)"), NULL, NULL)},
        {"dispatch", 0, "N", N_("Its number; leave it out for the oldest"), VD_ARG_NUMBER, 1,
         VD_MAX_ID, VD_ASKED(N_("Dispatch"), "for", N_("dispatch %s"))},
        VD_SWITCH("deliver", N_("It arrives now"),
                  VD_ASKED(N_("Deliver now"), "now", N_("delivered now"))),
        VD_SWITCH("lose", N_("It never arrives"), VD_ASKED(N_("Lose it"), "lost", N_("lost")))),
    VD_VERBS({"ride", NULL, N_("Give a Dispatch Its Ride"), "20"}),
};
