#include "commands/handlers/vd-steps.h"

#include "rules/vd-card-rules.h"
#include "rules/vd-contact.h"

/* A new list of the side's real pieces, or of its dummies, of one kind. */
static GPtrArray *list_kind(const VdGame *game, int side, VdKind kind, gboolean real)
{
  GPtrArray *found = vd_value_list_new();
  for (guint i = 0; i < game->pieces->len; i++) {
    const VdPiece *piece = game->pieces->pdata[i];
    if (piece->side == side && piece->unit->kind == kind && piece->unit->real == real)
      g_ptr_array_add(found, vd_piece_ref(piece));
  }
  return found;
}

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
  const int modifier = vd_skill_modifier(&rules, side->skill);
  const int allowed = vd_allocation(&rules, die + modifier, side->corps);
  vd_act_note(act, NULL, VD_WORDS(SKILL, .term = vd_skills[side->skill].code, .a = modifier));
  vd_act_note_row(act, VD_TABLE_ALLOCATION, die + modifier);
  if (side->corps > VD_ALLOCATION_COLUMNS)
    vd_act_warn(act, side->id, VD_WORDS(MANY_CORPS, .name = side->name, .a = side->corps));
  vd_act_note(act, NULL,
              VD_WORDS(CARDS_ALLOWED, .a = MIN(side->corps, VD_ALLOCATION_COLUMNS), .n = allowed));
  return allowed;
}

/* C6. A dummy arrives with its model, or every reinforcement would be known to be real. */
static void copy_cover(VdPiece *dummy, const VdPiece *model)
{
  VdUnit *unit = dummy->unit;
  dummy->player = model->player;
  unit->arrives = model->unit->arrives;
  if (unit->kind == VD_KIND_MARKER)
    return;
  unit->arm = model->unit->arm;
  unit->quality = model->unit->quality;
  unit->men = vd_unit_count_men(model->unit);
  unit->subunits = vd_unit_count_subunits(model->unit);
  unit->batteries = vd_unit_count_batteries(model->unit);
  vd_text_set(&unit->superior, model->unit->superior);
  vd_text_set(&unit->nationality, model->unit->nationality);
}

/* A new array of indices into a list of that length, in an order that the dice pick. */
static int *new_order(VdDice *dice, guint length)
{
  int *order = g_new(int, MAX(length, 1));
  for (guint i = 0; i < length; i++)
    order[i] = (int)i;
  vd_dice_shuffle(dice, order, (int)length);
  return order;
}

static gboolean share_a_story(const VdUnit *a, const VdUnit *b)
{
  return a->arm == b->arm && g_strcmp0(a->superior, b->superior) == 0 &&
         vd_unit_count_men(a) == vd_unit_count_men(b) &&
         vd_unit_count_subunits(a) == vd_unit_count_subunits(b) &&
         vd_unit_count_batteries(a) == vd_unit_count_batteries(b);
}

static int count_copies(const VdUnit *model, const GPtrArray *dummies)
{
  int copies = 0;
  for (guint i = 0; i < dummies->len; i++)
    copies += share_a_story(((const VdPiece *)dummies->pdata[i])->unit, model);
  return copies;
}

/* A new list of the real pieces, or the dummies, that arrive with this one and could be it. */
static GPtrArray *list_alike(const VdGame *game, const VdPiece *model, gboolean real)
{
  const VdKind kind = model->unit->kind;
  g_autoptr(GPtrArray) all = list_kind(game, model->side, kind, real);
  GPtrArray *alike = vd_value_list_new();
  for (guint i = 0; i < all->len; i++) {
    const VdPiece *piece = all->pdata[i];
    if (piece->unit->arrives == model->unit->arrives &&
        (kind == VD_KIND_MARKER || share_a_story(piece->unit, model->unit)))
      g_ptr_array_add(alike, vd_piece_ref(piece));
  }
  return alike;
}

static int compare_owners(gconstpointer a, gconstpointer b, gpointer first)
{
  const int player = GPOINTER_TO_INT(first);
  return ((*(VdPiece *const *)b)->player == player) - ((*(VdPiece *const *)a)->player == player);
}

void vd_step_bring_dummies(VdAct *act, const VdPiece *piece, int arrives)
{
  const VdGame *game = act->game;
  if (!piece->unit->real || (game->playing && piece->unit->arrives <= game->turn))
    return;
  g_autoptr(GPtrArray) dummies = list_alike(game, piece, FALSE);
  if (dummies->len == 0)
    return;
  g_autoptr(GPtrArray) real = list_alike(game, piece, TRUE);
  g_ptr_array_sort_with_data(dummies, compare_owners, GINT_TO_POINTER(piece->player));
  for (guint i = 0; i < dummies->len / MAX(real->len, 1); i++) {
    const VdPiece *old = dummies->pdata[i];
    g_autoptr(VdPiece) dummy = vd_piece_new();
    dummy->id = old->id;
    dummy->side = old->side;
    dummy->player = old->player;
    dummy->unit = vd_unit_copy(old->unit);
    dummy->unit->arrives = arrives;
    vd_act_emit(act, VD_FACT(PIECE, .child.piece = dummy));
  }
}

