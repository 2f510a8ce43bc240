#pragma once

#include "commands/quick/vd-quick-parser.h"

/* Shares out the words of a line among the slots of a verb. */

/* A new quick from the rest of the line. A subject that is given came before the verb. */
VdQuick *vd_parser_fill(VdParser parser, const VdAsking *asking, GError **error);
