#include "game/verify/vd-verify.h"
#include "game/withdraw/vd-withdrawn.h"
#include "support/random-game.h"
#include "support/saved.h"
#include "support/twins.h"
#include "support/withdrawing.h"

/* Withdrawing whatever the commands can do, so that a new event that it cannot take back shows. */

static void assert_same_list(const GPtrArray *now, const GPtrArray *before, const char *command)
{
  gboolean same = now->len == before->len;
  for (guint i = 0; same && i < now->len; i++)
    same =
        g_ptr_array_find_with_equal_func((GPtrArray *)before, now->pdata[i], vd_value_equal, NULL);
  if (!same)
    g_error("Withdrawing “%s” did not put everything back", command);
}

static int any_piece(GRand *rand, const VdGame *game)
{
  return ((const VdPiece *)game->pieces->pdata[g_rand_int_range(rand, 0, (int)game->pieces->len)])
      ->id;
}

/* The usual random games neither detach nor merge. */
static gboolean take_step(GRand *rand, VdHistory *history)
{
  const int choice = g_rand_int_range(rand, 0, 12);
  const int piece = any_piece(rand, history->game);
  g_autofree char *line = choice == 0   ? g_strdup_printf("detach '#%d' --part 1", piece)
                          : choice == 1 ? g_strdup_printf("detach '#%d' --dummy", piece)
                                        : g_strdup_printf("merge '#%d' --into '#%d'", piece,
                                                          any_piece(rand, history->game));
  return choice < 5 ? play_try(history, line, NULL) != NULL : random_step(rand, history);
}

static gboolean can_be_put_back(const VdRecord *record)
{
  return vd_record_is_withdrawable(record) && vd_record_find(record, VD_EVENT_DROP_PIECE) == NULL;
}

static void test_latest_ruling_leaves_no_trace(void)
{
  int count = 0;
  for (guint32 seed = 1; seed <= 12; seed++) {
    g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
    g_autoptr(VdHistory) history = random_game(seed, 12, 2);
    for (int step = 0; step < 220; step++) {
      g_autoptr(VdGame) before = vd_game_ref(history->game);
      const guint index = history->done->len;
      if (!take_step(rand, history) || !before->playing || history->done->len != index + 1 ||
          !can_be_put_back(history->done->pdata[index]))
        continue;
      const char *command = ((const VdRecord *)history->done->pdata[index])->command;
      g_autoptr(VdHistory) trial = vd_history_branch(history);
      withdraw(trial, index);
      const VdGame *game = trial->game;
      assert_same_list(game->pieces, before->pieces, command);
      assert_same_list(game->sides, before->sides, command);
      assert_same_list(game->tables, before->tables, command);
      assert_same_list(game->couriers, before->couriers, command);
      assert_same_list(game->scoutings, before->scoutings, command);
      assert_same_list(game->passages, before->passages, command);
      g_assert_true(vd_value_equal(game->options, before->options));
      g_assert_cmpint(game->mover, ==, before->mover);
      count++;
    }
  }
  g_assert_cmpint(count, >, 500);
}

static void assert_no_fault_but_swaps(const VdHistory *history)
{
  g_autoptr(VdVerdict) verdict = vd_verify(history, history->game->seal, NULL);
  const GPtrArray *faults = verdict->remarks[VD_REMARK_FAULT];
  for (guint i = 0; i < faults->len; i++)
    assert_contains(((const VdRemark *)faults->pdata[i])->text, "its number went to");
}

static void test_older_rulings(void)
{
  int done = 0;
  int refused = 0;
  for (guint32 seed = 1; seed <= 20; seed++) {
    g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
    g_autoptr(VdHistory) history = random_game(seed, 12, 10);
    for (int step = 0; step < 220; step++) {
      take_step(rand, history);
      if (step % 6 != 0 || history->done->len == 0)
        continue;
      const int count = (int)history->done->len;
      const guint index = g_rand_int_range(rand, MAX(count - 30, 0), count);
      g_autoptr(GError) error = NULL;
      if (withdraw_try(history, index, &error)) {
        done++;
        continue;
      }
      assert_lacks(error->message, "cannot be put back");
      refused += strstr(error->message, "depends on this ruling") != NULL;
    }
    if (history->game->seal == NULL)
      play(history, "seal");
    g_autofree char *text = saved_text(history);
    g_autoptr(VdHistory) read = saved_parse(text, NULL);
    g_assert_true(vd_value_equal(read->game, history->game));
    assert_no_fault_but_swaps(read);
  }
  g_test_message("%d were withdrawn, and %d had later play depending on them", done, refused);
  g_assert_cmpint(done, >, 250);
  g_assert_cmpint(refused, >, 5);
}

/* G9: what Blue hears of a withdrawal does not depend on Red's secrets. */
static void test_twins(void)
{
  int count = 0;
  for (guint32 seed = 1; seed <= 40; seed++) {
    g_autoptr(Twins) twins = twins_new(seed);
    for (int step = 0; step < 16; step++) {
      const guint before = twins->games[0]->journal->len;
      twins_step(twins);
      const VdRecord *last[2] = {vd_history_next_undo(twins->games[0]),
                                 vd_history_next_undo(twins->games[1])};
      if (step % 4 != 3 || twins->games[0]->journal->len == before ||
          !g_str_equal(last[0]->command, last[1]->command) || !vd_record_is_withdrawable(last[0]))
        continue;
      g_autoptr(VdHistory) a = vd_history_branch(twins->games[0]);
      g_autoptr(VdHistory) b = vd_history_branch(twins->games[1]);
      withdraw(a, a->done->len - 1);
      withdraw(b, b->done->len - 1);
      g_autoptr(VdView) first = vd_game_project(a->game, a->done, TWINS_BLUE);
      g_autoptr(VdView) second = vd_game_project(b->game, b->done, TWINS_BLUE);
      g_assert_true(vd_value_equal(first, second));
      count++;
    }
  }
  g_assert_cmpint(count, >, 50);
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/withdraw/random/latest", test_latest_ruling_leaves_no_trace);
  g_test_add_func("/withdraw/random/older", test_older_rulings);
  g_test_add_func("/withdraw/random/twins", test_twins);
  return g_test_run();
}
