#include "base/vd-places.h"
#include "gui/shell/vd-application.h"
#include "posix/vd-disk.h"

int main(int argc, char **argv)
{
  vd_language_init();
  vd_disk_survive_size_limit();
  g_set_application_name("Vedette");
  g_autoptr(VdApplication) application = vd_application_new(G_APPLICATION_DEFAULT_FLAGS);
  return g_application_run(G_APPLICATION(application), argc, argv);
}
