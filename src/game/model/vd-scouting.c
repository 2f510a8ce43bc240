#include "game/model/vd-scouting.h"

#include "base/vd-dice.h"
#include "base/vd-error.h"
#include "base/vd-limits.h"
#include "base/vd-text.h"
#include <glib/gi18n.h>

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
    VD_FIELD("modifier", INT, VdFinding, modifier, 0, -VD_MAX_ID, VD_MAX_ID),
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
    VD_FIELD("modifiers", LIST, VdScouting, modifiers, .max = VD_MAX_MODIFIERS,
             .shape = &vd_modifier_shape),
    VD_FIELD("target", CHILD, VdScouting, target, .shape = &vd_target_shape),
    {NULL},
};
const VdShape vd_scouting_shape = {"scouting", sizeof(VdScouting), SCOUTING_FIELDS};

gboolean vd_scouting_same_results(const VdScouting *a, const VdScouting *b)
{
  return a->result == b->result && vd_value_lists_equal(a->findings, b->findings);
}

gboolean vd_scouting_has_found(const VdScouting *scouting, int piece)
{
  VD_EACH (const VdFinding, finding, scouting->findings) {
    const GArray *pieces = finding->pieces;
    for (guint i = 0; pieces != NULL && i < pieces->len; i++)
      if (g_array_index(pieces, int, i) == piece)
        return TRUE;
  }
  return FALSE;
}

static const VdField PASSAGE_FIELDS[] = {
    VD_FIELD("piece", INT, VdPassage, piece, VD_FIELD_REQUIRED, 1, VD_MAX_ID),
    VD_FIELD("obstacle", TEXT, VdPassage, obstacle, VD_FIELD_REQUIRED),
    VD_FIELD("crossed", FLAG, VdPassage, crossed, 0),
    VD_FIELD("turn", INT, VdPassage, turn, .max = VD_MAX_TURN),
    {NULL},
};
const VdShape vd_passage_shape = {"passage", sizeof(VdPassage), PASSAGE_FIELDS};

enum { MOST_STANDS = 1000000 };

VdFinding *vd_findings_add(GPtrArray *findings, VdFinding kind)
{
  kind.dug_in = kind.dug_in && kind.arm == VD_ARM_ARTILLERY;
  guint place = 0;
  for (guint i = 0; i < findings->len; i++) {
    VdFinding *finding = findings->pdata[i];
    if (finding->arm == kind.arm && finding->dug_in == kind.dug_in &&
        finding->camouflaged == kind.camouflaged) {
      finding->stands = MIN(finding->stands + kind.stands, MOST_STANDS);
      return finding;
    }
    if (finding->arm <= kind.arm)
      place = i + 1;
  }
  VdFinding *finding = vd_value_branch(&vd_finding_shape, &kind);
  g_ptr_array_insert(findings, (int)place, finding);
  return finding;
}

static gboolean parse_item(const char *item, GPtrArray *findings, GError **error)
{
  g_autofree char *folded = vd_text_fold(item);
  g_auto(GStrv) words = g_strsplit_set(folded, " -", -1);
  static const char *const FILLERS[] = {"", "in", "of", "stand", "stands", NULL};
  VdFinding kind = {0};
  int arm = -1;
  gboolean understood = folded[0] != '-';
  for (char **word = words; *word != NULL; word++) {
    if (g_str_equal(*word, "dug"))
      kind.dug_in = TRUE;
    else if (g_str_equal(*word, "camouflaged"))
      kind.camouflaged = TRUE;
    else if (arm < 0 && vd_term_find(vd_arms, *word) >= 0)
      arm = vd_term_find(vd_arms, *word);
    else if (!g_strv_contains(FILLERS, *word))
      understood &= kind.stands == 0 && vd_text_to_int(*word, 1, VD_MAX_COUNT, &kind.stands, NULL);
  }
  if (!understood || arm < 0 || kind.stands == 0)
    return vd_refuse(error,
                     _("“%s” is not a number of stands and a troop type, such as “4 infantry” or "
                       "“2 artillery dug-in”."),
                     item);
  kind.arm = (VdArm)arm;
  vd_findings_add(findings, kind);
  return TRUE;
}

gboolean vd_findings_parse(GPtrArray *findings, const char *text, GError **error)
{
  if (vd_text_same(text, "none") || vd_text_same(text, "empty"))
    return TRUE;
  g_auto(GStrv) items = g_strsplit_set(text, ",;", -1);
  for (char **item = items; *item != NULL; item++)
    if (!parse_item(g_strstrip(*item), findings, error))
      return FALSE;
  return TRUE;
}
