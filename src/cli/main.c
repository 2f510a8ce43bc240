#include "cli/vd-cli.h"

#include "base/vd-error.h"
#include "base/vd-places.h"
#include "commands/vd-shell-words.h"
#include "document/vd-name-arm.h"
#include "posix/vd-disk.h"
#include "render/vd-emblem-read.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <stdio.h>

enum { EXIT_DONE, EXIT_REFUSED, EXIT_USAGE };

static gboolean attach_emblem(VdRequest *request, GError **error)
{
  const char *path = vd_request_get(request, "picture");
  g_autoptr(VdEmblemPicture) picture = path != NULL ? vd_emblem_read_file(path, error) : NULL;
  if (picture != NULL)
    vd_request_attach(request, picture);
  return path == NULL || picture != NULL;
}

static gboolean run_command(VdCliCall *call, GError **error)
{
  g_autoptr(VdRequest) request = vd_request_copy(call->request);
  if (g_str_equal(request->command, "add") && vd_request_get(request, "arm") == NULL &&
      !vd_request_get_flag(request, "dummy"))
    vd_request_add(request, "arm", vd_name_arm(vd_request_get(request, "name")));
  if (g_str_equal(request->command, "side") && !attach_emblem(request, error))
    return FALSE;
  return vd_cli_run_request(call, request, error);
}

static gboolean find_tool(const char *name, VdCliTool *tool)
{
  const VdCommand *command = vd_command_find(name);
  if (command != NULL && !(command->flags & VD_COMMAND_INTERNAL)) {
    *tool = (VdCliTool){command->name, run_command, FALSE, command->summary, command->params};
    return TRUE;
  }
  for (const VdCliTool *const *list = vd_cli_tool_lists; *list != NULL; list++) {
    for (const VdCliTool *each = *list; each->name != NULL; each++) {
      if (g_str_equal(each->name, name)) {
        *tool = *each;
        return TRUE;
      }
    }
  }
  return FALSE;
}

typedef struct {
  gboolean json;
  gboolean help;
  const char *path;
  GPtrArray *words; /* The rest, for the tool's parameters. */
} Arguments;

static gboolean takes_value(const VdCliTool *tool, const char *word)
{
  const VdParam *param =
      g_str_has_prefix(word, "--") ? vd_param_find(tool->params, word + 2) : NULL;
  return param != NULL && !(param->flags & VD_PARAM_SWITCH);
}

/* `--text --json` sends a courier with the text "--json", so values are stepped over. */
static void sort_arguments(const VdCliTool *tool, char **words, Arguments *arguments)
{
  gboolean options_ended = FALSE;
  for (; *words != NULL; words++) {
    const gboolean option = !options_ended && g_str_has_prefix(*words, "--");
    if (option && g_str_equal(*words, "--json")) {
      arguments->json = TRUE;
    } else if (!options_ended && (g_str_equal(*words, "--help") || g_str_equal(*words, "-h"))) {
      arguments->help = TRUE;
    } else if (!option && arguments->path == NULL) {
      arguments->path = *words;
    } else {
      options_ended |= g_str_equal(*words, "--");
      g_ptr_array_add(arguments->words, *words);
      if (option && takes_value(tool, *words) && words[1] != NULL)
        g_ptr_array_add(arguments->words, *++words);
    }
  }
  g_ptr_array_add(arguments->words, NULL);
}

static char *json_to_text(JsonBuilder *json)
{
  json_builder_end_object(json);
  g_autoptr(JsonNode) root = json_builder_get_root(json);
  g_autofree char *text = json_to_string(root, FALSE);
  return g_strconcat(text, "\n", NULL);
}

static void suggest_recovery(GError **error)
{
  if (!g_error_matches(*error, VD_ERROR, VD_ERROR_DAMAGED))
    return;
  g_autoptr(GError) cause = g_steal_pointer(error);
  vd_fail(error, VD_ERROR_DAMAGED, "%s\n%s", cause->message,
          _("The commands “recover” and “backups” may get the game back."));
}

