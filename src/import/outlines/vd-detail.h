#pragma once

#include "import/vd-force.h"

/* One of the details after a name: "4 bases veteran", "General Oak", "arrives on turn 4". */

/* A new vector of its words. */
GStrv vd_detail_split(const char *text);

gboolean vd_detail_is_number(const char *word);
/* Whether a number and what it counts begin there. */
gboolean vd_detail_is_count(GStrv word);
gboolean vd_detail_states_facts(GStrv words);
gboolean vd_detail_has_title(GStrv words);
gboolean vd_detail_looks_like_person(const char *text, const char *line);
/* 0 if it is no turn of arrival. */
int vd_detail_read_arrival(GStrv words);

/* Gives it to the formation, or else adds it to the notes. */
void vd_detail_take(VdForce *formation, const char *text, GString *notes);
