#pragma once

#include "commands/quick/vd-quick-parser.h"

/* Reads the next words as the value of one slot. Those that take add it, and move past them. */

gboolean vd_parser_take(VdParser *parser, const VdParam *slot, GError **error);
/* The same, where the next word is the slot's keyword. */
gboolean vd_parser_take_keyed(VdParser *parser, const VdParam *slot, GError **error);
/* `-2 smoke` or `-2 "fog on the river"` */
gboolean vd_parser_take_one_off(VdParser *parser, const VdParam *slot, GError **error);
/* A new array: the one answer that the next words name, or those of a range such as `b14-18`. */
GPtrArray *vd_parser_pick(const VdParser *parser, const VdParam *slot, guint *used, GError **error);
