#include "game/map/vd-due.h"

#include "base/vd-text.h"
#include "game/map/vd-footprints.h"
#include "rules/vd-card-rules.h"

#include <glib/gi18n.h>

const VdTerm vd_due_kinds[] = {
    {"contact", N_("Contact")},
    {"sighting", N_("Sighting")},
    {"overlap", N_("Overlap")},
    {NULL},
};

static char *name_end(const VdGame *game, const VdDue *due, int end)
{
  return vd_game_public_name(game, vd_game_piece(game, due->pieces[end]));
}

char *vd_due_title(const VdGame *game, const VdDue *due)
{
  const int seen = due->sighted[1] && !due->sighted[0];
  g_autofree char *first = name_end(game, due, seen);
  g_autofree char *second = name_end(game, due, !seen);
  /* Translators: two pieces. */
  return g_strdup_printf(due->sighted[0] != due->sighted[1] ? _("%s, seen by %s") : _("%s and %s"),
                         first, second);
}

char *vd_due_describe(const VdGame *game, const VdDue *due)
{
  g_autofree char *distance = vd_distance_format(due->distance);
  if (due->kind == VD_DUE_OVERLAP)
    return g_strdup(due->marginal ? _("The figures may overlap") : _("The figures overlap"));

  GString *text = g_string_new(distance);
  if (due->blocker != NULL)
    vd_text_add(text, ", ", C_("line of sight", "blocked by %s"), vd_ground_label(due->blocker));
  else
    vd_text_append(text, ", ", due->blocked ? _("view blocked") : _("in clear view"));
  for (int end = 0; end < 2; end++) {
    g_autofree char *name = name_end(game, due, end);
    const gboolean on_edge = due->kind == VD_DUE_SIGHTING && !due->blocked;
    if (due->concealed[end])
      vd_text_add(text, ", ", on_edge ? _("%s on the edge of cover") : _("%s concealed"), name);
    if (!due->settled && vd_game_piece(game, due->pieces[end])->old)
      vd_text_add(text, ", ", _("%s not found in the last photograph"), name);
  }
  return g_string_free(text, FALSE);
}

static gboolean is_at_a_slope(const VdRelief *relief, VdPoint at, double tolerance)
{
  for (int bearing = 0; bearing < 360; bearing += 30)
    if (vd_relief_level(relief, vd_point_along(at, bearing, tolerance)) !=
        vd_relief_level(relief, at))
      return TRUE;
  return FALSE;
}

/* A piece on an edge puts all its lines in doubt, and one drag settles them. */
char *vd_due_describe_doubt(const VdGame *game, const VdRelief *relief, const VdDue *due)
{
  const double tolerance = vd_game_to_tape(game, game->options->map_tolerance);
  if (due->kind == VD_DUE_OVERLAP)
    return g_strdup(_("Look at the table: do they overlap?"));
  const VdPoint ends[] = {
      vd_piece_public_footprint(game, vd_game_piece(game, due->pieces[0])).centre,
      vd_piece_public_footprint(game, vd_game_piece(game, due->pieces[1])).centre};
  const gboolean grazes = vd_relief_sight_is_marginal(relief, ends[0], ends[1], tolerance);
  for (int end = 0; end < 2; end++) {
    g_autofree char *name = name_end(game, due, end);
    if (vd_relief_cover_is_marginal(relief, ends[end], tolerance))
      return g_strdup_printf(
          _("%s is at the edge of cover. Check the line, or drag it clearly in or out."), name);
    if (grazes && is_at_a_slope(relief, ends[end], tolerance))
      return g_strdup_printf(
          _("%s is at the edge of a hill. Check the view, or drag it clearly on or off."), name);
  }
  return g_strdup(grazes ? _("The line grazes the ground. Check the view, and the distance.")
                         : _("Measure it with the tape."));
}

/* Two rules at one distance make one ring, with the label of the first. */
static void add_ring(GArray *rings, const VdGame *game, VdDistance distance, const char *label)
{
  const VdRing ring = {vd_game_to_tape(game, distance), label};
  guint place = 0;
  while (place < rings->len && g_array_index(rings, VdRing, place).distance < ring.distance - 1e-6)
    place++;
  if (distance.milli > 0 &&
      (place == rings->len || g_array_index(rings, VdRing, place).distance > ring.distance + 1e-6))
    g_array_insert_val(rings, place, ring);
}

static void add_marker_rings(GArray *rings, const VdGame *game, const VdPiece *marker)
{
  const VdOptions *options = game->options;
  const VdDistance farthest = options->night ? options->night_range : options->day_range;
  const double reach = farthest.milli >= 0 ? vd_game_to_tape(game, farthest) : G_MAXDOUBLE;
  const gboolean bonus =
      marker->unit->scout && vd_own_tables_hooked(game->own_tables, VD_HOOK_SPOTTING) == NULL;
  const double close = vd_game_to_tape(game, options->close_range) +
                       (bonus ? vd_game_to_tape(game, options->scout_bonus) : 0);
  if (close <= reach || !options->night)
    add_ring(rings, game, vd_distance_of(close, options->tape), _("Close range"));
  if (vd_game_to_tape(game, options->figure_range) <= reach)
    add_ring(rings, game, options->figure_range, _("Figure range"));
  add_ring(rings, game, farthest, options->night ? _("Range at night") : _("Range by day"));
}

static void add_card_rings(GArray *rings, const VdGame *game)
{
  const VdRules rules = vd_game_rules(game);
  add_ring(rings, game, game->options->figures_within, _("Figures"));
  add_ring(rings, game, game->options->open_within, _("Uncovered"));
  add_ring(rings, game, game->options->picket_range, _("Pickets"));
  for (VdBand band = VD_BAND_DUST; band <= VD_BAND_FLAGS; band++)
    add_ring(rings, game, vd_band_limit(&rules, band), vd_term_label(vd_bands, (int)band));
}

GArray *vd_rings_list(const VdGame *game, const VdPiece *piece)
{
  GArray *rings = g_array_new(FALSE, FALSE, sizeof(VdRing));
  if (piece->unit->kind == VD_KIND_MARKER) {
    add_marker_rings(rings, game, piece);
  } else if (piece->unit->kind == VD_KIND_CARD) {
    add_card_rings(rings, game);
  } else {
    add_ring(rings, game, game->options->block_range, _("Blocking range"));
    add_ring(rings, game, game->options->scout_range, _("Scouting range"));
  }
  return rings;
}
