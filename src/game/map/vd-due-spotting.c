#include "game/map/vd-due-lines.h"

#include "rules/vd-card-rules.h"
#include "rules/vd-contact.h"

static gboolean can_be_seen(const VdGame *game, gboolean markers, VdReading reading)
{
  const VdRules rules = vd_game_rules(game);
  VdDistance limit = {0};
  if (markers)
    return vd_contact_detect(game->options, (VdMarker){0}, (VdMarker){0}, reading.distance,
                             reading.blocked, &limit) <= VD_DETECTED_IN_SIGHT;
  return (!reading.blocked && vd_band_at(&rules, reading.distance) != VD_BAND_NONE) ||
         vd_sight_deploy(game->options, (VdSightLine){reading.distance, reading.blocked}, &limit) !=
             VD_STATE_COVERED;
}

/* The column that it would be rolled in; -1 if there would be no roll. */
static int find_column(const VdGame *game, const VdOwnTable *table, gboolean markers,
                       VdReading reading)
{
  if (!can_be_seen(game, markers, reading))
    return -1;
  return vd_own_table_is_by_range(table)
             ? vd_own_table_band(table, reading.distance, vd_game_scale(game))
             : 0;
}

gboolean vd_pair_spotting_is_due(const VdSurveyor *surveyor, const VdOwnTable *table, VdPair *pair)
{
  const VdGame *game = surveyor->game;
  const VdPiece *const *pieces = pair->pieces;
  const gboolean markers =
      pieces[0]->unit->kind == VD_KIND_MARKER && pieces[1]->unit->kind == VD_KIND_MARKER;
  if (MIN(pieces[0]->state, pieces[1]->state) == VD_STATE_FIGURES ||
      find_column(game, table, markers, vd_pair_at_best(surveyor, pair)) < 0)
    return FALSE;

  vd_pair_read(surveyor, pair);
  const int column = find_column(game, table, markers, pair->most);
  const gboolean rolls = column >= 0;
  gboolean marginal = find_column(game, table, markers, pair->least) != column;
  for (int end = 0; end < 2; end++) {
    const gboolean target = pieces[end]->state != VD_STATE_FIGURES &&
                            (markers || pieces[end]->unit->kind == VD_KIND_CARD);
    pair->due.sighted[end] = target && !markers;
    marginal |= rolls && target &&
                (pair->least.concealed[end] != pair->most.concealed[end] ||
                 pair->least.blocked != pair->most.blocked);
  }
  pair->due.kind = markers ? VD_DUE_CONTACT : VD_DUE_SIGHTING;
  pair->due.marginal = marginal || vd_pair_is_stale(pair);
  return marginal || rolls;
}
