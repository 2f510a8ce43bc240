#include "store/vd-stand-ins.h"

#include "base/vd-each.h"
#include "base/vd-limits.h"

#include <glib/gi18n.h>

/* A lost side or player need not cost the pieces. */
static void find_owners(VdGame *game, GPtrArray *losses)
{
  for (guint i = 0; i < game->pieces->len; i++) {
    VdPiece *piece = game->pieces->pdata[i];
    if (vd_game_side(game, piece->side) == NULL) {
      g_autoptr(VdSide) side = vd_side_new();
      side->id = piece->side;
      side->name = g_strdup_printf(_("Side %d"), side->id);
      side->colour = g_strdup("#5e5c64");
      side->emblem = (VdEmblem)((side->id - 1) % VD_MAX_SIDES);
      g_autofree char *sentence =
          g_strdup_printf(_("A side was lost. Its pieces now belong to “%s”."), side->name);
      if (vd_game_apply(game, &(VdEvent){VD_EVENT_SIDE, .child.side = side}, NULL))
        g_ptr_array_add(losses, g_steal_pointer(&sentence));
    }
    piece = game->pieces->pdata[i];
    if (vd_game_side_of_player(game, piece->player) != vd_game_side(game, piece->side))
      piece->player = 0;
  }
}

static void stretch(VdMap *size, int x, int y)
{
  size->width = CLAMP(x, MAX(size->width, 1000), VD_MAX_TABLE * 1000);
  size->depth = CLAMP(y, MAX(size->depth, 1000), VD_MAX_TABLE * 1000);
}

/* Nor need a lost size cost the ground and the positions. */
static void find_map_size(VdGame *game, GPtrArray *losses)
{
  if (game->map != NULL && game->map->width > 0)
    return;
  g_autoptr(VdMap) size = vd_map_new();
  VD_EACH (const VdPiece, piece, game->pieces)
    if (piece->pose != NULL)
      stretch(size, piece->pose->x, piece->pose->y);
  VD_EACH (const VdCommander, commander, game->commanders)
    stretch(size, commander->pose->x, commander->pose->y);
  for (guint i = 0; game->map != NULL && i < game->map->grounds->len; i++) {
    const GArray *corners = ((const VdGround *)game->map->grounds->pdata[i])->corners;
    for (guint k = 0; k + 1 < corners->len; k += 2)
      stretch(size, g_array_index(corners, int, k), g_array_index(corners, int, k + 1));
  }
  if (size->width > 0 && vd_game_apply(game, &(VdEvent){VD_EVENT_MAP, .child.map = size}, NULL))
    g_ptr_array_add(
        losses,
        g_strdup(
            _("The table’s size was lost, and is guessed from what is on the map. Check it.")));
}

void vd_stand_ins_add(VdGame *game, GPtrArray *losses)
{
  find_owners(game, losses);
  find_map_size(game, losses);
}
