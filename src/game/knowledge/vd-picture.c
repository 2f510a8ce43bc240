#include "game/knowledge/vd-picture.h"

#include "base/vd-text.h"
#include "view/vd-sketch.h"

#include <glib/gi18n.h>

VdUnit *vd_unit_new_as_placed(const VdUnit *unit)
{
  VdUnit *placed = vd_unit_new();
  placed->kind = unit->kind;
  placed->arm = unit->arm;
  vd_text_set(&placed->name, unit->name);
  for (guint i = 0; i < unit->components->len; i++)
    g_ptr_array_add(placed->components, vd_component_ref(unit->components->pdata[i]));
  return placed;
}

static char *describe_room(const VdUnit *unit, VdScale scale)
{
  int frontage = 0;
  int depth = 0;
  vd_sketch_measure(unit, &frontage, &depth);
  g_autofree char *wide = vd_distance_format_with_tape(vd_distance_of(frontage, VD_YARDS), scale);
  g_autofree char *deep = vd_distance_format_with_tape(vd_distance_of(depth, VD_YARDS), scale);
  return g_strdup_printf(_("%s wide, %s deep"), wide, deep);
}

VdPicture *vd_picture_new_of(const VdGame *game, const VdPiece *card, GArray *hits)
{
  VdPicture *picture = vd_picture_new();
  picture->title = vd_game_secret_name(game, card);
  picture->room = describe_room(card->unit, vd_game_scale(game));
  picture->colour = g_strdup(vd_game_side(game, card->side)->colour);
  picture->unit = vd_unit_ref(card->unit);
  picture->hits = hits != NULL ? g_array_copy(hits) : NULL;
  return picture;
}

GPtrArray *vd_record_list_pictures(const VdRecord *record, const VdGame *game)
{
  GPtrArray *pictures = vd_value_list_new();
  VD_EACH (const VdEvent, event, record->events) {
    const VdPiece *card = event->type == VD_EVENT_HITS ? vd_game_piece(game, event->piece) : NULL;
    if (card == NULL || card->state != VD_STATE_FIGURES || event->child.numbers == NULL ||
        event->child.numbers->len != card->unit->components->len)
      continue;
    VdPiece placed = *card;
    g_autoptr(VdUnit) unit = placed.unit = vd_unit_new_as_placed(card->unit);
    g_ptr_array_add(pictures, vd_picture_new_of(game, &placed, event->child.numbers));
  }
  return pictures;
}
