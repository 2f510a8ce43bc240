#include "game/map/vd-due-lines.h"

#include "base/vd-each.h"
#include "game/map/vd-footprints.h"

static guint hash_line(gconstpointer key)
{
  const VdLine *line = key;
  return (guint)MIN(line->pieces[0], line->pieces[1]) * 65599 +
         (guint)MAX(line->pieces[0], line->pieces[1]);
}

static gboolean same_ends(gconstpointer a, gconstpointer b)
{
  const int *first = ((const VdLine *)a)->pieces;
  const int *second = ((const VdLine *)b)->pieces;
  const gboolean turned = first[0] != second[0];
  return first[0] == second[turned] && first[1] == second[!turned];
}

GHashTable *vd_surveyor_index_lines(const VdGame *game)
{
  GHashTable *lines = g_hash_table_new(hash_line, same_ends);
  VD_EACH (VdLine, line, game->lines)
    if (!line->unmeasured && (line->lapses == 0 || game->turn < line->lapses))
      g_hash_table_add(lines, line);
  return lines;
}

/* Only the stands on show observe, or what they saw would betray the rest. */
VdPair vd_pair_of(const VdSurveyor *surveyor, const VdPiece *first, const VdPiece *second)
{
  const VdFootprint footprints[] = {vd_piece_public_footprint(surveyor->game, first),
                                    vd_piece_public_footprint(surveyor->game, second)};
  VdPair pair = {{first, second}, .gap = vd_footprint_gap(&footprints[0], &footprints[1])};
  if (surveyor->settled != NULL)
    pair.word = g_hash_table_lookup(surveyor->settled, &(VdLine){{first->id, second->id}});
  pair.due = (VdDue){.pieces = {first->id, second->id},
                     .distance = pair.word != NULL ? pair.word->distance
                                                   : vd_game_from_tape(surveyor->game, pair.gap),
                     .settled = pair.word != NULL};
  return pair;
}

VdReading vd_pair_at_best(const VdSurveyor *surveyor, const VdPair *pair)
{
  return (VdReading){pair->word != NULL
                         ? pair->word->distance
                         : vd_game_from_tape(surveyor->game, pair->gap - surveyor->tolerance)};
}

static void take_word(VdPair *pair)
{
  const VdLine *word = pair->word;
  const gboolean turned = word->pieces[0] != pair->pieces[0]->id;
  pair->due.blocked = word->blocked;
  pair->due.concealed[0] = word->concealed[turned];
  pair->due.concealed[1] = word->concealed[!turned];
  pair->least = pair->most =
      (VdReading){word->distance, word->blocked, {pair->due.concealed[0], pair->due.concealed[1]}};
}

void vd_pair_read(const VdSurveyor *surveyor, VdPair *pair)
{
  if (pair->read)
    return;
  pair->read = TRUE;
  if (pair->word != NULL) {
    take_word(pair);
    return;
  }

  const VdRelief *relief = surveyor->relief;
  const double tolerance = surveyor->tolerance;
  const VdPoint ends[] = {vd_piece_public_footprint(surveyor->game, pair->pieces[0]).centre,
                          vd_piece_public_footprint(surveyor->game, pair->pieces[1]).centre};
  VdDue *due = &pair->due;
  due->blocker = vd_relief_sight(relief, ends[0], ends[1]).blocker;
  due->blocked = due->blocker != NULL;
  const gboolean grazes = vd_relief_sight_is_marginal(relief, ends[0], ends[1], tolerance);
  pair->most = vd_pair_at_best(surveyor, pair);
  pair->most.blocked = due->blocked && !grazes;
  pair->least =
      (VdReading){vd_game_from_tape(surveyor->game, pair->gap + tolerance), due->blocked || grazes};
  for (int end = 0; end < 2; end++) {
    const gboolean on_border = vd_relief_cover_is_marginal(relief, ends[end], tolerance);
    due->concealed[end] = vd_relief_cover(relief, ends[end]) != NULL;
    pair->most.concealed[end] = due->concealed[end] && !on_border;
    pair->least.concealed[end] = due->concealed[end] || on_border;
  }
}

gboolean vd_pair_is_stale(const VdPair *pair)
{
  return pair->word == NULL && (pair->pieces[0]->old || pair->pieces[1]->old);
}
