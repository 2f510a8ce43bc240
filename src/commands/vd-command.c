#include "commands/map/vd-dummy-places.h"
#include "commands/map/vd-positions.h"
#include "commands/roster/vd-numbers.h"
#include "commands/roster/vd-stories.h"

#include <glib/gi18n.h>

VdRequest *vd_request_new(const char *command)
{
  return vd_request_new_with(command, vd_command_find(command)->params);
}

gboolean vd_part_check_whole(const GPtrArray *part, const char *command, const VdParam *params,
                             const VdGame *game, GError **error)
{
  for (const VdParam *param = params; param->name != NULL; param++)
    if (vd_param_is_required(param, game) && vd_part_find(part, param->name, 0) == NULL) {
      g_autofree char *option = g_strconcat("--", param->name, NULL);
      return vd_fail(error, VD_ERROR_USAGE, _("%s needs %s."), command,
                     param->flags & VD_PARAM_POSITIONAL ? param->placeholder : option);
    }
  return TRUE;
}

/* An element goes by its name, which may be plural, so the verbs agree with “piece”. */
static gboolean check_piece(VdAct *act, const VdArgument *argument, guint kinds, GError **error)
{
  const VdPiece *piece = vd_game_piece(act->game, argument->piece);
  if (piece == NULL)
    return vd_refuse(error, _("There is no piece with the id %d."), argument->piece);
  const char *name = vd_act_public(act, piece);
  if (argument->param->type == VD_ARG_PIECE && kinds != 0 && !(kinds & 1U << piece->unit->kind)) {
    if (kinds == VD_CARDS)
      return vd_refuse(error, _("The piece %s is not a card."), name);
    if (kinds == VD_MARKERS)
      return vd_refuse(error, _("The piece %s is not a marker."), name);
    return vd_refuse(error, _("%s is not one of the scouting system’s elements."), name);
  }
  if (!(argument->param->flags & VD_PARAM_PRESENT) || vd_game_is_present(act->game, piece))
    return TRUE;
  if (piece->state == VD_STATE_REMOVED)
    return vd_refuse(error, _("The piece %s has been removed."), name);
  return vd_refuse(error, _("The piece %s does not arrive until turn %d."), name,
                   piece->unit->arrives);
}

static gboolean check_part(VdAct *act, const VdCommand *command, const GPtrArray *part,
                           GError **error)
{
  VD_EACH (const VdArgument, argument, part) {
    if ((argument->piece != 0 || argument->param->type == VD_ARG_PIECE) &&
        !check_piece(act, argument, command->kinds, error))
      return FALSE;
    if ((argument->who.side != 0 || argument->param->type == VD_ARG_SIDE) &&
        vd_game_side(act->game, argument->who.side) == NULL)
      return vd_refuse(error, _("There is no side with the id %d."), argument->who.side);
  }
  return vd_part_check_whole(part, command->name, command->params, act->game, error);
}

static gboolean begin_play(VdAct *act, GError **error)
{
  if (act->game->playing)
    return TRUE;
  if (act->game->sides->len < 2)
    return vd_refuse(error, _("Play needs at least two sides."));
  VD_EACH (const VdSide, side, act->game->sides)
    if (vd_numbers_deal(act, side->id, error) < 0)
      return FALSE;
  vd_act_emit(act, VD_FACT(BEGIN, ));
  return TRUE;
}

static gboolean settle_roster(VdAct *act, const VdGame *before, GError **error)
{
  vd_step_drop_strange_plots(act, before);
  for (guint i = 0; act->record->type == VD_RECORD_ACTION && i < act->game->sides->len; i++) {
    const int side = ((const VdSide *)act->game->sides->pdata[i])->id;
    vd_stories_follow(act, before, side);
    vd_dummy_places_follow(act, before, side);
    if (!vd_numbers_settle(act, before, side, error))
      return FALSE;
  }
  return TRUE;
}

static gboolean decide(VdAct *act, const VdCommand *command, GError **error)
{
  const GPtrArray *parts = act->request->parts;
  for (guint i = 0; i < parts->len; i++)
    if (!check_part(act, command, parts->pdata[i], error))
      return FALSE;
  do {
    if (command->run != NULL && !command->run(act, error))
      return FALSE;
  } while ((command->flags & VD_COMMAND_EACH_PART) && vd_act_next_part(act));
  return TRUE;
}

VdRecord *vd_command_run(const VdGame *game, const VdRequest *request, VdGame **after,
                         GError **error)
{
  const VdCommand *command = vd_command_find(request->command);
  g_autoptr(VdGame) scratch = vd_game_branch(game);
  const gboolean writes =
      (command->flags & VD_COMMAND_WRITES) ||
      ((command->flags & VD_COMMAND_PLOTS) && game->playing && game->options->umpire);
  g_autoptr(VdRecord) record = vd_record_new(writes ? VD_RECORD_WRITTEN : VD_RECORD_ACTION);
  g_autoptr(GPtrArray) strings = g_ptr_array_new_with_free_func(g_free);
  record->command = g_strdup(command->name);
  VdAct act = {.request = request, .game = scratch, .record = record, .strings = strings};
  vd_act_title(&act, VD_WORDS(DID_PUT, ));

  g_autoptr(GError) refusal = NULL;
  const gboolean begun = !(command->flags & VD_COMMAND_AT_TABLE) || begin_play(&act, &refusal);
  const guint opening = record->events->len;
  if (!begun || !decide(&act, command, &refusal) || !settle_roster(&act, game, &refusal) ||
      act.failure != NULL) {
    /* An event that did not fit is the cause of whatever went wrong after it. */
    g_propagate_error(error, act.failure != NULL ? act.failure : g_steal_pointer(&refusal));
    return NULL;
  }

  /* A ruling that finds nothing to do must not begin play, which would close the roster. */
  if (opening > 0 && record->events->len == opening) {
    g_ptr_array_set_size(record->events, 0);
    vd_game_unref(scratch);
    scratch = vd_game_branch(game);
  }
  record->turn = scratch->turn;
  if (after != NULL)
    *after = g_steal_pointer(&scratch);
  return g_steal_pointer(&record);
}

VdGame *vd_game_dealt(const VdGame *game, GError **error)
{
  g_autoptr(VdRequest) request = vd_request_new("deal");
  VdGame *dealt = NULL;
  g_autoptr(VdRecord) record = vd_command_run(game, request, &dealt, error);
  return record != NULL ? dealt : NULL;
}
