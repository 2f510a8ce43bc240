#pragma once

#include "import/formats/vd-workbook.h"

/* Tells a file by its contents. One that is not read is refused by name, with what to do instead.
 */

/* Whether it is no text: a spreadsheet, a document, a picture, an archive. */
gboolean vd_file_is_binary(GBytes *bytes);
gboolean vd_read_binary(VdWorkbook *book, GBytes *bytes, VdProgress *progress, GError **error);

/* Refuses RTF, XML and wiki markup. Ask vd_is_html() first. */
gboolean vd_file_check_text(const char *text, GError **error);
