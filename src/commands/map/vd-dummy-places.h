#pragma once

#include "commands/vd-act.h"

/*
 * After a command, before play. A dummy that is new, or has a new turn of arrival, takes a suitable
 * place that another has just left, or else has none. One that marched on in the middle of the
 * line, or began at a point of entry, would give itself away.
 */
void vd_dummy_places_follow(VdAct *act, const VdGame *before, int side);
