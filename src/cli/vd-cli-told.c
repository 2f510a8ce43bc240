#include "cli/vd-cli.h"

#include "access/vd-news.h"
#include "game/model/vd-lookup.h"

#include <glib/gi18n.h>

/* The one that is named, or else all for whom words are waiting. */
static GArray *list_listeners(const VdCliCall *call)
{
  const VdArgument *named = vd_part_find(call->request->parts->pdata[0], "who", 0);
  return named != NULL ? g_array_append_val(g_array_new(FALSE, FALSE, sizeof(VdWho)), named->who)
                       : vd_access_list_listeners(call->access);
}

static void add_words(VdCliCall *call, VdWho listener)
{
  const VdGame *game = vd_access_get_asker(call->access)->game;
  g_autoptr(GPtrArray) reports = vd_access_list_untold(call->access, listener);
  VD_EACH (const VdReport, report, reports) {
    g_string_append_printf(call->text, _("To %s, from turn %d, %s:"), vd_who_name(game, listener),
                           report->turn, report->time);
    g_string_append_printf(call->text, "\n%s\n", report->text);
    json_builder_begin_object(call->json);
    vd_json_text(call->json, "side", vd_game_side(game, listener.side)->name);
    vd_json_text(call->json, "player", listener.player != 0 ? vd_who_name(game, listener) : NULL);
    vd_json_int(call->json, "turn", report->turn);
    vd_json_text(call->json, "time", report->time);
    vd_json_text(call->json, "text", report->text);
    json_builder_end_object(call->json);
  }
}

static gboolean run_to_tell(VdCliCall *call, GError **error)
{
  g_autoptr(GArray) listeners = list_listeners(call);
  vd_json_begin_array(call->json, "words");
  for (guint i = 0; i < listeners->len; i++)
    add_words(call, g_array_index(listeners, VdWho, i));
  json_builder_end_array(call->json);
  if (call->text->len == 0)
    g_string_append_printf(call->text, "%s\n", _("There is nothing to tell."));
  return TRUE;
}

/* It prints what it marks, so that no words are passed over unseen. */
static gboolean run_told(VdCliCall *call, GError **error)
{
  g_autoptr(GArray) listeners = list_listeners(call);
  gboolean done = run_to_tell(call, error);
  for (guint i = 0; done && i < listeners->len; i++)
    done = vd_access_mark_told(call->access, g_array_index(listeners, VdWho, i), error);
  return done;
}

static const VdParam PARAMS[] = {
    {"who", VD_PARAM_POSITIONAL, "WHO", N_("A side or a player; all, if left out"), VD_ARG_WHO},
    {NULL},
};

const VdCliTool vd_cli_told_tools[] = {
    {"to-tell", run_to_tell, FALSE, N_("List the private words that have yet to be told"), PARAMS},
    {"told", run_told, FALSE, N_("List those words, and mark them as told"), PARAMS},
    {NULL},
};
