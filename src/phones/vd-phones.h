#pragma once

#include "access/vd-access.h"
#include "posix/vd-interfaces.h"

/*
 * The server for the players' phones; README.md has the protocol. Nothing listens, and no key is
 * made, until it is started. It is for the main thread only.
 *
 * Its signals:
 *   "changed"                    it has started or stopped, or a seat, a key or `connected` differs
 *   "address-changed"            the laptop has lost the address that is served, or has it again
 *   "acted" (VdRecord *)         a phone has made this ruling or writing; NULL for an undo or a
 * redo "photo" (GBytes *)           the remote has sent this file. It offers to only while a
 * handler is connected, which must be before the server starts
 */
#define VD_TYPE_PHONES (vd_phones_get_type())
G_DECLARE_FINAL_TYPE(VdPhones, vd_phones, VD, PHONES, GObject)

/* The access is the laptop's own. Each seat gets another, to the same document. */
VdPhones *vd_phones_new(VdAccess *access);

/* A new array of VdAddress: the laptop's, with the likeliest first and the loopback last. */
GPtrArray *vd_phones_list_addresses(void);

enum {
  VD_PHONES_USUAL_PORT = -1, /* This game's last port, or else 8417, or else any that is free. */
  VD_PHONES_FREE_PORT = 0,   /* This game's last port, or else any that is free. */
};

/*
 * With a NULL address, this game's last if the laptop still has it, or else the likeliest. If it is
 * on already, it moves. Keys stay the same, wherever they are served.
 */
gboolean vd_phones_start(VdPhones *self, const char *address, int port, GError **error);
/* The umpire switches the phones off. Dropping the object stops it too, but is not remembered. */
void vd_phones_stop(VdPhones *self);
gboolean vd_phones_is_on(VdPhones *self);
/* Whether they were on when this game was last closed, so that they should be started again. */
gboolean vd_phones_were_on(VdPhones *self);

/* Borrowed; NULL and 0 while it is off. */
const char *vd_phones_get_address(VdPhones *self);
int vd_phones_get_port(VdPhones *self);
/* Whether it is on, and the laptop no longer has that address. */
gboolean vd_phones_address_is_lost(VdPhones *self);
/* Whether the last start was at another address or port than the one before: all must scan anew. */
gboolean vd_phones_have_moved(VdPhones *self);

typedef struct {
  VdActor actor; /* A side, a player, or the umpire for the remote. */
  char *name;
  char *url;          /* It holds the key. */
  gboolean connected; /* A phone is waiting for news, or has asked in the last few seconds. */
  gboolean joined;    /* A phone has used this key, at some time. */
} VdSeatInfo;

/*
 * A new array of VdSeatInfo: each side followed by its players, and last the remote if the game has
 * an umpire. It is empty while the phones are off.
 */
GPtrArray *vd_phones_list_seats(VdPhones *self);
gboolean vd_phones_is_connected(VdPhones *self, VdActor actor);

/* Shuts out every phone that has the seat's key, at once, and gives the seat a new one. */
gboolean vd_phones_withdraw_key(VdPhones *self, VdActor actor, GError **error);
