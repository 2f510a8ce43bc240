#pragma once

#include <glib.h>

/*
 * One PDF with the pages of all the parts in order, and the first one's title. The parts are
 * GBytes that cairo wrote as PDF 1.4. NULL if one is not built as expected.
 */
GBytes *vd_pdf_join(const GPtrArray *parts);
