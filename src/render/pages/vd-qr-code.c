#include "render/pages/vd-qr-code.h"

#include "render/vd-side-style.h"

#include <math.h>
#include <qrencode.h>

enum { QUIET_MODULES = 4 };

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QRcode, QRcode_free)

void vd_qr_code_paint(cairo_t *cr, const char *text, VdBox box, gboolean whole_units)
{
  g_autoptr(QRcode) code = QRcode_encodeString8bit(text, 0, QR_ECLEVEL_M);
  g_return_if_fail(code != NULL);
  const int modules = code->width + 2 * QUIET_MODULES;
  const double exact = MIN(box.width, box.height) / modules;
  const double module = whole_units ? floor(exact) : exact;
  VdBox square = vd_box_centre(box, module * modules, module * modules);
  if (whole_units) {
    square.x = floor(square.x);
    square.y = floor(square.y);
  }
  vd_fill_box(cr, square, VD_WHITE);

  /* One path, so that no seam shows between neighbours. */
  square = vd_box_inset(square, QUIET_MODULES * module, QUIET_MODULES * module);
  for (int row = 0; row < code->width; row++)
    for (int column = 0; column < code->width; column++)
      if (code->data[row * code->width + column] & 1)
        cairo_rectangle(cr, square.x + column * module, square.y + row * module, module, module);
  vd_colour_use(cr, VD_BLACK);
  cairo_fill(cr);
}
