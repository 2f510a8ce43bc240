#pragma once

#include "commands/quick/vd-quick-match.h"

/* Shares out the words of a line among the slots of a verb. */

typedef struct {
  const char *line;
  const VdToken *word; /* The next to read. */
  const VdToken *end;
  const VdParam *mutual; /* The switch that two cards with no verb imply, or NULL. */
  VdQuick *quick;        /* Set by vd_parser_fill(). */
  guint picked;          /* How many pieces the last name, or range, stood for. */
} VdParser;

static inline guint vd_parser_left(const VdParser *parser)
{
  return (guint)(parser->end - parser->word);
}

static inline gboolean vd_is_distance(const char *text)
{
  VdDistance distance;
  return vd_distance_parse(text, VD_INCHES, &distance, NULL);
}

/* A new quick from the rest of the line. A subject that is given came before the verb. */
VdQuick *vd_parser_fill(VdParser parser, const VdAsking *asking, GError **error);

/* Whether the slot could take the next words of the line. */
gboolean vd_quick_is_open(const VdQuick *quick, const VdParam *slot);
