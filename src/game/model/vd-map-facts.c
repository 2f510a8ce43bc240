#include "game/model/vd-map-facts.h"

#include "base/vd-limits.h"
#include "game/model/vd-phrase.h"

#define ID(name, Struct, member)                                                                   \
  VD_FIELD(name, INT, Struct, member, VD_FIELD_REQUIRED, 1, VD_MAX_ID)
#define ID_OR_NONE(name, Struct, member) VD_FIELD(name, INT, Struct, member, .max = VD_MAX_ID)
#define LENGTH(name, Struct, member)                                                               \
  VD_FIELD(name, DECIMAL, Struct, member, .max = VD_MAX_TABLE * 1000)
#define POSE(Struct)                                                                               \
  VD_FIELD("pose", CHILD, Struct, pose, VD_FIELD_REQUIRED, .shape = &vd_pose_shape)

static const VdField COMMANDER_FIELDS[] = {
    ID("side", VdCommander, side),
    ID_OR_NONE("player", VdCommander, player),
    POSE(VdCommander),
    {NULL},
};
const VdShape vd_commander_shape = {"commander", sizeof(VdCommander), COMMANDER_FIELDS};

static const VdField PLOT_FIELDS[] = {
    ID_OR_NONE("id", VdPlot, id),
    ID_OR_NONE("piece", VdPlot, piece),
    VD_FIELD("turn", INT, VdPlot, turn, .max = VD_MAX_TURN),
    VD_FIELD("pose", CHILD, VdPlot, pose, .shape = &vd_pose_shape),
    {NULL},
};
const VdShape vd_plot_shape = {"plot", sizeof(VdPlot), PLOT_FIELDS};

static const VdField TARGET_FIELDS[] = {
    LENGTH("width", VdTarget, width),
    LENGTH("depth", VdTarget, depth),
    POSE(VdTarget),
    {NULL},
};
const VdShape vd_target_shape = {"target", sizeof(VdTarget), TARGET_FIELDS};

static const VdField PATH_FIELDS[] = {
    LENGTH("from-x", VdRidePath, from_x),
    LENGTH("from-y", VdRidePath, from_y),
    LENGTH("to-x", VdRidePath, to_x),
    LENGTH("to-y", VdRidePath, to_y),
    {NULL},
};
const VdShape vd_ride_path_shape = {"path", sizeof(VdRidePath), PATH_FIELDS};

static const VdField PIN_FIELDS[] = {
    ID("side", VdPin, side),
    ID_OR_NONE("player", VdPin, player),
    VD_FIELD("turn", INT, VdPin, turn, .max = VD_MAX_TURN),
    VD_FIELD("subject", TEXT, VdPin, subject, VD_FIELD_REQUIRED),
    VD_FIELD("scouted", FLAG, VdPin, scouted, 0),
    VD_FIELD("false", FLAG, VdPin, is_false, 0),
    VD_FIELD("place", CHILD, VdPin, place, VD_FIELD_REQUIRED, .shape = &vd_target_shape),
    VD_FIELD("phrases", LIST, VdPin, phrases, .max = VD_MAX_NUMBERS, .shape = &vd_phrase_shape),
    {NULL},
};
const VdShape vd_pin_shape = {"pin", sizeof(VdPin), PIN_FIELDS};

static const VdField LINE_FIELDS[] = {
    ID("piece", VdLine, pieces[0]),
    ID("with", VdLine, pieces[1]),
    VD_FIELD("distance", DISTANCE, VdLine, distance, 0),
    VD_FIELD("blocked", FLAG, VdLine, blocked, 0),
    VD_FIELD("concealed", FLAG, VdLine, concealed[0], 0),
    VD_FIELD("with-concealed", FLAG, VdLine, concealed[1], 0),
    VD_FIELD("skip", FLAG, VdLine, skip, 0),
    VD_FIELD("lapses", INT, VdLine, lapses, .max = VD_MAX_TURN),
    VD_FIELD("outstanding", FLAG, VdLine, outstanding, 0),
    VD_FIELD("unmeasured", FLAG, VdLine, unmeasured, 0),
    {NULL},
};
const VdShape vd_line_shape = {"line", sizeof(VdLine), LINE_FIELDS};

static const VdField SEEN_FIELDS[] = {
    ID("card", VdSeen, card),
    ID("side", VdSeen, side),
    ID_OR_NONE("player", VdSeen, player),
    ID_OR_NONE("observer", VdSeen, observer),
    VD_FIELD("band", TERM, VdSeen, band, VD_FIELD_REQUIRED, .terms = vd_bands),
    VD_FIELD("figures", FLAG, VdSeen, figures, 0),
    VD_FIELD("turn", INT, VdSeen, turn, .max = VD_MAX_TURN),
    {NULL},
};
const VdShape vd_seen_shape = {"seen", sizeof(VdSeen), SEEN_FIELDS};
