#include "../support/application.h"
#include "../support/gui.h"

#include "gui/common/vd-widgets.h"

#include "gui/shell/vd-window.h"
#include "gui/sketch/vd-sketch-editor.h"

#include <libxml/parser.h>
#include <libxml/xpath.h>

/* A mistyped action only greys its button, and a missing icon gives no warning at all. */

G_DEFINE_AUTOPTR_CLEANUP_FUNC(xmlDoc, xmlFreeDoc)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(xmlXPathObject, xmlXPathFreeObject)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(xmlXPathContext, xmlXPathFreeContext)

static GPtrArray *ui_files;
static VdApplication *application;

static void list_ui_files(const char *folder)
{
  g_auto(GStrv) names = g_resources_enumerate_children(folder, 0, NULL);
  for (char **name = names; *name != NULL; name++) {
    g_autofree char *path = g_strconcat(folder, *name, NULL);
    if (g_str_has_suffix(path, "/"))
      list_ui_files(path);
    else if (g_str_has_suffix(path, ".ui"))
      g_ptr_array_add(ui_files, g_steal_pointer(&path));
  }
}

static xmlDoc *read_ui(const char *path)
{
  g_autoptr(GBytes) bytes = g_resources_lookup_data(path, 0, NULL);
  xmlDoc *document =
      xmlReadMemory(g_bytes_get_data(bytes, NULL), (int)g_bytes_get_size(bytes), path, NULL, 0);
  g_assert_nonnull(document);
  return document;
}

static xmlXPathObject *evaluate(xmlNode *node, const char *expression)
{
  g_autoptr(xmlXPathContext) context = xmlXPathNewContext(node->doc);
  return xmlXPathNodeEval(node, BAD_CAST expression, context);
}

static char *text_at(xmlNode *node, const char *expression)
{
  g_autofree char *as_string = g_strdup_printf("string(%s)", expression);
  g_autoptr(xmlXPathObject) result = evaluate(node, as_string);
  return g_strdup((const char *)result->stringval);
}

/* Returns how many nodes there were. */
static int check_each(const char *expression, void (*check)(const char *path, xmlNode *node))
{
  int count = 0;
  for (guint i = 0; i < ui_files->len; i++) {
    g_autoptr(xmlDoc) document = read_ui(ui_files->pdata[i]);
    g_autoptr(xmlXPathObject) found = evaluate(xmlDocGetRootElement(document), expression);
    for (int n = 0; n < xmlXPathNodeSetGetLength(found->nodesetval); n++, count++)
      check(ui_files->pdata[i], found->nodesetval->nodeTab[n]);
  }
  return count;
}

/* G_TYPE_INVALID if the file is not a template. */
static GType template_type(const char *path)
{
  g_autoptr(xmlDoc) document = read_ui(path);
  g_autofree char *name = text_at(xmlDocGetRootElement(document), "template/@class");
  if (name[0] == '\0')
    return G_TYPE_INVALID;
  g_autoptr(GtkBuilder) builder = gtk_builder_new();
  const GType type = gtk_builder_get_type_from_name(builder, name);
  if (type == G_TYPE_INVALID)
    g_error("%s: the application does not use the type %s", path, name);
  return type;
}

static void drop(gpointer object)
{
  if (GTK_IS_WINDOW(object))
    gtk_window_destroy(object);
}

static void test_builds(gconstpointer path)
{
  gui_spin();
  const GType type = template_type(path);
  if (type == GTK_TYPE_LIST_ITEM) {
    g_autoptr(GtkListItemFactory) factory =
        gtk_builder_list_item_factory_new_from_resource(NULL, path);
    GtkSelectionModel *model = GTK_SELECTION_MODEL(
        gtk_no_selection_new(G_LIST_MODEL(gtk_string_list_new((const char *[]){"row", NULL}))));
    gui_close(gui_show(gtk_list_view_new(model, g_steal_pointer(&factory))));
  } else if (type != G_TYPE_INVALID) {
    GObject *object = g_object_ref_sink(g_object_new(type, NULL));
    drop(object);
    gui_assert_finalized(object);
  } else {
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(path);
    g_autoptr(GSList) objects = gtk_builder_get_objects(builder);
    g_assert_nonnull(objects);
    for (const GSList *link = objects; link != NULL; link = link->next)
      drop(link->data);
  }
}

