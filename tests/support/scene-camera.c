#include "support/scene.h"

#include <math.h>

enum { LENS_STEPS = 4096, SAMPLES = 3, NOISES = 1 << 16 };

typedef struct {
  double x;
  double y;
  double z;
} Vector;

typedef struct {
  const Scene *scene;
  const Shot *shot;
  Vector right;
  Vector down;
  Vector ahead;
  double half_diagonal;
  float straightened[LENS_STEPS + 1]; /* By the square of the radius in the picture. */
  guint16 *light;                     /* Red, green and blue; linear, so that blur is right. */
} Film;

static Vector mix(Vector a, double of_a, Vector b, double of_b)
{
  return (Vector){a.x * of_a + b.x * of_b, a.y * of_a + b.y * of_b, a.z * of_a + b.z * of_b};
}

static double dot(Vector a, Vector b)
{
  return a.x * b.x + a.y * b.y + a.z * b.z;
}

static void aim(Film *film, const Shot *shot)
{
  const double bearing = atan2(shot->aim.x - shot->from.x, shot->aim.y - shot->from.y);
  const double dip = atan2(shot->height, vd_point_distance(shot->from, shot->aim));
  const double roll = shot->roll * G_PI / 180;
  const Vector level = {sin(bearing), cos(bearing), 0};
  const Vector right = {cos(bearing), -sin(bearing), 0};
  const Vector down = mix(level, -sin(dip), (Vector){0, 0, 1}, -cos(dip));
  film->shot = shot;
  film->ahead = mix(level, cos(dip), (Vector){0, 0, 1}, -sin(dip));
  film->right = mix(right, cos(roll), down, sin(roll));
  film->down = mix(right, -sin(roll), down, cos(roll));
  film->half_diagonal = hypot(shot->width, shot->rows) / 2;
}

VdPixel shot_project(const Shot *shot, VdPoint millimetres, double height)
{
  Film film;
  aim(&film, shot);
  const Vector to = {millimetres.x - shot->from.x, millimetres.y - shot->from.y,
                     height - shot->height};
  const double depth = MAX(dot(to, film.ahead), 1) / shot->focal;
  const VdPixel flat = {dot(to, film.right) / depth, dot(to, film.down) / depth};
  const double bent =
      (1 - shot->barrel * MIN(flat.x * flat.x + flat.y * flat.y, 2)) * film.half_diagonal;
  return (VdPixel){0.5 + flat.x * bent / shot->width, 0.5 + flat.y * bent / shot->rows};
}

static gboolean shows_table(const Scene *scene, const Shot *shot)
{
  for (int i = 0; i < 4; i++) {
    const VdPoint corner = {i & 1 ? scene->size.x : 0, i & 2 ? scene->size.y : 0};
    if (!vd_image_holds(1, 1, shot_project(shot, corner, 0)))
      return FALSE;
  }
  return TRUE;
}

Shot shot_of_table(const Scene *scene, double bearing, double height)
{
  const VdPoint middle = {scene->size.x / 2, scene->size.y / 2};
  const double east = fabs(sin(bearing * G_PI / 180));
  const double north = fabs(cos(bearing * G_PI / 180));
  const double edge = MIN(middle.x / MAX(east, 1e-6), middle.y / MAX(north, 1e-6));
  const gboolean upright = east > 0.9;
  Shot shot = {.height = height,
               .aim = vd_point_along(middle, bearing, edge * 0.25),
               .width = upright ? 3000 : 4000,
               .rows = upright ? 4000 : 3000,
               .focal = 1.2,
               .barrel = 0.03,
               .blur = 0.8,
               .noise = 3,
               .shade = 0.3,
               .quality = 85};
  for (int back = 0; back < 5000 && (back == 0 || !shows_table(scene, &shot)); back += 25)
    shot.from = vd_point_along(middle, bearing, edge + back);
  return shot;
}

static void grind_lens(Film *film)
{
  for (int i = 0; i <= LENS_STEPS; i++) {
    double share = 1;
    for (int step = 0; step < 40; step++)
      share = 1 / (1 - film->shot->barrel * MIN(share * share * i / LENS_STEPS, 2));
    film->straightened[i] = (float)share;
  }
}

