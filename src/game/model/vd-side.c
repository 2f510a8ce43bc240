#include "game/model/vd-side.h"

#include "base/vd-dice.h"
#include "base/vd-error.h"
#include "base/vd-limits.h"

#include <glib/gi18n.h>

static const VdField PLAYER_FIELDS[] = {
    VD_FIELD("id", INT, VdPlayer, id, VD_FIELD_REQUIRED, 1, VD_MAX_ID),
    VD_FIELD("name", TEXT, VdPlayer, name, VD_FIELD_REQUIRED),
    VD_FIELD("briefing", TEXT, VdPlayer, briefing, VD_FIELD_MULTILINE),
    {NULL},
};
const VdShape vd_player_shape = {"player", sizeof(VdPlayer), PLAYER_FIELDS};

static gboolean check_side(gconstpointer value, GError **error)
{
  const VdSide *side = value;
  if (strlen(side->colour) != 7 || side->colour[0] != '#' ||
      strspn(side->colour + 1, "0123456789abcdefABCDEF") != 6)
    return vd_refuse(error, _("“%s” is not a colour such as #c01c28."), side->colour);
  return TRUE;
}

static const VdField SIDE_FIELDS[] = {
    VD_FIELD("id", INT, VdSide, id, VD_FIELD_REQUIRED, 1, VD_MAX_ID),
    VD_FIELD("name", TEXT, VdSide, name, VD_FIELD_REQUIRED),
    VD_FIELD("colour", TEXT, VdSide, colour, VD_FIELD_REQUIRED),
    VD_FIELD("emblem", TERM, VdSide, emblem, VD_FIELD_ALWAYS, .terms = vd_emblems),
    VD_FIELD("skill", TERM, VdSide, skill, VD_FIELD_ALWAYS, .fallback = VD_SKILL_AVERAGE,
             .terms = vd_skills),
    VD_FIELD("corps", INT, VdSide, corps, VD_FIELD_ALWAYS, 1, VD_MAX_COUNT, 1),
    VD_FIELD("briefing", TEXT, VdSide, briefing, VD_FIELD_MULTILINE),
    VD_FIELD("passphrase", TEXT, VdSide, passphrase, 0),
    VD_FIELD("allocation-die", INT, VdSide, allocation_die, .max = VD_DIE_FACES),
    VD_FIELD("die-was-typed", FLAG, VdSide, die_was_typed, 0),
    VD_FIELD("held-dummies", INT, VdSide, held_dummies, .max = VD_MAX_PIECES),
    VD_FIELD("deals", INT, VdSide, deals, .max = VD_MAX_ID),
    VD_FIELD("printed", FLAG, VdSide, printed, 0),
    VD_FIELD("players", LIST, VdSide, players, .max = VD_MAX_PLAYERS, .shape = &vd_player_shape),
    VD_FIELD("picture", CHILD, VdSide, picture, .shape = &vd_emblem_picture_shape),
    {NULL},
};
const VdShape vd_side_shape = {"side", sizeof(VdSide), SIDE_FIELDS, .check = check_side};
