#include "cli/vd-cli.h"

#include "base/vd-error.h"
#include "base/vd-text.h"
#include "cli/vd-cli-import-report.h"
#include "document/vd-export.h"

#include <glib/gi18n.h>

static void advise(GError **error, const char *advice)
{
  if (error == NULL || *error == NULL)
    return;
  char *message = g_strconcat((*error)->message, " ", advice, NULL);
  g_free((*error)->message);
  (*error)->message = message;
}

static char *advise_on_checks(const VdReading *reading)
{
  g_autoptr(GString) codes = g_string_new(NULL);
  VD_EACH_IN (const VdFailedCheck, check, reading->failed)
    vd_text_append(codes, ",", check->code);
  return g_strdup_printf(reading->columns->len > 0
                             ? _("If so, use --accept %s. If not, use --column ROLE=COLUMN or "
                                 "--line N=ROLE; --lines shows how each line is read.")
                             : _("If so, use --accept %s. If not, use --line N=ROLE; --lines shows "
                                 "how each line is read."),
                         codes->str);
}

/* Where the window would ask, the command line names the option that answers. */
static char *compose_advice(const VdReading *reading)
{
  g_autoptr(GString) choices = g_string_new(NULL);
  if (reading->error->domain != VD_QUESTION) {
    for (guint i = 0; i < reading->columns->len; i++) {
      const VdGridColumn *column = reading->columns->pdata[i];
      g_autofree char *item = g_strdup_printf("%u “%s”", i + 1, vd_text_or_empty(column->title));
      vd_text_append(choices, ", ", item);
    }
    return g_strdup_printf(
        _("Use --column name=COLUMN, and --header 0 if the table has no column names. "
          "The columns are: %s."),
        choices->str);
  }
  const VdHint hint = (VdHint)reading->error->code;
  if (hint == VD_HINT_ACCEPT)
    return advise_on_checks(reading);
  const GPtrArray *answers = vd_reading_list_answers(reading, hint);
  for (guint i = 0; answers != NULL && i < answers->len; i++)
    vd_text_append(choices, ", ", answers->pdata[i]);
  for (const VdTerm *term = vd_hint_choices(hint); term != NULL && term->code != NULL; term++) {
    g_autofree char *item = g_strdup_printf("%s (%s)", term->code, _(term->label));
    vd_text_append(choices, ", ", item);
  }
  return g_strdup_printf(_("Use --%s with one of: %s."), vd_hint_names[hint].code, choices->str);
}

/* Borrowed: that value of the option which is one of the answers; or NULL. */
static const char *find_answer(const VdRequest *request, const char *option,
                               const GPtrArray *answers)
{
  const char *value = NULL;
  for (guint i = 0; (value = vd_request_get_nth(request, option, i)) != NULL; i++)
    for (guint a = 0; a < answers->len; a++)
      if (vd_text_same(answers->pdata[a], value))
        return value;
  return NULL;
}

static VdReading *read_top_lines_as(VdTopLines answer, GBytes *bytes, const char *name,
                                    VdHints *hints)
{
  vd_text_set(&hints->answers[VD_HINT_TOP_LINES], vd_top_lines[answer].code);
  return vd_reading_new(bytes, name, hints, NULL);
}

static gboolean has_top(const VdOob *oob, const char *name)
{
  for (guint i = 0; oob != NULL && i < oob->root->children->len; i++)
    if (vd_text_same(((const VdForce *)oob->root->children->pdata[i])->name, name))
      return TRUE;
  return FALSE;
}

/* --side answers what the top lines are: sides if it names one of them, and else its commands. */
static VdReading *read_for_side(const char *side, GBytes *bytes, const char *name, VdHints *hints)
{
  VdReading *reading = read_top_lines_as(VD_TOP_LINES_SIDES, bytes, name, hints);
  if (has_top(reading->oob, side)) {
    vd_oob_doubt(reading->oob, 0,
                 _("The top lines are taken for sides, so only “%s” comes in. If they are its "
                   "commands, use --tops commands."),
                 side);
    return reading;
  }
  vd_reading_free(reading);
  reading = read_top_lines_as(VD_TOP_LINES_COMMANDS, bytes, name, hints);
  if (reading->oob != NULL)
    vd_oob_doubt(reading->oob, 0,
                 _("The top lines are taken for commands of “%s”. If they are sides, use --tops "
                   "sides."),
                 side);
  return reading;
}

