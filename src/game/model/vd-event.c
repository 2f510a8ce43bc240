#include "game/model/vd-event.h"

#include "base/vd-dice.h"
#include "base/vd-limits.h"

#include <glib/gi18n.h>

const VdTerm vd_purposes[] = {{"allocation", N_("Allocation")},
                              {"scouting", N_("Scouting")},
                              {"terrain", N_("Terrain")},
                              {"own", N_("Dice")},
                              {"spotting", N_("Spotting")},
                              {"dispatch", N_("Dispatch")},
                              {NULL}};

#define FIELD(name, type, ...) VD_FIELD(name, type, VdEvent, __VA_ARGS__)
#define ID(name, member) FIELD(name, INT, member, VD_FIELD_REQUIRED, 1, VD_MAX_ID)
#define ANY(name, member) FIELD(name, INT, member, .max = VD_MAX_ID)
#define COUNT(name, member, most) FIELD(name, INT, member, VD_FIELD_REQUIRED, 0, most)
#define FLAG(member) FIELD(#member, FLAG, member, 0)
#define TERM(name, member, list) FIELD(name, TERM, member, VD_FIELD_REQUIRED, .terms = (list))
#define CHILD(what) FIELD(#what, CHILD, child.what, VD_FIELD_REQUIRED, .shape = &vd_##what##_shape)
#define CHILD_OR_NONE(what) FIELD(#what, CHILD, child.what, .shape = &vd_##what##_shape)
#define PIECE ID("piece", piece)
#define DIE FIELD("die", INT, die, VD_FIELD_REQUIRED, 1, VD_DIE_FACES)
#define SUM FIELD("die", INT, die, VD_FIELD_REQUIRED, -VD_MAX_SUM, VD_MAX_SUM)

#define EVENT(type, element, ...)                                                                  \
  {                                                                                                \
    element, sizeof(VdEvent), (const VdField[]){__VA_ARGS__, {NULL}}, VD_EVENT_##type              \
  }

static const VdField NO_FIELDS[] = {{NULL}};

