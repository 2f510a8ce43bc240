#include "phones/vd-ledger.h"

#include "access/vd-seat-view.h"
#include "posix/vd-disk.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#define SCENARIO "scenario"
#define UNDER_WAY "under way"

enum { IDS_KEPT = 200, FOR_OWNER_ALONE = 0600 };

static char *find_scenario(VdAccess *access)
{
  return vd_disk_resolve(vd_document_get_path(vd_access_get_document(access)));
}

static char *find_path_for(VdAccess *access, const char *scenario)
{
  g_autofree char *name = vd_access_identify_game(access, scenario);
  return g_build_filename(g_get_user_data_dir(), "vedette", "phones", name, NULL);
}

static char *find_path(VdAccess *access)
{
  g_autofree char *scenario = find_scenario(access);
  return find_path_for(access, scenario);
}

static void note_scenario(VdLedger *ledger, VdAccess *access)
{
  const guint mark = vd_access_mark_journal(access);
  g_autofree char *scenario = find_scenario(access);
  g_autofree char *uri = g_filename_to_uri(scenario, NULL, NULL);
  g_autofree char *past = vd_access_identify_past(access, mark);
  g_key_file_set_string(ledger->file, SCENARIO, "uri", uri);
  g_key_file_set_integer(ledger->file, SCENARIO, "mark", (int)mark);
  g_key_file_set_string(ledger->file, SCENARIO, "past", past);
}

/* Whether the file that it was kept for is gone, and this game carries on from that one. */
static gboolean was_left_behind(GKeyFile *file, const char *path, VdAccess *access)
{
  g_autofree char *uri = g_key_file_get_string(file, SCENARIO, "uri", NULL);
  g_autofree char *scenario = uri != NULL ? g_filename_from_uri(uri, NULL, NULL) : NULL;
  g_autofree char *wanted = scenario != NULL ? find_path_for(access, scenario) : NULL;
  if (g_strcmp0(wanted, path) != 0 || g_file_test(scenario, G_FILE_TEST_EXISTS))
    return FALSE;
  g_autofree char *then = g_key_file_get_string(file, SCENARIO, "past", NULL);
  g_autofree char *now =
      vd_access_identify_past(access, (guint)g_key_file_get_integer(file, SCENARIO, "mark", NULL));
  return now != NULL && g_strcmp0(now, then) == 0;
}

/* For a scenario that was moved while it was closed. The next save moves the ledger too. */
static void take_over(VdLedger *ledger, VdAccess *access)
{
  g_autofree char *folder = g_path_get_dirname(ledger->path);
  g_autoptr(GDir) names = g_dir_open(folder, 0, NULL);
  for (const char *name; names != NULL && (name = g_dir_read_name(names)) != NULL;) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_autoptr(GKeyFile) file = g_key_file_new();
    if (g_key_file_load_from_file(file, path, G_KEY_FILE_NONE, NULL) &&
        was_left_behind(file, path, access)) {
      g_key_file_unref(ledger->file);
      g_free(ledger->path);
      *ledger = (VdLedger){g_steal_pointer(&file), g_steal_pointer(&path)};
      return;
    }
  }
}

static void settle_act(VdLedger *ledger, VdAccess *access)
{
  g_autofree char *command = g_key_file_get_string(ledger->file, UNDER_WAY, "command", NULL);
  const guint mark = (guint)g_key_file_get_integer(ledger->file, UNDER_WAY, "mark", NULL);
  if (command != NULL)
    vd_ledger_end_act(ledger, vd_access_has_run_since(access, mark, command));
}

VdLedger *vd_ledger_open(VdAccess *access)
{
  VdLedger *ledger = g_new(VdLedger, 1);
  *ledger = (VdLedger){g_key_file_new(), find_path(access)};
  if (!g_key_file_load_from_file(ledger->file, ledger->path, G_KEY_FILE_NONE, NULL))
    take_over(ledger, access);
  settle_act(ledger, access);
  return ledger;
}

void vd_ledger_free(VdLedger *ledger)
{
  g_key_file_unref(ledger->file);
  g_free(ledger->path);
  g_free(ledger);
}

gboolean vd_ledger_save(VdLedger *ledger, VdAccess *access, GError **error)
{
  note_scenario(ledger, access);
  g_autofree char *path = find_path(access);
  g_autofree char *text = g_key_file_to_data(ledger->file, NULL, NULL);
  if (!vd_disk_make_folder_for(path, error) ||
      !g_file_set_contents_full(path, text, -1, G_FILE_SET_CONTENTS_CONSISTENT, FOR_OWNER_ALONE,
                                error)) {
    g_prefix_error(error, "%s ", _("The phones’ codes could not be saved."));
    return FALSE;
  }
  if (!g_str_equal(path, ledger->path))
    g_unlink(ledger->path);
  g_free(ledger->path);
  ledger->path = g_steal_pointer(&path);
  ledger->unsaved = FALSE;
  return TRUE;
}

gboolean vd_ledger_is_behind(const VdLedger *ledger, VdAccess *access)
{
  g_autofree char *path = find_path(access);
  return ledger->unsaved || !g_str_equal(path, ledger->path);
}

void vd_ledger_take_list(VdLedger *ledger, const char *group, const char *key, GStrv list)
{
  g_key_file_set_string_list(ledger->file, group, key, (const char *const *)list,
                             g_strv_length(list));
  g_strfreev(list);
  ledger->unsaved = TRUE;
}

gboolean vd_ledger_is_done(const VdLedger *ledger, const char *group, const char *id)
{
  g_auto(GStrv) done = g_key_file_get_string_list(ledger->file, group, "done", NULL, NULL);
  return done != NULL && g_strv_contains((const char *const *)done, id);
}

void vd_ledger_note_done(VdLedger *ledger, const char *group, const char *id)
{
  gsize count = 0;
  g_auto(GStrv) done = g_key_file_get_string_list(ledger->file, group, "done", &count, NULL);
  g_autoptr(GStrvBuilder) kept = g_strv_builder_new();
  for (gsize i = count < IDS_KEPT ? 0 : 1; i < count; i++)
    g_strv_builder_add(kept, done[i]);
  g_strv_builder_add(kept, id);
  vd_ledger_take_list(ledger, group, "done", g_strv_builder_end(kept));
}

void vd_ledger_begin_act(VdLedger *ledger, VdAccess *access, const char *group, const char *id,
                         const char *command)
{
  g_key_file_set_string(ledger->file, UNDER_WAY, "seat", group);
  g_key_file_set_string(ledger->file, UNDER_WAY, "id", id);
  g_key_file_set_string(ledger->file, UNDER_WAY, "command", command);
  g_key_file_set_integer(ledger->file, UNDER_WAY, "mark", (int)vd_access_mark_journal(access));
  /* On a full disk the game plays on in memory, and so does this. */
  vd_ledger_save(ledger, access, NULL);
}

void vd_ledger_end_act(VdLedger *ledger, gboolean done)
{
  g_autofree char *group = g_key_file_get_string(ledger->file, UNDER_WAY, "seat", NULL);
  g_autofree char *id = g_key_file_get_string(ledger->file, UNDER_WAY, "id", NULL);
  if (done && group != NULL && id != NULL)
    vd_ledger_note_done(ledger, group, id);
  g_key_file_remove_group(ledger->file, UNDER_WAY, NULL);
  ledger->unsaved = TRUE;
}
