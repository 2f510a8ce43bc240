#pragma once

#include "phones/vd-http.h"
#include "phones/vd-phones.h"
#include "phones/vd-seats.h"

/* All that exists only while the phones are on. It is counted, since an act can switch them off. */
typedef struct {
  GSource *worker;
  guint clock;
  VdLedger *ledger;
  VdExchange *exchange;
  VdSeats *seats;
  VdHttp *http;
  char *address;
  gboolean address_is_listed;
  gboolean address_is_lost;
  gboolean moved;
} VdService;

struct _VdPhones {
  GObject parent_instance;

  VdAccess *access;
  VdService *service; /* NULL while they are off. */
};

/* Takes the ledger. */
VdService *vd_service_new(VdPhones *phones, VdLedger *ledger, GSocket *socket, const char *address,
                          GError **error);
/* Stops listening, and drops the reference. */
void vd_service_end(VdService *service);

gboolean vd_address_is_listed(const char *address);