const VdShape vd_event_shapes[] = {
    EVENT(OPTION, "set-option", FIELD("name", TEXT, name, VD_FIELD_REQUIRED),
          FIELD("value", TEXT, text, 0)),
    EVENT(TABLE, "put-table", CHILD(table)),
    EVENT(OWN_TABLE, "put-own-table", FIELD("replaces", TEXT, name, 0), CHILD(own_table)),
    EVENT(DROP_TABLE, "drop-own-table", FIELD("name", TEXT, name, VD_FIELD_REQUIRED)),
    EVENT(SIDE, "put-side", CHILD(side)),
    EVENT(DROP_SIDE, "drop-side", ID("side", side)),
    EVENT(PIECE, "put-piece", CHILD(piece)),
    EVENT(DROP_PIECE, "drop-piece", PIECE),
    EVENT(MAP, "map-size", CHILD(map)),
    {"drop-map", sizeof(VdEvent), NO_FIELDS, VD_EVENT_DROP_MAP},
    EVENT(MAP_IMAGE, "map-image", CHILD_OR_NONE(map_image)),
    EVENT(GROUND, "put-ground", CHILD(ground)),
    EVENT(DROP_GROUND, "drop-ground", ID("ground", id)),
    EVENT(NUMBER, "number", PIECE, COUNT("is", number, VD_MAX_NUMBER), FLAG(fixed)),
    EVENT(ROLL, "roll", TERM("purpose", purpose, vd_purposes), COUNT("subject", id, VD_MAX_ID),
          COUNT("turn", turn, VD_MAX_TURN), COUNT("occurrence", occurrence, VD_MAX_ID), SUM,
          FLAG(typed), FIELD("dice", TEXT, text, 0),
          FIELD("each", NUMBERS, child.numbers, 0, 1, VD_MAX_FACES)),
    EVENT(NOTE, "note", ANY("piece", piece), ANY("side", side), FLAG(warning), CHILD(phrase)),
    EVENT(OVERRIDE, "override", ANY("piece", piece), ANY("side", side), CHILD(phrase)),
    EVENT(SAY, "say", FIELD("to", TEXT, name, 0), ANY("side", side), ANY("player", player),
          ANY("scouting", id), FLAG(aloud),
          FIELD("phrases", LIST, child.phrases, VD_FIELD_REQUIRED, .max = VD_MAX_NUMBERS,
                .shape = &vd_phrase_shape)),
    EVENT(ALLOCATION, "allocation", ID("side", side), FIELD("die", INT, die, .max = VD_DIE_FACES),
          COUNT("allowed", allowed, VD_MAX_ID), COUNT("added", added, VD_MAX_ID)),
    EVENT(SIGHTING, "sighting", PIECE, ID("by", side), ANY("observer", observer),
          TERM("band", band, vd_bands), TERM("deploy", state, vd_states)),
    EVENT(TERRAIN, "terrain", PIECE, DIE,
          FIELD("modified", INT, modified, VD_FIELD_REQUIRED, -VD_MAX_ID, VD_MAX_ID),
          FIELD("speed", TEXT, text, VD_FIELD_REQUIRED)),
    EVENT(RESULT, "own-result", SUM,
          FIELD("modified", INT, modified, VD_FIELD_REQUIRED, -VD_MAX_ID, VD_MAX_ID),
          FIELD("table", TEXT, name, 0), ANY("column", id), FIELD("is", TEXT, text, 0)),
    {"begin", sizeof(VdEvent), NO_FIELDS, VD_EVENT_BEGIN},
    EVENT(SEAL, "seal", FIELD("code", TEXT, text, VD_FIELD_REQUIRED)),
    EVENT(TURN, "turn", COUNT("is", turn, VD_MAX_TURN)),
    {"orders-done", sizeof(VdEvent), NO_FIELDS, VD_EVENT_ORDERS_DONE},
    {"end-round", sizeof(VdEvent), NO_FIELDS, VD_EVENT_END_ROUND},
    EVENT(STATE, "state", PIECE, TERM("is", state, vd_states)),
    EVENT(TICKS, "ticks", PIECE, COUNT("total", ticks, VD_MAX_COUNT)),
    EVENT(HITS, "hits", PIECE, FIELD("each", NUMBERS, child.numbers, .max = VD_MAX_COUNT)),
    EVENT(COUNTER, "counter", PIECE, FLAG(down)),
    EVENT(AWAIT, "await-orders", PIECE, COUNT("turn", turn, VD_MAX_TURN)),
    EVENT(CROWDED, "crowded", PIECE, ANY("by", neighbour)),
    EVENT(MARKER_MOVE, "marker-move", ANY("piece", piece), ID("next", side)),
    EVENT(SEND, "send", CHILD(courier)),
    EVENT(COURIER_END, "courier-end", ID("courier", id), FLAG(lost)),
    EVENT(ACTED, "acted", PIECE),
    EVENT(DRAFT, "draft", CHILD(scouting)),
    EVENT(REPORTED, "reported", ID("scouting", id)),
    EVENT(LEARN, "learn", CHILD(passage)),
    EVENT(RELOCATE, "relocate", PIECE, FIELD("area", TEXT, text, 0), FLAG(moved)),
    EVENT(ROLE, "role", PIECE, FLAG(scout)),
    EVENT(MEASURED, "measured", PIECE, FIELD("distance", DISTANCE, distance, VD_FIELD_REQUIRED),
          FLAG(blocked)),
    EVENT(DESCRIBED, "described", PIECE, ID("side", side), ANY("player", player),
          FIELD("phrases", LIST, child.phrases, VD_FIELD_REQUIRED, .max = VD_MAX_NUMBERS,
                .shape = &vd_phrase_shape)),
    EVENT(WRITE, "write", CHILD(dispatch)),
    EVENT(HAND_IN, "hand-in", CHILD(dispatch)),
    EVENT(TAKE_DISPATCH, "take-dispatch", ID("dispatch", id)),
    EVENT(WITHDRAW, "withdraw", ID("back", number),
          FIELD("scoutings", NUMBERS, child.numbers, 0, 1, VD_MAX_ID)),
    EVENT(PUT_BACK, "put-back", ANY("piece", piece), FIELD("field", TEXT, name, VD_FIELD_REQUIRED),
          FIELD("value", TEXT, text, 0)),
    EVENT(TAKE_OUT, "take-out", ANY("piece", piece), FIELD("list", TEXT, name, VD_FIELD_REQUIRED),
          COUNT("index", number, VD_MAX_ID)),
    EVENT(ROUND_DONE, "round-done", ID("side", side)),
    EVENT(PICKED, "picked", PIECE, FIELD("area", TEXT, text, 0),
          COUNT("unseen", number, VD_MAX_COUNT)),

    EVENT(POSITION, "position", PIECE, FLAG(old), CHILD_OR_NONE(pose)),
    EVENT(PLOT, "put-plot", PIECE, ANY("done", id), CHILD_OR_NONE(plot)),
    EVENT(COMMANDER, "put-commander", ID("side", side), ANY("player", player), CHILD_OR_NONE(pose)),
    EVENT(WRITE_PLOT, "write-plot", CHILD(plot)),
    EVENT(SHOWN, "shown", PIECE, CHILD(pose)),
    EVENT(LINE, "settle", CHILD(line)),
    EVENT(SEEN, "note-seen", CHILD(seen)),
    EVENT(PIN, "put-pin", ANY("scouting", id), CHILD(pin)),
    EVENT(PHOTO, "photo", CHILD(map_image)),
};

