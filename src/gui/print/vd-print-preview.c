#include "gui/print/vd-print-preview.h"

#include "gui/common/vd-widgets.h"
#include "gui/print/vd-sheet-view.h"

#include <glib/gi18n.h>

struct _VdPrintPreview {
  AdwBin parent_instance;
  GtkStack *stack;
  AdwStatusPage *nothing;
  VdSheetView *sheets;
  GtkLabel *caption;
  GtkLabel *total;
  GtkLabel *unit;
  GtkAdjustment *position; /* From 1. */

  VdJob *job;
  VdSheet what;
  int pages_at_once;
};

VD_DEFINE_TEMPLATE_TYPE(VdPrintPreview, vd_print_preview, ADW_TYPE_BIN)

static int position_of(VdPrintPreview *self)
{
  return (int)gtk_adjustment_get_value(self->position);
}

static int first_page(VdPrintPreview *self)
{
  return (position_of(self) - 1) * self->pages_at_once;
}

static void paint_page(cairo_t *cr, int face, gpointer data)
{
  VdPrintPreview *self = data;
  vd_job_paint(self->job, cr, first_page(self) + face);
}

static void show_position(VdPrintPreview *self)
{
  if (self->job == NULL)
    return;
  const VdBox page = vd_job_page_box(self->job);
  vd_sheet_view_set(self->sheets,
                    (VdFaces){self->pages_at_once, page.width, page.height, paint_page, self});
  g_autofree char *caption = vd_job_describe_page(self->job, first_page(self));
  gtk_label_set_text(self->caption, caption);
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "preview.previous", position_of(self) > 1);
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "preview.next",
                                position_of(self) < gtk_adjustment_get_upper(self->position));
}

void vd_print_preview_set_job(VdPrintPreview *self, VdJob *job, const char *reason)
{
  g_clear_pointer(&self->job, vd_job_unref);
  gtk_stack_set_visible_child_name(self->stack, job != NULL ? "pages" : "nothing");
  if (job == NULL) {
    g_autofree char *markup = g_markup_escape_text(reason, -1);
    adw_status_page_set_description(self->nothing, markup);
    vd_sheet_view_set(self->sheets, (VdFaces){0});
    gtk_label_set_text(self->caption, "");
    return;
  }

  const VdSheet what = vd_job_get_choices(job)->what;
  const gboolean duplex = vd_feed_is_two_sided(vd_job_feed(job));
  self->pages_at_once = duplex ? 2 : 1;
  const int count = vd_job_count_pages(job) / self->pages_at_once;
  gtk_adjustment_configure(self->position, what == self->what ? MIN(position_of(self), count) : 1,
                           1, count, 1, 10, 0);
  /* Translators: follows the number of a page or a sheet, as in “Page 3 of 12”. */
  g_autofree char *total = g_strdup_printf(_("of %d"), count);
  gtk_label_set_text(self->total, total);
  gtk_label_set_text(self->unit, duplex ? _("Sheet") : _("Page"));
  self->what = what;
  self->job = vd_job_ref(job);
  show_position(self);
}

static void on_turn(GtkWidget *widget, const char *action, GVariant *parameter)
{
  VdPrintPreview *self = VD_PRINT_PREVIEW(widget);
  gtk_adjustment_set_value(self->position,
                           position_of(self) + (g_str_equal(action, "preview.next") ? 1 : -1));
}

static void on_zoom(VdPrintPreview *self, GtkToggleButton *button)
{
  vd_sheet_view_set_zoomed(self->sheets, gtk_toggle_button_get_active(button));
}

VD_DISPOSE(VdPrintPreview, vd_print_preview)
{
  g_clear_pointer(&self->job, vd_job_unref);
}

static void vd_print_preview_class_init(VdPrintPreviewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->dispose = vd_print_preview_dispose;
  g_type_ensure(VD_TYPE_SHEET_VIEW);
  VD_SET_TEMPLATE(klass, "print/print-preview.ui");
  VD_BIND_CHILDREN(klass, VdPrintPreview, stack, nothing, sheets, caption, total, unit, position);
  VD_BIND_CALLBACKS(klass, show_position, on_zoom);
  gtk_widget_class_install_action(widget_class, "preview.previous", NULL, on_turn);
  gtk_widget_class_install_action(widget_class, "preview.next", NULL, on_turn);
}
