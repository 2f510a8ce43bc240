#include "commands/roster/vd-stories.h"

GPtrArray *vd_stories_list(const VdGame *game, int side, VdKind kind, gboolean real)
{
  GPtrArray *found = vd_value_list_new();
  for (guint i = 0; i < game->pieces->len; i++) {
    const VdPiece *piece = game->pieces->pdata[i];
    if (piece->side == side && piece->unit->kind == kind && piece->unit->real == real)
      g_ptr_array_add(found, vd_piece_ref(piece));
  }
  return found;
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
  g_autoptr(GPtrArray) all = vd_stories_list(game, model->side, kind, real);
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

void vd_stories_bring_dummies(VdAct *act, const VdPiece *piece, int arrives)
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
void vd_stories_draw(const VdAct *act, VdPiece *dummy)
{
  g_autoptr(GPtrArray) real = vd_stories_list(act->game, dummy->side, VD_KIND_CARD, TRUE);
  g_autoptr(GPtrArray) dummies = vd_stories_list(act->game, dummy->side, VD_KIND_CARD, FALSE);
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

void vd_stories_copy(const VdAct *act, VdPiece *dummy, const GPtrArray *real, int index)
{
  VdDice dice = vd_act_dice(act, "cover", dummy->side, 0);
  g_autofree int *order = new_order(&dice, real->len);
  if (real->len > 0)
    copy_cover(dummy, real->pdata[order[index % (int)real->len]]);
}
