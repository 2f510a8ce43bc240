#include "gui/shell/vd-main-menu.h"

#include "gui/common/vd-widgets.h"

static void create_menu(GtkMenuButton *button, gpointer id)
{
  if (gtk_menu_button_get_menu_model(button) != NULL)
    return;
  g_autoptr(GtkBuilder) builder = VD_BUILD("shell/menus.ui");
  gtk_menu_button_set_menu_model(button, G_MENU_MODEL(gtk_builder_get_object(builder, id)));
}

void vd_main_menu_attach(GtkMenuButton *button, const char *id)
{
  gtk_menu_button_set_create_popup_func(button, create_menu, g_strdup(id), g_free);
}
