#pragma once

#include "game/history/vd-history.h"

/* How a record in the umpire's log stands. */
typedef struct {
  gboolean undone;
  gboolean withdrawn;
  int index; /* Among the records in effect, if it can be withdrawn; else -1. */
} VdLogStanding;

/* Appends every action and writing, oldest first: a reference to `records`, and its VdLogStanding.
 */
void vd_log_list_records(const VdHistory *history, GPtrArray *records, GArray *standings);
