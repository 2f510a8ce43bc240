#include "game/model/vd-courier.h"

#include "base/vd-limits.h"
#include "game/model/vd-phrase.h"

static const VdField COURIER_FIELDS[] = {
    VD_FIELD("id", INT, VdCourier, id, VD_FIELD_REQUIRED, 1, VD_MAX_ID),
    VD_FIELD("from", TEXT, VdCourier, from, 0),
    VD_FIELD("to", TEXT, VdCourier, to, VD_FIELD_REQUIRED),
    VD_FIELD("side", INT, VdCourier, side, VD_FIELD_REQUIRED, 1, VD_MAX_ID),
    VD_FIELD("player", INT, VdCourier, player, .max = VD_MAX_ID),
    VD_FIELD("sent", INT, VdCourier, sent, VD_FIELD_REQUIRED, .max = VD_MAX_TURN),
    VD_FIELD("due", INT, VdCourier, due, VD_FIELD_REQUIRED, .max = VD_MAX_TURN),
    VD_FIELD("seconds", INT, VdCourier, seconds, .max = G_MAXINT),
    VD_FIELD("distance", DISTANCE, VdCourier, distance, 0),
    VD_FIELD("text", TEXT, VdCourier, text, VD_FIELD_MULTILINE),
    VD_FIELD("piece", INT, VdCourier, piece, .max = VD_MAX_ID),
    VD_FIELD("report-only", FLAG, VdCourier, report_only, 0),
    VD_FIELD("report", LIST, VdCourier, report, .max = VD_MAX_NUMBERS, .shape = &vd_phrase_shape),
    VD_FIELD("from-side", INT, VdCourier, from_side, .max = VD_MAX_ID),
    VD_FIELD("from-player", INT, VdCourier, from_player, .max = VD_MAX_ID),
    VD_FIELD("dispatch", INT, VdCourier, dispatch, .max = VD_MAX_ID),
    VD_FIELD("column", TEXT, VdCourier, column, 0),
    VD_FIELD("accepted", FLAG, VdCourier, accepted, 0),
    VD_FIELD("modifiers", LIST, VdCourier, modifiers, .max = VD_MAX_NUMBERS,
             .shape = &vd_modifier_shape),
    VD_FIELD("seen-at", CHILD, VdCourier, seen_at, .shape = &vd_pose_shape),
    VD_FIELD("path", CHILD, VdCourier, path, .shape = &vd_ride_path_shape),
    {NULL},
};
const VdShape vd_courier_shape = {"courier", sizeof(VdCourier), COURIER_FIELDS};
