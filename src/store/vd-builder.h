#pragma once

#include "base/vd-value.h"

/*
 * Makes a tree of values from elements and attributes as a parser meets them, and refuses whatever
 * the shapes do not describe. Its errors say what was expected; the parser adds where.
 */

enum { VD_BUILDER_DEPTH = 12 };

typedef struct {
  gpointer value; /* Its parent owns it. */
  const VdShape *shape;
  guint64 given; /* A bit for each field that has been met. */
  int line;
} VdOpenElement;

typedef struct {
  const VdShape *root_shape;
  gpointer root; /* Owned. */
  VdOpenElement open[VD_BUILDER_DEPTH];
  int depth;
  int elements;
} VdBuilder;

static inline VdOpenElement *vd_builder_top(VdBuilder *builder)
{
  return builder->depth > 0 ? &builder->open[builder->depth - 1] : NULL;
}

gboolean vd_builder_open(VdBuilder *builder, const char *element, int line, GError **error);
/* The text is valid UTF-8, and need not end at its length. */
gboolean vd_builder_set(VdBuilder *builder, const char *attribute, const char *text, gsize length,
                        GError **error);
/* Checks the element. On failure it stays open. */
gboolean vd_builder_close(VdBuilder *builder, GError **error);

/* Translated: that the file is not of the kind being read. */
const char *vd_builder_wrong_kind(const VdBuilder *builder);