static gboolean find_class_action(GType type, const char *name, const GVariantType **parameter)
{
  GtkWidgetClass *widget_class = g_type_class_peek(type);
  const char *found = NULL;
  const char *property = NULL;
  GType owner = G_TYPE_INVALID;
  for (guint i = 0;
       widget_class != NULL &&
       gtk_widget_class_query_action(widget_class, i, &owner, &found, parameter, &property);
       i++)
    if (g_str_equal(found, name))
      return TRUE;
  g_autofree GType *children = g_type_children(type, NULL);
  for (const GType *child = children; *child != G_TYPE_INVALID; child++)
    if (find_class_action(*child, name, parameter))
      return TRUE;
  return FALSE;
}

static VdWindow *window;
static GtkWindow *sketch_editor;

static gboolean action_exists(const char *name, GVariant *target)
{
  const GVariantType *parameter = NULL;
  GActionGroup *group = g_str_has_prefix(name, "win.")   ? G_ACTION_GROUP(window)
                        : g_str_has_prefix(name, "app.") ? G_ACTION_GROUP(application)
                                                         : NULL;
  if ((group != NULL &&
       g_action_group_query_action(group, name + 4, NULL, &parameter, NULL, NULL, NULL)) ||
      find_class_action(GTK_TYPE_WIDGET, name, &parameter))
    return target != NULL ? parameter != NULL && g_variant_is_of_type(target, parameter)
                          : parameter == NULL;
  /* The only way to ask after an action in a group that a widget has inserted. */
  return g_str_has_prefix(name, "sketch.") &&
         gtk_widget_activate_action_variant(GTK_WIDGET(sketch_editor), name, target);
}

static void assert_action(const char *path, const char *detailed, const char *target_text)
{
  g_autofree char *name = NULL;
  g_autoptr(GVariant) target = NULL;
  g_assert_true(g_action_parse_detailed_name(detailed, &name, &target, NULL));
  if (target_text[0] != '\0')
    target = g_variant_parse(NULL, target_text, NULL, NULL, NULL);
  if (!action_exists(name, target))
    g_test_fail_printf("%s: there is no action %s that takes “%s”", path, name, target_text);
}

static void check_button(const char *path, xmlNode *node)
{
  g_autofree char *name = text_at(node, ".");
  g_autofree char *target = text_at(node, "../property[@name='action-target']");
  assert_action(path, name, target);
}

static void check_menu_item(const char *path, xmlNode *node)
{
  g_autofree char *name = text_at(node, ".");
  g_autofree char *target = text_at(node, "../attribute[@name='target']");
  g_autofree char *type = text_at(node, "../attribute[@name='target']/@type");
  g_autofree char *quoted = g_strdup_printf("'%s'", target);
  assert_action(path, name, target[0] != '\0' && type[0] == '\0' ? quoted : target);
}

static void check_shortcut(const char *path, xmlNode *node)
{
  g_autofree char *name = text_at(node, "substring-before(substring-after(., '('), ')')");
  g_autofree char *target = text_at(node, "../property[@name='arguments']");
  assert_action(path, name, target);
}

static void test_actions(void)
{
  for (guint i = 0; i < ui_files->len; i++) {
    const GType type = template_type(ui_files->pdata[i]);
    if (type != G_TYPE_INVALID)
      g_type_class_unref(g_type_class_ref(type));
  }
  g_autoptr(VdOpenGame) open_game = gui_open_game_new("actions");
  gui_play(open_game, "add Red Picton --as card --waves 3,2");
  window = vd_window_new(GTK_APPLICATION(application));
  vd_window_show_document(window, vd_open_game_get_document(open_game));
  vd_sketch_editor_present(GTK_WINDOW(window), open_game, 1);
  sketch_editor = g_object_ref(gui_find_dialog(window));
  gui_settle(GTK_WIDGET(sketch_editor));

  g_assert_false(action_exists("win.no-such-action", NULL));
  g_assert_false(action_exists("win.page", NULL));
  g_assert_cmpint(check_each("//property[@name='action-name']", check_button), >, 0);
  g_assert_cmpint(check_each("//attribute[@name='action']", check_menu_item), >, 0);
  g_assert_cmpint(check_each("//property[starts-with(., 'action(')]", check_shortcut), >, 0);
  g_auto(GStrv) with_keys = gtk_application_list_action_descriptions(GTK_APPLICATION(application));
  for (char **action = with_keys; *action != NULL; action++)
    assert_action("the accelerators", *action, "");

  gtk_window_destroy(sketch_editor);
  g_clear_object(&sketch_editor);
  gui_close(GTK_WINDOW(window));
}

