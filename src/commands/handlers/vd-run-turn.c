#include "commands/handlers/vd-common-params.h"
#include "commands/handlers/vd-run-markers.h"

#include "commands/handlers/vd-report-tell.h"
#include "commands/handlers/vd-rides.h"
#include "commands/handlers/vd-run-dispatches.h"
#include "commands/handlers/vd-run-figures.h"
#include "commands/handlers/vd-run-overlap.h"
#include "game/map/vd-due.h"
#include "game/verify/vd-seal.h"

/* Pieces are always gone through by side and number, so that the order tells nothing. */

static void place_after_orders(VdAct *act)
{
  g_autoptr(GPtrArray) pieces = vd_game_list_pieces(act->game, 0);
  VD_EACH (const VdPiece, piece, pieces)
    if (piece->figures_after != 0 && piece->figures_after <= act->game->turn)
      vd_step_place_sighted(act, piece, VD_EVERYONE);
}

static void deliver_couriers(VdAct *act)
{
  /* One delivery may make other couriers needless, so the place in the list is found afresh. */
  for (guint i = 0; i < act->game->couriers->len && act->failure == NULL;) {
    const VdCourier *courier = act->game->couriers->pdata[i];
    const int id = courier->id;
    if (courier->due <= act->game->turn)
      vd_step_deliver(act, courier);
    i = vd_game_courier_place(act->game, id + 1);
  }
}

/* Whether one sentence can announce both. Face down, only the count is told, and no number. */
static gboolean arrive_together(const VdGame *game, const VdPiece *piece, const VdPiece *next)
{
  const gboolean face_down = vd_game_is_face_down(game, piece);
  if (piece->side != next->side || face_down != vd_game_is_face_down(game, next) ||
      piece->unit->kind == VD_KIND_HIDDEN || next->unit->kind == VD_KIND_HIDDEN)
    return FALSE;
  return face_down || next->number == piece->number + 1;
}

static void announce_group(VdAct *act, const VdPiece *const *group, guint count)
{
  const VdPiece *first = group[0];
  const char *side = vd_game_side(act->game, first->side)->name;
  if (vd_game_is_face_down(act->game, first)) {
    vd_act_say(act, VD_EVERYONE,
               count == 1 ? VD_WORDS(MARKER_ARRIVES, .name = side)
                          : VD_WORDS(MARKERS_ARRIVE, .name = side, .n = (int)count));
    for (guint i = 0; i < count; i++)
      vd_act_note(act, group[i], VD_WORDS(ARRIVES, .name = vd_act_secret(act, group[i])));
  } else if (first->unit->kind == VD_KIND_HIDDEN) {
    vd_act_say(act, vd_piece_owner(first), VD_WORDS(ELEMENT_ARRIVES, .name = first->unit->name));
  } else if (count > 2) {
    vd_act_say(
        act, VD_EVERYONE,
        VD_WORDS(RUN_ARRIVES, .name = side, .a = first->number, .b = group[count - 1]->number));
  } else {
    for (guint i = 0; i < count; i++)
      vd_act_say(act, VD_EVERYONE, VD_WORDS(ARRIVES, .name = vd_act_public(act, group[i])));
  }
}

static void announce_arrivals(VdAct *act)
{
  g_autoptr(GPtrArray) pieces = vd_game_list_pieces(act->game, 0);
  g_autoptr(GPtrArray) arriving = g_ptr_array_new();
  for (guint i = 0; i < pieces->len; i++) {
    const VdPiece *piece = pieces->pdata[i];
    if (piece->unit->arrives == act->game->turn && piece->state != VD_STATE_REMOVED)
      g_ptr_array_add(arriving, pieces->pdata[i]);
  }
  const VdPiece *const *list = (const VdPiece *const *)arriving->pdata;
  for (guint first = 0, end = 1; first < arriving->len; first = end++) {
    while (end < arriving->len && arrive_together(act->game, list[end - 1], list[end]))
      end++;
    announce_group(act, list + first, end - first);
  }
}

static void list_what_is_due(VdAct *act)
{
  const int turn = act->game->turn;
  g_autoptr(GPtrArray) pieces = vd_game_list_pieces(act->game, 0);
  VD_EACH (const VdPiece, piece, pieces) {
    if (piece->figures_after == turn)
      vd_act_say_of(act, VD_EVERYONE, TRUE, piece, VD_WORDS(DUE_AFTER_ORDERS, ));
    if (piece->crowded_by != 0)
      vd_step_remind_of_crowding(act, piece);
  }
}

/* Once the pieces move on, what they would have seen is lost. */
static void warn_of_unruled_lines(VdAct *act)
{
  if (!act->game->options->umpire)
    return;
  g_autoptr(GArray) due = vd_due_list(act->game);
  if (due->len > 0)
    vd_act_warn(act, 0, VD_WORDS(LINES_UNRULED, .n = (int)due->len));
}

