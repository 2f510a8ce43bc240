#include "support/twins.h"

/*
 * Pieces are added in this order, so that their ids are the same in both games:
 *   Blue's two scouts, markers and cards;
 *   Red's open markers and cards, which are alike in both games and may be found out;
 *   Red's masked markers, which are never detected, and differ in everything;
 *   Red's masked cards, which are sighted but never placed, and share only a cover story;
 *   Red's blank cards, which stay covered, and differ in everything;
 *   Red's hidden elements and late arrivals, which differ even in number.
 * Games with an odd seed have a map. There they also differ in how Red deploys before play, and in
 * where its zone, hidden elements, late arrivals, plots and commanders are.
 */
typedef enum {
  BLUE_MARKER,
  BLUE_CARD,
  OPEN_MARKER,
  OPEN_CARD,
  MASKED_MARKER,
  MASKED_CARD,
  BLANK_CARD
} Role;

enum { BLUE_SCOUTS = 2 };

static const char *const ARMS[] = {"infantry", "cavalry", "artillery"};
static const char *const QUALITIES[] = {"green", "regular", "veteran"};
static const char *const AREAS[] = {"Mill", "Orchard", "Ridge"};

#define PICK(random, list) ((list)[g_rand_int_range(random, 0, G_N_ELEMENTS(list))])

static int roll(GRand *random, int least, int most)
{
  return g_rand_int_range(random, least, most + 1);
}

static gboolean is_marker(Role role)
{
  return role == BLUE_MARKER || role == OPEN_MARKER || role == MASKED_MARKER;
}

static int count_of(const Twins *twins, Role role)
{
  return is_marker(role) ? twins->markers : twins->cards;
}

static int first_of(const Twins *twins, Role role)
{
  int first = 1 + BLUE_SCOUTS;
  for (Role before = BLUE_MARKER; before < role; before++)
    first += count_of(twins, before);
  return first;
}

static int pick_piece(const Twins *twins, Role role)
{
  return first_of(twins, role) + roll(twins->open, 0, count_of(twins, role) - 1);
}

/* In both games. Even a refusal must be the same. */
G_GNUC_PRINTF(2, 3) static void both(const Twins *twins, const char *format, ...)
{
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *line = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  const gboolean first = play_try(twins->games[0], line, NULL) != NULL;
  const gboolean second = play_try(twins->games[1], line, NULL) != NULL;
  if (first != second)
    g_error("“%s” was refused in only one of the games", line);
}

static void set_options(const Twins *twins)
{
  static const char *const OPTIONS[] = {"numbering=set-of-40", "night=yes",
                                        "telescopes=no",       "first-figures=after-orders",
                                        "sighting=courier",    "in-transit=figures",
                                        "bounce-through=off",  "tape=cm"};
  for (gsize i = 0; i < G_N_ELEMENTS(OPTIONS); i++) {
    const gboolean wanted = roll(twins->open, 0, 2) == 0;
    for (int game = 0; wanted && game < 2; game++)
      play(twins->games[game], "set %s", OPTIONS[i]);
  }
}

static char *make_up_cover(GRand *random)
{
  const char *arm = PICK(random, ARMS);
  const char *quality = PICK(random, QUALITIES);
  const int men = roll(random, 0, 40) * 100;
  return g_strdup_printf("--arm %s --quality %s --men %d", arm, quality, men);
}

static char *make_up_identity(GRand *random, const char *side, gboolean may_be_dummy)
{
  const int n = roll(random, 1, 999999);
  const gboolean dummy = roll(random, 0, 1) && may_be_dummy;
  return g_strdup_printf(
      "%s 'Unit %d' --commander 'General %d' --superior 'Corps %d' --notes N%d%s", side, n, n, n, n,
      dummy ? " --dummy" : "");
}

static void add_piece(const Twins *twins, Role role)
{
  const char *side = role <= BLUE_CARD ? "Blue" : "Red";
  g_autofree char *identity = make_up_identity(twins->open, side, TRUE);
  g_autofree char *cover = make_up_cover(twins->open);
  const int waves = roll(twins->open, 1, 4);
  for (int game = 0; game < 2; game++) {
    g_autofree char *secret_identity = make_up_identity(twins->secret, side, TRUE);
    g_autofree char *secret_cover = make_up_cover(twins->secret);
    const char *who = role >= MASKED_MARKER ? secret_identity : identity;
    const char *looks = role == MASKED_MARKER || role == BLANK_CARD ? secret_cover : cover;
    if (is_marker(role))
      play(twins->games[game], "add %s --as marker %s", who, looks);
    else
      play(twins->games[game], "add %s --as card %s --waves %d,2", who, looks,
           role == BLANK_CARD ? roll(twins->secret, 1, 9) : waves);
  }
}

