#include "gui/table/vd-ride-entry.h"

#include "gui/common/vd-widgets.h"
#include "gui/table/vd-table-actions.h"
#include "gui/table/vd-table-page.h"

#include <glib/gi18n.h>

struct _VdRideEntry {
  GtkBox parent_instance;

  GtkWidget *ride;
  GtkLabel *ride_problem;

  VdOpenGame *open_game;
  int dispatch;
};

VD_DEFINE_TEMPLATE_TYPE(VdRideEntry, vd_ride_entry, GTK_TYPE_BOX)

void vd_ride_entry_give(VdRideEntry *self, const char *words)
{
  /* The ruling may take this row away. */
  g_autoptr(VdRideEntry) kept = g_object_ref(self);
  GtkWidget *page = gtk_widget_get_ancestor(GTK_WIDGET(kept), VD_TYPE_TABLE_PAGE);
  g_autofree char *line = g_strdup_printf("ride %s for %d", words, self->dispatch);
  g_autoptr(GError) error = NULL;
  g_autoptr(VdQuick) quick = vd_quick_parse(vd_open_game_get_asker(self->open_game), line, &error);
  if (quick == NULL || !vd_table_perform(GTK_WIDGET(self), self->open_game, quick, &error))
    vd_field_show_error(self->ride, self->ride_problem, error->message);
  else if (self->dispatch == 0 && page != NULL)
    vd_table_page_focus_entry(VD_TABLE_PAGE(page));
}

static void on_activate(VdRideEntry *self)
{
  vd_ride_entry_give(self, gtk_editable_get_text(GTK_EDITABLE(self->ride)));
}

void vd_ride_entry_offer(VdRideEntry *self, VdOpenGame *open_game, int dispatch)
{
  self->open_game = open_game;
  gtk_widget_set_visible(GTK_WIDGET(self), dispatch != 0);
  if (dispatch == self->dispatch)
    return;
  self->dispatch = dispatch;
  gtk_editable_set_text(GTK_EDITABLE(self->ride), "");
  vd_field_show_error(self->ride, self->ride_problem, NULL);
  g_autofree char *name = g_strdup_printf(_("The ride of dispatch %d"), dispatch);
  vd_widget_set_name(self->ride, name);
}

static void vd_ride_entry_class_init(VdRideEntryClass *klass)
{
  VD_SET_TEMPLATE(klass, "table/ride-entry.ui");
  VD_BIND_CHILDREN(klass, VdRideEntry, ride, ride_problem);
  VD_BIND_CALLBACKS(klass, on_activate);
}
