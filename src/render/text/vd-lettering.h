#pragma once

#include "render/vd-box.h"

/*
 * Text that is shaped and broken into lines, measured in ems so that one shaping serves every size
 * and device.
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

/* Glyphs of one font, placed from the start of their line's baseline. */
typedef struct {
  cairo_font_face_t *font;
  int line;
  double line_width;
  guint first_glyph;
  guint n_glyphs;
} VdGlyphRun;

typedef struct {
  double width; /* Of the longest line. */
  int n_lines;
  gboolean splits_word; /* A word was too long for a line. */
  GArray *runs;         /* VdGlyphRun, by line */
  GArray *glyphs;       /* cairo_glyph_t */
} VdLettering;

/* Wraps at that many ems, or with 0 only at line ends. Good until this thread's next call. */
const VdLettering *vd_lettering_get(const char *text, VdFace face, double wrap);
