#pragma once

#include "game/history/vd-history.h"
#include "render/vd-box.h"
#include "view/vd-print-choices.h"

#include <poppler.h>

/* Prints in tests, and reads the PDF back. Boxes are in points, from a page's top left corner. */

/* Under names of our own, since only later Popplers declare their own cleanup. */
typedef PopplerDocument Pdf;
typedef PopplerPage PdfPage;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Pdf, g_object_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PdfPage, g_object_unref)

/* A new list of VdPaper: all that the umpire can print of that sheet. */
GPtrArray *paper_gather(const VdHistory *history, VdSheet what);
/* Choices are words such as `what=cards size=4x6`; the paper is Letter unless they say. */
Pdf *paper_print(const VdHistory *history, const char *choices);
Pdf *paper_open(const char *path);

/* New strings, with each run of white space as one space. A page of -1 is all of them. */
char *paper_text(Pdf *document, int page);
VdBox paper_size(Pdf *document, int page);
/* A new array of VdBox: each place on the page where that word stands alone. */
GArray *paper_find(Pdf *document, int page, const char *word);

/* A new image of the page on white, at so many pixels to a point. */
cairo_surface_t *paper_render(Pdf *document, int page, double scale);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_surface_t, cairo_surface_destroy)
/* As 0xRRGGBB. */
guint32 paper_pixel(cairo_surface_t *image, int x, int y);
/* From 0 for white to 1 for black. */
double paper_darkness(cairo_surface_t *image, int x, int y);
/* In pixels, the box around all that differs; its width is 0 if nothing does. */
VdBox paper_compare(cairo_surface_t *one, cairo_surface_t *other);
/* In points, the box around all that is printed, but for so many points at the foot. */
VdBox paper_measure_ink(Pdf *document, int page, double scale, double foot);
