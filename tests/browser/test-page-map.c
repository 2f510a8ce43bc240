/* The map on a phone. Quatre Bras is on a table of 96 by 72 inches. */

#include "browser/laptop.h"
#include "game/map/vd-footprints.h"
#include "support/saved.h"

static Browser *phone;

static const VdPiece *find_piece(const Laptop *laptop, const char *name)
{
  return play_piece(vd_document_get_history(laptop->document), name);
}

static void open_map(const Laptop *laptop, const char *seat)
{
  laptop_seat(laptop, phone, seat);
  page_tap(phone, "#tab-map", "");
  page_wait_until(phone, "document.querySelector('#map-picture').naturalWidth > 0");
}

static double evaluate_number(const char *expression)
{
  g_autoptr(JsonNode) number = page_evaluate(phone, "%s", expression);
  return json_node_get_double(number);
}

/* Where the picture that is on the screen has that point of the table. */
static VdPoint find_on_screen(VdPoint point)
{
  g_autoptr(JsonNode) pixel = page_evaluate(
      phone,
      "fetch('/state', {headers: {'Vedette-Key': location.hash.slice(1)}})"
      ".then((answer) => answer.json()).then(({map}) => {"
      "  const image = document.querySelector('#map-picture');"
      "  const box = image.getBoundingClientRect();"
      "  const {width, x, y, scale} = map.pictures.find((p) => p.width === image.naturalWidth);"
      "  return [box.x + (x + %d * scale) * box.width / width,"
      "          box.y + (y - %d * scale) * box.width / width];"
      "})",
      (int)point.x, (int)point.y);
  JsonArray *pair = json_node_get_array(pixel);
  return (VdPoint){json_array_get_double_element(pair, 0), json_array_get_double_element(pair, 1)};
}

/* It rests before it lifts, or the browser takes it for a fling, which the next tap only stops. */
static GVariant *move_finger(const char *finger, VdPoint from, VdPoint to)
{
  return PARAMETERS(
      "{'type': <'pointer'>, 'id': <%s>, 'parameters': <{'pointerType': %s}>, 'actions': <["
      " {'type': <'pointerMove'>, 'x': <%i>, 'y': <%i>}, {'type': <'pointerDown'>, 'button': <0>},"
      " {'type': <'pointerMove'>, 'x': <%i>, 'y': <%i>},"
      " {'type': <'pause'>, 'duration': <150>}, {'type': <'pointerUp'>, 'button': <0>}]>}",
      finger, browser_is_chromium() ? "touch" : "mouse", (int)(from.x + 0.5), (int)(from.y + 0.5),
      (int)(to.x + 0.5), (int)(to.y + 0.5));
}

static void drag(VdPoint from, VdPoint to)
{
  browser_do(phone, "actions", PARAMETERS("{'actions': [%v]}", move_finger("thumb", from, to)));
}

static void tap_table(VdPoint point)
{
  const VdPoint pixel = find_on_screen(point);
  drag(pixel, pixel);
}

static void assert_stands_near(const VdPose *pose, VdPoint point, double tolerance)
{
  g_assert_cmpfloat_with_epsilon(vd_pose_point(pose).x, point.x, tolerance);
  g_assert_cmpfloat_with_epsilon(vd_pose_point(pose).y, point.y, tolerance);
}

static void test_zoom_and_pan(void)
{
  g_autoptr(Laptop) laptop = laptop_new(QUATRE_BRAS);
  laptop_enter(laptop, "next");
  laptop_enter(laptop, "a4 1200yd");
  open_map(laptop, "French");
  page_inspect(phone, "map");
  const double coarse = evaluate_number("document.querySelector('#map-picture').naturalWidth");
  g_assert_cmpfloat(find_on_screen((VdPoint){0, 0}).x, >, 0);
  g_assert_cmpfloat(find_on_screen((VdPoint){96, 72}).x, <, evaluate_number("innerWidth"));

  page_tap(phone, "#zoom-in", "");
  page_tap(phone, "#zoom-in", "");
  g_autofree char *finer =
      g_strdup_printf("document.querySelector('#map-picture').naturalWidth > %d", (int)coarse);
  page_wait_until(phone, finer);
  const VdPoint before = find_on_screen((VdPoint){48, 36});
  drag((VdPoint){150, 200}, (VdPoint){190, 230});
  const VdPoint after = find_on_screen((VdPoint){48, 36});
  g_assert_cmpfloat_with_epsilon(after.x - before.x, 40, 1);
  g_assert_cmpfloat_with_epsilon(after.y - before.y, 30, 1);
  page_inspect(phone, "map-zoomed");

  page_tap(phone, "#map-words summary", "");
  page_wait_for(phone, "#map-lines", "The table is 96 in by 72 in.");
  page_wait_for(phone, "#map-lines", "French 1 (Foy’s 9th Division): at ");
  page_wait_for(phone, "#map-lines", "Allied 4 (Card): at ");
  page_wait_for(phone, "#map-lines", "About 3000 men.");
}