static gboolean run_next(VdAct *act, GError **error)
{
  const int turn = act->game->turn + 1;
  if (turn >= VD_MAX_TURN)
    return vd_fail(error, VD_ERROR_LIMIT, _("A game has at most %d turns."), VD_MAX_TURN - 1);

  if (vd_step_await_sides(act))
    return TRUE;
  warn_of_unruled_lines(act);
  vd_step_end_round(act);
  place_after_orders(act);
  vd_step_send_dispatches(act);
  vd_act_emit(act, VD_FACT(TURN, .turn = turn));
  vd_act_title(act, VD_WORDS(DID_NEXT, .n = turn));
  vd_act_break(act);
  vd_act_say(act, VD_EVERYONE,
             VD_WORDS(TURN, .n = turn, .text = vd_act_keep(act, vd_game_time(act->game, turn))));
  vd_step_say_mover(act);
  deliver_couriers(act);
  vd_act_break(act);
  announce_arrivals(act);
  list_what_is_due(act);
  return TRUE;
}

const VdCommand vd_command_next = {
    "next",
    run_next,
    VD_COMMAND_AT_TABLE,
    N_("End the round and the turn, and deliver what is due"),
    VD_PARAMS(VD_ENDING_SIDE),
    VD_VERBS({"next", "n", N_("Next Turn")}),
};

static gboolean run_orders_done(VdAct *act, GError **error)
{
  vd_act_title(act, VD_WORDS(DID_ORDERS, ));
  vd_act_emit(act, VD_FACT(ORDERS_DONE, ));
  vd_act_say(act, VD_EVERYONE, VD_WORDS(ORDERS_DONE, ));
  place_after_orders(act);
  return TRUE;
}

const VdCommand vd_command_orders_done = {
    "orders-done",
    run_orders_done,
    VD_COMMAND_AT_TABLE,
    N_("Place the figures that waited for orders"),
    VD_NO_PARAMS,
    .kinds = VD_CARDS,
    VD_VERBS({"orders", "od", N_("Orders Done")}),
};

static gboolean run_seal(VdAct *act, GError **error)
{
  /* A second code would let the first be forgotten, so asking again only gives the first. */
  if (act->game->seal != NULL)
    return TRUE;
  g_autofree char *code = vd_seal_code(act->game);
  vd_act_title(act, VD_WORDS(DID_SEAL, ));
  vd_act_emit(act, VD_FACT(SEAL, .text = code));
  vd_act_say(act, VD_EVERYONE, VD_WORDS(SEALED, .text = code));
  return TRUE;
}

const VdCommand vd_command_seal = {
    "seal",
    run_seal,
    VD_COMMAND_AT_TABLE,
    N_("Commit to the real pieces and the dice, and begin play"),
    VD_NO_PARAMS,
    VD_VERBS({"seal", NULL, N_("Seal the Game")}),
};

static gboolean run_note(VdAct *act, GError **error)
{
  const char *text = vd_act_text(act, "text");
  if (text == NULL)
    return vd_refuse(error, _("The note is empty."));
  vd_act_title(act, VD_WORDS(DID_NOTE, ));
  if (!vd_act_has(act, "to")) {
    vd_act_note(act, NULL, VD_WORDS(TEXT, .text = text));
    return TRUE;
  }
  /* Unsigned, a player's words could pass for a ruling or a scout's report. */
  const VdWho to = vd_act_who(act, "to");
  const VdWho from = vd_act_has(act, "from") ? vd_act_who(act, "from") : to;
  vd_act_say(act, to,
             from.side == 0 || vd_who_equal(from, to)
                 ? VD_WORDS(TEXT, .text = text)
                 : VD_WORDS(SAYS, .name = vd_who_name(act->game, from), .text = text));
  return TRUE;
}

const VdCommand vd_command_note = {
    "note",
    run_note,
    VD_COMMAND_AT_TABLE,
    N_("Write a note in the log, or tell it"),
    VD_PARAMS({"to", VD_PARAM_BARE | VD_PARAM_OWN_VERB, "WHO",
               N_("Tell it to a side, a player or “all”"), VD_ARG_AUDIENCE,
               VD_ASKED(N_("To"), NULL, NULL)},
              {"text", VD_ARGUMENT, "TEXT", N_("The words"), VD_ARG_TEXT,
               VD_ASKED(N_("Words"), NULL, N_("“%s”"))},
              {"from", 0, "WHO", N_("The side or player whose words they are"), VD_ARG_AUDIENCE}),
    VD_VERBS({"tell", "say", N_("Tell"), "all it begins to rain", VD_VERB_MAIN, .only = "to"},
             {"note", NULL, N_("Note"), "the bridge is down", VD_VERB_MAIN}),
};
