#include "game/verify/vd-verify-checks.h"

#include "base/vd-text.h"
#include "game/knowledge/vd-survey.h"
#include "map/vd-corners.h"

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

static gboolean is_listed(const VdVerdict *verdict, int turn, const char *text)
{
  const GPtrArray *remarks = verdict->remarks[VD_REMARK_OVERRIDE];
  for (guint i = remarks->len; i-- > 0 && ((const VdRemark *)remarks->pdata[i])->turn == turn;)
    if (g_str_equal(((const VdRemark *)remarks->pdata[i])->text, text))
      return TRUE;
  return FALSE;
}

static void list_picks(VdVerdict *verdict, const VdGame *game, const VdScouting *scouting)
{
  g_autofree char *area = vd_place_format(scouting->area);
  VD_EACH (const VdPick, pick, scouting->picks) {
    const VdPiece *piece = vd_game_piece(game, pick->piece);
    if (piece != NULL)
      vd_verdict_add(verdict, VD_REMARK_OVERRIDE, game->turn,
                     /* Translators: an area, an element, its own area, and numbers of stands. */
                     _("What %s held was picked. %s (%s): %d of %d hidden stands."), area,
                     vd_text_or_empty(piece->unit->name),
                     piece->unit->area != NULL ? piece->unit->area : "—", pick->stands,
                     vd_piece_count_hidden(piece));
  }
}

void vd_verify_contents(VdVerdict *verdict, const VdGame *game, const VdScouting *scouting,
                        gboolean again)
{
  if (!again)
    list_picks(verdict, game, scouting);
  g_autofree char *area = vd_place_format(scouting->area);
  gint64 listed[VD_N_ARMS][N_POSITIONS] = {0};
  gint64 found[VD_N_ARMS][N_POSITIONS] = {0};
  VD_EACH (const VdPiece, piece, game->pieces) {
    const VdUnit *unit = piece->unit;
    listed[unit->arm][position_of(unit->arm, unit->dug_in, unit->camouflaged)] +=
        vd_survey_count(game, scouting, piece);
  }
  VD_EACH (const VdFinding, finding, scouting->findings)
    found[finding->arm][position_of(finding->arm, finding->dug_in, finding->camouflaged)] +=
        finding->stands;

  for (int arm = 0; arm < VD_N_ARMS; arm++) {
    for (int position = 0; position < N_POSITIONS; position++) {
      if (listed[arm][position] == found[arm][position])
        continue;
      g_autofree char *troops = describe(arm, position);
      g_autofree char *text = g_strdup_printf(
          /* Translators: an area, a troop type, and two numbers of stands. */
          _("What %s held was typed in. %s: %d, where the roster had %d."), vd_text_or_empty(area),
          troops, (int)MIN(found[arm][position], G_MAXINT),
          (int)MIN(listed[arm][position], G_MAXINT));
      if (!again || !is_listed(verdict, game->turn, text))
        vd_verdict_add(verdict, VD_REMARK_OVERRIDE, game->turn, "%s", text);
    }
  }
}