static void test_pinch(void)
{
  g_autoptr(Laptop) laptop = laptop_new(QUATRE_BRAS);
  open_map(laptop, "French");
  const double before = find_on_screen((VdPoint){96, 0}).x - find_on_screen((VdPoint){0, 0}).x;
  browser_do(phone, "actions",
             PARAMETERS("{'actions': [%v, %v]}",
                        move_finger("thumb", (VdPoint){160, 250}, (VdPoint){155, 250}),
                        move_finger("finger", (VdPoint){260, 250}, (VdPoint){285, 250})));
  const double after = find_on_screen((VdPoint){96, 0}).x - find_on_screen((VdPoint){0, 0}).x;
  g_assert_cmpfloat_with_epsilon(after / before, 1.3, 0.02);
}

static void test_plot(void)
{
  g_autoptr(Laptop) laptop = laptop_new(QUATRE_BRAS);
  laptop_enter(laptop, "next");
  saved_play(laptop->document, "position French:Foy --at 20,30 --facing 0");
  open_map(laptop, "Reille");
  tap_table((VdPoint){20, 30});
  page_wait_for(phone, "#plot-piece :checked", "Foy");
  tap_table((VdPoint){26, 38});
  page_wait_for(phone, "#plot-hint", "A move of ");
  page_tap(phone, "#turn-left", "");
  page_inspect(phone, "map-plotting");
  page_tap(phone, "#plot .main", "Plot");
  page_wait_for(phone, "#notice", "It waits for the umpire.");
  page_wait_for(phone, "#plot-piece option", "Foy’s 9th Division · plotted");
  assert_stands_near(find_piece(laptop, "French:Foy")->pose, (VdPoint){20, 30}, 0.001);
  page_inspect(phone, "map-plotted");

  laptop_enter(laptop, "accept");
  assert_stands_near(find_piece(laptop, "French:Foy")->pose, (VdPoint){26, 38}, 0.5);
  g_assert_cmpint(find_piece(laptop, "French:Foy")->pose->facing, ==, 345);
}

/* A finger gives the list the focus first, and WebKit's driver does not. */
static void choose(const char *piece)
{
  json_node_unref(page_evaluate(phone, "document.querySelector('#plot-piece').focus()"));
  page_tap(phone, "#plot-piece option", piece);
}

static void type_place(const char *piece, const char *x, const char *y)
{
  choose(piece);
  json_node_unref(page_evaluate(phone, "document.querySelectorAll('#plot-x, #plot-y')"
                                       ".forEach((field) => field.value = '')"));
  page_type(phone, "#plot-x", x);
  page_type(phone, "#plot-y", y);
  page_tap(phone, "#plot .main", "");
  page_wait_for_count(phone, "#plot-pose", 0);
}

static void test_deploy_by_typing(void)
{
  g_autoptr(Laptop) laptop = laptop_new(QUATRE_BRAS);
  saved_play(laptop->document, "add French Voltigeurs --as hidden --stands 3");
  open_map(laptop, "French");
  type_place("Voltigeurs · not on the map", "12.5", "8");
  const VdPlot *plot = vd_piece_plot(laptop_game(laptop), find_piece(laptop, "French:Voltigeurs"));
  assert_stands_near(plot->pose, (VdPoint){12.5, 8}, 0.001);
  g_assert_false(laptop_game(laptop)->playing);

  choose("Voltigeurs · plotted");
  page_tap(phone, "#plot-off", "");
  page_wait_for(phone, "#plot-piece option", "Voltigeurs · not on the map");
}

static void test_no_umpire(void)
{
  g_autoptr(Laptop) laptop = laptop_new(QUATRE_BRAS);
  laptop_enter(laptop, "next");
  saved_play(laptop->document, "set umpire=no");
  open_map(laptop, "French");
  type_place("Foy", "40", "20");
  assert_stands_near(find_piece(laptop, "French:Foy")->pose, (VdPoint){40, 20}, 0.001);
}

int main(int argc, char **argv)
{
  g_autoptr(Browser) browser = phone = browser_new();
  g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func("/page/map/zoom-and-pan", test_zoom_and_pan);
  if (browser_is_chromium())
    g_test_add_func("/page/map/pinch", test_pinch);
  g_test_add_func("/page/map/plot", test_plot);
  g_test_add_func("/page/map/deploy-by-typing", test_deploy_by_typing);
  g_test_add_func("/page/map/no-umpire", test_no_umpire);
  return g_test_run();
}
