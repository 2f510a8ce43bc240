#include "commands/quick/vd-quick-verbs.h"

#include <glib/gi18n.h>

static const VdParam *list_slots(const VdVerb *verb)
{
  GArray *slots = g_array_new(TRUE, FALSE, sizeof(VdParam));
  for (const VdParam *param = verb->command->params; param->name != NULL; param++) {
    VdParam slot = *param;
    if (g_strcmp0(param->name, verb->only) == 0) {
      if (vd_param_is_switch(param))
        continue;
      slot.flags |= param->fallback == NULL ? VD_PARAM_REQUIRED : 0;
    } else if (param->label == NULL || (verb->only != NULL ? !(param->flags & VD_PARAM_REQUIRED)
                                                           : param->flags & VD_PARAM_OWN_VERB)) {
      continue;
    }
    g_array_append_val(slots, slot);
  }
  return (const VdParam *)g_array_free(slots, FALSE);
}

static gpointer list_verbs(gpointer unused)
{
  GArray *verbs = g_array_new(TRUE, FALSE, sizeof(VdVerb));
  for (const VdCommand *const *command = vd_commands; *command != NULL; command++)
    for (const VdVerb *own = (*command)->verbs; own != NULL && own->word != NULL; own++) {
      VdVerb verb = *own;
      verb.command = *command;
      verb.slots = list_slots(&verb);
      g_array_append_val(verbs, verb);
    }
  return g_array_free(verbs, FALSE);
}

const VdVerb *vd_verbs(void)
{
  static GOnce once = G_ONCE_INIT;
  return g_once(&once, list_verbs, NULL);
}

static gboolean is_alias(const VdVerb *verb, const char *word)
{
  g_auto(GStrv) aliases = g_strsplit(verb->alias != NULL ? verb->alias : "", " ", -1);
  return g_strv_contains((const char *const *)aliases, word);
}

const VdVerb *vd_verb_find(const char *word)
{
  for (const VdVerb *verb = vd_verbs(); verb->word != NULL; verb++)
    if (g_str_equal(word, verb->word) || is_alias(verb, word))
      return verb;
  for (const VdVerb *verb = vd_verbs(); verb->word != NULL; verb++)
    if (g_str_equal(word, verb->command->name))
      return verb;
  return NULL;
}

gboolean vd_verb_has_subject(const VdVerb *verb)
{
  return verb->slots->type == VD_ARG_PIECE;
}

const VdParam *vd_verb_partner(const VdVerb *verb)
{
  for (const VdParam *slot = verb->slots; slot->name != NULL; slot++)
    if (slot->flags & VD_PARAM_PARTNER)
      return slot;
  return NULL;
}

static gboolean is_in_play(const VdCommand *command, const VdGame *game)
{
  for (int kind = 0; kind < VD_N_KINDS; kind++)
    if ((command->kinds & 1U << kind) && game->options->systems[kind])
      return TRUE;
  return command->kinds == 0;
}

gboolean vd_slot_takes(const VdGame *game, const VdVerb *verb, const VdParam *slot,
                       const VdPiece *piece)
{
  const guint kinds = verb->command->kinds;
  return (kinds == 0 || (kinds & 1U << piece->unit->kind)) &&
         (slot->states == 0 ||
          ((slot->states & 1U << piece->state) && piece->unit->arrives <= game->turn));
}

gboolean vd_verb_applies(const VdAsker *asker, const VdVerb *verb, const VdPiece *piece)
{
  if ((verb->command->flags & VD_COMMAND_ON_MAP) && asker->game->map == NULL)
    return FALSE;
  if (piece == NULL || !vd_verb_has_subject(verb))
    return is_in_play(verb->command, asker->game) &&
           asker->may_use(asker->game, asker->actor, verb->command, NULL, NULL);
  return vd_slot_takes(asker->game, verb, verb->slots, piece) &&
         (verb->slots->applies == NULL || verb->slots->applies(asker->game, piece)) &&
         asker->may_use(asker->game, asker->actor, verb->command, verb->slots, piece);
}

gboolean vd_slot_applies(const VdAsker *asker, const VdVerb *verb, const VdParam *slot,
                         const VdPiece *subject)
{
  return slot == verb->slots ||
         ((slot->applies == NULL || slot->applies(asker->game, subject)) &&
          asker->may_use(asker->game, asker->actor, verb->command, slot, NULL));
}

static char *format_inches(int inches, VdScale scale)
{
  return vd_distance_format_with_tape(vd_distance_of(inches, VD_INCHES), scale);
}

/* S2, S3 */
char *vd_verb_describe_rule(const VdVerb *verb, const VdGame *game)
{
  if (!g_str_equal(verb->word, "scout"))
    return NULL;
  const VdScale scale = vd_game_scale(game);
  g_autofree char *two = format_inches(2, scale);
  g_autofree char *four = format_inches(4, scale);
  g_autofree char *six = format_inches(6, scale);
  g_autofree char *range = vd_distance_format_with_tape(game->options->scout_range, scale);
  g_autofree char *near = vd_distance_format_with_tape(game->options->block_range, scale);
  return g_strdup_printf(_("In cover the target is %s wide by %s deep; in the open, %s by %s. Its "
                           "centre lies within %s. "
                           "The scout may not pass within %s of a known enemy, and a hidden one "
                           "that near may block it."),
                         four, two, six, four, range, near);
}
