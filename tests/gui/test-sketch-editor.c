#include "../support/gui.h"
#include "game/model/vd-lookup.h"
#include "gui/sketch/vd-sketch-canvas.h"
#include "gui/sketch/vd-sketch-editor.h"
#include "player/vd-sketch-view.h"

/* A card with three units in its first wave, at x = -175, 0 and 175, and two in its second. */
typedef struct {
  VdOpenGame *open_game;
  int piece;
  GtkWindow *parent;
  GtkWindow *editor;
  VdSketchCanvas *canvas;
} Fixture;

static void set_up(Fixture *f, gconstpointer unused)
{
  f->open_game = gui_open_game_new("sketch");
  gui_play(f->open_game, "add Red Pickett --as card --waves 3,2");
  f->piece = vd_lookup_piece(vd_open_game_get_game(f->open_game), "Red:Pickett", NULL)->id;
  f->parent = gui_show(gtk_label_new(NULL));
  vd_sketch_editor_present(f->parent, f->open_game, f->piece);
  g_set_weak_pointer(&f->editor, gui_find_dialog(f->parent));
  f->canvas = gui_find(f->editor, "canvas");
  gui_settle(GTK_WIDGET(f->canvas));
}

static void tear_down(Fixture *f, gconstpointer unused)
{
  if (f->editor != NULL)
    gtk_window_close(f->editor);
  gui_wait_until(f->editor == NULL);
  gui_close(f->parent);
  gui_assert_finalized(f->open_game);
}

static const VdUnit *card(const Fixture *f)
{
  return vd_game_piece(vd_open_game_get_game(f->open_game), f->piece)->unit;
}

static const VdComponent *component(const Fixture *f, int index)
{
  return card(f)->components->pdata[index];
}

static guint count_edits(const Fixture *f)
{
  const GPtrArray *done = vd_open_game_get_history(f->open_game)->done;
  guint count = 0;
  for (guint i = 0; i < done->len; i++)
    count += g_str_equal(((const VdRecord *)done->pdata[i])->command, "put");
  return count;
}

static GObject *find_controller(const Fixture *f, GType type)
{
  g_autoptr(GListModel) all = gtk_widget_observe_controllers(GTK_WIDGET(f->canvas));
  for (guint i = 0; i < g_list_model_get_n_items(all); i++) {
    g_autoptr(GObject) controller = g_list_model_get_item(all, i);
    if (G_OBJECT_TYPE(controller) == type)
      return controller;
  }
  g_assert_not_reached();
}

/* Presses and moves, in many small steps, but does not let go. Returns the offset in pixels. */
static VdPoint pull(const Fixture *f, VdPoint from, VdPoint to)
{
  GObject *gesture = find_controller(f, GTK_TYPE_GESTURE_DRAG);
  const VdPoint start = vd_sketch_canvas_locate(f->canvas, from);
  const VdPoint end = vd_sketch_canvas_locate(f->canvas, to);
  const VdPoint offset = {end.x - start.x, end.y - start.y};
  g_signal_emit_by_name(gesture, "drag-begin", start.x, start.y);
  for (int step = 1; step <= 10; step++)
    g_signal_emit_by_name(gesture, "drag-update", offset.x * step / 10, offset.y * step / 10);
  return offset;
}

static void let_go(const Fixture *f, VdPoint offset)
{
  g_signal_emit_by_name(find_controller(f, GTK_TYPE_GESTURE_DRAG), "drag-end", offset.x, offset.y);
  gui_spin();
}

static void drag(const Fixture *f, double x, double y, double to_x, double to_y)
{
  let_go(f, pull(f, (VdPoint){x, y}, (VdPoint){to_x, to_y}));
}

/* Holds a key down for so many repeats. */
static void hold(const Fixture *f, guint key, GdkModifierType with, int repeats)
{
  GObject *keys = find_controller(f, GTK_TYPE_EVENT_CONTROLLER_KEY);
  gboolean handled = FALSE;
  for (int i = 0; i < repeats; i++)
    g_signal_emit_by_name(keys, "key-pressed", key, 0, with, &handled);
  g_assert_true(handled);
  g_signal_emit_by_name(keys, "key-released", key, 0, with);
  gui_spin();
}

static void act(const Fixture *f, const char *action)
{
  g_assert_true(gtk_widget_activate_action(GTK_WIDGET(f->editor), action, NULL));
  gui_spin();
}

