#pragma once

#include "gui/common/vd-open-game.h"
#include "render/pages/vd-job.h"

/*
 * Takes a job to a PDF or a printer, one at a time, and keeps its numbers only if it gets there.
 * It tells the user how that went. Signal: "progress" (), as a run starts, advances and ends.
 */
#define VD_TYPE_PRINT_RUN (vd_print_run_get_type())
G_DECLARE_FINAL_TYPE(VdPrintRun, vd_print_run, VD, PRINT_RUN, GObject)

VdPrintRun *vd_print_run_new(VdOpenGame *open_game);

/* Both take a reference to the job, which was made from the open game as it stands. */
void vd_print_run_save(VdPrintRun *self, VdJob *job, const char *path, GtkWindow *parent);
void vd_print_run_print(VdPrintRun *self, VdJob *job, GtkWindow *parent);

void vd_print_run_cancel(VdPrintRun *self);
/* Whether a run is under way, and if so how many of its pages are done. */
gboolean vd_print_run_get_progress(VdPrintRun *self, int *done, int *pages);
