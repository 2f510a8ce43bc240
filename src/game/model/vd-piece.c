#include "game/model/vd-piece.h"

#include "base/vd-error.h"
#include "base/vd-limits.h"

#include <glib/gi18n.h>

static gboolean check_piece(gconstpointer value, GError **error)
{
  const VdPiece *piece = value;
  if (piece->number != 0 && piece->unit->kind == VD_KIND_HIDDEN)
    return vd_refuse(error, _("A hidden element gets no number, since a gap would betray it."));
  return TRUE;
}

static const VdField FIELDS[] = {
    VD_FIELD("id", INT, VdPiece, id, VD_FIELD_REQUIRED, 1, VD_MAX_ID),
    VD_FIELD("side", INT, VdPiece, side, VD_FIELD_REQUIRED, 1, VD_MAX_ID),
    VD_FIELD("player", INT, VdPiece, player, .max = VD_MAX_ID),
    VD_FIELD("number", INT, VdPiece, number, .max = VD_MAX_NUMBER),
    VD_FIELD("fixed", FLAG, VdPiece, fixed, 0),
    VD_FIELD("unit", CHILD, VdPiece, unit, VD_FIELD_REQUIRED, .shape = &vd_unit_shape),
    VD_FIELD("pose", CHILD, VdPiece, pose, .shape = &vd_pose_shape),
    VD_FIELD("old", FLAG, VdPiece, old, 0),
    VD_FIELD("plot", CHILD, VdPiece, plot, .shape = &vd_plot_shape),
    VD_FIELD("state", TERM, VdPiece, state, VD_FIELD_TRANSIENT, .terms = vd_states),
    VD_FIELD("ticks", INT, VdPiece, ticks, VD_FIELD_TRANSIENT),
    VD_FIELD("hits", NUMBERS, VdPiece, hits, VD_FIELD_TRANSIENT),
    VD_FIELD("counter", FLAG, VdPiece, counter, VD_FIELD_TRANSIENT),
    VD_FIELD("figures-after", INT, VdPiece, figures_after, VD_FIELD_TRANSIENT),
    VD_FIELD("crowded-by", INT, VdPiece, crowded_by, VD_FIELD_TRANSIENT),
    VD_FIELD("crowded-since", INT, VdPiece, crowded_since, VD_FIELD_TRANSIENT),
    VD_FIELD("acted-round", INT, VdPiece, acted_round, VD_FIELD_TRANSIENT),
    VD_FIELD("unseen", INT, VdPiece, unseen, VD_FIELD_TRANSIENT),
    VD_FIELD("seen-in", TEXT, VdPiece, seen_in, VD_FIELD_TRANSIENT),
    VD_FIELD("moved-turn", INT, VdPiece, moved_turn, VD_FIELD_TRANSIENT, .fallback = -1),
    VD_FIELD("masked", FLAG, VdPiece, masked, VD_FIELD_TRANSIENT),
    VD_FIELD("distance", DISTANCE, VdPiece, distance, VD_FIELD_TRANSIENT),
    VD_FIELD("blocked", FLAG, VdPiece, blocked, VD_FIELD_TRANSIENT),
    VD_FIELD("measured-turn", INT, VdPiece, measured_turn, VD_FIELD_TRANSIENT, .fallback = -1),
    VD_FIELD("best-band", TERM, VdPiece, best_band, VD_FIELD_TRANSIENT, .fallback = VD_BAND_NONE,
             .terms = vd_bands),
    VD_FIELD("seen-by-real", FLAG, VdPiece, seen_by_real, VD_FIELD_TRANSIENT),
    VD_FIELD("told", LIST, VdPiece, told, VD_FIELD_TRANSIENT),
    VD_FIELD("placed-turn", INT, VdPiece, placed_turn, VD_FIELD_TRANSIENT, .fallback = -1),
    VD_FIELD("shown-x", INT, VdPiece, shown_x, VD_FIELD_TRANSIENT, .fallback = -1),
    VD_FIELD("shown-y", INT, VdPiece, shown_y, VD_FIELD_TRANSIENT, .fallback = -1),
    VD_FIELD("left-map", FLAG, VdPiece, left_map, VD_FIELD_TRANSIENT),
    VD_FIELD("plots-done", INT, VdPiece, plots_done, VD_FIELD_TRANSIENT),
    {NULL},
};
const VdShape vd_piece_shape = {"piece", sizeof(VdPiece), FIELDS, .check = check_piece};

int vd_piece_count_hidden(const VdPiece *piece)
{
  if (piece->state == VD_STATE_HIDDEN)
    return piece->unit->stands;
  return piece->state == VD_STATE_FIGURES ? MIN(piece->unseen, piece->unit->stands) : 0;
}

VdPiece *vd_piece_new_entry(int id, const VdPiece *owner, VdUnit *unit)
{
  VdPiece *piece = vd_piece_new();
  piece->id = id;
  piece->side = owner->side;
  piece->player = owner->player;
  piece->unit = unit;
  return piece;
}
