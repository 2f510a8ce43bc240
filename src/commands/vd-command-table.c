#include "commands/handlers/vd-handlers.h"

#include <glib/gi18n.h>

#define ARGUMENT(name, placeholder, help)                                                          \
  {                                                                                                \
    name, VD_PARAM_POSITIONAL | VD_PARAM_REQUIRED, placeholder, help                               \
  }
#define PIECE ARGUMENT("piece", "PIECE", N_("SIDE:NUMBER or SIDE:NAME"))
#define DIE                                                                                        \
  {                                                                                                \
    "die", VD_PARAM_UMPIRE, "N", N_("Your own die, 1 to 10")                                       \
  }

#define UNIT_PARAMS                                                                                \
  {"arm", 0, "ARM", N_("infantry, cavalry, artillery or vehicles")},                               \
      {"superior", 0, "TEXT", N_("The formation above it")},                                       \
      {"commander", 0, "TEXT", N_("Its commander")},                                               \
      {"player", 0, "NAME", N_("The player who owns it")},                                         \
      {"nationality", 0, "TEXT", N_("As its flags show; its side’s name if left out")},            \
      {"arrives", 0, "TURN", N_("The turn on which it arrives")},                                  \
      {"notes", 0, "TEXT", N_("Notes for its owner")},                                             \
      {"waves", 0, "4,3,2", N_("A card’s units in each wave")},                                    \
      {"subunits", 0, "N", N_("Sub-units, of a card with no waves")},                              \
      {"batteries", 0, "N", N_("Attached batteries, of a card with no waves")},                    \
      {"men", 0, "N", N_("Its strength")}, {"stands", 0, "N", N_("A hidden element’s stands")},    \
      {"quality", 0, "QUALITY", N_("green, regular or veteran")},                                  \
      {"mobility", 0, "MOBILITY", N_("foot, tracked or wheeled")},                                 \
      {"area", 0, "NAME", N_("Where a hidden element is")},                                        \
      {"dug-in", VD_PARAM_SWITCH, NULL, N_("It is dug in")},                                       \
      {"camouflaged", VD_PARAM_SWITCH, NULL, N_("It starts in a camouflaged position")},           \
      {"cutters", VD_PARAM_SWITCH, NULL, N_("It has hedgerow cutters")},                           \
      {"scout", VD_PARAM_SWITCH, NULL, N_("The marker is a scout or an outpost")},                 \
  {                                                                                                \
    "blank-sketch", VD_PARAM_SWITCH, NULL, N_("Print the sketch empty, for a pencil")              \
  }

static const VdParam NO_PARAMS[] = {{NULL}};

static const VdParam SET_PARAMS[] = {
    {"option", VD_PARAM_POSITIONAL | VD_PARAM_REQUIRED | VD_PARAM_REPEATED, "OPTION=VALUE",
     N_("An option and its new value")},
    {NULL},
};

static const VdParam RESET_PARAMS[] = {
    {"name", VD_PARAM_POSITIONAL | VD_PARAM_REPEATED, "NAME",
     N_("An option or a table; all of the rules if left out")},
    {NULL},
};

static const VdParam TABLE_PARAMS[] = {
    ARGUMENT("name", "TABLE", N_("The table")),
    {"row", VD_PARAM_POSITIONAL | VD_PARAM_REQUIRED | VD_PARAM_REPEATED, "ROW",
     N_("A row, such as “4..6: vague”")},
    {NULL},
};

static const VdParam SIDE_PARAMS[] = {
    ARGUMENT("side", "NAME", N_("The side")),
    {"skill", 0, "SKILL", N_("The supreme commander’s skill: AA to E, or superior to despicable")},
    {"corps", 0, "N", N_("Its number of corps")},
    {"rename", 0, "NAME", N_("Its new name")},
    {"colour", 0, "#RRGGBB", N_("Its colour")},
    {"emblem", 0, "EMBLEM", N_("Its emblem")},
    {"briefing", 0, "TEXT", N_("Its private briefing")},
    {NULL},
};

static const VdParam REMOVE_SIDE_PARAMS[] = {
    ARGUMENT("side", "SIDE", N_("The side")),
    {NULL},
};

static const VdParam PLAYER_PARAMS[] = {
    ARGUMENT("side", "SIDE", N_("The side")),
    ARGUMENT("name", "NAME", N_("The player")),
    {"rename", 0, "NAME", N_("Their new name")},
    {"briefing", 0, "TEXT", N_("Their private briefing")},
    {"remove", VD_PARAM_SWITCH, NULL, N_("Remove the player")},
    {NULL},
};

