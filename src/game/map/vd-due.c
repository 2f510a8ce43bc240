#include "game/map/vd-due-lines.h"

#include "base/vd-each.h"
#include "game/map/vd-batches.h"
#include "game/map/vd-footprints.h"
#include "rules/vd-contact.h"

static gboolean both_are(const VdPiece *first, const VdPiece *second, VdKind kind)
{
  return first->unit->kind == kind && second->unit->kind == kind;
}

typedef struct {
  VdState states[2];
} Contact;

/* M4 to M7: what two markers in those states would become, if real. One that has been removed was a
 * dummy. */
static Contact contact_at(const VdOptions *options, Contact now, VdReading reading, gboolean scout)
{
  const VdMarker markers[] = {{now.states[0] != VD_STATE_REMOVED, reading.concealed[0], scout},
                              {now.states[1] != VD_STATE_REMOVED, reading.concealed[1]}};
  VdDistance limit = {0};
  if (vd_contact_detect(options, markers[0], markers[1], reading.distance, reading.blocked,
                        &limit) > VD_DETECTED_IN_SIGHT)
    return now;
  for (int end = 0; end < 2; end++)
    now.states[end] = MAX(
        now.states[end], vd_contact_result(options, markers[end], markers[!end], reading.distance));
  return now;
}

static gboolean differ(Contact a, Contact b)
{
  return a.states[0] != b.states[0] || a.states[1] != b.states[1];
}

/* That a marker is a scout is a secret too, so the tape is asked for at either close range. */
static gboolean contact_is_marginal(const VdOptions *options, Contact now, const VdPair *pair)
{
  for (gboolean scout = FALSE; scout <= TRUE; scout++)
    if (differ(contact_at(options, now, pair->least, scout),
               contact_at(options, now, pair->most, scout)))
      return TRUE;
  return FALSE;
}

static gboolean contact_is_due(const VdSurveyor *surveyor, VdPair *pair)
{
  const VdOptions *options = surveyor->game->options;
  const Contact now = {{pair->pieces[0]->state, pair->pieces[1]->state}};
  if (!differ(now, contact_at(options, now, vd_pair_at_best(surveyor, pair), TRUE)))
    return FALSE;
  vd_pair_read(surveyor, pair);
  const gboolean scout = pair->pieces[0]->unit->scout || pair->pieces[1]->unit->scout;
  const gboolean marginal = contact_is_marginal(options, now, pair);
  pair->due.kind = VD_DUE_CONTACT;
  pair->due.marginal = marginal || vd_pair_is_stale(pair);
  return marginal || differ(now, contact_at(options, now, pair->most, scout));
}

/* C12 is about the moment of placing: whoever has marched on a later turn is the players' care. */
static gboolean was_placed_beside(const VdPiece *figures, const VdPiece *neighbour)
{
  return figures->placed_turn >= MAX(neighbour->moved_turn, neighbour->unit->arrives);
}

static gboolean may_overlap(const VdPiece *first, const VdPiece *second)
{
  return both_are(first, second, VD_KIND_CARD) &&
         (was_placed_beside(first, second) || was_placed_beside(second, first)) &&
         first->crowded_by != second->id && second->crowded_by != first->id;
}

static gboolean overlap_is_due(const VdSurveyor *surveyor, VdPair *pair)
{
  const double slack = 1e-6;
  pair->due.kind = VD_DUE_OVERLAP;
  pair->due.marginal =
      pair->word == NULL && (pair->gap > -surveyor->tolerance - slack || vd_pair_is_stale(pair));
  return pair->word != NULL ? pair->word->distance.milli == 0
                            : pair->gap < surveyor->tolerance - slack;
}

/* A new array of borrowed pieces. */
static GPtrArray *list_on_table(const VdGame *game)
{
  GPtrArray *pieces = g_ptr_array_new();
  g_autoptr(GPtrArray) all = vd_game_list_as_on_table(game, 0);
  VD_EACH (VdPiece, piece, all)
    if (piece->pose != NULL && piece->state != VD_STATE_HIDDEN && vd_game_is_present(game, piece))
      g_ptr_array_add(pieces, piece);
  return pieces;
}

static gboolean is_unplaced_card(const VdPiece *piece)
{
  return piece->unit->kind == VD_KIND_CARD && piece->state != VD_STATE_FIGURES;
}

typedef struct {
  GArray *contacts; /* VdDue, like the overlaps */
  GArray *overlaps;
  GArray *sightings; /* VdPair: all that might be due */
} Lists;

