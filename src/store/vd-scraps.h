#pragma once

#include <glib.h>

/*
 * Cuts a damaged scenario into scraps that can each be read alone. An XML parser gives up at the
 * first fault; this looks only at tag names, and so finds its feet again after one.
 */

typedef enum {
  VD_SCRAP_OPTIONS,
  VD_SCRAP_TABLE,
  VD_SCRAP_SIDE,
  VD_SCRAP_PIECE,
  VD_SCRAP_RECORD,
  VD_SCRAP_UNDO,
  VD_SCRAP_REDO,
  VD_SCRAP_TOLD,
  VD_SCRAP_SETUP,   /* Its start tag. */
  VD_SCRAP_HISTORY, /* Its start tag, or the end tag of the setup. */
  VD_SCRAP_END,     /* The end tag of the scenario. */
  VD_SCRAP_STRAY,   /* What belongs to nothing. */
} VdScrapKind;

typedef struct {
  VdScrapKind kind;
  const char *text;
  gsize length;
  int line;
} VdScrap;

typedef enum {
  VD_DECODED_EXACTLY,
  VD_DECODED_BY_GUESS, /* It is not the UTF-8 that it claims to be. */
  VD_DECODED_WITH_LOSS,
} VdDecoded;

/* A new string: the file as valid UTF-8. */
char *vd_scraps_decode(GBytes *bytes, VdDecoded *how);

/* Start with only `rest` set, to the decoded file. */
typedef struct {
  const char *rest;
  int lines_before;
  gboolean no_comment_ends;
} VdScrapCutter;

/* A new string: the scrap with “&amp;” for each bare “&”. NULL if it is best read as it is. */
char *vd_scraps_mend(const VdScrap *scrap);

/* FALSE at the end of the file. */
gboolean vd_scraps_next(VdScrapCutter *cutter, VdScrap *scrap);
