#include "access/vd-permissions.h"
#include "base/vd-each.h"
#include "document/vd-club-rules.h"
#include "game/knowledge/vd-agenda.h"
#include "game/knowledge/vd-project.h"
#include "game/map/vd-due.h"
#include "rolling.h"
#include "view/vd-view-article.h"

/*
 * G9 with the two rules files that are shipped. Each of Red's pieces is real in one game and a
 * dummy in its twin. Until one is found out, Blue must hear, see and be refused just the same.
 */

enum { PAIRS = 48, STEPS = 40 };
/* Ids. Each side has two markers and then two cards. */
enum { FIRST_RED = 1, FIRST_BLUE = 5, PIECES = 8 };

static const VdWho BLUE = {2};

static void load_example(VdHistory *game, const char *name)
{
  g_autofree char *file = g_strconcat(name, "." VD_RULES_SUFFIX, NULL);
  g_autofree char *path = g_test_build_filename(G_TEST_DIST, "..", "data", "rules", file, NULL);
  g_autoptr(VdRequest) request = vd_club_rules_request(path, NULL);
  g_autoptr(VdRecord) record = vd_command_run(game->game, request, NULL, NULL);
  g_assert_true(vd_history_push(game, record, NULL));
}

static void add_piece(VdHistory *game, int id, int twin)
{
  const gboolean red = id < FIRST_BLUE;
  const gboolean real = (id + (red ? twin : 0)) % 2 == 0;
  const int place = (id - 1) % 4;
  play(game, "add %s 'Unit %d' --as %s --player %s%s", red ? "Red" : "Blue",
       red ? 10 * id + twin : id, place < 2 ? "marker" : "card --men 3000 --waves 2,2",
       red ? "Lee" : "Meade", real ? "" : " --dummy");
  if (!real && place >= 2)
    play(game, "edit #%d --arm infantry --men 3000 --subunits 4 --batteries 0 --quality regular",
         id);
  /* M2 */
  const gboolean high =
      !real && place < 2 && game->game->options->numbering != VD_NUMBERING_SHUFFLED;
  play(game, "number #%d %d", id, 1 + place + (high ? 20 : 0) + (place >= 2 ? 40 : 0));
}

static VdHistory *new_game(guint32 pair, int twin)
{
  static const char *const OPTIONS[] = {"numbering=set-of-40", "sighting=courier", "night=yes",
                                        "scout-bonus=6in"};
  g_autofree char *seed = g_strdup_printf("club %u", pair);
  g_autoptr(GRand) random = g_rand_new_with_seed(pair);
  VdHistory *game = play_new(seed);
  load_example(game, "blinds");
  load_example(game, "order-delay");
  play(game, "define Morale --dice d6 --row '..3: Shaken' '4..: Steady' --hear 'Shaken: both'");
  play(game, "player Red Lee");
  play(game, "player Blue Meade");
  play(game, "player Blue Hancock");
  for (gsize i = 0; i < G_N_ELEMENTS(OPTIONS); i++)
    if (g_rand_int_range(random, 0, 3) == 0)
      play(game, "set %s", OPTIONS[i]);
  if (pair % 4 < 2 && game->game->options->numbering == VD_NUMBERING_SHUFFLED)
    play(game, "set umpire=no");
  if (pair % 2 == 1) {
    play(game, "map --size 72x48");
    play(game, "ground Wood --kind woods --outline '30,15 42,15 42,33 30,33'");
  }
  for (int id = 1; id <= PIECES; id++)
    add_piece(game, id, twin);
  play(game, "next");
  /* Only an element is a scout, so no dummy is. */
  play(game, "outpost #%d", FIRST_RED + 1 - twin);
  return game;
}

#define PICK(list) ((list)[g_rand_int_range(random, 0, G_N_ELEMENTS(list))])

