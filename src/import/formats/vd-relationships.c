#include "import/formats/vd-relationships.h"

enum { MAX_RELATIONSHIPS = 100000 };

typedef struct {
  GHashTable *parts;
  const char *folder;
} Relationships;

static gboolean visit(const VdXmlNode *node, gpointer state, GError **error)
{
  const Relationships *self = state;
  if (!vd_xml_is(node, VD_XML_OPEN, "Relationship") ||
      g_hash_table_size(self->parts) > MAX_RELATIONSHIPS)
    return TRUE;
  g_autofree char *id = vd_xml_attribute(node, "Id");
  g_autofree char *type = vd_xml_attribute(node, "Type");
  g_autofree char *target = vd_xml_attribute(node, "Target");
  const char *kind = type != NULL ? strrchr(type, '/') : NULL;
  if (id == NULL || kind == NULL || target == NULL || g_str_equal(kind, "/chartsheet"))
    return TRUE;
  g_autofree char *plain = g_uri_unescape_string(g_strdelimit(target, "\\", '/'), NULL);
  const gboolean sound = plain != NULL && g_utf8_validate(plain, -1, NULL);
  g_autofree char *path = g_canonicalize_filename(sound ? plain : target, self->folder);
  const char *part = path + strspn(path, "/");
  if (!g_hash_table_contains(self->parts, kind))
    g_hash_table_insert(self->parts, g_strdup(kind), g_strdup(part));
  g_hash_table_insert(self->parts, g_steal_pointer(&id), g_strdup(part));
  return TRUE;
}

GHashTable *vd_relationships_read(VdPackage *package, const char *part, GError **error)
{
  const char *slash = strrchr(part, '/');
  const char *name = slash != NULL ? slash + 1 : part;
  g_autofree char *folder = g_strdup_printf("/%.*s", (int)(name - part), part);
  g_autofree char *list = g_strconcat(folder + 1, "_rels/", name, ".rels", NULL);
  g_autoptr(GHashTable) parts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
  Relationships self = {parts, folder};
  if (vd_package_has(package, list) && !vd_package_walk(package, list, visit, &self, error))
    return NULL;
  return g_steal_pointer(&parts);
}