static const VdField RECORD_FIELDS[] = {
    VD_FIELD("command", TEXT, VdRecord, command, VD_FIELD_REQUIRED),
    VD_FIELD("turn", INT, VdRecord, turn, VD_FIELD_REQUIRED, 0, VD_MAX_TURN),
    VD_FIELD("link", TEXT, VdRecord, link, 0),
    VD_FIELD("title", CHILD, VdRecord, title, VD_FIELD_REQUIRED, .shape = &vd_phrase_shape),
    VD_FIELD("events", LIST, VdRecord, events, .max = 10 * VD_MAX_PIECES, .shape = vd_event_shapes,
             .n_shapes = G_N_ELEMENTS(vd_event_shapes)),
    {NULL},
};

/* An undo keeps an empty list of events, so that readers need not tell the types apart. */
static const VdField STEP_FIELDS[] = {
    VD_FIELD("link", TEXT, VdRecord, link, 0),
    VD_FIELD("events", LIST, VdRecord, events, VD_FIELD_TRANSIENT),
    {NULL},
};

static const VdField TOLD_FIELDS[] = {
    VD_FIELD("side", INT, VdRecord, side, 0, 0, VD_MAX_ID),
    VD_FIELD("player", INT, VdRecord, player, 0, 0, VD_MAX_ID),
    VD_FIELD("but-last", FLAG, VdRecord, but_last, 0),
    VD_FIELD("link", TEXT, VdRecord, link, 0),
    VD_FIELD("events", LIST, VdRecord, events, VD_FIELD_TRANSIENT),
    {NULL},
};

const VdShape vd_record_shapes[] = {
    {"record", sizeof(VdRecord), RECORD_FIELDS, VD_RECORD_ACTION},
    {"undo", sizeof(VdRecord), STEP_FIELDS, VD_RECORD_UNDO},
    {"redo", sizeof(VdRecord), STEP_FIELDS, VD_RECORD_REDO},
    {"told", sizeof(VdRecord), TOLD_FIELDS, VD_RECORD_TOLD},
    {"written", sizeof(VdRecord), RECORD_FIELDS, VD_RECORD_WRITTEN},
};

VdRecord *vd_record_new(VdRecordType type)
{
  return vd_value_new(&vd_record_shapes[type - 1]);
}

void vd_record_unref(VdRecord *record)
{
  vd_value_unref(record);
}

const VdEvent *vd_record_find(const VdRecord *record, VdEventType type)
{
  for (guint i = record->events->len; i-- > 0;) {
    const VdEvent *event = record->events->pdata[i];
    if (event->type == type)
      return event;
  }
  return NULL;
}