static void test_one_drag_is_one_undo(Fixture *f, gconstpointer unused)
{
  g_autoptr(VdUnit) before = vd_unit_copy(card(f));
  drag(f, 175, 50, 379, 446);
  g_assert_cmpuint(count_edits(f), ==, 1);
  g_assert_cmpint(component(f, 2)->x, ==, 375);
  g_assert_cmpint(component(f, 2)->y, ==, 450);
  g_assert_cmpint(component(f, 2)->wave, ==, 3);

  gui_click(f->editor, "undo");
  g_assert_true(vd_value_equal(card(f), before));
  /* The card itself was added before the editor opened. */
  g_assert_false(gtk_widget_is_sensitive(gui_find(f->editor, "undo")));
  gui_click(f->editor, "redo");
  g_assert_cmpint(component(f, 2)->wave, ==, 3);
}

static void test_a_click_or_an_abandoned_drag_changes_nothing(Fixture *f, gconstpointer unused)
{
  drag(f, 0, 50, 1, 50);
  const VdPoint offset = pull(f, (VdPoint){0, 50}, (VdPoint){300, 300});
  act(f, "sketch.escape");
  let_go(f, offset);
  g_assert_cmpuint(count_edits(f), ==, 0);
  g_assert_nonnull(f->editor);
}

static void test_without_snap_a_unit_goes_where_it_is_put(Fixture *f, gconstpointer unused)
{
  act(f, "sketch.snap");
  drag(f, 175, 50, 379, 446);
  g_assert_cmpint(component(f, 2)->x, ==, 379);
  g_assert_cmpint(component(f, 2)->y, ==, 446);
}

static void test_groups(Fixture *f, gconstpointer unused)
{
  drag(f, -300, 150, 50, 10);
  gui_type(f->editor, "group", "Kemper");
  g_signal_emit_by_name(gtk_editable_get_delegate(gui_find(f->editor, "group")), "activate");
  g_assert_cmpuint(count_edits(f), ==, 1);
  g_assert_cmpstr(component(f, 0)->group, ==, "Kemper");
  g_assert_cmpstr(component(f, 1)->group, ==, "Kemper");
  g_assert_null(component(f, 2)->group);

  /* By one of its units, and back by its name. */
  act(f, "sketch.escape");
  drag(f, 0, 50, 0, 450);
  g_assert_cmpint(component(f, 0)->wave, ==, 3);
  g_assert_cmpint(component(f, 2)->wave, ==, 1);
  act(f, "sketch.escape");
  drag(f, -90, 420, -90, 20);
  g_assert_cmpint(component(f, 0)->wave, ==, 1);
  g_assert_cmpint(component(f, 1)->wave, ==, 1);

  /* A unit that was clicked first goes alone. */
  drag(f, 0, 50, 0, 50);
  drag(f, 0, 50, 0, 450);
  g_assert_cmpint(component(f, 0)->wave, ==, 1);
  g_assert_cmpint(component(f, 1)->wave, ==, 3);
  hold(f, GDK_KEY_g, GDK_CONTROL_MASK, 1);
  hold(f, GDK_KEY_Page_Down, 0, 1);
  g_assert_cmpint(component(f, 0)->wave, ==, 2);
}

static void test_rubber_band(Fixture *f, gconstpointer unused)
{
  drag(f, -300, 150, 50, 10);
  drag(f, 0, 50, 0, 450);
  g_assert_cmpint(component(f, 0)->wave, ==, 3);
  g_assert_cmpint(component(f, 1)->wave, ==, 3);
  g_assert_cmpint(component(f, 2)->wave, ==, 1);
  gui_click(f->editor, "delete");
  g_assert_cmpuint(card(f)->components->len, ==, 3);
  g_assert_cmpuint(count_edits(f), ==, 2);
}

static void test_turning(Fixture *f, gconstpointer unused)
{
  drag(f, 0, 50, 0, 50);
  const double pixel = 100 / (vd_sketch_canvas_locate(f->canvas, (VdPoint){100, 0}).x -
                              vd_sketch_canvas_locate(f->canvas, (VdPoint){0, 0}).x);
  drag(f, 0, 25 - 26 * pixel, 200, 55);
  g_assert_cmpint(component(f, 1)->angle, ==, 90);
  gui_click(f->editor, "turn_left");
  g_assert_cmpint(component(f, 1)->angle, ==, 75);
}

static void test_layouts_and_the_room_needed(Fixture *f, gconstpointer unused)
{
  gui_click(f->editor, "form_line");
  g_assert_nonnull(
      gui_find_label(f->editor, "Needs 850 yd (17 in) of frontage and 50 yd (1 in) of depth"));
  gui_click(f->editor, "form_column");
  g_assert_cmpint(component(f, 4)->wave, ==, 5);
  g_assert_cmpuint(count_edits(f), ==, 2);
}

