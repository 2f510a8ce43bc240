#include "commands/quick/vd-quick.h"

#include "base/vd-error.h"

#include <glib/gi18n.h>

enum { MOST_PARTS = 2000 };

VdQuick *vd_quick_new(const VdAsker *asker, const VdVerb *verb)
{
  VdQuick *quick = g_new0(VdQuick, 1);
  quick->asking = (VdAsking){*asker, verb};
  quick->clauses = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
  vd_quick_begin_clause(quick);
  return quick;
}

VdQuick *vd_quick_new_about(const VdAsker *asker, const VdVerb *verb, int id)
{
  VdQuick *quick = vd_quick_new(asker, verb);
  if (vd_verb_has_subject(verb)) {
    const VdPiece *piece = vd_game_piece(asker->game, id);
    if (piece != NULL)
      vd_quick_add(quick, vd_answer_new_piece(&quick->asking, verb->slots, piece));
  } else if (verb->slots->type == VD_ARG_COURIER || verb->slots->type == VD_ARG_REPORT) {
    g_autoptr(GPtrArray) answers = vd_answers_list(&quick->asking, verb->slots);
    VD_EACH (const VdAnswer, answer, answers)
      if (answer->value->number == id)
        vd_quick_add(quick, vd_answer_ref(answer));
  } else if (verb->slots->type == VD_ARG_ROLL) {
    g_autoptr(GPtrArray) tables = vd_answers_list(&quick->asking, verb->slots);
    if (id < 0 && (guint)-id <= tables->len)
      vd_quick_add(quick, vd_answer_ref(tables->pdata[-id - 1]));
  }
  return quick;
}

void vd_quick_free(VdQuick *quick)
{
  g_ptr_array_unref(quick->clauses);
  g_free(quick);
}

static GPtrArray *last_clause(const VdQuick *quick)
{
  return quick->clauses->pdata[quick->clauses->len - 1];
}

void vd_quick_begin_clause(VdQuick *quick)
{
  if (quick->clauses->len == 0 || last_clause(quick)->len > 0)
    g_ptr_array_add(quick->clauses,
                    g_ptr_array_new_with_free_func((GDestroyNotify)vd_answer_unref));
}

const VdAnswer *vd_quick_last(const VdQuick *quick)
{
  const GPtrArray *clause = last_clause(quick);
  return clause->len > 0 ? clause->pdata[clause->len - 1] : NULL;
}

void vd_quick_add(VdQuick *quick, VdAnswer *answer)
{
  if (answer->slot == quick->asking.verb->slots && answer->value->piece != 0) {
    const VdAnswer *last = vd_quick_last(quick);
    if (last != NULL && last->slot != answer->slot && vd_quick_get(quick, answer->slot) != NULL)
      vd_quick_begin_clause(quick);
    quick->asking.subject = vd_game_piece(quick->asking.asker.game, answer->value->piece);
  }
  if (answer->slot->type == VD_ARG_ROLL)
    quick->asking.table =
        vd_own_tables_find(quick->asking.asker.game->own_tables, answer->value->text);
  g_ptr_array_add(last_clause(quick), answer);
}

static gboolean is_partner(const GPtrArray *clause, guint index)
{
  return (((const VdAnswer *)clause->pdata[index])->slot->flags & VD_PARAM_PARTNER) != 0;
}

/* The index of the first partner from there on, or else the clause's length. */
static guint find_partner(const GPtrArray *clause, guint from)
{
  while (from < clause->len && !is_partner(clause, from))
    from++;
  return from;
}

static const VdAnswer *find_answer(const GPtrArray *answers, guint from, guint to,
                                   const VdParam *slot)
{
  while (to-- > from)
    if (((const VdAnswer *)answers->pdata[to])->slot == slot)
      return answers->pdata[to];
  return NULL;
}

const VdAnswer *vd_quick_get(const VdQuick *quick, const VdParam *slot)
{
  const GPtrArray *clause = last_clause(quick);
  guint last = clause->len;
  while (last > 0 && !is_partner(clause, --last))
    ;
  const VdAnswer *own = find_answer(clause, last, clause->len, slot);
  return own != NULL ? own : find_answer(clause, 0, find_partner(clause, 0), slot);
}

const VdParam *vd_quick_missing(const VdQuick *quick)
{
  if (quick->wanted != NULL)
    return quick->wanted;
  for (const VdParam *slot = quick->asking.verb->slots; slot->name != NULL; slot++)
    if (vd_param_is_required(slot, quick->asking.asker.game) && vd_quick_get(quick, slot) == NULL)
      return slot;
  return NULL;
}