static void tell_of_backups(const VdCliCall *call)
{
  const char *notice = vd_document_get_notice(call->document);
  if (notice != NULL)
    (void)fprintf(stderr, "vedette-cli: %s\n", notice);
  if (vd_document_kept_removal(call->document))
    g_string_append_printf(
        call->text, "%s\n",
        _("The game as it stood is now backup 1, which the command “restore” brings back."));
}

/* Returns what to print. */
static char *run_tool(const VdCliTool *tool, const Arguments *arguments, GError **error)
{
  if (arguments->path == NULL) {
    vd_fail(error, VD_ERROR_USAGE, _("%s needs %s."), tool->name, "FILE");
    return NULL;
  }
  g_autoptr(GPtrArray) sorted =
      vd_shell_sort(tool->name, tool->params, (const char *const *)arguments->words->pdata, error);
  if (sorted == NULL)
    return NULL;

  g_autoptr(VdDocument) document = NULL;
  if (!tool->opens_file_itself) {
    document = vd_document_open(arguments->path, VD_SAVING_STRICT, error);
    if (document == NULL) {
      suggest_recovery(error);
      return NULL;
    }
  }
  g_autoptr(VdRequest) request = vd_request_new_with(tool->name, tool->params);
  if (!vd_shell_read(request, sorted, document != NULL ? vd_document_get_game(document) : NULL,
                     error))
    return NULL;
  g_autoptr(GString) text = g_string_new(NULL);
  g_autoptr(JsonBuilder) json = json_builder_begin_object(json_builder_new());
  g_autoptr(VdAccess) access = document != NULL ? vd_access_new(document, VD_UMPIRE) : NULL;
  VdCliCall call = {arguments->path, request, document, access, text, json, arguments->json};
  if (!tool->run(&call, error))
    return NULL;
  if (document != NULL)
    tell_of_backups(&call);
  return call.wants_json ? json_to_text(json) : g_string_free(g_steal_pointer(&text), FALSE);
}

/* Always UTF-8: g_print() would turn names into question marks under the C locale. */
static int finish(FILE *stream, const char *text, int status)
{
  if (fputs(text, stream) >= 0 && fflush(stream) == 0)
    return status;
  g_printerr("vedette-cli: %s\n", g_strerror(errno));
  return MAX(status, EXIT_REFUSED);
}

static int complain(const char *tool, const GError *error)
{
  const gboolean usage = g_error_matches(error, VD_ERROR, VD_ERROR_USAGE);
  g_autoptr(GString) text = g_string_new(NULL);
  g_string_printf(text, "vedette-cli: %s\n", error->message);
  if (usage) {
    g_autofree char *help = g_strjoin(" ", "vedette-cli", tool != NULL ? tool : "--help",
                                      tool != NULL ? "--help" : NULL, NULL);
    g_string_append_printf(text, _("See “%s”.\n"), help);
  }
  return finish(stderr, text->str, usage ? EXIT_USAGE : EXIT_REFUSED);
}

int main(int argc, char **argv)
{
  vd_language_init();
  vd_disk_survive_size_limit();
  if (argc == 2 && g_str_equal(argv[1], "--version"))
    return finish(stdout, "vedette-cli " VD_VERSION "\n", EXIT_DONE);
  if (argc < 2 || g_str_equal(argv[1], "--help") || g_str_equal(argv[1], "-h")) {
    g_autofree char *help = vd_cli_help_all();
    return argc < 2 ? finish(stderr, help, EXIT_USAGE) : finish(stdout, help, EXIT_DONE);
  }

  VdCliTool tool;
  if (!find_tool(argv[1], &tool)) {
    g_autoptr(GError) unknown =
        g_error_new(VD_ERROR, VD_ERROR_USAGE, _("There is no command “%s”."), argv[1]);
    return complain(NULL, unknown);
  }

  g_autoptr(GError) error = NULL;
  g_autoptr(GPtrArray) words = g_ptr_array_new();
  Arguments arguments = {.words = words};
  sort_arguments(&tool, argv + 2, &arguments);
  g_autofree char *answer =
      arguments.help ? vd_cli_help(&tool) : run_tool(&tool, &arguments, &error);
  if (answer != NULL)
    return finish(stdout, answer, EXIT_DONE);
  g_assert(error != NULL);
  return complain(tool.name, error);
}
