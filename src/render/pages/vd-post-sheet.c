#include "render/pages/vd-post-sheet.h"

#include "photo/vd-posts.h"
#include "render/pieces/vd-tag-paint.h"

#include <glib/gi18n.h>

enum { COLUMNS = 2 };
static const double PAPER = VD_POST_PAPER_MM * VD_MM;
static const double GAP = 3 * VD_MM;

static GArray *list_posts(const VdView *view)
{
  return vd_posts_list(vd_map_size(view->map->map), view->tape);
}

int vd_post_sheet_count(const VdView *view)
{
  g_autoptr(GArray) posts = list_posts(view);
  return ((int)posts->len + VD_POSTS_ON_A_PAGE - 1) / VD_POSTS_ON_A_PAGE;
}

/* A bar marks each side that lies on the table's edge, and a notch in it is what is measured to. */
static void paint_edges(cairo_t *cr, const VdPost *post, VdBox box)
{
  cairo_save(cr);
  cairo_translate(cr, box.x + PAPER / 2, box.y + PAPER / 2);
  for (int edge = VD_EDGE_SOUTH; edge <= VD_EDGE_WEST; edge <<= 1) {
    if (post->edges & edge)
      vd_fill_box(cr, (VdBox){-PAPER / 2, PAPER / 2 - 3, PAPER, 3}, VD_TEXT_GREY);
    if (post->edges == edge) {
      vd_trace_pointer(cr, (VdBox){-4, PAPER / 2 - 7, 8, 5});
      cairo_fill(cr);
    }
    cairo_rotate(cr, -G_PI_2);
  }
  cairo_restore(cr);
}

static void paint_post(cairo_t *cr, const VdView *view, const VdPost *post, VdBox box)
{
  vd_box_trace(cr, box);
  vd_stroke(cr, VD_TEXT_GREY, 0.3);
  paint_edges(cr, post, box);
  vd_tag_paint(cr, post->id, box, VD_POST_TAG_MM * VD_MM);

  g_autofree char *place = vd_post_describe(post, view->tape);
  g_autofree char *text = g_strdup_printf(_("Post %d · %s"), post->id + 1, place);
  VdBox inside = vd_box_inset(box, 10, 4);
  vd_colour_use(cr, VD_BLACK);
  vd_label_draw(cr, text, (VdLabelStyle){VD_FACE_SANS_BOLD, 9, VD_ALIGN_CENTRE, VD_ALIGN_CENTRE},
                (post->edges & VD_EDGE_NORTH ? vd_box_take_bottom : vd_box_take_top)(&inside, 12));
}

static void paint_plan(cairo_t *cr, const VdView *view, const GArray *posts, int sheet, VdBox room)
{
  const VdPoint size = vd_map_size(view->map->map);
  vd_colour_use(cr, VD_TEXT_GREY);
  const double scale = MIN((room.width - 12) / size.x, (room.height - 36) / size.y);
  const VdBox table = vd_box_centre(room, size.x * scale, size.y * scale);
  vd_label_draw_at(cr, _("North"),
                   (VdLabelStyle){VD_FACE_CAPITALS, 7, VD_ALIGN_CENTRE, VD_ALIGN_END},
                   table.x + table.width / 2, table.y - 6);
  vd_fill_box(cr, table, VD_GREY(0.93));
  vd_box_trace(cr, table);
  vd_stroke(cr, VD_TEXT_GREY, 0.8);
  for (guint i = 0; i < posts->len; i++) {
    const VdPost *post = &g_array_index(posts, VdPost, i);
    const gboolean here = (int)i / VD_POSTS_ON_A_PAGE == sheet;
    const VdBox box = vd_box_centre(
        (VdBox){table.x + post->at.x * scale, table.y + table.height - post->at.y * scale}, 12, 12);
    vd_fill_box(cr, box, here ? VD_BLACK : VD_WHITE);
    vd_box_trace(cr, box);
    vd_stroke(cr, VD_BLACK, 0.4);
    g_autofree char *number = g_strdup_printf("%d", post->id + 1);
    vd_colour_use(cr, here ? VD_WHITE : VD_BLACK);
    vd_label_draw(cr, number,
                  (VdLabelStyle){VD_FACE_SANS_BOLD, 7, VD_ALIGN_CENTRE, VD_ALIGN_CENTRE}, box);
  }
}

static void paint_instructions(cairo_t *cr, const VdView *view, VdBox box)
{
  const VdPoint size = vd_map_size(view->map->map);
  g_autofree char *width = vd_distance_format(vd_distance_of(size.x, view->tape));
  g_autofree char *depth = vd_distance_format(vd_distance_of(size.y, view->tape));
  g_autofree char *title = g_strdup_printf(_("Posts for a Table of %s × %s"), width, depth);
  vd_colour_use(cr, VD_BLACK);
  vd_label_draw(cr, title, (VdLabelStyle){VD_FACE_SERIF_BOLD, 16}, vd_box_take_top(&box, 28));
  vd_label_draw(cr,
                _("Print at actual size on matt paper, and cut each post out along its outline. "
                  "Lay it flat on the table, with its dark bar along the table’s edge. Measure "
                  "from the table’s corner to the point in the middle of the bar.\n\nTape the "
                  "posts down. A photograph must show at least four of them."),
                (VdLabelStyle){VD_FACE_SERIF, 11}, box);
}

VdBox vd_post_sheet_box(VdBox page, int post)
{
  const int row = post % VD_POSTS_ON_A_PAGE / COLUMNS;
  return (VdBox){(page.width - GAP) / 2 - PAPER + post % COLUMNS * (PAPER + GAP),
                 page.height - VD_PAPER_MARGIN - 1 - 2 * PAPER - GAP + row * (PAPER + GAP), PAPER,
                 PAPER};
}

void vd_post_sheet_paint(cairo_t *cr, const VdView *view, VdBox page, int sheet)
{
  g_autoptr(GArray) posts = list_posts(view);
  for (int i = sheet * VD_POSTS_ON_A_PAGE;
       i < MIN((sheet + 1) * VD_POSTS_ON_A_PAGE, (int)posts->len); i++)
    paint_post(cr, view, &g_array_index(posts, VdPost, i), vd_post_sheet_box(page, i));

  const VdBox first = vd_post_sheet_box(page, 0);
  VdBox room = {first.x, VD_PAPER_MARGIN, 2 * PAPER + GAP, first.y - VD_PAPER_MARGIN - 16};
  paint_plan(cr, view, posts, sheet, vd_box_take_right(&room, room.width * 0.44));
  vd_box_take_right(&room, 18);
  paint_instructions(cr, view, room);
}
