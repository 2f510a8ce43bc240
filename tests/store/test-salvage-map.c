#include "game/knowledge/vd-dispatches.h"
#include "game/map/vd-footprints.h"
#include "store/vd-salvage.h"
#include "support/mapped.h"
#include "support/saved.h"

/* Damage to the map, to a picture or to a player's writing costs no more than itself. */

static void play_with_picture(VdHistory *history, const char *line, const char *picture)
{
  g_autoptr(GBytes) bytes = g_bytes_new(picture, strlen(picture));
  g_autoptr(VdMapImage) image = vd_map_image_from_bytes(bytes, NULL);
  g_autoptr(VdRequest) request = play_request(history->game, line, NULL);
  vd_request_attach(request, image);
  g_autoptr(VdRecord) record = vd_command_run(history->game, request, NULL, NULL);
  g_assert_true(vd_history_push(history, record, NULL));
}

static VdHistory *salvage_edited(const char *old, const char *wrong, const char *loss)
{
  g_autoptr(VdHistory) history = mapped_new("salvage");
  mapped_add(history, "Red Guard --as card", "10,10");
  mapped_add(history, "Blue Line --as card", "70,46");
  play(history, "ground Copse --kind woods --outline '30,20 34,20 34,24'");
  play(history, "ground Ridge --kind hill --outline '30,30 34,30 34,34'");
  play(history, "ground Farm --kind town --outline '40,30 44,30 44,34'");
  play(history, "next");
  play_with_picture(history, "position Red:Guard --at 12,10", "AAA"); /* QUFB */
  play_with_picture(history, "map --size 80x48", "BBB");              /* QkJC */
  play(history, "ground Farm --rename Mill");
  play(history, "tick Red:Guard --count 3");
  play(history, "dispatch --from Red --to Red --text Retire");
  play_undo(history);
  play(history, "ride --deliver");
  play(history, "plot Blue:Line --at 61,40");
  play(history, "accept");

  g_autofree char *text = saved_text(history);
  g_autofree char *tagged = saved_edit(text, "<setup ", "<setup tag-seed=\"printed\" ");
  g_autofree char *damaged = saved_edit(tagged, old, wrong);
  g_autoptr(GBytes) bytes = g_bytes_new(damaged, strlen(damaged));
  g_autoptr(VdSalvage) salvage = vd_salvage_new(bytes, NULL);
  const GPtrArray *losses = salvage->losses;
  g_assert_cmpuint(losses->len, >, 0);
  assert_contains(losses->pdata[losses->len - 1], loss);

  g_assert_cmpint(salvage->gaps, ==, 0);
  g_assert_cmpstr(salvage->history->game->tag_seed, ==, "printed");
  g_assert_cmpint(saved_ticks(salvage->history), ==, 0);
  g_assert_cmpint(salvage->history->game->map->width, ==, 80000);
  assert_at(salvage->history, "Red:Guard", 12, 10);
  return g_steal_pointer(&salvage->history);
}

static void test_outline(void)
{
  g_autoptr(VdHistory) history = salvage_edited("name=\"Ridge\"", "name=\"Ridge", "<ground>");
  g_assert_cmpuint(history->game->map->grounds->len, ==, 2);
}

static void test_size(void)
{
  g_autoptr(VdHistory) history = salvage_edited("<map width", "<mxp width", "size was lost");
  g_assert_cmpuint(history->game->map->grounds->len, ==, 3);
  g_assert_cmpint(history->base->map->width, ==, 70000);
  g_assert_cmpint(history->base->map->depth, ==, 46000);
}

static void test_pictures(void)
{
  g_autoptr(VdHistory) no_photo = salvage_edited("QUFB\"", "QUFB", "picture");
  g_assert_cmpuint(no_photo->game->photos->len, ==, 0);
  g_assert_nonnull(no_photo->game->map_image);
  g_autoptr(VdHistory) no_plan = salvage_edited("QkJC\"", "QkJC", "picture");
  g_assert_cmpuint(no_plan->game->photos->len, ==, 1);
  g_assert_null(no_plan->game->map_image);
}

/* The undo after it still takes back the ticks, and the next writing is not taken for dealt with.
 */
static void test_writings(void)
{
  g_autoptr(VdHistory) history = salvage_edited("command=\"dispatch\"", "command=d", "<written>");
  play(history, "dispatch --from Red --to Red --text Advance");
  g_autoptr(GPtrArray) waiting = vd_dispatches_list_waiting(history->game);
  g_assert_cmpuint(waiting->len, ==, 1);

  g_autoptr(VdHistory) other = salvage_edited("command=\"plot\"", "command=p", "<written>");
  play(other, "plot Blue:Line --at 50,40");
  g_assert_nonnull(vd_piece_plot(other->game, play_piece(other, "Blue:Line")));
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/salvage/map/outline", test_outline);
  g_test_add_func("/salvage/map/size", test_size);
  g_test_add_func("/salvage/map/pictures", test_pictures);
  g_test_add_func("/salvage/map/writings", test_writings);
  return g_test_run();
}
