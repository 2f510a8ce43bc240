#include "game/knowledge/vd-measuring.h"

#include "base/vd-text.h"
#include "rules/vd-card-rules.h"

#include <glib/gi18n.h>
#include <math.h>

static double on_tape(const VdGame *game, VdDistance distance)
{
  return vd_distance_in(distance, game->options->tape, vd_game_scale(game));
}

static VdDistance to_a_tenth(const VdGame *game, double tape)
{
  return vd_distance_of(round(MIN(tape, VD_MAX_DISTANCE) * 10) / 10, game->options->tape);
}

gboolean vd_card_last_distance(const VdGame *game, const VdPiece *card, VdDistance *tape)
{
  *tape = to_a_tenth(game, on_tape(game, card->distance));
  return card->measured_turn >= 0;
}

static gboolean is_settled(const VdGame *game, const VdPiece *card)
{
  if (card->unit->kind != VD_KIND_CARD || card->state >= VD_STATE_FIGURES ||
      !vd_game_is_present(game, card) || card->figures_after != 0)
    return TRUE;
  for (guint i = 0; card->state == VD_STATE_OPEN && i < game->couriers->len; i++) {
    const VdCourier *courier = game->couriers->pdata[i];
    if (courier->piece == card->id && !courier->report_only)
      return TRUE;
  }
  return FALSE;
}

/* A spotting table is rolled on every turn, as far as its last range and the eye both reach. */
static double cut_to_bands(const VdGame *game, const VdOwnTable *table, VdDistance sight)
{
  VdDistance last = {0};
  const gboolean ends = vd_own_table_is_by_range(table) &&
                        vd_heading_limit(table->columns->pdata[table->columns->len - 1], &last) &&
                        last.milli >= 0;
  return ends ? MIN(on_tape(game, sight), on_tape(game, last)) : on_tape(game, sight);
}

/* C7, C8. The bands nearer than `flags` are told with the figures. */
static double next_in_clear_view(const VdGame *game, const VdPiece *card)
{
  const VdRules rules = vd_game_rules(game);
  const VdOwnTable *table = vd_own_tables_hooked(game->own_tables, VD_HOOK_SPOTTING);
  if (table != NULL)
    return cut_to_bands(game, table, vd_band_limit(&rules, VD_BAND_DUST));
  const gboolean covered = card->state == VD_STATE_COVERED;
  double next = on_tape(game, game->options->figures_within);
  if (covered)
    next = MAX(next, on_tape(game, game->options->open_within));
  for (int band = covered ? VD_BAND_DUST : VD_BAND_MASSES; band <= VD_BAND_FLAGS; band++)
    if (!vd_band_reaches(card->best_band, (VdBand)band))
      next = MAX(next, on_tape(game, vd_band_limit(&rules, (VdBand)band)));
  return next;
}

static double next_if_blocked(const VdGame *game, const VdPiece *card)
{
  const VdOwnTable *table = vd_own_tables_hooked(game->own_tables, VD_HOOK_SPOTTING);
  if (table != NULL)
    return cut_to_bands(game, table, game->options->picket_range);
  return card->state == VD_STATE_COVERED ? on_tape(game, game->options->picket_range) : 0;
}

gboolean vd_card_next_distance(const VdGame *game, const VdPiece *card, VdDistance *tape)
{
  const double by_pickets = card->blocked ? next_if_blocked(game, card) : 0;
  *tape = to_a_tenth(game, by_pickets > 0 ? by_pickets : next_in_clear_view(game, card));
  return !is_settled(game, card);
}

gboolean vd_card_is_worth_measuring(const VdGame *game, const VdPiece *card)
{
  /* The map measures the cards that are on it. */
  if (card->pose != NULL || card->measured_turn == game->turn || is_settled(game, card))
    return FALSE;
  const double closed =
      2 * on_tape(game, game->options->card_move) * (game->turn - card->measured_turn);
  return card->measured_turn < 0 ||
         on_tape(game, card->distance) - closed <=
             MAX(next_in_clear_view(game, card), next_if_blocked(game, card)) + 1e-6;
}

/* Cards that were never measured come first, and the others by their next distance. */
enum { NEVER_MEASURED = -1 };

static int compare_keys(gconstpointer a, gconstpointer b, gpointer unused)
{
  return GPOINTER_TO_INT(a) - GPOINTER_TO_INT(b);
}

static void add_line(GString *text, const VdGame *game, int milli, GArray *numbers)
{
  g_autofree char *list =
      vd_phrase_to_text(VD_WORDS(PIECES, .numbers = numbers), vd_game_scale(game));
  g_autofree char *distance = vd_distance_format((VdDistance){MAX(milli, 0), game->options->tape});
  g_autofree char *line = milli == NEVER_MEASURED
                              /* Translators: the numbers of some cards. */
                              ? g_strdup_printf(_("Not yet measured: %s"), g_strchug(list))
                              /* Translators: a distance, and the numbers of some cards. */
                              : g_strdup_printf(_("If within %s: %s"), distance, g_strchug(list));
  vd_text_append(text, "\n", line);
}

char *vd_cards_describe_worth_measuring(const VdGame *game, const GPtrArray *pieces)
{
  g_autoptr(GTree) lines = g_tree_new_full(compare_keys, NULL, NULL, (GDestroyNotify)g_array_unref);
  VD_EACH (const VdPiece, card, pieces) {
    if (card->number == 0 || !vd_card_is_worth_measuring(game, card))
      continue;
    VdDistance next = {NEVER_MEASURED};
    if (card->measured_turn >= 0)
      vd_card_next_distance(game, card, &next);
    if (g_tree_lookup(lines, GINT_TO_POINTER(next.milli)) == NULL)
      g_tree_insert(lines, GINT_TO_POINTER(next.milli), g_array_new(FALSE, FALSE, sizeof(int)));
    g_array_append_val(g_tree_lookup(lines, GINT_TO_POINTER(next.milli)), card->number);
  }
  GString *text = g_string_new(NULL);
  for (GTreeNode *node = g_tree_node_first(lines); node != NULL; node = g_tree_node_next(node))
    add_line(text, game, GPOINTER_TO_INT(g_tree_node_key(node)), g_tree_node_value(node));
  return g_string_free(text, text->len == 0);
}
