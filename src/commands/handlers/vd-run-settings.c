#include "commands/handlers/vd-run-settings.h"
#include "commands/handlers/vd-common-params.h"

#include "commands/handlers/vd-run-define.h"
#include "commands/map/vd-positions.h"
#include "commands/roster/vd-numbers.h"
#include "rules/vd-rules-file.h"

static gboolean check_change(const VdGame *game, const VdOptions *wanted, GError **error)
{
  for (int kind = 0; kind < VD_N_KINDS; kind++)
    if (!wanted->systems[kind] && vd_game_has_piece(game, 0, 1U << kind, VD_ANY_STATE))
      return vd_refuse(error,
                       _("“%s” cannot be switched off while the roster has pieces of that system."),
                       vd_term_label(vd_groups, kind));
  if (wanted->numbering != game->options->numbering && game->playing)
    return vd_refuse(error, _("The numbering cannot change once play has begun."));
  if (wanted->numbering == VD_NUMBERING_SET_OF_40 && !wanted->umpire)
    return vd_refuse(error, _("The set of 40 needs an umpire: a player would have to type the "
                              "enemy’s secret numbers."));
  return TRUE;
}

/* The two numberings have nothing in common, so even numbers set by hand or printed must go. */
static gboolean start_numbering_over(VdAct *act, GError **error)
{
  g_autoptr(GPtrArray) pieces = vd_game_list_pieces(act->game, 0);
  VD_EACH (const VdPiece, piece, pieces)
    if (piece->number != 0)
      vd_act_emit(act, VD_FACT(NUMBER, .piece = piece->id));
  for (guint i = 0; i < act->game->sides->len; i++) {
    g_autoptr(VdSide) side = vd_side_copy(act->game->sides->pdata[i]);
    if (side->printed) {
      side->printed = FALSE;
      vd_act_emit(act, VD_FACT(SIDE, .child.side = side));
      vd_act_warn(act, side->id, VD_WORDS(REPRINT, .name = side->name));
    }
    if (!vd_numbers_fit(act->game, side->id, error))
      return FALSE;
  }
  return TRUE;
}

/* Changes an option, unless it has that value already. */
static gboolean set_option(VdAct *act, const VdOptionSpec *spec, const char *value, GError **error)
{
  const VdField *field = vd_option_field(spec);
  g_autoptr(VdOptions) before = vd_options_ref(act->game->options);
  g_autoptr(VdOptions) wanted = vd_options_copy(before);
  if (!vd_field_set(field, wanted, value, before->tape, error)) {
    g_prefix_error(error, "%s: ", spec->name);
    return FALSE;
  }
  if (vd_value_equal(wanted, before))
    return TRUE;
  if (!check_change(act->game, wanted, error) || !vd_step_convert_map(act, wanted->tape, error))
    return FALSE;

  g_autofree char *code = vd_field_get(field, wanted);
  vd_act_emit(act, VD_FACT(OPTION, .name = spec->name, .text = code));
  vd_act_note(act, NULL, VD_WORDS(OPTION_IS, .name = spec->name, .text = code));
  return wanted->numbering == before->numbering || start_numbering_over(act, error);
}

/* One that was added to the overcrowding table counts as other rules, and is marked there. */
static gboolean set_rule_set(VdAct *act, const VdOptionSpec *spec, const char *name, GError **error)
{
  g_autoptr(VdTable) table = vd_table_copy(act->game->tables->pdata[VD_TABLE_OVERCROWDING]);
  const int key = vd_term_find(vd_rule_sets, name) < 0 ? vd_table_find_key(table, name, NULL) : -1;
  vd_text_set(&table->chosen, key >= 0 ? vd_table_row(table, key)->key : NULL);
  VdCardLevel level = VD_LEVEL_DIVISION;
  if (!set_option(act, spec, key >= 0 ? spec->standard : name, error) ||
      !vd_step_put_table(act, table, error))
    return FALSE;
  if (key >= 0)
    vd_act_note(act, NULL, VD_WORDS(OPTION_IS, .name = spec->name, .text = table->chosen));
  return !vd_rule_set_card_level(act->game->options->rule_set, &level) ||
         set_option(act, vd_option_find("card-level", NULL), vd_card_levels[level].code, error);
}

