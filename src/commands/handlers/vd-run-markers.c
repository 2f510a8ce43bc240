#include "commands/handlers/vd-run-markers.h"

#include "base/vd-each.h"
#include "commands/handlers/vd-common-params.h"

/* M3 and M10: whose marker moves, and scouts. */

void vd_step_say_mover(VdAct *act)
{
  const VdSide *mover = vd_game_mover(act->game);
  if (mover != NULL)
    vd_act_say(act, VD_EVERYONE, VD_WORDS(NEXT_MOVE, .name = mover->name));
}

static void hand_on(VdAct *act, const VdSide *mover)
{
  const GPtrArray *sides = act->game->sides;
  guint index = 0;
  g_ptr_array_find(act->game->sides, mover, &index);
  const VdSide *next = sides->pdata[(index + 1) % sides->len];
  vd_act_emit(act, VD_FACT(MARKER_MOVE, .side = next->id));
}

void vd_step_pass_move(VdAct *act, const VdSide *mover)
{
  hand_on(act, mover);
  vd_step_say_mover(act);
}

static gboolean is_of_side(gconstpointer piece, gconstpointer side)
{
  return ((const VdPiece *)piece)->side == ((const VdSide *)side)->id;
}

/* Several may have been entered at once, so any order in which the sides alternate will do. */
static void take_alternating(VdAct *act, GPtrArray *markers)
{
  const guint count = markers->len;
  guint index = 0;
  while (g_ptr_array_find_with_equal_func(markers, vd_game_mover(act->game), is_of_side, &index)) {
    g_ptr_array_remove_index(markers, index);
    hand_on(act, vd_game_mover(act->game));
  }
  if (markers->len < count)
    vd_step_say_mover(act);
}

static void take_first_moves(VdAct *act, GPtrArray *markers)
{
  for (guint i = markers->len; i-- > 0;) {
    const VdPiece *marker = markers->pdata[i];
    if (marker->moved_turn == act->game->turn)
      continue;
    vd_act_emit(act, VD_FACT(MARKER_MOVE, .piece = marker->id, .side = marker->side));
    g_ptr_array_remove_index(markers, i);
  }
}

void vd_step_use_moves(VdAct *act, GPtrArray *markers)
{
  if (vd_game_mover(act->game) != NULL)
    take_alternating(act, markers);
  else
    take_first_moves(act, markers);
}

void vd_step_warn_of_moves(VdAct *act, const GPtrArray *markers)
{
  const VdSide *mover = vd_game_mover(act->game);
  VD_EACH (const VdSide, side, act->game->sides) {
    g_autoptr(GArray) numbers = g_array_new(FALSE, FALSE, sizeof(int));
    VD_EACH (const VdPiece, marker, markers)
      if (marker->side == side->id && marker->number != 0 && numbers->len < VD_MAX_NUMBERS)
        g_array_append_val(numbers, marker->number);
    if (numbers->len > 0)
      vd_act_warn(act, side->id,
                  mover != NULL ? VD_WORDS(MOVED_OUT_OF_TURN, .name = side->name,
                                           .other = mover->name, .numbers = numbers)
                                : VD_WORDS(MOVED_AGAIN, .name = side->name, .numbers = numbers));
  }
}

static gboolean check_move_length(const VdAct *act, GError **error)
{
  const VdDistance limit = act->game->options->marker_move;
  const VdDistance *distance = vd_act_distance(act, "distance");
  if (distance == NULL || vd_distance_within(*distance, limit, vd_game_scale(act->game)))
    return TRUE;
  g_autofree char *most = vd_distance_format_with_tape(limit, vd_game_scale(act->game));
  return vd_refuse(error, _("A marker moves at most %s."), most);
}

