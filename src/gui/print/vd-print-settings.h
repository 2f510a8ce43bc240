#pragma once

#include "render/pages/vd-job.h"

#include <gtk/gtk.h>

/*
 * Between a job and GTK's print settings. What the job asks for is only a proposal: the user's CUPS
 * options override it as the dialog opens, and so may the user. So the pages are laid out once the
 * dialog has closed. GTK's HORIZONTAL duplex is the long edge.
 */

/* Only the printer is carried over: any other setting of the last job could spoil this one. */
void vd_print_settings_propose(GtkPrintOperation *operation, const VdJob *job, const char *printer);

/* A new job for the dialog's final settings. It refuses those that no layout can make right. */
VdJob *vd_print_settings_fit(GtkPrintSettings *settings, const VdJob *job, GError **error);
