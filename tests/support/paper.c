#include "paper.h"

#include "papers/vd-printing.h"
#include "render/pages/vd-pdf.h"

#include <glib/gstdio.h>
#include <math.h>

Pdf *paper_open(const char *path)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(GFile) file = g_file_new_for_path(path);
  g_autoptr(GBytes) bytes = g_file_load_bytes(file, NULL, NULL, &error);
  g_assert_no_error(error);
  Pdf *document = poppler_document_new_from_bytes(bytes, NULL, &error);
  g_assert_no_error(error);
  return document;
}

GPtrArray *paper_gather(const VdHistory *history, VdSheet what)
{
  g_autoptr(GError) error = NULL;
  GPtrArray *papers = vd_printing_gather(history, &(VdSelection){what}, &error);
  g_assert_no_error(error);
  return papers;
}

Pdf *paper_print(const VdHistory *history, const char *choices)
{
  g_autoptr(GError) error = NULL;
  VdPrintChoices chosen = vd_print_choices_from_text("paper=letter");
  g_auto(GStrv) words = g_strsplit_set(choices, " =", -1);
  for (char **word = words; *word != NULL; word += 2)
    g_assert_true(vd_print_choices_set(&chosen, word[0], word[1], NULL));

  g_autoptr(GPtrArray) papers = paper_gather(history, chosen.what);
  g_autoptr(VdJob) job = vd_job_new(papers, &chosen);
  g_autofree char *folder = g_dir_make_tmp("vedette-XXXXXX", NULL);
  g_autofree char *path = g_build_filename(folder, "paper.pdf", NULL);
  vd_job_save_pdf(job, path, &error);
  g_assert_no_error(error);

  Pdf *document = paper_open(path);
  g_assert_cmpint(poppler_document_get_n_pages(document), ==, vd_job_count_pages(job));
  g_assert_no_errno(g_remove(path));
  g_assert_no_errno(g_rmdir(folder));
  return document;
}

static gboolean stand_apart(const PopplerRectangle *one, const PopplerRectangle *next)
{
  return MAX(next->x1 - one->x2, one->x1 - next->x2) > 2 || fabs(next->y2 - one->y2) > 1;
}

/* Poppler runs a table's cells together, so words are also parted by where they stand. */
static void append_text(GString *all, PopplerPage *page)
{
  g_autofree char *text = poppler_page_get_text(page);
  g_autofree PopplerRectangle *places = NULL;
  guint count = 0;
  poppler_page_get_text_layout(page, &places, &count);
  const char *p = text;
  for (guint i = 0; i < count && *p != '\0'; i++, p = g_utf8_next_char(p)) {
    const gboolean space = g_ascii_isspace(*p);
    if ((space || i == 0 || stand_apart(&places[i - 1], &places[i])) &&
        all->str[all->len - 1] != ' ')
      g_string_append_c(all, ' ');
    if (!space)
      g_string_append_unichar(all, g_utf8_get_char(p));
  }
}

char *paper_text(Pdf *document, int page)
{
  GString *all = g_string_new(" ");
  const int end = page < 0 ? poppler_document_get_n_pages(document) : page + 1;
  for (int i = MAX(page, 0); i < end; i++) {
    g_autoptr(PdfPage) one = poppler_document_get_page(document, i);
    append_text(all, one);
  }
  return g_string_free(g_string_append_c(all, ' '), FALSE);
}

VdBox paper_size(Pdf *document, int page)
{
  g_autoptr(PdfPage) one = poppler_document_get_page(document, page);
  VdBox box = {0};
  poppler_page_get_size(one, &box.width, &box.height);
  return box;
}

GArray *paper_find(Pdf *document, int page, const char *word)
{
  g_autoptr(PdfPage) one = poppler_document_get_page(document, page);
  const double height = paper_size(document, page).height;
  GList *found = poppler_page_find_text_with_options(one, word, POPPLER_FIND_WHOLE_WORDS_ONLY);
  GArray *boxes = g_array_new(FALSE, FALSE, sizeof(VdBox));
  for (const GList *link = found; link != NULL; link = link->next) {
    const PopplerRectangle *place = link->data;
    const VdBox box = {MIN(place->x1, place->x2), height - MAX(place->y1, place->y2),
                       fabs(place->x2 - place->x1), fabs(place->y2 - place->y1)};
    g_array_append_val(boxes, box);
  }
  g_list_free_full(found, (GDestroyNotify)poppler_rectangle_free);
  return boxes;
}

cairo_surface_t *paper_render(Pdf *document, int page, double scale)
{
  g_autoptr(PdfPage) one = poppler_document_get_page(document, page);
  const VdBox size = paper_size(document, page);
  cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_RGB24, (int)(size.width * scale),
                                                      (int)(size.height * scale));
  cairo_t *cr = cairo_create(image);
  cairo_set_source_rgb(cr, 1, 1, 1);
  cairo_paint(cr);
  cairo_scale(cr, scale, scale);
  /* For a screen, thin lines would be thickened and moved to whole pixels. */
  poppler_page_render_for_printing(one, cr);
  cairo_destroy(cr);
  cairo_surface_flush(image);
  return image;
}

guint32 paper_pixel(cairo_surface_t *image, int x, int y)
{
  guint32 pixel = 0;
  memcpy(&pixel,
         cairo_image_surface_get_data(image) + (gsize)y * cairo_image_surface_get_stride(image) +
             x * sizeof pixel,
         sizeof pixel);
  return pixel & 0xffffff;
}

double paper_darkness(cairo_surface_t *image, int x, int y)
{
  const guint32 pixel = paper_pixel(image, x, y);
  return 1 - ((pixel >> 16) + (pixel >> 8 & 0xff) + (pixel & 0xff)) / (3 * 255.0);
}

VdBox paper_compare(cairo_surface_t *one, cairo_surface_t *other)
{
  int left = G_MAXINT;
  int top = G_MAXINT;
  int right = 0;
  int bottom = 0;
  for (int y = 0; y < cairo_image_surface_get_height(one); y++) {
    for (int x = 0; x < cairo_image_surface_get_width(one); x++) {
      if (paper_pixel(one, x, y) != paper_pixel(other, x, y)) {
        left = MIN(left, x);
        top = MIN(top, y);
        right = MAX(right, x + 1);
        bottom = y + 1;
      }
    }
  }
  return right > 0 ? (VdBox){left, top, right - left, bottom - top} : (VdBox){0};
}

VdBox paper_measure_ink(Pdf *document, int page, double scale, double foot)
{
  g_autoptr(cairo_surface_t) image = paper_render(document, page, scale);
  g_autoptr(cairo_surface_t) blank =
      cairo_image_surface_create(CAIRO_FORMAT_RGB24, cairo_image_surface_get_width(image),
                                 cairo_image_surface_get_height(image) - (int)(foot * scale));
  cairo_t *cr = cairo_create(blank);
  cairo_set_source_rgb(cr, 1, 1, 1);
  cairo_paint(cr);
  cairo_destroy(cr);
  const VdBox ink = paper_compare(blank, image);
  return (VdBox){ink.x / scale, ink.y / scale, ink.width / scale, ink.height / scale};
}