static char *make_up_line(GRand *random, gboolean mapped)
{
  static const char *const VIEWS[] = {"", "", ",blocked", ",concealed"};
  static const char *const SIGHTS[] = {"", "--mutual", "--blocked", "--commander-distance 4000yd"};
  static const char *const TOLD[] = {"", "--to Blue", "--to Red", "--to all"};
  static const char *const READERS[] = {"Hancock", "Blue", "Lee", "Red:43"};
  const int red = FIRST_RED + g_rand_int_range(random, 0, 2);
  const int blue = FIRST_BLUE + g_rand_int_range(random, 0, 2);
  const int far = g_rand_int_range(random, 6, 36);
  const int any = g_rand_int_range(random, 1, PIECES + 1);
  const gboolean turned = g_rand_boolean(random);
  const int first = turned ? red : blue;
  const int second = turned ? blue : red;
  switch (g_rand_int_range(random, 0, mapped ? 12 : 8)) {
  case 0:
  case 1:
    return g_strdup_printf("contact #%d --with #%d@%d%s", first, second, far, PICK(VIEWS));
  case 2:
    return g_strdup_printf("sight #%d --by #%d --distance %d %s", first + 2, second + 2, far,
                           PICK(SIGHTS));
  case 3:
    return g_strdup_printf("roll Blinds --on #%d --distance %d %s", any, far, PICK(TOLD));
  case 4:
    return g_strdup_printf("roll %s --on #%d %s", turned ? "Morale" : "2d6", any, PICK(TOLD));
  case 5:
    return g_strdup_printf("courier --to %s --distance 1turn --text Go", PICK(READERS));
  case 6:
    return g_strdup_printf("tick #%d", red + 2);
  case 7:
    return g_strdup("next");
  case 8:
    return g_strdup("sweep");
  default:
    return g_strdup_printf("position #%d --at %d,%d", any, 2 * far,
                           g_rand_int_range(random, 6, 42));
  }
}

/* Does it, and returns a new string with all that Blue has learnt. */
static char *play_and_note(VdHistory *game, const char *line, VdActor actor)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(VdRequest) request = play_request(game->game, line, &error);
  g_autoptr(VdRecord) record =
      request != NULL && vd_access_admit(game->game, actor, request, &error)
          ? vd_command_run(game->game, request, NULL, &error)
          : NULL;
  GString *notes = g_string_new(error != NULL ? "Refused. " : "");
  if (error != NULL && actor.who.side == BLUE.side)
    g_string_append(notes, error->message);
  if (record != NULL && record->events->len > 0)
    g_assert_true(vd_history_push(game, record, NULL));

  g_autoptr(VdView) view = vd_game_project(game->game, game->done, BLUE);
  g_autoptr(VdArticle) article = vd_view_article(view);
  g_autofree char *text = vd_article_to_text(article);
  g_string_append(notes, text);
  /* He sees whom the umpire takes aside, and for how long. */
  for (guint i = 0; record != NULL && i < record->events->len; i++) {
    const VdEvent *event = record->events->pdata[i];
    if (event->type == VD_EVENT_SAY)
      g_string_append_printf(notes, "To %d/%d, %d: %u\n", event->side, event->player, event->aloud,
                             event->child.phrases->len);
  }
  g_autoptr(GPtrArray) agenda = vd_agenda_list(game, vd_actor_of(BLUE));
  VD_EACH (const VdAgendaItem, item, agenda)
    g_string_append_printf(notes, "%s: %s\n", item->title, item->detail);
  g_autoptr(GArray) due = vd_due_list(game->game);
  VD_EACH_IN (const VdDue, each, due)
    g_string_append_printf(notes, "%d-%d %d\n", each->pieces[0], each->pieces[1], each->marginal);
  return g_string_free(notes, FALSE);
}

