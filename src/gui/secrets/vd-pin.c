#include "gui/secrets/vd-pin.h"

#include "access/vd-passphrase.h"
#include "base/vd-error.h"
#include "posix/vd-disk.h"
#include "posix/vd-spare.h"

#include <glib/gi18n.h>

enum { SHORTEST = 4 };

static char *pin_path(void)
{
  return g_build_filename(g_get_user_data_dir(), "vedette", "pin", NULL);
}

gboolean vd_pin_is_set(void)
{
  g_autofree char *path = pin_path();
  return g_file_test(path, G_FILE_TEST_EXISTS);
}

gboolean vd_pin_set(const char *pin, GError **error)
{
  if (g_utf8_strlen(pin, -1) < SHORTEST)
    return vd_refuse(error, _("A PIN needs at least four characters."));
  g_autofree char *path = pin_path();
  g_autofree char *hash = vd_passphrase_hash(pin);
  g_autoptr(GBytes) bytes = g_bytes_new_static(hash, strlen(hash));
  return vd_disk_make_folder_for(path, error) &&
         vd_spare_create(path, (GBytes *[]){bytes, NULL}, error);
}

gboolean vd_pin_clear(const char *pin, GError **error)
{
  if (!vd_pin_is_set())
    return TRUE;
  g_autofree char *path = pin_path();
  g_autofree char *hash = NULL;
  if (!g_file_get_contents(path, &hash, NULL, error))
    return FALSE;
  if (!vd_passphrase_opens(hash, pin))
    return vd_refuse(error, _("That is not the PIN."));
  g_autoptr(GFile) file = g_file_new_for_path(path);
  return g_file_delete(file, NULL, error);
}