static VdReading *read_source(const VdRequest *request, GFile *file, const char *name,
                              GError **error)
{
  g_autoptr(VdHints) hints = vd_hints_new();
  for (int hint = 0; hint < VD_N_HINTS; hint++)
    hints->answers[hint] = g_strdup(vd_request_get(request, vd_hint_names[hint].code));
  for (guint i = 0; vd_request_get_nth(request, "column", i) != NULL; i++)
    g_ptr_array_add(hints->columns, g_strdup(vd_request_get_nth(request, "column", i)));

  for (guint i = 0; vd_request_get_nth(request, "line", i) != NULL; i++)
    if (!vd_hints_add_line(hints, vd_request_get_nth(request, "line", i), error))
      return NULL;

  g_autoptr(GBytes) bytes = vd_reading_load(file, NULL, error);
  if (bytes == NULL)
    return NULL;
  g_autoptr(VdReading) reading = vd_import_read(bytes, name, hints, NULL);
  /* --only may name the scenario too, and --side the army. */
  const VdHint hint = reading->armies->len > 0 ? VD_HINT_ARMY : VD_HINT_SCENARIO;
  const char *answer = find_answer(request, hint == VD_HINT_ARMY ? "side" : "only",
                                   vd_reading_list_answers(reading, hint));
  if (answer != NULL && hints->answers[hint] == NULL) {
    hints->answers[hint] = g_strdup(answer);
    vd_reading_free(reading);
    reading = vd_import_read(bytes, name, hints, NULL);
  }
  const char *side = vd_request_get(request, "side");
  if (side != NULL && g_error_matches(reading->error, VD_QUESTION, VD_HINT_TOP_LINES)) {
    vd_reading_free(reading);
    reading = read_for_side(side, bytes, name, hints);
  }
  if (reading->error == NULL ||
      (vd_request_get(request, "lines") != NULL && reading->source->len > 0))
    return g_steal_pointer(&reading);

  vd_refuse(error, "%s: %s", name, reading->error->message);
  if (reading->error->domain == VD_QUESTION ||
      g_error_matches(reading->error, VD_ERROR, VD_ERROR_AMBIGUOUS)) {
    g_autofree char *advice = compose_advice(reading);
    advise(error, advice);
  }
  return NULL;
}

static gboolean move_unit(VdOob *oob, const char *move, GError **error)
{
  g_auto(GStrv) halves = g_strsplit(move, "=", 2);
  if (g_strv_length(halves) != 2)
    return vd_fail(error, VD_ERROR_USAGE,
                   _("“%s” should be a unit and its new superior, such as Dearing=Hood."), move);
  VdForce *unit = vd_force_find(oob->root, halves[0], error);
  VdForce *parent = unit != NULL ? vd_force_find(oob->root, halves[1], error) : NULL;
  return parent != NULL && vd_force_move(unit, parent, error);
}

static gboolean rearrange(const VdRequest *request, VdOob *oob, GError **error)
{
  for (guint i = 0; vd_request_get_nth(request, "move", i) != NULL; i++)
    if (!move_unit(oob, vd_request_get_nth(request, "move", i), error))
      return FALSE;
  const char *scenario = find_answer(request, "only", oob->scenarios);
  gboolean is_first = TRUE;
  const char *only = NULL;
  for (guint i = 0; (only = vd_request_get_nth(request, "only", i)) != NULL; i++) {
    if (only == scenario)
      continue;
    VdForce *command = vd_force_find(oob->root, only, error);
    if (command == NULL)
      return FALSE;
    if (is_first)
      vd_force_tick(oob->root, FALSE);
    is_first = FALSE;
    vd_force_tick(command, TRUE);
  }
  return TRUE;
}

static VdImportPlan *make_plan(const VdRequest *request, const VdGame *game, const VdOob *oob,
                               GError **error)
{
  const char *as = vd_request_get(request, "as");
  const char *level = vd_request_get(request, "level");
  int kind = VD_KIND_CARD;
  int rank = (int)vd_import_default_level(game) - VD_RANK_CORPS;
  if ((as != NULL && !vd_term_parse(vd_kinds, as, &kind, error)) ||
      (level != NULL && !vd_term_parse(vd_ranks + VD_RANK_CORPS, level, &rank, error)))
    return NULL;

  const VdImportChoices choices = {(VdKind)kind, (VdRank)(VD_RANK_CORPS + rank),
                                   vd_request_get(request, "side")};
  VdImportPlan *plan = vd_import_plan_new(game, oob, &choices, error);
  if (error != NULL && g_error_matches(*error, VD_ERROR, VD_ERROR_AMBIGUOUS))
    advise(error, choices.side == NULL ? _("Use --side NAME.") : _("Use --only NAME."));
  else if (error != NULL && g_error_matches(*error, VD_QUESTION, VD_HINT_HEADER))
    advise(error, _("Use --column ignore=COLUMN."));
  return plan;
}

