#pragma once

#include "import/formats/vd-workbook.h"
#include "import/outlines/vd-lines.h"

/* One formation a line, nested by indentation, bullets or numbers, or else by rank words. */
typedef struct VdOutlineReader VdOutlineReader;

VdOutlineReader *vd_outline_reader_new(VdOob *oob, const VdHints *hints, VdProgress *progress);
void vd_outline_reader_free(VdOutlineReader *reader);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(VdOutlineReader, vd_outline_reader_free)

gboolean vd_outline_reader_add_text(VdOutlineReader *reader, const char *text, GError **error);
/* Each column further right is a level further down. */
void vd_outline_reader_add_row(VdOutlineReader *reader, const VdGridRow *row);
/* Keeps the place of a table in a document. Its level is that of its highest column, if known. */
void vd_outline_reader_add_table(VdOutlineReader *reader, int number, VdRank level);

/* Builds the tree. The function may be NULL if there are no tables. */
gboolean vd_outline_reader_finish(VdOutlineReader *reader, VdReadTableAt read_table, gpointer data,
                                  GError **error);
