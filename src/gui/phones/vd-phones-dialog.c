#include "gui/phones/vd-phones-dialog.h"

#include "base/vd-each.h"
#include "base/vd-text.h"
#include "gui/common/vd-files.h"
#include "gui/common/vd-widgets.h"
#include "gui/phones/vd-code-pane.h"
#include "gui/phones/vd-phone-slips.h"
#include "gui/phones/vd-phones-button.h"
#include "gui/phones/vd-seat-list.h"
#include "gui/print/vd-print-run.h"

#include <glib/gi18n.h>

enum { LOOK_FOR_NETWORKS_SECONDS = 2 };

struct _VdPhonesDialog {
  AdwWindow parent_instance;

  GtkSwitch *phones_on;
  AdwComboRow *address;
  GtkLabel *phones_trouble;
  VdSeatList *seat_list;
  VdCodePane *code_pane;
  GtkWidget *guidance;
  GtkWidget *when_off;
  GtkWidget *when_on;
  GtkWidget *slip_buttons;
  AdwToastOverlay *dialog_toasts;

  VdOpenGame *open_game;
  VdPhones *phones;
  VdPrintRun *run;
  GtkWidget *behind;    /* Weak: the content of the game's window. */
  GPtrArray *addresses; /* VdAddress, as the row offers them */
  char *offered;        /* Their labels. */
  char *picked;         /* NULL until the umpire picks an address. */
  char *failure;        /* Of the last attempt to switch on. */
  gboolean refreshing;
  guint looking;
};

VD_DEFINE_TEMPLATE_TYPE(VdPhonesDialog, vd_phones_dialog, ADW_TYPE_WINDOW)

static char *describe_address(const VdAddress *address)
{
  return g_strdup_printf("%s (%s)", address->address,
                         address->loopback   ? _("this laptop only")
                         : address->wireless ? _("Wi-Fi")
                                             : address->interface);
}

/* Returns the one that is shown, or NULL. */
static const VdAddress *offer_addresses(VdPhonesDialog *self)
{
  const char *served = vd_phones_get_address(self->phones);
  const char *wanted = served != NULL ? served : self->picked;
  g_clear_pointer(&self->addresses, g_ptr_array_unref);
  self->addresses = vd_phones_list_addresses();
  g_autoptr(GPtrArray) labels = g_ptr_array_new_null_terminated(1, g_free, TRUE);
  guint shown = served != NULL ? self->addresses->len : 0;
  VD_EACH (const VdAddress, address, self->addresses) {
    if (g_strcmp0(address->address, wanted) == 0)
      shown = labels->len;
    g_ptr_array_add(labels, describe_address(address));
  }
  if (served != NULL && shown == labels->len)
    g_ptr_array_add(labels, g_strdup_printf("%s (%s)", served, _("lost")));

  g_autofree char *all = g_strjoinv("\n", (char **)labels->pdata);
  if (g_strcmp0(all, self->offered) != 0) {
    g_autoptr(GtkStringList) model = gtk_string_list_new((const char *const *)labels->pdata);
    adw_combo_row_set_model(self->address, G_LIST_MODEL(model));
    g_free(self->offered);
    self->offered = g_steal_pointer(&all);
  }
  adw_combo_row_set_selected(self->address, shown);
  return shown < self->addresses->len ? self->addresses->pdata[shown] : NULL;
}

static void show_code(VdPhonesDialog *self)
{
  const VdSeatInfo *seat = vd_seat_list_get_chosen(self->seat_list);
  vd_code_pane_show(self->code_pane, seat);
  gtk_widget_set_visible(self->guidance, seat == NULL);
}

static void refresh(VdPhonesDialog *self)
{
  const gboolean on = vd_phones_is_on(self->phones);
  self->refreshing = TRUE;
  gtk_switch_set_active(self->phones_on, on);
  const VdAddress *address = offer_addresses(self);
  self->refreshing = FALSE;

  const char *trouble = on ? vd_phones_describe_trouble(self->phones) : self->failure;
  if (trouble == NULL && address != NULL && address->loopback)
    trouble =
        _("No phone can reach this address. Join a Wi-Fi network or a hotspot, and choose its "
          "address.");
  vd_label_show_text(self->phones_trouble, trouble);
  vd_seat_list_refresh(self->seat_list, self->open_game);
  gtk_widget_set_visible(self->when_off, !on);
  gtk_widget_set_visible(self->when_on, on);
  gtk_widget_set_visible(self->slip_buttons, on);
  show_code(self);
}

/* The umpire may join a network while this is open. */
static gboolean look_for_networks(gpointer self)
{
  refresh(self);
  return G_SOURCE_CONTINUE;
}

static void start(VdPhonesDialog *self)
{
  g_autoptr(GError) error = NULL;
  vd_phones_start(self->phones, self->picked, VD_PHONES_USUAL_PORT, &error);
  vd_text_set(&self->failure, error != NULL ? error->message : NULL);
  refresh(self);
}