gboolean vd_quick_is(const VdQuick *quick, const char *word)
{
  return g_str_equal(quick->asking.verb->word, word);
}

static const VdParam *find_missing(const VdAsking *asking, const GPtrArray *part)
{
  for (const VdParam *slot = asking->verb->slots; slot->name != NULL; slot++)
    if (vd_param_is_required(slot, asking->asker.game) &&
        find_answer(part, 0, part->len, slot) == NULL)
      return slot;
  return NULL;
}

/* Adds those of the answers whose slots the part has not filled before. */
static void fill_gaps(GPtrArray *part, const GPtrArray *clause, guint from, guint to)
{
  const guint before = part->len;
  for (guint i = from; i < to; i++)
    if (find_answer(part, 0, before, ((const VdAnswer *)clause->pdata[i])->slot) == NULL)
      g_ptr_array_add(part, clause->pdata[i]);
}

/* A new array of borrowed answers. In `r1 b5 b7 28`, b5 takes what it lacks from b7. */
static GPtrArray *list_part(const VdAsking *asking, const GPtrArray *clause, guint subject,
                            guint partner)
{
  GPtrArray *part = g_ptr_array_new();
  guint next = find_partner(clause, MIN(partner + 1, clause->len));
  fill_gaps(part, clause, subject, MIN(subject + 1, clause->len));
  fill_gaps(part, clause, partner, next);
  fill_gaps(part, clause, 0, find_partner(clause, 0));
  while (next < clause->len && find_missing(asking, part) != NULL) {
    partner = next;
    next = find_partner(clause, partner + 1);
    fill_gaps(part, clause, partner, next);
  }
  return part;
}

static gboolean refuse_missing(const VdParam *slot, GError **error)
{
  return vd_fail(error, VD_ERROR_USAGE, _("Still needed: %s."), _(slot->label));
}

static gboolean add_part(VdRequest *request, const VdQuick *quick, const GPtrArray *part,
                         GError **error)
{
  const VdVerb *verb = quick->asking.verb;
  const GPtrArray *parts = request->parts;
  if (find_missing(&quick->asking, part) != NULL)
    return refuse_missing(find_missing(&quick->asking, part), error);
  if (parts->len >= MOST_PARTS)
    return vd_fail(error, VD_ERROR_LIMIT, _("There can be no more than %d."), MOST_PARTS);
  if (((const GPtrArray *)parts->pdata[0])->len > 0)
    vd_request_begin_part(request);

  if (verb->only != NULL && vd_param_find(verb->slots, verb->only) == NULL)
    vd_request_add_flag(request, verb->only, TRUE);
  VD_EACH (const VdAnswer, answer, part)
    vd_request_add_argument(request, answer->value);
  for (const VdParam *slot = verb->slots; slot->name != NULL; slot++)
    if (slot->fallback != NULL && find_answer(part, 0, part->len, slot) == NULL)
      vd_request_read(request, quick->asking.asker.game, slot->name, slot->fallback, NULL);
  return TRUE;
}

static gboolean add_clause(VdRequest *request, const VdQuick *quick, const GPtrArray *clause,
                           GError **error)
{
  const VdVerb *verb = quick->asking.verb;
  guint subject = 0;
  do {
    guint partner = find_partner(clause, 0);
    do {
      g_autoptr(GPtrArray) part = list_part(&quick->asking, clause, subject, partner);
      if (!add_part(request, quick, part, error))
        return FALSE;
      partner = find_partner(clause, MIN(partner + 1, clause->len));
    } while (partner < clause->len);
  } while (++subject < clause->len && ((const VdAnswer *)clause->pdata[0])->slot == verb->slots &&
           ((const VdAnswer *)clause->pdata[subject])->slot == verb->slots);
  return TRUE;
}

VdRequest *vd_quick_to_request(const VdQuick *quick, GError **error)
{
  g_autoptr(VdRequest) request = vd_request_new(quick->asking.verb->command->name);
  if (quick->wanted != NULL && !refuse_missing(quick->wanted, error))
    return NULL;
  for (guint i = 0; i < quick->clauses->len; i++)
    if (!add_clause(request, quick, quick->clauses->pdata[i], error))
      return NULL;
  return g_steal_pointer(&request);
}