static gboolean move_once_a_turn(VdAct *act, const VdPiece *piece, GError **error)
{
  if (piece == NULL)
    return vd_refuse(error, _("The sides do not alternate now. Name the marker that moves."));
  const char *name = vd_act_public(act, piece);
  if (piece->moved_turn == act->game->turn)
    return vd_refuse(error, _("%s has moved on this turn already (house: once a turn)."), name);
  vd_act_title(act, VD_WORDS(DID_MARKER_MOVE, .name = name));
  vd_act_emit(act, VD_FACT(MARKER_MOVE, .piece = piece->id, .side = piece->side));
  vd_act_note(act, piece, VD_WORDS(HAS_MOVED, .name = name));
  return TRUE;
}

static gboolean run_marker_move(VdAct *act, GError **error)
{
  const VdSide *mover = vd_game_mover(act->game);
  const VdPiece *piece = vd_act_piece(act, "piece");
  if (!check_move_length(act, error))
    return FALSE;
  if (mover == NULL)
    return move_once_a_turn(act, piece, error);

  const VdSide *next = vd_act_side(act, "next");
  if (next == NULL && piece != NULL && piece->side != mover->id)
    return vd_refuse(error, _("The next marker move is for %s."), mover->name);

  vd_act_title(act, VD_WORDS(DID_MARKER_MOVE,
                             .name = piece != NULL ? vd_act_public(act, piece) : mover->name));
  if (next != NULL)
    vd_act_emit(act, VD_FACT(MARKER_MOVE, .side = next->id));
  else
    hand_on(act, mover);
  vd_step_say_mover(act);
  return TRUE;
}

const VdCommand vd_command_marker_move = {
    "marker-move",
    run_marker_move,
    VD_COMMAND_AT_TABLE,
    N_("Note a marker’s move, and pass to the next side"),
    VD_PARAMS({"piece", VD_PARAM_POSITIONAL | VD_PARAM_BARE | VD_PARAM_PRESENT, "PIECE",
               N_("The marker; may be left out while the sides alternate"), VD_ARG_PIECE,
               VD_ASKED(N_("Piece"), NULL, NULL), .states = VD_UNPLACED},
              {"distance", VD_PARAM_BARE, "DISTANCE", N_("How far it moves"), VD_ARG_DISTANCE,
               VD_ASKED(N_("Distance"), NULL, NULL)},
              {"next", VD_PARAM_ENEMY, "SIDE", N_("Give the move to this side instead"),
               VD_ARG_SIDE, VD_ASKED(N_("Next to move"), "next", N_("%s moves next"))}),
    .kinds = VD_MARKERS,
    VD_VERBS({"moved", "pass p", N_("Marker Moved"), "r7 10", VD_VERB_MAIN}),
};

static gboolean run_outpost(VdAct *act, GError **error)
{
  const VdPiece *old = vd_act_piece(act, "piece");
  const char *name = vd_act_public(act, old);
  const gboolean scout = !vd_act_flag(act, "off");
  vd_act_title(act, VD_WORDS(DID_OUTPOST, .name = vd_act_secret(act, old)));
  vd_act_emit(act, VD_FACT(ROLE, .piece = old->id, .scout = scout));
  vd_act_say(act, vd_piece_owner(old),
             &(VdPhrase){scout ? VD_PHRASE_SCOUT_NOW : VD_PHRASE_IS_NO_SCOUT, name});
  if (scout && act->game->options->scout_bonus.milli > 0 &&
      vd_own_tables_hooked(act->game->own_tables, VD_HOOK_SPOTTING) == NULL)
    vd_act_say(act, vd_piece_owner(old),
               VD_WORDS(SCOUT_BONUS, .limit = act->game->options->scout_bonus));
  return TRUE;
}

const VdCommand vd_command_outpost = {
    "outpost",
    run_outpost,
    VD_COMMAND_AT_TABLE,
    N_("Halt a scout as an outpost, or send one out again"),
    VD_PARAMS(VD_SUBJECT(0, .states = VD_UNPLACED),
              VD_SWITCH("off", N_("It is no longer a scout or an outpost"),
                        VD_ASKED(N_("No longer one"), "off", N_("no longer one")))),
    .kinds = VD_MARKERS,
    VD_VERBS({"outpost", NULL, N_("Outpost"), "r7"}),
};