static void test_keys_select_and_nudge(Fixture *f, gconstpointer unused)
{
  hold(f, GDK_KEY_Right, 0, 1);
  hold(f, GDK_KEY_Right, GDK_CONTROL_MASK, 1);
  hold(f, GDK_KEY_Right, GDK_CONTROL_MASK | GDK_SHIFT_MASK, 1);
  g_assert_cmpuint(count_edits(f), ==, 0);
  hold(f, GDK_KEY_Right, 0, 4);
  g_assert_cmpuint(count_edits(f), ==, 1);
  hold(f, GDK_KEY_Left, GDK_SHIFT_MASK, 1);
  hold(f, GDK_KEY_Page_Down, 0, 2);
  g_assert_cmpint(component(f, 0)->x, ==, -175);
  g_assert_cmpint(component(f, 1)->x, ==, 95);
  g_assert_cmpint(component(f, 2)->x, ==, 270);
  g_assert_cmpint(component(f, 2)->wave, ==, 3);
}

static void assert_mark(const Fixture *f, guint index, VdMarkKind kind, const char *points)
{
  g_assert_cmpuint(card(f)->marks->len, >, index);
  const VdMark *mark = card(f)->marks->pdata[index];
  g_autoptr(GString) text = g_string_new(NULL);
  for (guint i = 0; i < mark->points->len; i++)
    g_string_append_printf(text, i > 0 ? " %d" : "%d", g_array_index(mark->points, int, i));
  g_assert_cmpint(mark->kind, ==, kind);
  g_assert_cmpstr(text->str, ==, points);
}

static void test_drawing_by_pointer(Fixture *f, gconstpointer unused)
{
  gui_click(f->editor, "tool_arrow");
  drag(f, 302, 398, 399, 101);
  assert_mark(f, 0, VD_MARK_ARROW, "300 400 400 100");
  drag(f, 400, 100, 300, 150);
  assert_mark(f, 0, VD_MARK_ARROW, "300 400 300 150");

  gui_click(f->editor, "tool_line");
  drag(f, -400, 100, -400, 100);
  drag(f, -400, 100, -333, 411);
  assert_mark(f, 1, VD_MARK_LINE, "-400 100 -333 411");

  gui_click(f->editor, "tool_text");
  drag(f, 0, 500, 0, 500);
  gui_enter(f->editor, "name", "Horse & <b>Musket");
  assert_mark(f, 2, VD_MARK_TEXT, "0 500");
  g_assert_cmpstr(((const VdMark *)card(f)->marks->pdata[2])->text, ==, "Horse & <b>Musket");

  gui_click(f->editor, "tool_text");
  drag(f, 0, 400, 0, 400);
  gui_enter(f->editor, "name", " ");
  g_assert_cmpuint(card(f)->marks->len, ==, 3);
  g_assert_cmpuint(count_edits(f), ==, 4);
}

static void test_drawing_by_keys(Fixture *f, gconstpointer unused)
{
  gui_click(f->editor, "tool_line");
  hold(f, GDK_KEY_space, 0, 1);
  hold(f, GDK_KEY_Down, 0, 4);
  hold(f, GDK_KEY_space, 0, 1);
  hold(f, GDK_KEY_Right, 0, 2);
  hold(f, GDK_KEY_Return, 0, 1);
  assert_mark(f, 0, VD_MARK_LINE, "0 0 0 100 50 100");

  gui_click(f->editor, "tool_arrow");
  hold(f, GDK_KEY_space, 0, 1);
  hold(f, GDK_KEY_Page_Down, 0, 1);
  hold(f, GDK_KEY_space, 0, 1);
  assert_mark(f, 1, VD_MARK_ARROW, "25 0 25 200");
  g_assert_cmpuint(count_edits(f), ==, 2);
}

static void test_fields(Fixture *f, gconstpointer unused)
{
  gtk_widget_activate_action(GTK_WIDGET(f->editor), "sketch.add", "s", "artillery");
  gui_enter(f->editor, "name", "Dearing’s guns");
  g_assert_cmpstr(component(f, 5)->name, ==, "Dearing’s guns");
  g_assert_cmpint(vd_unit_count_batteries(card(f)), ==, 1);
  gui_enter(f->editor, "name", "");
  g_assert_cmpstr(component(f, 5)->name, ==, "Dearing’s guns");
  g_assert_cmpuint(count_edits(f), ==, 2);

  gtk_drop_down_set_selected(gui_find(f->editor, "arm"), VD_ARM_CAVALRY);
  g_assert_cmpint(component(f, 5)->arm, ==, VD_ARM_CAVALRY);
  gtk_selection_model_select_range(gtk_list_view_get_model(gui_find(f->editor, "list")), 0, 2,
                                   TRUE);
  gtk_spin_button_set_value(gui_find(f->editor, "frontage"), 90);
  gtk_spin_button_set_value(gui_find(f->editor, "wave"), 4);
  gtk_check_button_set_active(gui_find(f->editor, "blank"), TRUE);
  g_assert_cmpint(component(f, 1)->frontage, ==, 90);
  g_assert_cmpint(component(f, 1)->y, ==, 650);
  g_assert_cmpint(component(f, 2)->frontage, ==, 150);
  g_assert_true(card(f)->blank_sketch);
}

