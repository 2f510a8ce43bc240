#include "support/phone.h"

#include "game/map/vd-footprints.h"
#include "photo/vd-image.h"

/* Red's Tanks are a hidden element, and Lee and Hood are Red's players. */

static Served *serve_map(gboolean umpire)
{
  Served *served = served_table(umpire);
  saved_play(served->document, "map --size 72x48");
  saved_play(served->document, "position Red:1 --at 10,10");
  return served;
}

static char *find_in_state(const Served *served, const char *who, const char *path)
{
  g_autofree char *state = phone_get(served, who, "/state");
  return json_find(state, path);
}

/* A new string: the id under which that seat's map lists the piece. */
static char *find_id(const Served *served, const char *who, const char *name)
{
  g_autofree char *found = find_in_state(served, who, "$.map.pieces[*].id");
  g_auto(GStrv) ids = g_strsplit(found, "|", -1);
  for (char **id = ids; *id != NULL; id++)
    if (g_str_has_suffix(*id, name))
      return g_strdup(*id);
  g_error("%s cannot plot %s.", who, name);
}

static char *find_picture(const Served *served, const char *who, const char *path)
{
  g_autofree char *url = find_in_state(served, who, path);
  return g_strconcat("/", url, NULL);
}

static const VdPiece *find_piece(const Served *served, const char *name)
{
  return play_piece(vd_document_get_history(served->document), name);
}

static void test_no_map(void)
{
  g_autoptr(Served) served = served_table(TRUE);
  g_autofree char *state = phone_get(served, "Red", "/state");
  assert_contains(state, "\"map\":null");
  assert_answers(served, "Red", "\"error\"",
                 "{`act`: `plot`, `id`: `a`, `piece`: `0 1 Pickett`, `at`: `1,1`}");
}

static void test_pictures(void)
{
  g_autoptr(Served) served = serve_map(TRUE);
  g_autofree char *path = find_picture(served, "Red", "$.map.pictures[0].dark");
  g_autoptr(Talk) talk = talk_begin(served, served_key(served, "Red"), path, NULL);
  g_assert_cmpint(talk_finish(talk), ==, 200);
  g_autoptr(GBytes) bytes = g_bytes_new(talk->body, talk->size);
  g_autoptr(GdkPixbuf) image = vd_image_read(bytes, 4000, NULL);
  g_autofree char *width = g_strdup_printf("%d", gdk_pixbuf_get_width(image));
  assert_shows(served, "Red", "$.map.pictures[0].width", width);

  g_assert_cmpint(phone_status(served, served_key(served, "Blue"), path, NULL), ==, 404);
  g_assert_cmpint(phone_status(served, served_key(served, "Umpire"), path, NULL), ==, 404);
  saved_play(served->document, "position Red:1 --at 12,10");
  g_autofree char *later = find_picture(served, "Red", "$.map.pictures[0].dark");
  g_assert_cmpstr(later, !=, path);
}

/* Whether the middle of the seat's map is on a red cloth. */
static gboolean shows_cloth(const Served *served, const char *who)
{
  g_autofree char *path = find_picture(served, who, "$.map.pictures[0].light");
  g_autoptr(Talk) talk = talk_begin(served, served_key(served, who), path, NULL);
  g_assert_cmpint(talk_finish(talk), ==, 200);
  g_autoptr(GBytes) bytes = g_bytes_new(talk->body, talk->size);
  g_autoptr(GdkPixbuf) image = vd_image_read(bytes, 4000, NULL);
  g_autoptr(GdkPixbuf) middle = gdk_pixbuf_new_subpixbuf(image, 460, 290, 1, 1);
  return gdk_pixbuf_read_pixels(middle)[0] > gdk_pixbuf_read_pixels(middle)[1] + 100;
}

static void test_photograph_of_this_turn(void)
{
  g_autoptr(Served) served = serve_map(TRUE);
  g_assert_false(shows_cloth(served, "Blue"));
  g_autoptr(GdkPixbuf) cloth = gdk_pixbuf_new(GDK_COLORSPACE_RGB, FALSE, 8, 72, 48);
  gdk_pixbuf_fill(cloth, 0xff0000ff);
  g_autoptr(GBytes) jpeg = vd_image_encode(cloth, 72, VD_MAP_PHOTO_BYTES, NULL);
  g_autoptr(VdMapImage) photograph = vd_map_image_from_bytes(jpeg, NULL);
  g_autoptr(VdRequest) request = vd_request_new("position");
  vd_request_attach(request, photograph);
  g_autofree char *before = phone_get(served, "Blue", "/state");
  vd_record_unref(vd_access_run(served->access, request, NULL));

  g_assert_true(shows_cloth(served, "Blue"));
  g_assert_true(shows_cloth(served, "Umpire"));
  /* The first load is no larger for it. */
  g_autofree char *after = phone_get(served, "Blue", "/state");
  g_assert_cmpuint(strlen(after), ==, strlen(before));
  saved_play(served->document, "next");
  g_assert_false(shows_cloth(served, "Blue"));
}

