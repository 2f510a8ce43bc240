#include "commands/vd-argument.h"

#include "base/vd-dice.h"
#include "base/vd-error.h"
#include "base/vd-limits.h"
#include "base/vd-text.h"
#include "commands/vd-addressee.h"
#include "game/model/vd-lookup.h"
#include "game/model/vd-scouting.h"
#include "map/vd-corners.h"
#include "rules/vd-ride.h"

#include <glib/gi18n.h>

const VdParam *vd_param_find(const VdParam *params, const char *name)
{
  for (const VdParam *param = params; param->name != NULL; param++)
    if (g_str_equal(param->name, name))
      return param;
  return NULL;
}

VdArgument *vd_argument_new(const VdParam *param)
{
  VdArgument *argument = g_atomic_rc_box_new0(VdArgument);
  argument->param = param;
  return argument;
}

VdArgument *vd_argument_ref(const VdArgument *argument)
{
  return g_atomic_rc_box_acquire((VdArgument *)argument);
}

static void clear(gpointer data)
{
  VdArgument *argument = data;
  g_free(argument->text);
  g_clear_pointer(&argument->list, g_ptr_array_unref);
}

void vd_argument_unref(VdArgument *argument)
{
  g_atomic_rc_box_release_full(argument, clear);
}

gboolean vd_argument_same(const VdArgument *a, const VdArgument *b)
{
  return a->number == b->number && a->piece == b->piece && a->who.side == b->who.side &&
         a->who.player == b->who.player && g_strcmp0(a->text, b->text) == 0;
}

static gboolean read_piece(VdArgument *argument, const VdGame *game, const char *text,
                           GError **error)
{
  const VdPiece *piece = vd_lookup_piece(game, text, error);
  if (piece != NULL)
    argument->piece = piece->id;
  return piece != NULL;
}

static gboolean read_stands(VdArgument *argument, const VdGame *game, const char *text,
                            GError **error)
{
  const char *equals = strrchr(text, '=');
  g_autofree char *name = g_strndup(text, equals != NULL ? (gsize)(equals - text) : strlen(text));
  return read_piece(argument, game, name, error) &&
         (equals == NULL || vd_text_to_int(equals + 1, 1, VD_MAX_COUNT, &argument->number, error));
}

static gboolean read_side(VdArgument *argument, const VdGame *game, const char *text,
                          GError **error)
{
  const VdSide *side = vd_lookup_side(game, text, error);
  if (side != NULL)
    argument->who.side = side->id;
  return side != NULL;
}

static gboolean read_observer(VdArgument *argument, const VdGame *game, const char *text,
                              GError **error)
{
  if (text[0] == '#' ||
      (strchr(text, ':') != NULL && !vd_lookup_who(game, text, &argument->who, NULL)))
    return read_piece(argument, game, text, error);
  return vd_lookup_who(game, text, &argument->who, error);
}

static gboolean read_hits(VdArgument *argument, const char *text, GError **error)
{
  g_auto(GStrv) waves = g_strsplit(text, "/", -1);
  argument->list = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
  for (char **wave = waves; *wave != NULL; wave++) {
    GArray *hits = g_array_new(FALSE, FALSE, sizeof(int));
    g_ptr_array_add(argument->list, hits);
    g_auto(GStrv) words = g_strsplit_set(*wave, ", ", -1);
    for (char **word = words; *word != NULL; word++) {
      int count = 0;
      if (**word == '\0')
        continue;
      if (!vd_text_to_int(*word, 0, VD_MAX_COUNT, &count, error))
        return FALSE;
      g_array_append_val(hits, count);
    }
  }
  return TRUE;
}

static gboolean read_sums(VdArgument *argument, const char *text, GError **error)
{
  GArray *sums = g_array_new(FALSE, FALSE, sizeof(int));
  argument->list = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
  g_ptr_array_add(argument->list, sums);
  g_auto(GStrv) words = g_strsplit_set(text, ", ", -1);
  for (char **word = words; *word != NULL; word++) {
    int sum = 0;
    if (**word == '\0')
      continue;
    if (!vd_text_to_int(*word, -VD_MAX_SUM, VD_MAX_SUM, &sum, error))
      return FALSE;
    g_array_append_val(sums, sum);
  }
  return sums->len > 0 || vd_refuse(error, _("Give the sum of your own dice, such as 7."));
}

static gboolean read_roll(VdArgument *argument, const VdGame *game, const char *text,
                          GError **error)
{
  VdFormula dice;
  if (!vd_text_set_clean(&argument->text, text, FALSE, error))
    return FALSE;
  text = vd_text_or_empty(argument->text);
  const VdOwnTable *table = vd_own_tables_find(game->own_tables, text);
  if (table != NULL) {
    vd_text_set(&argument->text, table->name);
    return TRUE;
  }
  if (vd_formula_is_meant(text))
    return vd_formula_parse(text, &dice, error);
  return vd_formula_parse(text, &dice, NULL) ||
         vd_refuse(error, _("“%s” is neither dice, such as 2d6+1, nor one of your tables."), text);
}

