#include "import/formats/vd-xlsx-styles.h"

enum { MAX_STYLES = 65536, MAX_INDENT = 64, LAST_DAY = 2900000 };

typedef struct {
  GArray *styles;
  GHashTable *formats; /* For the number of each of the file's own, whether it is a date's. */
  gboolean in_cell_styles;
} Styles;

static gboolean shows_date(const char *code)
{
  for (const char *p = code; p != NULL && *p != '\0'; p++) {
    if (*p == '"' || *p == '[')
      p = strchr(p + 1, *p == '"' ? '"' : ']');
    else if (strchr("\\_*", *p) != NULL && p[1] != '\0')
      p++;
    else if (strchr("dmyhDMYH", *p) != NULL)
      return TRUE;
    if (p == NULL)
      break;
  }
  return FALSE;
}

static gboolean is_date(const Styles *self, int format)
{
  gpointer own = NULL;
  if (g_hash_table_lookup_extended(self->formats, GINT_TO_POINTER(format), NULL, &own))
    return own != NULL;
  return (format >= 14 && format <= 22) || (format >= 27 && format <= 36) ||
         (format >= 45 && format <= 47) || (format >= 50 && format <= 58);
}

static gboolean visit(const VdXmlNode *node, gpointer state, GError **error)
{
  Styles *self = state;
  if (node->step != VD_XML_TEXT && g_str_equal(node->text, "cellXfs"))
    self->in_cell_styles = node->step == VD_XML_OPEN;
  if (self->styles->len == MAX_STYLES)
    return TRUE;
  if (vd_xml_is(node, VD_XML_OPEN, "numFmt")) {
    g_autofree char *code = vd_xml_attribute(node, "formatCode");
    g_hash_table_insert(self->formats, GINT_TO_POINTER(vd_xml_count(node, "numFmtId", 0)),
                        GINT_TO_POINTER(shows_date(code)));
  } else if (self->in_cell_styles && vd_xml_is(node, VD_XML_OPEN, "xf")) {
    const VdXlsxStyle style = {is_date(self, vd_xml_count(node, "numFmtId", 0))};
    g_array_append_val(self->styles, style);
  } else if (self->in_cell_styles && self->styles->len > 0 &&
             vd_xml_is(node, VD_XML_OPEN, "alignment")) {
    const int indent = vd_xml_count(node, "indent", 0);
    g_array_index(self->styles, VdXlsxStyle, self->styles->len - 1).indent =
        MIN(indent, MAX_INDENT);
  }
  return TRUE;
}

GArray *vd_xlsx_styles_read(VdPackage *package, const char *part, GError **error)
{
  g_autoptr(GArray) styles = g_array_new(FALSE, FALSE, sizeof(VdXlsxStyle));
  g_autoptr(GHashTable) formats = g_hash_table_new(NULL, NULL);
  Styles self = {styles, formats};
  if (part != NULL && vd_package_has(package, part) &&
      !vd_package_walk(package, part, visit, &self, error))
    return NULL;
  return g_steal_pointer(&styles);
}

char *vd_xlsx_spell_date(const char *days, gboolean from_1904)
{
  const double count = g_ascii_strtod(days, NULL);
  if (!(count >= 0 && count < LAST_DAY))
    return g_strdup("#NUM!");
  g_autoptr(GDateTime) start = from_1904 ? g_date_time_new_utc(1904, 1, 1, 0, 0, 0)
                                         : g_date_time_new_utc(1899, 12, 30, 0, 0, 0);
  g_autoptr(GDateTime) date = g_date_time_add_seconds(start, count * 24 * 60 * 60 + 0.5);
  return g_date_time_format(date, count < 1 ? "%H:%M" : "%Y-%m-%d");
}
