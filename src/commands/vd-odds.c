#include "commands/vd-command.h"

#include "base/vd-dice.h"
#include "base/vd-text.h"

#include <glib/gi18n.h>
#include <math.h>

/* The odds are the real command's outcomes over the ten faces, so they cannot drift from it. */

static char *describe_scouting(const VdScouting *scouting)
{
  if (scouting->result == VD_RESULT_FALSE || scouting->findings->len <= 1)
    return g_strdup(vd_term_label(vd_results, (int)scouting->result));
  GString *text = g_string_new(NULL);
  VD_EACH (const VdFinding, finding, scouting->findings)
    vd_text_add(text, ", ", "%s: %s", vd_term_label(vd_arms, (int)finding->arm),
                vd_term_label(vd_results, (int)finding->result));
  return g_string_free(text, FALSE);
}

static char *describe_speed(const char *speed)
{
  VdDistance distance = {0};
  if (vd_distance_parse(speed, VD_INCHES, &distance, NULL))
    return vd_distance_format(distance);
  return g_strdup(vd_term_label(vd_paces, vd_term_find(vd_paces, speed)));
}

static char *describe_outcome(const VdRecord *record)
{
  const VdEvent *allocation = vd_record_find(record, VD_EVENT_ALLOCATION);
  const VdEvent *draft = vd_record_find(record, VD_EVENT_DRAFT);
  if (allocation != NULL)
    return g_strdup_printf(ngettext("%d dummy", "%d dummies", allocation->allowed),
                           allocation->allowed);
  return draft != NULL ? describe_scouting(draft->child.scouting)
                       : describe_speed(vd_record_find(record, VD_EVENT_TERRAIN)->text);
}

/* Takes the outcome. */
static void count_outcome(GPtrArray *odds, char *outcome, double chance, int ways)
{
  VdOdds *entry = NULL;
  VD_EACH (VdOdds, each, odds)
    if (g_str_equal(each->outcome, outcome))
      entry = each;
  if (entry == NULL) {
    entry = g_new0(VdOdds, 1);
    entry->outcome = g_steal_pointer(&outcome);
    g_ptr_array_add(odds, entry);
  }
  g_free(outcome);
  entry->chance += chance;
  entry->ways = ways;
  entry->faces = (int)lround(entry->chance * ways);
}

static void odds_free(gpointer data)
{
  g_free(((VdOdds *)data)->outcome);
  g_free(data);
}

/* Dice can fall in too many ways to try each. The one real roll gives the modifiers and column. */
static void count_own(GPtrArray *odds, const VdOwnTable *table, const VdEvent *result)
{
  const VdFormula dice = vd_own_table_formula(table);
  g_autofree double *chances = vd_own_table_chances(table, result->modified - dice.plus -
                                                               (dice.count > 0 ? result->die : 0));
  for (guint i = 0; i < table->rows->len; i++) {
    g_auto(GStrv) cells = vd_own_table_cells(table, table->rows->pdata[i]);
    if (chances[i] > 0)
      count_outcome(odds, g_strdup(cells[result->id]), chances[i], vd_formula_ways(&dice));
  }
}

char *vd_odds_describe(const VdOdds *odds)
{
  if (odds->ways == VD_DIE_FACES)
    /* Translators: a chance, and the outcome that has it. */
    return g_strdup_printf(_("%d in 10: %s"), odds->faces, odds->outcome);
  g_autofree char *percent = vd_chance_format(odds->chance);
  return g_strdup_printf(C_("fact", "%s: %s"), percent, odds->outcome);
}

static VdRequest *with_die(const VdRequest *request, int die)
{
  static const char *const OVERRIDES[] = {"die", "reroll", "count", "speed"};
  VdRequest *trial = vd_request_copy(request);
  for (gsize i = 0; i < G_N_ELEMENTS(OVERRIDES); i++)
    vd_request_remove(trial, OVERRIDES[i]);
  vd_request_add_int(trial, "die", die);
  return trial;
}

GPtrArray *vd_command_odds(const VdGame *game, const VdRequest *request, GError **error)
{
  g_autoptr(GPtrArray) odds = g_ptr_array_new_with_free_func(odds_free);
  g_autoptr(VdRecord) usual = vd_command_run(game, request, NULL, error);
  if (usual == NULL)
    return NULL;
  VD_EACH (const VdEvent, event, usual->events) {
    if (event->type != VD_EVENT_RESULT)
      continue;
    if (event->name != NULL)
      count_own(odds, vd_own_tables_find(game->own_tables, event->name), event);
    return g_steal_pointer(&odds);
  }
  const VdEvent *allocation = vd_record_find(usual, VD_EVENT_ALLOCATION);
  if (allocation != NULL ? allocation->die == 0 : vd_record_find(usual, VD_EVENT_ROLL) == NULL)
    return g_steal_pointer(&odds);
  for (int die = 1; die <= VD_DIE_FACES; die++) {
    g_autoptr(VdRequest) trial = with_die(request, die);
    g_autoptr(VdRecord) record = vd_command_run(game, trial, NULL, error);
    if (record == NULL)
      return NULL;
    count_outcome(odds, describe_outcome(record), 1.0 / VD_DIE_FACES, VD_DIE_FACES);
  }
  return g_steal_pointer(&odds);
}
