#pragma once

#include "view/vd-unit.h"

/* C15: the parts of a card that can be detached, and the arithmetic of splitting and joining. */

/* A copy in which whatever was only counted is a component, a dummy's story included. */
VdUnit *vd_parts_draw(const VdUnit *unit);

/* Whether the men are counted by component, and not for the unit as a whole. */
gboolean vd_parts_have_men(const VdUnit *unit);

/* A new array of strings, all different: the card's brigades, and then its components. */
GPtrArray *vd_parts_list(const VdUnit *unit);

/*
 * Marks the components of the part that has this name, or a word of it, and returns its full name
 * in a new string; NULL if there is no one such part. The unit is from vd_parts_draw().
 */
char *vd_parts_choose(const VdUnit *drawn, const char *name, gboolean *chosen, GError **error);

/* Moves the chosen components, and their share of the men, to a new unit with no name yet. */
VdUnit *vd_parts_split(VdUnit *drawn, const gboolean *chosen);

/* The chosen components' share of that many ticks: they go with the leading wave. */
int vd_parts_share_ticks(const VdUnit *drawn, const gboolean *chosen, int ticks);

/* Adds the other's troops, each to the right of its own wave. Both are real. */
void vd_parts_join(VdUnit *unit, const VdUnit *other);
