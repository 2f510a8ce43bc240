#pragma once

#include "access/vd-permissions.h"
#include "support/play.h"

/* Plays a quick-entry line as the umpire. NULL, with the error, if it is refused. */
static inline const VdRecord *line_try(VdHistory *history, const char *line, GError **error)
{
  g_auto(VdAsker) asker = vd_access_asker(history->game, VD_UMPIRE);
  g_autoptr(VdQuick) quick = vd_quick_parse(&asker, line, error);
  g_autoptr(VdRequest) request = quick != NULL ? vd_quick_to_request(quick, error) : NULL;
  g_autoptr(VdRecord) record =
      request != NULL ? vd_command_run(history->game, request, NULL, error) : NULL;
  return record != NULL && vd_history_push(history, record, error) ? vd_history_next_undo(history)
                                                                   : NULL;
}

/* Fails the test if it is refused. */
static inline const VdRecord *line_enter(VdHistory *history, const char *line)
{
  g_autoptr(GError) error = NULL;
  const VdRecord *record = line_try(history, line, &error);
  if (record == NULL)
    g_error("“%s” was refused: %s", line, error->message);
  return record;
}
