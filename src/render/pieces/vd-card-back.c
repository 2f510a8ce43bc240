#include "render/pieces/vd-card-face.h"

#include "base/vd-text.h"
#include "render/sketch/vd-sketch-decoy.h"
#include "render/sketch/vd-sketch-paint.h"
#include "view/vd-paper.h"

#include <glib/gi18n.h>
#include <math.h>

/*
 * A dummy's back must not show through the sheet as different. So it is set in the same type and
 * places as a real one, and has words of a like length wherever the real card most like it has
 * them. Nothing on it is large: paper blurs small print, but lets a big pale word through. The
 * enemy may turn it over, so of its cover story it bears only what its owner needs: the symbol, the
 * turn of arrival and the room to leave for it.
 */

typedef enum { SUPERIOR, COMMANDER, SUBUNITS, BATTERIES, ROOM, N_FIELDS } Field;

static const struct {
  const char *caption;
  double share; /* Of the width. */
} FIELDS[N_FIELDS] = {
    {N_("Superior"), 0.26},  {N_("Commander"), 0.26},        {N_("Sub-units"), 0.13},
    {N_("Batteries"), 0.13}, {N_("Frontage × depth"), 0.22},
};

/* Translators: these stand in for a unit's name on a dummy card. Keep their lengths well apart. */
static const char *const TITLES[] = {N_("Dummy"),
                                     N_("Dummy Card"),
                                     N_("Dummy Card, No Unit"),
                                     N_("Dummy Card, with No Troops"),
                                     N_("Dummy Card, with No Troops of Any Kind"),
                                     NULL};
/* Translators: these stand in for a dummy's commander. Keep their lengths well apart. */
static const char *const NOBODIES[] = {N_("None"), N_("No one at all"), N_("No one: it is a dummy"),
                                       N_("No one at all, since this card is only a dummy"), NULL};

typedef struct {
  char *name;
  char *summary;
  char *notes;
  char *fields[N_FIELDS];
} Wording;

static void wording_clear(Wording *wording)
{
  g_free(wording->name);
  g_free(wording->summary);
  g_free(wording->notes);
  for (Field field = 0; field < N_FIELDS; field++)
    g_free(wording->fields[field]);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Wording, wording_clear)

/* A new array of the side's real cards, or of as many as are worth comparing a dummy with. */
static GPtrArray *list_real_cards(const VdView *view)
{
  enum { MOST_COMPARED = 64 };
  GPtrArray *cards = g_ptr_array_sized_new(MOST_COMPARED);
  for (guint i = 0; i < view->own->len && cards->len < MOST_COMPARED; i++) {
    VdUnit *unit = ((const VdOwnPiece *)view->own->pdata[i])->unit;
    if (unit->real && unit->kind == VD_KIND_CARD)
      g_ptr_array_add(cards, unit);
  }
  return cards;
}

/* The card that is nearest to the dummy's cover story; the dummy itself, if there is none. */
static const VdUnit *find_model(const GPtrArray *cards, const VdUnit *dummy)
{
  enum { OTHER_ARM = 4 };
  const VdUnit *model = dummy;
  int nearest = G_MAXINT;
  for (guint i = 0; i < cards->len && nearest > 0; i++) {
    const VdUnit *unit = cards->pdata[i];
    const int distance = (unit->arm != dummy->arm ? OTHER_ARM : 0) +
                         ABS(vd_unit_count_subunits(unit) - vd_unit_count_subunits(dummy)) +
                         ABS(vd_unit_count_batteries(unit) - vd_unit_count_batteries(dummy));
    if (distance < nearest) {
      nearest = distance;
      model = unit;
    }
  }
  return model;
}

/* The words, as often as makes about the length of the model; NULL if the model is. */
static char *pad(const char *words, const char *model)
{
  if (model == NULL)
    return NULL;
  const glong step = g_utf8_strlen(words, -1) + 1;
  GString *text = g_string_new(words);
  for (glong left = g_utf8_strlen(model, -1) - step; left > step / 2; left -= step)
    vd_text_append(text, " ", words);
  return g_string_free(text, FALSE);
}

/* NULL if the model is. */
static char *veil(const char *const *veils, const char *model)
{
  return model != NULL ? g_strdup(vd_sketch_choose_veil(veils, g_utf8_strlen(model, -1))) : NULL;
}

