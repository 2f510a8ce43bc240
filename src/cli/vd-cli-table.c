#include "cli/vd-cli.h"

#include "access/vd-permissions.h"
#include "base/vd-error.h"
#include "base/vd-text.h"
#include "commands/quick/vd-quick-piece.h"
#include "commands/quick/vd-quick.h"
#include "document/vd-table-paste.h"
#include "game/knowledge/vd-agenda.h"
#include "import/vd-reading.h"

#include <glib/gi18n.h>

/* The line may come as one argument or as several. */
static VdQuick *read_line(const VdCliCall *call, GError **error)
{
  g_autoptr(GString) line = g_string_new(NULL);
  const char *word = NULL;
  for (guint i = 0; (word = vd_request_get_nth(call->request, "line", i)) != NULL; i++)
    vd_text_append(line, " ", word);
  /* The umpire knows the game itself, which the document keeps. */
  g_auto(VdAsker) umpire = vd_access_asker(vd_document_get_game(call->document), VD_UMPIRE);
  return vd_quick_parse(&umpire, line->str, error);
}

static gboolean run_do(VdCliCall *call, GError **error)
{
  g_autoptr(VdQuick) quick = read_line(call, error);
  g_autoptr(VdRequest) request = quick != NULL ? vd_quick_to_request(quick, error) : NULL;
  if (request == NULL)
    return FALSE;
  if (vd_quick_is(quick, "undo") || vd_quick_is(quick, "redo"))
    return vd_cli_switch(call, "dry-run") ||
           vd_cli_take_step(call, vd_quick_is(quick, "undo"), error);

  g_autofree char *reading = vd_quick_describe(quick);
  g_string_append_printf(call->text, "%s\n", reading);
  vd_json_text(call->json, "reading", reading);
  if (vd_quick_is(quick, "look")) {
    g_autofree char *facts = vd_piece_describe(quick->asking.asker.game, quick->asking.subject);
    g_string_append_printf(call->text, "%s\n", facts);
    vd_json_text(call->json, "facts", facts);
    return TRUE;
  }
  return vd_cli_switch(call, "dry-run") ? vd_access_preview_quick(quick, error)
                                        : vd_cli_run_request(call, request, error);
}

static gboolean run_agenda(VdCliCall *call, GError **error)
{
  const VdGame *game = vd_document_get_game(call->document);
  g_autoptr(GPtrArray) agenda = vd_agenda_list(vd_document_get_history(call->document), VD_UMPIRE);
  vd_json_int(call->json, "turn", game->turn);
  vd_json_begin_array(call->json, "agenda");
  const VdAgendaItem *before = NULL;
  VD_EACH (const VdAgendaItem, item, agenda) {
    if (before == NULL || before->section != item->section)
      g_string_append_printf(call->text, "%s\n", vd_term_label(vd_agenda_sections, item->section));
    before = item;
    g_autoptr(GString) detail = g_string_new(item->detail);
    g_string_replace(detail, "\n", "\n    ", 0);
    g_string_append_printf(call->text, "  %s\n    %s\n", item->title, detail->str);

    json_builder_begin_object(call->json);
    vd_json_text(call->json, "section", vd_agenda_sections[item->section].code);
    vd_json_text(call->json, "kind", vd_agenda_kinds[item->kind].code);
    vd_json_int(call->json, "id", item->id);
    vd_json_int(call->json, "turn", item->turn);
    vd_json_text(call->json, "title", item->title);
    vd_json_text(call->json, "detail", item->detail);
    json_builder_end_object(call->json);
  }
  json_builder_end_array(call->json);
  if (agenda->len == 0)
    g_string_append_printf(call->text, "%s\n", _("Nothing is pending."));
  return TRUE;
}

static VdRequest *read_roll(const VdCliCall *call, GError **error)
{
  const char *side = vd_request_get(call->request, "dummies");
  if ((side != NULL) == (vd_request_get(call->request, "line") != NULL)) {
    vd_fail(error, VD_ERROR_USAGE, _("Give either a line or --dummies."));
    return NULL;
  }
  if (side == NULL) {
    g_autoptr(VdQuick) quick = read_line(call, error);
    if (quick != NULL && !vd_quick_has_odds(quick)) {
      vd_refuse(error, _("Only a line that rolls has odds, such as “scout” or “move”."));
      return NULL;
    }
    return quick != NULL ? vd_quick_to_request(quick, error) : NULL;
  }
  g_autoptr(VdRequest) request = vd_request_new("dummies");
  vd_request_add_int(request, "as", VD_KIND_CARD);
  return vd_request_read(request, vd_document_get_game(call->document), "side", side, error)
             ? g_steal_pointer(&request)
             : NULL;
}

