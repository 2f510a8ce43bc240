#include "commands/handlers/vd-dispatch-roll.h"

#include "base/vd-each.h"

gboolean vd_dispatch_take_choices(const VdAct *act, VdCourier *courier, GError **error)
{
  const GPtrArray *part = vd_act_part(act);
  if (!vd_own_roll_check(act, vd_own_tables_hooked(act->game->own_tables, VD_HOOK_DISPATCH), part,
                         error))
    return FALSE;
  vd_text_set(&courier->column, vd_act_text(act, "column"));
  VD_EACH (const VdArgument, argument, part)
    if (argument->param->type == VD_ARG_MODIFIER)
      g_ptr_array_add(courier->modifiers,
                      vd_value_branch(&vd_modifier_shape, &(VdModifier){argument->text}));
  return TRUE;
}

static void hold(VdAct *act, const VdCourier *old, const VdOwnRoll *roll)
{
  g_autoptr(VdCourier) courier = vd_courier_copy(old);
  courier->due = MIN(act->game->turn + roll->turns, VD_MAX_TURN);
  courier->accepted = roll->effect == VD_EFFECT_DELAY;
  vd_act_note(act, NULL,
              &(VdPhrase){courier->accepted ? VD_PHRASE_DISPATCH_DELAYED : VD_PHRASE_DISPATCH_AGAIN,
                          .n = courier->id, .a = courier->due});
  vd_act_emit(act, VD_FACT(SEND, .child.courier = courier));
}

gboolean vd_step_admit_dispatch(VdAct *act, const VdCourier *courier)
{
  const VdOwnTable *table = vd_own_tables_hooked(act->game->own_tables, VD_HOOK_DISPATCH);
  /* G4: Deliver Now overrides the table. */
  if (table == NULL || courier->piece != 0 || courier->accepted || vd_act_flag(act, "deliver"))
    return TRUE;
  VdOwnRoll roll = {VD_PURPOSE_DISPATCH,
                    courier->side,
                    VD_HOOK_DISPATCH,
                    {courier->side, courier->player},
                    courier->from_side != 0 ? (VdWho){courier->from_side, courier->from_player}
                                            : VD_NO_ONE,
                    courier->to,
                    .courier = courier,
                    .distance = &courier->distance,
                    .part = vd_act_part(act)};
  vd_step_roll_table(act, table, &roll);
  vd_step_check_dice_used(act, &roll);
  if (roll.effect == VD_EFFECT_LOSE) {
    vd_act_note(act, NULL, VD_WORDS(COURIER_LOST, .n = courier->id));
    vd_act_emit(act, VD_FACT(COURIER_END, .id = courier->id, .lost = TRUE));
  } else if (roll.effect != VD_EFFECT_NONE) {
    hold(act, courier, &roll);
  }
  return roll.effect == VD_EFFECT_NONE;
}
