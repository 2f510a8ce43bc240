#include "commands/roster/vd-cover.h"

#include "base/vd-limits.h"
#include "base/vd-text.h"
#include "rules/vd-rough.h"
#include "view/vd-sketch.h"

#include <math.h>

/* How often a late dummy has a turn of its own, by whether its model comes alone. In percent. */
enum { OWN_TURN_IF_ALONE = 85, OWN_TURN_OTHERWISE = 8 };
/* How many times a story tries to avoid a twin. */
enum { MOST_TRIES = 5 };

static const struct {
  VdStoryPart part;
  gsize offset;
} NUMBERS[] = {
    {VD_STORY_ARM, offsetof(VdCover, arm)},
    {VD_STORY_PLAYER, offsetof(VdCover, player)},
    {VD_STORY_ARRIVES, offsetof(VdCover, arrives)},
    {VD_STORY_FRONTAGE, offsetof(VdCover, frontage)},
    {VD_STORY_FRONTAGE, offsetof(VdCover, depth)},
    {VD_STORY_QUALITY, offsetof(VdCover, quality)},
    {VD_STORY_MEN, offsetof(VdCover, men)},
    {VD_STORY_SUBUNITS, offsetof(VdCover, subunits)},
    {VD_STORY_BATTERIES, offsetof(VdCover, batteries)},
};
#define NUMBER(cover, i) G_STRUCT_MEMBER(int, (cover), NUMBERS[i].offset)

VdCover vd_cover_of(const VdPiece *piece)
{
  const VdUnit *unit = piece->unit;
  if (unit->kind != VD_KIND_CARD)
    return (VdCover){.player = piece->player, .arrives = unit->arrives, .quality = unit->quality};
  VdCover cover = {(int)unit->arm,
                   piece->player,
                   unit->arrives,
                   unit->frontage,
                   unit->depth,
                   (int)unit->quality,
                   vd_unit_count_men(unit),
                   vd_unit_count_subunits(unit),
                   vd_unit_count_batteries(unit),
                   unit->nationality,
                   unit->superior};
  if (unit->real && !unit->blank_sketch)
    vd_sketch_measure(unit, &cover.frontage, &cover.depth);
  return cover;
}

void vd_cover_give(const VdCover *cover, VdPiece *dummy)
{
  VdUnit *unit = dummy->unit;
  dummy->player = cover->player;
  unit->arrives = cover->arrives;
  if (unit->kind != VD_KIND_CARD)
    return;
  unit->arm = (VdArm)cover->arm;
  unit->frontage = MIN(cover->frontage, VD_SKETCH_EXTENT);
  unit->depth = MIN(cover->depth, VD_SKETCH_EXTENT);
  unit->quality = (VdQuality)cover->quality;
  unit->men = MIN(cover->men, VD_MAX_MEN);
  unit->subunits = MIN(cover->subunits, VD_MAX_COUNT);
  unit->batteries = MIN(cover->batteries, VD_MAX_COUNT);
  vd_text_set(&unit->nationality, cover->nationality);
  vd_text_set(&unit->superior, cover->superior);
}

int vd_cover_compare(const VdCover *a, const VdCover *b)
{
  int parts = (g_strcmp0(a->nationality, b->nationality) != 0 ? VD_STORY_NATIONALITY : 0) |
              (g_strcmp0(a->superior, b->superior) != 0 ? VD_STORY_SUPERIOR : 0);
  for (gsize i = 0; i < G_N_ELEMENTS(NUMBERS); i++)
    parts |= NUMBER(a, i) != NUMBER(b, i) ? (int)NUMBERS[i].part : 0;
  return parts;
}

static void copy_parts(VdCover *to, const VdCover *from, int parts)
{
  for (gsize i = 0; i < G_N_ELEMENTS(NUMBERS); i++)
    if (parts & NUMBERS[i].part)
      NUMBER(to, i) = NUMBER(from, i);
  if (parts & VD_STORY_NATIONALITY)
    to->nationality = from->nationality;
  if (parts & VD_STORY_SUPERIOR)
    to->superior = from->superior;
}

static double draw_fraction(VdDice *dice)
{
  return (vd_dice_draw(dice, 1000) + 0.5) / 1000;
}

