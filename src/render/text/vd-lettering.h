#pragma once

#include "render/vd-box.h"

#include <pango/pango.h>

/*
 * Text as Pango has shaped it and broken it into lines. It is set unhinted and at one size, and
 * measured in ems, so that one layout serves every size and device: the preview breaks lines where
 * the paper does. Layouts are cached. Ligatures are off, so that a PDF's text is as it was typed.
 * The faces are P052 and Nimbus Sans (fonts-urw-base35), with fallbacks; line breaks follow the
 * fonts that are installed. For the main thread only.
 */

typedef enum {
  VD_FACE_SANS,
  VD_FACE_SANS_BOLD,
  VD_FACE_NARROW,
  VD_FACE_CAPITALS, /* Spaced capitals, for captions. */
  VD_FACE_SERIF,
  VD_FACE_SERIF_BOLD,
  VD_FACE_SERIF_ITALIC,
  VD_N_FACES,
} VdFace;

/* An em, in a layout's own units. */
enum { VD_EM = 64 * PANGO_SCALE };

typedef struct {
  PangoLayout *layout;
  double width; /* Of the longest line. */
  int n_lines;
  gboolean splits_word; /* A word was too long for a line. */
} VdLettering;

/* Wraps at that many ems, or with 0 only at line ends. Borrowed, and good until the next call. */
const VdLettering *vd_lettering_get(const char *text, VdFace face, double wrap);
/* In ems. */
double vd_line_width(const PangoLayoutLine *line);
