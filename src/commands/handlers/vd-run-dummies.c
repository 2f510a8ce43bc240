#include "commands/handlers/vd-common-params.h"
#include "commands/roster/vd-put-piece.h"
#include "commands/roster/vd-stories.h"
#include "rules/vd-card-rules.h"
#include "rules/vd-contact.h"

/* C5: the same die serves again, unless one is typed or rolled again. */
static int find_die(VdAct *act, const VdSide *old)
{
  const gboolean typed = vd_act_has(act, "die");
  if (old->allocation_die != 0 && !typed && !vd_act_flag(act, "reroll")) {
    vd_act_note(act, NULL, VD_WORDS(SAME_DIE, .n = old->allocation_die));
    return old->allocation_die;
  }
  if (old->allocation_die != 0 && !typed)
    vd_act_note(act, NULL, VD_WORDS(REROLLED, ));
  g_autoptr(VdSide) side = vd_side_copy(old);
  side->allocation_die = vd_act_roll(act, VD_PURPOSE_ALLOCATION, side->id);
  side->die_was_typed = typed;
  vd_act_emit(act, VD_FACT(SIDE, .child.side = side));
  return side->allocation_die;
}

static int allow_cards(VdAct *act, const VdSide *side, int die)
{
  const VdRules rules = vd_game_rules(act->game);
  const int skill = vd_skill_modifier(&rules, side->skill);
  g_autoptr(GPtrArray) one_offs = vd_part_list_one_offs(vd_act_part(act));
  vd_act_note(act, NULL, VD_WORDS(SKILL, .term = vd_skills[side->skill].code, .a = skill));
  const int modified = die + skill + vd_act_note_one_offs(act, one_offs);
  const int allowed = vd_allocation(&rules, modified, side->corps);
  vd_act_note_row(act, VD_TABLE_ALLOCATION, modified);
  if (side->corps > VD_ALLOCATION_COLUMNS)
    vd_act_warn(act, side->id, VD_WORDS(MANY_CORPS, .name = side->name, .a = side->corps));
  vd_act_note(act, NULL,
              VD_WORDS(CARDS_ALLOWED, .a = MIN(side->corps, VD_ALLOCATION_COLUMNS), .n = allowed));
  return allowed;
}

/* They get their stories and their places once the command is done. */
static gboolean replace_dummies(VdAct *act, int side, VdKind kind, int count, GError **error)
{
  g_autoptr(GPtrArray) old = vd_stories_list(act->game, side, kind, FALSE);
  for (guint i = 0; i < old->len; i++)
    vd_act_emit(act, VD_FACT(DROP_PIECE, .piece = ((const VdPiece *)old->pdata[i])->id));

  g_autoptr(VdPiece) dummy = vd_piece_new();
  dummy->side = side;
  dummy->unit = vd_unit_new();
  dummy->unit->kind = kind;
  dummy->unit->real = FALSE;
  dummy->unit->invented = vd_stories_parts(kind);
  for (int i = 0; i < count; i++)
    if (vd_put_piece(act, dummy, error) == 0)
      return FALSE;
  return TRUE;
}

/* C15. They count among those that the side takes. */
static void hold_back(VdAct *act, int id, int count)
{
  g_autoptr(VdSide) side = vd_side_copy(vd_game_side(act->game, id));
  if (count > 0)
    vd_act_say(act, (VdWho){id}, VD_WORDS(HOLDS_BACK, .n = count));
  if (count != side->held_dummies) {
    side->held_dummies = count;
    vd_act_emit(act, VD_FACT(SIDE, .child.side = side));
  }
}