static gboolean set_one(VdAct *act, const VdOptionSpec *spec, const char *value, GError **error)
{
  return g_str_equal(spec->name, "rule-set") ? set_rule_set(act, spec, value, error)
                                             : set_option(act, spec, value, error);
}

/* M5. The briefings gave the conditions, so a change in play is announced. */
static void announce_night(VdAct *act, const VdOptions *before)
{
  const VdOptions *now = act->game->options;
  if (!act->game->playing || !now->systems[VD_KIND_MARKER])
    return;
  const gboolean same_range = now->night_range.milli == before->night_range.milli &&
                              now->night_range.measure == before->night_range.measure;
  if (now->night && !(before->night && same_range))
    vd_act_say(act, VD_EVERYONE, VD_WORDS(NIGHT_NOW, .limit = now->night_range));
  else if (!now->night && before->night)
    vd_act_say(act, VD_EVERYONE, VD_WORDS(DAY_NOW, ));
}

static gboolean run_set(VdAct *act, GError **error)
{
  g_autoptr(VdOptions) before = vd_options_ref(act->game->options);
  const VdArgument *given = NULL;
  for (guint i = 0; (given = vd_act_get_nth(act, "option", i)) != NULL; i++)
    if (!set_one(act, given->option, given->text, error))
      return FALSE;
  announce_night(act, before);
  vd_act_title(act, VD_WORDS(DID_SET, ));
  return TRUE;
}

const VdCommand vd_command_set = {
    "set",
    run_set,
    0,
    N_("Change options"),
    VD_PARAMS({"option", VD_ARGUMENT | VD_PARAM_REPEATED, "OPTION=VALUE",
               N_("An option and its new value"), VD_ARG_OPTION}),
};

gboolean vd_step_put_table(VdAct *act, const VdTable *table, GError **error)
{
  if (!vd_value_check(table, error))
    return FALSE;
  if (!vd_value_equal(table, act->game->tables->pdata[table->id])) {
    g_autoptr(VdTable) copy = vd_table_copy(table);
    vd_act_emit(act, VD_FACT(TABLE, .child.table = copy));
  }
  vd_act_title(act, VD_WORDS(DID_TABLE, .term = vd_table_names[table->id].code));
  return TRUE;
}

static gboolean run_table(VdAct *act, GError **error)
{
  g_autoptr(VdTable) table = vd_table_new();
  table->id = (VdTableId)vd_act_int(act, "name", 0);
  for (guint i = 0; vd_request_get_nth(act->request, "row", i) != NULL; i++)
    if (!vd_table_add_row(table, vd_request_get_nth(act->request, "row", i), error))
      return FALSE;
  const char *chosen = ((const VdTable *)act->game->tables->pdata[table->id])->chosen;
  VD_EACH (const VdRow, row, table->rows)
    if (chosen != NULL && row->key != NULL && vd_text_same(row->key, chosen))
      vd_text_set(&table->chosen, row->key);
  return vd_step_put_table(act, table, error);
}

const VdCommand vd_command_table = {
    "table",
    run_table,
    0,
    N_("Replace one of the rules’ tables"),
    VD_PARAMS({"name", VD_ARGUMENT, "TABLE", N_("The table"), VD_ARG_TERM, .terms = vd_table_names},
              {"row", VD_ARGUMENT | VD_PARAM_REPEATED, "ROW", N_("A row, such as “4..6: vague”")}),
};

static gboolean reset_table(VdAct *act, int id, GError **error)
{
  g_autoptr(VdTable) table = vd_table_new_standard((VdTableId)id);
  return vd_step_put_table(act, table, error);
}

