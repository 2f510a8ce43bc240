#include "cli/vd-cli.h"

#include "base/vd-error.h"
#include "base/vd-text.h"
#include "document/vd-backups.h"
#include "posix/vd-disk.h"
#include "store/vd-salvage.h"
#include "store/vd-scenario.h"

#include <glib/gi18n.h>

/* These open the file themselves, since they are most needed when it does not open. */

static gboolean run_backups(VdCliCall *call, GError **error)
{
  g_autoptr(GPtrArray) backups = vd_backups_list(call->path);
  if (backups->len == 0 && !g_file_test(call->path, G_FILE_TEST_EXISTS))
    return vd_refuse(error, _("There is no file “%s”, and no backup of one."), call->path);
  if (backups->len == 0)
    g_string_append_printf(call->text, "%s\n",
                           _("There are no backups yet. One is kept as each turn ends."));

  g_autoptr(GBytes) bytes = vd_disk_read(call->path, NULL);
  g_autoptr(VdHistory) now = bytes != NULL ? vd_scenario_read(bytes, NULL, NULL) : NULL;
  vd_json_begin_array(call->json, "backups");
  for (guint i = 0; i < backups->len; i++) {
    const VdBackup *backup = backups->pdata[i];
    g_autofree char *what = vd_backup_describe(backup);
    g_autofree char *time = g_date_time_format(backup->time, "%F %R");
    g_autofree char *exact_time = g_date_time_format_iso8601(backup->time);
    g_autofree char *path = g_filename_display_name(backup->path);
    g_autoptr(VdHistory) kept = now != NULL ? vd_backup_read(backup, NULL) : NULL;
    g_autofree char *other = kept != NULL ? vd_backup_name_other_game(kept->game, now->game) : NULL;
    g_autofree char *both = g_strjoin(" · ", what, other, NULL);
    g_string_append_printf(call->text, "%2u  %s  %s\n", i + 1, time, both);
    json_builder_begin_object(call->json);
    vd_json_int(call->json, "number", i + 1);
    vd_json_text(call->json, "reason", vd_backup_reason_code(backup->reason));
    vd_json_int(call->json, "turn", backup->turn);
    vd_json_text(call->json, "time", exact_time);
    vd_json_text(call->json, "path", path);
    vd_json_flag(call->json, "other_game", other != NULL);
    json_builder_end_object(call->json);
  }
  json_builder_end_array(call->json);
  return TRUE;
}

static VdDocument *copy_backup(const VdBackup *backup, const char *output, GError **error)
{
  VdHistory *history = vd_backup_read(backup, error);
  return history != NULL ? vd_document_create(output, history, VD_SAVING_STRICT, error) : NULL;
}

static VdDocument *restore_backup(const VdBackup *backup, const char *path, GError **error)
{
  g_autoptr(GError) fault = NULL;
  g_autoptr(VdDocument) document = vd_document_open(path, VD_SAVING_STRICT, &fault);
  if (document == NULL) {
    vd_refuse(error, _("%s Restore to a new file instead, with --output."), fault->message);
    return NULL;
  }
  return vd_document_restore(document, backup->path, error) ? g_steal_pointer(&document) : NULL;
}

static gboolean run_restore(VdCliCall *call, GError **error)
{
  g_autoptr(GPtrArray) backups = vd_backups_list(call->path);
  int number = 0;
  if (backups->len == 0)
    return vd_refuse(error, _("There is no backup of “%s”."), call->path);
  if (!vd_text_to_int(vd_request_get(call->request, "backup"), 1, (int)backups->len, &number,
                      error))
    return FALSE;

  const VdBackup *backup = backups->pdata[number - 1];
  const char *output = vd_request_get(call->request, "output");
  g_autoptr(VdDocument) document = output != NULL ? copy_backup(backup, output, error)
                                                  : restore_backup(backup, call->path, error);
  if (document == NULL)
    return FALSE;

  g_autofree char *what = vd_backup_describe(backup);
  g_string_append_printf(call->text, _("Restored: %s"), what);
  g_string_append_c(call->text, '\n');
  if (output == NULL)
    g_string_append_printf(call->text, "%s\n", _("The game as it stood is now backup 1."));
  vd_json_int(call->json, "turn", vd_document_get_game(document)->turn);
  return TRUE;
}

static gboolean run_recover(VdCliCall *call, GError **error)
{
  g_autoptr(GBytes) bytes = vd_disk_read(call->path, error);
  g_autoptr(VdSalvage) salvage = bytes != NULL ? vd_salvage_new(bytes, error) : NULL;
  if (salvage == NULL) {
    g_autofree char *name = g_filename_display_name(call->path);
    g_prefix_error(error, _("Cannot open “%s”. "), name);
    return FALSE;
  }
  const VdHistory *history = salvage->history;
  g_autoptr(VdDocument) document = vd_document_create(
      vd_request_get(call->request, "output"), vd_history_branch(history), VD_SAVING_STRICT, error);
  if (document == NULL)
    return FALSE;

  g_autofree char *summary = vd_salvage_describe(salvage);
  g_string_append_printf(call->text, _("Recovered: %s"), summary);
  g_string_append_c(call->text, '\n');
  vd_json_int(call->json, "pieces", history->game->pieces->len);
  vd_json_int(call->json, "records", MAX((int)history->journal->len - salvage->gaps, 0));
  vd_json_int(call->json, "turn", history->game->turn);
  vd_json_begin_array(call->json, "losses");
  for (guint i = 0; i < salvage->losses->len; i++) {
    g_string_append_printf(call->text, "  %s\n", (const char *)salvage->losses->pdata[i]);
    json_builder_add_string_value(call->json, salvage->losses->pdata[i]);
  }
  json_builder_end_array(call->json);
  return TRUE;
}

const VdCliTool vd_cli_recovery_tools[] = {
    {"backups", run_backups, TRUE, N_("List the backups of earlier turns"), VD_NO_PARAMS},
    {"restore", run_restore, TRUE, N_("Go back to a backup"),
     VD_PARAMS({"backup", VD_ARGUMENT, "N", N_("Its number in the list of backups")},
               {"output", 0, "FILE", N_("Write a new file, and leave this one as it is")})},
    {"recover", run_recover, TRUE, N_("Copy all that can be recovered from a damaged file"),
     VD_PARAMS({"output", VD_PARAM_REQUIRED, "FILE",
                N_("The new file; the damaged one stays as it is")})},
    {NULL},
};
