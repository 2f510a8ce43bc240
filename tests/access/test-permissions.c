#include "access/vd-permissions.h"
#include "base/vd-text.h"
#include "support/twins.h"

enum { SEEDS = 8, STEPS = 12, TRIES = 10 };

#define PICK(random, list) ((list)[g_rand_int_range(random, 0, G_N_ELEMENTS(list))])

static void test_names(void)
{
  g_autofree char *unknown = vd_permissions_find_unknown_name();
  g_assert_cmpstr(unknown, ==, NULL);
}

/* Some of each are absurd, since a refusal is as likely as a result to give something away. */
static char *make_up_text(GRand *random, const VdParam *param)
{
  static const char *const WHO[] = {"Red", "Blue", "Blue", "Blue", "Lee", "Meade", "Hancock"};
  static const char *const DISTANCES[] = {"3in", "10in", "300yd", "900yd", "3000yd", "999999yd"};
  static const char *const NUMBERS[] = {"1", "1", "2", "3", "7", "10", "40"};
  static const char *const AREAS[] = {"Mill", "Orchard", "Ridge", "Marsh", "15,15"};
  static const char *const OPTIONS[] = {"night=yes",  "umpire=yes", "numbering=set-of-40",
                                        "markers=no", "cards=no",   "scouting=no"};
  static const char *const WORDS[] = {"Blue", "Red",      "Picket", "Company 1", "Lee",
                                      "2",    "infantry", "yes",    "woods",     "2 infantry"};
  switch (param->type) {
  case VD_ARG_OBSERVER:
    if (g_rand_int_range(random, 0, 3) == 0)
      return g_strdup(PICK(random, WHO));
    G_GNUC_FALLTHROUGH;
  case VD_ARG_PIECE:
    if (g_rand_int_range(random, 0, 4) == 0)
      return g_strdup(PICK(random, WORDS));
    return g_strdup_printf("#%d", g_rand_int_range(random, 1, 20));
  case VD_ARG_SIDE:
  case VD_ARG_WHO:
  case VD_ARG_AUDIENCE:
    return g_strdup(PICK(random, WHO));
  case VD_ARG_TERM:
    return g_strdup(param->terms[g_rand_int_range(random, 0, vd_terms_count(param->terms))].code);
  case VD_ARG_TERRAIN:
    return g_strdup("woods");
  case VD_ARG_DISTANCE:
  case VD_ARG_SPEED:
    return g_strdup(PICK(random, DISTANCES));
  case VD_ARG_COURIER:
  case VD_ARG_REPORT:
  case VD_ARG_NUMBER:
  case VD_ARG_DIE:
  case VD_ARG_HITS:
    return g_strdup(PICK(random, NUMBERS));
  case VD_ARG_AREA:
    return g_strdup(PICK(random, AREAS));
  case VD_ARG_POINT:
    return g_strdup_printf("%d,15", g_rand_int_range(random, 0, 80));
  case VD_ARG_OPTION:
    return g_strdup(PICK(random, OPTIONS));
  default:
    return g_strdup(PICK(random, WORDS));
  }
}

/* What is not required is given about twice a request, however many parameters there are. */
static VdRequest *make_up_request(guint32 seed, const VdCommand *command, const VdGame *game,
                                  GError **error)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(seed);
  g_autoptr(VdRequest) request = vd_request_new(command->name);
  int count = 0;
  while (command->params[count].name != NULL)
    count++;
  for (const VdParam *param = command->params; param->name != NULL; param++) {
    if (!(param->flags & VD_PARAM_REQUIRED) && g_rand_int_range(random, 0, count + 2) >= 2)
      continue;
    g_autofree char *text = make_up_text(random, param);
    if (vd_param_is_switch(param)) {
      vd_request_add_flag(request, param->name, TRUE);
    } else if (text[0] == '#') {
      /* As a form gives it: by its id, whether or not the actor knows of it. */
      g_autoptr(VdArgument) argument = vd_argument_new(param);
      argument->piece = (int)g_ascii_strtoll(text + 1, NULL, 10);
      if (vd_game_piece(game, argument->piece) == NULL && !game->masked)
        argument->piece = 1;
      vd_request_add_argument(request, argument);
    } else if (!vd_request_read(request, game, param->name, text, error)) {
      return NULL;
    }
  }
  return g_steal_pointer(&request);
}

