#pragma once

#include "phones/vd-exchange.h"

/*
 * The server's thread. It checks each request, serves the page, and hands all that has a key to the
 * exchange, which must outlive it.
 */
typedef struct VdHttp VdHttp;

/* A new socket that listens there. A port of 0 is any that is free. */
GSocket *vd_http_listen(const char *address, int port, GError **error);

VdHttp *vd_http_new(GSocket *socket, VdExchange *exchange, GError **error);
/* Closes the exchange too. */
void vd_http_free(VdHttp *http);

int vd_http_get_port(const VdHttp *http);
/* Borrowed: `http://ADDRESS:PORT`. */
const char *vd_http_get_origin(const VdHttp *http);
