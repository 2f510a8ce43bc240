#include "base/vd-each.h"
#include "commands/handlers/vd-run-element.h"
#include "commands/map/vd-map-params.h"
#include "commands/map/vd-positions.h"
#include "game/map/vd-batches.h"
#include "game/map/vd-footprints.h"

/* What a player plots on the map. It waits for the umpire; without one, it stands as entered. */

/* It keeps one phone from filling the file. */
enum { MOST_IN_A_TURN = 30 };

static gboolean write_plot(VdAct *act, const VdPiece *piece, VdPlot *plot, GError **error)
{
  const GPtrArray *earlier = act->game->plots;
  int count = 0;
  VD_EACH (const VdPlot, old, earlier)
    count += old->piece == piece->id && old->turn == act->game->turn;
  if (count >= MOST_IN_A_TURN)
    return vd_fail(error, VD_ERROR_LIMIT, _("You can send at most %d of these in a turn."),
                   MOST_IN_A_TURN);
  /* A recovered game may have lost a plot that was dealt with. */
  const VdPlot *last = earlier->len > 0 ? earlier->pdata[earlier->len - 1] : NULL;
  plot->id = MAX(last != NULL ? last->id : 0, piece->plots_done) + 1;
  plot->piece = piece->id;
  plot->turn = act->game->turn;
  vd_act_emit(act, VD_FACT(WRITE_PLOT, .child.plot = plot));
  return TRUE;
}

static gboolean run_plot(VdAct *act, GError **error)
{
  const VdPiece *piece = vd_act_piece(act, "piece");
  if (!vd_game_need_map(act->game, error))
    return FALSE;
  if (piece->state == VD_STATE_REMOVED)
    return vd_refuse(error, _("The piece %s has been removed."), vd_act_public(act, piece));
  const VdPlot *old = vd_piece_plot(act->game, piece);
  const gboolean off = vd_act_flag(act, "off");
  g_autoptr(VdPlot) plot = vd_plot_new();
  plot->pose = off ? NULL : vd_act_read_pose(act, old != NULL ? old->pose : piece->pose, error);
  if (plot->pose == NULL && !off)
    return FALSE;
  vd_act_title(act, VD_WORDS(DID_PLOT, .name = vd_act_public(act, piece)));

  if (!act->game->options->umpire && !off) {
    if (!vd_step_check_activation(act, piece, error))
      return FALSE;
    g_autoptr(VdGame) before = vd_game_branch(act->game);
    vd_step_position(act, piece, plot->pose);
    vd_step_count_moves_since(act, before);
    return TRUE;
  }
  if (vd_value_equal(plot->pose, old != NULL ? old->pose : NULL))
    return TRUE;
  if (act->record->type == VD_RECORD_WRITTEN)
    return write_plot(act, piece, plot, error);
  vd_step_drop_plot(act, piece);
  if (!off)
    vd_act_emit(act, VD_FACT(PLOT, .piece = piece->id, .child.plot = plot));
  return TRUE;
}

const VdCommand vd_command_plot = {
    "plot",
    run_plot,
    VD_COMMAND_ON_MAP | VD_COMMAND_EACH_PART | VD_COMMAND_PLOTS,
    N_("Enter where a player wants a piece, for the umpire to accept"),
    VD_PARAMS(VD_SUBJECT(VD_PARAM_MANY, ), VD_POSE_PARAMS,
              VD_SWITCH("off", N_("Take the plot back"), )),
};

static gboolean has_plot(const VdGame *game, const VdPiece *piece)
{
  return piece == NULL || vd_piece_plot(game, piece) != NULL;
}

/* A new list: the pieces that are named, or else all with a plot, of the side if one is named. */
static GPtrArray *list_plotted(VdAct *act, GError **error)
{
  g_autoptr(GPtrArray) plotted = vd_value_list_new();
  if (!vd_act_has(act, "piece")) {
    g_autoptr(GPtrArray) pieces = vd_game_list_as_on_table(act->game, vd_act_who(act, "side").side);
    VD_EACH (const VdPiece, piece, pieces)
      if (has_plot(act->game, piece))
        g_ptr_array_add(plotted, vd_piece_ref(piece));
    return g_steal_pointer(&plotted);
  }
  do {
    const VdPiece *piece = vd_act_piece(act, "piece");
    if (piece != NULL && !has_plot(act->game, piece)) {
      vd_refuse(error, _("No plot is waiting for %s."), vd_act_public(act, piece));
      return NULL;
    }
    if (piece != NULL)
      g_ptr_array_add(plotted, vd_piece_ref(piece));
  } while (vd_act_next_part(act));
  return g_steal_pointer(&plotted);
}

static void refuse_plot(VdAct *act, const VdPiece *piece)
{
  vd_step_drop_plot(act, piece);
  if (piece->number != 0 || piece->unit->name != NULL)
    vd_act_say_of(act, vd_piece_owner(piece), FALSE, piece, VD_WORDS(PLOT_REFUSED, ));
}

static gboolean run_accept(VdAct *act, GError **error)
{
  const gboolean refuses = vd_act_flag(act, "refuse");
  g_autoptr(GPtrArray) plotted =
      vd_game_need_map(act->game, error) ? list_plotted(act, error) : NULL;
  if (plotted == NULL)
    return FALSE;
  vd_act_title(act, &(VdPhrase){refuses ? VD_PHRASE_DID_REFUSE : VD_PHRASE_DID_ACCEPT,
                                .n = (int)plotted->len});
  g_autoptr(VdGame) before = vd_game_branch(act->game);
  VD_EACH (const VdPiece, piece, plotted) {
    const VdPlot *plot = vd_piece_plot(act->game, vd_act_fresh(act, piece));
    if (plot == NULL)
      continue;
    const VdPose *wanted = plot->pose;
    g_autoptr(VdPose) pose =
        vd_pose_at(vd_game_clamp_point(act->game, vd_pose_point(wanted)), wanted->facing);
    if (refuses)
      refuse_plot(act, piece);
    else
      vd_step_position(act, piece, pose);
  }
  vd_step_count_moves_since(act, before);
  return vd_step_check_positions(act, error);
}

const VdCommand vd_command_accept = {
    "accept",
    run_accept,
    VD_COMMAND_ON_MAP,
    N_("Accept or refuse what the players have plotted"),
    VD_PARAMS({"piece", VD_PARAM_POSITIONAL | VD_PARAM_BARE | VD_SEVERAL, "PIECE",
               N_("All that are waiting, if left out"), VD_ARG_PIECE, .label = N_("Piece"),
               .applies = has_plot},
              {"side", 0, "SIDE", N_("Only this side’s"), VD_ARG_SIDE,
               VD_ASKED(N_("Or all of one side"), "of", N_("of %s"))},
              VD_SWITCH("refuse", N_("Refuse them instead"),
                        VD_ASKED(N_("Refuse"), "refuse", N_("refused")))),
    VD_VERBS({"accept", NULL, N_("Accept Plots"), "rifles"}),
};
