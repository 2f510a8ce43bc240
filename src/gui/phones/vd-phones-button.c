#include "gui/phones/vd-phones-button.h"

#include "base/vd-each.h"
#include "gui/common/vd-widgets.h"

#include <glib/gi18n.h>

struct _VdPhonesButton {
  GtkButton parent_instance;

  AdwButtonContent *phones_count;
  VdOpenGame *open_game;
};

VD_DEFINE_TEMPLATE_TYPE(VdPhonesButton, vd_phones_button, GTK_TYPE_BUTTON)

static guint count_connected(VdPhones *phones)
{
  g_autoptr(GPtrArray) seats = vd_phones_list_seats(phones);
  guint count = 0;
  VD_EACH (const VdSeatInfo, seat, seats)
    count += seat->connected;
  return count;
}

const char *vd_phones_describe_trouble(VdPhones *phones)
{
  if (vd_phones_address_is_lost(phones))
    return _("The laptop has lost its address, so no phone can reach it. Join the same network "
             "again, or choose another address and have everyone scan a new code.");
  if (vd_phones_have_moved(phones) && count_connected(phones) == 0)
    return _("The laptop’s address has changed. Everyone must scan their code again, and printed "
             "slips no longer work.");
  return NULL;
}

static void refresh(VdPhonesButton *self)
{
  GtkWidget *widget = GTK_WIDGET(self);
  VdPhones *phones = vd_open_game_get_phones(self->open_game);
  gtk_widget_set_visible(widget, vd_phones_is_on(phones));
  if (!vd_phones_is_on(phones))
    return;
  const guint count = count_connected(phones);
  const char *trouble = vd_phones_describe_trouble(phones);
  g_autofree char *number = g_strdup_printf("%u", count);
  g_autofree char *name =
      g_strdup_printf(ngettext("%u phone is connected", "%u phones are connected", count), count);
  adw_button_content_set_label(self->phones_count, number);
  adw_button_content_set_icon_name(self->phones_count,
                                   trouble != NULL ? "dialog-warning-symbolic" : "phone-symbolic");
  vd_widget_set_style(widget, "phone-trouble", trouble != NULL);
  gtk_widget_set_tooltip_text(widget, trouble != NULL ? trouble : name);
  vd_widget_set_name(widget, trouble != NULL ? trouble : name);
}

static void on_address_changed(VdPhonesButton *self)
{
  const char *trouble = vd_phones_describe_trouble(vd_open_game_get_phones(self->open_game));
  vd_open_game_toast(self->open_game,
                     trouble != NULL ? trouble : _("The phones can reach the laptop again."));
  refresh(self);
}

void vd_phones_button_watch(VdPhonesButton *self, VdOpenGame *open_game)
{
  self->open_game = vd_open_game_hold(open_game, self);
  VD_CONNECT(vd_open_game_get_phones(open_game), "changed", refresh, self);
  VD_CONNECT(vd_open_game_get_phones(open_game), "address-changed", on_address_changed, self);
  refresh(self);
}

void vd_phones_resume(VdOpenGame *open_game)
{
  VdPhones *phones = vd_open_game_get_phones(open_game);
  if (!vd_phones_were_on(phones))
    return;
  g_autoptr(GError) error = NULL;
  vd_phones_start(phones, NULL, VD_PHONES_USUAL_PORT, &error);
  const char *trouble = error != NULL ? error->message : vd_phones_describe_trouble(phones);
  vd_open_game_toast(open_game, trouble != NULL ? trouble : _("The phones are on again."));
}

static void vd_phones_button_class_init(VdPhonesButtonClass *klass)
{
  VD_SET_TEMPLATE(klass, "phones/phones-button.ui");
  VD_BIND_CHILDREN(klass, VdPhonesButton, phones_count);
}