static VdCover *pick(const GPtrArray *covers, VdDice *dice)
{
  return covers->pdata[vd_dice_draw(dice, (int)covers->len)];
}

/* Keeps those that agree with the cover in that part, unless none does. */
static void narrow(GPtrArray *covers, const VdCover *cover, int part)
{
  guint kept = 0;
  for (guint i = 0; part != 0 && i < covers->len; i++)
    if (!(vd_cover_compare(covers->pdata[i], cover) & part))
      covers->pdata[kept++] = covers->pdata[i];
  if (kept > 0)
    g_ptr_array_set_size(covers, (int)kept);
}

/* Borrows from the army. */
static GPtrArray *list_alike(const GArray *army, const VdCover *cover, int parts)
{
  GPtrArray *alike = g_ptr_array_sized_new(army->len);
  for (guint i = 0; i < army->len; i++)
    g_ptr_array_add(alike, &g_array_index(army, VdCover, i));
  for (int part = 1; part <= parts; part <<= 1)
    narrow(alike, cover, parts & part);
  return alike;
}

/* What an enemy can tell at a glance, and so pick a card out by. */
typedef enum {
  BY_ARM = 1,
  BY_NATIONALITY = 2,
  BY_LATENESS = 4,
  BY_QUALITY = 8,
  BY_GUNS = 16
} Trait;

/* The Trait bits that it shares with no other piece. */
static int find_lone_traits(const GArray *army, const VdCover *cover)
{
  int lone = ~0;
  VD_EACH_IN (const VdCover, other, army)
    if (other != cover)
      lone &= ~(BY_ARM * (other->arm == cover->arm) |
                BY_NATIONALITY * (g_strcmp0(other->nationality, cover->nationality) == 0) |
                BY_LATENESS * ((other->arrives > 0) == (cover->arrives > 0)) |
                BY_QUALITY * (other->quality == cover->quality) |
                BY_GUNS * ((other->batteries > 0) == (cover->batteries > 0)));
  return lone;
}

/* One of the covers that is alone in any of those traits, if it cannot wait for a later story. */
static const VdCover *pick_loner(const GArray *army, const GPtrArray *covers, int traits, int later,
                                 VdDice *dice)
{
  g_autoptr(GPtrArray) loners = g_ptr_array_new();
  for (guint i = 0; later < (int)covers->len && i < covers->len; i++)
    if (find_lone_traits(army, covers->pdata[i]) & traits)
      g_ptr_array_add(loners, covers->pdata[i]);
  return later < (int)loners->len ? pick(loners, dice) : NULL;
}

static int draw_arm(const GArray *army, const VdCover *model, VdDice *dice)
{
  const VdCover *lender = &g_array_index(army, VdCover, vd_dice_draw(dice, (int)army->len));
  if (lender->arm == model->arm || vd_dice_draw(dice, 2) == 0)
    return model->arm;
  g_autoptr(GPtrArray) command = list_alike(army, model, VD_STORY_PLAYER | VD_STORY_NATIONALITY);
  VD_EACH (const VdCover, cover, command)
    if (cover->arm != model->arm)
      return lender->arm;
  return model->arm;
}

static int count_arrivals(const GArray *army, int turn)
{
  int count = 0;
  VD_EACH_IN (const VdCover, cover, army)
    count += cover->arrives == turn;
  return count;
}

/* Where three or more turns of arrival are all odd, or on the hour, so must a new one be. */
static int find_interval(const GArray *army, int turn)
{
  int interval = 0;
  int other = 0;
  gboolean third = FALSE;
  VD_EACH_IN (const VdCover, cover, army) {
    const int arrives = cover->arrives;
    if (arrives == 0 || arrives == turn)
      continue;
    third |= other != 0 && arrives != other;
    other = arrives;
    for (int rest = ABS(arrives - turn); rest != 0;) {
      const int next = interval % rest;
      interval = rest;
      rest = next;
    }
  }
  return third ? interval : 1;
}

