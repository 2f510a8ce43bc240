#include "view/vd-map-view.h"

static const VdField SIDE_FIELDS[] = {
    VD_FIELD("id", INT, VdMapSide, id, 0),
    VD_FIELD("name", TEXT, VdMapSide, name, 0),
    VD_FIELD("colour", TEXT, VdMapSide, colour, 0),
    VD_FIELD("emblem", TERM, VdMapSide, emblem, .terms = vd_emblems),
    VD_FIELD("picture", CHILD, VdMapSide, picture, .shape = &vd_emblem_picture_shape),
    {NULL},
};
const VdShape vd_map_side_shape = {"map-side", sizeof(VdMapSide), SIDE_FIELDS};

static const VdField PIECE_FIELDS[] = {
    VD_FIELD("id", INT, VdMapPiece, id, 0),
    VD_FIELD("own", INT, VdMapPiece, own, .fallback = -1),
    VD_FIELD("side", INT, VdMapPiece, side, 0),
    VD_FIELD("kind", TERM, VdMapPiece, kind, .terms = vd_kinds),
    VD_FIELD("state", TERM, VdMapPiece, state, .terms = vd_states),
    VD_FIELD("number", INT, VdMapPiece, number, 0),
    VD_FIELD("name", TEXT, VdMapPiece, name, 0),
    VD_FIELD("arm-known", FLAG, VdMapPiece, arm_known, 0),
    VD_FIELD("arm", TERM, VdMapPiece, arm, .terms = vd_arms),
    VD_FIELD("dummy", FLAG, VdMapPiece, dummy, 0),
    VD_FIELD("ticks", INT, VdMapPiece, ticks, 0),
    VD_FIELD("counter", FLAG, VdMapPiece, counter, 0),
    VD_FIELD("overcrowded", FLAG, VdMapPiece, overcrowded, 0),
    VD_FIELD("arrives", INT, VdMapPiece, arrives, 0),
    VD_FIELD("stands", INT, VdMapPiece, stands, 0),
    VD_FIELD("pose", CHILD, VdMapPiece, pose, .shape = &vd_pose_shape),
    VD_FIELD("old", FLAG, VdMapPiece, old, 0),
    VD_FIELD("plot", CHILD, VdMapPiece, plot, .shape = &vd_pose_shape),
    VD_FIELD("width", DECIMAL, VdMapPiece, width, 0),
    VD_FIELD("depth", DECIMAL, VdMapPiece, depth, 0),
    VD_FIELD("round", FLAG, VdMapPiece, round, 0),
    VD_FIELD("room-width", DECIMAL, VdMapPiece, room_width, 0),
    VD_FIELD("room-depth", DECIMAL, VdMapPiece, room_depth, 0),
    {NULL},
};
const VdShape vd_map_piece_shape = {"map-piece", sizeof(VdMapPiece), PIECE_FIELDS};

static const VdField COMMANDER_FIELDS[] = {
    VD_FIELD("side", INT, VdMapCommander, side, 0),
    VD_FIELD("player", INT, VdMapCommander, player, 0),
    VD_FIELD("name", TEXT, VdMapCommander, name, 0),
    VD_FIELD("pose", CHILD, VdMapCommander, pose, .shape = &vd_pose_shape),
    {NULL},
};
const VdShape vd_map_commander_shape = {"map-commander", sizeof(VdMapCommander), COMMANDER_FIELDS};

static const VdField PIN_FIELDS[] = {
    VD_FIELD("side", INT, VdMapPin, side, 0),
    VD_FIELD("turn", INT, VdMapPin, turn, 0),
    VD_FIELD("time", TEXT, VdMapPin, time, 0),
    VD_FIELD("pose", CHILD, VdMapPin, pose, .shape = &vd_pose_shape),
    VD_FIELD("width", DECIMAL, VdMapPin, width, 0),
    VD_FIELD("depth", DECIMAL, VdMapPin, depth, 0),
    VD_FIELD("subject", TEXT, VdMapPin, subject, 0),
    VD_FIELD("text", TEXT, VdMapPin, text, 0),
    VD_FIELD("scouted", FLAG, VdMapPin, scouted, 0),
    VD_FIELD("latest", FLAG, VdMapPin, latest, 0),
    VD_FIELD("false", FLAG, VdMapPin, is_false, 0),
    {NULL},
};
const VdShape vd_map_pin_shape = {"map-pin", sizeof(VdMapPin), PIN_FIELDS};

static const VdField RIDE_FIELDS[] = {
    VD_FIELD("number", INT, VdMapRide, number, 0),
    VD_FIELD("side", INT, VdMapRide, side, 0),
    VD_FIELD("from", CHILD, VdMapRide, from, .shape = &vd_pose_shape),
    VD_FIELD("to", CHILD, VdMapRide, to, .shape = &vd_pose_shape),
    VD_FIELD("sent", INT, VdMapRide, sent, 0),
    VD_FIELD("due", INT, VdMapRide, due, 0),
    {NULL},
};
const VdShape vd_map_ride_shape = {"map-ride", sizeof(VdMapRide), RIDE_FIELDS};

static const VdField VIEW_FIELDS[] = {
    VD_FIELD("map", CHILD, VdMapView, map, .shape = &vd_map_shape),
    VD_FIELD("image", CHILD, VdMapView, image, .shape = &vd_map_image_shape),
    VD_FIELD("photo", CHILD, VdMapView, photo, .shape = &vd_map_image_shape),
    VD_FIELD("tape", INT, VdMapView, tape, 0),
    VD_FIELD("ground-scale", DECIMAL, VdMapView, ground_scale, .fallback = 50000),
    VD_FIELD("edge-depth", DECIMAL, VdMapView, edge_depth, .fallback = 2000),
    VD_FIELD("turn", INT, VdMapView, turn, 0),
    VD_FIELD("viewer", INT, VdMapView, viewer, .fallback = -1),
    VD_FIELD("sides", LIST, VdMapView, sides, .shape = &vd_map_side_shape),
    VD_FIELD("pieces", LIST, VdMapView, pieces, .shape = &vd_map_piece_shape),
    VD_FIELD("commanders", LIST, VdMapView, commanders, .shape = &vd_map_commander_shape),
    VD_FIELD("pins", LIST, VdMapView, pins, .shape = &vd_map_pin_shape),
    VD_FIELD("rides", LIST, VdMapView, rides, .shape = &vd_map_ride_shape),
    {NULL},
};
const VdShape vd_map_view_shape = {"map-view", sizeof(VdMapView), VIEW_FIELDS};

VdScale vd_map_view_scale(const VdMapView *view)
{
  return (VdScale){view->tape, view->ground_scale / 1000.0};
}

VdFootprint vd_map_piece_footprint(const VdMapPiece *piece, const VdPose *pose)
{
  return (VdFootprint){vd_pose_point(pose), pose->facing, piece->width / 1000.0,
                       piece->depth / 1000.0, piece->round};
}

VdFootprint vd_map_piece_room(const VdMapPiece *piece, const VdPose *pose)
{
  const double forward = (piece->depth - piece->room_depth) / 2000.0;
  return (VdFootprint){vd_point_along(vd_pose_point(pose), pose->facing, forward), pose->facing,
                       piece->room_width / 1000.0, piece->room_depth / 1000.0};
}
