#include "access/vd-permissions.h"
#include "commands/quick/vd-quick-piece.h"
#include "commands/quick/vd-quick.h"
#include "game/history/vd-ruling.h"
#include "game/knowledge/vd-agenda.h"
#include "support/play.h"
#include "support/table.h"

/* For libFuzzer: see run-quick-fuzzer. Each line of the input is typed, read and run in turn. */
int LLVMFuzzerTestOneInput(const guint8 *data, size_t size);

static const VdHistory *get_start(void)
{
  static VdHistory *start;
  if (start == NULL) {
    g_log_set_always_fatal(G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
    start = play_new("fuzz");
    for (const char *const *line = table_setup; *line != NULL; line++)
      play(start, "%s", *line);
    play(start, "next");
    play(start, "courier --to Meade --distance 9000yd");
    play(start, "scout 'Red:Recon Troop' --area Orchard");
  }
  return start;
}

/* Takes the text, which is going into a label. */
static void check_text(char *text)
{
  g_assert_true(text == NULL || g_utf8_validate(text, -1, NULL));
  g_free(text);
}

static void try_line(VdHistory *history, const char *line, int actor)
{
  const VdGame *game = history->game;
  g_auto(VdAsker) asker =
      vd_access_asker(game, actor != 0 ? vd_actor_of((VdWho){actor}) : VD_UMPIRE);
  g_autoptr(GPtrArray) completions = vd_quick_complete(&asker, line, 3);
  for (guint i = 0; i < completions->len; i++)
    check_text(g_strdup(((const VdCompletion *)completions->pdata[i])->line));

  g_autoptr(GError) error = NULL;
  g_autoptr(VdQuick) quick = vd_quick_parse(&asker, line, &error);
  if (quick != NULL) {
    g_assert_no_error(error);
    check_text(vd_quick_describe(quick));
    check_text(vd_quick_describe_odds(quick));
    if (quick->asking.subject != NULL)
      check_text(vd_piece_describe(asker.game, quick->asking.subject));
  }
  if (quick == NULL || !vd_access_preview_quick(quick, &error)) {
    check_text(g_strdup(error->message));
    return;
  }
  if (quick->asking.verb->command->run == NULL)
    return;

  /* What the reading passed is done, can be saved, and can be put into words. */
  g_autoptr(VdRequest) request = vd_quick_to_request(quick, NULL);
  g_assert_true(vd_access_admit(game, asker.actor, request, NULL));
  g_autoptr(VdRecord) record = vd_command_run(game, request, NULL, &error);
  g_assert_no_error(error);
  if (record->events->len == 0)
    return;
  g_assert_true(vd_value_check(record, NULL));
  vd_ruling_free(vd_ruling_new(record, vd_game_scale(game)));
  g_assert_true(vd_history_push(history, record, NULL));
  g_ptr_array_unref(vd_agenda_list(history, asker.actor));
}

int LLVMFuzzerTestOneInput(const guint8 *data, size_t size)
{
  g_autoptr(VdHistory) history = vd_history_branch(get_start());
  g_autofree char *text = g_strndup((const char *)data, size);
  g_auto(GStrv) lines = g_strsplit(text != NULL ? text : "", "\n", 6);
  for (guint i = 0; lines[i] != NULL; i++)
    try_line(history, lines[i], size % 4 == 0 ? 1 : 0);
  return 0;
}
