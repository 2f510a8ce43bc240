#include "document/vd-watch.h"

#include "posix/vd-disk.h"

/* An editor saves in several steps, and the file is whole only after the last. */
enum { SETTLE_MS = 150, LATER_MS = 2000 };

struct VdWatch {
  GFileMonitor *monitor; /* NULL where the file system has none. */
  guint timer;
  VdWatchFunc look;
  GObject *owner;
};

static gboolean on_timer(gpointer data)
{
  VdWatch *watch = data;
  g_autoptr(GObject) owner = g_object_ref(watch->owner);
  watch->timer = 0;
  watch->look(owner);
  return G_SOURCE_REMOVE;
}

static void on_file_changed(VdWatch *watch)
{
  g_clear_handle_id(&watch->timer, g_source_remove);
  watch->timer = g_timeout_add(SETTLE_MS, on_timer, watch);
}

void vd_watch_look_later(VdWatch *watch)
{
  if (watch->timer == 0)
    watch->timer = g_timeout_add(LATER_MS, on_timer, watch);
}

VdWatch *vd_watch_new(const char *path, VdWatchFunc look, GObject *owner)
{
  g_autofree char *target = vd_disk_resolve(path);
  g_autoptr(GFile) file = g_file_new_for_path(target);
  VdWatch *watch = g_new(VdWatch, 1);
  *watch = (VdWatch){g_file_monitor_file(file, G_FILE_MONITOR_NONE, NULL, NULL), 0, look, owner};
  if (watch->monitor != NULL)
    g_signal_connect_swapped(watch->monitor, "changed", G_CALLBACK(on_file_changed), watch);
  return watch;
}

void vd_watch_free(VdWatch *watch)
{
  if (watch->monitor != NULL) {
    g_signal_handlers_disconnect_by_data(watch->monitor, watch);
    g_file_monitor_cancel(watch->monitor);
    g_object_unref(watch->monitor);
  }
  g_clear_handle_id(&watch->timer, g_source_remove);
  g_free(watch);
}
