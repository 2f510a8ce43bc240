#pragma once

#include "render/pages/vd-job.h"

#include <adwaita.h>

/* Leafs through a job. The two sides of a sheet printed in duplex show together. */
#define VD_TYPE_PRINT_PREVIEW (vd_print_preview_get_type())
G_DECLARE_FINAL_TYPE(VdPrintPreview, vd_print_preview, VD, PRINT_PREVIEW, AdwBin)

/* Takes a reference to the job. With NULL, it shows the reason why there is none. */
void vd_print_preview_set_job(VdPrintPreview *self, VdJob *job, const char *reason);