static gboolean check_request(const VdAct *act, VdKind kind, GError **error)
{
  if (kind == VD_KIND_HIDDEN)
    return vd_refuse(
        error, _("A hidden element cannot be a dummy: nothing is on the table to mislead anyone."));
  if (act->game->playing)
    return vd_refuse(error, _("Dummies cannot be allocated once play has begun."));
  if (kind == VD_KIND_MARKER &&
      (vd_act_has(act, "die") || vd_act_flag(act, "reroll") || vd_act_has(act, "modifier")))
    return vd_refuse(error, _("No die is rolled for dummy markers."));
  if (kind == VD_KIND_MARKER && vd_act_has(act, "hold"))
    return vd_refuse(error, _("Only dummy cards can be held back."));
  /* A side's request is judged on what it knows, and it does not know the die yet. */
  if (kind == VD_KIND_CARD && act->game->masked && vd_act_int(act, "count", 0) > 0 &&
      vd_act_side(act, "side")->allocation_die == 0)
    return vd_refuse(error, _("Roll for the dummies first. Then allocate again, to take fewer."));
  return TRUE;
}

static gboolean run_dummies(VdAct *act, GError **error)
{
  g_autoptr(VdSide) side = vd_side_ref(vd_act_side(act, "side"));
  const VdKind kind = (VdKind)vd_act_int(act, "as", 0);
  if (!check_request(act, kind, error))
    return FALSE;

  g_autoptr(GPtrArray) real = vd_stories_list(act->game, side->id, kind, TRUE);
  const gboolean cards = kind == VD_KIND_CARD;
  const int die = cards ? find_die(act, side) : 0;
  const int usual =
      cards ? allow_cards(act, side, die) : vd_marker_dummies(act->game->options, (int)real->len);
  /* M2: a side may use all the dummies of the set. */
  const gboolean of_set = !cards && act->game->options->numbering == VD_NUMBERING_SET_OF_40;
  const int count = vd_act_int(act, "count", usual);
  const int allowed = of_set && count > usual ? VD_SET_MARKERS - VD_SET_REAL_MARKERS : usual;
  /* Without a count the die decides, and no refusal may depend on that. */
  const int held = MIN(vd_act_int(act, "hold", 0), vd_act_has(act, "count") ? G_MAXINT : count);
  if (!cards)
    vd_act_note(act, NULL, VD_WORDS(MARKERS_ALLOWED, .a = (int)real->len, .n = usual));

  if (held > count)
    return vd_refuse(error,
                     ngettext("With %d dummy, %d cannot be held back.",
                              "With %d dummies, %d cannot be held back.", count),
                     count, held);
  if (count > allowed && !vd_act_flag(act, "override"))
    return vd_refuse(
        error,
        ngettext("%s is allowed %d dummy, not %d.", "%s is allowed %d dummies, not %d.", allowed),
        side->name, allowed, count);
  if (count > allowed)
    vd_act_override(act, NULL, VD_WORDS(COUNT_OVERRIDDEN, .a = count, .b = allowed));

  vd_act_emit(
      act, VD_FACT(ALLOCATION, .side = side->id, .die = die, .allowed = allowed, .added = count));
  vd_act_title(act, cards ? VD_WORDS(DID_DUMMY_CARDS, .name = side->name)
                          : VD_WORDS(DID_DUMMY_MARKERS, .name = side->name));
  vd_act_say(act, (VdWho){side->id},
             cards ? VD_WORDS(GETS_CARDS, .n = count) : VD_WORDS(GETS_MARKERS, .n = count));
  if (cards)
    hold_back(act, side->id, held);
  return replace_dummies(act, side->id, kind, count - held, error);
}

const VdCommand vd_command_dummies = {
    "dummies",
    run_dummies,
    0,
    N_("Allocate a side’s dummies"),
    VD_PARAMS(
        {"side", VD_ARGUMENT, "SIDE", N_("The side"), VD_ARG_SIDE},
        {"as", VD_PARAM_REQUIRED, "KIND", N_("card or marker"), VD_ARG_TERM, .terms = vd_kinds},
        VD_OWN_DIE, VD_ONE_OFF("modifier"),
        {"count", 0, "N", N_("Take fewer than are allowed"), VD_ARG_NUMBER, 0, VD_MAX_PIECES},
        {"hold", 0, "N", N_("Hold back some of them, to come out as detachments"), VD_ARG_NUMBER, 0,
         VD_MAX_PIECES},
        VD_SWITCH("reroll", N_("Roll again"), ),
        VD_SWITCH("override", N_("Take the count even if it is more than is allowed"), )),
};
