#pragma once

#include "phones/vd-phones.h"

/*
 * Which private words the umpire can leave to the phones. Words for a listener whose phone is
 * connected need no whisper. They come back to the umpire if the phone goes out of touch, or if
 * they are still unread after a minute. It emits "changed" () when an answer below may have
 * changed.
 */
#define VD_TYPE_DELIVERIES (vd_deliveries_get_type())
G_DECLARE_FINAL_TYPE(VdDeliveries, vd_deliveries, VD, DELIVERIES, GObject)

VdDeliveries *vd_deliveries_new(VdAccess *access, VdPhones *phones);

typedef enum {
  VD_DELIVERY_BY_HAND, /* The umpire must tell them. */
  VD_DELIVERY_UNREAD,  /* They are on the listener's phone. */
  VD_DELIVERY_DONE,    /* The listener has a phone, and nothing waits. */
} VdDelivery;

VdDelivery vd_deliveries_get(VdDeliveries *self, VdWho listener);

/* For tests, which cannot wait a minute. */
void vd_deliveries_set_patience(VdDeliveries *self, guint milliseconds);
