#pragma once

#include "gui/common/vd-open-game.h"
#include "render/pages/vd-job.h"

/* A new array of VdSeatInfo: those whose codes the holder of the laptop may see. */
GPtrArray *vd_phone_seats_list(VdOpenGame *open_game);

/*
 * A new job: a slip for each of those players, and for each side that has none. The remote is never
 * printed, since a sheet of slips is left lying on the table. NULL if there is no slip.
 */
VdJob *vd_phone_slips_new_job(VdOpenGame *open_game);
