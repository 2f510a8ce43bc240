#include "gui/import/vd-import-row.h"

#include "base/vd-text.h"
#include "gui/common/vd-widgets.h"
#include "gui/import/vd-import-item.h"

struct _VdImportRow {
  GtkBox parent_instance;
  GtkTreeExpander *expander;
  GtkCheckButton *tick;
  GtkLabel *title;
  GtkLabel *detail;
  GtkLabel *badge;
  gboolean showing;
};

VD_DEFINE_TEMPLATE_TYPE(VdImportRow, vd_import_row, GTK_TYPE_BOX)

static void on_toggled(VdImportRow *self)
{
  if (!self->showing)
    g_signal_emit_by_name(self, "ticked");
}

static void vd_import_row_class_init(VdImportRowClass *klass)
{
  VD_ADD_SIGNAL(klass, "ticked");
  VD_SET_TEMPLATE(klass, "import/row.ui");
  VD_BIND_CHILDREN(klass, VdImportRow, expander, tick, title, detail, badge);
  VD_BIND_CALLBACKS(klass, on_toggled);
}

void vd_import_row_set_text(VdImportRow *self, const char *title, const char *detail,
                            const char *badge)
{
  gtk_label_set_text(self->title, title);
  gtk_label_set_text(self->detail, vd_text_or_empty(detail));
  vd_label_show_text(self->badge, badge);
  vd_widget_set_name(GTK_WIDGET(self->tick), title);
}

void vd_import_row_set_branch(VdImportRow *self, GtkTreeListRow *branch)
{
  gtk_tree_expander_set_list_row(self->expander, branch);
  gtk_widget_set_visible(GTK_WIDGET(self->tick), branch != NULL);
}

GtkTreeListRow *vd_import_row_get_branch(VdImportRow *self)
{
  return gtk_tree_expander_get_list_row(self->expander);
}

void vd_import_row_set_ticks(VdImportRow *self, int ticked, int all)
{
  self->showing = TRUE;
  gtk_check_button_set_active(self->tick, ticked > 0);
  gtk_check_button_set_inconsistent(self->tick, ticked > 0 && ticked < all);
  self->showing = FALSE;
}

static void on_setup(GtkSignalListItemFactory *factory, GtkListItem *list_item)
{
  VdImportRow *row = g_object_new(VD_TYPE_IMPORT_ROW, NULL);
  /* A reason must be read to its end, where a tree's detail may be cut. */
  gtk_label_set_ellipsize(row->detail, PANGO_ELLIPSIZE_NONE);
  gtk_label_set_wrap(row->detail, TRUE);
  gtk_widget_remove_css_class(GTK_WIDGET(row->detail), "dim-label");
  gtk_widget_add_css_class(GTK_WIDGET(row->title), "heading");
  gtk_list_item_set_child(list_item, GTK_WIDGET(row));
}

static void on_bind(GtkSignalListItemFactory *factory, GtkListItem *list_item)
{
  const VdImportItem *item = gtk_list_item_get_item(list_item);
  vd_import_row_set_text(VD_IMPORT_ROW(gtk_list_item_get_child(list_item)), item->title,
                         item->detail, item->badge);
}

void vd_import_row_serve(GtkListView *view)
{
  g_autoptr(GtkListItemFactory) factory = gtk_signal_list_item_factory_new();
  g_signal_connect(factory, "setup", G_CALLBACK(on_setup), NULL);
  g_signal_connect(factory, "bind", G_CALLBACK(on_bind), NULL);
  gtk_list_view_set_factory(view, factory);
}