/* A dummy goes just when its twin is openly shown. */
static gboolean is_found_out(VdHistory *const twins[2])
{
  gboolean found = FALSE;
  for (int id = FIRST_RED; id < FIRST_BLUE; id++) {
    const VdHistory *with_real = twins[id % 2];
    const VdPiece *real = vd_game_piece(with_real->game, id);
    g_autofree char *said = play_said(with_real, NULL);
    g_autofree char *proof =
        g_strdup_printf("Red [0-9, and]*%d[0-9, and]* (is|are) real", real->number);
    const gboolean shown =
        real->unit->kind == VD_KIND_MARKER
            ? real->state != VD_STATE_UNKNOWN
            : real->state == VD_STATE_FIGURES || g_regex_match_simple(proof, said, 0, 0);
    if ((vd_game_piece(twins[1 - id % 2]->game, id)->state == VD_STATE_REMOVED) != shown)
      g_error("The twin of #%d fares otherwise, after: %s", id, said);
    found |= shown;
  }
  return found;
}

static void test_twins(void)
{
  static const char *const WANTED[] = {"Blinds, Red", "Blinds, Blue", "is infantry",
                                       "Morale",      "A courier",    "Refused"};
  int seen[G_N_ELEMENTS(WANTED)] = {0};
  for (guint32 pair = 0; pair < PAIRS; pair++) {
    g_autoptr(GRand) random = g_rand_new_with_seed(~pair);
    g_autoptr(VdHistory) first = new_game(pair, 0);
    g_autoptr(VdHistory) second = new_game(pair, 1);
    for (int step = 0; step < STEPS; step++) {
      g_autofree char *line = make_up_line(random, first->game->map != NULL);
      const VdActor actor = first->game->options->umpire
                                ? VD_UMPIRE
                                : vd_actor_of((VdWho){g_rand_int_range(random, 1, 3)});
      g_autofree char *notes = play_and_note(first, line, actor);
      g_autofree char *others = play_and_note(second, line, actor);
      if (is_found_out((VdHistory *const[]){first, second})) {
        play_undo(first);
        play_undo(second);
        continue;
      }
      if (!g_str_equal(notes, others))
        g_test_message("Pair %u: %s", pair, line);
      g_assert_cmpstr(notes, ==, others);
      for (gsize i = 0; i < G_N_ELEMENTS(WANTED); i++)
        seen[i] += strstr(notes, WANTED[i]) != NULL;
    }
  }
  for (gsize i = 0; i < G_N_ELEMENTS(WANTED); i++) {
    g_test_message("%s: %d", WANTED[i], seen[i]);
    g_assert_cmpint(seen[i], >, 20);
  }
}

/* Its reader knows when it was written, but not whether it was slow to come or was delayed. */
static void test_delay_is_not_heard(void)
{
  g_autoptr(VdHistory) game = play_new("delay");
  load_example(game, "order-delay");
  play(game, "courier --to Red --distance 1turn --text Go");
  play(game, "roll 'Order delay' --courier 1 --die 6");
  g_autofree char *prompt = play_said(game, "Red");
  play_undo(game);
  play(game, "roll 'Order delay' --courier 1 --die 4");
  assert_said(game, "Red", "");
  play(game, "next");
  assert_said(game, "Red", prompt);
}

/* A contact that would end Blue's move is Blue's to enter, whatever the dice might show. */
static void test_refusal_has_no_dice(void)
{
  g_autoptr(VdHistory) game = play_new("refusal");
  load_example(game, "blinds");
  play(game, "set umpire=no");
  play(game, "add Red Rangers --as marker");
  play(game, "add Blue Raiders --as marker");
  for (int turn = 1; turn <= 20; turn++) {
    play(game, "next");
    if (vd_game_mover(game->game)->id != BLUE.side)
      play(game, "marker-move");
    g_autoptr(VdRequest) request = play_request(game->game, "contact Blue:1 --with Red:1@5", NULL);
    g_assert_false(vd_access_admit(game->game, vd_actor_of((VdWho){1}), request, NULL));
    g_assert_true(vd_access_admit(game->game, vd_actor_of(BLUE), request, NULL));
  }
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/club-twins/G9", test_twins);
  g_test_add_func("/club-twins/delay", test_delay_is_not_heard);
  g_test_add_func("/club-twins/refusal", test_refusal_has_no_dice);
  return g_test_run();
}
