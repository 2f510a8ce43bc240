#include "commands/quick/vd-quick.h"

#include "base/vd-error.h"
#include "base/vd-text.h"
#include "commands/quick/vd-quick-match.h"
#include "commands/quick/vd-quick-piece.h"
#include "commands/quick/vd-quick-typos.h"

#include <glib/gi18n.h>

VdQuick *vd_quick_new(const VdGame *game, const VdVerb *verb, int actor)
{
  VdQuick *quick = g_new0(VdQuick, 1);
  quick->asking = (VdAsking){game, actor, verb};
  quick->answers = g_ptr_array_new_with_free_func((GDestroyNotify)vd_answer_unref);
  return quick;
}

VdQuick *vd_quick_new_about(const VdGame *game, const VdVerb *verb, int actor, int id)
{
  VdQuick *quick = vd_quick_new(game, verb, actor);
  if (vd_verb_has_subject(verb)) {
    const VdPiece *piece = vd_game_piece(game, id);
    if (piece != NULL && vd_piece_is_known_to(game, piece, actor))
      vd_quick_add(quick, vd_answer_new_piece(&quick->asking, verb->slots, piece));
  } else if (verb->slots->type == VD_SLOT_COURIER || verb->slots->type == VD_SLOT_REPORT) {
    g_autofree char *number = g_strdup_printf("%d", id);
    g_autoptr(GPtrArray) answers = vd_answers_list(&quick->asking, verb->slots);
    for (guint i = 0; i < answers->len; i++)
      if (g_str_equal(((const VdAnswer *)answers->pdata[i])->value, number))
        vd_quick_add(quick, vd_answer_ref(answers->pdata[i]));
  }
  return quick;
}

void vd_quick_free(VdQuick *quick)
{
  g_ptr_array_unref(quick->answers);
  g_free(quick);
}

void vd_quick_add(VdQuick *quick, VdAnswer *answer)
{
  if (answer->slot == quick->asking.verb->slots && answer->piece != 0)
    quick->asking.subject = vd_game_piece(quick->asking.game, answer->piece);
  g_ptr_array_add(quick->answers, answer);
}

const VdAnswer *vd_quick_get(const VdQuick *quick, const VdSlot *slot)
{
  for (guint i = quick->answers->len; i-- > 0;) {
    const VdAnswer *answer = quick->answers->pdata[i];
    if (answer->slot == slot)
      return answer;
    if ((slot->flags & VD_SLOT_PAIR) && vd_slot_begins_pair(answer->slot))
      break;
  }
  return NULL;
}

const VdSlot *vd_quick_missing(const VdQuick *quick)
{
  if (quick->wanted != NULL)
    return quick->wanted;
  for (const VdSlot *slot = quick->asking.verb->slots; slot->param != NULL; slot++)
    if ((slot->flags & VD_SLOT_REQUIRED) && vd_quick_get(quick, slot) == NULL)
      return slot;
  return NULL;
}

gboolean vd_quick_is(const VdQuick *quick, const char *word)
{
  return g_str_equal(quick->asking.verb->word, word);
}

static gboolean check_finished(const VdQuick *quick, GError **error)
{
  const VdSlot *missing = vd_quick_missing(quick);
  return missing == NULL ||
         vd_fail(error, VD_ERROR_USAGE, _("Still needed: %s."), _(missing->label));
}

/* Each enemy marker is one value: PIECE@DISTANCE[,blocked][,concealed]. */
static void add_pair(VdRequest *request, const GPtrArray *answers, guint first)
{
  const VdAnswer *marker = answers->pdata[first];
  const char *distance = "";
  g_autoptr(GString) switches = g_string_new(NULL);
  for (guint i = first + 1; i < answers->len; i++) {
    const VdAnswer *answer = answers->pdata[i];
    if (vd_slot_begins_pair(answer->slot))
      break;
    if (answer->slot->type == VD_SLOT_DISTANCE)
      distance = answer->value;
    else if (answer->slot->flags & VD_SLOT_PAIR)
      g_string_append_printf(switches, ",%s", answer->slot->param);
  }
  g_autofree char *pair = g_strconcat(marker->value, "@", distance, switches->str, NULL);
  vd_request_add(request, marker->slot->param, pair);
}

/* NULL if the slot has an answer, or no fallback. */
static VdAnswer *new_fallback(const VdQuick *quick, const VdSlot *slot)
{
  if (slot->fallback == NULL || vd_quick_get(quick, slot) != NULL)
    return NULL;
  return vd_answer_new_typed(&quick->asking, slot, slot->fallback, NULL);
}

/* The roster lets any piece be edited, but giving stands to a lost one would not bring it back. */
static gboolean check_not_lost(const VdQuick *quick, GError **error)
{
  const VdPiece *piece = quick->asking.subject;
  return piece == NULL || piece->state != VD_STATE_REMOVED ||
         !g_str_equal(quick->asking.verb->command, "edit") ||
         vd_refuse(
             error,
             _("The piece %s has been removed. If that was a mistake, correct its state first."),
             vd_quick_get(quick, quick->asking.verb->slots)->label);
}

/* An element with no stands left is removed. NULL if the quick is about anything else. */
static VdRequest *request_removal(const VdQuick *quick)
{
  const VdSlot *slots = quick->asking.verb->slots;
  if (!vd_quick_is(quick, "stands") || !g_str_equal(vd_quick_get(quick, slots + 1)->value, "0"))
    return NULL;
  VdRequest *request = vd_request_new("correct");
  vd_request_set_actor(request, quick->asking.actor);
  vd_request_add(request, "piece", vd_quick_get(quick, slots)->value);
  vd_request_add(request, "state", vd_states[VD_STATE_REMOVED].code);
  return request;
}

