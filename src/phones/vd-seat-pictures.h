#pragma once

#include "phones/vd-seats.h"

/* A seat can fetch only the pictures that it has been offered. */

/* Paints a value from a view, as a PNG. */
typedef GBytes *(*VdPicturePainter)(gconstpointer value);

GPtrArray *vd_seat_pictures_new(void);

/* Keeps a reference to the value. It returns the URL, which is good until the next offer. */
const char *vd_seat_offer_picture(VdSeat *seat, gconstpointer value, VdPicturePainter paint);
/* A card's sketch, from a VdPicture. */
const char *vd_seat_offer_sketch(VdSeat *seat, const VdPicture *picture);

VdReply vd_seat_send_picture(VdSeat *seat, GBytes *name);
