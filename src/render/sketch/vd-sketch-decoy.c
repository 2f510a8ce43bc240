#include "render/sketch/vd-sketch-decoy.h"

#include "base/vd-limits.h"
#include "base/vd-text.h"
#include "render/sketch/vd-sketch-plan.h"

#include <glib/gi18n.h>
#include <math.h>

/* Translators: these stand in for the names on a dummy card. Keep their lengths well apart. */
static const char *const VEILS[] = {N_("Dummy"),
                                    N_("No troops"),
                                    N_("Dummy, no unit"),
                                    N_("No troops stand here"),
                                    N_("Dummy card, with no troops"),
                                    NULL};

enum { MOST_TRIES = 40, USUAL_WAVES = 3, FEW = 6, FLANK = 90 };
static const double NEAR_ENOUGH = 0.12;

/* Averages over a sketch: all that a decoy learns of its model. */
typedef struct {
  int count;
  int waves;
  int leading;  /* Of a decoy only: how many stand in the first wave. */
  int step;     /* And how far each wave stands to the right of the one before. */
  int frontage; /* These three are means over the components. */
  int depth;
  int letters;
  int longest_word; /* Of any name, in letters: it decides the size of the type. */
  int longest_name;
  int groups;
  int group_letters;
  gboolean guns;
  gboolean lines; /* Whether anything is drawn on it by hand, and anything written. */
  gboolean words;
  VdExtent ground;
} Bulk;

static int measure_longest_word(const char *name)
{
  g_auto(GStrv) words = g_strsplit_set(vd_text_or_empty(name), " -", -1);
  glong longest = 0;
  for (char **word = words; *word != NULL; word++)
    longest = MAX(longest, g_utf8_strlen(*word, -1));
  return (int)longest;
}

static void measure_groups(Bulk *bulk, const GPtrArray *components)
{
  g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);
  int letters = 0;
  VD_EACH (const VdComponent, component, components)
    if (component->group != NULL && g_hash_table_add(names, component->group))
      letters += (int)g_utf8_strlen(component->group, -1);
  bulk->groups = (int)g_hash_table_size(names);
  bulk->group_letters = letters / MAX(bulk->groups, 1);
}

static Bulk measure_bulk(const VdUnit *unit)
{
  Bulk bulk = {.count = (int)unit->components->len,
               .waves = vd_sketch_count_waves(unit),
               .guns = vd_unit_count_batteries(unit) > 0,
               .ground = vd_sketch_extent(unit)};
  VD_EACH (const VdMark, mark, unit->marks) {
    const gboolean text = mark->kind == VD_MARK_TEXT;
    bulk.words |= text;
    bulk.lines |= !text;
  }
  double frontage = 0;
  double depth = 0;
  double letters = 0;
  for (int i = 0; i < bulk.count; i++) {
    const VdComponent *component = unit->components->pdata[i];
    bulk.longest_word = MAX(bulk.longest_word, measure_longest_word(component->name));
    frontage += component->frontage;
    depth += component->depth;
    const int length = (int)g_utf8_strlen(vd_text_or_empty(component->name), -1);
    bulk.longest_name = MAX(bulk.longest_name, length);
    letters += length;
  }
  bulk.frontage = (int)lround(frontage / bulk.count);
  bulk.depth = (int)lround(depth / bulk.count);
  bulk.letters = (int)lround(letters / bulk.count);
  measure_groups(&bulk, unit->components);
  return bulk;
}

/* Of the symbols and their names, in square points of black. Planning each try would be slow. */
static double estimate_ink(const Bulk *bulk, VdSketchFrame frame)
{
  const double width = bulk->frontage * frame.scale;
  const double height = bulk->depth * frame.scale;
  const double lines = 3 * width + 2 * height + 2 * hypot(width, height);
  /* A name is some 4 ems wide, and takes two lines under its symbol. */
  const double pitch = (bulk->frontage + VD_SKETCH_INTERVAL) * frame.scale *
                       vd_sketch_frame_widen(frame, bulk->ground).widening;
  const double below = ((frame.field.bottom - frame.y) / bulk->waves - height) * 0.8;
  const double size =
      CLAMP(MIN(pitch / 4.4, below / 2.6), VD_SKETCH_SMALLEST_TEXT, frame.largest_text);
  return bulk->count * (lines * vd_sketch_frame_line(&frame) + bulk->letters * size * size * 0.12);
}

