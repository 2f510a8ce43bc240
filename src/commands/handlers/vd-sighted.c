#include "commands/handlers/vd-sighted.h"

#include "commands/handlers/vd-steps.h"

void vd_step_place_sighted(VdAct *act, const VdPiece *card, VdWho who)
{
  card = vd_act_fresh(act, card);
  if (!card->unit->real || card->seen_by_real) {
    vd_step_place_figures(act, card);
    return;
  }
  if (card->figures_after != 0)
    vd_act_emit(act, VD_FACT(AWAIT, .piece = card->id));
  vd_act_note(act, card, VD_WORDS(ONLY_DUMMIES_SAW, .name = vd_act_secret(act, card)));
  vd_act_say_of(act, who, FALSE, card, VD_WORDS(STAYS_CARD, ));
}