/* How far the ray goes east and north, for each millimetre that it falls. FALSE for the sky. */
static inline gboolean cast(const Film *film, double column, double row, VdPoint *slope)
{
  const double x = (column - film->shot->width / 2.0) / film->half_diagonal;
  const double y = (row - film->shot->rows / 2.0) / film->half_diagonal;
  const double share = film->straightened[(int)((x * x + y * y) * (LENS_STEPS - 1) + 0.5)];
  const Vector ray = mix(mix(film->right, x, film->down, y), share, film->ahead, film->shot->focal);
  *slope = (VdPoint){ray.x / -ray.z, ray.y / -ray.z};
  return ray.z < -0.01;
}

static inline VdPoint fall(const Film *film, VdPoint slope, double height)
{
  const double drop = film->shot->height - height;
  return (VdPoint){film->shot->from.x + slope.x * drop, film->shot->from.y + slope.y * drop};
}

/* The level at which it first meets the ground; -1 for the floor. */
static inline int land(const Film *film, VdPoint slope, VdPoint *at)
{
  int level = film->scene->highest;
  for (; level >= 0; level--) {
    *at = fall(film, slope, level * film->scene->level);
    if (scene_level(film->scene, *at) >= level)
      break;
  }
  return level;
}

/* A flocked cloth, browner on the hills. */
static void expose_ground(Film *film)
{
  guint16 *out = film->light;
  for (int row = 0; row < film->shot->rows; row++)
    for (int column = 0; column < film->shot->width; column++, out += 3) {
      VdPoint slope;
      VdPoint at = {0};
      const int level = cast(film, column + 0.5, row + 0.5, &slope) ? land(film, slope, &at) : -1;
      const guint64 tuft =
          ((guint64)(int)(at.x / 3) * 7919 + (guint64)(int)(at.y / 3) * 104729) & 0xfffffff;
      const int grain = (int)((tuft * tuft & 0xffffffff) * 2654435761U >> 24 & 31);
      const int colour[3] = {level < 0 ? 92 : 70 + 22 * MIN(level, 5) + grain,
                             level < 0 ? 78 : 108 + grain, level < 0 ? 66 : 52 + grain / 2};
      for (int i = 0; i < 3; i++)
        out[i] = (guint16)(colour[i] * colour[i]);
    }
}

static void find_bounds(const Film *film, const Thing *thing, double height, int bounds[4])
{
  const Shot *shot = film->shot;
  const VdFootprint outline = {thing->at, thing->facing, thing->width + 6, thing->depth + 6};
  VdPoint corners[4];
  vd_footprint_corners(&outline, corners);
  bounds[0] = bounds[1] = G_MAXINT;
  bounds[2] = bounds[3] = 0;
  for (int i = 0; i < 4; i++) {
    const VdPixel at = shot_project(shot, corners[i], height);
    const int x = (int)(CLAMP(at.x, 0, 1) * shot->width);
    const int y = (int)(CLAMP(at.y, 0, 1) * shot->rows);
    bounds[0] = MIN(bounds[0], x);
    bounds[1] = MIN(bounds[1], y);
    bounds[2] = MAX(bounds[2], x);
    bounds[3] = MAX(bounds[3], y);
  }
}

/* At a point of it, from -0.5 to 0.5 each way. FALSE if that is off it. */
static gboolean colour_of(const Thing *thing, double x, double y, guint32 *colour)
{
  if (thing->round ? x * x + y * y >= 0.25 : MAX(fabs(x), fabs(y)) >= 0.5)
    return FALSE;
  cairo_surface_t *face = thing->face;
  *colour = 0x202848;
  if (face != NULL) {
    const gsize row = (gsize)((0.5 - y) * cairo_image_surface_get_height(face));
    const guint8 *line =
        cairo_image_surface_get_data(face) + row * cairo_image_surface_get_stride(face);
    *colour = ((const guint32 *)line)[(int)((0.5 + x) * cairo_image_surface_get_width(face))];
  }
  return TRUE;
}

