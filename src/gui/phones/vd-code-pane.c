#include "gui/phones/vd-code-pane.h"

#include "gui/common/vd-widgets.h"
#include "render/pages/vd-qr-code.h"

#include <glib/gi18n.h>

struct _VdCodePane {
  GtkBox parent_instance;

  GtkLabel *code_owner;
  GtkLabel *code_advice;
  GtkDrawingArea *code;
  GtkLabel *code_url;
};

G_DEFINE_FINAL_TYPE(VdCodePane, vd_code_pane, GTK_TYPE_BOX)

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer self)
{
  const char *url = gtk_label_get_text(VD_CODE_PANE(self)->code_url);
  if (url[0] != '\0')
    vd_qr_code_paint(cr, url, (VdBox){0, 0, width, height}, TRUE);
}

static const char *advise(const VdSeatInfo *seat)
{
  if (seat->actor.kind == VD_ACTOR_UMPIRE)
    return _(
        "Not for a player. This phone can make rulings, and shows every side’s private words.");
  if (seat->connected)
    return _("A phone is connected with this code.");
  return _("Join the laptop’s Wi-Fi, then point the phone’s camera at this code.");
}

void vd_code_pane_show(VdCodePane *self, const VdSeatInfo *seat)
{
  gtk_widget_set_visible(GTK_WIDGET(self), seat != NULL);
  gtk_label_set_text(self->code_url, seat != NULL ? seat->url : "");
  gtk_widget_queue_draw(GTK_WIDGET(self->code));
  if (seat == NULL)
    return;
  const gboolean is_remote = seat->actor.kind == VD_ACTOR_UMPIRE;
  g_autofree char *owner = is_remote ? g_strdup(_("The Umpire’s Remote"))
                                     : g_strdup_printf(_("For %s only"), seat->name);
  gtk_label_set_text(self->code_owner, owner);
  gtk_label_set_text(self->code_advice, advise(seat));
  vd_widget_set_style(GTK_WIDGET(self), "remote", is_remote);
}

static void vd_code_pane_class_init(VdCodePaneClass *klass)
{
  VD_SET_TEMPLATE(klass, "phones/code-pane.ui");
  VD_BIND_CHILDREN(klass, VdCodePane, code_owner, code_advice, code, code_url);
}

static void vd_code_pane_init(VdCodePane *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  gtk_drawing_area_set_draw_func(self->code, draw, self, NULL);
}
