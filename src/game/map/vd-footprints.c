#include "game/map/vd-footprints.h"

#include "base/vd-each.h"
#include "base/vd-error.h"
#include "view/vd-sketch.h"

#include <glib/gi18n.h>
#include <math.h>

/* C2, in inches: the width of its front, and its depth, as a card is printed. */
static const double PAPER[][2] = {[VD_PAPER_CARD_FULL] = {8.5, 11}, [VD_PAPER_CARD_4X6] = {6, 4}};

enum { ABREAST = 4 };

double vd_game_to_tape(const VdGame *game, VdDistance distance)
{
  return vd_distance_in(distance, game->options->tape, vd_game_scale(game));
}

VdDistance vd_game_from_tape(const VdGame *game, double length)
{
  return vd_distance_of(ceil(length * 100 - 1e-6) / 100, game->options->tape);
}

VdRelief *vd_game_relief_new(const VdGame *game)
{
  return vd_relief_new(game->map, vd_game_to_tape(game, game->options->edge_depth));
}

gboolean vd_game_need_map(const VdGame *game, GError **error)
{
  return game->map != NULL ||
         vd_refuse(error, _("This scenario has no map. Give the table’s size first."));
}

VdPoint vd_game_clamp_point(const VdGame *game, VdPoint point)
{
  const VdPoint size = vd_map_size(game->map);
  return (VdPoint){CLAMP(point.x, 0, size.x), CLAMP(point.y, 0, size.y)};
}

gboolean vd_game_check_point(const VdGame *game, VdPoint point, GError **error)
{
  if (!vd_game_need_map(game, error))
    return FALSE;
  const VdPoint size = vd_map_size(game->map);
  if (point.x >= 0 && point.y >= 0 && point.x <= size.x && point.y <= size.y)
    return TRUE;
  /* Translators: two positions. With decimal commas, part each pair with a semicolon. */
  return vd_refuse(error, _("%g, %g is off the table, which runs from 0, 0 to %g, %g."), point.x,
                   point.y, size.x, size.y);
}

gboolean vd_game_need_pose(const VdGame *game, const VdPiece *piece, GError **error)
{
  if (!vd_game_need_map(game, error))
    return FALSE;
  g_autofree char *name = vd_game_public_name(game, piece);
  return piece->pose != NULL ||
         vd_refuse(error, _("The piece %s has no position on the map."), name);
}

void vd_card_room(const VdGame *game, const VdPiece *card, double *width, double *depth)
{
  int yards[2] = {card->unit->frontage, card->unit->depth};
  if (card->unit->components->len > 0)
    vd_sketch_measure(card->unit, &yards[0], &yards[1]);
  const gboolean known = yards[0] > 0 && yards[1] > 0;
  *width = known ? vd_game_to_tape(game, vd_distance_of(yards[0], VD_YARDS)) : 0;
  *depth = known ? vd_game_to_tape(game, vd_distance_of(yards[1], VD_YARDS)) : 0;
}

static int count_abreast(int stands)
{
  return stands <= ABREAST * ABREAST ? CLAMP(stands, 1, ABREAST) : (int)ceil(sqrt(stands));
}

static void size_stands(const VdGame *game, int stands, VdFootprint *footprint)
{
  const double size = vd_game_to_tape(game, game->options->stand_size);
  const int abreast = count_abreast(stands);
  const int ranks = (MAX(stands, 1) + abreast - 1) / abreast;
  footprint->width = size * abreast;
  footprint->depth = size * ranks;
}

static void size_card(const VdGame *game, const VdPiece *card, VdFootprint *footprint)
{
  if (card->state == VD_STATE_FIGURES)
    vd_card_room(game, card, &footprint->width, &footprint->depth);
  if (footprint->width > 0)
    return;
  const double *paper = PAPER[game->options->card_size];
  footprint->width = vd_game_to_tape(game, vd_distance_of(paper[0], VD_INCHES));
  footprint->depth = vd_game_to_tape(game, vd_distance_of(paper[1], VD_INCHES));
}

VdFootprint vd_piece_footprint(const VdGame *game, const VdPiece *piece, const VdPose *pose)
{
  VdFootprint footprint = {.round = piece->unit->kind == VD_KIND_MARKER || piece->counter};
  if (pose != NULL) {
    footprint.centre = vd_pose_point(pose);
    footprint.facing = pose->facing;
  }
  if (footprint.round)
    footprint.width = footprint.depth = vd_game_to_tape(game, game->options->marker_base);
  else if (piece->unit->kind == VD_KIND_CARD)
    size_card(game, piece, &footprint);
  else
    size_stands(game, piece->unit->stands, &footprint);
  return footprint;
}

VdFootprint vd_piece_public_footprint(const VdGame *game, const VdPiece *piece)
{
  VdFootprint footprint = vd_piece_footprint(game, piece, piece->pose);
  if (piece->unit->kind != VD_KIND_HIDDEN || piece->state != VD_STATE_FIGURES)
    return footprint;
  size_stands(game, piece->unit->stands - vd_piece_count_hidden(piece), &footprint);
  if (piece->shown_x >= 0)
    footprint.centre = (VdPoint){piece->shown_x / 1000.0, piece->shown_y / 1000.0};
  return footprint;
}

GArray *vd_element_list_stands(const VdGame *game, const VdPiece *element)
{
  const VdFootprint all = vd_piece_footprint(game, element, element->pose);
  const double size = vd_game_to_tape(game, game->options->stand_size);
  const int abreast = count_abreast(element->unit->stands);
  GArray *stands = g_array_new(FALSE, FALSE, sizeof(VdPoint));
  for (int i = 0; i < element->unit->stands; i++) {
    const int rank = i / abreast;
    const VdPoint middle =
        vd_point_along(all.centre, all.facing, all.depth / 2 - (rank + 0.5) * size);
    const VdPoint stand =
        vd_point_along(middle, all.facing + 90, (i % abreast + 0.5) * size - all.width / 2);
    g_array_append_val(stands, stand);
  }
  return stands;
}

const VdPlot *vd_piece_plot(const VdGame *game, const VdPiece *piece)
{
  const VdPlot *plot = piece->plot;
  for (guint i = game->plots->len; i-- > 0;) {
    const VdPlot *written = game->plots->pdata[i];
    if (written->piece == piece->id) {
      plot = written->id > piece->plots_done ? written : NULL;
      break;
    }
  }
  return game->map != NULL && plot != NULL && plot->pose != NULL && piece->state != VD_STATE_REMOVED
             ? plot
             : NULL;
}

const VdPose *vd_game_commander_pose(const VdGame *game, VdWho who)
{
  VD_EACH (const VdCommander, commander, game->commanders)
    if (game->map != NULL && commander->side == who.side && commander->player == who.player)
      return commander->pose;
  return NULL;
}
