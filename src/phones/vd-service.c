#include "phones/vd-phones-private.h"

#include "base/vd-each.h"
#include "phones/vd-replies.h"
#include "phones/vd-seat-acts.h"
#include "phones/vd-seat-pictures.h"
#include "phones/vd-seat-state.h"

/* The main thread's work for the phones. */

static void service_clear(gpointer data)
{
  VdService *service = data;
  /* Even if it has not changed, it notes how far the game has got. */
  vd_ledger_save(service->ledger, service->seats->laptop, NULL);
  vd_seats_free(service->seats);
  vd_exchange_free(service->exchange);
  vd_ledger_free(service->ledger);
  g_source_unref(service->worker);
  g_free(service->address);
}

void vd_service_end(VdService *service)
{
  g_clear_pointer(&service->http, vd_http_free);
  g_source_destroy(service->worker);
  g_clear_handle_id(&service->clock, g_source_remove);
  g_rc_box_release_full(service, service_clear);
}

/* Returns whether anything that the window shows has changed. */
static gboolean take_attendance(VdService *service)
{
  gboolean changed = vd_seats_follow(service->seats);
  VD_EACH (VdSeat, seat, service->seats->list) {
    const gboolean connected = vd_exchange_is_connected(service->exchange, seat->id);
    if (connected == seat->connected)
      continue;
    seat->connected = connected;
    g_key_file_set_boolean(service->ledger->file, seat->group, "joined", TRUE);
    service->ledger->unsaved = changed = TRUE;
  }
  return changed;
}

static VdReply accept_photo(void)
{
  g_autoptr(JsonBuilder) json = json_builder_begin_object(json_builder_new());
  vd_json_flag(json, "ok", TRUE);
  return vd_reply_json(VD_STATUS_OK, json);
}

/* Returns whether there was one. */
static gboolean do_job(VdPhones *phones, VdService *service)
{
  VdCallKind kind = VD_CALL_ACT;
  g_autoptr(GBytes) data = NULL;
  VdSeat *seat =
      vd_seats_find_id(service->seats, vd_exchange_begin_job(service->exchange, &kind, &data));
  if (seat == NULL)
    return FALSE;
  VdActResult result = {0};
  vd_exchange_finish_job(service->exchange, kind == VD_CALL_ACT ? vd_seat_act(seat, data, &result)
                                            : kind == VD_CALL_PICTURE
                                                ? vd_seat_send_picture(seat, data)
                                                : accept_photo());
  g_autoptr(VdRecord) record = result.record;
  if (result.acted)
    g_signal_emit_by_name(phones, "acted", record);
  if (kind == VD_CALL_PHOTO)
    g_signal_emit_by_name(phones, "photo", data);
  return TRUE;
}

/* It does one small thing at a time, so that the umpire's next key comes before the rest. */
static gboolean work(gpointer data)
{
  g_autoptr(VdPhones) phones = g_object_ref(data);
  VdService *service = g_rc_box_acquire(phones->service);
  g_source_set_ready_time(service->worker, -1);
  const gboolean changed = take_attendance(service);
  VdSeat *outdated = vd_seats_find_id(service->seats, vd_exchange_find_outdated(service->exchange));
  if (outdated != NULL)
    vd_seat_publish(outdated);
  if (outdated != NULL || do_job(phones, service))
    g_source_set_ready_time(service->worker, 0);
  g_rc_box_release_full(service, service_clear);
  if (changed)
    g_signal_emit_by_name(phones, "changed");
  return G_SOURCE_CONTINUE;
}

gboolean vd_address_is_listed(const char *address)
{
  g_autoptr(GPtrArray) addresses = vd_interfaces_list();
  VD_EACH (const VdAddress, each, addresses)
    if (g_strcmp0(each->address, address) == 0)
      return TRUE;
  return FALSE;
}

static gboolean tick(gpointer data)
{
  VdPhones *phones = data;
  VdService *service = phones->service;
  vd_exchange_expire(service->exchange,
                     g_get_monotonic_time() - VD_PHONE_POLL_SECONDS * G_TIME_SPAN_SECOND);
  g_source_set_ready_time(service->worker, 0);
  if (vd_ledger_is_behind(service->ledger, phones->access))
    vd_ledger_save(service->ledger, phones->access, NULL);
  const gboolean lost = service->address_is_listed && !vd_address_is_listed(service->address);
  if (lost != service->address_is_lost) {
    service->address_is_lost = lost;
    g_signal_emit_by_name(phones, "address-changed");
  }
  return G_SOURCE_CONTINUE;
}

static gboolean dispatch(GSource *source, GSourceFunc callback, gpointer data)
{
  return callback(data);
}

/* Notes where it is served, and whether phones have joined it somewhere else. */
static void note_place(VdService *service)
{
  GKeyFile *file = service->ledger->file;
  const int port = vd_http_get_port(service->http);
  g_autofree char *address = g_key_file_get_string(file, VD_LEDGER_SERVER, "address", NULL);
  service->moved =
      address != NULL && (!g_str_equal(address, service->address) ||
                          g_key_file_get_integer(file, VD_LEDGER_SERVER, "port", NULL) != port);
  g_key_file_set_string(file, VD_LEDGER_SERVER, "address", service->address);
  g_key_file_set_integer(file, VD_LEDGER_SERVER, "port", port);
  g_key_file_set_boolean(file, VD_LEDGER_SERVER, "on", TRUE);
}

VdService *vd_service_new(VdPhones *phones, VdLedger *ledger, GSocket *socket, const char *address,
                          GError **error)
{
  static GSourceFuncs WHEN_READY = {.dispatch = dispatch};
  VdService *service = g_rc_box_new0(VdService);
  service->worker = g_source_new(&WHEN_READY, sizeof(GSource));
  g_source_set_priority(service->worker, G_PRIORITY_LOW);
  g_source_set_callback(service->worker, work, phones, NULL);
  g_source_attach(service->worker, NULL);
  service->clock = g_timeout_add_seconds_full(G_PRIORITY_LOW, 1, tick, phones, NULL);
  service->ledger = ledger;
  service->exchange = vd_exchange_new(service->worker);
  service->seats = vd_seats_new(
      phones->access, service->exchange, ledger,
      g_signal_has_handler_pending(phones, g_signal_lookup("photo", VD_TYPE_PHONES), 0, TRUE));
  service->address = g_strdup(address);
  service->address_is_listed = vd_address_is_listed(address);
  service->http = vd_http_new(socket, service->exchange, error);
  if (service->http != NULL)
    note_place(service);
  if (service->http != NULL && vd_ledger_save(ledger, phones->access, error))
    return service;
  vd_service_end(service);
  return NULL;
}
