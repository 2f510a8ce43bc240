#include "tags/vd-tag-ids.h"

#include "base/vd-dice.h"
#include "base/vd-each.h"
#include "base/vd-error.h"
#include "base/vd-limits.h"
#include "game/model/vd-spare.h"
#include "rules/vd-contact.h"

#include <glib/gi18n.h>

/* Paper that is already printed depends on all of these. */
enum { KEPT_FOR_SPARES = 16, QUARTER = VD_MAX_TAGGED / 4 };
static const struct {
  int start;
  int step;
} RUNS[VD_MAX_SIDES] = {
    {0, 1},        {VD_MAX_TAGGED - 1, -1}, {2 * QUARTER, -1}, {2 * QUARTER + 1, 1},
    {QUARTER, -1}, {QUARTER + 1, 1},        {3 * QUARTER, -1}, {3 * QUARTER + 1, 1},
};

typedef struct {
  int side; /* 0 while the tag is free. */
  int number;
} Holder;

struct VdTagIds {
  Holder holders[VD_MAX_TAGGED];
};

static int shuffled(const VdGame *game, int side, int number)
{
  int numbers[VD_SET_MARKERS];
  for (int i = 0; i < VD_SET_MARKERS; i++)
    numbers[i] = i + 1;
  VdDice dice = {game->tag_seed != NULL ? game->tag_seed : game->seed, "tags", side};
  vd_dice_shuffle(&dice, numbers, VD_SET_MARKERS);
  return numbers[number - 1];
}

static int place_in_run(const VdGame *game, int side, int number)
{
  const int spare = number - VD_FIRST_SPARE;
  if (spare >= 0)
    return spare < KEPT_FOR_SPARES ? spare : 2 * QUARTER + KEPT_FOR_SPARES - spare;
  if (game->options->numbering == VD_NUMBERING_SET_OF_40 && number <= VD_SET_MARKERS)
    number = shuffled(game, side, number);
  return KEPT_FOR_SPARES + number - 1;
}

/* FALSE if every tag is taken. */
static gboolean give(VdTagIds *ids, const VdGame *game, int side, int number)
{
  const int run = (side - 1) % VD_MAX_SIDES;
  const int first = place_in_run(game, side, number);
  for (int place = first; place < first + VD_MAX_TAGGED; place++) {
    const int slot = (RUNS[run].start + RUNS[run].step * place) % VD_MAX_TAGGED;
    Holder *holder = &ids->holders[slot < 0 ? slot + VD_MAX_TAGGED : slot];
    if (holder->side == 0) {
      *holder = (Holder){side, number};
      return TRUE;
    }
  }
  return FALSE;
}

VdTagIds *vd_tag_ids_new(const VdGame *game, GError **error)
{
  g_autoptr(VdTagIds) ids = g_new0(VdTagIds, 1);
  VD_EACH (const VdPiece, piece, game->pieces) {
    if (piece->number != 0 && !give(ids, game, piece->side, piece->number)) {
      vd_fail(error, VD_ERROR_LIMIT,
              _("There are only %d different tags, and %d are kept for the posts. So a game with "
                "tags can have at most %d cards and markers."),
              VD_TAG_IDS, VD_MAX_POSTS, VD_MAX_TAGGED);
      return NULL;
    }
  }
  VD_EACH (const VdSide, side, game->sides) {
    g_autoptr(GArray) spares = vd_game_list_spare_numbers(game, side->id, KEPT_FOR_SPARES);
    for (guint i = 0; i < spares->len; i++)
      give(ids, game, side->id, g_array_index(spares, int, i));
  }
  return g_steal_pointer(&ids);
}

void vd_tag_ids_free(VdTagIds *ids)
{
  g_free(ids);
}

int vd_tag_ids_get(const VdTagIds *ids, int side, int number)
{
  for (int slot = 0; slot < VD_MAX_TAGGED; slot++)
    if (ids->holders[slot].side == side && ids->holders[slot].number == number)
      return VD_MAX_POSTS + slot;
  return 0;
}
