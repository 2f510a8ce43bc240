#pragma once

#include "base/vd-value.h"

/* Where a value's element stands in the file. */
typedef struct {
  gconstpointer value;
  int line;
} VdElementLine;

/* What else to gather while reading. Any member may be left zero. */
typedef struct {
  int lines_before;    /* In the file, when the text is only a part of it. */
  GArray *lines;       /* VdElementLine, for the elements near the root */
  GPtrArray *comments; /* char * */
  GPtrArray *mended;   /* char *. With this, a bad attribute is noted here and passed over. */
} VdXmlReading;

/*
 * A new value of that shape from XML in any encoding that it declares. An error is
 * VD_ERROR_DAMAGED, VD_ERROR_LIMIT or VD_ERROR_NEWER, and names the line, the element and what was
 * expected.
 */
gpointer vd_xml_read(const char *text, gsize length, const VdShape *shape,
                     const VdXmlReading *reading, GError **error);

/* Makes any error one about a file, with its place. The element and the attribute may be NULL. */
void vd_xml_locate(GError **error, int line, const char *element, const char *attribute);
