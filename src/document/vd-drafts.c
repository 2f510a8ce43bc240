#include "document/vd-drafts.h"

#include "base/vd-error.h"
#include "document/vd-backups.h"
#include "posix/vd-disk.h"
#include "store/vd-scenario.h"

#include <glib/gi18n.h>

static char *drafts_folder(void)
{
  return g_build_filename(g_get_user_data_dir(), "vedette", "drafts", NULL);
}

char *vd_drafts_new_path(const char *prefix)
{
  g_autofree char *folder = drafts_folder();
  g_autofree char *id = g_uuid_string_random();
  g_autofree char *name = g_strconcat(prefix, id, ".vedette", NULL);
  return g_build_filename(folder, name, NULL);
}

gboolean vd_drafts_contain(const char *path)
{
  g_autofree char *folder = drafts_folder();
  g_autofree char *name = g_path_get_basename(path);
  g_autofree char *namesake = g_build_filename(folder, name, NULL);
  g_autofree char *draft = vd_disk_resolve(namesake);
  g_autofree char *real = vd_disk_resolve(path);
  return g_str_equal(draft, real);
}

void vd_draft_free(VdDraft *draft)
{
  g_free(draft->path);
  g_free(draft->title);
  g_date_time_unref(draft->time);
  g_free(draft);
}

/* One that cannot be read is still listed, so that opening it can offer to recover it. */
static VdDraft *draft_new(const char *path)
{
  g_autoptr(GFile) file = g_file_new_for_path(path);
  g_autoptr(GFileInfo) info = g_file_query_info(file, "time::*", 0, NULL, NULL);
  if (info == NULL)
    return NULL;
  g_autoptr(GDateTime) modified = g_file_info_get_modification_date_time(info);
  VdDraft *draft = g_new0(VdDraft, 1);
  draft->path = g_strdup(path);
  draft->time = g_date_time_to_local(modified);

  g_autoptr(GBytes) bytes = vd_disk_read(path, NULL);
  g_autoptr(VdHistory) history = bytes != NULL ? vd_scenario_read(bytes, NULL, NULL) : NULL;
  if (history != NULL) {
    draft->title = g_strdup(history->game->options->title);
    draft->playing = history->game->playing;
    draft->turn = history->game->turn;
    draft->pieces = (int)history->game->pieces->len;
  }
  return draft;
}

static int latest_first(gconstpointer a, gconstpointer b)
{
  return g_date_time_compare((*(VdDraft *const *)b)->time, (*(VdDraft *const *)a)->time);
}

GPtrArray *vd_drafts_list(const char *prefix)
{
  GPtrArray *drafts = g_ptr_array_new_with_free_func((GDestroyNotify)vd_draft_free);
  g_autofree char *folder = drafts_folder();
  g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
  for (const char *name; dir != NULL && (name = g_dir_read_name(dir)) != NULL;) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    VdDraft *draft = g_str_has_prefix(name, prefix) && g_str_has_suffix(name, ".vedette")
                         ? draft_new(path)
                         : NULL;
    if (draft != NULL)
      g_ptr_array_add(drafts, draft);
  }
  g_ptr_array_sort(drafts, latest_first);
  return drafts;
}

gboolean vd_drafts_discard(const char *path, GError **error)
{
  if (!vd_drafts_contain(path))
    return vd_refuse(error, _("“%s” is not a draft."), path);
  g_autoptr(GFile) file = g_file_new_for_path(path);
  if (g_file_query_exists(file, NULL) && !g_file_delete(file, NULL, error))
    return FALSE;
  vd_backups_move(path, NULL);
  return TRUE;
}
