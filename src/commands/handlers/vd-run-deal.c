#include "commands/handlers/vd-common-params.h"
#include "commands/roster/vd-numbers.h"

static void deal_afresh(VdAct *act, const VdSide *old)
{
  g_autoptr(VdSide) side = vd_side_copy(old);
  side->deals++;
  if (act->game->playing) {
    /* Nothing is said aloud, which would show that there are reinforcements. */
    vd_act_warn(act, side->id, VD_WORDS(LATE_RENUMBERED, .name = side->name));
  } else if (old->printed) {
    side->printed = FALSE;
    vd_act_warn(act, side->id, VD_WORDS(REPRINT, .name = side->name));
  }
  vd_act_emit(act, VD_FACT(SIDE, .child.side = side));
  vd_numbers_take_back(act, side->id);
}

static void mark_printed(VdAct *act, const VdSide *old)
{
  g_autoptr(VdSide) side = vd_side_copy(old);
  side->printed = TRUE;
  vd_act_emit(act, VD_FACT(SIDE, .child.side = side));
}

static gboolean deal_sides(VdAct *act, gboolean printing, GError **error)
{
  const int only = vd_act_who(act, "side").side;
  VD_EACH (const VdSide, side, act->game->sides) {
    if ((only != 0 && side->id != only) ||
        !vd_game_has_piece(act->game, side->id, VD_CARDS | VD_MARKERS, VD_ANY_STATE))
      continue;
    if (vd_act_flag(act, "again"))
      deal_afresh(act, side);
    const int dealt = vd_numbers_deal(act, side->id, error);
    if (dealt < 0)
      return FALSE;
    if (dealt > 0)
      vd_act_note(act, NULL, VD_WORDS(DEALT, .name = side->name, .n = dealt));
    if (printing && !vd_game_numbers_stay(act->game, side))
      mark_printed(act, side);
  }
  return TRUE;
}

static gboolean run_deal(VdAct *act, GError **error)
{
  vd_act_title(act, VD_WORDS(DID_DEAL, ));
  return deal_sides(act, FALSE, error);
}

const VdCommand vd_command_deal = {
    "deal",
    run_deal,
    0,
    N_("Deal the public numbers"),
    VD_PARAMS(
        VD_SWITCH("again", N_("Deal afresh; in play, only to pieces that are still to come"), ),
        {"side", 0, "SIDE", N_("Only this side"), VD_ARG_SIDE}),
    VD_VERBS({"deal", NULL, N_("Deal the Numbers")}),
};

static gboolean run_printed(VdAct *act, GError **error)
{
  vd_act_title(act, VD_WORDS(DID_PRINT, ));
  return deal_sides(act, TRUE, error);
}

const VdCommand vd_command_printed = {
    "printed",
    run_printed,
    VD_COMMAND_INTERNAL,
    N_("Deal, and note that the numbers are on paper"),
    VD_PARAMS({"side", 0, "SIDE", N_("Only this side"), VD_ARG_SIDE}),
};

static void swap_number(VdAct *act, const VdPiece *piece, int number)
{
  for (guint i = 0; number != 0 && i < act->game->pieces->len; i++) {
    const VdPiece *other = act->game->pieces->pdata[i];
    if (other->side == piece->side && other->number == number && other->id != piece->id) {
      vd_act_note(act, other, VD_WORDS(NUMBER_SWAPPED, .name = vd_act_secret(act, other)));
      vd_act_emit(act, VD_FACT(NUMBER, .piece = other->id, .number = piece->number));
    }
  }
}

static gboolean run_number(VdAct *act, GError **error)
{
  const VdPiece *piece = vd_act_piece(act, "piece");
  const int number = vd_act_int(act, "number", 0);
  if (piece->unit->kind == VD_KIND_HIDDEN)
    return vd_refuse(error, _("A hidden element gets no number, since a gap would betray it."));
  if (number != 0 && !vd_numbers_check(act->game, piece, number, error))
    return FALSE;

  const VdSide *side = vd_game_side(act->game, piece->side);
  vd_act_title(act, VD_WORDS(DID_NUMBER, .name = vd_act_secret(act, piece)));
  if (number != 0 && number != piece->number && side->printed)
    vd_act_warn(act, side->id, VD_WORDS(REPRINT, .name = side->name));
  swap_number(act, piece, number);
  vd_act_emit(act, VD_FACT(NUMBER, .piece = piece->id,
                           .number = number != 0 ? number : piece->number, .fixed = number != 0));
  return TRUE;
}

const VdCommand vd_command_number = {
    "number",
    run_number,
    0,
    N_("Set a piece’s number by hand"),
    VD_PARAMS(VD_SUBJECT(0, ),
              {"number", VD_ARGUMENT, "N", N_("The number; 0 leaves it to the deal"), VD_ARG_NUMBER,
               0, VD_MAX_NUMBER}),
};
