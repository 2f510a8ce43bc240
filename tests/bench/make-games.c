#include "support/random-game.h"
#include "support/saved.h"

/* Writes the benchmark's games and rosters into the current folder. SIZE is a number of pieces. */

static void save(VdHistory *history, const char *kind, int size)
{
  g_autofree char *path = g_strdup_printf("%s-%d.vedette", kind, size);
  g_autoptr(GError) error = NULL;
  g_autoptr(VdDocument) document = vd_document_create(path, history, VD_SAVING_STRICT, &error);
  g_assert_no_error(error);
}

/* game-SIZE.vedette has ten records for each piece, and a covered card, Red 9999, to rule on. */
static void make_game(int size)
{
  VdHistory *history = random_game(1863, size, 10 * size - 2);
  play(history, "add Red Target --as card --waves 4,3,2");
  play(history, "number Red:Target 9999");
  save(history, "game", size);
}

/* cards-SIZE.vedette has real cards of nine components; cards-SIZE.csv, the same for gLabels. */
static void make_cards(int size)
{
  VdHistory *history = play_new("cards");
  g_autoptr(GString) rows = g_string_new("name,side,superior,commander,strength\n");
  for (int i = 1; i <= size; i++) {
    const char *side = i % 2 == 0 ? "Red" : "Blue";
    play(history,
         "add %s 'Division %d' --as card --waves 4,3,2 --superior 'Corps %d' --commander 'General "
         "%d'",
         side, i, i / 8, i);
    g_string_append_printf(rows, "Division %d,%s,Corps %d,General %d,9 units\n", i, side, i / 8, i);
  }
  play(history, "deal");
  save(history, "cards", size);
  g_autofree char *path = g_strdup_printf("cards-%d.csv", size);
  saved_write(path, rows->str);
}

/* army-SIZE.csv is an order of battle with that many divisions of eight regiments. */
static void make_army(int size)
{
  g_autoptr(GString) rows = g_string_new("army,corps,division,brigade,regiment,type,men\n");
  for (int i = 0; i < 8 * size; i++)
    g_string_append_printf(rows, "%s,Corps %d,Division %d,Brigade %d,Regiment %d,%s,%d\n",
                           i < 4 * size ? "Red" : "Blue", i / 32, i / 8, i / 4, i,
                           i % 8 == 7 ? "Artillery" : "Infantry", 200 + i % 300);
  g_autofree char *path = g_strdup_printf("army-%d.csv", size);
  saved_write(path, rows->str);
}

static VdHistory *small_sealed_game(void)
{
  VdHistory *history = play_new("long");
  for (int i = 1; i <= 20; i++)
    play(history, "add %s 'Division %d' --as card --waves 2,1", i % 2 == 0 ? "Red" : "Blue", i);
  play(history, "add Red Rifles --as hidden --stands 4 --area Wood");
  play(history, "add Blue Recon --as hidden");
  play(history, "seal");
  return history;
}

/* turns-SIZE.vedette has that many turns of ordinary play. */
static void make_turns(int size)
{
  VdHistory *history = small_sealed_game();
  for (int turn = 1; turn <= size; turn++) {
    play(history, "next");
    play(history, "tick Red:%d", 1 + turn % 10);
    play(history, "sight Blue:%d --distance 2500yd", 1 + turn % 10);
    play(history, "courier --to Red --distance 9000yd --text 'Order %d'", turn);
    play(history, "move Blue:Recon --terrain woods --obstacle 'Wood %d'", turn % 20);
  }
  save(history, "turns", size);
}

/* In riding-SIZE.vedette half of that many couriers are due next turn; in ridden-SIZE, they came.
 */
static void make_couriers(int size)
{
  VdHistory *history = small_sealed_game();
  for (int i = 0; i < size; i++)
    play(history, "courier --to %s --distance %dyd --text 'Order %d'", i % 3 == 0 ? "Red" : "Blue",
         i % 2 == 0 ? 1000 : 9000, i);
  save(vd_history_branch(history), "riding", size);
  play(history, "next");
  save(history, "ridden", size);
}

/* With any argument, it makes the long games in place of the large ones. */
int main(int argc, char **argv)
{
  for (int size = 200; size <= 2000; size *= 10) {
    if (argc > 1) {
      make_turns(size);
      make_couriers(10 * size);
    } else {
      make_game(size);
      make_cards(size);
      make_army(size);
    }
  }
  return 0;
}