static gboolean run_odds(VdCliCall *call, GError **error)
{
  g_autoptr(VdRequest) request = read_roll(call, error);
  g_autoptr(GPtrArray) odds =
      request != NULL ? vd_command_odds(vd_document_get_game(call->document), request, error)
                      : NULL;
  if (odds == NULL)
    return FALSE;
  vd_json_begin_array(call->json, "odds");
  VD_EACH (const VdOdds, chance, odds) {
    g_autofree char *line = vd_odds_describe(chance);
    g_string_append_printf(call->text, "%s\n", line);
    json_builder_begin_object(call->json);
    vd_json_int(call->json, "faces", chance->faces);
    vd_json_int(call->json, "ways", chance->ways);
    json_builder_add_double_value(json_builder_set_member_name(call->json, "chance"),
                                  chance->chance);
    vd_json_text(call->json, "outcome", chance->outcome);
    json_builder_end_object(call->json);
  }
  json_builder_end_array(call->json);
  if (odds->len == 0)
    g_string_append_printf(call->text, "%s\n", _("No die is rolled for that."));
  return TRUE;
}

static gboolean run_define_from(VdCliCall *call, GError **error)
{
  const char *name = vd_request_get(call->request, "name");
  const char *dice = vd_request_get(call->request, "dice");
  const VdGame *game = vd_document_get_game(call->document);
  const VdOwnTable *old = vd_own_tables_find(game->own_tables, name);
  g_autoptr(VdOwnTable) table = old != NULL ? vd_own_table_copy(old) : vd_own_table_new();
  g_autoptr(GFile) file = g_file_new_for_commandline_arg(vd_request_get(call->request, "source"));
  g_autoptr(GBytes) bytes = vd_reading_load(file, NULL, error);
  g_autoptr(VdRequest) request = vd_request_new("define");
  table->house = FALSE;
  if (bytes == NULL || !vd_own_table_paste(table, bytes, error) ||
      (dice != NULL && !vd_own_table_set_dice(table, dice, error)) ||
      (old == NULL && !vd_text_set_clean(&table->name, name, FALSE, error)) ||
      !vd_request_read(request, game, "name", name, error))
    return FALSE;
  if (old == NULL && dice == NULL && table->dice == NULL)
    return vd_refuse(error, _("The table does not say which dice it takes. Give --dice."));
  vd_request_attach(request, table);
  return vd_cli_run_request(call, request, error);
}

const VdCliTool vd_cli_table_tools[] = {
    {"do", run_do, FALSE, N_("Run a quick-entry line"),
     VD_PARAMS({"line", VD_ARGUMENT | VD_PARAM_REPEATED, "LINE",
                N_("A quick-entry line, such as “r7 b4 11 blocked”")},
               {"dry-run", VD_PARAM_SWITCH, NULL, N_("Only show how the line is read")})},
    {"define-from", run_define_from, FALSE, N_("Read a table of your own from a spreadsheet"),
     VD_PARAMS({"name", VD_ARGUMENT, "NAME", N_("The table")},
               {"source", VD_ARGUMENT, "SOURCE",
                N_("A CSV, xlsx or ods file with the rolls in its first column")},
               {"dice", 0, "DICE", N_("Such as 2d6, or “none”")})},
    {"agenda", run_agenda, FALSE, N_("List what is due, riding and waiting"), VD_NO_PARAMS},
    {"odds", run_odds, FALSE, N_("Show the odds of a roll, without making it"),
     VD_PARAMS({"line", VD_PARAM_POSITIONAL | VD_PARAM_REPEATED, "LINE",
                N_("A quick-entry line, such as “move tanks dense woods”")},
               {"dummies", 0, "SIDE", N_("The odds of this side’s roll for dummy cards instead")})},
    {NULL},
};
