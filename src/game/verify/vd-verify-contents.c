#include "game/verify/vd-verify-contents.h"

#include "base/vd-text.h"
#include "game/model/vd-name.h"

#include <glib/gi18n.h>

/* S6: what decides the modifiers, besides the troop type. */
enum { DUG_IN = 1, CAMOUFLAGED = 2, N_POSITIONS = 4 };

static int position_of(VdArm arm, gboolean dug_in, gboolean camouflaged)
{
  return (dug_in && arm == VD_ARM_ARTILLERY ? DUG_IN : 0) | (camouflaged ? CAMOUFLAGED : 0);
}

static char *describe(int arm, int position)
{
  GString *text = g_string_new(vd_term_label(vd_arms, arm));
  if (position & DUG_IN)
    vd_text_append(text, ", ", _("dug in"));
  if (position & CAMOUFLAGED)
    vd_text_append(text, ", ", _("camouflaged"));
  return g_string_free(text, FALSE);
}

void vd_verify_contents(VdVerdict *verdict, const VdGame *game, const VdPiece *scout,
                        const VdScouting *scouting)
{
  gint64 listed[VD_N_ARMS][N_POSITIONS] = {0};
  gint64 found[VD_N_ARMS][N_POSITIONS] = {0};
  for (guint i = 0; i < game->pieces->len; i++) {
    const VdPiece *piece = game->pieces->pdata[i];
    const VdUnit *unit = piece->unit;
    if (piece->side != scout->side && piece->state == VD_STATE_HIDDEN &&
        vd_game_is_present(game, piece) && vd_name_same(unit->area, scouting->area))
      listed[unit->arm][position_of(unit->arm, unit->dug_in, unit->camouflaged)] += unit->stands;
  }
  for (guint i = 0; i < scouting->findings->len; i++) {
    const VdFinding *finding = scouting->findings->pdata[i];
    found[finding->arm][position_of(finding->arm, finding->dug_in, finding->camouflaged)] +=
        finding->stands;
  }

  for (int arm = 0; arm < VD_N_ARMS; arm++) {
    for (int position = 0; position < N_POSITIONS; position++) {
      if (listed[arm][position] == found[arm][position])
        continue;
      g_autofree char *troops = describe(arm, position);
      vd_verdict_add(verdict, VD_REMARK_OVERRIDE, game->turn,
                     /* Translators: an area, a troop type, and two numbers of stands. */
                     _("What %s held was typed in. %s: %d, where the roster had %d."),
                     vd_text_or_empty(scouting->area), troops,
                     (int)MIN(found[arm][position], G_MAXINT),
                     (int)MIN(listed[arm][position], G_MAXINT));
    }
  }
}
