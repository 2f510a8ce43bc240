#include "commands/handlers/vd-spotting.h"

#include "base/vd-each.h"
#include "commands/handlers/vd-run-figures.h"

static const VdState MARKER_STATES[] = {VD_STATE_UNKNOWN, VD_STATE_KNOWN_REAL, VD_STATE_DUST,
                                        VD_STATE_FIGURES};

const VdOwnTable *vd_spotting_table(const VdGame *game)
{
  return vd_own_tables_hooked(game->own_tables, VD_HOOK_SPOTTING);
}

gboolean vd_spotting_needs_distance(const VdGame *game)
{
  return vd_own_tables_need_distance(game->own_tables, vd_spotting_table(game));
}

static gboolean allows_for_cover(const VdOwnTable *table)
{
  VD_EACH (const VdModifier, modifier, table->modifiers)
    if (modifier->when == VD_WHEN_CONCEALED)
      return TRUE;
  return FALSE;
}

/* M7 holds unless the table has its own word on cover. C8: a blocked view never places a card. */
static VdEffect find_most(const VdOwnTable *table, const VdOwnRoll *roll)
{
  if (roll->piece->unit->kind == VD_KIND_CARD)
    return roll->blocked ? VD_EFFECT_UNCOVER : VD_EFFECT_PLACE;
  return roll->concealed && !allows_for_cover(table) ? VD_EFFECT_REAL : VD_EFFECT_PLACE;
}

VdEffect vd_step_spot(VdAct *act, const VdOwnTable *table, VdOwnRoll *roll)
{
  const VdPiece *piece = roll->piece;
  if (piece->state == VD_STATE_FIGURES)
    return VD_EFFECT_NONE;
  roll->purpose = VD_PURPOSE_SPOTTING;
  roll->subject = piece->id;
  roll->moment = VD_HOOK_SPOTTING;
  roll->other = vd_piece_owner(piece);
  /* M2: the number of a marker that lies face down tells whether it is real. */
  roll->about = vd_game_is_face_down(act->game, piece) ? vd_game_side(act->game, piece->side)->name
                                                       : vd_act_public(act, piece);
  vd_step_roll_table(act, table, roll);
  /* A trial on what a side knows has other dice, and what it may do must not hang on those. */
  if (act->game->masked)
    return VD_EFFECT_NONE;

  const VdEffect effect = MIN(roll->effect, find_most(table, roll));
  if (effect != roll->effect)
    vd_act_note(act, piece, VD_WORDS(SPOTTING_CAPPED, .name = vd_act_public(act, piece)));
  if (effect != VD_EFFECT_NONE && piece->unit->kind == VD_KIND_MARKER)
    vd_act_note(act, piece, VD_WORDS(SPOTTED_AS, .term = vd_states[MARKER_STATES[effect]].code));
  return effect;
}

VdState vd_spotted_marker_state(const VdPiece *marker, VdEffect effect)
{
  return marker->unit->real || effect == VD_EFFECT_NONE ? MARKER_STATES[effect] : VD_STATE_REMOVED;
}

static void show_marker(VdAct *act, const VdPiece *marker, VdEffect effect)
{
  const VdState state = vd_spotted_marker_state(marker, effect);
  if (state >= VD_STATE_FIGURES) {
    vd_step_place_figures(act, marker);
  } else if (state > marker->state) {
    vd_act_emit(act, VD_FACT(STATE, .piece = marker->id, .state = state));
    vd_act_say_of(act, VD_EVERYONE, FALSE, marker,
                  state == VD_STATE_DUST ? VD_WORDS(RAISE_DUST, ) : VD_WORDS(ARE_REAL, ));
  }
}

void vd_step_show_spotted(VdAct *act, const VdPiece *piece, VdEffect effect)
{
  g_autoptr(VdPiece) now = vd_piece_ref(vd_act_fresh(act, piece));
  if (effect == VD_EFFECT_NONE || now->state >= VD_STATE_FIGURES)
    return;
  if (now->unit->kind == VD_KIND_MARKER) {
    show_marker(act, now, effect);
  } else if (effect == VD_EFFECT_PLACE || (effect == VD_EFFECT_REAL && !now->unit->real)) {
    vd_step_place_figures(act, now);
  } else if (effect == VD_EFFECT_REAL) {
    vd_act_say_of(act, VD_EVERYONE, FALSE, now, VD_WORDS(ARE_REAL, ));
  } else if (now->state == VD_STATE_COVERED) {
    vd_act_emit(act, VD_FACT(STATE, .piece = now->id, .state = VD_STATE_OPEN));
    vd_act_say_of(act, VD_EVERYONE, TRUE, now, VD_WORDS(UNCOVER_ALL, ));
  }
}
