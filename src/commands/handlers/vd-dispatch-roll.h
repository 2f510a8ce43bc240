#pragma once

#include "commands/handlers/vd-own-roll.h"

/*
 * Where the umpire has a table for it, a dispatch is rolled for as it arrives. The news of a
 * sighting is no dispatch. The roll does not look at the receiver, who may be a dummy (G9).
 */

/* Gives him the column and the modifiers of the request, which wait for his arrival. */
gboolean vd_dispatch_take_choices(const VdAct *act, VdCourier *courier, GError **error);

/* Whether he may hand it over now. If not, he has been delayed or lost. */
gboolean vd_step_admit_dispatch(VdAct *act, const VdCourier *courier);

/* A message follows them on the line, so both need their keywords. */
#define VD_DISPATCH_PARAMS                                                                         \
  VD_TABLE_COLUMN(VD_HOOK_DISPATCH, 0, .applies = vd_has_dispatch_table),                          \
      VD_TABLE_MODIFIERS(VD_HOOK_DISPATCH, 0, .applies = vd_has_dispatch_table)
