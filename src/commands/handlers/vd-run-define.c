#include "commands/handlers/vd-run-define.h"

#include "base/vd-each.h"
#include "commands/handlers/vd-common-params.h"

static void follow_renaming(VdAct *act, const char *old, const char *name)
{
  g_autoptr(GPtrArray) tables = vd_value_list_share(act->game->own_tables);
  VD_EACH (const VdOwnTable, table, tables) {
    g_autoptr(VdOwnTable) copy = vd_own_table_copy(table);
    VD_EACH (VdOwnResult, result, copy->results)
      if (result->then != NULL && vd_text_same(result->then, old))
        vd_text_set(&result->then, name);
    if (!vd_value_equal(copy, table))
      vd_act_emit(act, VD_FACT(OWN_TABLE, .name = copy->name, .child.own_table = copy));
  }
}

gboolean vd_step_put_own_table(VdAct *act, const char *replaces, const VdOwnTable *table,
                               GError **error)
{
  if (!vd_own_table_check(table, error) || !vd_value_check(table, error))
    return FALSE;
  const VdOwnTable *old = vd_own_tables_find(act->game->own_tables, replaces);
  g_autofree char *old_name = old != NULL ? g_strdup(old->name) : NULL;
  g_autoptr(VdOwnTable) copy = vd_own_table_copy(table);
  vd_act_title(
      act, &(VdPhrase){old != NULL ? VD_PHRASE_DID_DEFINE : VD_PHRASE_DID_ADD_TABLE, table->name});
  if (!vd_value_equal(old, table))
    vd_act_emit(act, VD_FACT(OWN_TABLE, .name = old_name, .child.own_table = copy));
  if (old_name != NULL && !g_str_equal(old_name, table->name))
    follow_renaming(act, old_name, table->name);
  return TRUE;
}

/* `place`, `delay 2` */
static gboolean read_effect(VdOwnResult *result, const char *text, GError **error)
{
  g_auto(GStrv) words = g_strsplit(text, " ", 2);
  int effect = 0;
  if (!vd_term_parse(vd_effects, words[0], &effect, error))
    return FALSE;
  result->effect = (VdEffect)effect;
  result->turns = 1;
  if (words[1] != NULL && effect != VD_EFFECT_DELAY && effect != VD_EFFECT_AGAIN)
    return vd_refuse(error, _("Only a delay has a number of turns."));
  return words[1] == NULL || vd_text_to_int(words[1], 1, VD_MAX_DELAY, &result->turns, error);
}

static gboolean set_detail(VdOwnResult *result, const char *option, const char *text,
                           GError **error)
{
  int hearers = 0;
  if (g_str_equal(option, "say"))
    return vd_text_set_clean(&result->words, text, TRUE, error);
  if (g_str_equal(option, "then"))
    return vd_text_set_clean(&result->then, text, FALSE, error);
  if (g_str_equal(option, "effect"))
    return read_effect(result, text, error);
  if (!vd_term_parse(vd_hearers, text, &hearers, error))
    return FALSE;
  result->hearers = (VdHearers)hearers;
  return TRUE;
}

/* `RESULT: DETAIL`, where either may have a colon of its own. */
static gboolean read_detail(VdOwnTable *table, const char *option, const char *text, GError **error)
{
  g_autoptr(GPtrArray) names = vd_own_table_list_results(table);
  for (const char *colon = strrchr(text, ':'); colon != NULL;
       colon = g_strrstr_len(text, colon - text, ":")) {
    g_autofree char *wanted = g_strndup(text, (gsize)(colon - text));
    g_autofree char *detail = g_strstrip(g_strdup(colon + 1));
    VD_EACH (const char, name, names) {
      if (!vd_text_same(name, wanted))
        continue;
      g_autoptr(VdOwnResult) result = vd_value_unshare(vd_own_table_result(table, name));
      if (!set_detail(result, option, detail, error))
        return FALSE;
      vd_own_table_put_result(table, g_steal_pointer(&result));
      return TRUE;
    }
  }
  return vd_refuse(error, _("“%s” does not begin with one of the table’s results and a colon."),
                   text);
}

static gboolean read_argument(VdOwnTable *table, const VdArgument *argument, GError **error)
{
  const char *option = argument->param->name;
  const char *text = vd_text_or_empty(argument->text);
  if (g_str_equal(option, "column"))
    return vd_own_table_add_column(table, text, error);
  if (g_str_equal(option, "row"))
    return vd_own_table_read_row(table, text, error);
  if (!g_str_equal(option, "modifier"))
    return read_detail(table, option, text, error);
  VdModifier *modifier = vd_modifier_parse(text, error);
  if (modifier != NULL)
    g_ptr_array_add(table->modifiers, modifier);
  return modifier != NULL;
}

