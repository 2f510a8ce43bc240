#include "support/armies.h"

#include "view/vd-sketch.h"

typedef struct {
  int units;     /* On an infantry card, about. */
  int men;       /* In a battalion, about; 0 if they are not counted. */
  double spread; /* Of the sizes; 0 in an army of identical formations. */
  gboolean waves;
  gboolean graded;
  gboolean allies;
  gboolean players;
  double guns; /* The shares of cards that have guns, that are late, and that come on their own. */
  double late;
  double straggling;
} Habits;

/* What the cards of one corps share. */
typedef struct {
  int number;
  int player;
  int arrives;
  const char *nationality;
  VdQuality quality;
} Corps;

static gboolean chance(GRand *random, double share)
{
  return g_rand_double(random) < share;
}

static int about(GRand *random, double middle, double spread)
{
  const double off = g_rand_double(random) + g_rand_double(random) - 1;
  return MAX((int)(middle * (1 + off * spread) + 0.5), 1);
}

static Habits draw_habits(GRand *random)
{
  static const int UNITS[] = {3, 4, 6, 9, 12};
  static const double SPREADS[] = {0, 0.3, 0.5, 0.5, 0.8, 0.8};
  Habits habits = {UNITS[g_rand_int_range(random, 0, G_N_ELEMENTS(UNITS))]};
  habits.men = chance(random, 0.6) ? g_rand_int_range(random, 300, 800) : 0;
  habits.spread = SPREADS[g_rand_int_range(random, 0, G_N_ELEMENTS(SPREADS))];
  habits.waves = chance(random, 0.5);
  habits.graded = chance(random, 0.6);
  habits.allies = chance(random, 0.4);
  habits.players = chance(random, 0.5);
  habits.guns = g_rand_int_range(random, 0, 4) / 3.0;
  habits.late = g_rand_int_range(random, 0, 4) / 5.0;
  habits.straggling = g_rand_int_range(random, 0, 4) / 3.0;
  return habits;
}

static Corps draw_corps(GRand *random, const Habits *habits, int number)
{
  Corps corps = {number, habits->players ? 1 + number % 3 : 0};
  corps.arrives = number > 1 && chance(random, habits->late) ? g_rand_int_range(random, 2, 16) : 0;
  corps.nationality = habits->allies && chance(random, 0.35) ? "Saxon" : NULL;
  corps.quality = habits->graded ? (VdQuality)g_rand_int_range(random, 0, 3) : VD_QUALITY_REGULAR;
  return corps;
}

static void fill_card(VdUnit *unit, GRand *random, const Habits *habits)
{
  const gboolean guns = unit->arm == VD_ARM_ARTILLERY;
  const gboolean horse = unit->arm == VD_ARM_CAVALRY;
  unit->subunits = guns ? 0 : about(random, habits->units * (horse ? 0.5 : 1), habits->spread);
  unit->batteries = guns ? about(random, 3, habits->spread)
                         : chance(random, habits->guns) * about(random, 1.4, habits->spread);
  const double men = unit->subunits * habits->men * (horse ? 0.7 : 1) + unit->batteries * 100;
  unit->men = habits->men > 0 ? about(random, men, habits->spread / 3) : 0;
  for (int i = 0; habits->waves && i < unit->subunits + unit->batteries; i++)
    vd_sketch_add_component(unit, "Unit", i < unit->subunits ? unit->arm : VD_ARM_ARTILLERY, 1);
  if (habits->waves)
    vd_sketch_form(unit, (VdFormation)g_rand_int_range(random, 0, VD_FORMATION_COLUMN));
}

static VdPiece *new_piece(GRand *random, const Habits *habits, const Corps *corps, VdKind kind)
{
  VdPiece *piece = vd_piece_new();
  VdUnit *unit = piece->unit = vd_unit_new();
  piece->side = 1;
  piece->player = corps->player;
  unit->kind = kind;
  unit->name = g_strdup("Division");
  unit->superior = g_strdup_printf("Corps %d", corps->number);
  unit->arrives = corps->arrives;
  if (unit->arrives > 0 && chance(random, habits->straggling))
    unit->arrives += g_rand_int_range(random, 0, 7);
  unit->arm = chance(random, 0.65)  ? VD_ARM_INFANTRY
              : chance(random, 0.7) ? VD_ARM_CAVALRY
                                    : VD_ARM_ARTILLERY;
  const gboolean cossack = habits->allies && unit->arm == VD_ARM_CAVALRY && chance(random, 0.4);
  unit->nationality = g_strdup(cossack ? "Cossack" : corps->nationality);
  unit->quality = habits->graded && chance(random, 0.4) ? (VdQuality)g_rand_int_range(random, 0, 3)
                                                        : corps->quality;
  if (kind == VD_KIND_CARD)
    fill_card(unit, random, habits);
  return piece;
}

void armies_raise(VdHistory *history, GRand *random, VdKind kind)
{
  const Habits habits = draw_habits(random);
  for (int i = 1; habits.players && i <= 3; i++)
    play(history, "player Red P%d", i);

  g_autoptr(VdRequest) request = vd_request_new("put");
  int left = g_rand_int_range(random, 3, chance(random, 0.7) ? 12 : 30);
  for (int number = 1; left > 0; number++) {
    const Corps corps = draw_corps(random, &habits, number);
    for (int i = g_rand_int_range(random, 1, 5); i > 0 && left > 0; i--, left--) {
      g_autoptr(VdPiece) piece = new_piece(random, &habits, &corps, kind);
      vd_request_attach(request, piece);
    }
  }
  g_autoptr(VdRecord) record = vd_command_run(history->game, request, NULL, NULL);
  g_assert_true(vd_history_push(history, record, NULL));
}
