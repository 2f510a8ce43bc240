#pragma once

#include "import/formats/vd-workbook.h"
#include "import/vd-oob.h"

/* One formation a line, nested by indentation, bullets or numbers, or else by rank words. */
gboolean vd_read_outline(VdOob *oob, const char *text, VdProgress *progress, GError **error);
/* The same in cells, where each column further right is a level further down. */
gboolean vd_read_outline_cells(VdOob *oob, const VdGrid *sheet, VdProgress *progress,
                               GError **error);

/* Sets the name and all else that a clean line says: `17eme Ligne - 4 bases veteran line`. */
void vd_outline_describe(VdForce *formation, const char *line);

/* Borrowed: the officer, if the line so described names only him; else NULL. */
const char *vd_outline_find_officer(const VdForce *line);
/* Adds the commander's name to one that is only a rank. */
void vd_outline_name_after_commander(VdForce *formation);

/* A new string, or NULL: the words of a raw line, with a dash between its columns. */
char *vd_outline_clean(const char *raw, int *indent);

/* Passes "1.2 ", "a) ", or "1." and a tab, and adds the depth that they show to the marks. */
const char *vd_outline_skip_number(const char *p, int *marks);
/* Takes the 1 from "1 I Corps", if the raw line beneath it is numbered 1.1. */
void vd_outline_drop_section(VdForce *above, const char *raw);
/* "1. " may be a German ordinal, and goes only if some name reads like "1. 30th Foot". */
void vd_outline_drop_list_numbers(const GPtrArray *formations);

/* Whether the clean text, so described, is a note or a source. */
gboolean vd_outline_is_remark(const VdForce *line, const char *text);
/* Once the lines are nested. */
void vd_outline_list_doubts(VdOob *oob);

typedef struct {
  gboolean tabs;
  gboolean spaces;
} VdIndents;
/* Doubts the first line to show that both are in use. */
void vd_outline_watch_indent(VdOob *oob, VdIndents *seen, const char *raw, int number);
