#pragma once

#include "import/formats/vd-workbook.h"

/* A zip archive of XML parts, as xlsx, docx, ods and odt files are. */
typedef struct VdPackage VdPackage;

/* It borrows the bytes. */
VdPackage *vd_package_new(GBytes *bytes, VdProgress *progress, GError **error);
void vd_package_free(VdPackage *package);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(VdPackage, vd_package_free)
gboolean vd_package_has(const VdPackage *package, const char *part);
/* Whether the name of a part at its top ends so. */
gboolean vd_package_has_ending(const VdPackage *package, const char *ending);

typedef enum { VD_XML_OPEN, VD_XML_TEXT, VD_XML_CLOSE } VdXmlStep;

typedef struct {
  VdXmlStep step;
  const char *text; /* The element's name without its prefix, or else the text. */
  int n_attributes;
  const char *const *attributes; /* Five pointers each, as libxml2 has them. */
} VdXmlNode;

typedef gboolean (*VdXmlVisit)(const VdXmlNode *node, gpointer state, GError **error);

/* Streams a part past the visitor, which stops the walk by failing. */
gboolean vd_package_walk(VdPackage *package, const char *part, VdXmlVisit visit, gpointer state,
                         GError **error);

static inline gboolean vd_xml_is(const VdXmlNode *node, VdXmlStep step, const char *name)
{
  return node->step == step && g_str_equal(node->text, name);
}

/* A new string, or NULL. The name is without its prefix. */
char *vd_xml_attribute(const VdXmlNode *node, const char *name);
/* From 1 to some millions; the fallback if it is missing or anything else. */
int vd_xml_count(const VdXmlNode *node, const char *name, int fallback);
gboolean vd_xml_is_set(const VdXmlNode *node, const char *name);
