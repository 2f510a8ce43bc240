#include "phones/vd-phones-private.h"

#include "base/vd-each.h"
#include "base/vd-error.h"
#include "phones/vd-photo-news.h"

#include <glib/gi18n.h>

enum { FIRST_CHOICE_OF_PORT = 8417 };

G_DEFINE_FINAL_TYPE(VdPhones, vd_phones, G_TYPE_OBJECT)

static void vd_phones_dispose(GObject *object)
{
  VdPhones *self = VD_PHONES(object);
  g_clear_pointer(&self->service, vd_service_end);
  g_clear_object(&self->access);
  G_OBJECT_CLASS(vd_phones_parent_class)->dispose(object);
}

static void add_signal(const char *name, GType argument)
{
  g_signal_newv(name, VD_TYPE_PHONES, G_SIGNAL_RUN_LAST, NULL, NULL, NULL, NULL, G_TYPE_NONE,
                argument != G_TYPE_NONE, &argument);
}

static void vd_phones_class_init(VdPhonesClass *klass)
{
  G_OBJECT_CLASS(klass)->dispose = vd_phones_dispose;
  add_signal("changed", G_TYPE_NONE);
  add_signal("address-changed", G_TYPE_NONE);
  add_signal("acted", G_TYPE_POINTER);
  add_signal("photo", G_TYPE_BYTES);
}

static void vd_phones_init(VdPhones *self)
{
}

/* This is all that the phones add to a ruling. */
static void on_game_changed(VdPhones *self)
{
  if (self->service != NULL)
    vd_exchange_outdate(self->service->exchange, 0);
}

VdPhones *vd_phones_new(VdAccess *access)
{
  VdPhones *self = g_object_new(VD_TYPE_PHONES, NULL);
  self->access = g_object_ref(access);
  g_signal_connect_object(vd_access_get_document(access), "changed", G_CALLBACK(on_game_changed),
                          self, G_CONNECT_SWAPPED);
  return self;
}

static char *choose_address(const VdLedger *ledger)
{
  g_autofree char *last = g_key_file_get_string(ledger->file, VD_LEDGER_SERVER, "address", NULL);
  if (vd_address_is_listed(last))
    return g_steal_pointer(&last);
  g_autoptr(GPtrArray) addresses = vd_phones_list_addresses();
  return g_strdup(addresses->len > 0 ? ((const VdAddress *)addresses->pdata[0])->address
                                     : "127.0.0.1");
}

static GSocket *choose_port(const VdLedger *ledger, const char *address, int port, GError **error)
{
  if (port > 0)
    return vd_http_listen(address, port, error);
  const int last = g_key_file_get_integer(ledger->file, VD_LEDGER_SERVER, "port", NULL);
  GSocket *socket = last > 0 ? vd_http_listen(address, last, NULL) : NULL;
  if (socket == NULL && port == VD_PHONES_USUAL_PORT)
    socket = vd_http_listen(address, FIRST_CHOICE_OF_PORT, NULL);
  return socket != NULL ? socket : vd_http_listen(address, 0, error);
}

gboolean vd_phones_start(VdPhones *self, const char *address, int port, GError **error)
{
  g_autofree char *asked = g_strdup(address);
  g_clear_pointer(&self->service, vd_service_end);
  g_autoptr(VdLedger) ledger = vd_ledger_open(self->access);
  g_autofree char *chosen = asked != NULL ? g_steal_pointer(&asked) : choose_address(ledger);
  g_autoptr(GSocket) socket = choose_port(ledger, chosen, port, error);
  if (socket != NULL)
    self->service = vd_service_new(self, g_steal_pointer(&ledger), socket, chosen, error);
  const gboolean started = self->service != NULL;
  g_signal_emit_by_name(self, "changed");
  return started;
}

void vd_phones_stop(VdPhones *self)
{
  if (self->service == NULL)
    return;
  g_key_file_set_boolean(self->service->ledger->file, VD_LEDGER_SERVER, "on", FALSE);
  self->service->ledger->unsaved = TRUE;
  g_clear_pointer(&self->service, vd_service_end);
  g_signal_emit_by_name(self, "changed");
}

gboolean vd_phones_is_on(VdPhones *self)
{
  return self->service != NULL;
}

gboolean vd_phones_were_on(VdPhones *self)
{
  g_autoptr(VdLedger) ledger = vd_ledger_open(self->access);
  return g_key_file_get_boolean(ledger->file, VD_LEDGER_SERVER, "on", NULL);
}

const char *vd_phones_get_address(VdPhones *self)
{
  return self->service != NULL ? self->service->address : NULL;
}

int vd_phones_get_port(VdPhones *self)
{
  return self->service != NULL ? vd_http_get_port(self->service->http) : 0;
}

gboolean vd_phones_address_is_lost(VdPhones *self)
{
  return self->service != NULL && self->service->address_is_lost;
}

gboolean vd_phones_have_moved(VdPhones *self)
{
  return self->service != NULL && self->service->moved;
}

static void seat_info_free(gpointer data)
{
  VdSeatInfo *info = data;
  g_free(info->name);
  g_free(info->url);
  g_free(info);
}

GPtrArray *vd_phones_list_seats(VdPhones *self)
{
  GPtrArray *infos = g_ptr_array_new_with_free_func(seat_info_free);
  const VdService *service = self->service;
  if (service == NULL)
    return infos;
  vd_seats_follow(service->seats);
  VD_EACH (const VdSeat, seat, service->seats->list) {
    VdSeatInfo *info = g_new(VdSeatInfo, 1);
    *info = (VdSeatInfo){
        seat->actor, g_strdup(seat->name),
        g_strconcat(vd_http_get_origin(service->http), "/#", seat->key, NULL), seat->connected,
        g_key_file_get_boolean(service->ledger->file, seat->group, "joined", NULL)};
    g_ptr_array_add(infos, info);
  }
  return infos;
}

static VdSeat *find_seat(VdPhones *self, VdActor actor)
{
  return self->service != NULL ? vd_seats_find(self->service->seats, actor) : NULL;
}

gboolean vd_phones_is_connected(VdPhones *self, VdActor actor)
{
  const VdSeat *seat = find_seat(self, actor);
  return seat != NULL && seat->connected;
}

gboolean vd_phones_withdraw_key(VdPhones *self, VdActor actor, GError **error)
{
  VdSeat *seat = find_seat(self, actor);
  if (seat == NULL)
    return vd_refuse(error, _("There is no such code to withdraw."));
  vd_seat_renew_key(seat);
  const gboolean saved = vd_ledger_save(self->service->ledger, self->access, error);
  g_signal_emit_by_name(self, "changed");
  return saved;
}

void vd_phones_tell_of_photo(VdPhones *self, const char *words)
{
  const VdSeat *remote = find_seat(self, VD_UMPIRE);
  if (remote == NULL)
    return;
  g_free(remote->all->photo_news);
  remote->all->photo_news = g_strdup(words);
  remote->all->photo_count++;
  vd_exchange_outdate(self->service->exchange, remote->id);
}
