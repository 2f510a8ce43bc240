/*
 * Paints a map of 1,000 by 700 pixels, and prints pairs of CPU seconds: 2,000 outlines and 200,
 * first of 24 corners and then of 2,000.
 */

#include "game/map/vd-project-map.h"
#include "render/map/vd-map-paint.h"
#include "support/play.h"

#include <math.h>
#include <time.h>

enum { WIDTH = 1000, HEIGHT = 700, RUNS = 3 };

static VdGround *make_ground(GRand *dice, int id, int corners)
{
  const VdPoint middle = {g_rand_double_range(dice, 3, 69), g_rand_double_range(dice, 3, 45)};
  const double turn = g_rand_double_range(dice, 0, G_PI);
  VdGround *ground = vd_ground_new();
  ground->id = id;
  ground->kind = id % VD_N_GROUND_KINDS;
  ground->width = vd_map_milli(vd_ground_kind_width(ground->kind));
  ground->name = g_strdup_printf("Ground %d", id);
  ground->corners = g_array_new(FALSE, FALSE, sizeof(int));
  for (int i = 0; i < corners; i++) {
    const double share = (double)i / corners;
    const VdPoint at = vd_point_along(middle, 360 * share, 2.5 + sin(turn + 10 * G_PI * share) / 2);
    g_array_append_vals(ground->corners, (const int[]){vd_map_milli(at.x), vd_map_milli(at.y)}, 2);
  }
  return ground;
}

static double time_painting(int outlines, int corners)
{
  g_autoptr(VdHistory) history = play_new("paint");
  play(history, "map --size 72x48");
  g_autoptr(VdMapView) empty = vd_game_map_for(history->game, VD_UMPIRE);
  g_autoptr(VdMapView) view = vd_map_view_copy(empty);
  g_autoptr(GRand) dice = g_rand_new_with_seed(1);
  for (int id = 1; id <= outlines; id++)
    g_ptr_array_add(view->map->grounds, make_ground(dice, id, corners));

  cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_RGB24, WIDTH, HEIGHT);
  cairo_t *cr = cairo_create(image);
  const VdMapFrame frame =
      vd_map_frame_fit(view, (VdBox){0, 0, WIDTH, HEIGHT}, VD_MAP_LIGHT, VD_MAP_SCREEN_PEN);
  double best = G_MAXDOUBLE;
  for (int run = 0; run < RUNS; run++) {
    const clock_t start = clock();
    vd_map_paint(cr, view, NULL, &frame);
    const double spent = (double)(clock() - start) / CLOCKS_PER_SEC;
    best = MIN(best, spent);
  }
  cairo_destroy(cr);
  cairo_surface_destroy(image);
  return best;
}

int main(void)
{
  static const int CORNERS[] = {24, VD_MAX_CORNERS};
  for (gsize i = 0; i < G_N_ELEMENTS(CORNERS); i++)
    g_print("%f %f\n", time_painting(VD_MAX_GROUNDS, CORNERS[i]),
            time_painting(VD_MAX_GROUNDS / 10, CORNERS[i]));
  return 0;
}