static gboolean read_table(const VdAct *act, VdOwnTable *table, GError **error)
{
  static const char *const IN_ORDER[] = {"column", "row",    "modifier", "say",
                                         "hear",   "effect", "then"};
  const char *dice = vd_act_text(act, "dice");
  table->hook = (VdHook)vd_act_int(act, "hook", (int)table->hook);
  table->house = FALSE;
  if (dice != NULL && !vd_own_table_set_dice(table, dice, error))
    return FALSE;
  if (vd_act_has(act, "column"))
    g_ptr_array_set_size(table->columns, 0);
  if (vd_act_has(act, "modifier"))
    g_ptr_array_set_size(table->modifiers, 0);
  for (gsize i = 0; i < G_N_ELEMENTS(IN_ORDER); i++)
    VD_EACH (const VdArgument, argument, vd_act_part(act))
      if (g_str_equal(argument->param->name, IN_ORDER[i]) && !read_argument(table, argument, error))
        return FALSE;
  return TRUE;
}

/* With rows it is a whole new table. Without, it is the old one, changed. */
static VdOwnTable *make_table(const VdAct *act, const char *name, GError **error)
{
  const VdOwnTable *old = vd_own_tables_find(act->game->own_tables, name);
  g_autoptr(VdOwnTable) table =
      old != NULL && !vd_act_has(act, "row") ? vd_own_table_copy(old) : vd_own_table_new();
  if (vd_act_has(act, "rename") || table->name == NULL)
    vd_text_set(&table->name, vd_act_has(act, "rename") ? vd_act_text(act, "rename") : name);
  if (read_table(act, table, error))
    return g_steal_pointer(&table);
  g_prefix_error(error, "%s: ", name);
  return NULL;
}

static gboolean run_define(VdAct *act, GError **error)
{
  const char *name = vd_text_or_empty(vd_act_text(act, "name"));
  const GPtrArray *attached = act->request->attached;
  if (vd_act_flag(act, "remove")) {
    vd_act_title(act, VD_WORDS(DID_DROP_TABLE, .name = name));
    vd_act_emit(act, VD_FACT(DROP_TABLE, .name = name));
  } else {
    g_autoptr(VdOwnTable) table =
        attached->len > 0 ? vd_own_table_ref(attached->pdata[0]) : make_table(act, name, error);
    if (table == NULL || !vd_step_put_own_table(act, name, table, error))
      return FALSE;
  }
  return vd_own_tables_check(act->game->own_tables, error);
}

/* The window attaches a whole VdOwnTable in place of the options. */
const VdCommand vd_command_define = {
    "define",
    run_define,
    0,
    N_("Add, change or remove a table of your own"),
    VD_PARAMS({"name", VD_ARGUMENT, "NAME", N_("The table"), VD_ARG_LINE},
              {"dice", 0, "DICE", N_("Such as 2d6, or “none”")},
              {"row", VD_PARAM_REPEATED, "ROW",
               N_("Such as “4..6: Hold”, or with columns “4..6: Hold | Run”; starts afresh")},
              {"column", VD_PARAM_REPEATED, "NAME", N_("A choice, or a range band such as 12in")},
              {"modifier", VD_PARAM_REPEATED, "NAME=N",
               N_("Add “,concealed”, “,blocked” or “,night” to have it count by itself")},
              {"say", VD_PARAM_REPEATED, "RESULT:WORDS", N_("What is said in place of its name")},
              {"hear", VD_PARAM_REPEATED, "RESULT:WHO", N_("nobody, all, roller, other or both")},
              {"then", VD_PARAM_REPEATED, "RESULT:TABLE", N_("The table that it leads to")},
              {"hook", 0, "MOMENT", N_("When it is rolled unasked: spotting, dispatch or none"),
               VD_ARG_TERM, .terms = vd_hooks},
              {"effect", VD_PARAM_REPEATED, "RESULT:EFFECT",
               N_("real, uncover or place; or delay TURNS, again or lose")},
              {"rename", 0, "NAME", N_("Its new name"), VD_ARG_LINE},
              VD_SWITCH("remove", N_("Remove the table"), )),
};
