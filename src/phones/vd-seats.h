#pragma once

#include "access/vd-inbox.h"
#include "phones/vd-exchange.h"
#include "phones/vd-ledger.h"
#include "phones/vd-map-pictures.h"
#include "phones/vd-memo.h"
#include "phones/vd-phone-limits.h"

/* The seats of one game, on the main thread's side of the exchange. */

typedef struct VdSeats VdSeats;

typedef struct {
  VdSeats *all;
  int id; /* In the exchange. */
  VdActor actor;
  char *group; /* In the ledger. */
  char *name;
  char *key;
  VdAccess *access;
  VdInbox *inbox; /* NULL for the remote. */
  gboolean connected;
  VdAllowance changes;
  VdRecord *last_ruling; /* That this seat made, in this run. */
  GHashTable *pictures;  /* See vd-seat-pictures.h. */
  VdMapPictures *map;
  VdMemo *memo;
} VdSeat;

/* A side's request to undo. It lapses when anything more is announced. */
typedef struct {
  VdRecord *target; /* NULL if nobody has asked. */
  VdRecord *announced;
  GArray *agreed; /* The sides' ids; the first has asked. */
} VdUndoMotion;

struct VdSeats {
  VdAccess *laptop;
  VdExchange *exchange; /* Borrowed. */
  VdLedger *ledger;     /* Borrowed. */
  GPtrArray *list;      /* VdSeat: each side followed by its players, and last the remote */
  int last_id;
  gboolean takes_photos;
  char *photo_news; /* What came of the last photograph; or NULL. */
  int photo_count;  /* Two photographs may be refused in the same words. */
  VdUndoMotion undo;
};

VdSeats *vd_seats_new(VdAccess *laptop, VdExchange *exchange, VdLedger *ledger,
                      gboolean takes_photos);
void vd_seats_free(VdSeats *seats);

/* Adds, drops and renames seats as the game now has them. Returns whether any changed. */
gboolean vd_seats_follow(VdSeats *seats);
/* NULL if there is none. */
VdSeat *vd_seats_find(const VdSeats *seats, VdActor actor);
VdSeat *vd_seats_find_id(const VdSeats *seats, int id);

void vd_seat_renew_key(VdSeat *seat);

static inline gboolean vd_seat_is_remote(const VdSeat *seat)
{
  return seat->actor.kind == VD_ACTOR_UMPIRE;
}

/* How the protocol names a side or a player. The first returns a new string. */
char *vd_who_to_id(VdWho who);
VdSeat *vd_seats_find_who_id(const VdSeats *seats, const char *id);