static char *summarize(const VdOwnPiece *piece)
{
  const VdUnit *unit = piece->unit;
  const char *arm = vd_term_label(vd_arms, unit->arm);
  const int men = vd_unit_count_men(unit);
  GString *text = g_string_new(NULL);
  g_string_printf(text, unit->real ? "%s" : _("Poses as: %s"), arm);
  if (unit->real && men > 0)
    vd_text_add(text, " · ", ngettext("%d man", "%d men", men), men);
  if (unit->arrives > 0)
    vd_text_add(text, " · ", _("arrives on turn %d"), unit->arrives);
  if (piece->player != NULL)
    vd_text_add(text, " · ", _("played by %s"), piece->player);
  return g_string_free(text, FALSE);
}

/* Rounded up, since it is the room to leave on the table. */
static int on_the_tape(int yards, VdScale scale)
{
  return (int)ceil(vd_distance_in(vd_distance_of(yards, VD_YARDS), scale.tape, scale) - 1e-6);
}

static char *describe_room(const VdUnit *unit, VdScale scale)
{
  int frontage = unit->frontage;
  int depth = unit->depth;
  if (frontage == 0)
    vd_sketch_measure(unit, &frontage, &depth);
  return g_strdup_printf(scale.tape == VD_INCHES ? _("%d × %d yd\n%d × %d in")
                                                 : _("%d × %d yd\n%d × %d cm"),
                         frontage, depth, on_the_tape(frontage, scale), on_the_tape(depth, scale));
}

static gboolean is_sketched(const VdUnit *unit)
{
  return !unit->blank_sketch && unit->components->len > 0;
}

/* `drawn` is what the sketch shows: the card itself, or a dummy's decoy. */
static Wording word(const VdView *view, const VdOwnPiece *piece, const VdUnit *model,
                    const VdUnit *drawn)
{
  const VdUnit *unit = piece->unit;
  Wording wording = {.summary = vd_unit_is_spare(unit) ? NULL : summarize(piece),
                     .notes = g_strdup(unit->notes)};
  /* With nothing counted, the boxes are left for a pencil. */
  const int subunits = vd_unit_count_subunits(model);
  const int batteries = vd_unit_count_batteries(model);
  if (subunits + batteries > 0) {
    wording.fields[SUBUNITS] = g_strdup_printf("%d", unit->real ? subunits : 0);
    wording.fields[BATTERIES] = g_strdup_printf("%d", unit->real ? batteries : 0);
  }
  if (unit->frontage > 0 || is_sketched(drawn))
    wording.fields[ROOM] = describe_room(unit->frontage > 0 ? unit : drawn, vd_view_scale(view));
  if (unit->real) {
    wording.name = g_strdup(unit->name);
    wording.fields[SUPERIOR] = g_strdup(unit->superior);
    wording.fields[COMMANDER] = g_strdup(unit->commander);
    return wording;
  }
  wording.name = veil(TITLES, model->real ? model->name : _(TITLES[1]));
  wording.fields[SUPERIOR] = veil(NOBODIES, model->superior);
  wording.fields[COMMANDER] = veil(NOBODIES, model->commander);
  if (wording.notes == NULL)
    wording.notes = pad(_("This card is a dummy."), model->notes);
  return wording;
}

static void paint_badge(cairo_t *cr, const VdSideStyle *side_style, int number, VdBox box,
                        double zoom)
{
  vd_fill_box(cr, box, side_style->ground);
  vd_colour_use(cr, side_style->on_ground);
  box = vd_box_inset(box, 4 * zoom, 4 * zoom);
  vd_emblem_paint(cr, side_style->emblem, vd_box_take_top(&box, 12 * zoom));
  vd_label_draw(cr, side_style->side->name,
                (VdLabelStyle){VD_FACE_SERIF_BOLD, 8.5 * zoom, VD_ALIGN_CENTRE, VD_ALIGN_CENTRE},
                vd_box_take_top(&box, 13 * zoom));
  g_autofree char *digits = number > 0 ? g_strdup_printf("%d", number) : NULL;
  vd_label_draw(cr, digits,
                (VdLabelStyle){VD_FACE_SERIF_BOLD, 24 * zoom, VD_ALIGN_CENTRE, VD_ALIGN_CENTRE},
                box);
}

