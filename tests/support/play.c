#include "support/play.h"

#include "base/vd-text.h"
#include "commands/vd-arguments.h"
#include "game/history/vd-ruling.h"
#include "game/model/vd-lookup.h"

VdHistory *play_new(const char *seed)
{
  g_autoptr(VdGame) game = vd_game_new_standard(seed);
  VdHistory *history = vd_history_new(game, NULL);
  play(history, "side Red");
  play(history, "side Blue");
  return history;
}

VdRequest *play_request(const char *line)
{
  g_auto(GStrv) words = NULL;
  g_autoptr(GError) error = NULL;
  /* A shell would take a piece's id for a comment. */
  g_autoptr(GString) screened = g_string_new(line);
  g_string_replace(screened, " #", " ''#", 0);
  g_shell_parse_argv(screened->str, NULL, &words, &error);
  g_assert_no_error(error);
  const VdCommand *command = vd_command_find(words[0]);
  g_assert_nonnull(command);
  VdRequest *request = vd_request_new(command->name);
  vd_request_parse(request, command->params, (const char *const *)words + 1, &error);
  g_assert_no_error(error);
  return request;
}

const VdRecord *play_try(VdHistory *history, const char *line, GError **error)
{
  g_autoptr(VdRequest) request = play_request(line);
  g_autoptr(VdRecord) record = vd_command_run(history->game, request, NULL, error);
  return record != NULL && vd_history_push(history, record, error) ? vd_history_next_undo(history)
                                                                   : NULL;
}

const VdRecord *play(VdHistory *history, const char *format, ...)
{
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *line = g_strdup_vprintf(format, arguments);
  va_end(arguments);

  g_autoptr(GError) error = NULL;
  const VdRecord *record = play_try(history, line, &error);
  if (record == NULL)
    g_error("“%s” was refused: %s", line, error->message);
  return record;
}

void play_refused(VdHistory *history, const char *line, const char *words)
{
  g_autoptr(GError) error = NULL;
  if (play_try(history, line, &error) != NULL)
    g_error("“%s” was not refused", line);
  play_assert_contains(line, error->message, words, TRUE);
}

static void step(VdHistory *history, VdRecordType type)
{
  g_autoptr(VdRecord) record = vd_record_new(type);
  g_autoptr(GError) error = NULL;
  vd_history_push(history, record, &error);
  g_assert_no_error(error);
}

void play_undo(VdHistory *history)
{
  step(history, VD_RECORD_UNDO);
}

void play_redo(VdHistory *history)
{
  step(history, VD_RECORD_REDO);
}

const VdPiece *play_piece(const VdHistory *history, const char *name)
{
  g_autoptr(GError) error = NULL;
  const VdPiece *piece = vd_lookup_piece(history->game, name, 0, &error);
  g_assert_no_error(error);
  return piece;
}

char *play_said(const VdHistory *history, const char *to)
{
  g_autoptr(VdRuling) ruling =
      vd_ruling_new(vd_history_next_undo(history), vd_game_scale(history->game));
  for (guint i = 0; i < ruling->sayings->len; i++) {
    const VdSaying *saying = ruling->sayings->pdata[i];
    if (g_strcmp0(saying->to, to) == 0)
      return g_strdup(saying->text);
  }
  return g_strdup("");
}

char *play_working(const VdHistory *history)
{
  g_autoptr(VdRuling) ruling =
      vd_ruling_new(vd_history_next_undo(history), vd_game_scale(history->game));
  GString *text = g_string_new(NULL);
  for (guint i = 0; i < ruling->working->len; i++)
    vd_text_append(text, "\n", ruling->working->pdata[i]);
  return g_string_free(text, FALSE);
}

void play_assert_contains(const char *place, const char *text, const char *words, gboolean wanted)
{
  if ((strstr(vd_text_or_empty(text), words) != NULL) != wanted)
    g_error("%s: “%s” should %s “%s”", place, vd_text_or_empty(text), wanted ? "have" : "not have",
            words);
}

void play_assert_said(const char *place, const VdHistory *history, const char *to,
                      const char *words, gboolean whole)
{
  g_autofree char *said = play_said(history, to);
  if (whole && !g_str_equal(said, words))
    g_error("%s: “%s” was said, not “%s”", place, said, words);
  play_assert_contains(place, said, words, TRUE);
}

void play_assert_working(const char *place, const VdHistory *history, const char *words)
{
  g_autofree char *working = play_working(history);
  play_assert_contains(place, working, words, TRUE);
}
