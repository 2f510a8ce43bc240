#include "game/map/vd-due-lines.h"

#include "base/vd-each.h"
#include "game/model/vd-actor.h"
#include "rules/vd-card-rules.h"

/*
 * C7, C8. Most lines to a card add nothing to a nearer one, so only those are due that tell their
 * listener more, or uncover the card. But every observer that is near enough to call for the
 * figures is due, since only the ruling may ask whether it is real (C6).
 */

typedef struct {
  int detail; /* 0 for nothing, and then one more for each band. */
  gboolean open;
  gboolean figures;
} Outcome;

/* What one listener has of one card, or will have by the lines that are certain. */
typedef struct {
  VdWho who;
  Outcome has;
} Listener;

typedef struct {
  const VdSurveyor *surveyor;
  const VdPiece *card;
  GPtrArray *seen;   /* VdSeen, of this card */
  GArray *listeners; /* Listener */
} Card;

/* The bands nearer than `flags` are told with the figures. */
static int detail_of(VdBand band)
{
  return band == VD_BAND_NONE ? 0 : (int)MIN(band, VD_BAND_FLAGS) + 1;
}

static Outcome outcome_of(const VdGame *game, VdReading reading)
{
  const VdRules rules = vd_game_rules(game);
  VdDistance limit = {0};
  const VdState state =
      vd_sight_deploy(game->options, (VdSightLine){reading.distance, reading.blocked}, &limit);
  return (Outcome){reading.blocked ? 0 : detail_of(vd_band_at(&rules, reading.distance)),
                   state != VD_STATE_COVERED, state == VD_STATE_FIGURES};
}

static Outcome join(Outcome a, Outcome b)
{
  return (Outcome){MAX(a.detail, b.detail), a.open || b.open, a.figures || b.figures};
}

static gboolean is_same(Outcome a, Outcome b)
{
  return a.detail == b.detail && a.open == b.open && a.figures == b.figures;
}

gboolean vd_pair_first_sighting_is_marginal(const VdGame *game, const VdPair *pair)
{
  return !is_same(outcome_of(game, pair->least), outcome_of(game, pair->most));
}

static Listener *find_listener(Card *card, VdWho who)
{
  for (guint i = 0; i < card->listeners->len; i++)
    if (vd_who_equal(g_array_index(card->listeners, Listener, i).who, who))
      return &g_array_index(card->listeners, Listener, i);
  Listener listener = {who, {.open = card->card->state != VD_STATE_COVERED}};
  VD_EACH (const VdSeen, seen, card->seen)
    if (seen->side == who.side && (seen->player == 0 || seen->player == who.player))
      listener.has.detail = MAX(listener.has.detail, detail_of(seen->band));
  g_array_append_val(card->listeners, listener);
  return &g_array_index(card->listeners, Listener, card->listeners->len - 1);
}

static gboolean figures_are_coming(const VdGame *game, const VdPiece *card, VdWho who)
{
  VD_EACH (const VdCourier, courier, game->couriers)
    if (courier->piece == card->id && !courier->report_only && courier->side == who.side)
      return TRUE;
  /* A side does not know whether the courier is still riding. */
  return card->figures_after != 0 ||
         (game->masked && game->options->sighting == VD_SIGHTING_COURIER);
}

/* A call that came to nothing, as when its courier was lost, is made again on a later turn. */
static gboolean has_called(const Card *card, const VdPiece *observer)
{
  const VdGame *game = card->surveyor->game;
  VD_EACH (const VdSeen, seen, card->seen)
    if (seen->figures && seen->side == observer->side &&
        (seen->observer == observer->id || seen->observer == 0) &&
        (seen->turn == game->turn ||
         figures_are_coming(game, card->card, vd_piece_owner(observer))))
      return TRUE;
  return FALSE;
}

static void consider(Card *card, VdPair *pair, gboolean take_marginal)
{
  const VdGame *game = card->surveyor->game;
  const int end = pair->pieces[1] == card->card;
  const VdPiece *observer = pair->pieces[!end];
  Listener *listener = find_listener(card, vd_piece_owner(observer));
  const Outcome best = outcome_of(game, vd_pair_at_best(card->surveyor, pair));
  Outcome has = listener->has;
  has.figures = best.figures && has_called(card, observer);
  if (pair->due.sighted[end] || is_same(join(best, has), has))
    return;

  vd_pair_read(card->surveyor, pair);
  const Outcome least = join(outcome_of(game, pair->least), has);
  const Outcome most = join(outcome_of(game, pair->most), has);
  const gboolean marginal = !is_same(least, most) || vd_pair_is_stale(pair);
  if (is_same(most, has) || (marginal && !take_marginal))
    return;
  pair->due.kind = VD_DUE_SIGHTING;
  pair->due.sighted[end] = TRUE;
  pair->due.marginal |= marginal;
  if (!marginal)
    listener->has = least;
}

static int compare_gaps(gconstpointer a, gconstpointer b)
{
  const double first = (*(const VdPair *const *)a)->gap;
  const double second = (*(const VdPair *const *)b)->gap;
  return (first > second) - (first < second);
}

static void mark_card(const VdSurveyor *surveyor, const VdPiece *piece, GPtrArray *lines)
{
  g_autoptr(GPtrArray) seen = g_ptr_array_new();
  g_autoptr(GArray) listeners = g_array_new(FALSE, FALSE, sizeof(Listener));
  Card card = {surveyor, piece, seen, listeners};
  VD_EACH (VdSeen, each, surveyor->game->seen)
    if (each->card == piece->id)
      g_ptr_array_add(seen, each);
  g_ptr_array_sort(lines, compare_gaps);
  /* What is certain comes first, since it may make a marginal line needless. */
  for (int pass = 0; pass < 2; pass++)
    VD_EACH (VdPair, pair, lines)
      consider(&card, pair, pass == 1);
}

void vd_pairs_mark_sightings(const VdSurveyor *surveyor, GArray *pairs)
{
  g_autoptr(GHashTable) cards =
      g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_ptr_array_unref);
  for (guint i = 0; i < 2 * pairs->len; i++) {
    VdPair *pair = &g_array_index(pairs, VdPair, i / 2);
    const VdPiece *piece = pair->pieces[i % 2];
    if (piece->unit->kind != VD_KIND_CARD || piece->state == VD_STATE_FIGURES)
      continue;
    if (!g_hash_table_contains(cards, piece))
      g_hash_table_insert(cards, (gpointer)piece, g_ptr_array_new());
    g_ptr_array_add(g_hash_table_lookup(cards, piece), pair);
  }
  VD_EACH (const VdPiece, piece, surveyor->game->pieces)
    if (g_hash_table_contains(cards, piece))
      mark_card(surveyor, piece, g_hash_table_lookup(cards, piece));
}