/* The refusal, or else the odds. With `check`, the real run must be refused just as the preview. */
static char *observe(const VdGame *truth, const VdAsker *asker, const VdCommand *command,
                     guint32 seed, gboolean check)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(VdRequest) request = make_up_request(seed, command, asker->game, &error);
  if (error != NULL)
    return g_strconcat("!", error->message, NULL);
  g_assert_nonnull(request);
  const gboolean allowed = vd_access_preview(asker, request, &error);

  g_autoptr(GError) refusal = NULL;
  if (check && vd_access_admit(truth, asker->actor, request, &refusal))
    vd_value_unref(vd_command_run(truth, request, NULL, &refusal));
  if (check && g_strcmp0(allowed ? NULL : error->message, refusal ? refusal->message : NULL) != 0) {
    g_autofree char *line = play_spell(truth, request);
    g_test_fail();
    g_test_message("%s: previewed as “%s”, but run as “%s”", line, allowed ? "" : error->message,
                   refusal != NULL ? refusal->message : "");
  }
  if (!allowed)
    return g_strconcat("!", error->message, NULL);

  GString *text = g_string_new(NULL);
  g_autoptr(GPtrArray) odds =
      command->flags & VD_COMMAND_ROLLS ? vd_command_odds(asker->game, request, NULL) : NULL;
  for (guint i = 0; odds != NULL && i < odds->len; i++) {
    const VdOdds *chance = odds->pdata[i];
    g_string_append_printf(text, "%d %s\n", chance->faces, chance->outcome);
  }
  return g_string_free(text, FALSE);
}

typedef struct {
  gboolean on_truth; /* The control: judges as if the actor knew everything. */
  guint32 seed;
  guint allowed;
  guint told_apart;
} Trial;

static void try_commands(Trial *trial, const VdGame *const games[2], VdActor actor)
{
  VdAsker askers[2];
  for (int i = 0; i < 2; i++) {
    askers[i] = vd_access_asker(games[i], trial->on_truth ? VD_UMPIRE : actor);
    askers[i].actor = actor;
  }
  for (const VdCommand *const *command = vd_commands; *command != NULL; command++) {
    for (int try = 0; try < TRIES; try++) {
      const gboolean check = !trial->on_truth;
      g_autofree char *first = observe(games[0], &askers[0], *command, ++trial->seed, check);
      g_autofree char *second = observe(games[1], &askers[1], *command, trial->seed, check);
      const gboolean differ = !g_str_equal(first, second);
      trial->allowed += first[0] != '!';
      trial->told_apart += differ && actor.kind != VD_ACTOR_UMPIRE;
      if (differ && check && actor.kind != VD_ACTOR_UMPIRE) {
        g_test_fail();
        g_test_message("%s: “%s”, but “%s”", (*command)->name, first, second);
      }
      if (actor.kind == VD_ACTOR_NOBODY)
        g_assert_cmpint(first[0], ==, '!');
    }
  }
  vd_asker_clear(&askers[0]);
  vd_asker_clear(&askers[1]);
}

/* The umpire knows the secrets, and is held only to previews that agree with the runs. */
static void try_twins(Trial *trial)
{
  const VdActor actors[] = {vd_actor_of(TWINS_BLUE), vd_actor_of(TWINS_BLUE_PLAYER), VD_ALL_SIDES,
                            VD_NOBODY, VD_UMPIRE};
  for (guint32 seed = 1; seed <= SEEDS && !(trial->on_truth && trial->told_apart > 0); seed++) {
    g_autoptr(Twins) twins = twins_new(seed);
    for (int step = 0; step < STEPS; step++)
      twins_step(twins);
    const VdGame *const before_play[] = {twins->games[0]->base, twins->games[1]->base};
    const VdGame *const in_play[] = {twins->games[0]->game, twins->games[1]->game};
    for (gsize i = 0; i < G_N_ELEMENTS(actors); i++) {
      try_commands(trial, before_play, actors[i]);
      try_commands(trial, in_play, actors[i]);
    }
  }
}