static void test_hidden_plot(gconstpointer has_umpire)
{
  const gboolean umpire = GPOINTER_TO_INT(has_umpire);
  g_autoptr(Served) served = serve_map(umpire);
  g_autofree char *before = phone_get(served, "Blue", "/state");
  g_autofree char *tanks = find_id(served, "Red", "Tanks");
  assert_done(served, "Red",
              "{`act`: `plot`, `id`: `a`, `piece`: `%s`, `at`: `30.5,22`, `facing`: `90`}", tanks);

  const VdPiece *piece = find_piece(served, "Red:Tanks");
  const VdPlot *plot = vd_piece_plot(vd_document_get_game(served->document), piece);
  g_assert_true(umpire ? piece->pose == NULL : plot == NULL);
  const VdPose *pose = umpire ? plot->pose : piece->pose;
  g_assert_cmpint(pose->x, ==, 30500);
  g_assert_cmpint(pose->y, ==, 22000);
  g_assert_cmpint(pose->facing, ==, 90);
  g_autofree char *lines = find_in_state(served, "Red", "$.map.lines[*]");
  assert_contains(lines, "at 30.5, 22, facing 90°.");

  g_autofree char *after = phone_get(served, "Blue", "/state");
  g_assert_cmpstr(after, ==, before);
}

static void test_refusals(void)
{
  g_autoptr(Served) served = serve_map(TRUE);
  g_autofree char *tanks = find_id(served, "Red", "Tanks");
  assert_answers(served, "Blue", "Choose the piece again",
                 "{`act`: `plot`, `id`: `a`, `piece`: `%s`, `at`: `1,1`}", tanks);
  assert_answers(served, "Red", "\"error\"",
                 "{`act`: `plot`, `id`: `b`, `piece`: `%s`, `at`: `73,1`}", tanks);
  assert_answers(served, "Red", "\"error\"",
                 "{`act`: `plot`, `id`: `c`, `piece`: `%s`, `at`: `nan,1`}", tanks);
  g_assert_null(
      vd_piece_plot(vd_document_get_game(served->document), find_piece(served, "Red:Tanks")));
  assert_shows(served, "Umpire", "$.map.pieces[*].id", "");
}

/* M: a marker's move is far less than 50 in. */
static void test_warning(void)
{
  g_autoptr(Served) served = serve_map(TRUE);
  saved_play(served->document, "position Red:7 --at 10,20");
  saved_play(served->document, "position Red:17 --at 10,30");
  assert_answers(served, "Umpire", "\"warning\":null", "{`act`: `preview`, `line`: `r7 to 11,20`}");
  assert_answers(served, "Umpire", "\"warning\":\"Red 7",
                 "{`act`: `line`, `id`: `a`, `line`: `r7 to 60,20`}");
}

/* S2: within 12 in. */
static void test_scouting_range(void)
{
  static const char SCOUT[] = "{`act`: `line`, `id`: `a`, `line`: `scout recon mill wood`}";
  g_autoptr(Served) served = serve_map(FALSE);
  saved_play(served->document,
             "ground 'Mill Wood' --kind woods --outline '50,20 60,20 60,30 50,30'");
  saved_play(served->document, "position Red:Recon --at 20,25");
  assert_answers(served, "Red", "is too far", SCOUT);
  saved_play(served->document, "position Red:Recon --at 42,25");
  assert_done(served, "Red", SCOUT);
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func("/phones/map/none", test_no_map);
  g_test_add_func("/phones/map/pictures", test_pictures);
  g_test_add_func("/phones/map/photograph", test_photograph_of_this_turn);
  g_test_add_data_func("/phones/map/hidden-plot", GINT_TO_POINTER(TRUE), test_hidden_plot);
  g_test_add_data_func("/phones/map/hidden-move", GINT_TO_POINTER(FALSE), test_hidden_plot);
  g_test_add_func("/phones/map/refusals", test_refusals);
  g_test_add_func("/phones/map/warning", test_warning);
  g_test_add_func("/phones/map/scouting-range", test_scouting_range);
  return g_test_run();
}
