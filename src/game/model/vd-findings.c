#include "game/model/vd-findings.h"

#include "base/vd-error.h"
#include "base/vd-limits.h"
#include "base/vd-text.h"

#include <glib/gi18n.h>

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
