#include "game/verify/vd-verify.h"

#include <glib/gi18n.h>

const VdTerm vd_remark_kinds[] = {
    {"faults", N_("What does not hold")},
    {"typed", N_("Typed dice")},
    {"rerolls", N_("Re-rolls")},
    {"overrides", N_("Overrides")},
    {"undone", N_("Undone actions")},
    {"roster_changes", N_("Changes to the roster and the rules")},
    {"before_seal", N_("Played before the seal")},
    {"detachments", N_("Detachments and merges, which are ordinary play")},
    {"house_rules", N_("Sealed rules that are not the standard ones")},
    {"turn_codes", N_("Turn codes, to compare with your notes")},
    {NULL},
};

void vd_verdict_free(VdVerdict *verdict)
{
  for (int kind = 0; kind < VD_N_REMARK_KINDS; kind++)
    g_ptr_array_unref(verdict->remarks[kind]);
  g_free(verdict);
}

gboolean vd_verdict_holds(const VdVerdict *verdict)
{
  return verdict->remarks[VD_REMARK_FAULT]->len == 0;
}

void vd_verdict_add(VdVerdict *verdict, VdRemarkKind kind, int turn, const char *format, ...)
{
  VdRemark *remark = g_new0(VdRemark, 1);
  va_list arguments;
  va_start(arguments, format);
  *remark = (VdRemark){turn, g_strdup_vprintf(format, arguments)};
  va_end(arguments);
  g_ptr_array_add(verdict->remarks[kind], remark);
}

static void add_remarks(VdArticle *article, const GPtrArray *remarks)
{
  if (remarks->len == 0)
    vd_article_add_paragraph(article, C_("remarks", "None."));
  VD_EACH (const VdRemark, remark, remarks)
    vd_article_add_formatted(article, _("Turn %d: %s"), remark->turn, remark->text);
}

/* How far the proof goes. */
static void add_reach(VdArticle *article, const VdVerdict *verdict)
{
  if (verdict->vouched_turn < 0 && verdict->version == VD_SEAL_ROSTER) {
    vd_article_add_paragraph(
        article, _("This seal is from Vedette 1.0. It does not cover the options and tables, the "
                   "modifiers, the words told, or actions cut out of the file."));
  } else if (verdict->vouched_turn < 0) {
    vd_article_add_paragraph(
        article, _("No turn’s code was given. Only those show that the game has not been cut "
                   "short, or played again from some point."));
  } else if (verdict->unvouched == 0) {
    vd_article_add_paragraph(article,
                             _("The code that you noted vouches for the file to its end."));
  } else {
    vd_article_add_formatted(
        article,
        ngettext(
            "The code that you noted on turn %d vouches for all before it. %d action came later.",
            "The code that you noted on turn %d vouches for all before it. %d actions came later.",
            verdict->unvouched),
        verdict->vouched_turn, verdict->unvouched);
  }
  if (verdict->vouched_turn >= 0 && verdict->version == VD_SEAL_ROSTER)
    vd_article_add_paragraph(
        article, _("This seal is from Vedette 1.0. Until the first turn’s code was given, it did "
                   "not cover the options and tables, the words told, or actions cut out."));
}

VdArticle *vd_verdict_article(const VdVerdict *verdict)
{
  const gboolean holds = vd_verdict_holds(verdict);
  g_autofree char *summary =
      g_strdup_printf(ngettext("No dummy was swapped, and %d rolled die is as the seed gives it.",
                               "No dummy was swapped, and %d rolled dice are as the seed gives "
                               "them.",
                               verdict->dice),
                      verdict->dice);
  VdArticle *article = holds ? vd_article_new(_("The seal holds."), summary)
                             : vd_article_new(_("The seal does not hold."), NULL);
  if (holds)
    add_reach(article, verdict);
  for (int kind = 0; kind < VD_N_REMARK_KINDS; kind++) {
    const gboolean always = holds && kind != VD_REMARK_FAULT && kind < VD_REMARK_LATE_SEAL;
    if (always || verdict->remarks[kind]->len > 0) {
      vd_article_add_heading(article, vd_term_label(vd_remark_kinds, kind));
      add_remarks(article, verdict->remarks[kind]);
    }
  }
  if (holds) {
    vd_article_add_heading(article, _("What no seal can show"));
    vd_article_add_paragraph(
        article, _("Whether the tape was read rightly, and whether the words in the file are those "
                   "that were said. Hold the debrief against what you remember."));
  }
  return article;
}
