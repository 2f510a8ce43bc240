#include "support/scene.h"

#include "base/vd-each.h"
#include "game/map/vd-footprints.h"
#include "photo/vd-posts.h"
#include "render/pages/vd-imposition.h"
#include "render/pages/vd-post-sheet.h"
#include "support/paper.h"
#include "view/vd-paper.h"

#include <math.h>

static const double PIXELS_TO_A_POINT = 2;

static Thing cut_out(cairo_surface_t *page, VdBox box)
{
  cairo_surface_t *face =
      cairo_image_surface_create(CAIRO_FORMAT_RGB24, (int)lround(box.width * PIXELS_TO_A_POINT),
                                 (int)lround(box.height * PIXELS_TO_A_POINT));
  cairo_t *cr = cairo_create(face);
  cairo_set_source_surface(cr, page, -box.x * PIXELS_TO_A_POINT, -box.y * PIXELS_TO_A_POINT);
  cairo_paint(cr);
  cairo_destroy(cr);
  return (Thing){face, .width = box.width / VD_MM, .depth = box.height / VD_MM, .lift = 0.3};
}

static void clear_thing(gpointer data)
{
  g_clear_pointer(&((Thing *)data)->face, cairo_surface_destroy);
}

static void free_thing(gpointer data)
{
  clear_thing(data);
  g_free(data);
}

static void lay_posts(Scene *scene, const VdHistory *history)
{
  g_autoptr(Pdf) pdf = paper_print(history, "what=posts");
  g_autoptr(GArray) posts =
      vd_posts_list(vd_map_size(history->game->map), history->game->options->tape);
  g_autoptr(cairo_surface_t) page = NULL;
  for (int i = 0; i < (int)posts->len; i++) {
    if (i % VD_POSTS_ON_A_PAGE == 0) {
      g_clear_pointer(&page, cairo_surface_destroy);
      page = paper_render(pdf, i / VD_POSTS_ON_A_PAGE, PIXELS_TO_A_POINT);
    }
    Thing post = cut_out(page, vd_post_sheet_box(paper_size(pdf, 0), i));
    const VdPoint at = g_array_index(posts, VdPost, i).at;
    post.at = (VdPoint){at.x * scene->unit, at.y * scene->unit};
    g_array_append_val(scene->things, post);
  }
}

static int find_piece(const VdGame *game, const VdPaper *paper, const VdOwnPiece *own)
{
  const VdSide *side = game->sides->pdata[paper->view->viewer];
  VD_EACH (const VdPiece, piece, game->pieces)
    if (piece->side == side->id && piece->number == own->number)
      return piece->id;
  g_assert_not_reached();
}

static void cut_pieces(Scene *scene, const VdHistory *history, const char *words)
{
  g_autofree char *text = g_strconcat("paper=letter ", words, " layout=fronts", NULL);
  const VdPrintChoices choices = vd_print_choices_from_text(text);
  const VdImposition imposition = vd_imposition_of(&choices, FALSE);
  g_autoptr(GPtrArray) papers = paper_gather(history, choices.what);
  g_autoptr(Pdf) pdf = paper_print(history, text);
  g_autoptr(cairo_surface_t) page = NULL;
  int pages = 0;
  VD_EACH (const VdPaper, paper, papers) {
    VD_EACH (const VdOwnPiece, own, paper->pieces) {
      const int slot = (int)own_index % (imposition.columns * imposition.rows);
      if (slot == 0) {
        g_clear_pointer(&page, cairo_surface_destroy);
        page = paper_render(pdf, pages++, PIXELS_TO_A_POINT);
      }
      Thing thing = cut_out(page, vd_imposition_slot(&imposition, slot, FALSE).box);
      thing.piece = find_piece(history->game, paper, own);
      if (vd_sheet_traits[choices.what].tokens) {
        thing.round = choices.shape == VD_BASE_ROUND;
        thing.lift = 3;
      }
      g_hash_table_insert(scene->faces, GINT_TO_POINTER(thing.piece),
                          g_memdup2(&thing, sizeof thing));
    }
  }
}

static void raise_hills(Scene *scene, const VdGame *game)
{
  g_autoptr(VdRelief) relief = vd_game_relief_new(game);
  const int rows = (int)scene->size.y / SCENE_CELL + 1;
  scene->columns = (int)scene->size.x / SCENE_CELL + 1;
  scene->levels = g_malloc((gsize)scene->columns * rows);
  const double cell = SCENE_CELL / scene->unit;
  for (int row = 0; row < rows; row++)
    for (int column = 0; column < scene->columns; column++) {
      const int level =
          vd_relief_level(relief, (VdPoint){(column + 0.5) * cell, (row + 0.5) * cell});
      scene->levels[row * scene->columns + column] = (guint8)level;
      scene->highest = MAX(scene->highest, level);
    }
}

Scene *scene_new(const VdHistory *history, const char *choices)
{
  const VdGame *game = history->game;
  const double unit = vd_tape_mm(game->options->tape);
  const VdPoint size = vd_map_size(game->map);
  Scene *scene = g_new(Scene, 1);
  *scene = (Scene){{size.x * unit, size.y * unit},
                   unit,
                   vd_game_to_tape(game, game->options->level_height) * unit,
                   .faces = g_hash_table_new_full(NULL, NULL, NULL, free_thing),
                   .things = g_array_new(FALSE, FALSE, sizeof(Thing))};
  g_array_set_clear_func(scene->things, clear_thing);
  raise_hills(scene, game);
  lay_posts(scene, history);
  g_autofree char *cards = g_strconcat("what=cards ", choices, NULL);
  g_autofree char *markers = g_strconcat(choices, " what=markers", NULL);
  if (vd_game_has_piece(game, 0, VD_MARKERS, VD_ANY_STATE))
    cut_pieces(scene, history, markers);
  if (vd_game_has_piece(game, 0, VD_CARDS, VD_ANY_STATE))
    cut_pieces(scene, history, cards);
  VD_EACH (const VdPiece, piece, game->pieces)
    if (piece->pose != NULL && piece->number != 0 && vd_game_is_present(game, piece))
      scene_put(scene, piece->id, vd_pose_point(piece->pose), piece->pose->facing);
  return scene;
}

void scene_free(Scene *scene)
{
  g_array_unref(scene->things);
  g_hash_table_unref(scene->faces);
  g_free(scene->levels);
  g_free(scene);
}

void scene_put(Scene *scene, int piece, VdPoint at, double facing)
{
  Thing thing = *(const Thing *)g_hash_table_lookup(scene->faces, GINT_TO_POINTER(piece));
  cairo_surface_reference(thing.face);
  thing.at = (VdPoint){at.x * scene->unit, at.y * scene->unit};
  thing.facing = facing;
  g_array_append_val(scene->things, thing);
}

void scene_take(Scene *scene, int piece)
{
  for (guint i = scene->things->len; i-- > 0;)
    if (scene_thing(scene, i)->piece == piece)
      g_array_remove_index(scene->things, i);
}

void scene_add_figure(Scene *scene, VdPoint millimetres, double width)
{
  const Thing figure = {
      .at = millimetres, .width = width, .depth = width, .round = TRUE, .lift = 8};
  g_array_append_val(scene->things, figure);
}

int scene_level(const Scene *scene, VdPoint millimetres)
{
  if (millimetres.x < 0 || millimetres.y < 0 || millimetres.x >= scene->size.x ||
      millimetres.y >= scene->size.y)
    return -1;
  return scene
      ->levels[(int)millimetres.y / SCENE_CELL * scene->columns + (int)millimetres.x / SCENE_CELL];
}
