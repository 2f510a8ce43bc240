#include "commands/handlers/vd-steps.h"
#include "commands/vd-arguments.h"

#include <glib/gi18n.h>

/* The one correction that is a side's own business. Its handler checks whose element it is. */
static gboolean reports_loss(const VdCommand *command, const VdRequest *request)
{
  return g_str_equal(command->name, "correct") && vd_request_get(request, "ticks") == NULL &&
         g_strcmp0(vd_request_get(request, "state"), vd_states[VD_STATE_REMOVED].code) == 0;
}

static gboolean check_actor(const VdCommand *command, const VdRequest *request, GError **error)
{
  if (vd_request_actor(request) == 0 || reports_loss(command, request))
    return TRUE;
  gboolean umpires = (command->flags & VD_COMMAND_UMPIRE) != 0;
  for (const VdParam *param = command->params; param->name != NULL; param++)
    if (param->flags & VD_PARAM_UMPIRE)
      umpires |= param->flags & VD_PARAM_SWITCH ? vd_request_get_flag(request, param->name)
                                                : vd_request_get(request, param->name) != NULL;
  return !umpires || vd_refuse(error, _("Only an umpire can do that."));
}

/* Without an umpire nobody can undo the start of play, or add to a roster after it. */
static gboolean check_all_ready(const VdGame *game, GError **error)
{
  for (guint i = 0; i < game->sides->len; i++) {
    const VdSide *side = game->sides->pdata[i];
    g_autoptr(GPtrArray) pieces = vd_game_list_pieces(game, side->id);
    if (pieces->len == 0)
      return vd_refuse(error,
                       _("%s has no pieces yet, and could add none once play has begun. Let every "
                         "side prepare first."),
                       side->name);
  }
  return TRUE;
}

static gboolean begin_play(VdAct *act, GError **error)
{
  if (act->game->playing)
    return TRUE;
  if (act->game->sides->len < 2)
    return vd_refuse(error, _("Play needs at least two sides."));
  if (act->actor != 0 && !check_all_ready(act->game, error))
    return FALSE;
  for (guint i = 0; i < act->game->sides->len; i++)
    if (vd_step_deal(act, ((const VdSide *)act->game->sides->pdata[i])->id, error) < 0)
      return FALSE;
  vd_act_emit(act, VD_FACT(BEGIN, ));
  return TRUE;
}

VdRecord *vd_command_run(const VdGame *game, const VdRequest *request, VdGame **after,
                         GError **error)
{
  const VdCommand *command = vd_command_find(vd_request_command(request));
  if (command == NULL) {
    vd_fail(error, VD_ERROR_USAGE, _("There is no command “%s”."), vd_request_command(request));
    return NULL;
  }
  if (!vd_request_check(request, command->params, error) || !check_actor(command, request, error))
    return NULL;

  g_autoptr(VdGame) scratch = vd_game_branch(game);
  g_autoptr(VdRecord) record = vd_record_new(VD_RECORD_ACTION);
  g_autoptr(GPtrArray) strings = g_ptr_array_new_with_free_func(g_free);
  record->command = g_strdup(command->name);
  VdAct act = {request, vd_request_actor(request), scratch, record, strings};
  vd_act_title(&act, VD_WORDS(DID_PUT, ));

  g_autoptr(GError) refusal = NULL;
  const gboolean ready = !(command->flags & VD_COMMAND_AT_TABLE) || begin_play(&act, &refusal);
  if (!ready || !command->run(&act, &refusal) || act.failure != NULL) {
    /* An event that did not fit is the cause of whatever went wrong after it. */
    g_propagate_error(error, act.failure != NULL ? act.failure : g_steal_pointer(&refusal));
    return NULL;
  }

  record->turn = scratch->turn;
  if (after != NULL)
    *after = g_steal_pointer(&scratch);
  return g_steal_pointer(&record);
}