static void paint_fields(cairo_t *cr, const VdSideStyle *side_style, const Wording *wording,
                         VdBox row, double zoom)
{
  VdBox cells[N_FIELDS];
  const double width = row.width;
  vd_trace_line(cr, row.x, row.y, width, 0);
  for (Field field = 0; field < N_FIELDS; field++) {
    if (field > 0)
      vd_trace_line(cr, row.x, row.y, 0, row.height);
    cells[field] =
        vd_box_inset(vd_box_take_left(&row, width * FIELDS[field].share), 4 * zoom, 2 * zoom);
  }
  vd_stroke(cr, side_style->ink, 0.4 * zoom);

  for (Field field = 0; field < N_FIELDS; field++)
    vd_label_draw(cr, _(FIELDS[field].caption),
                  (VdLabelStyle){VD_FACE_CAPITALS, 5.5 * zoom, VD_ALIGN_START, VD_ALIGN_END},
                  vd_box_take_top(&cells[field], 7.5 * zoom));
  vd_colour_use(cr, VD_BLACK);
  for (Field field = 0; field < N_FIELDS; field++)
    vd_label_draw(cr, wording->fields[field],
                  (VdLabelStyle){VD_FACE_SERIF, 10.5 * zoom, VD_ALIGN_START, VD_ALIGN_CENTRE},
                  cells[field]);
}

static void paint_plate(cairo_t *cr, const VdSideStyle *side_style, const Wording *wording,
                        VdBox box, double zoom)
{
  paint_fields(cr, side_style, wording, vd_box_take_bottom(&box, 30 * zoom), zoom);
  box = vd_box_inset(box, 4 * zoom, 2 * zoom);
  vd_label_draw(cr, wording->summary,
                (VdLabelStyle){VD_FACE_SERIF, 8 * zoom, VD_ALIGN_START, VD_ALIGN_CENTRE},
                vd_box_take_bottom(&box, 10 * zoom));
  vd_label_draw(cr, wording->name,
                (VdLabelStyle){VD_FACE_SERIF_BOLD, 16 * zoom, VD_ALIGN_START, VD_ALIGN_CENTRE},
                box);
}

static void paint_notes(cairo_t *cr, const VdSideStyle *side_style, const char *notes, VdBox box)
{
  const VdLabelStyle style = {VD_FACE_SERIF, 11};
  box = vd_box_inset(box, 10, 0);
  vd_box_take_top(&box, 9);
  vd_box_take_bottom(&box, 14);
  vd_colour_use(cr, side_style->ink);
  vd_label_draw(cr, _("Orders and notes"), (VdLabelStyle){VD_FACE_CAPITALS, 7.5},
                vd_box_take_top(&box, 13));
  const double height = vd_label_count_lines(notes, style, box.width) * style.size * VD_LINE_HEIGHT;
  vd_colour_use(cr, VD_BLACK);
  vd_label_draw(cr, notes, style, vd_box_take_top(&box, MIN(height, box.height)));
  vd_trace_writing_lines(cr, box, 21);
  vd_stroke(cr, VD_RULE_GREY, 0.4);
}

void vd_card_paint_back(cairo_t *cr, const VdSideStyle *side_style, VdCardShape shape,
                        const VdOwnPiece *piece)
{
  g_autoptr(GPtrArray) cards = piece->unit->real ? NULL : list_real_cards(side_style->view);
  const VdUnit *model = cards != NULL ? find_model(cards, piece->unit) : piece->unit;
  const double zoom = shape == VD_CARD_WIDE ? 1 : 1.4;
  const VdBox frame = vd_card_printed_box(shape);

  VdBox sketch = frame;
  const VdBox notes = vd_box_take_bottom(&sketch, shape == VD_CARD_TALL ? 190 : 0);
  VdBox plate = vd_box_take_bottom(&sketch, 64 * zoom);
  const VdUnit *unit = piece->unit;
  g_autoptr(VdUnit) drawn = unit->real
                                ? vd_unit_ref(unit)
                                : vd_sketch_decoy_new(unit->blank_sketch ? unit : model, cards,
                                                      unit->arm, piece->number, sketch);
  g_auto(Wording) wording = word(side_style->view, piece, model, drawn);
  if (shape == VD_CARD_TALL)
    paint_notes(cr, side_style, wording.notes, notes);
  vd_sketch_paint(cr, drawn, sketch, side_style->black_and_white ? NULL : side_style->side->colour,
                  NULL);

  vd_box_trace(cr, frame);
  vd_box_trace(cr, plate);
  vd_stroke(cr, side_style->ink, zoom);
  paint_badge(cr, side_style, piece->number, vd_box_take_left(&plate, 58 * zoom), zoom);
  paint_plate(cr, side_style, &wording, plate, zoom);
}
