#include "phones/vd-exchange.h"

#include "base/vd-each.h"
#include "phones/vd-phone-limits.h"

/* A phone asks again as soon as it is answered, so a longer silence means that it has gone. */
enum { SILENT_SECONDS = 5 };

typedef struct {
  int seat;
  char *digest; /* Of its key: how long a comparison takes then says nothing of the key. */
  gboolean sends_photos;
  GBytes *state;
  GBytes *cursor;
  gboolean current;
  GQueue waiting; /* VdCall, for the state */
  GQueue queued;  /* VdCall, for the main thread */
  VdAllowance requests;
  gint64 heard;
} Box;

struct VdExchange {
  GMutex lock;
  GSource *wake;
  GPtrArray *boxes;
  guint turn;  /* The box whose job is next. */
  VdCall *job; /* The one that the main thread is doing. */
  gboolean closed;
};

#define LOCKED(exchange)                                                                           \
  G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&(exchange)->lock)

static void answer(VdCall *call, VdReply reply)
{
  call->reply = reply;
  call->resume(call);
}

static void turn_away(Box *box, VdStatus status)
{
  while (box->waiting.length > 0)
    answer(g_queue_pop_head(&box->waiting), (VdReply){status});
  while (box->queued.length > 0)
    answer(g_queue_pop_head(&box->queued), (VdReply){status});
}

static void box_free(gpointer data)
{
  Box *box = data;
  turn_away(box, VD_STATUS_NO_KEY);
  g_free(box->digest);
  g_clear_pointer(&box->state, g_bytes_unref);
  g_clear_pointer(&box->cursor, g_bytes_unref);
  g_free(box);
}

VdExchange *vd_exchange_new(GSource *wake)
{
  VdExchange *exchange = g_new0(VdExchange, 1);
  g_mutex_init(&exchange->lock);
  exchange->wake = g_source_ref(wake);
  exchange->boxes = g_ptr_array_new_with_free_func(box_free);
  return exchange;
}

void vd_exchange_free(VdExchange *exchange)
{
  g_ptr_array_unref(exchange->boxes);
  g_source_unref(exchange->wake);
  g_mutex_clear(&exchange->lock);
  g_free(exchange);
}

static char *digest_key(const char *key)
{
  return g_compute_checksum_for_string(G_CHECKSUM_SHA256, key, -1);
}

static Box *find_key(const VdExchange *exchange, const char *key)
{
  g_autofree char *digest = digest_key(key);
  for (guint i = 0; i < exchange->boxes->len; i++)
    if (g_str_equal(((const Box *)exchange->boxes->pdata[i])->digest, digest))
      return exchange->boxes->pdata[i];
  return NULL;
}

static Box *find_seat(const VdExchange *exchange, int seat)
{
  for (guint i = 0; i < exchange->boxes->len; i++)
    if (((const Box *)exchange->boxes->pdata[i])->seat == seat)
      return exchange->boxes->pdata[i];
  return NULL;
}

static gboolean is_connected(const Box *box)
{
  return box->waiting.length > 0 || (box->heard != 0 && g_get_monotonic_time() - box->heard <
                                                            SILENT_SECONDS * G_TIME_SPAN_SECOND);
}

static void wake(VdExchange *exchange)
{
  g_source_set_ready_time(exchange->wake, 0);
}

VdStatus vd_exchange_admit(VdExchange *exchange, const char *key, VdCallKind kind)
{
  LOCKED(exchange);
  Box *box = find_key(exchange, key);
  if (box == NULL)
    return VD_STATUS_NO_KEY;
  if (!is_connected(box))
    wake(exchange);
  box->heard = g_get_monotonic_time();
  if (!vd_allowance_take(&box->requests, VD_PHONE_REQUEST_RATE))
    return VD_STATUS_TOO_MANY;
  return kind == VD_CALL_PHOTO && !box->sends_photos ? VD_STATUS_NOT_FOUND : VD_STATUS_OK;
}

static gboolean has_news(const Box *box, const VdCall *call)
{
  return box->current && !g_bytes_equal(box->cursor, call->data);
}

static void send_state(Box *box, VdCall *call)
{
  box->heard = g_get_monotonic_time();
  answer(call, (VdReply){VD_STATUS_OK, g_bytes_ref(box->state), VD_JSON_TYPE});
}

static void end_oldest_wait(Box *box)
{
  box->heard = g_get_monotonic_time();
  answer(g_queue_pop_head(&box->waiting), (VdReply){VD_STATUS_NO_NEWS});
}

