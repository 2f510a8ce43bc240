#pragma once

#include <glib.h>

/* This computer's network addresses, which GIO cannot list. */

typedef struct {
  char *address;   /* IPv4, in dots. */
  char *interface; /* Such as `wlan0`. */
  gboolean wireless;
  gboolean loopback; /* No phone can reach it. */
} VdAddress;

void vd_address_free(VdAddress *address);

/* A new array of VdAddress, of the interfaces that are up and connected. */
GPtrArray *vd_interfaces_list(void);
