#include "gui/help/vd-help-window.h"

#include "base/vd-each.h"
#include "gui/common/vd-widgets.h"
#include "gui/help/vd-help-view.h"

struct _VdHelpWindow {
  AdwWindow parent;

  GtkEditable *search;
  GtkListBox *topics;
  GtkScrolledWindow *scroller;
  AdwClamp *clamp;

  VdManual *manual;
  GPtrArray *trail; /* char *: the references followed, the present one last */
};

G_DEFINE_FINAL_TYPE(VdHelpWindow, vd_help_window, ADW_TYPE_WINDOW)

static const VdHelpPage *page_of(VdHelpWindow *self, GtkListBoxRow *row)
{
  return self->manual->pages->pdata[gtk_list_box_row_get_index(row)];
}

static GtkWidget *find_section(GtkWidget *view, const char *id)
{
  GtkWidget *child = gtk_widget_get_first_child(view);
  while (child != NULL && g_strcmp0(gtk_widget_get_name(child), id) != 0)
    child = gtk_widget_get_next_sibling(child);
  return child;
}

static gboolean scroll_to_section(GtkWidget *section, GdkFrameClock *clock, gpointer adjustment)
{
  graphene_rect_t bounds;
  if (gtk_widget_get_height(section) == 0)
    return G_SOURCE_CONTINUE;
  if (gtk_widget_compute_bounds(section, gtk_widget_get_parent(section), &bounds))
    gtk_adjustment_set_value(adjustment, bounds.origin.y);
  return G_SOURCE_REMOVE;
}

static void show_last(VdHelpWindow *self)
{
  const char *reference = self->trail->pdata[self->trail->len - 1];
  const VdHelpPage *page = vd_manual_find(self->manual, reference);
  guint index = 0;
  g_ptr_array_find(self->manual->pages, page, &index);
  gtk_list_box_select_row(self->topics, gtk_list_box_get_row_at_index(self->topics, (int)index));
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "help.back", self->trail->len > 1);

  GtkWidget *view = vd_help_view_new(self->manual, self->manual->pages->pdata[index]);
  GtkAdjustment *adjustment = gtk_scrolled_window_get_vadjustment(self->scroller);
  adw_clamp_set_child(self->clamp, view);
  gtk_adjustment_set_value(adjustment, 0);
  const char *id = strchr(reference, '#');
  GtkWidget *section = id != NULL ? find_section(view, id + 1) : NULL;
  if (section != NULL)
    gtk_widget_add_tick_callback(section, scroll_to_section, adjustment, NULL);
}

static void follow(VdHelpWindow *self, const char *reference)
{
  if (vd_manual_find(self->manual, reference) == NULL)
    reference = "index";
  if (self->trail->len > 0 && g_str_equal(self->trail->pdata[self->trail->len - 1], reference))
    return;
  g_ptr_array_add(self->trail, g_strdup(reference));
  show_last(self);
}

/* The focus goes to the page, so that the arrow keys scroll it. */
static void on_show(GtkWidget *widget, const char *action, GVariant *reference)
{
  VdHelpWindow *self = VD_HELP_WINDOW(widget);
  gtk_window_set_focus(GTK_WINDOW(self), GTK_WIDGET(self->scroller));
  follow(self, g_variant_get_string(reference, NULL));
}

static void on_back(GtkWidget *widget, const char *action, GVariant *parameter)
{
  VdHelpWindow *self = VD_HELP_WINDOW(widget);
  g_ptr_array_set_size(self->trail, (int)self->trail->len - 1);
  show_last(self);
}

static void on_search(GtkWidget *widget, const char *action, GVariant *parameter)
{
  gtk_widget_grab_focus(GTK_WIDGET(VD_HELP_WINDOW(widget)->search));
}

static void on_topic_selected(VdHelpWindow *self, GtkListBoxRow *row)
{
  if (row == NULL || self->trail->len == 0)
    return;
  const char *present = self->trail->pdata[self->trail->len - 1];
  if (vd_manual_find(self->manual, present) != page_of(self, row))
    follow(self, page_of(self, row)->id);
}

static gboolean is_found(GtkListBoxRow *row, gpointer window)
{
  VdHelpWindow *self = window;
  return vd_help_page_matches(page_of(self, row), gtk_editable_get_text(self->search));
}

static void on_search_activated(VdHelpWindow *self)
{
  for (int i = 1; i < (int)self->manual->pages->len; i++) {
    GtkListBoxRow *row = gtk_list_box_get_row_at_index(self->topics, i);
    if (is_found(row, self)) {
      gtk_list_box_select_row(self->topics, row);
      gtk_widget_grab_focus(GTK_WIDGET(row));
      return;
    }
  }
}

VD_FINALIZE(VdHelpWindow, vd_help_window)
{
  g_clear_pointer(&self->manual, vd_manual_free);
  g_ptr_array_unref(self->trail);
}

static void vd_help_window_class_init(VdHelpWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->finalize = vd_help_window_finalize;
  VD_SET_TEMPLATE(klass, "help/help-window.ui");
  VD_BIND_CHILDREN(klass, VdHelpWindow, search, topics, scroller, clamp);
  VD_BIND_CALLBACKS(klass, on_topic_selected, on_search_activated, gtk_list_box_invalidate_filter,
                    gtk_window_close);
  gtk_widget_class_install_action(widget_class, "help.show", "s", on_show);
  gtk_widget_class_install_action(widget_class, "help.back", NULL, on_back);
  gtk_widget_class_install_action(widget_class, "help.search", NULL, on_search);
}

static void vd_help_window_init(VdHelpWindow *self)
{
  self->trail = g_ptr_array_new_with_free_func(g_free);
  gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWindow *vd_help_window_new(VdManual *manual)
{
  VdHelpWindow *self = g_object_new(VD_TYPE_HELP_WINDOW, NULL);
  self->manual = manual;
  VD_EACH (const VdHelpPage, page, manual->pages) {
    GtkWidget *label =
        g_object_new(GTK_TYPE_LABEL, "label", page->title, "xalign", 0.0F, "wrap", TRUE, NULL);
    gtk_list_box_append(self->topics, label);
    vd_widget_set_name(gtk_widget_get_parent(label), page->title);
  }
  gtk_list_box_set_filter_func(self->topics, is_found, self, NULL);
  return GTK_WINDOW(self);
}
