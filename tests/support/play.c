#include "support/play.h"

#include "base/vd-text.h"
#include "commands/vd-shell-words.h"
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

VdRequest *play_request(const VdGame *game, const char *line, GError **error)
{
  g_auto(GStrv) words = NULL;
  g_autoptr(GError) usage = NULL;
  /* A shell would take a piece's id for a comment. */
  g_autoptr(GString) quoted = g_string_new(line);
  g_string_replace(quoted, " #", " ''#", 0);
  g_shell_parse_argv(quoted->str, NULL, &words, &usage);
  g_assert_no_error(usage);
  g_autoptr(VdRequest) request = vd_request_new(words[0]);
  g_autoptr(GPtrArray) sorted =
      vd_shell_sort(words[0], request->params, (const char *const *)words + 1, &usage);
  g_assert_no_error(usage);
  return vd_shell_read(request, sorted, game, error) ? g_steal_pointer(&request) : NULL;
}

const VdRecord *play_try(VdHistory *history, const char *line, GError **error)
{
  g_autoptr(VdRequest) request = play_request(history->game, line, error);
  g_autoptr(VdRecord) record =
      request != NULL ? vd_command_run(history->game, request, NULL, error) : NULL;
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
  const VdPiece *piece = vd_lookup_piece(history->game, name, &error);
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

static void spell_list(GString *text, const VdArgument *argument)
{
  for (guint i = 0; i < argument->list->len; i++) {
    const GArray *wave = argument->list->pdata[i];
    const VdFinding *troops = argument->list->pdata[i];
    if (argument->param->type == VD_ARG_TROOPS)
      g_string_append_printf(text, "%s%d %s%s", i > 0 ? ", " : "", troops->stands,
                             vd_arms[troops->arm].code, troops->dug_in ? " dug-in" : "");
    for (guint k = 0;
         (argument->param->type == VD_ARG_HITS || argument->param->type == VD_ARG_SUMS) &&
         k < wave->len;
         k++)
      g_string_append_printf(text, "%s%d",
                             k > 0   ? ","
                             : i > 0 ? "/"
                                     : "",
                             g_array_index(wave, int, k));
  }
}

static void spell(GString *text, const VdGame *game, const VdArgument *argument)
{
  const VdParam *param = argument->param;
  const VdTerm *terms = param->type == VD_ARG_TERRAIN ? vd_terrains
                        : param->type == VD_ARG_SPEED ? vd_paces
                                                      : param->terms;
  g_autofree char *distance = vd_distance_to_code(argument->distance);
  if (vd_param_is_switch(param))
    g_string_append(text, vd_no_yes[argument->number].code);
  else if (param->type == VD_ARG_STANDS && argument->number > 0)
    g_string_append_printf(text, "%d of #%d", argument->number, argument->piece);
  else if (argument->piece != 0)
    g_string_append_printf(text, "#%d", argument->piece);
  else if (argument->who.side != 0 || param->type == VD_ARG_AUDIENCE)
    g_string_append(text, argument->who.side != 0 ? vd_who_name(game, argument->who) : "all");
  else if (argument->list != NULL && param->type != VD_ARG_ONE_OFF)
    spell_list(text, argument);
  else if (argument->text != NULL)
    g_string_append(text, argument->text);
  else if (terms != NULL && argument->number >= 0)
    g_string_append(text, terms[argument->number].code);
  else if (param->type == VD_ARG_DISTANCE || param->type == VD_ARG_SPEED)
    g_string_append(text, distance);
  else
    g_string_append_printf(text, "%d", argument->number);
}

char *play_spell(const VdGame *game, const VdRequest *request)
{
  GString *text = g_string_new(request->command);
  const GPtrArray *parts = request->parts;
  for (guint i = 0; i < parts->len; i++) {
    g_string_append(text, i > 0 ? " |" : "");
    for (const VdParam *param = request->params; param->name != NULL; param++)
      for (guint n = 0; vd_part_find(parts->pdata[i], param->name, n) != NULL; n++) {
        g_string_append_printf(text, " %s=", param->name);
        spell(text, game, vd_part_find(parts->pdata[i], param->name, n));
      }
  }
  return g_string_free(text, FALSE);
}
