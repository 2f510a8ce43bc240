#pragma once

#include "commands/quick/vd-quick-match.h"

/*
 * A new array of answers for `b14-18`, `b14,16,20-22` or `blue 14-18`; NULL if the words are no
 * such list. A run passes over the pieces that the slot does not take, such as removed ones.
 */
GPtrArray *vd_tokens_pick_range(const VdAsking *asking, const VdParam *slot, const VdToken *words,
                                guint count, guint *used);
