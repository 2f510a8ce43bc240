#include "posix/vd-output.h"

#include "base/vd-error.h"
#include "posix/vd-disk.h"

#include <glib/gi18n.h>

static gboolean refuse_path(const char *path, const char *why, GError **error)
{
  g_autofree char *name = g_filename_display_name(path);
  return vd_refuse(error, _("Could not write “%s”: %s"), name, why);
}

/* A scenario may have any name, or be reached through a link. */
static gboolean reads_like_a_scenario(const char *path)
{
  char start[256] = {0};
  gsize length = 0;
  g_autoptr(GFile) file = g_file_new_for_path(path);
  g_autoptr(GFileInputStream) stream = g_file_read(file, NULL, NULL);
  if (stream != NULL)
    g_input_stream_read_all(G_INPUT_STREAM(stream), start, sizeof start - 1, &length, NULL, NULL);
  return (g_str_has_prefix(start, "<?xml") || strstr(start, "<vedette") != NULL) &&
         strstr(start, "<vedette-rules") == NULL;
}

gboolean vd_output_check(const char *path, const char *scenario, GError **error)
{
  g_autofree char *folder = g_path_get_dirname(path);
  if (path[0] == '\0')
    return vd_refuse(error, _("The file needs a name."));
  if (!g_file_test(folder, G_FILE_TEST_IS_DIR))
    return refuse_path(path, _("There is no such folder."), error);

  g_autofree char *lower = g_ascii_strdown(path, -1);
  const gboolean named_so = g_str_has_suffix(lower, ".vedette");
  if (!g_file_test(path, G_FILE_TEST_EXISTS)) {
    g_autofree char *shown = g_filename_display_name(path);
    return !named_so ||
           vd_refuse(error, _("“%s” names a scenario. Choose a name with another ending."), shown);
  }
  if (!g_file_test(path, G_FILE_TEST_IS_REGULAR))
    return refuse_path(path, _("It is not an ordinary file."), error);
  if (named_so || reads_like_a_scenario(path) ||
      (scenario != NULL && vd_disk_identify(path) == vd_disk_identify(scenario) &&
       vd_disk_identify_file(path) == vd_disk_identify_file(scenario)))
    return refuse_path(path, _("It is a scenario, which would be lost."), error);
  return TRUE;
}

VdSpare *vd_output_prepare(const char *path, GBytes *bytes, VdReaders readers, GError **error)
{
  if (!vd_output_check(path, NULL, error))
    return NULL;
  g_autoptr(GError) cause = NULL;
  VdSpare *spare = vd_spare_new(path, NULL, (GBytes *[]){bytes, NULL}, readers, &cause);
  if (spare == NULL)
    refuse_path(path, cause->message, error);
  return spare;
}

gboolean vd_output_save(const char *path, GBytes *bytes, VdReaders readers, GError **error)
{
  g_autoptr(VdSpare) spare = vd_output_prepare(path, bytes, readers, error);
  g_autoptr(GError) cause = NULL;
  return spare != NULL &&
         (vd_spare_replace(spare, &cause) || refuse_path(path, cause->message, error));
}
