#include "access/vd-phone-line.h"

#include "access/vd-seat-view.h"
#include "access/vd-trial.h"
#include "base/vd-error.h"
#include "game/history/vd-ruling.h"
#include "game/knowledge/vd-known-game.h"

#include <glib/gi18n.h>

enum { MOST_COMPLETIONS = 12 };

static gboolean is_umpire(VdAccess *access)
{
  return vd_access_get_actor(access).kind == VD_ACTOR_UMPIRE;
}

static VdAsker make_asker(VdAccess *access)
{
  VdAsker asker = *vd_access_get_asker(access);
  if (!is_umpire(access)) {
    asker.game = vd_game_ref(asker.game);
    return asker;
  }
  VdGame *known = vd_game_as_known_to(asker.game, VD_NOBODY);
  g_ptr_array_extend_and_steal(known->dispatches, vd_access_list_rides(access));
  asker.game = known;
  return asker;
}

static gboolean is_step(const char *command)
{
  return g_str_equal(command, "undo") || g_str_equal(command, "redo");
}

static gboolean check_command(VdAccess *access, const char *command, GError **error)
{
  if (is_umpire(access))
    return TRUE;
  if (vd_access_has_umpire(access))
    return vd_refuse(error, _("Only an umpire can do that."));
  /* Whether a side's own ruling is still the last would tell it that another has acted. */
  return !is_step(command) ||
         vd_refuse(error, _("On phones, a ruling is undone only if all sides agree."));
}

GPtrArray *vd_phone_line_list_verbs(VdAccess *access)
{
  GPtrArray *verbs = g_ptr_array_new();
  if (!check_command(access, "look", NULL))
    return verbs;
  g_auto(VdAsker) asker = make_asker(access);
  for (const VdVerb *verb = vd_verbs(); verb->word != NULL; verb++) {
    const gboolean names_secret = verb->slots->type == VD_ARG_COURIER ||
                                  verb->slots->type == VD_ARG_REPORT ||
                                  g_str_equal(verb->command->name, "arrival");
    if (check_command(access, verb->command->name, NULL) && vd_verb_applies(&asker, verb, NULL) &&
        !(names_secret && is_umpire(access)))
      g_ptr_array_add(verbs, (gpointer)verb);
  }
  return verbs;
}

VdPhoneLine *vd_phone_line_read(VdAccess *access, const char *text)
{
  VdPhoneLine *line = g_new0(VdPhoneLine, 1);
  if (!check_command(access, "look", &line->obstacle)) {
    line->completions = g_ptr_array_new();
    return line;
  }
  g_auto(VdAsker) asker = make_asker(access);
  line->completions = vd_quick_complete(&asker, text, MOST_COMPLETIONS);
  g_autoptr(VdQuick) quick = vd_quick_parse(&asker, text, &line->obstacle);
  if (quick == NULL && is_umpire(access)) {
    g_autoptr(GError) cause = g_steal_pointer(&line->obstacle);
    vd_refuse(&line->obstacle, "%s %s", cause->message,
              _("What the table does not show can be named only on the laptop."));
  }
  if (quick == NULL)
    return line;
  line->reading = vd_quick_describe(quick);
  if (!check_command(access, quick->asking.verb->command->name, &line->obstacle))
    return line;
  g_autoptr(VdRequest) request = vd_quick_to_request(quick, &line->obstacle);
  g_autoptr(VdRecord) trial =
      request != NULL ? vd_access_try(&asker, request, &line->obstacle) : NULL;
  if (trial != NULL && !vd_quick_is(quick, "look")) {
    line->request = g_steal_pointer(&request);
    /* The trial was on what is known, so these hold no secret. */
    line->warning = vd_record_join_warnings(trial, vd_game_scale(asker.game));
  }
  return line;
}

void vd_phone_line_free(VdPhoneLine *line)
{
  g_free(line->reading);
  g_free(line->warning);
  g_clear_error(&line->obstacle);
  g_clear_pointer(&line->request, vd_request_free);
  g_ptr_array_unref(line->completions);
  g_free(line);
}

VdRecord *vd_phone_line_run(VdAccess *access, VdRequest *request, GError **error)
{
  if (is_step(request->command))
    return g_str_equal(request->command, "undo") ? vd_access_undo(access, error)
                                                 : vd_access_redo(access, error);
  if (!is_umpire(access))
    return vd_access_run(access, request, error);
  /* What the truth refuses, and the room's game did not, is refused for a secret reason. */
  VdRecord *record = vd_access_run(access, request, NULL);
  if (record == NULL)
    vd_refuse(error, _("That was not done. Enter it on the laptop, which will say why."));
  return record;
}
