#include "gui/secrets/vd-curtain.h"

#include "gui/common/vd-widgets.h"
#include "gui/secrets/vd-pin.h"

#include <glib/gi18n.h>

struct _VdCurtain {
  GtkBox parent_instance;

  GtkStack *pages;
  GtkWidget *new_pin;
  GtkWidget *new_pin_again;
  GtkLabel *new_pin_problem;
  GtkWidget *pin;
  GtkLabel *pin_problem;
};

G_DEFINE_FINAL_TYPE(VdCurtain, vd_curtain, GTK_TYPE_BOX)

gboolean vd_curtain_is_locked(GtkWidget *widget)
{
  return VD_IS_CURTAIN(widget) &&
         g_str_equal(gtk_stack_get_visible_child_name(VD_CURTAIN(widget)->pages), "locked");
}

static gboolean vd_curtain_grab_focus(GtkWidget *widget)
{
  return vd_curtain_is_locked(widget)
             ? gtk_widget_grab_focus(VD_CURTAIN(widget)->pin)
             : GTK_WIDGET_CLASS(vd_curtain_parent_class)->grab_focus(widget);
}

static const char *typed(GtkWidget *entry)
{
  return gtk_editable_get_text(GTK_EDITABLE(entry));
}

static void ask_for_new_pin(VdCurtain *self, const char *problem)
{
  gtk_editable_set_text(GTK_EDITABLE(self->new_pin), "");
  gtk_editable_set_text(GTK_EDITABLE(self->new_pin_again), "");
  vd_field_show_error(self->new_pin, self->new_pin_problem, problem);
  gtk_stack_set_visible_child_name(self->pages, "choose");
  gtk_widget_grab_focus(self->new_pin);
}

static void on_choose(VdCurtain *self)
{
  ask_for_new_pin(self, NULL);
}

static void on_cancel(VdCurtain *self)
{
  gtk_stack_set_visible_child_name(self->pages, "down");
  gtk_widget_grab_focus(GTK_WIDGET(self));
}

static void on_lock(VdCurtain *self)
{
  /* A handler of the signal takes this screen away. */
  g_autoptr(VdCurtain) kept = g_object_ref(self);
  g_autoptr(GError) error = NULL;
  if (!g_str_equal(typed(self->new_pin), typed(self->new_pin_again)))
    ask_for_new_pin(self, _("The two PINs differ."));
  else if (!vd_pin_set(typed(self->new_pin), &error))
    ask_for_new_pin(self, error->message);
  else
    g_signal_emit_by_name(kept, "locked");
}

static void on_unlock(VdCurtain *self)
{
  g_autoptr(VdCurtain) kept = g_object_ref(self);
  g_autoptr(GError) error = NULL;
  if (vd_pin_clear(typed(self->pin), &error)) {
    g_signal_emit_by_name(kept, "unlocked");
    return;
  }
  gtk_editable_set_text(GTK_EDITABLE(self->pin), "");
  vd_field_show_error(self->pin, self->pin_problem, error->message);
  gtk_widget_grab_focus(self->pin);
}

/* A window that opens locked has the curtain before it can have a focus. */
static void vd_curtain_map(GtkWidget *widget)
{
  GTK_WIDGET_CLASS(vd_curtain_parent_class)->map(widget);
  gtk_widget_grab_focus(widget);
}

static void vd_curtain_class_init(VdCurtainClass *klass)
{
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(klass);
  widget->grab_focus = vd_curtain_grab_focus;
  widget->map = vd_curtain_map;
  VD_ADD_SIGNAL(klass, "locked");
  VD_ADD_SIGNAL(klass, "unlocked");

  VD_SET_TEMPLATE(klass, "secrets/curtain.ui");
  VD_BIND_CHILDREN(klass, VdCurtain, pages, new_pin, new_pin_again, new_pin_problem, pin,
                   pin_problem);
  VD_BIND_CALLBACKS(klass, on_choose, on_cancel, gtk_widget_grab_focus, on_lock, on_unlock);
}

static void vd_curtain_init(VdCurtain *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  gtk_stack_set_visible_child_name(self->pages, vd_pin_is_set() ? "locked" : "down");
}
