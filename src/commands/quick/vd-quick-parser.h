#pragma once

#include "commands/quick/vd-quick-match.h"

/* A place in a line, and which of the verb's slots are open there. */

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

/* Whether the slot could take the next words of the line. */
gboolean vd_quick_is_open(const VdQuick *quick, const VdParam *slot);
/* A switch may be cut short, down to one letter. */
const VdParam *vd_quick_find_keyword(const VdQuick *quick, const VdToken *word,
                                     gboolean short_switch);
/* The slot for the one-off modifier that this word begins, as `+2` does; or NULL. */
const VdParam *vd_quick_find_one_off(const VdQuick *quick, const VdToken *word);
/* How many words there are before the next keyword or modifier; at least one. */
guint vd_parser_count_run(const VdParser *parser);
