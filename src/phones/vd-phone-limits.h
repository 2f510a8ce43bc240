#pragma once

#include <glib.h>

/* README.md states these. */
enum {
  VD_PHONE_CONNECTIONS = 512, /* Half of the usual limit on open files, so saving always works. */
  VD_PHONE_CONNECTIONS_EACH = 64,
  VD_PHONE_LATEST = 40, /* reports and dispatches in a state */
  VD_PHONE_IDLE_SECONDS = 15,
  VD_PHONE_HEADER_BYTES = 16 * 1024,
  VD_PHONE_ACT_BYTES = 32 * 1024,
  VD_PHONE_PHOTO_BYTES = 32 * 1024 * 1024,
  VD_PHONE_TEXT = 2000, /* characters */
  VD_PHONE_LINE = 500,
  VD_PHONE_ID = 64,
  VD_PHONE_WAITING = 16,
  VD_PHONE_QUEUED = 32,
  VD_PHONE_POLL_SECONDS = 25,
};

/* So many at once, and then so many each second. */
typedef struct {
  double burst;
  double each_second;
} VdRate;

#define VD_PHONE_REQUEST_RATE ((VdRate){300, 50})
#define VD_PHONE_CHANGE_RATE ((VdRate){60, 0.5})

/* What has been used of a rate. Begin it as zeros. */
typedef struct {
  double used;
  gint64 when;
} VdAllowance;

static inline gboolean vd_allowance_take(VdAllowance *allowance, VdRate rate)
{
  const gint64 now = g_get_monotonic_time();
  const double earned = (double)(now - allowance->when) / G_USEC_PER_SEC * rate.each_second;
  *allowance = (VdAllowance){MAX(allowance->used - earned, 0), now};
  if (allowance->used + 1 > rate.burst)
    return FALSE;
  allowance->used++;
  return TRUE;
}
