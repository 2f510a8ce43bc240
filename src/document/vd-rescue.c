#include "document/vd-rescue.h"

#include "posix/vd-disk.h"
#include "posix/vd-lock.h"

static char *name_prefix(const char *scenario, GBytes *const *contents)
{
  g_autofree char *path = vd_disk_resolve(scenario);
  g_autofree char *place = g_compute_checksum_for_string(G_CHECKSUM_SHA256, path, -1);
  if (contents == NULL)
    return g_strdup_printf("%.16s-", place);

  g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_SHA256);
  for (; *contents != NULL; contents++)
    g_checksum_update(checksum, g_bytes_get_data(*contents, NULL),
                      (gssize)g_bytes_get_size(*contents));
  return g_strdup_printf("%.16s-%.16s-", place, g_checksum_get_string(checksum));
}

char *vd_rescue_new_path(const char *scenario, GBytes *const *contents)
{
  g_autofree char *prefix = name_prefix(scenario, contents);
  return vd_drafts_new_path(prefix);
}

gboolean vd_rescue_write(const char *path, GBytes *const *parts)
{
  if (vd_disk_holds(path, parts))
    return TRUE;
  g_autoptr(VdLock) lock = vd_disk_make_folder_for(path, NULL) ? vd_lock_take(path, 0, NULL) : NULL;
  return lock != NULL && vd_lock_write(lock, parts, NULL);
}

static VdDraft *find_latest(const char *scenario, GBytes *const *contents)
{
  g_autofree char *prefix = name_prefix(scenario, contents);
  g_autoptr(GPtrArray) drafts = vd_drafts_list(prefix);
  return drafts->len > 0 ? g_ptr_array_steal_index(drafts, 0) : NULL;
}

VdDraft *vd_rescue_find(const char *scenario, GBytes *const *contents)
{
  /* Nearly always there is none, and then the contents need no checksum. */
  g_autoptr(VdDraft) any = find_latest(scenario, NULL);
  return any != NULL && contents != NULL ? find_latest(scenario, contents) : g_steal_pointer(&any);
}
