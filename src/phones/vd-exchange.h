#pragma once

#include <gio/gio.h>

/*
 * Where the server's thread and the main thread meet, under one lock. It holds only finished bytes
 * and the requests that wait for them. A seat is known here by a number, and by its key.
 */
typedef struct VdExchange VdExchange;

typedef enum {
  VD_STATUS_OK = 200,
  VD_STATUS_NO_NEWS = 204,
  VD_STATUS_MALFORMED = 400,
  VD_STATUS_NO_KEY = 401,
  VD_STATUS_FOREIGN = 403,
  VD_STATUS_NOT_FOUND = 404,
  VD_STATUS_TOO_LARGE = 413,
  VD_STATUS_TOO_MANY = 429,
  VD_STATUS_STOPPING = 503,
} VdStatus;

typedef struct {
  VdStatus status;
  GBytes *body; /* Owned; may be NULL. */
  const char *type;
} VdReply;

#define VD_JSON_TYPE "application/json"

typedef enum { VD_CALL_STATE, VD_CALL_PICTURE, VD_CALL_ACT, VD_CALL_PHOTO } VdCallKind;

/* A request with a key. From vd_exchange_submit() until it is resumed, it is the exchange's. */
typedef struct VdCall VdCall;
struct VdCall {
  VdCallKind kind;
  char *key;
  GBytes *data; /* The cursor, the picture's name or the body. */
  VdReply reply;
  void (*resume)(VdCall *call); /* From either thread, once the reply is filled in. */
  gint64 since;
};

/* The source is made ready whenever the main thread has something to do. */
VdExchange *vd_exchange_new(GSource *wake);
void vd_exchange_free(VdExchange *exchange);

/* For the server's thread */

/* Counts a request against its seat's rate, before its body is read. */
VdStatus vd_exchange_admit(VdExchange *exchange, const char *key, VdCallKind kind);
void vd_exchange_submit(VdExchange *exchange, VdCall *call);

/* For the main thread */

void vd_exchange_add_seat(VdExchange *exchange, int seat, const char *key, gboolean sends_photos);
/* Its requests are answered as if they had no key. */
void vd_exchange_remove_seat(VdExchange *exchange, int seat);
/* Answers all that waits, and all that comes later. */
void vd_exchange_close(VdExchange *exchange);

/* No request gets the seat's state (0: any seat's) until it has been published again. */
void vd_exchange_outdate(VdExchange *exchange, int seat);
/* A seat whose state is out of date and is waited for; or 0. */
int vd_exchange_find_outdated(VdExchange *exchange);
/* Answers those that wait with another cursor. */
void vd_exchange_publish(VdExchange *exchange, int seat, GBytes *state, const char *cursor);
/* Answers those that have waited since before that monotonic time. */
void vd_exchange_expire(VdExchange *exchange, gint64 before);
gboolean vd_exchange_is_connected(VdExchange *exchange, int seat);

/* The seats take turns. It returns the seat, and a new reference to the data; or 0. */
int vd_exchange_begin_job(VdExchange *exchange, VdCallKind *kind, GBytes **data);
void vd_exchange_finish_job(VdExchange *exchange, VdReply reply);