static gboolean read_one_off(VdArgument *argument, const char *text, GError **error)
{
  VdModifier *modifier = vd_modifier_parse(text, error);
  if (modifier == NULL)
    return FALSE;
  argument->list = vd_value_list_new();
  g_ptr_array_add(argument->list, modifier);
  g_free(argument->text);
  argument->text = vd_modifier_describe(modifier);
  return TRUE;
}

/* For a roll that is asked for, a number in the place of a table's modifier is a one-off one. */
static gboolean read_modifier(VdArgument *argument, const VdGame *game, const char *text,
                              GError **error)
{
  if (!vd_text_set_clean(&argument->text, text, FALSE, error))
    return FALSE;
  gboolean named = argument->param->min != VD_HOOK_NONE;
  VD_EACH (const VdOwnTable, table, game->own_tables)
    named |= vd_own_table_modifier(table, argument->text) != NULL;
  if (!named)
    read_one_off(argument, text, NULL);
  return TRUE;
}

static gboolean read_speed(VdArgument *argument, const VdGame *game, const char *text,
                           GError **error)
{
  argument->number = vd_term_find(vd_paces, text);
  if (argument->number != VD_SPEED_ON_FOOT ||
      vd_distance_parse(text, game->options->tape, &argument->distance, NULL))
    return TRUE;
  g_autofree char *paces = vd_terms_join_codes(vd_paces, ", ");
  return vd_refuse(error, _("“%s” is not a distance, nor one of: %s."), text, paces);
}

static gboolean read_option(VdArgument *argument, const char *text, GError **error)
{
  g_auto(GStrv) halves = g_strsplit(text, "=", 2);
  if (g_strv_length(halves) != 2)
    return vd_fail(error, VD_ERROR_USAGE, _("“%s” is not OPTION=VALUE."), text);
  argument->option = vd_option_find(g_strstrip(halves[0]), error);
  argument->text = g_strdup(halves[1]);
  return argument->option != NULL;
}

static gboolean name_place(const VdParam *param, GError **error)
{
  g_prefix_error(error, "%s: ", param->name);
  return FALSE;
}

static gboolean read_value(VdArgument *argument, const VdGame *game, const char *text,
                           GError **error)
{
  const VdParam *param = argument->param;
  switch (param->type) {
  case VD_ARG_STRING:
    argument->text = g_strdup(text);
    return !vd_param_is_switch(param) || vd_term_parse(vd_no_yes, text, &argument->number, error);
  case VD_ARG_PIECE:
    return read_piece(argument, game, text, error);
  case VD_ARG_SIDE:
    return read_side(argument, game, text, error);
  case VD_ARG_AUDIENCE:
    return vd_text_same(text, "all") || vd_lookup_who(game, text, &argument->who, error);
  case VD_ARG_WHO:
    return vd_addressee_read(game, text, argument, error);
  case VD_ARG_OBSERVER:
    return read_observer(argument, game, text, error);
  case VD_ARG_COURIER:
  case VD_ARG_REPORT:
    return vd_text_to_int(text, 1, VD_MAX_ID, &argument->number, error) || name_place(param, error);
  case VD_ARG_TERM:
    return vd_term_parse(param->terms, text, &argument->number, error);
  case VD_ARG_TERRAIN:
    argument->number = vd_table_find_key(game->tables->pdata[VD_TABLE_TERRAIN], text, error);
    return argument->number >= 0;
  case VD_ARG_DISTANCE:
    if (param->flags & VD_PARAM_OR_TIME)
      return vd_ride_parse(text, game->options, &argument->distance, &argument->number, error);
    return vd_distance_parse(text, game->options->tape, &argument->distance, error);
  case VD_ARG_NUMBER:
    return vd_text_to_int(text, param->min, param->max, &argument->number, error) ||
           name_place(param, error);
  case VD_ARG_DIE:
    return vd_die_parse(text, &argument->number, error);
  case VD_ARG_SUMS:
    return read_sums(argument, text, error) || name_place(param, error);
  case VD_ARG_ROLL:
    return read_roll(argument, game, text, error);
  case VD_ARG_ONE_OFF:
    return read_one_off(argument, text, error);
  case VD_ARG_MODIFIER:
    return read_modifier(argument, game, text, error);
  case VD_ARG_POINT:
    argument->text = g_strdup(text);
    return vd_point_parse(text, &argument->point, error);
  case VD_ARG_HITS:
    return read_hits(argument, text, error);
  case VD_ARG_STANDS:
    return read_stands(argument, game, text, error);
  case VD_ARG_TROOPS:
    argument->list = vd_value_list_new();
    return vd_findings_parse(argument->list, text, error);
  case VD_ARG_SPEED:
    return read_speed(argument, game, text, error);
  case VD_ARG_OPTION:
    return read_option(argument, text, error);
  default:
    return vd_text_set_clean(&argument->text, text, param->type == VD_ARG_TEXT, error) ||
           name_place(param, error);
  }
}

VdArgument *vd_argument_read(const VdParam *param, const VdGame *game, const char *text,
                             GError **error)
{
  g_autoptr(VdArgument) argument = vd_argument_new(param);
  return read_value(argument, game, text, error) ? g_steal_pointer(&argument) : NULL;
}
