#include "commands/handlers/vd-run-figures.h"
#include "commands/handlers/vd-common-params.h"
#include "commands/handlers/vd-hit-sharing.h"

#include "commands/handlers/vd-run-element.h"
#include "commands/map/vd-positions.h"
#include "view/vd-sketch.h"

/* Placing figures. */

static void recall_news(VdAct *act, const VdPiece *card)
{
  for (guint i = act->game->couriers->len; i-- > 0;) {
    const VdCourier *courier = act->game->couriers->pdata[i];
    if (courier->piece == card->id)
      vd_act_emit(act, VD_FACT(COURIER_END, .id = courier->id, .lost = TRUE));
  }
}

/* What a picture shows is not read out. */
static void describe_card(VdAct *act, const VdUnit *unit)
{
  const int subunits = vd_unit_count_subunits(unit);
  const int batteries = vd_unit_count_batteries(unit);
  int frontage = 0;
  int depth = 0;
  vd_sketch_measure(unit, &frontage, &depth);
  const VdPhrase *const counts[] = {VD_WORDS(HAS_UNITS, .n = subunits),
                                    VD_WORDS(HAS_BATTERIES, .n = batteries)};
  for (gsize i = 0; i < G_N_ELEMENTS(counts); i++)
    if (counts[i]->n > 0 && unit->components->len == 0)
      vd_act_say(act, VD_EVERYONE, counts[i]);
    else if (counts[i]->n > 0)
      vd_act_note(act, NULL, counts[i]);
  if (frontage > 0)
    vd_act_note(act, NULL,
                VD_WORDS(NEEDS_ROOM, .distance = vd_distance_of(frontage, VD_YARDS),
                         .limit = vd_distance_of(depth, VD_YARDS)));
}

void vd_step_place_figures(VdAct *act, const VdPiece *piece)
{
  const VdUnit *unit = piece->unit;
  const char *name = vd_act_public(act, piece);
  const gboolean alternating = !act->game->figures_seen;
  vd_act_break(act);
  if (unit->kind == VD_KIND_HIDDEN) {
    vd_step_place_stands(act, piece, vd_piece_count_hidden(piece), NULL);
    return;
  }
  recall_news(act, piece);
  g_autoptr(VdPiece) before = vd_value_branch(&vd_piece_shape, vd_act_fresh(act, piece));
  vd_act_emit(act, VD_FACT(STATE, .piece = piece->id,
                           .state = unit->real ? VD_STATE_FIGURES : VD_STATE_REMOVED));
  if (!unit->real) {
    vd_act_say_of(act, VD_EVERYONE, FALSE, piece, VD_WORDS(WERE_DUMMIES, ));
  } else {
    vd_act_say(act, VD_EVERYONE, VD_WORDS(PLACE_AS, .name = name, .other = unit->name));
    if (unit->kind == VD_KIND_CARD) {
      /* It heads the working, which is about the sketch and the ticks. */
      if (unit->components->len > 0 || before->ticks + unit->lent_ticks > 0)
        vd_act_note(act, piece, VD_WORDS(FIGURES_OF, .name = vd_act_secret(act, piece)));
      vd_step_keep_front(act, before);
      describe_card(act, unit);
      vd_step_share_ticks(act, piece);
    } else if (alternating) {
      vd_act_say(act, VD_EVERYONE, VD_WORDS(EACH_MOVES_NOW, ));
    }
  }
}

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

/* Placing a dummy card removes it, but a dummy marker cannot be revealed. */
static gboolean can_be_revealed(const VdGame *game, const VdPiece *piece)
{
  if (piece->state == VD_STATE_FIGURES)
    return vd_piece_count_hidden(piece) > 0;
  return piece->unit->real || piece->unit->kind == VD_KIND_CARD;
}

static gboolean run_reveal(VdAct *act, GError **error)
{
  const VdPiece *piece = vd_act_piece(act, "piece");
  if (piece->state == VD_STATE_REMOVED)
    return vd_refuse(error, _("%s is named twice."), vd_act_public(act, piece));
  if (piece->state == VD_STATE_FIGURES && vd_piece_count_hidden(piece) == 0)
    return vd_refuse(error, _("The figures of %s are on the table already."),
                     vd_act_public(act, piece));
  if (!can_be_revealed(act->game, piece))
    return vd_refuse(error, _("%s is a dummy marker, which cannot be revealed."),
                     vd_act_public(act, piece));
  vd_act_title(act, act->part == 0 ? VD_WORDS(DID_REVEAL, .name = vd_act_secret(act, piece))
                                   : VD_WORDS(DID_REVEAL_MANY, .n = (int)act->part + 1));
  vd_step_place_figures(act, piece);
  return TRUE;
}

const VdCommand vd_command_reveal = {
    "reveal",
    run_reveal,
    VD_COMMAND_AT_TABLE | VD_COMMAND_EACH_PART,
    N_("Place a piece’s figures now"),
    VD_PARAMS(VD_SUBJECT(VD_SEVERAL | VD_PARAM_PRESENT, .states = VD_IN_PLAY,
                         .applies = can_be_revealed)),
    VD_VERBS({"reveal", "place", N_("Place Figures"), "r7", VD_VERB_MAIN}),
};