static void on_switched(VdPhonesDialog *self)
{
  if (self->refreshing)
    return;
  if (gtk_switch_get_active(self->phones_on))
    start(self);
  else
    vd_phones_stop(self->phones);
}

static void on_address_picked(VdPhonesDialog *self)
{
  const guint index = adw_combo_row_get_selected(self->address);
  if (self->refreshing || self->addresses == NULL || index >= self->addresses->len)
    return;
  vd_text_set(&self->picked, ((const VdAddress *)self->addresses->pdata[index])->address);
  if (vd_phones_is_on(self->phones))
    start(self);
  else
    refresh(self);
}

static void say(VdPhonesDialog *self, const char *text)
{
  adw_toast_overlay_add_toast(self->dialog_toasts, vd_toast_new(text));
}

static void withdraw(GtkWidget *widget, const char *name, GVariant *target)
{
  VdPhonesDialog *self = VD_PHONES_DIALOG(widget);
  const VdSeatInfo *seat = vd_seat_list_get_chosen(self->seat_list);
  g_autoptr(GError) error = NULL;
  if (seat != NULL)
    say(self, vd_phones_withdraw_key(self->phones, seat->actor, &error)
                  ? _("The old code no longer works. This is the new one.")
                  : error->message);
}

/* With a NULL path, on a printer. */
static void print_slips(VdPhonesDialog *self, const char *path)
{
  g_autoptr(VdJob) job = vd_phone_slips_new_job(self->open_game);
  int done = 0;
  int pages = 0;
  if (job == NULL)
    say(self, _("There is nobody to print a slip for."));
  else if (vd_print_run_get_progress(self->run, &done, &pages))
    return;
  else if (path != NULL)
    vd_print_run_save(self->run, job, path, GTK_WINDOW(self));
  else
    vd_print_run_print(self->run, job, GTK_WINDOW(self));
}

static void on_print(VdPhonesDialog *self)
{
  print_slips(self, NULL);
}

static void on_file_chosen(GFile *file, gpointer self)
{
  print_slips(self, g_file_peek_path(file));
}

static void on_save(VdPhonesDialog *self)
{
  g_autofree char *name = g_strconcat(_("Phone codes"), ".pdf", NULL);
  vd_files_save(
      GTK_WINDOW(self),
      &(VdFileChoice){_("Save as PDF"), name, _("PDF documents"), (const char *[]){"pdf", NULL}},
      on_file_chosen, self, NULL);
}

static void on_toast(VdPhonesDialog *self, AdwToast *toast)
{
  say(self, vd_toast_get_text(toast));
}

/* Players come up to the laptop to scan, and must not see the game round the dialog's edges. */
static void veil(VdPhonesDialog *self)
{
  if (self->behind != NULL)
    gtk_widget_set_opacity(self->behind, gtk_widget_get_mapped(GTK_WIDGET(self)) ? 0 : 1);
}

VD_DISPOSE(VdPhonesDialog, vd_phones_dialog)
{
  self->refreshing = TRUE;
  g_clear_handle_id(&self->looking, g_source_remove);
  g_clear_object(&self->run);
}

VD_FINALIZE(VdPhonesDialog, vd_phones_dialog)
{
  g_clear_weak_pointer(&self->behind);
  g_clear_pointer(&self->addresses, g_ptr_array_unref);
  g_free(self->offered);
  g_free(self->picked);
  g_free(self->failure);
}

static void vd_phones_dialog_class_init(VdPhonesDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->dispose = vd_phones_dialog_dispose;
  G_OBJECT_CLASS(klass)->finalize = vd_phones_dialog_finalize;
  VD_ENSURE_TYPES(VD_TYPE_CODE_PANE, VD_TYPE_SEAT_LIST);
  VD_SET_TEMPLATE(klass, "phones/phones-dialog.ui");
  VD_BIND_CHILDREN(klass, VdPhonesDialog, phones_on, address, phones_trouble, seat_list, code_pane,
                   guidance, when_off, when_on, slip_buttons, dialog_toasts);
  VD_BIND_CALLBACKS(klass, on_switched, on_address_picked, show_code, on_print, on_save, veil);
  gtk_widget_class_install_action(widget_class, "phones.withdraw", NULL, withdraw);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

void vd_phones_dialog_present(GtkWindow *parent, VdOpenGame *open_game)
{
  VdPhonesDialog *self = g_object_new(VD_TYPE_PHONES_DIALOG, "transient-for", parent, "application",
                                      gtk_window_get_application(parent), NULL);
  self->open_game = vd_open_game_hold(open_game, self);
  self->phones = vd_open_game_get_phones(open_game);
  self->run = vd_print_run_new(open_game);
  g_set_weak_pointer(&self->behind, gtk_window_get_child(parent));
  self->looking = g_timeout_add_seconds(LOOK_FOR_NETWORKS_SECONDS, look_for_networks, self);
  VD_CONNECT(self->phones, "changed", refresh, self);
  VD_CONNECT(open_game, "changed", refresh, self);
  VD_CONNECT(open_game, "toast", on_toast, self);
  refresh(self);
  gtk_window_present(GTK_WINDOW(self));
}
