/* Samples of ground, and the key that is printed under a map. */

#include "render/map/vd-map-land.h"
#include "render/map/vd-map-token.h"

#include "base/vd-each.h"
#include "view/vd-map-panel.h"

#include <glib/gi18n.h>
#include <math.h>

/* In points. */
static const double COLUMN = 100;
static const double ROW = 19;
static const double SAMPLE = 30;

static void paint_sample(const VdMapCanvas *page, VdGroundKind kind, VdBox box)
{
  /* The sample's ground is measured in points, from the middle of the box. */
  VdMapCanvas canvas = *page;
  const VdPoint middle = {box.x + box.width / 2, box.y + box.height / 2};
  canvas.frame.origin = middle;
  canvas.frame.scale = 1;
  const VdLandEdge edge = vd_land_style(kind)->edge;
  const gboolean line = vd_ground_kind_width(kind) > 0;
  const double inset = !line && edge == VD_EDGE_RISING ? 5.2 : 3;
  const double across = box.width / 2 - inset;
  const double down = box.height / 2 - inset;

  g_autoptr(VdGround) ground = vd_ground_new();
  ground->kind = kind;
  ground->width = line ? vd_map_milli(vd_land_style(kind)->thinnest + 0.6) : 0;
  ground->corners = g_array_new(FALSE, FALSE, sizeof(int));
  enum { STEPS = 24 };
  for (int i = 0; i < STEPS; i++) {
    const double angle = 2 * G_PI * i / STEPS;
    const double x = line ? 2.0 * i / (STEPS - 1) - 1 : CLAMP(1.15 * cos(angle), -1, 1);
    const double y = line ? 0.3 * sin(angle) : CLAMP(1.15 * sin(angle), -1, 1);
    const int corner[] = {vd_map_milli(x * across), vd_map_milli(y * down)};
    g_array_append_vals(ground->corners, corner, G_N_ELEMENTS(corner));
  }
  g_autoptr(GPtrArray) grounds = g_ptr_array_new();
  g_ptr_array_add(grounds, ground);
  cairo_save(canvas.cr);
  vd_land_paint(&canvas, grounds);
  for (int way = -1; !line && way <= 1; way += 2)
    vd_land_paint_sign(&canvas, ground,
                       (VdPoint){middle.x + way * across * 0.42, middle.y + way * down * 0.12});
  cairo_restore(canvas.cr);
}

void vd_map_paint_swatch(cairo_t *cr, VdGroundKind kind, VdBox box, VdMapLook look, double pen)
{
  g_auto(VdMapCanvas) canvas = vd_map_canvas_open(cr, NULL, &(VdMapFrame){look, pen, .scale = 1});
  paint_sample(&canvas, kind, (VdBox){box.x / pen, box.y / pen, box.width / pen, box.height / pen});
}

typedef enum { GROUND, TOKEN, ROOM, FLAG, PIN, RIDE } Sort;

typedef struct {
  Sort sort;
  const char *text;
  VdGroundKind kind;
  VdMapPiece piece; /* Its side serves every sort. */
} Entry;

/* Once for each text. */
static void add(GArray *entries, Entry entry)
{
  for (guint i = 0; i < entries->len; i++)
    if (g_str_equal(g_array_index(entries, Entry, i).text, entry.text))
      return;
  g_array_append_val(entries, entry);
}

static void add_piece(GArray *entries, const VdMapPiece *piece)
{
  const VdMapPiece plain = {.side = piece->side, .kind = piece->kind};
  Entry entry = {TOKEN, .piece = plain};
  if (piece->dummy) {
    entry.text = _("Dummy");
    entry.piece.dummy = TRUE;
  } else if (piece->arrives > 0 || piece->state == VD_STATE_HIDDEN) {
    entry.text = piece->kind == VD_KIND_HIDDEN ? _("Hidden, or to come") : _("Yet to arrive");
    entry.piece.arrives = 1;
  } else if (piece->state == VD_STATE_KNOWN_REAL || piece->state == VD_STATE_DUST) {
    entry.text = vd_term_label(vd_states, piece->state);
    entry.piece.state = piece->state;
  }
  if (entry.text != NULL)
    add(entries, entry);
  if (piece->arm_known && !vd_map_token_is_disc(piece))
    add(entries, (Entry){TOKEN, vd_term_label(vd_arms, piece->arm),
                         .piece = {.side = piece->side, .arm_known = TRUE, .arm = piece->arm}});
  if (piece->room_width > 0 && piece->state != VD_STATE_FIGURES)
    add(entries, (Entry){ROOM, _("Room for its figures"), .piece = plain});
  if (piece->ticks > 0 && piece->state != VD_STATE_FIGURES)
    add(entries, (Entry){TOKEN, _("Ticks"), .piece = {.side = piece->side, .ticks = piece->ticks}});
}

