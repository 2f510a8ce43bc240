#include "base/vd-error.h"
#include "store/vd-salvage.h"
#include "support/random-game.h"
#include "support/saved.h"

static VdSalvage *salvage_of(const char *data, gsize size, GError **error)
{
  g_autoptr(GBytes) bytes = g_bytes_new(data, size);
  VdSalvage *salvage = vd_salvage_new(bytes, error);
  if (salvage != NULL) {
    g_autofree char *text = saved_text(salvage->history);
    g_autoptr(VdHistory) again = saved_parse(text, NULL);
    g_assert_nonnull(again);
    saved_assert_same(again, salvage->history);
  }
  return salvage;
}

static VdSalvage *salvage_edited(const char *old, const char *wrong)
{
  g_autoptr(VdHistory) history = play_new("salvage");
  play(history, "add Red Guard --as card --waves 2,1 --commander Köhler");
  play(history, "add Blue Line --as card");
  play(history, "next");
  play(history, "tick Red:Guard --count 3");
  play(history, "tick Blue:Line --count 5");
  play_undo(history);
  play(history, "next");
  g_autofree char *text = saved_text(history);
  g_autofree char *damaged = saved_edit(text, old, wrong);
  VdSalvage *salvage = salvage_of(damaged, strlen(damaged), NULL);
  g_assert_nonnull(salvage);
  return salvage;
}

static void assert_loss(const VdSalvage *salvage, const char *words)
{
  g_autoptr(GString) all = g_string_new(NULL);
  for (guint i = 0; i < salvage->losses->len; i++)
    g_string_append(all, salvage->losses->pdata[i]);
  assert_contains(all->str, words);
}

static guint count_before(const char *text, gsize length, const char *words)
{
  guint count = 0;
  for (const char *p = strstr(text, words); p != NULL && p + strlen(words) <= text + length;
       p = strstr(p + 1, words))
    count++;
  return count;
}

static void test_cut_off_anywhere(void)
{
  g_autoptr(VdHistory) history = random_game(5, 10, 40);
  g_autofree char *text = saved_text(history);
  const gsize play_begins = strstr(text, "<history>") - text;
  for (gsize length = strstr(text, "<piece") - text; length < strlen(text) - 2; length += 331) {
    g_autoptr(VdSalvage) salvage = salvage_of(text, length, NULL);
    const VdHistory *got = salvage->history;
    assert_loss(salvage, "cut off");
    g_assert_cmpuint(vd_history_setup(got)->pieces->len, ==,
                     count_before(text, length, "\n    </piece>"));

    const char *journal = text + play_begins;
    const gsize kept = length > play_begins ? length - play_begins : 0;
    g_assert_cmpuint(got->journal->len, ==,
                     count_before(journal, kept, "</record>") +
                         count_before(journal, kept, "<undo/>") +
                         count_before(journal, kept, "<redo/>"));
    for (guint i = 0; i < got->journal->len; i++)
      g_assert_true(vd_value_equal(got->journal->pdata[i], history->journal->pdata[i]));
  }
}

/* As a failing memory stick leaves it. */
static void test_zeroed_block(void)
{
  g_autoptr(VdHistory) history = random_game(6, 20, 60);
  g_autofree char *text = saved_text(history);
  const gsize size = strlen(text);
  const VdRecord *last = history->journal->pdata[history->journal->len - 1];
  for (gsize start = 0; start + 3000 < size; start += 1024) {
    g_autofree char *damaged = g_strdup(text);
    memset(damaged + start, 0, 512);
    g_autoptr(VdSalvage) salvage = salvage_of(damaged, size, NULL);
    const VdHistory *got = salvage->history;
    g_assert_cmpuint(salvage->losses->len, >, 0);
    g_assert_cmpuint(got->base->pieces->len + 5, >=, history->base->pieces->len);
    g_assert_cmpuint(got->journal->len + 8, >=, history->journal->len);
    g_assert_cmpint(((const VdRecord *)got->journal->pdata[got->journal->len - 1])->turn, ==,
                    last->turn);
  }
}

static void test_bad_attribute_costs_only_itself(void)
{
  g_autoptr(VdSalvage) salvage =
      salvage_edited("<unit name=\"Guard\"", "<unit name=\"Guard\" men=\"lots\"");
  g_assert_cmpuint(salvage->losses->len, ==, 1);
  assert_loss(salvage, "“men”");
  g_assert_cmpint(saved_ticks(salvage->history), ==, 3);
  g_assert_cmpint(salvage->history->game->turn, ==, 2);
}

static void test_undo_of_a_lost_record_takes_no_other(void)
{
  g_autoptr(VdSalvage) salvage = salvage_edited("total=\"5\"", "total=\"5");
  g_assert_cmpint(salvage->gaps, ==, 1);
  g_assert_cmpint(saved_ticks(salvage->history), ==, 3);
  g_autofree char *summary = vd_salvage_describe(salvage);
  g_assert_cmpstr(summary, ==, "A roster of 2 pieces. 4 records of play, up to turn 2.");
}