static const VdParam ADD_PARAMS[] = {
    ARGUMENT("side", "SIDE", N_("The side")),
    ARGUMENT("name", "NAME", N_("The unit’s name")),
    {"as", VD_PARAM_REQUIRED, "KIND", N_("card, marker or hidden")},
    {"dummy", VD_PARAM_SWITCH, NULL, N_("It is a dummy")},
    UNIT_PARAMS,
    {NULL},
};

static const VdParam EDIT_PARAMS[] = {
    PIECE,
    {"name", 0, "NAME", N_("Its new name")},
    {"as", 0, "KIND", N_("card, marker or hidden")},
    UNIT_PARAMS,
    {NULL},
};

static const VdParam DUPLICATE_PARAMS[] = {
    PIECE,
    {NULL},
};

static const VdParam REMOVE_PARAMS[] = {
    {"piece", VD_PARAM_POSITIONAL | VD_PARAM_REQUIRED | VD_PARAM_REPEATED, "PIECE",
     N_("SIDE:NUMBER or SIDE:NAME")},
    {NULL},
};

static const VdParam PUT_PARAMS[] = {
    {"source", 0, "NAME", N_("The file that they were imported from")},
    {NULL},
};

static const VdParam DUMMIES_PARAMS[] = {
    ARGUMENT("side", "SIDE", N_("The side")),
    {"as", VD_PARAM_REQUIRED, "KIND", N_("card or marker")},
    DIE,
    {"count", 0, "N", N_("Take fewer than are allowed")},
    {"reroll", VD_PARAM_SWITCH | VD_PARAM_UMPIRE, NULL, N_("Roll again")},
    {"override", VD_PARAM_SWITCH | VD_PARAM_UMPIRE, NULL,
     N_("Take the count even if it is more than is allowed")},
    {NULL},
};

static const VdParam DEAL_PARAMS[] = {
    {"again", VD_PARAM_SWITCH, NULL, N_("Deal afresh")},
    {"side", 0, "SIDE", N_("Only this side")},
    {NULL},
};

static const VdParam NUMBER_PARAMS[] = {
    PIECE,
    ARGUMENT("number", "N", N_("The number; 0 leaves it to the deal")),
    {NULL},
};

static const VdParam PRINTED_PARAMS[] = {
    {"side", 0, "SIDE", N_("Only this side")},
    {NULL},
};

static const VdParam MARKER_MOVE_PARAMS[] = {
    {"piece", VD_PARAM_POSITIONAL, "PIECE",
     N_("The marker; may be left out while the sides alternate")},
    {"distance", 0, "DISTANCE", N_("How far it moves")},
    {"next", 0, "SIDE", N_("Give the move to this side instead")},
    {NULL},
};

static const VdParam CONTACT_PARAMS[] = {
    PIECE,
    {"with", VD_PARAM_REQUIRED | VD_PARAM_REPEATED, "PIECE@DISTANCE[,blocked][,concealed]",
     N_("An enemy marker, and how far off it is")},
    {"concealed", VD_PARAM_SWITCH, NULL, N_("The first marker is concealed")},
    {NULL},
};

static const VdParam OUTPOST_PARAMS[] = {
    PIECE,
    {"off", VD_PARAM_SWITCH, NULL, N_("It is no longer a scout or an outpost")},
    {NULL},
};

static const VdParam SIGHT_PARAMS[] = {
    PIECE,
    {"distance", VD_PARAM_REQUIRED, "DISTANCE", N_("From the nearest enemy")},
    {"by", 0, "WHO", N_("The observing side, player or piece")},
    {"blocked", VD_PARAM_SWITCH, NULL, N_("The view is blocked")},
    {"cover-edge", VD_PARAM_SWITCH, NULL, N_("It stands on the edge of a wood or town")},
    {"commander-distance", 0, "DISTANCE", N_("The courier’s ride to the observing commander")},
    {"mutual", VD_PARAM_SWITCH, NULL, N_("The observing card is sighted in return")},
    {"remark", 0, "TEXT", N_("Speed and heading, to add to the report")},
    {NULL},
};

static const VdParam COUNTER_PARAMS[] = {
    PIECE,
    {"off", VD_PARAM_SWITCH, NULL, N_("Put the card back")},
    {NULL},
};

static const VdParam COURIER_PARAMS[] = {
    {"to", VD_PARAM_REQUIRED, "WHO", N_("A side or a player")},
    {"from", 0, "WHO", N_("A side or a player")},
    {"distance", VD_PARAM_REQUIRED, "DISTANCE", N_("The whole ride")},
    {"text", 0, "TEXT", N_("The message; leave it out for one on paper")},
    {NULL},
};

static const VdParam COURIER_CHANGE_PARAMS[] = {
    ARGUMENT("courier", "N", N_("The courier’s number")),
    {"delay", 0, "TURNS", N_("Negative to hasten him")},
    {"due", 0, "TURN", N_("The turn on which he is due")},
    {"deliver", VD_PARAM_SWITCH, NULL, N_("He arrives now")},
    {"lose", VD_PARAM_SWITCH, NULL, N_("He never arrives")},
    {NULL},
};