static void add_ground(GArray *entries, const VdMapView *view)
{
  gboolean drawn[VD_N_GROUND_KINDS] = {0};
  VD_EACH (const VdGround, ground, view->map->grounds)
    drawn[ground->kind] |= vd_map_shows_ground(ground, view->turn > 0);
  for (int kind = 0; kind < VD_N_GROUND_KINDS; kind++)
    if (drawn[kind])
      add(entries, (Entry){GROUND,
                           kind == VD_GROUND_HILL ? _("Hill, with its level")
                                                  : vd_term_label(vd_ground_kinds, kind),
                           kind});
}

static void add_signs(GArray *entries, const VdMapView *view)
{
  VD_EACH (const VdMapPiece, piece, view->pieces)
    add(entries, (Entry){TOKEN, ((const VdMapSide *)view->sides->pdata[piece->side])->name,
                         .piece = {.side = piece->side, .kind = piece->kind}});
  VD_EACH (const VdMapPiece, piece, view->pieces)
    add_piece(entries, piece);
  VD_EACH (const VdMapCommander, commander, view->commanders)
    add(entries, (Entry){FLAG, _("Commander"), .piece = {.side = commander->side}});
  VD_EACH (const VdMapPin, pin, view->pins)
    if (vd_map_shows_pin(view, pin))
      add(entries, (Entry){PIN, pin->is_false ? _("False report") : _("Report"),
                           .piece = {.side = pin->side, .dummy = pin->is_false}});
  VD_EACH (const VdMapRide, ride, view->rides)
    add(entries, (Entry){RIDE, _("Courier’s ride"), .piece = {.side = ride->side}});
}

static const VdMapView *first_map(const GPtrArray *panels)
{
  return ((const VdMapPanel *)panels->pdata[0])->map;
}

/* A new array of Entry. */
static GArray *list_entries(const GPtrArray *panels)
{
  GArray *entries = g_array_new(FALSE, FALSE, sizeof(Entry));
  if (panels->len == 1)
    add_ground(entries, first_map(panels));
  VD_EACH (const VdMapPanel, panel, panels)
    add_signs(entries, panel->map);
  return entries;
}

static guint count_rows(const GArray *entries, double width)
{
  const guint columns = (guint)MAX(width / COLUMN, 1);
  return (entries->len + columns - 1) / columns;
}

double vd_map_key_height(const GPtrArray *panels, double width)
{
  g_autoptr(GArray) entries = list_entries(panels);
  return count_rows(entries, width) * ROW;
}

static void paint_entry(const VdMapCanvas *canvas, const Entry *entry, VdBox box)
{
  const VdBox sample = vd_box_inset(vd_box_take_left(&box, SAMPLE), 0, 0.5);
  const VdPoint middle = {sample.x + sample.width / 2, sample.y + sample.height / 2};
  const int side = entry->piece.side;
  switch (entry->sort) {
  case GROUND:
    paint_sample(canvas, entry->kind, sample);
    break;
  case TOKEN:
    vd_map_token_paint(canvas, &entry->piece, middle);
    break;
  case ROOM:
    vd_box_trace(canvas->cr, vd_box_inset(sample, 3, 3));
    vd_map_stroke_dashed(canvas->cr, vd_map_side_ink(canvas, side), 0.6, 0.8, 1.6);
    break;
  case FLAG:
    vd_map_paint_flag(canvas, side, (VdPoint){middle.x - 5, middle.y + 7});
    break;
  case PIN:
    vd_map_paint_pin(canvas, side, entry->piece.dummy, (VdPoint){middle.x, middle.y + 6});
    break;
  case RIDE:
    vd_map_paint_ride(canvas, side, (VdPoint){middle.x - 12, middle.y},
                      (VdPoint){middle.x + 13, middle.y});
    break;
  }
  vd_colour_use(canvas->cr, canvas->ink);
  vd_label_draw(canvas->cr, entry->text,
                (VdLabelStyle){VD_FACE_SERIF, 7.5, VD_ALIGN_START, VD_ALIGN_CENTRE},
                vd_box_inset(box, 3, 0));
}

void vd_map_paint_key(cairo_t *cr, const GPtrArray *panels, VdBox *room, VdMapLook look)
{
  g_auto(VdMapCanvas) canvas =
      vd_map_canvas_open(cr, first_map(panels), &(VdMapFrame){look, 1, .scale = 1});
  g_autoptr(GArray) entries = list_entries(panels);
  const guint rows = count_rows(entries, room->width);
  const VdBox box = vd_box_take_bottom(room, rows * ROW);
  const double width = box.width / floor(MAX(box.width / COLUMN, 1));
  for (guint i = 0; i < entries->len; i++) {
    const guint column = i / rows;
    paint_entry(&canvas, &g_array_index(entries, Entry, i),
                (VdBox){box.x + column * width, box.y + i % rows * ROW, width, ROW});
  }
}
