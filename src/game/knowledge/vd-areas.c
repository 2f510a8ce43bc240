#include "game/knowledge/vd-areas.h"

#include "base/vd-error.h"
#include "base/vd-text.h"
#include "game/model/vd-name.h"
#include "map/vd-corners.h"

#include <glib/gi18n.h>

static void add(GPtrArray *areas, GHashTable *seen, const char *name)
{
  if (!vd_text_is_empty(name) && g_hash_table_add(seen, vd_name_key(name)))
    g_ptr_array_add(areas, g_strdup(name));
}

static GPtrArray *list(const VdGame *game, gboolean all)
{
  GPtrArray *areas = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  /* Semicolons part the names if there are any, so that a name can have a comma. */
  const char *agreed = vd_text_or_empty(game->options->areas);
  g_auto(GStrv) names = g_strsplit(agreed, strchr(agreed, ';') != NULL ? ";" : ",", -1);
  for (char **name = names; *name != NULL; name++)
    add(areas, seen, g_strstrip(*name));
  if (game->map != NULL)
    VD_EACH (const VdGround, ground, game->map->grounds)
      if (ground->kind != VD_GROUND_ZONE)
        add(areas, seen, ground->name);
  for (guint i = 0; all && i < game->pieces->len; i++)
    add(areas, seen, ((const VdPiece *)game->pieces->pdata[i])->unit->area);
  for (guint i = 0; all && i < game->areas->len; i++)
    add(areas, seen, ((const VdPassage *)game->areas->pdata[i])->obstacle);
  return areas;
}

GPtrArray *vd_areas_list_agreed(const VdGame *game)
{
  return list(game, FALSE);
}

GPtrArray *vd_areas_list(const VdGame *game)
{
  return list(game, TRUE);
}

const char *vd_areas_find(const GPtrArray *areas, const char *name)
{
  for (guint i = 0; i < areas->len; i++)
    if (vd_name_same(areas->pdata[i], name))
      return areas->pdata[i];
  return NULL;
}

gboolean vd_areas_check(const VdGame *game, const char *name, GError **error)
{
  g_autoptr(GPtrArray) agreed = vd_areas_list_agreed(game);
  VdPoint point;
  if (name == NULL || agreed->len == 0 || vd_areas_find(agreed, name) != NULL ||
      (game->map != NULL && vd_point_parse(name, &point, NULL)))
    return TRUE;
  g_autoptr(GString) names = g_string_new(NULL);
  VD_EACH (const char, each, agreed)
    vd_text_append(names, "; ", each);
  return vd_refuse(error, _("“%s” is not one of the agreed areas: %s."), name, names->str);
}
