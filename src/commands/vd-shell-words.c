#include "commands/vd-shell-words.h"

#include "base/vd-error.h"
#include "base/vd-text.h"

#include <glib/gi18n.h>

/* GOptionContext takes `--count -1` for two options, and recodes text by the locale. */

static const VdParam *next_positional(const VdParam *param)
{
  while (param->name != NULL && !(param->flags & VD_PARAM_POSITIONAL))
    param++;
  return param;
}

static void add_word(GPtrArray *sorted, const VdParam *param, const char *text)
{
  VdArgument *word = vd_argument_new(param);
  word->text = g_strdup(text);
  g_ptr_array_add(sorted, word);
}

/* Returns how many words it took, or 0. */
static int sort_option(GPtrArray *sorted, const char *command, const VdParam *params,
                       const char *const *words, GError **error)
{
  const char *equals = strchr(words[0], '=');
  g_autofree char *name =
      equals != NULL ? g_strndup(words[0] + 2, equals - words[0] - 2) : g_strdup(words[0] + 2);
  const VdParam *param = vd_param_find(params, name);
  if (param == NULL || (param->flags & (VD_PARAM_POSITIONAL | VD_PARAM_OF_PARTNER)))
    return vd_fail(error, VD_ERROR_USAGE, _("%s has no option --%s."), command, name);
  if (!(param->flags & VD_PARAM_REPEATED) && vd_part_find(sorted, name, 0) != NULL)
    return vd_fail(error, VD_ERROR_USAGE, _("--%s is given twice."), name);
  if (equals != NULL && vd_param_is_switch(param) && vd_term_find(vd_no_yes, equals + 1) < 0)
    return vd_fail(error, VD_ERROR_USAGE, _("--%s takes yes or no, not “%s”."), name, equals + 1);

  if (equals != NULL || vd_param_is_switch(param)) {
    add_word(sorted, param, equals != NULL ? equals + 1 : "yes");
    return 1;
  }
  if (words[1] == NULL)
    return vd_fail(error, VD_ERROR_USAGE, _("--%s needs a value."), name);
  add_word(sorted, param, words[1]);
  return 2;
}

GPtrArray *vd_shell_sort(const char *command, const VdParam *params, const char *const *words,
                         GError **error)
{
  g_autoptr(GPtrArray) sorted = g_ptr_array_new_with_free_func((GDestroyNotify)vd_argument_unref);
  const VdParam *positional = next_positional(params);
  const VdParam *repeated = NULL;
  gboolean options_ended = FALSE;
  for (int taken = 1; *words != NULL; words += taken) {
    taken = 1;
    if (!options_ended && g_str_equal(*words, "--")) {
      options_ended = TRUE;
    } else if (!options_ended && g_str_has_prefix(*words, "--")) {
      taken = sort_option(sorted, command, params, words, error);
      const VdParam *param = vd_param_find(params, *words + 2);
      repeated = param != NULL && (param->flags & VD_PARAM_REPEATED) ? param : NULL;
    } else if (positional->name != NULL) {
      add_word(sorted, positional, *words);
      if (!(positional->flags & VD_PARAM_REPEATED))
        positional = next_positional(positional + 1);
    } else if (repeated != NULL) {
      /* `--with A B` is `--with A --with B`. */
      add_word(sorted, repeated, *words);
    } else {
      taken = vd_fail(error, VD_ERROR_USAGE, _("“%s” is one argument too many."), *words);
    }
    if (taken == 0)
      return NULL;
  }
  return vd_part_check_whole(sorted, command, params, NULL, error) ? g_steal_pointer(&sorted)
                                                                   : NULL;
}

static const VdParam *find_of_partner(const VdParam *param, const char *keyword)
{
  for (; param->name != NULL; param++)
    if ((param->flags & VD_PARAM_OF_PARTNER) &&
        (keyword != NULL ? vd_param_is_switch(param) && vd_text_same(param->keyword, keyword)
                         : param->type == VD_ARG_DISTANCE))
      return param;
  return NULL;
}

/* `Blue:4@11,5cm,blocked` is read from its end, since the distance may have a decimal comma. */
static gboolean read_partner(VdRequest *request, const VdGame *game, const VdArgument *word,
                             GError **error)
{
  g_autofree char *text = g_strdup(word->text);
  const VdParam *param = NULL;
  for (char *comma = strrchr(text, ',');
       comma != NULL && (param = find_of_partner(word->param, comma + 1)) != NULL;
       comma = strrchr(text, ',')) {
    vd_request_add_flag(request, param->name, TRUE);
    *comma = '\0';
  }
  char *at = strrchr(text, '@');
  param = find_of_partner(word->param, NULL);
  if (at != NULL && param != NULL) {
    *at = '\0';
    if (!vd_request_read(request, game, param->name, at + 1, error))
      return FALSE;
  }
  return vd_request_read(request, game, word->param->name, text, error);
}

static gboolean read_terrain(VdRequest *request, const VdGame *game, const VdArgument *word,
                             GError **error)
{
  g_auto(GStrv) names = g_strsplit(word->text, ",", -1);
  gboolean any = FALSE;
  for (char **name = names; *name != NULL; name++) {
    if (vd_text_same(*name, "open"))
      continue;
    if (!vd_request_read(request, game, word->param->name, *name, error))
      return FALSE;
    any = TRUE;
  }
  return any || vd_refuse(error, _("Open ground needs no roll. Name the terrain that is crossed."));
}

static gboolean read_word(VdRequest *request, const VdGame *game, const VdArgument *word,
                          GError **error)
{
  if (word->param->flags & VD_PARAM_PARTNER)
    return read_partner(request, game, word, error);
  if (word->param->type == VD_ARG_TERRAIN)
    return read_terrain(request, game, word, error);
  return vd_request_read(request, game, word->param->name, word->text, error);
}

static gboolean makes_part(const VdArgument *word)
{
  return (word->param->flags & VD_PARAM_MANY) && (word->param->flags & VD_PARAM_REPEATED);
}

/* Reads all that the parts share, and the one word that is this part's own. */
static gboolean read_part(VdRequest *request, const GPtrArray *sorted, const VdArgument *own,
                          const VdGame *game, GError **error)
{
  VD_EACH (const VdArgument, word, sorted)
    if ((word == own || !makes_part(word)) && !read_word(request, game, word, error))
      return FALSE;
  return TRUE;
}

gboolean vd_shell_read(VdRequest *request, const GPtrArray *sorted, const VdGame *game,
                       GError **error)
{
  /* The first command at the table deals the numbers, and may name a piece by one of them. */
  const VdCommand *command = vd_command_find(request->command);
  g_autoptr(VdGame) dealt = NULL;
  if (command != NULL && (command->flags & VD_COMMAND_AT_TABLE) && !game->playing) {
    game = dealt = vd_game_dealt(game, error);
    if (dealt == NULL)
      return FALSE;
  }

  guint parts = 0;
  for (guint i = 0; i < sorted->len; i++) {
    if (!makes_part(sorted->pdata[i]))
      continue;
    if (parts++ > 0)
      vd_request_begin_part(request);
    if (!read_part(request, sorted, sorted->pdata[i], game, error))
      return FALSE;
  }
  return parts > 0 || read_part(request, sorted, NULL, game, error);
}
