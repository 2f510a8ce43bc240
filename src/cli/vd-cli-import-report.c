#include "cli/vd-cli-import-report.h"

#include "base/vd-text.h"
#include "document/vd-document-import-unit.h"
#include "import/vd-notes.h"

#include <glib/gi18n.h>

static void report_notes(VdCliCall *call, const char *key, const GPtrArray *notes,
                         const char *heading)
{
  g_autoptr(GArray) warnings = vd_notes_group(notes);
  if (notes->len > 0)
    g_string_append_printf(call->text, "%s\n", heading);
  VD_EACH_IN (const VdWarning, warning, warnings) {
    g_string_append(call->text, "  ");
    if (warning->first->line > 0)
      g_string_append_printf(call->text, _("Line %d: "), warning->first->line);
    g_string_append_printf(call->text, "%s%s%s\n", warning->first->why,
                           warning->others != NULL ? " " : "", vd_text_or_empty(warning->others));
  }
  gboolean has_doubtful = FALSE;
  vd_json_begin_array(call->json, key);
  VD_EACH (const VdLineNote, note, notes) {
    has_doubtful |= note->doubtful;
    json_builder_begin_object(call->json);
    vd_json_int(call->json, "line", note->line);
    vd_json_text(call->json, "why", note->why);
    vd_json_flag(call->json, "doubtful", note->doubtful);
    json_builder_end_object(call->json);
  }
  json_builder_end_array(call->json);
  if (has_doubtful)
    g_string_append_printf(
        call->text, "%s\n",
        _("To take a line in after all, use --line N=unit or --line N=formation."));
}

static void report_piece(VdCliCall *call, const VdPlannedPiece *piece, gboolean listed)
{
  g_autofree char *name = vd_import_name_of(piece->formation);
  g_autofree char *superior = vd_import_superior_of(piece->formation);
  g_autofree char *description = vd_planned_piece_describe(piece);
  if (listed && superior != NULL)
    g_string_append_printf(call->text, "  %s/%s: %s\n", superior, name, description);
  else if (listed)
    g_string_append_printf(call->text, "  %s: %s\n", name, description);
  json_builder_begin_object(call->json);
  vd_json_text(call->json, "side", piece->side->name);
  vd_json_text(call->json, "name", name);
  vd_json_text(call->json, "superior", superior);
  vd_json_text(call->json, "kind", vd_kinds[piece->kind].code);
  vd_json_text(call->json, "arm", vd_arms[piece->arm].code);
  vd_json_int(call->json, "subunits", piece->subunits);
  vd_json_int(call->json, "batteries", piece->batteries);
  json_builder_end_object(call->json);
}

static void report_unused_columns(VdCliCall *call, const VdReading *reading)
{
  g_autoptr(GString) titles = g_string_new(NULL);
  vd_json_begin_array(call->json, "unused_columns");
  for (guint i = 0; i < reading->columns->len; i++) {
    const VdGridColumn *column = reading->columns->pdata[i];
    if (column->role != VD_ROLE_IGNORED || column->sample == NULL)
      continue;
    g_autofree char *number = g_strdup_printf("#%u", i + 1);
    const char *title = column->title != NULL ? column->title : number;
    vd_text_append(titles, ", ", title);
    json_builder_add_string_value(call->json, title);
  }
  json_builder_end_array(call->json);
  if (titles->len > 0)
    g_string_append_printf(call->text, _("Columns not used: %s.\n"), titles->str);
}

void vd_cli_import_report(VdCliCall *call, const VdReading *reading, const VdImportPlan *plan,
                          gboolean dry)
{
  if (reading->sheets->len > 1)
    g_string_append_printf(call->text, _("Of the file’s sheets, only “%s” was read.\n"),
                           reading->sheet);
  if (reading->guessed_encoding != NULL)
    g_string_append_printf(
        call->text, _("The text was read as %s. If its accents are wrong, use --encoding.\n"),
        reading->guessed_encoding);
  vd_json_text(call->json, "encoding", reading->guessed_encoding);
  vd_json_text(call->json, "sheet", reading->sheet);
  vd_json_int(call->json, "added", plan->pieces->len);
  vd_json_begin_array(call->json, "pieces");
  for (guint s = 0; s < plan->sides->len; s++) {
    g_autofree char *summary = vd_planned_side_describe(plan, plan->sides->pdata[s]);
    g_string_append_printf(call->text, "%s\n", summary);
    for (guint i = 0; i < plan->pieces->len; i++)
      if (vd_import_plan_piece(plan, i)->side == plan->sides->pdata[s])
        report_piece(call, vd_import_plan_piece(plan, i), dry);
  }
  json_builder_end_array(call->json);
  report_unused_columns(call, reading);
  report_notes(call, "skipped", reading->oob->skipped, _("Skipped:"));
  report_notes(call, "doubts", reading->oob->doubts, _("Used in part:"));
  if (dry)
    g_string_append_printf(call->text, "%s\n", _("This was a dry run: nothing has changed."));
}

void vd_cli_import_report_lines(VdCliCall *call, const VdReading *reading)
{
  vd_json_begin_array(call->json, "lines");
  VD_EACH_IN (const VdSourceLine, line, reading->source) {
    const char *role = line->role == VD_LINE_FORMATION && line->rank != VD_RANK_UNKNOWN
                           ? vd_ranks[line->rank].code
                           : vd_line_roles[line->role].code;
    g_autofree char *text = g_strdup(line->text);
    for (char *p = text; *p != '\0'; p++)
      *p = g_ascii_iscntrl(*p) ? ' ' : *p;
    g_string_append_printf(call->text, "%5d %c %-12s %s\n", line->number,
                           line->doubtful ? '?' : ' ', role, text);
    json_builder_begin_object(call->json);
    vd_json_int(call->json, "line", line->number);
    vd_json_text(call->json, "role", role);
    vd_json_flag(call->json, "doubtful", line->doubtful);
    vd_json_text(call->json, "text", line->text);
    json_builder_end_object(call->json);
  }
  json_builder_end_array(call->json);
}