static void add_secrets(const Twins *twins, VdHistory *game)
{
  static const char *const SKILLS[] = {"AA", "B", "E"};
  GRand *random = twins->secret;
  play(game, "side Red --skill %s --briefing 'Plan %d'", PICK(random, SKILLS),
       roll(random, 1, 999));
  play(game, "player Red Lee --briefing 'Order %d'", roll(random, 1, 999));
  play(game, "add Red Picket --as hidden --stands %d --area %s", roll(random, 1, 9),
       PICK(random, AREAS));
  for (int i = roll(random, 0, 4); i > 0; i--)
    play(game, "add Red 'Company %d' --as hidden --stands %d --area %s --arrives %d%s", i,
         roll(random, 1, 9), PICK(random, AREAS), roll(random, 0, 3),
         roll(random, 0, 1) ? " --camouflaged" : "");
  play(game, "note 'Play begins' --to all");
  /* After the deal, since a shuffle of more pieces would be another shuffle. */
  for (int i = roll(random, 0, 2); i > 0; i--)
    play(game, "add Red 'Reserve %d' --as card --arrives %d", i, roll(random, 90, 99));
}

static char *make_up_pose(GRand *random)
{
  const int x = roll(random, 0, 72);
  const int y = roll(random, 0, 48);
  return g_strdup_printf("--at %d,%d --facing %d", x, y, roll(random, 0, 359));
}

/* The first id that is Red's secret altogether. */
static int first_unseen(const Twins *twins)
{
  return first_of(twins, BLANK_CARD) + twins->cards;
}

static void deploy(VdHistory *game, GRand *random, int first, int last)
{
  for (int id = first; id <= last; id++) {
    g_autofree char *pose = make_up_pose(random);
    play(game, "position #%d %s", id, pose);
  }
}

static void draw_map(const Twins *twins, VdHistory *game)
{
  play(game, "map --size 72x48");
  play(game, "ground Mill --kind town --outline '10,10 20,10 20,20 10,20'");
  play(game, "ground Orchard --kind orchard --outline '30,25 45,25 40,40'");
  play(game, "ground Ridge --kind hill --outline '50,5 70,5 70,20 50,20'");
  play(game, "ground --kind zone --side Red --outline '0,48 72,48 %d,30'",
       roll(twins->secret, 0, 72));
  play(game, "position --commander Blue --at 36,2");
  deploy(game, twins->secret, first_of(twins, OPEN_MARKER), first_unseen(twins) - 1);
}

/* Before play begins and shows it, all that lies on the table comes to lie alike in both. */
static void lay_out(const Twins *twins, VdHistory *game, guint32 seed)
{
  g_autoptr(GRand) alike = g_rand_new_with_seed(seed);
  deploy(game, alike, 1, first_unseen(twins) - 1);
}

static void move_on_map(const Twins *twins)
{
  static const char *const SECRETS[] = {"position Red:Picket", "plot Red:Picket",
                                        "position --commander Red", "position --commander Lee"};
  for (int game = 0; game < 2; game++) {
    g_autofree char *pose = make_up_pose(twins->secret);
    play(twins->games[game], "%s %s", PICK(twins->secret, SECRETS), pose);
  }
  g_autofree char *pose = make_up_pose(twins->open);
  const int piece = roll(twins->open, 1, first_unseen(twins) - 1);
  both(twins, "%s #%d %s", roll(twins->open, 0, 3) == 0 ? "plot" : "position", piece, pose);
}

/* The set's numbers are drawn from the real ones or the dummies, so the masked would sway them. */
static void number_open_markers(const Twins *twins, VdHistory *game)
{
  for (int i = 0; i < twins->markers; i++) {
    const int id = first_of(twins, OPEN_MARKER) + i;
    play(game, "number #%d %d", id, (vd_game_piece(game->game, id)->unit->real ? 1 : 14) + i);
  }
}

Twins *twins_new(guint32 seed)
{
  Twins *twins = g_new0(Twins, 1);
  twins->open = g_rand_new_with_seed(seed);
  twins->secret = g_rand_new_with_seed(~seed);
  twins->markers = roll(twins->open, 1, 3);
  twins->cards = roll(twins->open, 1, 3);
  g_autofree char *dice = g_strdup_printf("twins %u", seed);
  for (int game = 0; game < 2; game++) {
    twins->games[game] = play_new(dice);
    play(twins->games[game], "player Red Lee");
    play(twins->games[game], "player Blue Meade --briefing 'Hold the ridge'");
    play(twins->games[game], "player Blue Hancock");
    for (int scout = 1; scout <= BLUE_SCOUTS; scout++)
      play(twins->games[game], "add Blue 'Scout %d' --as hidden --stands 1 --player %s", scout,
           scout == 1 ? "Meade" : "Hancock");
  }
  set_options(twins);
  for (Role role = BLUE_MARKER; role <= BLANK_CARD; role++)
    for (int i = 0; i < count_of(twins, role); i++)
      add_piece(twins, role);
  for (int game = 0; game < 2; game++) {
    if (twins->games[game]->game->options->numbering == VD_NUMBERING_SET_OF_40)
      number_open_markers(twins, twins->games[game]);
    VdHistory *history = twins->games[game];
    if (seed % 2 == 1) {
      draw_map(twins, history);
      lay_out(twins, history, seed);
    }
    add_secrets(twins, history);
    if (seed % 2 == 1)
      deploy(history, twins->secret, first_unseen(twins), history->game->last_piece);
  }
  return twins;
}

