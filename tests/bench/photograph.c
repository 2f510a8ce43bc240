/* Renders a photograph of a scenario's table, as its map has it, for trying Vedette without one. */

#include "map/vd-corners.h"
#include "support/play.h"
#include "support/saved.h"
#include "support/scene.h"

int main(int argc, char **argv)
{
  double bearing = 180;
  double height = 1.4;
  double blur = 0.8;
  int astray = 0;
  gboolean no_posts = FALSE;
  g_autofree char *choices = NULL;
  g_autofree char *line = NULL;
  const GOptionEntry entries[] = {
      {"from", 0, 0, G_OPTION_ARG_DOUBLE, &bearing, "Where to stand; 180 is south", "DEGREES"},
      {"line", 0, 0, G_OPTION_ARG_STRING, &line,
       "For a part of the table: where to stand, and where to aim", "\"X,Y X,Y\""},
      {"height", 0, 0, G_OPTION_ARG_DOUBLE, &height, "Above the table; 1.4", "METRES"},
      {"blur", 0, 0, G_OPTION_ARG_DOUBLE, &blur, "0.8 is sharp, and 6 is hopeless", "PIXELS"},
      {"astray", 0, 0, G_OPTION_ARG_INT, &astray, "Knock this post 2 in east", "NUMBER"},
      {"no-posts", 0, 0, G_OPTION_ARG_NONE, &no_posts, "Leave the posts out"},
      {"print", 0, 0, G_OPTION_ARG_STRING, &choices, "The default is \"size=4x6 base=50\"",
       "WORDS"},
      {NULL},
  };
  g_autoptr(GOptionContext) context = g_option_context_new("SCENARIO PICTURE.jpg");
  g_option_context_set_summary(context,
                               "To show a move, copy the scenario, move pieces in the copy "
                               "with `vedette-cli position`, and photograph the copy.");
  g_option_context_add_main_entries(context, entries, NULL);
  g_autoptr(GError) error = NULL;
  g_autofree char *text = NULL;
  g_autoptr(VdHistory) history = NULL;
  if (!g_option_context_parse(context, &argc, &argv, &error) || argc != 3 ||
      !g_file_get_contents(argv[1], &text, NULL, &error) ||
      (history = saved_parse(text, &error)) == NULL || history->game->map == NULL) {
    g_printerr("%s\n",
               error != NULL ? error->message : "Name a scenario with a map, and a picture.");
    return 2;
  }

  play(history, "set tags=yes");
  play(history, "deal");
  g_autoptr(Scene) scene = scene_new(history, choices != NULL ? choices : "size=4x6 base=50");
  if (astray > 0 && astray <= (int)scene->things->len)
    scene_thing(scene, (guint)astray - 1)->at.x += 50.8;
  if (no_posts)
    scene_take(scene, 0);
  Shot shot = shot_of_table(scene, bearing, 1000 * height);
  shot.blur = blur;
  g_autoptr(GArray) points = line != NULL ? vd_points_parse(line, NULL) : NULL;
  if (points != NULL && points->len == 2) {
    const VdPoint *ends = &g_array_index(points, VdPoint, 0);
    shot.from = (VdPoint){ends[0].x * scene->unit, ends[0].y * scene->unit};
    shot.aim = (VdPoint){ends[1].x * scene->unit, ends[1].y * scene->unit};
  }
  g_autoptr(GBytes) picture = scene_photograph(scene, &shot);
  if (g_file_set_contents(argv[2], g_bytes_get_data(picture, NULL),
                          (gssize)g_bytes_get_size(picture), &error))
    return 0;
  g_printerr("%s\n", error->message);
  return 1;
}
