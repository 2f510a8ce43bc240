#pragma once

#include "import/vd-oob.h"

/* What one line of an outline says, or one line in a cell of a table. */

/* A new string, or NULL: the words of a raw line, with a dash between its columns. */
char *vd_outline_clean(const char *raw, int *indent);
/* The indent of a line with no spaces and no bullet. Those of headings are less. */
enum { VD_OUTLINE_MARGIN = 8 };

/* Sets the name and all else that a clean line says: `17eme Ligne - 4 bases veteran line`. */
void vd_outline_describe(VdForce *formation, const char *line);
/* Whether the text has nothing but strengths and the like: "(800 men)". */
gboolean vd_outline_is_detail(const char *text);
/* A new vector: "Elm Brigade: 2/24th, 79th Foot" as a formation and its units. NULL for others. */
GStrv vd_outline_split_units(const char *line);
/* The same for a line that has only units: "2nd, 6th, 7th Ohio". */
GStrv vd_outline_split_list(const char *text);

/* Borrowed: the officer, if the line so described names only him; else NULL. */
const char *vd_outline_find_officer(const VdForce *line);
/* Whether the line so described gives an officer's post: "Chief of Staff: General Oak". */
gboolean vd_outline_is_staff(const VdForce *line);
/* "Major General", with the name on the next line. */
gboolean vd_outline_is_only_title(const char *line);
/* Whether it ends as only a line about an officer does: "(w)", "†", ", commanding". */
gboolean vd_outline_tells_fate(const char *text);
/* The text past "Commanded by" and the like. */
const char *vd_outline_skip_label(const char *text);
/* Adds the commander's name to one that is only a rank. */
void vd_outline_name_after_commander(VdForce *formation);

/* Passes "1.2 ", "a) ", or "1." and a tab, and adds the depth that they show to the marks. */
const char *vd_outline_skip_number(const char *p, int *marks);
/* Takes the 1 from "1 I Corps", if the raw line beneath it is numbered 1.1. */
void vd_outline_drop_section(char *above, const char *raw);
/* "1. " may be a German ordinal, and goes only if some name reads like "1. 30th Foot". */
void vd_outline_drop_list_numbers(const GPtrArray *formations);