void twins_free(Twins *twins)
{
  vd_history_free(twins->games[0]);
  vd_history_free(twins->games[1]);
  g_rand_free(twins->open);
  g_rand_free(twins->secret);
  g_free(twins);
}

static void act_in_secret(GRand *random, VdHistory *game)
{
  const int n = roll(random, 1, 999);
  switch (roll(random, 0, 9)) {
  case 0:
    play(game, "courier --from Red --to Lee --distance %dyd --text 'Secret %d'", n * 5, n);
    break;
  case 1:
    play(game, "courier --from Red --to Meade --distance 300000yd --text 'Riding %d'", n);
    break;
  case 2:
    play(game, "note 'For the umpire %d'", n);
    break;
  case 3:
    play(game, "note 'For Red %d' --to Red", n);
    break;
  case 4:
    play(game, "relocate Red:Picket %s --override", PICK(random, AREAS));
    break;
  case 5:
    play(game, "move Red:Picket --terrain woods --obstacle 'Wood %d' --override", n);
    break;
  case 6:
    /* It is refused if the picket has scouted in this round already. */
    play_try(game, "scout Red:Picket --area Marsh", NULL);
    break;
  case 7:
    play_try(game, "dispatch --from Lee --to Red --text Secret", NULL);
    play_try(game, n % 2 ? "ride --lose" : "ride --distance 1000yd", NULL);
    break;
  case 8:
    play_try(game, "orders --from Lee --text Secret", NULL);
    break;
  default:
    break;
  }
}

/* The same story, which is false in one game and may be vague in the other; or else a failure. */
static void scout_alike(const Twins *twins)
{
  const int scout = roll(twins->open, 1, BLUE_SCOUTS);
  const gboolean boxed = twins->games[0]->game->map != NULL && roll(twins->open, 0, 1);
  const char *area = boxed ? "15,15 --distance 1" : PICK(twins->open, AREAS);
  const int stands = roll(twins->open, 0, 6);
  for (int i = 0; i < 2; i++) {
    VdHistory *game = twins->games[i];
    const int die = roll(twins->secret, 0, 1) ? 10 : 6;
    g_autofree char *line =
        g_strdup_printf("scout #%d --area %s --die %d", scout, area, stands > 0 ? die : 1);
    if (play_try(game, line, NULL) != NULL && stands > 0)
      play(game, "report %d --story '%d infantry'", game->game->last_scouting, stands);
  }
}

static void act_on(const Twins *twins, const char *verb, Role role, const char *rest)
{
  both(twins, "%s #%d %s", verb, pick_piece(twins, role), rest);
}

static void sight(const Twins *twins, Role role, int nearest)
{
  g_autofree char *rest = g_strdup_printf("--distance %dyd", nearest + roll(twins->open, 0, 2000));
  act_on(twins, "sight", role, rest);
}

static void contact(const Twins *twins, Role role, const char *line)
{
  g_autofree char *rest = g_strdup_printf("--with #%d@%s", pick_piece(twins, role), line);
  act_on(twins, "contact", BLUE_MARKER, rest);
}

static void act_openly(const Twins *twins)
{
  static const char *const RANGES[] = {"6in", "20in", "40in", "10in,concealed"};
  static const char *const ROUTINE[] = {
      "next",
      "next",
      "orders-done",
      "end-round",
      "marker-move",
      "courier --from Red --to Meade --distance 4000yd --text Surrender",
      "note 'It rains' --to all"};
  static const Role RED_CARDS[] = {OPEN_CARD, MASKED_CARD, BLANK_CARD};
  switch (roll(twins->open, 0, 11)) {
  case 0:
    contact(twins, OPEN_MARKER, PICK(twins->open, RANGES));
    break;
  case 1:
    contact(twins, MASKED_MARKER, "30in,blocked");
    break;
  case 2:
    sight(twins, OPEN_CARD, 1);
    break;
  case 3:
    sight(twins, MASKED_CARD, 501);
    break;
  case 4:
    sight(twins, BLANK_CARD, 2001);
    break;
  case 5:
    sight(twins, BLUE_CARD, 1);
    break;
  case 6:
    act_on(twins, "tick", PICK(twins->open, RED_CARDS), "--count 5");
    break;
  case 7:
    act_on(twins, "reveal", OPEN_CARD, "");
    break;
  case 8:
    scout_alike(twins);
    break;
  default:
    both(twins, "%s", PICK(twins->open, ROUTINE));
    break;
  }
}

void twins_step(Twins *twins)
{
  if (twins->games[0]->game->map != NULL)
    move_on_map(twins);
  act_in_secret(twins->secret, twins->games[0]);
  act_in_secret(twins->secret, twins->games[1]);
  act_openly(twins);
}

VdView *twins_view(const Twins *twins, int game, VdWho who)
{
  return vd_game_project(twins->games[game]->game, twins->games[game]->done, who);
}
