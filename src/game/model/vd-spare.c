#include "game/model/vd-spare.h"

#include "base/vd-limits.h"

GArray *vd_game_list_spare_numbers(const VdGame *game, int side, guint count)
{
  g_autofree guint8 *taken = g_new0(guint8, VD_MAX_NUMBER + 1);
  VD_EACH (const VdPiece, piece, game->pieces)
    taken[piece->number] |= piece->side == side;
  GArray *numbers = g_array_new(FALSE, FALSE, sizeof(int));
  for (int number = VD_FIRST_SPARE; number <= VD_MAX_NUMBER && numbers->len < count; number++)
    if (!taken[number])
      g_array_append_val(numbers, number);
  return numbers;
}