static void test_closing_keeps_what_was_typed(Fixture *f, gconstpointer unused)
{
  drag(f, 0, 50, 0, 50);
  gui_type(f->editor, "name", "Garnett");
  gtk_window_close(f->editor);
  g_assert_cmpstr(component(f, 1)->name, ==, "Garnett");
}

static void test_it_closes_when_the_enemy_takes_the_laptop(Fixture *f, gconstpointer unused)
{
  vd_open_game_hand_to(f->open_game, vd_actor_of((VdWho){2}));
  gui_wait_until(f->editor == NULL);
  vd_sketch_editor_present(f->parent, f->open_game, f->piece);
  g_assert_null(gui_find_dialog(f->parent));
}

static void test_it_closes_when_the_card_goes(Fixture *f, gconstpointer unused)
{
  pull(f, (VdPoint){0, 50}, (VdPoint){300, 300});
  gui_play(f->open_game, "remove Red:Pickett");
  gui_wait_until(f->editor == NULL);
  g_assert_cmpuint(count_edits(f), ==, 0);
}

static void test_hits_follow_the_bands(Fixture *f, gconstpointer unused)
{
  drag(f, 175, 50, 375, 450);
  gui_play(f->open_game, "tick Red:Pickett --count 10");
  gui_play(f->open_game, "reveal Red:Pickett");
  const GArray *hits = vd_game_piece(vd_open_game_get_game(f->open_game), f->piece)->hits;
  static const int SHARES[] = {5, 5, 2, 2, 2};
  g_assert_cmpmem(hits->data, hits->len * sizeof(int), SHARES, sizeof SHARES);

  GtkWidget *view = g_object_new(VD_TYPE_SKETCH_VIEW, NULL);
  vd_sketch_view_set(VD_SKETCH_VIEW(view), card(f), hits);
  gui_close(gui_show(view));
}

static void test_editing_after_the_hits(Fixture *f, gconstpointer unused)
{
  gui_play(f->open_game, "tick Red:Pickett --count 3");
  gui_play(f->open_game, "reveal Red:Pickett");
  gui_play(f->open_game, "hits Red:Pickett 7,8,9/1,2");
  drag(f, 175, 50, 375, 450);
  g_assert_cmpint(component(f, 2)->wave, ==, 3);
  const GArray *hits = vd_game_piece(vd_open_game_get_game(f->open_game), f->piece)->hits;
  g_assert_cmpint(g_array_index(hits, int, 2), ==, 9);

  /* Once a unit goes, the ticks are shared afresh: one unit now leads, and takes them all. */
  drag(f, -175, 50, -175, 50);
  gui_click(f->editor, "delete");
  hits = vd_game_piece(vd_open_game_get_game(f->open_game), f->piece)->hits;
  g_assert_nonnull(hits);
  g_assert_cmpuint(hits->len, ==, card(f)->components->len);
  g_assert_cmpint(g_array_index(hits, int, 0), ==, 3);
}

int main(int argc, char **argv)
{
  static const struct {
    const char *path;
    void (*run)(Fixture *, gconstpointer);
  } TESTS[] = {
      {"/sketch-editor/drag", test_one_drag_is_one_undo},
      {"/sketch-editor/no-change", test_a_click_or_an_abandoned_drag_changes_nothing},
      {"/sketch-editor/no-snap", test_without_snap_a_unit_goes_where_it_is_put},
      {"/sketch-editor/rubber-band", test_rubber_band},
      {"/sketch-editor/groups", test_groups},
      {"/sketch-editor/turn", test_turning},
      {"/sketch-editor/layouts", test_layouts_and_the_room_needed},
      {"/sketch-editor/keys", test_keys_select_and_nudge},
      {"/sketch-editor/draw-by-pointer", test_drawing_by_pointer},
      {"/sketch-editor/draw-by-keys", test_drawing_by_keys},
      {"/sketch-editor/fields", test_fields},
      {"/sketch-editor/close", test_closing_keeps_what_was_typed},
      {"/sketch-editor/enemy", test_it_closes_when_the_enemy_takes_the_laptop},
      {"/sketch-editor/card-goes", test_it_closes_when_the_card_goes},
      {"/sketch-editor/hits", test_hits_follow_the_bands},
      {"/sketch-editor/after-hits", test_editing_after_the_hits},
  };
  gui_init(&argc, &argv);
  for (gsize i = 0; i < G_N_ELEMENTS(TESTS); i++)
    g_test_add(TESTS[i].path, Fixture, NULL, set_up, TESTS[i].run, tear_down);
  return g_test_run();
}
