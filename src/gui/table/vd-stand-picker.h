#pragma once

#include "commands/quick/vd-quick.h"

#include <adwaita.h>

/* S4: a list to tick off the enemy's elements, and so many stands of each. It emits "changed". */

#define VD_TYPE_STAND_PICKER (vd_stand_picker_get_type())
G_DECLARE_FINAL_TYPE(VdStandPicker, vd_stand_picker, VD, STAND_PICKER, AdwBin)

/* Lists, area by area, the elements with hidden stands that the slot takes. None is ticked. */
void vd_stand_picker_offer(VdStandPicker *self, const VdAsking *asking, const VdParam *slot);

/* Adds an answer for each element that is ticked. */
void vd_stand_picker_read(VdStandPicker *self, VdQuick *quick, const VdParam *slot);
