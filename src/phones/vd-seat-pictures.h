#pragma once

#include "phones/vd-seats.h"

/* A seat can fetch only the pictures that it has been offered. */

/* Paints a value from a view, as a PNG. */
typedef GBytes *(*VdPicturePainter)(gconstpointer value);

GHashTable *vd_seat_pictures_new(void);

/* Keeps a reference to the value. It returns the URL, borrowed. */
const char *vd_seat_offer_picture(VdSeat *seat, gconstpointer value, VdPicturePainter paint);
/* A card's sketch, from a VdPicture. */
const char *vd_seat_offer_sketch(VdSeat *seat, const VdPicture *picture);
/* Once there are many, drops those that this state does not name. */
void vd_seat_sweep_pictures(VdSeat *seat, const char *state);

VdReply vd_seat_send_picture(VdSeat *seat, GBytes *name);
