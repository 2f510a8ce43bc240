#include "view/vd-view.h"

static const VdField SEEN_PIECE_FIELDS[] = {
    VD_FIELD("kind", TERM, VdSeenPiece, kind, .terms = vd_kinds),
    VD_FIELD("number", INT, VdSeenPiece, number, 0),
    VD_FIELD("state", TERM, VdSeenPiece, state, .terms = vd_states),
    VD_FIELD("ticks", INT, VdSeenPiece, ticks, 0),
    VD_FIELD("counter", FLAG, VdSeenPiece, counter, 0),
    VD_FIELD("overcrowded", FLAG, VdSeenPiece, overcrowded, 0),
    VD_FIELD("arm-known", FLAG, VdSeenPiece, arm_known, 0),
    VD_FIELD("arm", TERM, VdSeenPiece, arm, .terms = vd_arms),
    VD_FIELD("name", TEXT, VdSeenPiece, name, 0),
    {NULL},
};
const VdShape vd_seen_piece_shape = {"seen-piece", sizeof(VdSeenPiece), SEEN_PIECE_FIELDS};

static const VdField SEEN_SIDE_FIELDS[] = {
    VD_FIELD("name", TEXT, VdSeenSide, name, 0),
    VD_FIELD("colour", TEXT, VdSeenSide, colour, 0),
    VD_FIELD("emblem", TERM, VdSeenSide, emblem, .terms = vd_emblems),
    VD_FIELD("picture", CHILD, VdSeenSide, picture, .shape = &vd_emblem_picture_shape),
    VD_FIELD("players", TEXT, VdSeenSide, players, 0),
    VD_FIELD("face-down", INT, VdSeenSide, face_down, 0),
    VD_FIELD("pieces", LIST, VdSeenSide, pieces, .shape = &vd_seen_piece_shape),
    {NULL},
};
const VdShape vd_seen_side_shape = {"seen-side", sizeof(VdSeenSide), SEEN_SIDE_FIELDS};

static const VdField OWN_PIECE_FIELDS[] = {
    VD_FIELD("number", INT, VdOwnPiece, number, 0),
    VD_FIELD("state", TERM, VdOwnPiece, state, .terms = vd_states),
    VD_FIELD("ticks", INT, VdOwnPiece, ticks, 0),
    VD_FIELD("player", TEXT, VdOwnPiece, player, 0),
    VD_FIELD("hits", NUMBERS, VdOwnPiece, hits, 0),
    VD_FIELD("unit", CHILD, VdOwnPiece, unit, .shape = &vd_unit_shape),
    VD_FIELD("tag", INT, VdOwnPiece, tag, 0),
    {NULL},
};
const VdShape vd_own_piece_shape = {"own-piece", sizeof(VdOwnPiece), OWN_PIECE_FIELDS};

static const VdField PICTURE_FIELDS[] = {
    VD_FIELD("title", TEXT, VdPicture, title, 0),
    VD_FIELD("room", TEXT, VdPicture, room, 0),
    VD_FIELD("colour", TEXT, VdPicture, colour, 0),
    VD_FIELD("unit", CHILD, VdPicture, unit, .shape = &vd_unit_shape),
    VD_FIELD("hits", NUMBERS, VdPicture, hits, 0),
    {NULL},
};
const VdShape vd_picture_shape = {"picture", sizeof(VdPicture), PICTURE_FIELDS};

static const VdField REPORT_FIELDS[] = {
    VD_FIELD("turn", INT, VdReport, turn, 0),
    VD_FIELD("time", TEXT, VdReport, time, 0),
    VD_FIELD("to", TEXT, VdReport, to, 0),
    VD_FIELD("text", TEXT, VdReport, text, 0),
    VD_FIELD("routine", FLAG, VdReport, routine, 0),
    VD_FIELD("aloud", FLAG, VdReport, aloud, 0),
    VD_FIELD("withdrawn", FLAG, VdReport, withdrawn, 0),
    VD_FIELD("pictures", LIST, VdReport, pictures, .shape = &vd_picture_shape),
    {NULL},
};
const VdShape vd_report_shape = {"report", sizeof(VdReport), REPORT_FIELDS};

static const VdField SENT_DISPATCH_FIELDS[] = {
    VD_FIELD("turn", INT, VdSentDispatch, turn, 0),
    VD_FIELD("time", TEXT, VdSentDispatch, time, 0),
    VD_FIELD("to", TEXT, VdSentDispatch, to, 0),
    VD_FIELD("text", TEXT, VdSentDispatch, text, 0),
    {NULL},
};
const VdShape vd_sent_dispatch_shape = {"sent-dispatch", sizeof(VdSentDispatch),
                                        SENT_DISPATCH_FIELDS};

static const VdField VIEW_FIELDS[] = {
    VD_FIELD("title", TEXT, VdView, title, 0),
    VD_FIELD("turn", INT, VdView, turn, 0),
    VD_FIELD("round", INT, VdView, round, 0),
    VD_FIELD("time", TEXT, VdView, time, 0),
    VD_FIELD("conditions", TEXT, VdView, conditions, 0),
    VD_FIELD("seal", TEXT, VdView, seal, 0),
    VD_FIELD("turn-code", TEXT, VdView, turn_code, 0),
    VD_FIELD("mover", TEXT, VdView, mover, 0),
    VD_FIELD("tape", INT, VdView, tape, 0),
    VD_FIELD("ground-scale", DECIMAL, VdView, ground_scale, .fallback = 50000),
    VD_FIELD("card-level", TERM, VdView, card_level, .terms = vd_card_levels),
    VD_FIELD("set-of-40", FLAG, VdView, set_of_40, 0),
    VD_FIELD("sides", LIST, VdView, sides, .shape = &vd_seen_side_shape),
    VD_FIELD("reports", LIST, VdView, reports, .shape = &vd_report_shape),
    VD_FIELD("map", CHILD, VdView, map, .shape = &vd_map_view_shape),
    VD_FIELD("viewer", INT, VdView, viewer, .fallback = -1),
    VD_FIELD("player", TEXT, VdView, player, 0),
    VD_FIELD("briefing", TEXT, VdView, briefing, 0),
    VD_FIELD("own", LIST, VdView, own, .shape = &vd_own_piece_shape),
    VD_FIELD("dispatches", LIST, VdView, dispatches, .shape = &vd_sent_dispatch_shape),
    VD_FIELD("orders", TEXT, VdView, orders, 0),
    VD_FIELD("orders-open", FLAG, VdView, orders_open, 0),
    {NULL},
};
const VdShape vd_view_shape = {"view", sizeof(VdView), VIEW_FIELDS};

VdScale vd_view_scale(const VdView *view)
{
  return (VdScale){view->tape, view->ground_scale / 1000.0};
}

const VdSeenSide *vd_view_own_side(const VdView *view)
{
  return view->viewer >= 0 ? view->sides->pdata[view->viewer] : NULL;
}