static void expose_thing(Film *film, const Thing *thing)
{
  const int level = MAX(scene_level(film->scene, thing->at), 0);
  const double height = level * film->scene->level + thing->lift;
  const double s = sin(thing->facing * G_PI / 180);
  const double c = cos(thing->facing * G_PI / 180);
  int bounds[4];
  find_bounds(film, thing, height, bounds);
  for (int row = bounds[1]; row < bounds[3]; row++)
    for (int column = bounds[0]; column < bounds[2]; column++) {
      guint16 *out = film->light + 3 * ((gsize)row * film->shot->width + column);
      int sums[3] = {0};
      for (int n = 0; n < SAMPLES * SAMPLES; n++) {
        const int line = n / SAMPLES;
        VdPoint slope;
        VdPoint at;
        guint32 colour = 0;
        gboolean hit = cast(film, column + (n % SAMPLES + 0.5) / SAMPLES,
                            row + (line + 0.5) / SAMPLES, &slope) &&
                       land(film, slope, &at) <= level;
        at = fall(film, slope, height);
        at = (VdPoint){at.x - thing->at.x, at.y - thing->at.y};
        hit = hit && colour_of(thing, (at.x * c - at.y * s) / thing->width,
                               (at.x * s + at.y * c) / thing->depth, &colour);
        for (int i = 0; i < 3; i++) {
          /* Ink is not quite black, nor paper white. */
          const int shown = 36 + (int)(colour >> (16 - 8 * i) & 0xff) * 200 / 255;
          sums[i] += hit ? shown * shown : out[i];
        }
      }
      for (int i = 0; i < 3; i++)
        out[i] = (guint16)(sums[i] / (SAMPLES * SAMPLES));
    }
}

/* Gaussian, over values that lie `step` apart. The picture's rim is left as it is. */
static void blur(Film *film, gsize step)
{
  enum { RUN = 4096 };
  const gsize count = (gsize)3 * film->shot->width * film->shot->rows;
  const double sigma = MAX(film->shot->blur, 0.1);
  const gsize reach = (gsize)ceil(2.5 * sigma);
  g_autofree guint16 *sharp = g_memdup2(film->light, count * sizeof(guint16));
  for (gsize first = reach * step; first + RUN + reach * step <= count; first += RUN) {
    float sums[RUN] = {0};
    float total = 0;
    for (gsize tap = 0; tap <= 2 * reach; tap++) {
      const float weight = (float)exp(-0.5 * pow(((double)tap - (double)reach) / sigma, 2));
      const guint16 *from = sharp + first + tap * step - reach * step;
      for (int i = 0; i < RUN; i++)
        sums[i] += weight * (float)from[i];
      total += weight;
    }
    for (int i = 0; i < RUN; i++)
      film->light[first + i] = (guint16)(sums[i] / total);
  }
}

/* The light falls off to one corner, and the soft shadow of an arm lies across the picture. */
static GdkPixbuf *develop(const Film *film)
{
  const Shot *shot = film->shot;
  g_autoptr(GRand) dice = g_rand_new_with_seed(shot->seed);
  g_autofree float *noises = g_new(float, NOISES + 3 * shot->width);
  for (int i = 0; i < NOISES + 3 * shot->width; i++)
    noises[i] = (float)(shot->noise * sqrt(-2 * log(1 - g_rand_double(dice))) *
                        cos(2 * G_PI * g_rand_double(dice)));
  const float arm = (float)g_rand_double(dice);
  GdkPixbuf *image = vd_image_new_blank(shot->width, shot->rows);
  for (int row = 0; row < shot->rows; row++) {
    guint8 *out = gdk_pixbuf_get_pixels(image) + (gsize)row * gdk_pixbuf_get_rowstride(image);
    const guint16 *light = film->light + (gsize)3 * row * shot->width;
    const float *noise = noises + g_rand_int_range(dice, 0, NOISES);
    const float y = (float)row / (float)shot->rows;
    for (int i = 0; i < 3 * shot->width; i++) {
      const float x = (float)i / (float)(3 * shot->width);
      const float off = 25 * (x + 0.3F * y - arm);
      const float lit = 1 - (float)shot->shade * (0.3F * (x + y) + 0.4F / (1 + off * off));
      const int value = (int)(sqrtf(light[i]) * lit + noise[i]);
      out[i] = (guint8)CLAMP(value, 0, 255);
    }
  }
  return image;
}

GBytes *scene_photograph(const Scene *scene, const Shot *shot)
{
  g_autofree guint16 *light = g_new(guint16, (gsize)3 * shot->width * shot->rows);
  Film film = {scene, .light = light};
  aim(&film, shot);
  grind_lens(&film);
  expose_ground(&film);
  for (guint i = 0; i < scene->things->len; i++)
    expose_thing(&film, scene_thing(scene, i));
  blur(&film, 3);
  blur(&film, (gsize)3 * shot->width);

  g_autoptr(GdkPixbuf) image = develop(&film);
  g_autofree char *quality = g_strdup_printf("%d", shot->quality);
  char *data = NULL;
  gsize size = 0;
  g_assert_true(
      gdk_pixbuf_save_to_buffer(image, &data, &size, "jpeg", NULL, "quality", quality, NULL));
  return g_bytes_new_take(data, size);
}
