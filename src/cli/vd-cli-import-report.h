#pragma once

#include "cli/vd-cli.h"
#include "document/vd-document-import.h"

/* Says what an import adds and what it leaves out. A dry run lists every piece. */
void vd_cli_import_report(VdCliCall *call, const VdReading *reading, const VdImportPlan *plan,
                          gboolean dry);
/* Lists the file's lines with their roles. */
void vd_cli_import_report_lines(VdCliCall *call, const VdReading *reading);
