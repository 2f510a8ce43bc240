#define _DEFAULT_SOURCE

#include "posix/vd-process.h"

#include <glib-unix.h>
#include <unistd.h>

void vd_process_fill_random(guint8 *buffer, gsize size)
{
  if (getentropy(buffer, size) != 0)
    g_error("getentropy: %s", g_strerror(errno));
}

static gboolean quit(gpointer loop)
{
  g_main_loop_quit(loop);
  return G_SOURCE_CONTINUE;
}

void vd_process_run_until_ended(GSourceOnceFunc ready, gpointer data)
{
  g_autoptr(GMainLoop) loop = g_main_loop_new(NULL, FALSE);
  const guint interrupted = g_unix_signal_add(SIGINT, quit, loop);
  const guint terminated = g_unix_signal_add(SIGTERM, quit, loop);
  ready(data);
  g_main_loop_run(loop);
  g_source_remove(interrupted);
  g_source_remove(terminated);
}