static int draw_arrival(const GArray *army, int turn, VdDice *dice)
{
  if (turn == 0 || vd_dice_draw(dice, 100) >=
                       (count_arrivals(army, turn) == 1 ? OWN_TURN_IF_ALONE : OWN_TURN_OTHERWISE))
    return turn;
  const int interval = find_interval(army, turn);
  const int reach = MAX(turn / interval / 2, 3);
  for (int tries = 0; tries < 8; tries++) {
    const int own = turn + interval * (vd_dice_draw(dice, 2 * reach + 1) - reach);
    /* If it drew again, the first to come would be real whenever none could come sooner. */
    if (own < MIN(turn, 2))
      break;
    if (own <= VD_MAX_TURN && count_arrivals(army, own) == 0)
      return own;
  }
  return turn;
}

static int count_units(const VdCover *cover)
{
  return cover->subunits + (cover->arm == VD_ARM_ARTILLERY ? cover->batteries : 0);
}

/* In men, or in units if they are not counted. */
static int strength_of(const VdCover *cover)
{
  return cover->men > 0 ? cover->men : count_units(cover);
}

static int compare_strengths(gconstpointer a, gconstpointer b)
{
  return strength_of(*(VdCover *const *)a) - strength_of(*(VdCover *const *)b);
}

/* A new list, weakest first, of those that are measured as the model is: in men, units or neither.
 */
static GPtrArray *list_comparable(const GPtrArray *peers, const VdCover *model)
{
  GPtrArray *found = g_ptr_array_new();
  for (guint i = 0; i < peers->len; i++) {
    const VdCover *peer = peers->pdata[i];
    if ((peer->men > 0) == (model->men > 0) && (strength_of(peer) > 0) == (strength_of(model) > 0))
      g_ptr_array_add(found, peers->pdata[i]);
  }
  g_ptr_array_sort(found, compare_strengths);
  return found;
}

/* Picks a neighbour in strength, and returns how many times as strong as that the story is. */
static double draw_ratio(const GPtrArray *sorted, const VdCover **neighbour, VdDice *dice)
{
  const int count = (int)sorted->len;
  const int gap = vd_dice_draw(dice, count + 1);
  const double along = draw_fraction(dice);
  *neighbour = sorted->pdata[MAX(gap - 1, 0)];
  if (strength_of(*neighbour) == 0)
    return 1;
  const double span = (double)strength_of(sorted->pdata[count - 1]) / strength_of(sorted->pdata[0]);
  /* Two equal cards among unequal ones are no reason for a third. */
  if (gap > 0 && gap < count)
    return pow(
        MAX((double)strength_of(sorted->pdata[gap]) / strength_of(*neighbour), MIN(span, 1.04)),
        along);
  /* An end gap is half as wide again as the mean one. Identical cards leave none. */
  const double width = count > 1 ? MIN(pow(span, 1.5 / (count - 1)), 1.6) : 1.5;
  return pow(width, gap == 0 ? -along : along);
}

static int scale(int count, double ratio, int step)
{
  return count > 0 ? (int)CLAMP(round(count * ratio / step), 1, VD_MAX_MEN) * step : 0;
}

/* For an arm that the umpire has chosen and the army lacks. House values, against infantry. */
static VdCover convert(VdCover cover, int arm)
{
  static const double MEN[VD_N_ARMS] = {1, 0.4, 0.06, 0.2};
  static const double UNITS[VD_N_ARMS] = {1, 0.5, 0.35, 0.5};
  const int units = scale(count_units(&cover), UNITS[arm] / UNITS[cover.arm], 1);
  cover.men = scale(cover.men, MEN[arm] / MEN[cover.arm], 10);
  cover.frontage = scale(cover.frontage, UNITS[arm] / UNITS[cover.arm], 25);
  cover.subunits = arm == VD_ARM_ARTILLERY ? 0 : units;
  cover.batteries = arm == VD_ARM_ARTILLERY ? units : 0;
  cover.arm = arm;
  return cover;
}

