#include "commands/vd-command.h"

#include "base/vd-dice.h"
#include "base/vd-text.h"

#include <glib/gi18n.h>

/* The odds are the real command's outcomes over the ten faces, so they cannot drift from it. */

static char *describe_scouting(const VdScouting *scouting)
{
  if (scouting->result == VD_RESULT_FALSE || scouting->findings->len <= 1)
    return g_strdup(vd_term_label(vd_results, (int)scouting->result));
  GString *text = g_string_new(NULL);
  for (guint i = 0; i < scouting->findings->len; i++) {
    const VdFinding *finding = scouting->findings->pdata[i];
    vd_text_add(text, ", ", "%s: %s", vd_term_label(vd_arms, (int)finding->arm),
                vd_term_label(vd_results, (int)finding->result));
  }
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

static void count_outcome(GPtrArray *odds, char *outcome)
{
  for (guint i = 0; i < odds->len; i++) {
    VdOdds *entry = odds->pdata[i];
    if (g_str_equal(entry->outcome, outcome)) {
      entry->faces++;
      g_free(outcome);
      return;
    }
  }
  VdOdds *entry = g_new(VdOdds, 1);
  *entry = (VdOdds){outcome, 1};
  g_ptr_array_add(odds, entry);
}

static void odds_free(gpointer data)
{
  g_free(((VdOdds *)data)->outcome);
  g_free(data);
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
  const VdEvent *allocation = vd_record_find(usual, VD_EVENT_ALLOCATION);
  if (allocation != NULL ? allocation->die == 0 : vd_record_find(usual, VD_EVENT_ROLL) == NULL)
    return g_steal_pointer(&odds);
  for (int die = 1; die <= VD_DIE_FACES; die++) {
    g_autoptr(VdRequest) trial = with_die(request, die);
    g_autoptr(VdRecord) record = vd_command_run(game, trial, NULL, error);
    if (record == NULL)
      return NULL;
    count_outcome(odds, describe_outcome(record));
  }
  return g_steal_pointer(&odds);
}
