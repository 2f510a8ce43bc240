#include "commands/quick/vd-quick-piece.h"

#include "base/vd-text.h"
#include "game/knowledge/vd-project.h"

#include <glib/gi18n.h>

static char *describe_unseen(const VdGame *game, const VdPiece *piece)
{
  if (piece->state == VD_STATE_REMOVED)
    return g_strdup(vd_term_label(vd_states, piece->state));
  if (piece->unit->arrives > game->turn)
    return g_strdup_printf(_("Not until turn %d"), piece->unit->arrives);
  if (vd_game_is_face_down(game, piece))
    return g_strdup(_("Face down"));
  return g_strdup(piece->unit->kind == VD_KIND_HIDDEN ? vd_term_label(vd_states, VD_STATE_HIDDEN)
                                                      : _("Not on the table yet"));
}

char *vd_piece_describe_public(const VdGame *game, const VdPiece *piece)
{
  g_autoptr(VdSeenPiece) seen = vd_game_project_piece(game, piece);
  if (seen == NULL)
    return describe_unseen(game, piece);

  GString *text = g_string_new(vd_term_label(vd_states, seen->state));
  if (seen->state == VD_STATE_REMOVED)
    return g_string_free(text, FALSE);
  if (seen->arm_known)
    vd_text_append(text, " · ", vd_term_label(vd_arms, seen->arm));
  if (seen->kind == VD_KIND_MARKER && piece->moved_turn == game->turn)
    vd_text_append(text, " · ", _("Has moved"));
  if (seen->counter)
    vd_text_append(text, " · ", _("Counter"));
  if (seen->overcrowded)
    vd_text_append(text, " · ", _("Overcrowded"));
  return g_string_free(text, FALSE);
}

static void add_named(GString *text, const char *label, const char *value)
{
  if (value != NULL)
    /* Translators: a label and its value, as in “Commander: Pickett”. */
    vd_text_add(text, "\n", C_("fact", "%s: %s"), label, value);
}

static char *describe_troops(const VdUnit *unit)
{
  GString *text = g_string_new(vd_term_label(vd_arms, unit->arm));
  vd_text_append(text, " · ", vd_term_label(vd_qualities, unit->quality));
  if (unit->kind == VD_KIND_CARD) {
    const int subunits = vd_unit_count_subunits(unit);
    const int batteries = vd_unit_count_batteries(unit);
    const int men = vd_unit_count_men(unit);
    if (subunits > 0)
      vd_text_add(text, " · ", ngettext("%d sub-unit", "%d sub-units", subunits), subunits);
    if (batteries > 0)
      vd_text_add(text, " · ", ngettext("%d battery", "%d batteries", batteries), batteries);
    if (men > 0)
      vd_text_add(text, " · ", ngettext("%d man", "%d men", men), men);
  } else if (unit->kind == VD_KIND_HIDDEN) {
    vd_text_append(text, " · ", vd_term_label(vd_mobilities, unit->mobility));
    vd_text_add(text, " · ", ngettext("%d stand", "%d stands", unit->stands), unit->stands);
    if (unit->dug_in)
      vd_text_append(text, " · ", _("Dug in"));
    if (unit->camouflaged)
      vd_text_append(text, " · ", _("Camouflaged"));
    if (unit->cutters)
      vd_text_append(text, " · ", _("Hedgerow cutters"));
  }
  return g_string_free(text, FALSE);
}

static void add_truth(GString *text, const VdGame *game, const VdPiece *piece)
{
  const VdUnit *unit = piece->unit;
  const VdPlayer *player = vd_game_player(game, piece->player);
  g_autofree char *troops = describe_troops(unit);
  if (unit->real)
    add_named(text, _("Troops"), troops);
  else if (unit->kind == VD_KIND_CARD)
    add_named(text, _("Cover story"), troops);
  if (unit->scout)
    vd_text_append(text, "\n", _("It is a scout or an outpost."));
  add_named(text, _("Side"), vd_game_side(game, piece->side)->name);
  add_named(text, _("Player"), player != NULL ? player->name : NULL);
  add_named(text, _("Commander"), unit->commander);
  add_named(text, _("Superior"), unit->superior);
  add_named(text, _("Area"), unit->area);
  const int unseen = piece->state == VD_STATE_FIGURES ? vd_piece_count_hidden(piece) : 0;
  if (unseen > 0)
    vd_text_add(text, "\n",
                ngettext("%d stand is still hidden", "%d stands are still hidden", unseen), unseen);
  add_named(text, _("Notes"), unit->notes);
}

char *vd_piece_describe(const VdGame *game, const VdPiece *piece)
{
  GString *text = g_string_new(NULL);
  g_autofree char *known = vd_piece_describe_public(game, piece);
  add_named(text, _("On the table"), known);
  if (piece->ticks > 0)
    vd_text_add(text, " · ", ngettext("%d tick", "%d ticks", piece->ticks), piece->ticks);
  if (!piece->masked)
    add_truth(text, game, piece);
  return g_string_free(text, FALSE);
}