/* A lone unit has no arrangement to hide. Any other count is never the model's own. */
static Bulk draw_bulk(const Bulk *model, GRand *random)
{
  Bulk bulk = *model;
  const gboolean column = model->waves > USUAL_WAVES;
  const int change =
      g_rand_int_range(random, model->count > 1, (column ? 0 : MAX(model->count / 3, 1)) + 2);
  const gboolean fewer = g_rand_boolean(random) || model->count + change > VD_MAX_COMPONENTS;
  bulk.count += fewer && change < model->count ? -change : change;
  bulk.waves = CLAMP(MIN(model->waves, bulk.count), 1, VD_MAX_WAVES);
  /* Real cards are seldom even, and even rows would show through the sheet as a dummy's. */
  const int even = (bulk.count + bulk.waves - 1) / bulk.waves;
  const int most = MIN(even + bulk.count / 4, bulk.count - bulk.waves + 1);
  bulk.leading = column ? even : g_rand_int_range(random, even, most + 1);
  bulk.frontage = (int)ceil(model->frontage * g_rand_double_range(random, 0.65, 1.3));
  bulk.letters = MAX(model->letters, (int)g_utf8_strlen(_(VEILS[0]), -1));

  const double width =
      (double)bulk.leading * (bulk.frontage + VD_SKETCH_INTERVAL) - VD_SKETCH_INTERVAL;
  /* Many waves on wide ground are an echelon. */
  const double spare = model->ground.right - model->ground.left - width;
  bulk.step = column && spare > width / 2 ? (int)spare / MAX(bulk.waves - 1, 1) : 0;
  bulk.ground =
      (VdExtent){0, 0, width + bulk.step * (bulk.waves - 1) + (bulk.lines + bulk.words) * FLANK, 0};
  return bulk;
}

/* Whether, by chance, a real card has as many units, and as many of them in front. */
static gboolean is_taken(const Bulk *bulk, const GPtrArray *cards)
{
  for (guint i = 0; cards != NULL && bulk->count > 1 && i < cards->len; i++) {
    const GPtrArray *components = ((const VdUnit *)cards->pdata[i])->components;
    if ((int)components->len != bulk->count)
      continue;
    int leading = 0;
    VD_EACH (const VdComponent, component, components)
      leading += component->wave == 1;
    if (leading == bulk->leading)
      return TRUE;
  }
  return FALSE;
}

static Bulk choose_bulk(const Bulk *model, const GPtrArray *cards, GRand *random,
                        cairo_rectangle_t box)
{
  const VdSketchFrame its = vd_sketch_frame_for(model->ground, model->waves, box);
  const double wanted = estimate_ink(model, its);
  Bulk best = {0};
  double least = 0;
  for (int i = 0; i == 0 || (i < MOST_TRIES && least > NEAR_ENOUGH); i++) {
    const Bulk bulk = draw_bulk(model, random);
    const VdSketchFrame frame = vd_sketch_frame_for(bulk.ground, bulk.waves, box);
    /* At a like scale, the ink also lies in the same parts of the card. */
    const double zoom = bulk.waves == model->waves ? frame.scale / its.scale : 1;
    /* Among a few large symbols, one more in front tips the ink forward. */
    const double tilt = bulk.count <= FEW ? (double)bulk.leading * bulk.waves / bulk.count - 1 : 0;
    const double miss = fabs(estimate_ink(&bulk, frame) / wanted - 1) + fabs(zoom - 1) + tilt / 2 +
                        is_taken(&bulk, cards);
    if (i == 0 || miss < least) {
      best = bulk;
      least = miss;
    }
  }
  return best;
}

const char *vd_sketch_choose_veil(const char *const *veils, glong letters)
{
  const char *best = _(veils[0]);
  for (const char *const *veil = veils + 1; *veil != NULL; veil++) {
    const char *words = _(*veil);
    if (ABS(g_utf8_strlen(words, -1) - letters) < ABS(g_utf8_strlen(best, -1) - letters))
      best = words;
  }
  return best;
}

static VdMark *add_mark(VdUnit *decoy, VdMarkKind kind, const int *points, guint count)
{
  VdMark *mark = vd_mark_new();
  mark->kind = kind;
  mark->points = g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(int)), points, count);
  g_ptr_array_add(decoy->marks, mark);
  return mark;
}

/* An arrow on one flank and a word on the other. */
static void add_marks(VdUnit *decoy, const Bulk *bulk, GRand *random)
{
  const int side = g_rand_boolean(random) ? 1 : -1;
  const int flank = side * ((int)vd_sketch_extent(decoy).right + FLANK);
  const int rear = bulk->waves * VD_SKETCH_BAND - VD_SKETCH_BAND / 4;
  const int tail = flank - side * g_rand_int_range(random, 0, FLANK / 2);
  const int word = g_rand_int_range(random, VD_SKETCH_BAND / 4, rear);
  if (bulk->lines)
    add_mark(decoy, VD_MARK_ARROW, (const int[]){tail, rear, flank, VD_SKETCH_BAND / 5}, 4);
  if (bulk->words)
    vd_text_set(&add_mark(decoy, VD_MARK_TEXT, (const int[]){-flank, word}, 2)->text, _(VEILS[0]));
}

