#pragma once

#include "commands/vd-act.h"

/* C10, C11: a courier's ride, from sending to arrival. */

/* How long a ride takes that was given as a distance or as a time. */
double vd_ride_seconds(const VdGame *game, const VdArgument *ride);
/* The turn on which a courier who leaves now is due. */
int vd_ride_due(const VdGame *game, const VdArgument *ride);
/* Refuses a ride that outlasts any game. NULL is no ride, and passes. */
gboolean vd_ride_check(const VdGame *game, const VdArgument *ride, GError **error);

/* Gives the courier his number and his times, and sends him. */
void vd_step_send_courier(VdAct *act, const VdCourier *given, const VdArgument *ride);
/* The same for one who left on that turn, and so may be due already. */
void vd_step_send_courier_on(VdAct *act, const VdCourier *given, const VdArgument *ride, int turn);
/* A new array of VdWho: those to whom his message is read. */
GArray *vd_courier_list_hearers(const VdGame *game, const VdCourier *courier);
void vd_step_deliver(VdAct *act, const VdCourier *riding);
