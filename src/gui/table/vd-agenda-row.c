#include "gui/table/vd-agenda-row.h"

#include "gui/common/vd-widgets.h"
#include "gui/common/vd-width-bin.h"
#include "gui/table/vd-ride-entry.h"
#include "gui/table/vd-table-actions.h"

#include <glib/gi18n.h>

struct _VdAgendaRow {
  GtkBox parent_instance;

  GtkLabel *section;
  GtkLabel *item_title;
  GtkLabel *item_detail;
  GtkMenuButton *item_menu;
  GMenuModel *move_menu;
  GMenuModel *figures_menu;
  GMenuModel *courier_menu;
  GMenuModel *report_menu;
  GMenuModel *crowded_menu;
  GMenuModel *arrival_menu;
  GMenuModel *dispatch_menu;

  VdRideEntry *ride; /* NULL until the row first shows a dispatch. */
  int id;
  GMenuModel *menu; /* One of the above, or NULL. */
};

G_DEFINE_FINAL_TYPE(VdAgendaRow, vd_agenda_row, GTK_TYPE_BOX)

static void act(GtkWidget *widget, const char *name, GVariant *verb)
{
  const int id = VD_AGENDA_ROW(widget)->id;
  if (g_str_equal(name, "item.ride"))
    vd_ride_entry_give(VD_AGENDA_ROW(widget)->ride, g_variant_get_string(verb, NULL));
  else if (g_str_equal(name, "item.do"))
    vd_table_do(widget, g_variant_get_string(verb, NULL), id);
  else
    vd_table_ask(widget, g_variant_get_string(verb, NULL), id);
}

/* A popover is dear, so a row gets one only when it is opened. */
static void create_popup(GtkMenuButton *button, gpointer row)
{
  gtk_menu_button_set_menu_model(button, VD_AGENDA_ROW(row)->menu);
}

static void vd_agenda_row_class_init(VdAgendaRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  VD_ENSURE_TYPES(VD_TYPE_WIDTH_BIN);
  VD_SET_TEMPLATE(klass, "table/agenda-row.ui");
  VD_BIND_CHILDREN(klass, VdAgendaRow, section, item_title, item_detail, item_menu, move_menu,
                   figures_menu, courier_menu, report_menu, crowded_menu, arrival_menu,
                   dispatch_menu);
  gtk_widget_class_install_action(widget_class, "item.do", "s", act);
  gtk_widget_class_install_action(widget_class, "item.ask", "s", act);
  gtk_widget_class_install_action(widget_class, "item.ride", "s", act);
}

static void vd_agenda_row_init(VdAgendaRow *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  gtk_menu_button_set_create_popup_func(self->item_menu, create_popup, self, NULL);
}

/* What a player wrote is shown whole, since this is where the umpire reads it. */
static void show_writing(VdAgendaRow *self, VdOpenGame *open_game, const VdAgendaItem *item)
{
  const gboolean is_dispatch = item->kind == VD_AGENDA_DISPATCH;
  gtk_label_set_ellipsize(self->item_detail, is_dispatch || item->kind == VD_AGENDA_ORDERS
                                                 ? PANGO_ELLIPSIZE_NONE
                                                 : PANGO_ELLIPSIZE_END);
  if (is_dispatch && self->ride == NULL) {
    self->ride = g_object_new(VD_TYPE_RIDE_ENTRY, NULL);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->ride));
  }
  if (self->ride != NULL)
    vd_ride_entry_offer(self->ride, open_game, is_dispatch ? item->id : 0);
}

void vd_agenda_row_show(VdAgendaRow *self, VdOpenGame *open_game, const VdAgendaItem *item,
                        gboolean first)
{
  GMenuModel *const menus[] = {
      [VD_AGENDA_MOVE] = self->move_menu,
      [VD_AGENDA_FIGURES] = self->figures_menu,
      [VD_AGENDA_COURIER] = self->courier_menu,
      [VD_AGENDA_REPORT] = self->report_menu,
      [VD_AGENDA_CROWDED] = self->crowded_menu,
      [VD_AGENDA_ARRIVAL] = self->arrival_menu,
      [VD_AGENDA_MEASURE] = NULL,
      [VD_AGENDA_DISPATCH] = self->dispatch_menu,
      [VD_AGENDA_ORDERS] = NULL,
  };
  self->menu = item->id != 0 ? menus[item->kind] : NULL;
  self->id = item->kind == VD_AGENDA_MOVE ? 0 : item->id;
  gtk_widget_set_visible(GTK_WIDGET(self->item_menu), self->menu != NULL);
  vd_label_show_text(self->section,
                     first ? vd_term_label(vd_agenda_sections, item->section) : NULL);
  vd_label_show_text(self->item_detail, item->detail);
  show_writing(self, open_game, item);
  if (g_str_equal(gtk_label_get_text(self->item_title), item->title))
    return;
  gtk_label_set_text(self->item_title, item->title);
  g_autofree char *name = g_strdup_printf(_("Actions for %s"), item->title);
  vd_widget_set_name(GTK_WIDGET(self->item_menu), name);
}

void vd_agenda_row_open_menu(VdAgendaRow *self)
{
  if (self->menu != NULL)
    gtk_menu_button_popup(self->item_menu);
}
