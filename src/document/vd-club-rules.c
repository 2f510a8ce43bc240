#include "document/vd-club-rules.h"

#include "base/vd-error.h"
#include "base/vd-field.h"
#include "base/vd-places.h"
#include "commands/vd-command.h"
#include "posix/vd-disk.h"
#include "posix/vd-output.h"
#include "rules/vd-rules-file.h"
#include "store/vd-file-shape.h"
#include "store/vd-xml-reader.h"
#include "store/vd-xml-writer.h"

#include <glib/gi18n.h>

static VdRulesFile *read_rules(const char *path, GError **error)
{
  g_autoptr(GBytes) bytes = vd_disk_read(path, error);
  if (bytes == NULL)
    return NULL;
  gsize length = 0;
  const char *text = g_bytes_get_data(bytes, &length);
  return vd_xml_read(text, length, &vd_rules_file_shape, &(VdXmlReading){0}, error);
}

VdRequest *vd_club_rules_request(const char *path, GError **error)
{
  g_autoptr(GError) cause = NULL;
  g_autoptr(VdRulesFile) rules = read_rules(path, &cause);
  if (rules == NULL) {
    g_autofree char *name = g_filename_display_name(path);
    vd_refuse(error, _("Could not read the rules in “%s”: %s"), name, cause->message);
    return NULL;
  }
  VdRequest *request = vd_request_new("load-rules");
  vd_request_attach(request, rules);
  return request;
}

gboolean vd_club_rules_save(const VdGame *game, const char *path, GError **error)
{
  g_autoptr(VdOptions) options = vd_options_new();
  for (const VdOptionSpec *spec = vd_option_specs; spec->name != NULL; spec++) {
    g_autofree char *value = vd_field_get(vd_option_field(spec), game->options);
    if (vd_rules_file_takes(spec) &&
        !vd_field_set(vd_option_field(spec), options, value, VD_INCHES, error))
      return FALSE;
  }
  g_autoptr(VdRulesFile) rules = vd_value_branch(
      &vd_rules_file_shape, &(VdRulesFile){VD_FORMAT, options, game->tables, game->own_tables});
  GString *text = g_string_new("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
  vd_xml_write(text, rules, 0);
  g_autoptr(GBytes) bytes = g_string_free_to_bytes(text);
  return vd_output_save(path, bytes, VD_READERS_USUAL, error);
}

char *vd_club_rules_example(const char *name)
{
  g_autofree char *folder = vd_data_path("rules");
  g_autofree char *path = g_strconcat(folder, G_DIR_SEPARATOR_S, name, "." VD_RULES_SUFFIX, NULL);
  return g_file_test(path, G_FILE_TEST_EXISTS) ? g_steal_pointer(&path) : NULL;
}

static char *default_path(void)
{
  return g_build_filename(g_get_user_config_dir(), "vedette", "default." VD_RULES_SUFFIX, NULL);
}

gboolean vd_default_rules_exist(void)
{
  g_autofree char *path = default_path();
  return g_file_test(path, G_FILE_TEST_EXISTS);
}

gboolean vd_default_rules_set(const VdGame *game, GError **error)
{
  g_autofree char *path = default_path();
  g_autoptr(GFile) file = g_file_new_for_path(path);
  if (game == NULL)
    return !vd_default_rules_exist() || g_file_delete(file, NULL, error);
  return vd_disk_make_folder_for(path, error) && vd_club_rules_save(game, path, error);
}

gboolean vd_default_rules_apply(VdGame **game, GError **error)
{
  if (!vd_default_rules_exist())
    return TRUE;
  g_autofree char *path = default_path();
  g_autoptr(VdRequest) request = vd_club_rules_request(path, error);
  VdGame *after = NULL;
  g_autoptr(VdRecord) record =
      request != NULL ? vd_command_run(*game, request, &after, error) : NULL;
  if (record == NULL)
    return FALSE;
  vd_game_unref(*game);
  *game = after;
  return TRUE;
}
