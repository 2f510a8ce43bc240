#pragma once

#include <glib.h>

/*
 * Cuts a damaged scenario into fragments that can each be read alone. An XML parser gives up at the
 * first fault; this looks only at tag names, and so can go on after one.
 */

typedef enum {
  VD_FRAGMENT_OPTIONS,
  VD_FRAGMENT_TABLE,
  VD_FRAGMENT_OWN_TABLE,
  VD_FRAGMENT_SIDE,
  VD_FRAGMENT_PIECE,
  VD_FRAGMENT_MAP, /* Its start tag. */
  VD_FRAGMENT_GROUND,
  VD_FRAGMENT_MAP_IMAGE,
  VD_FRAGMENT_COMMANDER,
  VD_FRAGMENT_MAP_END,
  VD_FRAGMENT_RECORD,
  VD_FRAGMENT_UNDO,
  VD_FRAGMENT_REDO,
  VD_FRAGMENT_TOLD,
  VD_FRAGMENT_WRITTEN,
  VD_FRAGMENT_SETUP,   /* Its start tag. */
  VD_FRAGMENT_HISTORY, /* Its start tag, or the end tag of the setup. */
  VD_FRAGMENT_END,     /* The end tag of the scenario. */
  VD_FRAGMENT_STRAY,   /* What belongs to nothing. */
} VdFragmentKind;

typedef struct {
  VdFragmentKind kind;
  const char *text;
  gsize length;
  int line;
} VdFragment;

typedef enum {
  VD_DECODED_EXACTLY,
  VD_DECODED_BY_GUESS, /* It is not the UTF-8 that it claims to be. */
  VD_DECODED_WITH_LOSS,
} VdDecoded;

/* A new string: the file as valid UTF-8. */
char *vd_fragments_decode(GBytes *bytes, VdDecoded *how);

/* Start with only `rest` set, to the decoded file. */
typedef struct {
  const char *rest;
  int lines_before;
  gboolean no_comment_ends;
} VdFragmentCutter;

/* A new string: the fragment with “&amp;” for each bare “&”. NULL if it is best read as it is. */
char *vd_fragments_mend(const VdFragment *fragment);

/* A new string: the fragment less its picture. NULL if it has none with both its ends. */
char *vd_fragments_cut_pictures(const VdFragment *fragment);

/* FALSE at the end of the file. */
gboolean vd_fragments_next(VdFragmentCutter *cutter, VdFragment *fragment);