/* `fixed` are the parts of the story that are not to be invented. */
static VdCover draw_size(const GArray *army, const VdCover *story, int fixed, int later,
                         VdDice *dice)
{
  g_autoptr(GPtrArray) peers = list_alike(army, story, VD_STORY_ARM);
  g_autoptr(GPtrArray) sorted = list_comparable(peers, pick(peers, dice));
  const VdCover *neighbour = NULL;
  double ratio = draw_ratio(sorted, &neighbour, dice);
  VdCover size = neighbour->arm == story->arm ? *neighbour : convert(*neighbour, story->arm);
  if ((fixed & VD_STORY_MEN) && story->men > 0 && size.men > 0)
    ratio = (double)story->men / size.men;

  size.men = ratio != 1 ? scale(size.men, ratio, size.men < 500 ? 1 : 10) : size.men;
  size.subunits = scale(size.subunits, ratio, 1);
  const VdCover *loner = pick_loner(army, peers, BY_GUNS, later, dice);
  const VdCover *gunner = loner != NULL ? loner : pick(peers, dice);
  if (story->arm == VD_ARM_ARTILLERY)
    size.batteries = scale(size.batteries, ratio, 1);
  else if (gunner->arm == story->arm && count_units(gunner) > 0 && size.subunits > 0)
    size.batteries = gunner->batteries;
  copy_parts(&size, story, fixed & (VD_STORY_SUBUNITS | VD_STORY_BATTERIES));

  size.frontage = scale(size.frontage, sqrt(ratio) * (0.8 + 0.35 * draw_fraction(dice)), 25);
  return size;
}

/* Those of the army of which an observer would report the same (C7). */
static int count_twins(const GArray *army, const VdCover *cover)
{
  int twins = 0;
  VD_EACH_IN (const VdCover, other, army)
    twins +=
        other->arm == cover->arm && other->quality == cover->quality &&
        (other->batteries > 0) == (cover->batteries > 0) &&
        g_strcmp0(other->nationality, cover->nationality) == 0 &&
        (cover->men > 0 ? vd_rough_men(other->men) == vd_rough_men(cover->men)
                        : vd_rough_units(count_units(other)) == vd_rough_units(count_units(cover)));
  return twins;
}

void vd_cover_invent(VdCover *cover, int parts, const GArray *army, int later, VdDice dice)
{
  enum {
    COMPANY = VD_STORY_ARM | VD_STORY_PLAYER | VD_STORY_ARRIVES | VD_STORY_NATIONALITY |
              VD_STORY_SUPERIOR,
    SIZE = VD_STORY_MEN | VD_STORY_SUBUNITS | VD_STORY_BATTERIES | VD_STORY_FRONTAGE,
  };
  if (army->len == 0) {
    copy_parts(cover, &(VdCover){.quality = VD_QUALITY_REGULAR}, parts);
    return;
  }
  /* With dice of their own, the symbol and the arrival stay put while strengths are filled in. */
  VdDice size_dice = dice;
  size_dice.occurrence++;

  g_autoptr(GPtrArray) models = list_alike(army, cover, COMPANY & ~parts);
  const VdCover *loner =
      pick_loner(army, models, BY_ARM | BY_NATIONALITY | BY_LATENESS, later, &dice);
  const VdCover *model = loner != NULL ? loner : pick(models, &dice);
  VdCover drawn = *model;
  drawn.arrives = draw_arrival(army, model->arrives, &dice);
  drawn.arm = loner != NULL ? model->arm : draw_arm(army, model, &dice);
  copy_parts(cover, &drawn, parts & COMPANY);
  if (!(parts & SIZE) && !(parts & VD_STORY_QUALITY))
    return;

  g_autoptr(GPtrArray) all = list_alike(army, cover, 0);
  const VdCover *lone_quality = pick_loner(army, all, BY_QUALITY, later, &size_dice);
  const gboolean unique = count_twins(army, model) == 1;
  for (int tries = 0; tries == 0 || (unique && tries < MOST_TRIES && count_twins(army, cover) > 0);
       tries++) {
    VdCover size = draw_size(army, cover, ~parts, later, &size_dice);
    const int graded = vd_dice_draw(&size_dice, (int)army->len * 3 / 2);
    const VdCover *lender = graded < (int)all->len ? all->pdata[graded] : model;
    size.quality = (lone_quality != NULL ? lone_quality : lender)->quality;
    copy_parts(cover, &size, parts & (SIZE | VD_STORY_QUALITY));
  }
}
