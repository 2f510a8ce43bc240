#include "cli/vd-cli-ruling.h"

#include <glib/gi18n.h>

static void append_lines(GString *text, const char *indent, const char *lines)
{
  g_auto(GStrv) each = g_strsplit(lines, "\n", -1);
  for (char **line = each; *line != NULL; line++)
    g_string_append_printf(text, "%s  %s\n", indent, *line);
}

void vd_cli_append_ruling(GString *text, const VdRuling *ruling, const char *indent)
{
  VD_EACH (const VdSaying, saying, ruling->sayings) {
    g_autofree char *heading =
        saying->to != NULL
            ? g_strdup_printf(saying->aloud ? _("SAY aloud, to %s") : _("SAY, to %s only"),
                              saying->to)
            : g_strdup(_("SAY, to everyone"));
    g_string_append_printf(text, "%s%s\n", indent, heading);
    append_lines(text, indent, saying->text);
  }
  if (ruling->working->len > 0)
    g_string_append_printf(text, "%s%s\n", indent, _("UMPIRE ONLY"));
  for (guint i = 0; i < ruling->working->len; i++)
    append_lines(text, indent, ruling->working->pdata[i]);
}

gboolean vd_cli_run_request(VdCliCall *call, VdRequest *request, GError **error)
{
  g_autoptr(VdGame) before = vd_game_ref(vd_document_get_game(call->document));
  g_autoptr(VdRecord) record = vd_access_run(call->access, request, error);
  if (record == NULL)
    return FALSE;
  const VdGame *game = vd_document_get_game(call->document);
  g_autoptr(VdRuling) ruling = vd_ruling_new(record, vd_game_scale(game));

  vd_json_outcome(call->json, record, before, game);
  vd_json_int(call->json, "turn", game->turn);
  vd_json_ruling(call->json, ruling);
  if (record->events->len > 0)
    g_string_append_printf(call->text, "%s\n", ruling->title);
  else if (g_str_equal(record->command, "seal"))
    g_string_append_printf(call->text, "%s\n", game->seal);
  else
    g_string_append_printf(call->text, "%s\n", _("Nothing had to change."));
  vd_cli_append_ruling(call->text, ruling, "");
  return TRUE;
}
