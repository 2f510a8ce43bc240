#include "rules/vd-table.h"

#include <glib/gi18n.h>

const VdTerm vd_table_names[] = {
    {"skill", N_("Commander’s skill")},
    {"allocation", N_("Allocation of dummy cards")},
    {"visibility", N_("Visibility")},
    {"overcrowding", N_("Overcrowding")},
    {"scouting", N_("Scouting results")},
    {"quality", N_("Scout’s quality")},
    {"movement", N_("Movement through terrain")},
    {"terrain", N_("Terrain modifiers")},
    {NULL},
};

const VdTerm vd_penalties[] = {
    {"legacy-of-glory", N_("Legacy of Glory")},
    {"empire", N_("Empire")},
    {"johnny-reb", N_("Johnny Reb")},
    {"warfare-in-the-age-of-reason", N_("Warfare in the Age of Reason")},
    {"other", N_("Other rules")},
    {NULL},
};

#define MODIFIER(label)                                                                            \
  {                                                                                                \
    label, VD_CELL_INT, -20, 20                                                                    \
  }
#define DUMMIES(label)                                                                             \
  {                                                                                                \
    label, VD_CELL_INT, 0, 99                                                                      \
  }

static const VdColumn SKILL_COLUMNS[] = {MODIFIER(N_("Modifier"))};
static const char *const SKILL[] = {"superior: 6", "excellent: 4",   "good: 2", "average: 0",
                                    "poor: -2",    "despicable: -4", NULL};

static const VdColumn ALLOCATION_COLUMNS[] = {DUMMIES("1"), DUMMIES("2"), DUMMIES("3"),
                                              DUMMIES("4"), DUMMIES("5"), DUMMIES("6"),
                                              DUMMIES("7"), DUMMIES("8"), DUMMIES("9")};
static const char *const ALLOCATION[] = {
    "15..: 2 4 6 8 10 12 14 16 18", "12..14: 1 2 4 5 6 8 9 10 12",
    "9..11: 1 2 3 4 5 6 7 8 9",     "6..8: 0 1 2 3 4 5 6 7 8",
    "3..5: 0 1 1 2 3 3 4 5 5",      "0..2: 0 0 1 2 2 3 3 4 4",
    "..-1: 0 0 0 1 1 2 2 3 4",      NULL,
};

static const VdColumn VISIBILITY_COLUMNS[] = {{N_("Within"), VD_CELL_DISTANCE}};
static const char *const VISIBILITY[] = {"dust: 6000yd",
                                         "line: 2000yd",
                                         "masses: 1500yd",
                                         "flags: 1000yd",
                                         "individuals: 500yd",
                                         "details: 250yd",
                                         NULL};

static const VdColumn OVERCROWDING_COLUMNS[] = {{N_("Least halt, in turns"), VD_CELL_INT, 0, 99},
                                                {N_("Penalty"), VD_CELL_TEXT}};
static const char *const OVERCROWDING[] = {"legacy-of-glory: 0", "empire: 1",
                                           "johnny-reb: 0",      "warfare-in-the-age-of-reason: 3",
                                           "other: 0",           NULL};

static const VdColumn SCOUTING_COLUMNS[] = {
    {N_("Result"), VD_CELL_TERM, 0, VD_RESULT_PLACED, vd_results}};
static const char *const SCOUTING[] = {"..3: failed", "4..6: vague", "7..: placed", NULL};

static const VdColumn QUALITY_COLUMNS[] = {{N_("False report from"), VD_CELL_INT, 1, 11},
                                           MODIFIER(N_("Scouted route"))};
static const char *const QUALITY[] = {"green: 9 -1", "regular: 10 -2", "veteran: 10 -3", NULL};

static const VdColumn MOVEMENT_COLUMNS[] = {
    {N_("Vehicle"), VD_CELL_TERM, 0, VD_PACE_NONE, vd_paces}, {N_("Foot"), VD_CELL_DISTANCE}};
static const char *const MOVEMENT[] = {"..2: full 5in",  "3..5: 3/4 4in",  "6..8: 1/2 3in",
                                       "9..11: 1/4 2in", "12..: none 1in", NULL};

static const VdColumn TERRAIN_COLUMNS[] = {
    MODIFIER(N_("Everyone")), MODIFIER(N_("Vehicles, besides")), MODIFIER(N_("Foot, besides"))};
static const char *const TERRAIN[] = {
    "light-woods: -1 3 0",
    "woods: 0 3 0",
    "dense-woods: 1 3 0",
    "gully: 1 0 0",
    "steep: 1 0 0",
    "rough: 0 3 0",
    "desert-rough: 0 1 0",
    "hedgerow: 0 2 1",
    "wall: 0 0 0",
    "hedge: 0 0 0",
    "embankment: 0 0 0",
    "orchard: 0 0 0",
    NULL,
};

#define CELLS(name) name##_COLUMNS, G_N_ELEMENTS(name##_COLUMNS), name

static const VdTableSpec SPECS[VD_N_TABLES] = {
    {VD_GROUP_CARDS, FALSE, N_("Added to the roll for dummy cards."), N_("Skill"), vd_skills,
     VD_SKILL_DESPICABLE + 1, CELLS(SKILL)},
    {VD_GROUP_CARDS, FALSE,
     N_("The column is the side’s number of corps. House: more than nine use column 9."),
     N_("Modified roll"), NULL, 0, CELLS(ALLOCATION)},
    {VD_GROUP_CARDS, FALSE,
     N_("What an observer with a telescope makes out. House: the last two bands are told when the "
        "figures are placed."),
     N_("Band"), vd_bands, VD_BAND_NONE, CELLS(VISIBILITY)},
    {VD_GROUP_CARDS, FALSE,
     N_("For figures that overlap a neighbour’s when placed. An empty penalty is the rule set’s "
        "own."),
     N_("Rule set"), vd_penalties, VD_PENALTY_OTHER + 1, CELLS(OVERCROWDING), N_("Add Rule Set")},
    {VD_GROUP_SCOUTING, TRUE,
     N_("House table: the source does not print one. Owners of the game can type in the real one."),
     N_("Modified roll"), NULL, 0, CELLS(SCOUTING)},
    {VD_GROUP_SCOUTING, FALSE,
     N_("The lowest unmodified die that is a false report, and the terrain modifier for a route "
        "scouted on the turn before."),
     N_("Quality"), vd_qualities, VD_QUALITY_VETERAN + 1, CELLS(QUALITY)},
    {VD_GROUP_SCOUTING, FALSE,
     N_("Anything but open ground costs a roll. House: the die is a d10."), N_("Modified roll"),
     NULL, 0, CELLS(MOVEMENT)},
    {VD_GROUP_SCOUTING, FALSE,
     N_("A steep hill counts for each level after the first. Only vehicles with cutters cross a "
        "hedgerow. House: what vehicles add in woods."),
     N_("Terrain"), vd_terrains, VD_N_TERRAINS, CELLS(TERRAIN), N_("Add Terrain")},
};

const VdTableSpec *vd_table_spec(VdTableId id)
{
  return &SPECS[id];
}
