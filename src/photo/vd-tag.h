#pragma once

#include "photo/vd-straighten.h"

/* AprilTags of the family 36h11. Only this file knows whether Vedette was built with them. */

enum {
  VD_TAG_IDS = 587,
  VD_TAG_CELLS = 8, /* Along the black square. One more, all round it, must be white. */
};

/* Refuses, saying why, if Vedette was built without AprilTag. Then nothing below finds a thing. */
gboolean vd_tags_check_built(GError **error);

/* A bit for each black cell of the upright tag: bit 8 * row + column, from the top left. */
guint64 vd_tag_cells(int id);

typedef struct {
  int id;
  VdPixel corners[4]; /* The tag's own bottom left, bottom right, top right and top left. */
  VdPixel centre;
} VdTag;

/* A search of one picture. */
typedef struct VdTagFinder VdTagFinder;
VdTagFinder *vd_tag_finder_new(const GdkPixbuf *image);
void vd_tag_finder_free(VdTagFinder *finder);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(VdTagFinder, vd_tag_finder_free)

/* The detector needs up to 60 bytes for each pixel. A larger area is searched with wider steps. */
enum { VD_MOST_PIXELS_SEARCHED = 4000000 };

/* A new array of VdTag: those in the whole picture. An id may come twice. */
GArray *vd_tag_finder_search(VdTagFinder *finder);
/*
 * The same for a part of it, where tags are tiny. In a picture's own greys, blur spreads the white
 * over a thin black border; so this looks at the amounts of light, where it spreads both alike.
 */
GArray *vd_tag_finder_look_closely(VdTagFinder *finder, cairo_rectangle_int_t area);

/* In pixels: the distance between the nearer pair of opposite edges, and between the other. */
double vd_tag_narrow_side(const VdTag *tag);
double vd_tag_wide_side(const VdTag *tag);