static void sort_pair(const VdSurveyor *surveyor, const VdPiece *first, const VdPiece *second,
                      const Lists *lists)
{
  const gboolean friends = first->side == second->side;
  const gboolean markers = both_are(first, second, VD_KIND_MARKER);
  if (friends ? !may_overlap(first, second)
              : !markers && !is_unplaced_card(first) && !is_unplaced_card(second))
    return;
  VdPair pair = vd_pair_of(surveyor, first, second);
  if (pair.word != NULL && pair.word->skip)
    return;
  const gboolean by_table = !friends && surveyor->spotting != NULL;
  if (by_table && !vd_pair_spotting_is_due(surveyor, surveyor->spotting, &pair))
    return;
  if (!friends && !markers)
    g_array_append_val(lists->sightings, pair);
  else if (friends ? overlap_is_due(surveyor, &pair) : by_table || contact_is_due(surveyor, &pair))
    g_array_append_val(friends ? lists->overlaps : lists->contacts, pair.due);
}

static void add_outstanding(const VdSurveyor *surveyor, const Lists *lists)
{
  const VdGame *game = surveyor->game;
  VD_EACH (const VdLine, line, game->lines) {
    const VdPiece *first = vd_game_piece(game, line->pieces[0]);
    const VdPiece *second = vd_game_piece(game, line->pieces[1]);
    if (line->outstanding && game->turn < line->lapses && first != NULL && second != NULL &&
        first->pose != NULL && second->pose != NULL &&
        (first->state == VD_STATE_REMOVED) != (second->state == VD_STATE_REMOVED))
      sort_pair(surveyor, first, second, lists);
  }
}

static VdSurveyor surveyor_of(const VdGame *game, const VdRelief *relief, GHashTable *settled)
{
  return (VdSurveyor){game, relief, vd_game_to_tape(game, game->options->map_tolerance), settled,
                      vd_own_tables_hooked(game->own_tables, VD_HOOK_SPOTTING)};
}

GArray *vd_due_list(const VdGame *game)
{
  GArray *due = g_array_new(FALSE, FALSE, sizeof(VdDue));
  if (game->map == NULL)
    return due;
  g_autoptr(VdRelief) relief = vd_game_relief_new(game);
  g_autoptr(GHashTable) settled = vd_surveyor_index_lines(game);
  const VdSurveyor surveyor = surveyor_of(game, relief, settled);
  g_autoptr(GPtrArray) pieces = list_on_table(game);
  g_autoptr(GArray) overlaps = g_array_new(FALSE, FALSE, sizeof(VdDue));
  g_autoptr(GArray) sightings = g_array_new(FALSE, FALSE, sizeof(VdPair));
  const Lists lists = {due, overlaps, sightings};
  add_outstanding(&surveyor, &lists);
  for (guint i = 0; i < pieces->len; i++)
    for (guint k = i + 1; k < pieces->len; k++)
      sort_pair(&surveyor, pieces->pdata[i], pieces->pdata[k], &lists);

  if (surveyor.spotting == NULL)
    vd_pairs_mark_sightings(&surveyor, sightings);
  for (guint i = 0; i < sightings->len; i++) {
    const VdDue *line = &g_array_index(sightings, VdPair, i).due;
    if (line->sighted[0] || line->sighted[1])
      g_array_append_val(due, *line);
  }
  return g_array_append_vals(due, overlaps->data, overlaps->len);
}

VdDue vd_due_measure(const VdGame *game, const VdRelief *relief, const VdPiece *piece,
                     const VdPiece *other)
{
  const VdSurveyor surveyor = surveyor_of(game, relief, NULL);
  VdPair pair = vd_pair_of(&surveyor, piece, other);
  vd_pair_read(&surveyor, &pair);
  const gboolean markers = both_are(piece, other, VD_KIND_MARKER);
  const Contact unknown = {{VD_STATE_UNKNOWN, VD_STATE_UNKNOWN}};
  pair.due.kind = markers ? VD_DUE_CONTACT : VD_DUE_SIGHTING;
  pair.due.marginal = pair.least.blocked != pair.most.blocked;
  if (piece->side != other->side && markers)
    pair.due.marginal |= contact_is_marginal(game->options, unknown, &pair);
  else if (piece->side != other->side && (is_unplaced_card(piece) || is_unplaced_card(other)))
    pair.due.marginal |= vd_pair_first_sighting_is_marginal(game, &pair);
  return pair.due;
}