static void test_lost_side_keeps_its_pieces(void)
{
  g_autoptr(VdSalvage) salvage = salvage_edited("<side id=\"1\"", "<sxde id=\"1\"");
  assert_loss(salvage, "Side 1");
  g_assert_cmpint(play_piece(salvage->history, "Side 1:Guard")->ticks, ==, 3);
}

static void test_lost_piece_costs_no_record(void)
{
  g_autoptr(VdSalvage) salvage = salvage_edited("<unit name=\"Line\"", "<unit name=Line");
  g_assert_cmpuint(salvage->history->game->pieces->len, ==, 1);
  g_assert_cmpint(salvage->gaps, ==, 0);
  assert_loss(salvage, "1 piece that was in play is missing");
  g_assert_cmpint(play_piece(salvage->history, "Red:Guard")->number, ==, 1);
}

static void test_damage_is_not_called_a_slip(void)
{
  g_autoptr(VdSalvage) salvage = salvage_edited("<unit name=\"Line\"", "<unit name=\"Line\"\xff");
  assert_loss(salvage, "the file is damaged");
}

static void test_lost_seed(void)
{
  g_autoptr(VdSalvage) salvage = salvage_edited("seed=", "sead=");
  assert_loss(salvage, "a new one is drawn");
  g_assert_cmpint(saved_ticks(salvage->history), ==, 3);
}

static void test_lost_first_record(void)
{
  g_autoptr(VdSalvage) salvage = salvage_edited("<begin/>", "<begun/>");
  g_assert_true(salvage->history->game->playing);
  g_assert_cmpint(saved_ticks(salvage->history), ==, 3);
}

static void test_declared_encoding(void)
{
  static const char TEXT[] = "<?xml version='1.0' encoding='ISO-8859-1'?><vedette format='1'>"
                             "<setup seed='s'><side id='1' name='Gr\xfcn' colour='#008000'/><pie";
  g_autoptr(VdSalvage) salvage = salvage_of(TEXT, strlen(TEXT), NULL);
  g_assert_cmpstr(vd_game_side(salvage->history->game, 1)->name, ==, "Grün");
}

static void test_bare_ampersand_costs_nothing(void)
{
  g_autoptr(VdSalvage) salvage =
      salvage_edited("<unit name=\"Line\"", "<unit name=\"Horse & Foot &amp; R&R &#233;\"");
  g_assert_cmpuint(salvage->losses->len, ==, 0);
  g_assert_cmpint(play_piece(salvage->history, "Blue:Horse & Foot & R&R é")->id, ==, 2);
}

static void test_saved_as_windows_text(void)
{
  static const char TEXT[] = "<?xml version='1.0' encoding='UTF-8'?><vedette format='1'>"
                             "<setup seed='s'><side id='1' name='D\xb9\x62rowski, Zaj\xb9\x63zek i "
                             "Pu\xb3k U\xb3\x61n\xf3w' colour='#008000'/>";
  g_autoptr(VdSalvage) salvage = salvage_of(TEXT, strlen(TEXT), NULL);
  g_assert_cmpstr(vd_game_side(salvage->history->game, 1)->name, ==,
                  "Dąbrowski, Zajączek i Pułk Ułanów");
  assert_loss(salvage, "guessed");

  g_autoptr(VdSalvage) stray = salvage_edited("<unit name=\"Line\"", "<unit name=\"Lin\xe9\"");
  g_autofree char *text = saved_text(stray->history);
  assert_contains(text, "Köhler");
  assert_loss(stray, "replaced by");
}

static void test_nothing_to_recover(void)
{
  static const char NEWER[] = "<vedette format='99'><side id='1' name='A' colour='#000000'/>";
  g_autoptr(GError) error = NULL;
  g_assert_null(salvage_of("", 0, NULL));
  g_assert_null(salvage_of("name,side\n<", 11, NULL));
  g_assert_null(salvage_of(NEWER, strlen(NEWER), &error));
  g_assert_error(error, VD_ERROR, VD_ERROR_NEWER);
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/salvage/cut-off-anywhere", test_cut_off_anywhere);
  g_test_add_func("/salvage/zeroed-block", test_zeroed_block);
  g_test_add_func("/salvage/bad-attribute", test_bad_attribute_costs_only_itself);
  g_test_add_func("/salvage/undo-of-a-lost-record", test_undo_of_a_lost_record_takes_no_other);
  g_test_add_func("/salvage/lost-side", test_lost_side_keeps_its_pieces);
  g_test_add_func("/salvage/lost-piece", test_lost_piece_costs_no_record);
  g_test_add_func("/salvage/damage-is-no-slip", test_damage_is_not_called_a_slip);
  g_test_add_func("/salvage/lost-seed", test_lost_seed);
  g_test_add_func("/salvage/lost-first-record", test_lost_first_record);
  g_test_add_func("/salvage/declared-encoding", test_declared_encoding);
  g_test_add_func("/salvage/bare-ampersand", test_bare_ampersand_costs_nothing);
  g_test_add_func("/salvage/windows-text", test_saved_as_windows_text);
  g_test_add_func("/salvage/nothing", test_nothing_to_recover);
  return g_test_run();
}