static void await_state(VdExchange *exchange, Box *box, VdCall *call)
{
  if (has_news(box, call)) {
    send_state(box, call);
    return;
  }
  /* A phone that has gone leaves its request behind, so the newest must not be the one refused. */
  if (box->waiting.length == VD_PHONE_WAITING)
    end_oldest_wait(box);
  call->since = g_get_monotonic_time();
  g_queue_push_tail(&box->waiting, call);
  if (!box->current)
    wake(exchange);
}

void vd_exchange_submit(VdExchange *exchange, VdCall *call)
{
  LOCKED(exchange);
  Box *box = find_key(exchange, call->key);
  if (exchange->closed || box == NULL) {
    answer(call, (VdReply){exchange->closed ? VD_STATUS_STOPPING : VD_STATUS_NO_KEY});
  } else if (call->kind == VD_CALL_STATE) {
    await_state(exchange, box, call);
  } else if (box->queued.length == VD_PHONE_QUEUED) {
    answer(call, (VdReply){VD_STATUS_TOO_MANY});
  } else {
    g_queue_push_tail(&box->queued, call);
    wake(exchange);
  }
}

void vd_exchange_add_seat(VdExchange *exchange, int seat, const char *key, gboolean sends_photos)
{
  LOCKED(exchange);
  Box *box = g_new(Box, 1);
  *box = (Box){seat, digest_key(key), sends_photos};
  g_ptr_array_add(exchange->boxes, box);
}

void vd_exchange_remove_seat(VdExchange *exchange, int seat)
{
  LOCKED(exchange);
  g_ptr_array_remove(exchange->boxes, find_seat(exchange, seat));
}

void vd_exchange_close(VdExchange *exchange)
{
  vd_exchange_finish_job(exchange, (VdReply){VD_STATUS_STOPPING});
  LOCKED(exchange);
  exchange->closed = TRUE;
  for (guint i = 0; i < exchange->boxes->len; i++)
    turn_away(exchange->boxes->pdata[i], VD_STATUS_STOPPING);
}

void vd_exchange_outdate(VdExchange *exchange, int seat)
{
  LOCKED(exchange);
  VD_EACH (Box, box, exchange->boxes)
    if (seat == 0 || box->seat == seat)
      box->current = FALSE;
  wake(exchange);
}

int vd_exchange_find_outdated(VdExchange *exchange)
{
  LOCKED(exchange);
  VD_EACH (const Box, box, exchange->boxes)
    if (!box->current && box->waiting.length > 0)
      return box->seat;
  return 0;
}

void vd_exchange_publish(VdExchange *exchange, int seat, GBytes *state, const char *cursor)
{
  LOCKED(exchange);
  Box *box = find_seat(exchange, seat);
  g_clear_pointer(&box->state, g_bytes_unref);
  g_clear_pointer(&box->cursor, g_bytes_unref);
  box->state = g_bytes_ref(state);
  box->cursor = g_bytes_new(cursor, strlen(cursor));
  box->current = TRUE;
  for (guint left = box->waiting.length; left > 0; left--) {
    VdCall *call = g_queue_pop_head(&box->waiting);
    if (has_news(box, call))
      send_state(box, call);
    else
      g_queue_push_tail(&box->waiting, call);
  }
}

void vd_exchange_expire(VdExchange *exchange, gint64 before)
{
  LOCKED(exchange);
  VD_EACH (Box, box, exchange->boxes)
    while (box->waiting.length > 0 &&
           ((const VdCall *)g_queue_peek_head(&box->waiting))->since < before)
      end_oldest_wait(box);
}

gboolean vd_exchange_is_connected(VdExchange *exchange, int seat)
{
  LOCKED(exchange);
  return is_connected(find_seat(exchange, seat));
}

int vd_exchange_begin_job(VdExchange *exchange, VdCallKind *kind, GBytes **data)
{
  LOCKED(exchange);
  for (guint left = exchange->boxes->len; left > 0; left--) {
    exchange->turn = (exchange->turn + 1) % exchange->boxes->len;
    Box *box = exchange->boxes->pdata[exchange->turn];
    exchange->job = g_queue_pop_head(&box->queued);
    if (exchange->job != NULL) {
      *kind = exchange->job->kind;
      *data = g_bytes_ref(exchange->job->data);
      return box->seat;
    }
  }
  return 0;
}

void vd_exchange_finish_job(VdExchange *exchange, VdReply reply)
{
  LOCKED(exchange);
  if (exchange->job != NULL)
    answer(g_steal_pointer(&exchange->job), reply);
  else
    g_clear_pointer(&reply.body, g_bytes_unref);
}
