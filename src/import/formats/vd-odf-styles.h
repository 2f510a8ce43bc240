#pragma once

#include "import/formats/vd-package.h"

/* The styles of an OpenDocument file, as far as they indent or hide. */
typedef struct {
  GHashTable *indents; /* In spaces, by the style's name. */
  GHashTable *hidden;  /* The names of those that hide a sheet. */
  char *current;
} VdOdfStyles;

VdOdfStyles *vd_odf_styles_new(void);
void vd_odf_styles_free(VdOdfStyles *styles);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(VdOdfStyles, vd_odf_styles_free)

/* Give it every node of the file. */
void vd_odf_styles_visit(VdOdfStyles *styles, const VdXmlNode *node);
/* Of the style that the element names. */
int vd_odf_styles_indent(const VdOdfStyles *styles, const VdXmlNode *node);
gboolean vd_odf_styles_hide(const VdOdfStyles *styles, const VdXmlNode *node);