static gboolean run_import(VdCliCall *call, GError **error)
{
  const char *path = vd_request_get(call->request, "source");
  g_autoptr(GFile) file = g_file_new_for_path(path);
  g_autofree char *name = g_filename_display_basename(path);
  g_autoptr(VdReading) reading = read_source(call->request, file, name, error);
  if (reading != NULL && vd_cli_switch(call, "lines")) {
    vd_cli_import_report_lines(call, reading);
    return TRUE;
  }
  if (reading == NULL || !rearrange(call->request, reading->oob, error))
    return FALSE;

  const VdGame *game = vd_document_get_game(call->document);
  g_autoptr(VdImportPlan) plan = make_plan(call->request, game, reading->oob, error);
  g_autoptr(VdRequest) request =
      plan != NULL ? vd_import_plan_request(plan, game, name, error) : NULL;
  if (request == NULL)
    return FALSE;

  const gboolean dry = vd_cli_switch(call, "dry-run");
  g_autoptr(VdRecord) trial = dry ? vd_command_run(game, request, NULL, error) : NULL;
  if (dry ? trial == NULL : !vd_cli_run_request(call, request, error))
    return FALSE;
  vd_cli_import_report(call, reading, plan, dry);
  return TRUE;
}

static gboolean run_export(VdCliCall *call, GError **error)
{
  enum { ROSTER, LOG };
  static const VdTerm SUBJECTS[] = {{"roster"}, {"log"}, {NULL}};
  const char *output = vd_request_get(call->request, "output");
  int subject = ROSTER;
  if (!vd_term_parse(SUBJECTS, vd_request_get(call->request, "what"), &subject, error))
    return FALSE;
  g_autofree char *csv = subject == LOG
                             ? vd_export_log_csv(vd_document_get_history(call->document))
                             : vd_export_roster_csv(vd_document_get_game(call->document));
  if (!vd_export_save(csv, output, error))
    return FALSE;
  g_autofree char *name = g_filename_display_name(output);
  g_string_append_printf(call->text, _("Wrote %s. It holds the umpire’s secrets.\n"), name);
  vd_json_text(call->json, "output", name);
  return TRUE;
}

static const VdParam IMPORT_PARAMS[] = {
    {"source", VD_PARAM_POSITIONAL | VD_PARAM_REQUIRED, "SOURCE",
     N_("A spreadsheet (CSV, TSV, xlsx, ods, xls), a document (text, Markdown, HTML, docx, odt), "
        "JSON from ORBAT Mapper, or another Vedette scenario")},
    {"level", 0, "LEVEL",
     N_("What a piece stands for: corps, division, brigade, regiment, battalion, company, platoon "
        "or unit; else the scenario’s card-level")},
    {"as", 0, "KIND", N_("card, marker or hidden")},
    {"side", 0, "NAME", N_("The side to import into; if the file has that side, only it is taken")},
    {"only", VD_PARAM_REPEATED, "COMMAND", N_("Take only this command: NAME, or SUPERIOR/NAME")},
    {"move", VD_PARAM_REPEATED, "UNIT=SUPERIOR", N_("Put a unit under another command")},
    {"sheet", 0, "NAME", N_("The sheet of a spreadsheet")},
    {"column", VD_PARAM_REPEATED, "ROLE=COLUMN",
     N_("What a column, given by its name or number, holds: side, corps, division, brigade, name, "
        "parent, arm, commander, men, stands, quality, ignore and others")},
    {"header", 0, "LINE", N_("The line with the column names; 0 if there is none")},
    {"blanks", 0, "above|none", N_("What an empty cell means in the column of a level")},
    {"namesakes", 0, "nearest|skip", N_("What to do where several superiors have one name")},
    {"tops", 0, "sides|commands", N_("What the top lines are, where no rank shows it")},
    {"encoding", 0, "NAME", N_("Of a text that is not Unicode, such as windows-1251")},
    {"scenario", 0, "NAME", N_("The one to take, where the file has several")},
    {"army", 0, "SIDE", N_("The side to take from another Vedette scenario")},
    {"line", VD_PARAM_REPEATED, "N=ROLE",
     N_("What a line, or a range such as 4-9, is: formation, unit, officer, prose, heading, "
        "continuation, or a level from side to platoon")},
    {"lines", VD_PARAM_SWITCH, NULL,
     N_("Only list the file’s lines with their roles; ? marks those in doubt")},
    {"accept", 0, "CHECKS",
     N_("Import in spite of these failed checks: names, repeats, loose, sides, corps, totals, "
        "troops, or "
        "all")},
    {"dry-run", VD_PARAM_SWITCH, NULL, N_("List the pieces, and change nothing")},
    {NULL},
};

static const VdParam EXPORT_PARAMS[] = {
    {"what", VD_PARAM_REQUIRED, "roster|log", N_("What to export")},
    {"output", VD_PARAM_REQUIRED, "X.csv", N_("The file to write")},
    {NULL},
};

const VdCliTool vd_cli_import_tools[] = {
    {"import", run_import, FALSE, N_("Add the pieces of an order of battle"), IMPORT_PARAMS},
    {"export", run_export, FALSE, N_("Write the roster or the log as CSV"), EXPORT_PARAMS},
    {NULL},
};