static void test_twins(void)
{
  Trial trial = {0};
  try_twins(&trial);
  g_assert_cmpuint(trial.allowed, >, trial.seed / 20);
}

static void test_control(void)
{
  Trial trial = {.on_truth = TRUE};
  try_twins(&trial);
  g_assert_cmpuint(trial.told_apart, >, 0);
}

static char *refusal_of(const VdHistory *history, VdActor actor, const char *line)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(VdRequest) request = play_request(history->game, line, &error);
  g_assert_no_error(error);
  return g_strdup(vd_access_admit(history->game, actor, request, &error) ? "" : error->message);
}

static void test_own_business(void)
{
  g_autoptr(VdHistory) history = play_new("own");
  play(history, "side Green");
  for (int i = 0; i < 3; i++) {
    const char *side = ((const VdSide *)history->game->sides->pdata[i])->name;
    play(history, "add %s Marker --as marker", side);
    play(history, "add %s Card --as card", side);
  }
  g_autofree char *unseen = refusal_of(history, vd_actor_of((VdWho){1}), "set night=yes");
  assert_contains(unseen, "all sides agree");
  play(history, "next");
  play(history, "marker-move --next Red");

  static const struct {
    int side;
    const char *line;
    const char *refusal;
  } CASES[] = {
      {1, "marker-move", ""},
      {2, "marker-move", "The next marker move is for Red."},
      {2, "marker-move Red:Marker", "Only its own side"},
      {1, "contact Red:Marker --with Blue:Marker@5in", ""},
      {2, "contact Red:Marker --with Blue:Marker@5in", ""},
      {3, "contact Red:Marker --with Blue:Marker@5in", "Only its own side"},
      {2, "sight Red:Card --by Blue --distance 100yd", ""},
      {3, "sight Red:Card --by Blue --distance 100yd", "Only its own side"},
      {2, "counter Red:Card", "Only its own side"},
      {2, "redeploy Red:Card", "Only its own side"},
      {0, "set night=yes", ""},
      {0, "set umpire=no", "Only an umpire"},
      {0, "next", "Hand the laptop over"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(CASES); i++) {
    const VdActor actor = CASES[i].side != 0 ? vd_actor_of((VdWho){CASES[i].side}) : VD_ALL_SIDES;
    g_autofree char *refusal = refusal_of(history, actor, CASES[i].line);
    assert_contains(refusal, CASES[i].refusal);
    if (CASES[i].refusal[0] == '\0')
      g_assert_cmpstr(refusal, ==, "");
  }
}

/* C5: four corps and a die of 10 allow four. */
static void test_fewer_dummies(void)
{
  const VdActor red = vd_actor_of((VdWho){1});
  g_autoptr(VdHistory) history = play_new("fewer");
  play(history, "side Red --corps 4");
  play(history, "add Red Card --as card");
  g_autofree char *early = refusal_of(history, red, "dummies Red --as card --count 1");
  assert_contains(early, "Roll for the dummies first");
  play(history, "dummies Red --as card --die 10");
  g_autofree char *all = refusal_of(history, red, "dummies Red --as card --count 4 --hold 1");
  g_assert_cmpstr(all, ==, "");
  g_autofree char *more = refusal_of(history, red, "dummies Red --as card --count 5");
  assert_contains(more, "allowed 4 dummies");
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/permissions/names", test_names);
  g_test_add_func("/permissions/fewer-dummies", test_fewer_dummies);
  g_test_add_func("/permissions/own-business", test_own_business);
  g_test_add_func("/permissions/control", test_control);
  g_test_add_func("/permissions/twins", test_twins);
  return g_test_run();
}
