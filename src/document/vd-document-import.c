#include "document/vd-document-import-unit.h"

#include "base/vd-error.h"
#include "base/vd-limits.h"
#include "base/vd-text.h"

#include <glib/gi18n.h>

typedef struct {
  VdImportPlan *plan;
  const VdGame *game;
  const VdImportChoices *choices;
  GHashTable *superiors; /* Of the pieces that the game has already, by side and name. */
} Planner;

VdRank vd_import_default_level(const VdGame *game)
{
  static const VdRank RANKS[] = {[VD_LEVEL_DIVISION] = VD_RANK_DIVISION,
                                 [VD_LEVEL_BRIGADE] = VD_RANK_BRIGADE,
                                 [VD_LEVEL_REGIMENT] = VD_RANK_REGIMENT};
  return RANKS[game->options->card_level];
}

static void free_side(gpointer data)
{
  g_free(((VdPlannedSide *)data)->name);
  g_free(data);
}

void vd_import_plan_free(VdImportPlan *plan)
{
  g_ptr_array_unref(plan->sides);
  g_array_unref(plan->pieces);
  g_free(plan);
}

static char *make_key(int side, const char *name)
{
  g_autofree char *folded = vd_text_fold(name);
  return g_strdup_printf("%d %s", side, folded);
}

/* Whether the side is as a new game made it: with a stock name, and nothing of its own. */
static gboolean is_blank(const VdGame *game, const VdSide *side)
{
  g_autoptr(GPtrArray) pieces = vd_game_list_pieces(game, side->id);
  return (vd_text_same(side->name, _("Red")) || vd_text_same(side->name, _("Blue"))) &&
         pieces->len == 0 && side->players->len == 0 && side->briefing == NULL &&
         side->picture == NULL;
}

static gboolean is_planned(const VdImportPlan *plan, int id)
{
  VD_EACH (const VdPlannedSide, side, plan->sides)
    if (side->id == id)
      return TRUE;
  return FALSE;
}

/* Last of all, since the file may itself have a Red or a Blue. */
static void fill_blank_sides(VdImportPlan *plan, const VdGame *game)
{
  VD_EACH (VdPlannedSide, planned, plan->sides) {
    for (guint i = 0; planned->id < 0 && i < game->sides->len; i++) {
      const VdSide *side = game->sides->pdata[i];
      planned->replaces = is_blank(game, side) && !is_planned(plan, side->id);
      if (planned->replaces)
        planned->id = side->id;
    }
  }
}

static VdPlannedSide *plan_side(Planner *planner, const char *name, const VdForce *top,
                                GError **error)
{
  GPtrArray *sides = planner->plan->sides;
  guint total = planner->game->sides->len;
  VD_EACH (VdPlannedSide, side, sides) {
    if (vd_text_same(side->name, name))
      return side;
    total += side->id < 0;
  }

  int id = -1 - (int)sides->len;
  VD_EACH (const VdSide, side, planner->game->sides) {
    if (vd_text_same(side->name, name)) {
      id = side->id;
      name = side->name;
    }
  }
  if (id < 0 && total >= VD_MAX_SIDES) {
    vd_fail(error, VD_ERROR_LIMIT,
            _("A game has at most %d sides, and “%s” would be one more. Import only some of the "
              "commands, or name another column as the side."),
            VD_MAX_SIDES, name);
    return NULL;
  }
  VdPlannedSide *side = g_new(VdPlannedSide, 1);
  *side = (VdPlannedSide){g_strstrip(g_strdup(name)), id, top};
  g_ptr_array_add(sides, side);
  return side;
}

/* Attached guns do not change the symbol: artillery is shown only where there is nothing else. */
static void count_arms(VdPlannedPiece *piece)
{
  g_autoptr(GPtrArray) units = g_ptr_array_new();
  vd_import_gather_units(piece->formation, units);
  int counts[VD_N_ARMS] = {0};
  int weights[VD_N_ARMS] = {0};
  VD_EACH (const VdForce, unit, units) {
    counts[vd_import_arm_of(unit)]++;
    /* A brigade outweighs a few companies. */
    weights[vd_import_arm_of(unit)] += unit->is_own_troops || vd_rank_is_command(unit->rank) ? 12
                                       : unit->rank <= VD_RANK_BATTALION                     ? 3
                                                                                             : 1;
  }
  piece->batteries = counts[VD_ARM_ARTILLERY];
  piece->subunits = (int)units->len - piece->batteries;

  piece->arm = vd_import_arm_of(piece->formation);
  if (units->len == 0 || piece->formation->fields != NULL)
    return;
  if (piece->subunits == 0) {
    piece->arm = VD_ARM_ARTILLERY;
  } else if (piece->formation->arm == VD_UNSTATED || piece->arm == VD_ARM_ARTILLERY) {
    weights[VD_ARM_ARTILLERY] = -1;
    for (VdArm arm = 0; arm < VD_N_ARMS; arm++)
      if (weights[arm] > weights[piece->arm])
        piece->arm = arm;
  }
}

