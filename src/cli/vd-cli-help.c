#include "cli/vd-cli.h"

#include <glib/gi18n.h>

const VdCliTool *const vd_cli_tool_lists[] = {
    vd_cli_file_tools,   vd_cli_rules_tools,    vd_cli_import_tools, vd_cli_print_tools,
    vd_cli_table_tools,  vd_cli_map_tools,      vd_cli_photo_tools,  vd_cli_told_tools,
    vd_cli_secret_tools, vd_cli_recovery_tools, vd_cli_serve_tools,  NULL,
};

static void add_line(GString *text, int width, const char *name, const char *help)
{
  if ((int)strlen(name) > width)
    g_string_append_printf(text, "  %s\n  %*s %s\n", name, width, "", help);
  else
    g_string_append_printf(text, "  %-*s %s\n", width, name, help);
}

static void add_commands(GString *text, const char *heading, VdCommandFlags phase)
{
  g_string_append_printf(text, "\n%s\n", heading);
  for (const VdCommand *const *command = vd_commands; *command != NULL; command++)
    if (((*command)->flags & (VD_COMMAND_AT_TABLE | VD_COMMAND_INTERNAL)) == phase)
      add_line(text, 15, (*command)->name, _((*command)->summary));
}

char *vd_cli_help_all(void)
{
  GString *text = g_string_new(NULL);
  g_string_append_printf(text, "%s vedette-cli COMMAND FILE [ARGUMENTS] [--json]\n\n%s\n",
                         _("Usage:"), _("The scenario:"));
  for (const VdCliTool *const *list = vd_cli_tool_lists; *list != NULL; list++)
    for (const VdCliTool *tool = *list; tool->name != NULL; tool++)
      add_line(text, 15, tool->name, _(tool->summary));
  add_commands(text, _("Preparing:"), 0);
  add_commands(text, _("At the table:"), VD_COMMAND_AT_TABLE);
  g_string_append_printf(
      text, "\n%s\n",
      _("Every command has --help. Exit status: 0 done, 1 refused, 2 wrong usage."));
  return g_string_free(text, FALSE);
}

static char *spell(const VdParam *param)
{
  const char *more = param->flags & VD_PARAM_REPEATED ? "..." : "";
  if (param->flags & VD_PARAM_POSITIONAL)
    return g_strconcat(param->placeholder, more, NULL);
  if (param->flags & VD_PARAM_SWITCH)
    return g_strconcat("--", param->name, NULL);
  return g_strconcat("--", param->name, " ", param->placeholder, more, NULL);
}

char *vd_cli_help(const VdCliTool *tool)
{
  GString *text = g_string_new(NULL);
  g_autoptr(GString) details = g_string_new(NULL);
  g_string_printf(text, "%s vedette-cli %s FILE", _("Usage:"), tool->name);
  for (const VdParam *param = tool->params; param->name != NULL; param++) {
    if (param->flags & VD_PARAM_OF_PARTNER)
      continue;
    g_autofree char *spelling = spell(param);
    if (param->flags & VD_PARAM_REQUIRED)
      g_string_append_printf(text, " %s", spelling);
    else if (param->flags & VD_PARAM_POSITIONAL)
      g_string_append_printf(text, " [%s]", spelling);
    add_line(details, 24, spelling, _(param->help));
  }
  add_line(details, 24, "--json", _("Print one JSON object"));
  g_string_append_printf(text, " [OPTIONS]\n%s\n\n%s", _(tool->summary), details->str);
  return g_string_free(text, FALSE);
}