static void assert_icon(const char *place, const char *name)
{
  if (!gtk_icon_theme_has_icon(gtk_icon_theme_get_for_display(gdk_display_get_default()), name))
    g_test_fail_printf("%s: there is no icon %s", place, name);
}

static void check_icon(const char *path, xmlNode *node)
{
  g_autofree char *name = text_at(node, ".");
  assert_icon(path, name);
}

static int check_icons_in_code(const char *path, const GRegex *pattern)
{
  int count = 0;
  g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
  for (const char *name; folder != NULL && (name = g_dir_read_name(folder));) {
    g_autofree char *child = g_build_filename(path, name, NULL);
    count += check_icons_in_code(child, pattern);
  }
  g_autofree char *code = NULL;
  if (!g_str_has_suffix(path, ".c") || !g_file_get_contents(path, &code, NULL, NULL))
    return count;
  g_autoptr(GMatchInfo) match = NULL;
  for (g_regex_match(pattern, code, 0, &match); g_match_info_matches(match);
       g_match_info_next(match, NULL), count++) {
    g_autofree char *name = g_match_info_fetch(match, 1);
    assert_icon(path, name);
  }
  return count;
}

static void test_icons(void)
{
  gui_spin();
  g_assert_cmpint(
      check_each("//property[contains(@name, 'icon')][contains(., '-') or contains(., '.')]",
                 check_icon),
      >, 0);
  g_autoptr(GRegex) pattern = g_regex_new("\"([a-z0-9-]+-symbolic)\"", 0, 0, NULL);
  g_assert_cmpint(check_icons_in_code(g_test_get_filename(G_TEST_DIST, "..", "src", NULL), pattern),
                  >, 0);
}

static void test_shortcuts_window_is_complete(void)
{
  gui_spin();
  g_autoptr(GBytes) bytes = g_resources_lookup_data(VD_RESOURCE("shell/shortcuts.ui"), 0, NULL);
  g_autofree char *listed = g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
  g_auto(GStrv) actions = gtk_application_list_action_descriptions(GTK_APPLICATION(application));
  g_assert_cmpuint(g_strv_length(actions), >, 0);
  for (char **action = actions; *action != NULL; action++) {
    g_auto(GStrv) keys =
        gtk_application_get_accels_for_action(GTK_APPLICATION(application), *action);
    g_autofree char *key = g_markup_escape_text(keys[0], -1);
    if (strstr(listed, key) == NULL)
      g_test_fail_printf("%s, for %s, is not in the shortcuts window", keys[0], *action);
  }
}

int main(int argc, char **argv)
{
  gui_init(&argc, &argv);
  application = start_application();
  ui_files = g_ptr_array_new_with_free_func(g_free);
  list_ui_files(VD_RESOURCE(""));
  for (guint i = 0; i < ui_files->len; i++) {
    const char *path = ui_files->pdata[i];
    g_autofree char *name = g_strconcat("/ui/builds/", path + strlen(VD_RESOURCE("")), NULL);
    g_test_add_data_func(name, path, test_builds);
  }
  g_test_add_func("/ui/actions", test_actions);
  g_test_add_func("/ui/icons", test_icons);
  g_test_add_func("/ui/shortcuts-window", test_shortcuts_window_is_complete);
  const int status = g_test_run();
  g_ptr_array_unref(ui_files);
  g_object_unref(application);
  return status;
}