static gboolean plan_piece(Planner *planner, VdPlannedSide *side, const VdForce *formation,
                           GError **error)
{
  VdPlannedPiece piece = {formation, side,
                          formation->kind != VD_UNSTATED ? (VdKind)formation->kind
                                                         : planner->choices->kind};
  count_arms(&piece);
  if (piece.kind == VD_KIND_CARD && piece.subunits + piece.batteries > VD_MAX_COMPONENTS)
    return vd_fail(error, VD_ERROR_LIMIT,
                   _("A card holds at most %d units, and “%s” has more. Choose a lower level."),
                   VD_MAX_COMPONENTS, formation->name);
  if (planner->game->pieces->len + planner->plan->pieces->len >= VD_MAX_PIECES)
    return vd_fail(error, VD_ERROR_LIMIT,
                   _("A game has at most %d pieces. Choose a higher level, or only some of the "
                     "commands."),
                   VD_MAX_PIECES);
  g_array_append_val(planner->plan->pieces, piece);
  side->n_pieces++;
  return TRUE;
}

/* Whatever is met first at or below the level is a piece: so is a brigade that has no division. */
static gboolean plan_formation(Planner *planner, VdPlannedSide *side, const VdForce *formation,
                               GError **error)
{
  if (vd_force_count_units(formation, TRUE) == 0)
    return TRUE;
  if (formation->rank == VD_RANK_CORPS) {
    g_autofree char *key = make_key(side->id, formation->name);
    side->corps += !g_hash_table_contains(planner->superiors, key);
  }
  side->divisions += formation->rank == VD_RANK_DIVISION;

  if (formation->rank >= planner->choices->level || vd_force_is_unit(formation))
    return plan_piece(planner, side, formation, error);
  for (guint i = 0; i < formation->children->len; i++)
    if (!plan_formation(planner, side, formation->children->pdata[i], error))
      return FALSE;
  return TRUE;
}

static gboolean is_side(const VdForce *top)
{
  return top->rank == VD_RANK_SIDE;
}

/* Two armies are never merged into one side unasked. */
static gboolean choose_top_forces(const VdOob *oob, const char *side, GPtrArray *top_forces,
                                  GError **error)
{
  const GPtrArray *all = oob->root->children;
  gboolean has_side = FALSE;
  for (guint i = 0; side != NULL && i < all->len; i++) {
    const VdForce *top = all->pdata[i];
    has_side |=
        is_side(top) && vd_text_same(top->name, side) && vd_force_count_units(top, TRUE) > 0;
  }

  const VdForce *first = NULL;
  VD_EACH (VdForce, top, all) {
    if (vd_force_count_units(top, TRUE) == 0 ||
        (has_side && is_side(top) && !vd_text_same(top->name, side)))
      continue;
    if (side == NULL && !is_side(top))
      return vd_fail(error, VD_ERROR_AMBIGUOUS,
                     _("The file does not say which side “%s” is on. Choose a side."), top->name);
    if (side != NULL && !has_side && is_side(top) && first != NULL)
      return vd_fail(error, VD_ERROR_AMBIGUOUS,
                     _("The file has both “%s” and “%s”. Take only the one that is to be “%s”."),
                     first->name, top->name, side);
    first = is_side(top) ? top : first;
    g_ptr_array_add(top_forces, top);
  }
  return top_forces->len > 0 || vd_refuse(error, _("No unit is ticked."));
}

VdImportPlan *vd_import_plan_new(const VdGame *game, const VdOob *oob,
                                 const VdImportChoices *choices, GError **error)
{
  if (choices->side != NULL && choices->side[strspn(choices->side, " ")] == '\0') {
    vd_refuse(error, _("The side needs a name."));
    return NULL;
  }
  g_autoptr(GPtrArray) top_forces = g_ptr_array_new();
  if (!choose_top_forces(oob, choices->side, top_forces, error))
    return NULL;

  g_autoptr(GHashTable) superiors = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  VD_EACH (const VdPiece, piece, game->pieces)
    g_hash_table_add(superiors, make_key(piece->side, piece->unit->superior));

  g_autoptr(VdImportPlan) plan = g_new(VdImportPlan, 1);
  plan->sides = g_ptr_array_new_with_free_func(free_side);
  plan->pieces = g_array_new(FALSE, FALSE, sizeof(VdPlannedPiece));
  Planner planner = {plan, game, choices, superiors};
  VD_EACH (const VdForce, top, top_forces) {
    VdPlannedSide *side =
        plan_side(&planner, choices->side != NULL ? choices->side : top->name, top, error);
    if (side == NULL || !plan_formation(&planner, side, top, error))
      return NULL;
  }
  if (choices->fills_blank_sides && !game->playing)
    fill_blank_sides(plan, game);
  return vd_import_check_players(plan, game, error) ? g_steal_pointer(&plan) : NULL;
}