/* The title, the systems, the umpire and the areas are the scenario's own, and no rule. */
static gboolean is_a_rule(const VdGame *game, const VdOptionSpec *spec)
{
  static const char *const OWN[] = {"title", "cards", "markers",      "scouting", "umpire",
                                    "areas", "tags",  "level-height", NULL};
  return !g_strv_contains(OWN, spec->name) &&
         !(game->playing && g_str_equal(spec->name, "numbering")) &&
         !(game->map != NULL && g_str_equal(spec->name, "tape"));
}

static gboolean reset_all(VdAct *act, GError **error)
{
  for (const VdOptionSpec *spec = vd_option_specs; spec->name != NULL; spec++)
    if (is_a_rule(act->game, spec) && !set_option(act, spec, spec->standard, error))
      return FALSE;
  for (int id = 0; id < VD_N_TABLES; id++)
    if (!reset_table(act, id, error))
      return FALSE;
  return TRUE;
}

static gboolean reset_one(VdAct *act, const char *name, GError **error)
{
  const int table = vd_term_find(vd_table_names, name);
  if (table >= 0)
    return reset_table(act, table, error);
  const VdOptionSpec *spec = vd_option_find(name, error);
  return spec != NULL && set_one(act, spec, spec->standard, error);
}

static gboolean run_reset(VdAct *act, GError **error)
{
  g_autoptr(VdOptions) before = vd_options_ref(act->game->options);
  if (!vd_act_has(act, "name") && !reset_all(act, error))
    return FALSE;
  for (guint i = 0; vd_request_get_nth(act->request, "name", i) != NULL; i++)
    if (!reset_one(act, vd_request_get_nth(act->request, "name", i), error))
      return FALSE;
  announce_night(act, before);
  vd_act_title(act, VD_WORDS(DID_RESET, ));
  return TRUE;
}

const VdCommand vd_command_reset = {
    "reset",
    run_reset,
    0,
    N_("Put options and tables back to their defaults"),
    VD_PARAMS({"name", VD_PARAM_POSITIONAL | VD_PARAM_REPEATED, "NAME",
               N_("An option or a table; all of the rules if left out")}),
};

static gboolean load_options(VdAct *act, const VdOptions *options, GError **error)
{
  for (const VdOptionSpec *spec = vd_option_specs; spec->name != NULL; spec++) {
    g_autofree char *value = vd_field_get(vd_option_field(spec), options);
    if (vd_rules_file_takes(spec) && is_a_rule(act->game, spec) &&
        !set_option(act, spec, value, error))
      return FALSE;
  }
  return TRUE;
}

static gboolean load_own_table(VdAct *act, const VdOwnTable *table, GError **error)
{
  const VdOwnTable *hooked =
      table->hook != VD_HOOK_NONE ? vd_own_tables_hooked(act->game->own_tables, table->hook) : NULL;
  if (hooked != NULL && !vd_text_same(hooked->name, table->name))
    return vd_refuse(
        error,
        _("“%s” would be rolled at the same moment as “%s”. Remove or change that table first."),
        table->name, hooked->name);
  return vd_step_put_own_table(act, table->name, table, error);
}

static gboolean run_load_rules(VdAct *act, GError **error)
{
  const VdRulesFile *rules = vd_request_find_attached(act->request, &vd_rules_file_shape);
  g_autoptr(VdOptions) before = vd_options_ref(act->game->options);
  if (rules == NULL)
    return vd_refuse(error, _("There are no rules to load."));
  if (rules->options != NULL && !load_options(act, rules->options, error))
    return FALSE;
  VD_EACH (const VdTable, table, rules->tables)
    if (!vd_step_put_table(act, table, error))
      return FALSE;
  VD_EACH (const VdOwnTable, table, rules->own_tables)
    if (!load_own_table(act, table, error))
      return FALSE;
  announce_night(act, before);
  vd_act_title(act, VD_WORDS(DID_LOAD_RULES, ));
  return vd_own_tables_check(act->game->own_tables, error);
}

const VdCommand vd_command_load_rules = {
    "load-rules", run_load_rules, VD_COMMAND_INTERNAL, N_("Take the rules from a file"),
    VD_NO_PARAMS,
};