/* Of three cards with one story two are dummies, so the model is one that is copied least. */
void vd_step_draw_cover(const VdAct *act, VdPiece *dummy)
{
  g_autoptr(GPtrArray) real = list_kind(act->game, dummy->side, VD_KIND_CARD, TRUE);
  g_autoptr(GPtrArray) dummies = list_kind(act->game, dummy->side, VD_KIND_CARD, FALSE);
  VdDice dice = vd_act_dice(act, "cover", dummy->side, act->game->last_piece + 1);
  g_autofree int *order = new_order(&dice, real->len);
  int fewest = G_MAXINT;
  for (guint i = 0; i < real->len && fewest > 0; i++) {
    const VdPiece *model = real->pdata[order[i]];
    const int copies = count_copies(model->unit, dummies);
    if (copies < fewest)
      copy_cover(dummy, model);
    fewest = MIN(fewest, copies);
  }
  /* One that is added by hand is wanted on the table now. */
  dummy->unit->arrives = 0;
}

static gboolean replace_dummies(VdAct *act, const VdSide *side, VdKind kind, const GPtrArray *real,
                                int count, GError **error)
{
  g_autoptr(GPtrArray) old = list_kind(act->game, side->id, kind, FALSE);
  gboolean renumber = old->len > 0;
  for (guint i = 0; i < old->len; i++)
    vd_act_emit(act, VD_FACT(DROP_PIECE, .piece = ((const VdPiece *)old->pdata[i])->id));

  VdDice dice = vd_act_dice(act, "cover", side->id, 0);
  g_autofree int *order = new_order(&dice, real->len);
  for (int i = 0; i < count; i++) {
    g_autoptr(VdPiece) dummy = vd_piece_new();
    dummy->side = side->id;
    dummy->unit = vd_unit_new();
    dummy->unit->kind = kind;
    dummy->unit->real = FALSE;
    if (real->len > 0)
      copy_cover(dummy, real->pdata[order[i % (int)real->len]]);
    if (vd_step_put_piece(act, dummy, &renumber, error) == 0)
      return FALSE;
  }
  if (kind == VD_KIND_CARD && count > 0 && real->len == 0)
    vd_act_warn(act, side->id, VD_WORDS(NO_COVER_STORY, .name = side->name));
  return !renumber || vd_step_settle_numbers(act, side->id, error);
}

static gboolean check_request(const VdAct *act, VdKind kind, GError **error)
{
  if (kind == VD_KIND_HIDDEN)
    return vd_refuse(
        error, _("A hidden element cannot be a dummy: nothing is on the table to mislead anyone."));
  if (act->game->playing)
    return vd_refuse(error, _("Dummies cannot be allocated once play has begun."));
  if (kind == VD_KIND_MARKER && (vd_act_has(act, "die") || vd_act_flag(act, "reroll")))
    return vd_refuse(error, _("No die is rolled for dummy markers."));
  return TRUE;
}

static gboolean run_dummies(VdAct *act, GError **error)
{
  const VdSide *side = vd_act_side(act, "side");
  const VdKind kind = (VdKind)vd_act_int(act, "as", 0);
  if (!check_request(act, kind, error))
    return FALSE;

  g_autoptr(GPtrArray) real = list_kind(act->game, side->id, kind, TRUE);
  const gboolean cards = kind == VD_KIND_CARD;
  const int die = cards ? find_die(act, side) : 0;
  const int allowed =
      cards ? allow_cards(act, side, die) : vd_marker_dummies(act->game->options, (int)real->len);
  if (!cards)
    vd_act_note(act, NULL, VD_WORDS(MARKERS_ALLOWED, .a = (int)real->len, .n = allowed));

  const int count = vd_act_int(act, "count", allowed);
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
  return replace_dummies(act, side, kind, real, count, error);
}

const VdCommand vd_command_dummies = {
    "dummies",
    run_dummies,
    0,
    N_("Allocate a side’s dummies"),
    VD_PARAMS(
        {"side", VD_ARGUMENT, "SIDE", N_("The side"), VD_ARG_SIDE},
        {"as", VD_PARAM_REQUIRED, "KIND", N_("card or marker"), VD_ARG_TERM, .terms = vd_kinds},
        VD_OWN_DIE,
        {"count", 0, "N", N_("Take fewer than are allowed"), VD_ARG_NUMBER, 0, VD_MAX_PIECES},
        VD_SWITCH("reroll", N_("Roll again"), ),
        VD_SWITCH("override", N_("Take the count even if it is more than is allowed"), )),
};
