#include "commands/handlers/vd-common-params.h"
#include "commands/roster/vd-put-piece.h"

/* G7: a reinforcement comes later, or sooner. */

/* A new list: the piece, or all of its side that arrive with it. */
static GPtrArray *list_moved(const VdAct *act, const VdPiece *named)
{
  GPtrArray *moved = vd_value_list_new();
  const gboolean all = vd_act_has(act, "delay-all") || vd_act_has(act, "hasten-all");
  g_autoptr(GPtrArray) pieces = vd_game_list_pieces(act->game, named->side);
  VD_EACH (const VdPiece, piece, pieces)
    if (piece == named || (all && piece->unit->arrives == named->unit->arrives))
      g_ptr_array_add(moved, vd_piece_ref(piece));
  return moved;
}

static gboolean run_arrival(VdAct *act, GError **error)
{
  g_autoptr(VdPiece) named = vd_piece_ref(vd_act_piece(act, "piece"));
  const int now = act->game->turn;
  if (named->unit->arrives <= now)
    return vd_refuse(error, _("The piece %s has arrived already."), vd_act_public(act, named));
  const int later = vd_act_int(act, "delay", vd_act_int(act, "delay-all", 0)) -
                    vd_act_int(act, "hasten", vd_act_int(act, "hasten-all", 0));
  const int turn = vd_act_int(act, "turn", named->unit->arrives + (later != 0 ? later : 1));
  if (turn <= now)
    return vd_refuse(error, _("The soonest that it can arrive is turn %d."), now + 1);

  g_autoptr(VdGame) before = vd_game_branch(act->game);
  g_autoptr(GPtrArray) moved = list_moved(act, named);
  for (guint i = 0; i < moved->len; i++) {
    g_autoptr(VdPiece) piece = vd_piece_copy(moved->pdata[i]);
    piece->unit->arrives = turn;
    if (vd_put_piece(act, piece, error) == 0)
      return FALSE;
  }
  vd_act_title(act, moved->len > 1
                        ? VD_WORDS(DID_ARRIVALS, .name = vd_game_side(before, named->side)->name,
                                   .a = named->unit->arrives, .b = turn)
                        : VD_WORDS(DID_ARRIVAL, .name = vd_act_secret(act, named), .b = turn));

  /* Dummies may have come along. */
  g_autoptr(GPtrArray) pieces = vd_game_list_pieces(act->game, named->side);
  VD_EACH (const VdPiece, piece, pieces)
    if (piece->unit->arrives != vd_game_piece(before, piece->id)->unit->arrives)
      vd_act_say(act, vd_piece_owner(piece),
                 VD_WORDS(NOW_ARRIVES, .name = vd_act_public(act, piece), .b = turn));
  return TRUE;
}

static gboolean is_to_come(const VdGame *game, const VdPiece *piece)
{
  return piece == NULL || piece->unit->arrives > game->turn;
}

#define TURNS(name, help, label, reading)                                                          \
  {                                                                                                \
    name, VD_PARAM_BARE, "TURNS", help, VD_ARG_NUMBER, 1, VD_MAX_TURN,                             \
        VD_ASKED(label, NULL, reading), .fallback = "1"                                            \
  }

const VdCommand vd_command_arrival = {
    "arrival",
    run_arrival,
    VD_COMMAND_AT_TABLE,
    N_("Delay or hasten a reinforcement"),
    VD_PARAMS(VD_SUBJECT(0, .applies = is_to_come),
              TURNS("delay", N_("So many turns later"), N_("Turns later"), N_("later by %s")),
              TURNS("hasten", N_("So many turns sooner"), N_("Turns sooner"), N_("sooner by %s")),
              TURNS("delay-all", N_("Later, with all that arrive with it"), N_("Turns later"),
                    N_("with all of its turn, later by %s")),
              TURNS("hasten-all", N_("Sooner, with all that arrive with it"), N_("Turns sooner"),
                    N_("with all of its turn, sooner by %s")),
              {"turn", VD_PARAM_BARE, "TURN", N_("On this turn"), VD_ARG_NUMBER, 1, VD_MAX_TURN,
               VD_ASKED(N_("On turn"), "turn", N_("on turn %s"))}),
    VD_VERBS({"arrives", NULL, N_("Turn of Arrival"), "r12 7", .only = "turn"},
             {"later", "late", N_("Delay Arrival"), "r12 2", .only = "delay"},
             {"sooner", "early", N_("Hasten Arrival"), "r12", .only = "hasten"},
             {"all-later", NULL, N_("Delay All"), "r12", VD_VERB_IN_ROW, .only = "delay-all"},
             {"all-sooner", NULL, N_("Hasten All"), "r12", VD_VERB_IN_ROW, .only = "hasten-all"}),
};
