#include "gui/common/vd-style.h"

#include "gui/common/vd-widgets.h"

/* As imports of one sheet, since each provider costs a restyling. */
static void import_sheets(GString *css, const char *folder)
{
  g_auto(GStrv) names = g_resources_enumerate_children(folder, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  for (char **name = names; name != NULL && *name != NULL; name++) {
    g_autofree char *path = g_strconcat(folder, *name, NULL);
    /* The phones' page has sheets of its own, for a browser. */
    if (g_str_has_suffix(path, "/") && !g_str_equal(path, VD_RESOURCE("phone/")))
      import_sheets(css, path);
    else if (g_str_has_suffix(path, ".css"))
      g_string_append_printf(css, "@import url(\"resource://%s\");\n", path);
  }
}

void vd_style_load(void)
{
  static gboolean loaded;
  if (loaded)
    return;
  loaded = TRUE;

  GdkDisplay *display = gdk_display_get_default();
  g_autoptr(GString) css = g_string_new(NULL);
  import_sheets(css, VD_RESOURCE(""));
  g_autoptr(GtkCssProvider) provider = gtk_css_provider_new();
  gtk_css_provider_load_from_data(provider, css->str, -1);
  gtk_style_context_add_provider_for_display(display, GTK_STYLE_PROVIDER(provider),
                                             GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
  gtk_icon_theme_add_resource_path(gtk_icon_theme_get_for_display(display), VD_RESOURCE("icons"));
}
