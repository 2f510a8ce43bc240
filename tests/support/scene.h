#pragma once

#include "game/history/vd-history.h"
#include "photo/vd-straighten.h"

/*
 * A table to photograph: the game's map with its hills, and posts and pieces that are cut from
 * Vedette's own PDFs. The camera shares no arithmetic with the one that Vedette fits.
 */

/* Something flat. Lengths are in millimetres, from the table's south-west corner. */
typedef struct {
  cairo_surface_t *face; /* NULL for a figure: a dark disc that hides what is behind it. */
  int piece;             /* 0 for a post or a figure. */
  VdPoint at;
  double facing;
  double width;
  double depth;
  gboolean round;
  double lift; /* Above the ground. */
} Thing;

typedef struct {
  VdPoint size;
  double unit;
  double level; /* The height of one. */
  int columns;
  guint8 *levels; /* Of each cell of the table. */
  int highest;
  GHashTable *faces; /* Thing, by piece. */
  GArray *things;    /* Thing, from the lowest. The posts come first, by id. */
} Scene;

enum { SCENE_CELL = 4 };

/*
 * With its posts, and each piece that has a position. The game has a map, has tags on, and is
 * dealt. Choices are as for paper_print(); `what=covers`, `counters` or `labels` stand in for
 * cards.
 */
Scene *scene_new(const VdHistory *history, const char *choices);
void scene_free(Scene *scene);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Scene, scene_free)

/* Lays down one more copy of a piece, at a point in tape units. */
void scene_put(Scene *scene, int piece, VdPoint at, double facing);
/* Takes every copy of it off the table. Piece 0 is the posts and the figures. */
void scene_take(Scene *scene, int piece);
void scene_add_figure(Scene *scene, VdPoint millimetres, double width);
int scene_level(const Scene *scene, VdPoint millimetres);

static inline Thing *scene_thing(const Scene *scene, guint index)
{
  return &g_array_index(scene->things, Thing, index);
}

typedef struct {
  VdPoint from; /* Millimetres. */
  double height;
  VdPoint aim;
  double roll; /* Degrees. */
  int width;   /* Pixels. */
  int rows;
  double focal;  /* In half diagonals: a phone has 1.2. */
  double barrel; /* The share by which the picture's corners are drawn in. */
  double blur;   /* A standard deviation in pixels. */
  double noise;  /* The same, in grey levels. */
  double shade;  /* The share of the light that the darkest part lacks. */
  int quality;   /* Of the JPEG. */
  guint32 seed;
} Shot;

/*
 * A fair 12-megapixel photograph from that height, by someone who stands at a bearing from the
 * table's middle, and steps back until all of it is in view. From an end, the phone is upright.
 */
Shot shot_of_table(const Scene *scene, double bearing, double height);
/* Where a point of the table is, as shares of the picture's width and height. */
VdPixel shot_project(const Shot *shot, VdPoint millimetres, double height);
/* A new JPEG. */
GBytes *scene_photograph(const Scene *scene, const Shot *shot);