/* Joins its first words with no-break spaces, into a word of about that many letters. */
static char *join_words(const char *words, int letters)
{
  GString *text = g_string_new(NULL);
  for (const char *at = words; *at != '\0'; at++) {
    const glong joined = g_utf8_strlen(words, at - words + 1 + (glong)strcspn(at + 1, " "));
    if (*at == ' ' && joined <= letters)
      g_string_append(text, "\u00a0");
    else
      g_string_append_c(text, *at);
  }
  return g_string_free(text, FALSE);
}

/* Parts the rows into about as many groups as the model has. */
static void add_groups(VdUnit *decoy, const Bulk *bulk)
{
  int in_row[VD_MAX_WAVES + 1] = {0};
  int placed[VD_MAX_WAVES + 1] = {0};
  int first[VD_MAX_WAVES + 2] = {0};
  VD_EACH (const VdComponent, component, decoy->components)
    in_row[component->wave]++;
  for (int wave = 1; wave <= bulk->waves; wave++)
    first[wave + 1] =
        first[wave] + MAX((in_row[wave] * bulk->groups + bulk->count / 2) / bulk->count, 1);
  VD_EACH (VdComponent, component, decoy->components) {
    const int wave = component->wave;
    const int group = first[wave] + placed[wave]++ * (first[wave + 1] - first[wave]) / in_row[wave];
    component->group =
        g_strdup_printf("%s %d", vd_sketch_choose_veil(VEILS, bulk->group_letters - 2), group + 1);
  }
}

static void deploy(VdUnit *decoy, const Bulk *bulk, VdArm arm, GRand *random)
{
  const char *veils[] = {vd_sketch_choose_veil(VEILS, bulk->letters - 2),
                         vd_sketch_choose_veil(VEILS, bulk->letters + 2)};
  g_autofree char *widest =
      join_words(vd_sketch_choose_veil(VEILS, bulk->longest_name), bulk->longest_word);
  const int guns = bulk->guns ? g_rand_int_range(random, 1, bulk->count / 6 + 2) : 0;
  for (int i = 0; i < bulk->count; i++) {
    const gboolean leads = i < bulk->leading;
    const gboolean gun = i > 0 && leads && i >= bulk->leading - guns;
    const int wave = leads ? 1 : 2 + (i - bulk->leading) % (bulk->waves - 1);
    VdComponent *component = vd_sketch_add_component(
        decoy, i == bulk->count - 1 ? widest : veils[g_rand_boolean(random)],
        gun ? VD_ARM_ARTILLERY : arm, wave);
    component->frontage = gun ? MIN(component->frontage, bulk->frontage) : bulk->frontage;
    component->depth = gun ? component->depth : bulk->depth;
  }
  if (bulk->groups > 0)
    add_groups(decoy, bulk);
  vd_sketch_arrange(decoy);
  VD_EACH (VdComponent, component, decoy->components)
    component->x += bulk->step * (2 * component->wave - bulk->waves - 1) / 2;
  add_marks(decoy, bulk, random);
}

/* With no real card to go by, the cover story is drawn up as one would be. */
static VdUnit *new_from_cover_story(const VdUnit *dummy)
{
  VdUnit *unit = vd_unit_new();
  const int count = MIN(dummy->subunits + dummy->batteries, VD_MAX_COMPONENTS);
  for (int i = 0; i < count; i++)
    vd_sketch_add_component(unit, _(VEILS[2]), i < dummy->subunits ? dummy->arm : VD_ARM_ARTILLERY,
                            1);
  vd_sketch_form(unit, count <= 8 ? VD_FORMATION_TWO_LINES : VD_FORMATION_THREE_WAVES);
  return unit;
}

VdUnit *vd_sketch_decoy_new(const VdUnit *model, const GPtrArray *cards, VdArm arm, guint32 seed,
                            cairo_rectangle_t box)
{
  g_autoptr(VdUnit) story = model->real ? NULL : new_from_cover_story(model);
  const VdUnit *drawn = story != NULL ? story : model;
  VdUnit *decoy = vd_unit_new();
  if (model->blank_sketch || drawn->components->len == 0)
    return decoy;

  g_autoptr(GRand) random = g_rand_new_with_seed(seed);
  const Bulk measured = measure_bulk(drawn);
  const Bulk bulk = choose_bulk(&measured, cards, random, box);
  deploy(decoy, &bulk, arm, random);
  return decoy;
}