static const VdParam TICK_PARAMS[] = {
    PIECE,
    {"count", 0, "N", N_("How many; negative to take some off")},
    {NULL},
};

static const VdParam REVEAL_PARAMS[] = {
    PIECE,
    {NULL},
};

static const VdParam HITS_PARAMS[] = {
    PIECE,
    ARGUMENT("hits", "4,3,3/2,1", N_("The hits of each unit, wave by wave")),
    {NULL},
};

static const VdParam OVERLAP_PARAMS[] = {
    PIECE,
    {"with", VD_PARAM_REQUIRED, "PIECE", N_("The neighbour")},
    {NULL},
};

static const VdParam REDEPLOY_PARAMS[] = {
    PIECE,
    {"override", VD_PARAM_SWITCH | VD_PARAM_UMPIRE, NULL, N_("Even before its halt is over")},
    {NULL},
};

static const VdParam SCOUT_PARAMS[] = {
    PIECE,
    {"area", VD_PARAM_REQUIRED, "NAME", N_("The area")},
    {"distance", 0, "DISTANCE", N_("From where the scout started to the area’s centre")},
    {"route", VD_PARAM_SWITCH, NULL, N_("Find a route instead of the enemy")},
    {"blocked-by", 0, "PIECE", N_("The hidden enemy that blocks it")},
    {"contents", VD_PARAM_UMPIRE, "LIST",
     N_("What is there, such as “4 infantry dug-in, 3 vehicles” or “none”")},
    DIE,
    {NULL},
};

static const VdParam REPORT_PARAMS[] = {
    ARGUMENT("scouting", "N", N_("The report’s number")),
    {"story", 0, "LIST", N_("The troops to report, such as “5 infantry, 2 vehicles” or “none”")},
    {"text", 0, "TEXT", N_("Your own words instead")},
    {"result", 0, "RESULT", N_("Override the result: failed, vague, placed or false")},
    DIE,
    {"reroll", VD_PARAM_SWITCH, NULL, N_("Roll again")},
    {NULL},
};

static const VdParam MOVE_PARAMS[] = {
    PIECE,
    {"terrain", VD_PARAM_REQUIRED, "TERRAIN[,TERRAIN]", N_("Such as woods, rough or hedgerow")},
    {"obstacle", 0, "NAME", N_("Its name, to remember routes and crossings by")},
    {"levels", 0, "N", N_("Levels of a steep hill")},
    {"track", VD_PARAM_SWITCH, NULL, N_("It follows a known track")},
    {"to", 0, "AREA", N_("The area that it moves into")},
    DIE,
    {"speed", VD_PARAM_UMPIRE, "SPEED", N_("Override the result")},
    {NULL},
};

static const VdParam RELOCATE_PARAMS[] = {
    PIECE,
    ARGUMENT("area", "AREA", N_("The area")),
    {NULL},
};

static const VdParam HIDE_PARAMS[] = {
    PIECE,
    {"area", 0, "AREA", N_("Where it is now")},
    {NULL},
};

static const VdParam CORRECT_PARAMS[] = {
    PIECE,
    {"ticks", 0, "N", N_("The right total")},
    {"state", 0, "STATE", N_("The right state")},
    {NULL},
};

static const VdParam NOTE_PARAMS[] = {
    ARGUMENT("text", "TEXT", N_("The words")),
    {"to", 0, "WHO", N_("Tell it to a side, a player or “all”")},
    {NULL},
};

