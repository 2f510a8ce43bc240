#include "game/model/vd-dispatch.h"

#include "base/vd-limits.h"

static const VdField FIELDS[] = {
    VD_FIELD("id", INT, VdDispatch, id, .max = VD_MAX_ID),
    VD_FIELD("token", TEXT, VdDispatch, token, 0),
    VD_FIELD("turn", INT, VdDispatch, turn, VD_FIELD_REQUIRED, .max = VD_MAX_TURN),
    VD_FIELD("from", TEXT, VdDispatch, from, VD_FIELD_REQUIRED),
    VD_FIELD("from-side", INT, VdDispatch, writer.side, VD_FIELD_REQUIRED, 1, VD_MAX_ID),
    VD_FIELD("from-player", INT, VdDispatch, writer.player, .max = VD_MAX_ID),
    VD_FIELD("to", TEXT, VdDispatch, to, 0),
    VD_FIELD("side", INT, VdDispatch, reader.side, .max = VD_MAX_ID),
    VD_FIELD("player", INT, VdDispatch, reader.player, .max = VD_MAX_ID),
    VD_FIELD("distance", DISTANCE, VdDispatch, distance, 0),
    VD_FIELD("seconds", INT, VdDispatch, seconds, .max = G_MAXINT),
    VD_FIELD("text", TEXT, VdDispatch, text, VD_FIELD_REQUIRED | VD_FIELD_MULTILINE),
    {NULL},
};
const VdShape vd_dispatch_shape = {"dispatch", sizeof(VdDispatch), FIELDS};