VdRequest *vd_quick_to_request(const VdQuick *quick, GError **error)
{
  if (!check_finished(quick, error) || !check_not_lost(quick, error))
    return NULL;
  VdRequest *removal = request_removal(quick);
  if (removal != NULL)
    return removal;

  const VdVerb *verb = quick->asking.verb;
  VdRequest *request = vd_request_new(verb->command);
  vd_request_set_actor(request, quick->asking.actor);
  if (verb->preset != NULL)
    vd_request_add_flag(request, verb->preset, TRUE);

  g_autoptr(GString) terrain = g_string_new(NULL);
  for (guint i = 0; i < quick->answers->len; i++) {
    const VdAnswer *answer = quick->answers->pdata[i];
    if (vd_slot_begins_pair(answer->slot))
      add_pair(request, quick->answers, i);
    else if (answer->slot->type == VD_SLOT_TERRAIN)
      vd_text_append(terrain, ",", answer->value);
    else if (!(answer->slot->flags & VD_SLOT_PAIR))
      vd_request_add(request, answer->slot->param, answer->value);
  }
  if (terrain->len > 0)
    vd_request_add(request, "terrain", terrain->str);

  for (const VdSlot *slot = verb->slots; slot->param != NULL; slot++) {
    g_autoptr(VdAnswer) fallback = new_fallback(quick, slot);
    if (fallback != NULL)
      vd_request_add(request, slot->param, fallback->value);
  }
  return request;
}

/* A typo in an area's name would have the scout search an empty place. */
static gboolean is_new_area(const VdQuick *quick, const VdAnswer *answer)
{
  if (answer->slot->type != VD_SLOT_AREA)
    return FALSE;
  g_autoptr(GPtrArray) areas = vd_answers_list(&quick->asking, answer->slot);
  for (guint i = 0; i < areas->len; i++)
    if (vd_name_same(((const VdAnswer *)areas->pdata[i])->value, answer->value))
      return FALSE;
  return TRUE;
}

/* In quotation marks a part of a name, or a typo, is a new one. */
static char *describe_new_area(const VdQuick *quick, const VdAnswer *answer)
{
  g_autofree char *key = vd_name_key(answer->value);
  g_autoptr(VdAnswer) whole = vd_tokens_pick_area(&quick->asking, answer->slot,
                                                  &(VdToken){key, key}, 1, VD_MATCH_WORD, NULL);
  g_autofree char *meant =
      whole != NULL ? g_strdup(whole->value) : vd_typo_suggest(&quick->asking, answer->slot, key);
  return meant != NULL ? g_strdup_printf(_("“%s” (a new area, and not %s)"), answer->label, meant)
                       : g_strdup_printf(_("“%s” (a new area)"), answer->label);
}

static void describe_answer(GString *text, const VdQuick *quick, const VdAnswer *answer)
{
  const char *reading = answer->slot->reading;
  g_autofree char *label = NULL;
  if (!is_new_area(quick, answer))
    label = g_strdup(answer->label);
  else if (quick->asking.actor == 0)
    label = describe_new_area(quick, answer);
  else
    label = g_strdup_printf(_("“%s” (spell it in full, as agreed)"), answer->label);
  g_autoptr(GString) words = g_string_new(reading != NULL ? _(reading) : "%s");
  g_string_replace(words, "%s", label, 1);
  vd_text_append(text, vd_slot_begins_pair(answer->slot) ? "; " : ", ", words->str);
}

char *vd_quick_describe(const VdQuick *quick)
{
  const VdAsking *asking = &quick->asking;
  g_autoptr(GString) text = g_string_new(NULL);
  for (guint i = 0; i < quick->answers->len; i++)
    describe_answer(text, quick, quick->answers->pdata[i]);
  for (const VdSlot *slot = asking->verb->slots; text->len > 0 && slot->param != NULL; slot++) {
    g_autoptr(VdAnswer) fallback = new_fallback(quick, slot);
    if (fallback != NULL)
      describe_answer(text, quick, fallback);
  }
  if (vd_quick_is(quick, "look") && asking->subject != NULL) {
    g_autofree char *known = vd_piece_describe_public(asking->game, asking->subject);
    vd_text_append(text, " · ", known);
  }
  if (text->len == 0)
    return g_strdup(_(asking->verb->label));
  return g_strdup_printf(C_("fact", "%s: %s"), _(asking->verb->label), text->str);
}

gboolean vd_quick_check(const VdQuick *quick, GError **error)
{
  g_autoptr(VdRequest) request = vd_quick_to_request(quick, error);
  if (request == NULL || vd_command_find(quick->asking.verb->command) == NULL)
    return request != NULL;
  g_autoptr(VdRecord) record = vd_command_run(quick->asking.game, request, NULL, error);
  return record != NULL;
}

char *vd_quick_describe_odds(const VdQuick *quick)
{
  if (quick->asking.actor != 0 || !(quick->asking.verb->flags & VD_VERB_ROLLS))
    return NULL;
  g_autoptr(VdRequest) request = vd_quick_to_request(quick, NULL);
  if (request == NULL || vd_request_get(request, "die") != NULL ||
      vd_request_get(request, "speed") != NULL)
    return NULL;
  g_autoptr(GPtrArray) odds = vd_command_odds(quick->asking.game, request, NULL);
  if (odds == NULL || odds->len == 0)
    return NULL;

  GString *text = g_string_new(NULL);
  for (guint i = 0; i < odds->len; i++) {
    const VdOdds *chance = odds->pdata[i];
    /* Translators: a chance, and the outcome that has it. */
    g_autofree char *words = g_strdup_printf(_("%d in 10: %s"), chance->faces, chance->outcome);
    vd_text_append(text, "\n", words);
  }
  return g_string_free(text, FALSE);
}