const VdCommand vd_commands[] = {
    {"set", vd_run_set, 0, N_("Change options"), SET_PARAMS},
    {"reset", vd_run_reset, 0, N_("Put options and tables back to their defaults"), RESET_PARAMS},
    {"table", vd_run_table, VD_COMMAND_UMPIRE, N_("Replace one of the rules’ tables"),
     TABLE_PARAMS},
    {"side", vd_run_side, 0, N_("Add a side, or change one"), SIDE_PARAMS},
    {"remove-side", vd_run_remove_side, VD_COMMAND_UMPIRE, N_("Remove a side with all its pieces"),
     REMOVE_SIDE_PARAMS},
    {"player", vd_run_player, 0, N_("Add a player to a side, or change one"), PLAYER_PARAMS},
    {"add", vd_run_add, 0, N_("Add a piece"), ADD_PARAMS},
    {"edit", vd_run_edit, 0, N_("Change a piece"), EDIT_PARAMS},
    {"duplicate", vd_run_duplicate, 0, N_("Add a copy of a piece"), DUPLICATE_PARAMS},
    {"remove", vd_run_remove, 0, N_("Take pieces off the roster"), REMOVE_PARAMS},
    {"put", vd_run_put, VD_COMMAND_INTERNAL, N_("Add or replace whole sides, pieces and tables"),
     PUT_PARAMS},
    {"dummies", vd_run_dummies, 0, N_("Allocate a side’s dummies"), DUMMIES_PARAMS},
    {"deal", vd_run_deal, 0, N_("Deal the public numbers"), DEAL_PARAMS},
    {"number", vd_run_number, 0, N_("Set a piece’s number by hand"), NUMBER_PARAMS},
    {"printed", vd_run_printed, VD_COMMAND_INTERNAL,
     N_("Deal, and note that the numbers are on paper"), PRINTED_PARAMS},
    {"seal", vd_run_seal, VD_COMMAND_AT_TABLE,
     N_("Commit to the real pieces and the dice, and begin play"), NO_PARAMS},
    {"next", vd_run_next, VD_COMMAND_AT_TABLE,
     N_("End the round and the turn, and deliver what is due"), NO_PARAMS},
    {"orders-done", vd_run_orders_done, VD_COMMAND_AT_TABLE,
     N_("Place the figures that waited for orders"), NO_PARAMS},
    {"marker-move", vd_run_marker_move, VD_COMMAND_AT_TABLE,
     N_("Note a marker’s move, and pass to the next side"), MARKER_MOVE_PARAMS},
    {"contact", vd_run_contact, VD_COMMAND_AT_TABLE,
     N_("Rule on a marker’s contact with enemy markers"), CONTACT_PARAMS},
    {"outpost", vd_run_outpost, VD_COMMAND_AT_TABLE,
     N_("Halt a scout as an outpost, or send one out again"), OUTPOST_PARAMS},
    {"sight", vd_run_sight, VD_COMMAND_AT_TABLE, N_("Rule on the sighting of a card"),
     SIGHT_PARAMS},
    {"counter", vd_run_counter, VD_COMMAND_AT_TABLE,
     N_("Let a counter stand in for a card in a wood or town"), COUNTER_PARAMS},
    {"courier", vd_run_courier, VD_COMMAND_AT_TABLE, N_("Send a courier"), COURIER_PARAMS},
    {"courier-change", vd_run_courier_change, VD_COMMAND_AT_TABLE | VD_COMMAND_UMPIRE,
     N_("Delay, hasten, deliver or lose a courier"), COURIER_CHANGE_PARAMS},
    {"tick", vd_run_tick, VD_COMMAND_AT_TABLE, N_("Tally artillery hits on a card"), TICK_PARAMS},
    {"reveal", vd_run_reveal, VD_COMMAND_AT_TABLE, N_("Place a piece’s figures now"),
     REVEAL_PARAMS},
    {"hits", vd_run_hits, VD_COMMAND_AT_TABLE | VD_COMMAND_UMPIRE,
     N_("Adjust the hits that were shared out"), HITS_PARAMS},
    {"overlap", vd_run_overlap, VD_COMMAND_AT_TABLE, N_("Record that two units’ figures overlap"),
     OVERLAP_PARAMS},
    {"redeploy", vd_run_redeploy, VD_COMMAND_AT_TABLE,
     N_("Record that an overcrowded unit has redeployed"), REDEPLOY_PARAMS},
    {"scout", vd_run_scout, VD_COMMAND_AT_TABLE, N_("Scout an area, or a route through it"),
     SCOUT_PARAMS},
    {"report", vd_run_report, VD_COMMAND_AT_TABLE | VD_COMMAND_UMPIRE,
     N_("Change a scouting report before it is told"), REPORT_PARAMS},
    {"end-round", vd_run_end_round, VD_COMMAND_AT_TABLE,
     N_("Tell the scouting reports of this round"), NO_PARAMS},
    {"move", vd_run_move, VD_COMMAND_AT_TABLE, N_("Roll for a move through terrain"), MOVE_PARAMS},
    {"relocate", vd_run_relocate, VD_COMMAND_AT_TABLE, N_("Move a hidden element to another area"),
     RELOCATE_PARAMS},
    {"hide", vd_run_hide, VD_COMMAND_AT_TABLE, N_("Hide a placed element again"), HIDE_PARAMS},
    {"correct", vd_run_correct, VD_COMMAND_AT_TABLE | VD_COMMAND_UMPIRE,
     N_("Correct a tick count or a state, and leave later play as it is"), CORRECT_PARAMS},
    {"note", vd_run_note, VD_COMMAND_AT_TABLE, N_("Write a note in the log, or tell it"),
     NOTE_PARAMS},
    {NULL},
};

const VdCommand *vd_command_find(const char *name)
{
  for (const VdCommand *command = vd_commands; command->name != NULL; command++)
    if (g_str_equal(command->name, name))
      return command;
  return NULL;
}
