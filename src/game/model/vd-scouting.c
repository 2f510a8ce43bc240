#include "game/model/vd-scouting.h"

#include "base/vd-dice.h"
#include "base/vd-limits.h"

static const VdField TROOPS_FIELDS[] = {
    VD_FIELD("arm", TERM, VdTroops, arm, VD_FIELD_REQUIRED, .terms = vd_arms),
    VD_FIELD("count", INT, VdTroops, count, VD_FIELD_REQUIRED, 1, VD_MAX_ID),
    {NULL},
};
const VdShape vd_troops_shape = {"troops", sizeof(VdTroops), TROOPS_FIELDS};

static const VdField FINDING_FIELDS[] = {
    VD_FIELD("arm", TERM, VdFinding, arm, VD_FIELD_REQUIRED, .terms = vd_arms),
    VD_FIELD("stands", INT, VdFinding, stands, VD_FIELD_REQUIRED, 1, VD_MAX_ID),
    VD_FIELD("dug-in", FLAG, VdFinding, dug_in, 0),
    VD_FIELD("camouflaged", FLAG, VdFinding, camouflaged, 0),
    VD_FIELD("modifier", INT, VdFinding, modifier, 0, -999, 999),
    VD_FIELD("result", TERM, VdFinding, result, VD_FIELD_REQUIRED, .terms = vd_results),
    VD_FIELD("pieces", NUMBERS, VdFinding, pieces, 0, 1, VD_MAX_ID),
    {NULL},
};
const VdShape vd_finding_shape = {"finding", sizeof(VdFinding), FINDING_FIELDS};

static const VdField PICK_FIELDS[] = {
    VD_FIELD("piece", INT, VdPick, piece, VD_FIELD_REQUIRED, 1, VD_MAX_ID),
    VD_FIELD("stands", INT, VdPick, stands, VD_FIELD_REQUIRED, 0, VD_MAX_COUNT),
    VD_FIELD("area", TEXT, VdPick, area, 0),
    {NULL},
};
const VdShape vd_pick_shape = {"pick", sizeof(VdPick), PICK_FIELDS};

static const VdTerm CONTENTS[] = {{"unstated"}, {"roster"}, {"typed"}, {NULL}};

static const VdField SCOUTING_FIELDS[] = {
    VD_FIELD("id", INT, VdScouting, id, VD_FIELD_REQUIRED, 1, VD_MAX_ID),
    VD_FIELD("piece", INT, VdScouting, piece, VD_FIELD_REQUIRED, 1, VD_MAX_ID),
    VD_FIELD("area", TEXT, VdScouting, area, VD_FIELD_REQUIRED),
    VD_FIELD("die", INT, VdScouting, die, VD_FIELD_REQUIRED, 1, VD_DIE_FACES),
    VD_FIELD("result", TERM, VdScouting, result, VD_FIELD_REQUIRED, .terms = vd_results),
    VD_FIELD("text", TEXT, VdScouting, text, VD_FIELD_MULTILINE),
    VD_FIELD("contents", TERM, VdScouting, contents, 0, .terms = CONTENTS),
    VD_FIELD("forced", FLAG, VdScouting, forced, 0),
    VD_FIELD("rewritten", FLAG, VdScouting, rewritten, 0),
    VD_FIELD("findings", LIST, VdScouting, findings, .max = 4 * VD_N_ARMS,
             .shape = &vd_finding_shape),
    VD_FIELD("story", LIST, VdScouting, story, .max = VD_N_ARMS, .shape = &vd_troops_shape),
    VD_FIELD("picks", LIST, VdScouting, picks, .max = VD_MAX_PIECES, .shape = &vd_pick_shape),
    {NULL},
};
const VdShape vd_scouting_shape = {"scouting", sizeof(VdScouting), SCOUTING_FIELDS};

gboolean vd_scouting_same_results(const VdScouting *a, const VdScouting *b)
{
  return a->result == b->result && vd_value_lists_equal(a->findings, b->findings);
}

static const VdField PASSAGE_FIELDS[] = {
    VD_FIELD("piece", INT, VdPassage, piece, VD_FIELD_REQUIRED, 1, VD_MAX_ID),
    VD_FIELD("obstacle", TEXT, VdPassage, obstacle, VD_FIELD_REQUIRED),
    VD_FIELD("crossed", FLAG, VdPassage, crossed, 0),
    VD_FIELD("turn", INT, VdPassage, turn, .max = VD_MAX_TURN),
    {NULL},
};
const VdShape vd_passage_shape = {"passage", sizeof(VdPassage), PASSAGE_FIELDS};
